package session

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"understudy/playback"
	"understudy/scene"
)

// A Slider sets a number of the watched agent or, with no Body, of the world.
type Slider struct {
	Body, Variable  string
	Value, Min, Max float64
}

// A Signal is an event that one of the other bodies can be made to emit.
type Signal struct{ Body, Event string }

// A prompt is a slider moved, a signal given or a deed. A run keeps them, to be the same when it is played again.
type prompt struct {
	at                    scene.Time
	body, variable, event string
	value                 float64
	deed                  deed
	word                  string // of the deed
}

func (p prompt) isDeed() bool { return p.deed != noDeed }

// isAct is true of what the designer does in a scene, and not of how they set it up or whom they watch.
func (p prompt) isAct() bool { return p.deed == attemptsAct || p.deed == holdsKeys || p.event != "" }

// prompt passes on those of the present moment. One whose body has been deleted since does nothing.
func (r *run) prompt() {
	for _, p := range r.promptsNow() {
		switch {
		case p.isDeed():
			r.perform(p)
		case p.event != "":
			_ = r.world.Emit(p.body, scene.Event{Name: p.event})
		default:
			_ = r.world.SetVariable(p.body, p.variable, scene.Value{Number: p.value})
		}
	}
}

func (r *run) promptsNow() []prompt {
	return r.prompts[r.promptsBefore(r.Frame().Time):r.promptsBefore(r.Frame().Time+1)]
}

func (r *run) promptsBefore(moment scene.Time) int {
	n, _ := slices.BinarySearchFunc(r.prompts, moment, func(p prompt, t scene.Time) int { return cmp.Compare(p.at, t) })
	return n
}

// Slide sets a slider's variable. Before the scene has begun, that is its starting value.
func (s *Session) Slide(slider Slider, value float64) {
	s.addPrompt(prompt{body: slider.Body, variable: slider.Variable, value: value})
}

// Signal has a body emit an event.
func (s *Session) Signal(signal Signal) { s.addPrompt(prompt{body: signal.Body, event: signal.Event}) }

func (s *Session) addPrompt(p prompt) {
	if s.run.world != nil {
		s.run.addPrompt(p)
		s.revision++
	}
}

// addPrompt changes the future, so what was known of that is dropped.
func (r *run) addPrompt(p prompt) {
	p.at = r.Frame().Time
	r.foretold = nil
	r.prompts, r.foreseen = slices.DeleteFunc(r.prompts, func(old prompt) bool {
		old.value = p.value
		return old.at > p.at || old == p
	}), nil
	r.prompts = append(r.prompts, p)
}

// Aim names the body that the designer's actions are aimed at, or with "" the nearest that suits each.
func (s *Session) Aim(id string) error {
	if s.run.world == nil {
		return nil
	}
	if s.run.aim = id; s.direct.on {
		s.addPrompt(prompt{deed: aimsAt, body: s.run.agent, word: id})
	}
	s.revision++
	return s.run.world.Aim(s.run.agent, id)
}

// Targets lists the bodies at which the watched agent's actions can be aimed, the nearest first.
func (s *Session) Targets() []string {
	frame := s.run.Frame()
	return slices.DeleteFunc(s.nearest(frame), func(id string) bool {
		return !slices.ContainsFunc(s.kind().Actions, func(action playback.Action) bool {
			return action.Aimed() && (action.Target == "" || action.Target == frame.Body(id).Kind)
		})
	})
}

func (s *Session) hasChoiceOfTargets() bool { return !s.run.crowded() && len(s.Targets()) > 1 }

// AtTheControls reports whether the designer's keys move the watched agent.
func (s *Session) AtTheControls() bool { return s.run.keys != nil && (s.recording() || s.run.moving) }

func (r *run) sliders() []Slider {
	if r.world == nil || r.Frame().Body(r.agent) == nil {
		return nil
	}
	role := r.world.Scene().Role(r.agent)
	start := map[string]scene.Value{}
	maps.Copy(start, role.Kind.Variables.Start)
	maps.Copy(start, role.Vars)
	own := playback.Variables{Start: start, Limits: role.Kind.Variables.Limits}
	return append(r.slidersOf(r.agent, own, r.Frame().Body(r.agent).Vars), r.slidersOf("", r.set.Variables, r.Frame().Vars)...)
}

func (r *run) slidersOf(body string, declared playback.Variables, now map[string]scene.Value) (sliders []Slider) {
	const unlimited = 1e6
	for _, name := range slices.Sorted(maps.Keys(declared.Start)) {
		start := declared.Start[name]
		if start.Word != "" {
			continue
		}
		slider := Slider{Body: body, Variable: name, Value: now[name].Number, Min: min(0, 2*start.Number), Max: max(10, 2*start.Number)}
		if limits, has := declared.Limits[name]; has {
			if math.Abs(limits.Lo) < unlimited {
				slider.Min = limits.Lo
			}
			if slider.Max = max(slider.Max, slider.Min+10); math.Abs(limits.Hi) < unlimited {
				slider.Max = limits.Hi
			}
		}
		for _, p := range r.promptsNow() {
			if p.body == body && p.variable == name {
				slider.Value = p.value
			}
		}
		if slider.Min < slider.Max {
			sliders = append(sliders, slider)
		}
	}
	return sliders
}

// signalsIn lists the events that the actions and patterns of the other bodies emit.
func signalsIn(set *playback.Scene, watched string) (signals []Signal) {
	const most = 12
	add := func(signal Signal) {
		if signal.Event != "" && signal.Body != watched && len(signals) < most && !slices.Contains(signals, signal) {
			signals = append(signals, signal)
		}
	}
	for _, role := range set.Cast {
		for _, move := range role.Pattern {
			add(Signal{role.ID, move.Emit})
		}
		for _, action := range role.Kind.Actions {
			if action.Effect.Verb == playback.Emit {
				add(Signal{role.ID, action.Effect.Word})
			}
		}
	}
	return signals
}
