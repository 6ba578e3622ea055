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

// buttons are the watched agent's actions that the designer can do with their keys.
func (in *Input) buttons() []playback.Action {
	if scheme := in.stage.scheme(); scheme != nil {
		return scheme.Buttons
	}
	return in.stage.run.Kind.Actions
}

func (in *Input) isButton(key string) bool {
	return key != "" && slices.ContainsFunc(in.buttons(), func(action playback.Action) bool { return action.Key == key })
}

// Uses reports whether a key does one of the watched agent's actions, or steers it.
// While the scene stands still, Left and Right steer only in a take, as they also step through the timeline.
func (in *Input) Uses(key string) bool {
	scheme := in.stage.scheme()
	steps := (key == "Left" || key == "Right") && !in.stage.run.Taping && (!in.stage.run.Moving || in.stage.run.World == nil)
	return in.isButton(key) || scheme != nil && scheme.Uses(key) && !steps
}

// KeyDown presses a key, named as in a project. While the scene plays or is paused, one that acts or moves takes the controls.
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
	case in.canTakeOver() && (in.isButton(key) || in.stage.scheme().Moves(key)):
		in.takeOver()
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

// TakeControls has the keys move the watched agent, which goes on with the latched actions until they say otherwise.
func (in *Input) TakeControls(latched string) {
	r, buttons := in.stage.run, in.buttons()
	r.pilot = pilot{scheme: in.stage.scheme(), hand: &in.hand, teaches: len(buttons) == 0 || hasMovements(in.stage.Comb())}
	in.hand.Tapped = nil
	r.keys = recorder.NewKeyboard(buttons, latched)
	for _, action := range buttons {
		if in.hand.Held[action.Key] {
			r.keys.Down(action.Key)
		}
	}
}

func (in *Input) canTakeOver() bool { return in.stage.run.Activity == Playing && !in.stage.run.Done() }

// takeOver gives the designer the controls of the agent that plays.
func (in *Input) takeOver() {
	r := in.stage.run
	r.Activity, r.foreseen, r.foretold = Driving, conduct{}, nil
	in.stage.hooks.TookOver()
	in.TakeControls(r.Decision(r.Agent).Action())
	in.keepMoving()
}

// Release returns the controls to the behaviour. A correction goes on until Stop, and may have more stretches.
func (in *Input) Release() {
	if r := in.stage.run; r.Activity == Driving {
		r.World.Release(r.Agent)
		r.Activity, r.keys = Playing, nil
		in.stage.status.Touch()
	}
}

// AtTheControls reports whether the designer's keys move the watched agent.
func (in *Input) AtTheControls() bool {
	return in.stage.run.keys != nil && (in.stage.run.Taping || in.stage.run.Moving)
}

// Aim names the body that the designer's actions are aimed at, or with "" the nearest that suits each.
func (in *Input) Aim(id string) error {
	if in.stage.run.World == nil {
		return nil
	}
	in.stage.run.aim = id
	if in.stage.directing {
		in.addPrompt(Prompt{deed: aimsAt, body: in.stage.run.Agent, word: id})
	}
	in.stage.status.Touch()
	return in.stage.run.World.Aim(in.stage.run.Agent, id)
}

// Targets lists the bodies at which the watched agent's actions can be aimed, the nearest first.
func (in *Input) Targets() []string {
	r := in.stage.run
	return Targets(r.project, r.Kind, r.Agent, r.Frame())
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
