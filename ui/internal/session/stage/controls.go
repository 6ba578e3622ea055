package stage

import (
	"maps"
	"math"
	"slices"

	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/steering"
)

// Controls are the watched agent's keys, what else can be changed as it acts, and the commands that can be given now.
type Controls struct {
	Keys     []Key
	Steering Steering
	Sliders  []Slider
	Signals  []Signal
	Aimed    bool   // it has actions with a target
	Aim      string // empty for the nearest

	Fight Fight

	CanRecord, CanStop, CanPlay, CanTakeOver, CanHandBack bool
}

// Steering is how the watched body is moved freely.
type Steering struct {
	Offered, CanChoose bool // between that and its actions
	On                 bool
	Groups             []steering.Group
}

// A Key starts one of the trainee's actions.
type Key struct {
	Name, Action string
	Button       string // of the gamepad, if there is one and it has a button to spare
	Tint         Tint
	Held, Acting bool
}

// Controls describes the keys and prompts. Whether the scene can be played is not for the stage to say.
func (in *Input) Controls() Controls {
	r := in.stage.run
	_, kind := r.handled()
	controls := Controls{Keys: in.Keys(), Steering: in.Steering(), Sliders: r.sliders(), Signals: r.signals, Aim: r.aim,
		Aimed:     r.World != nil && slices.ContainsFunc(kind.Actions, func(action playback.Action) bool { return action.Aimed() }),
		CanRecord: !r.Taping, CanStop: r.Moving || r.Taping || r.seat != nil,
		CanTakeOver: in.CanTakeOver(), CanHandBack: r.Activity == Driving && r.Moving || r.Offered}
	if r.seat != nil {
		controls.Aim = r.seat.aim
	}
	return controls
}

// Keys lists the watched agent's or, in a fight, the player's.
func (in *Input) Keys() []Key {
	r, doing := in.stage.run, ""
	id, kind := r.handled()
	if r.Activity != Ready {
		doing = r.Decision(id).Action()
	}
	keys := slices.DeleteFunc(KeysOf(kind.Actions, in.hand.Held, doing), func(key Key) bool { return !in.isButton(key.Name) })
	for i := 0; in.hand.Gamepad.Connected && i < min(len(keys), len(devices.ButtonNames)); i++ {
		keys[i].Button = devices.ButtonNames[i]
	}
	return keys
}

// Steering describes the keys that steer. A kind with no actions has no other way to be taught.
func (in *Input) Steering() Steering {
	_, kind := in.stage.run.handled()
	s := Steering{Offered: !in.stage.directing && len(kind.Actions) > 0, CanChoose: in.stage.canSetSteering()}
	if scheme := in.stage.scheme(); scheme != nil {
		s.On, s.Groups = true, scheme.Groups(in.hand.Held)
	}
	return s
}

// KeysOf lists the keys of a kind's actions, of which some are held and some are being done.
func KeysOf(actions []playback.Action, held map[string]bool, doing string) (keys []Key) {
	for _, action := range actions {
		if action.Key != "" {
			keys = append(keys, Key{Name: action.Key, Action: action.Name, Tint: TintAmong(actions, action.Name),
				Held: held[action.Key], Acting: scene.Has(doing, action.Name)})
		}
	}
	return keys
}

// A Slider sets a number of the watched agent or, with no Body, of the world.
type Slider struct {
	Body, Variable  string
	Value, Min, Max float64
}

// A Signal is an event that one of the other bodies can be made to emit.
type Signal struct{ Body, Event string }

func (r *Run) sliders() []Slider {
	if r.World == nil || r.Frame().Body(r.Agent) == nil {
		return nil
	}
	role := r.World.Scene().Role(r.Agent)
	start := map[string]scene.Value{}
	maps.Copy(start, role.Kind.Variables.Start)
	maps.Copy(start, role.Vars)
	own := playback.Variables{Start: start, Limits: role.Kind.Variables.Limits}
	return append(r.slidersOf(r.Agent, own, r.Frame().Body(r.Agent).Vars), r.slidersOf("", r.Set.Variables, r.Frame().Vars)...)
}

func (r *Run) slidersOf(body string, declared playback.Variables, now map[string]scene.Value) (sliders []Slider) {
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
			slider.Max = max(slider.Max, slider.Min+10)
			if math.Abs(limits.Hi) < unlimited {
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
