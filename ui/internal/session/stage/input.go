package stage

import (
	"slices"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
	"understudy/ui/internal/session/steering"
)

// Input is the designer's hand on the stage: the keys, steering, the aim, sliders, signals, and the part of an actor.
type Input struct {
	stage *Stage
	hand  steering.Hand
}

// NewInput makes the input of a stage.
func NewInput(stage *Stage) *Input {
	return &Input{stage: stage, hand: steering.Hand{Held: map[string]bool{}}}
}

// buttons are the actions that the designer can do with their keys.
func (in *Input) buttons() []playback.Action {
	if scheme := in.stage.scheme(); scheme != nil {
		return scheme.Buttons
	}
	_, kind := in.stage.run.handled()
	return kind.Actions
}

func (in *Input) isButton(key string) bool {
	return key != "" && slices.ContainsFunc(in.buttons(), func(action playback.Action) bool { return action.Key == key })
}

// Uses reports whether a key does one of the watched agent's actions, or steers it.
// While the scene stands still, Left and Right steer only in a take or a takeover, as they also step through the timeline.
func (in *Input) Uses(key string) bool {
	scheme := in.stage.scheme()
	r := in.stage.run
	steps := (key == "Left" || key == "Right") && !r.Taping && !r.Offered && (!r.Moving || r.World == nil)
	return in.isButton(key) || scheme != nil && scheme.Uses(key) && !steps
}

// KeyDown presses a key, named as in a project. After TakeOver, one that acts or moves begins the correction.
func (in *Input) KeyDown(key string) {
	if !in.Uses(key) {
		return
	}
	in.hand.Held[key] = true
	in.stage.status.Touch()
	switch r := in.stage.run; {
	case in.stage.directing:
		in.playKey(key)
	case r.keys != nil:
		r.keys.Down(key)
	case in.actsOrMoves(key):
		in.acceptControls()
	}
	if r := in.stage.run; r.keys != nil && r.pilot.scheme != nil && r.Moving && r.Countdown <= 0 {
		in.hand.Tapped = append(in.hand.Tapped, key)
	}
}

// KeyUp releases a key.
func (in *Input) KeyUp(key string) {
	if !in.hand.Held[key] {
		return
	}
	delete(in.hand.Held, key)
	in.stage.status.Touch()
	if in.stage.run.keys != nil {
		in.stage.run.keys.Up(key)
	}
	if in.stage.run.hands != nil {
		in.stage.run.hands.Up(key)
	}
}

// ReleaseKeys is for when the window can no longer tell which keys are down.
func (in *Input) ReleaseKeys() {
	for key := range in.hand.Held {
		in.KeyUp(key)
	}
}

// TakeControls has the keys move their body, which goes on with the latched actions until they say otherwise.
func (in *Input) TakeControls(latched string) {
	r, buttons := in.stage.run, in.buttons()
	r.pilot = pilot{scheme: in.stage.scheme(), hand: &in.hand, teaches: r.seat != nil || len(buttons) == 0 || hasMovements(in.stage.Comb())}
	in.hand.Tapped = nil
	r.keys = recorder.NewKeyboard(buttons, latched)
	for _, action := range buttons {
		if in.hand.Held[action.Key] {
			r.keys.Down(action.Key)
		}
	}
}

// AtTheControls reports whether the designer's keys move a body.
func (in *Input) AtTheControls() bool {
	return in.stage.run.keys != nil && (in.stage.run.Taping || in.stage.run.Moving)
}

// Aim names the body that the designer's actions are aimed at, or with "" the nearest that suits each.
func (in *Input) Aim(id string) error {
	if in.stage.run.World == nil {
		return nil
	}
	if seat := in.stage.run.seat; seat != nil {
		seat.aim = id
		in.stage.status.Touch()
		return in.stage.run.World.Aim(seat.id, id)
	}
	in.stage.run.aim = id
	if in.stage.directing {
		in.addPrompt(Prompt{deed: aimsAt, body: in.stage.run.Agent, word: id})
	}
	in.stage.status.Touch()
	return in.stage.run.World.Aim(in.stage.run.Agent, id)
}

// Targets lists the bodies at which the designer's actions can be aimed, the nearest first.
func (in *Input) Targets() []string {
	r := in.stage.run
	id, kind := r.handled()
	return Targets(r.project, kind, id, r.Frame())
}

// Targets lists the bodies of a frame at which an agent of a kind can aim, the nearest first.
func Targets(p *project.Project, kind *project.Kind, agent string, frame *scene.Frame) []string {
	return slices.DeleteFunc(nearestTo(p, agent, frame), func(id string) bool {
		return !slices.ContainsFunc(kind.Actions, func(action playback.Action) bool {
			return action.Aimed() && (action.Target == "" || action.Target == frame.Body(id).Kind)
		})
	})
}

// HasChoiceOfTargets reports whether it is worth telling the designer how to aim.
func (in *Input) HasChoiceOfTargets() bool { return !in.stage.run.crowded() && len(in.Targets()) > 1 }

// Slide sets a slider's variable. Before the scene has begun, that is its starting value.
func (in *Input) Slide(slider Slider, value float64) {
	in.addPrompt(Prompt{body: slider.Body, variable: slider.Variable, value: value})
}

// Signal has a body emit an event.
func (in *Input) Signal(signal Signal) { in.addPrompt(Prompt{body: signal.Body, event: signal.Event}) }

func (in *Input) addPrompt(p Prompt) {
	if in.stage.run.World != nil {
		in.stage.run.addPrompt(p)
		in.stage.status.Touch()
	}
}
