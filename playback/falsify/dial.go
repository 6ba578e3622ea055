package falsify

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/internal/base/prose"
	"understudy/playback"
	"understudy/scene"
)

// An Aspect is something about a scene that may vary.
type Aspect string

// The aspects.
const (
	Forward  Aspect = "forward"  // metres by which a body and its pattern are moved along its heading
	Left     Aspect = "left"     // and to its left
	Pace     Aspect = "pace"     // a factor on its speeds
	Cue      Aspect = "cue"      // a factor on the distances in its cues
	Wait     Aspect = "wait"     // a factor on its waits and the times in its cues, or with no body on everyone's
	Variable Aspect = "variable" // its starting value; with no body, the world's
	Present  Aspect = "present"  // it is there if the value is above zero
)

// A Dial is an aspect with the range that it may take.
type Dial struct {
	Aspect      Aspect
	Body        string
	Name        string // of a Variable
	Least, Most float64
}

// TurnsAs reports whether another dial is for the same thing, whatever its range.
func (d *Dial) TurnsAs(other Dial) bool {
	return d.Aspect == other.Aspect && d.Body == other.Body && d.Name == other.Name
}

// WithUsualDials adds to a scene's own dials the usual ones that they do not replace. Those go as far as [playback.Scene.Vary] does.
func WithUsualDials(s *playback.Scene, own []Dial) []Dial {
	dials, spread := slices.Clone(own), playback.UsualSpread()
	add := func(wanted bool, aspect Aspect, body string, spread float64) {
		if usual := (Dial{Aspect: aspect, Body: body, Least: 1 - spread, Most: 1 + spread}); wanted &&
			!slices.ContainsFunc(dials, usual.TurnsAs) {
			dials = append(dials, usual)
		}
	}
	for _, role := range s.Cast {
		has := func(test func(playback.Move) bool) bool { return slices.ContainsFunc(role.Pattern, test) }
		add(has(func(m playback.Move) bool { return m.Speed > 0 }), Pace, role.ID, spread.Pace)
		add(has(func(m playback.Move) bool { return m.Until.Within > 0 || m.Until.Beyond > 0 }), Cue, role.ID, spread.Cue)
		add(has(func(m playback.Move) bool { return m.Wait > 0 || m.Until.Time > 0 }), Wait, "", spread.Wait)
	}
	return dials
}

// A variation is one run: where each dial stands, from 0 to 1, or NaN where it is left as the scene has it.
type variation struct {
	seed     int64
	settings []float64
	without  []string // bodies that shrinking has taken out
}

func (d *Dial) value(setting float64) float64 {
	const decimals = 1000 // so that the words that tell a failure are enough to make it again
	return math.Round(exact.Mul(d.Least+exact.Mul(d.Most-d.Least, setting), decimals)) / decimals
}

// stage returns the scene of a variation, and how it differs from the trial's.
func (t *Trial) stage(v variation) (varied *playback.Scene, changes []string) {
	varied = new(*t.Scene)
	varied.Cast = slices.Clone(varied.Cast)
	absent := slices.Clone(v.without)
	for i, dial := range t.Dials {
		value := dial.value(v.settings[i])
		switch {
		case math.IsNaN(value), slices.Contains(v.without, dial.Body):
		case dial.Aspect != Present:
			dial.turn(varied, value)
			changes = append(changes, dial.words(value))
		case value <= 0:
			absent = append(absent, dial.Body)
		}
	}
	varied.Cast = slices.DeleteFunc(varied.Cast, func(role playback.Role) bool { return slices.Contains(absent, role.ID) })
	if absent != nil {
		changes = append(changes, whoIsThere(varied, absent))
	}
	return varied, changes
}

// whoIsThere names the absent or the present, whichever are fewer.
func whoIsThere(s *playback.Scene, absent []string) string {
	var present []string
	for _, role := range s.Cast {
		if !role.Kind.Scenery {
			present = append(present, role.ID)
		}
	}
	if len(present) < len(absent) {
		return "with only " + named(present...)
	}
	return "without " + named(absent...)
}

func named(ids ...string) string {
	const mostNamed = 5
	quoted := make([]string, len(ids))
	for i, id := range ids {
		quoted[i] = "“" + id + "”"
	}
	return cmp.Or(prose.List(prose.AtMost(quoted, mostNamed, "more"), "and"), "“”")
}

func (d *Dial) turn(s *playback.Scene, value float64) {
	if d.Aspect == Variable && d.Body == "" {
		s.Variables.Start = with(s.Variables.Start, d.Name, value)
	}
	for i := range s.Cast {
		if role := &s.Cast[i]; role.ID == d.Body || d.Body == "" && d.Aspect == Wait {
			d.turnFor(role, value)
		}
	}
}

func with(vars map[string]scene.Value, name string, value float64) map[string]scene.Value {
	changed := map[string]scene.Value{}
	maps.Copy(changed, vars)
	changed[name] = scene.Value{Number: value}
	return changed
}

func (d *Dial) turnFor(role *playback.Role, value float64) {
	var shift r3.Vector
	factors := playback.Factors{Pace: 1, Cue: 1, Wait: 1}
	switch axes := (&scene.Body{Heading: role.Heading}).Box(); d.Aspect {
	case Forward:
		shift = axes.World(r3.Vector{X: value})
	case Left:
		shift = axes.World(r3.Vector{Y: value})
	case Pace:
		factors.Pace = value
	case Cue:
		factors.Cue = value
	case Wait:
		factors.Wait = value
	case Variable:
		role.Vars = with(role.Vars, d.Name, value)
	}
	factors.Scale(role) // which leaves it a pattern that no other run shares
	role.Position = role.Position.Add(shift)
	for i := range role.Pattern {
		if move := &role.Pattern[i]; move.To != nil {
			move.To = new(move.To.Add(shift))
		}
	}
}

func (d *Dial) words(value float64) string {
	who := named(d.Body)
	if d.Body == "" {
		who = map[Aspect]string{Wait: "the cast", Variable: "the world"}[d.Aspect]
	}
	way := func(positive, negative string) string {
		if value < 0 {
			positive = negative
		}
		return fmt.Sprintf("%s is %g m further %s", who, math.Abs(value), positive)
	}
	switch d.Aspect {
	case Forward:
		return way("forward", "back")
	case Left:
		return way("to its left", "to its right")
	case Pace:
		return fmt.Sprintf("%s moves at %g times its speed", who, value)
	case Cue:
		return fmt.Sprintf("%s is cued at %g times the distance", who, value)
	case Wait:
		return fmt.Sprintf("%s waits %g times as long", who, value)
	}
	return fmt.Sprintf("the %s of %s is %g", d.Name, who, value)
}
