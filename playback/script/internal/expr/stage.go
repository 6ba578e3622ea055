package expr

import (
	"fmt"
	"path/filepath"
	"slices"

	"understudy/internal/base/exact"
	"understudy/playback"
	"understudy/playback/script/internal/source"
	"understudy/scene"
)

// A Stage is the world as one performance of a script sees it.
type Stage struct {
	World  *playback.World
	Random exact.Random

	places  map[string]int // where each body last stood in the cast
	watches []*watch       // those that remember
	faulted map[source.Spot]bool
}

// NewStage draws its random numbers from the world's seed.
func NewStage(world *playback.World) *Stage {
	s := &Stage{World: world, Random: exact.NewRandom(world.Seed(), "script"), places: map[string]int{}, faulted: map[source.Spot]bool{}}
	// Neighbouring seeds begin with like numbers, so the seed is itself drawn.
	s.Random = exact.NewRandom(int64(exact.Mul(exact.Mul(s.Random.Draw(), s.Random.Draw()), 1<<40)), "script")
	return s
}

// Now is the scene's time.
func (s *Stage) Now() scene.Time { return s.World.Frame().Time }

// Body returns nil for one that is not in the scene.
func (s *Stage) Body(id string) *scene.Body {
	bodies := s.World.Frame().Bodies
	if at := s.places[id]; at < len(bodies) && bodies[at].ID == id {
		return &bodies[at]
	}
	for at := range bodies {
		if bodies[at].ID == id {
			s.places[id] = at
			return &bodies[at]
		}
	}
	return nil
}

func (s *Stage) only(actor Value) *scene.Body {
	if len(actor.Actors) == 0 {
		return nil
	}
	return s.Body(actor.Actors[0])
}

// present leaves out the actors that are not in the scene.
func (s *Stage) present(v Value) Value {
	if absent := func(id string) bool { return s.Body(id) == nil }; slices.ContainsFunc(v.Actors, absent) {
		v.Actors = slices.DeleteFunc(slices.Clone(v.Actors), absent)
	}
	return v
}

// Everyone is the bodies of a kind, or with no kind all but scenery.
func (s *Stage) Everyone(kind string) Value {
	var ids []string
	for i, cast := 0, s.World.Scene().Cast; i < len(cast); i++ {
		if own := cast[i].Kind; own.Name == kind || kind == "" && !own.Scenery {
			ids = append(ids, cast[i].ID)
		}
	}
	return Set(ids)
}

// Inside keeps those of some actors whose centres are in an area, seen from above.
func (s *Stage) Inside(area, actors Value) (inside Value) {
	if area.region == nil {
		return inside
	}
	outline := *area.region
	if outline.body != "" {
		body := s.Body(outline.body)
		if body == nil {
			return inside
		}
		outline.box = body.Box()
	}
	for _, id := range actors.Actors {
		if body := s.Body(id); body != nil && id != outline.body && outline.holds(body.Position) {
			inside.Actors = append(inside.Actors, id)
		}
	}
	return inside
}

// Report remarks on a line of the script.
func (s *Stage) Report(at source.Spot, words string, fault bool) {
	s.World.Report(fmt.Sprintf("%s (%s, line %d).", words, filepath.Base(at.File), at.Line), fault)
}

// Fault reports a mistake that the script can play on after, once for each place.
func (s *Stage) Fault(at source.Spot, words string) {
	if !s.faulted[at] {
		s.faulted[at] = true
		s.Report(at, words, true)
	}
}

// Remember shows the present frame to the formulas that speak of the past.
func (s *Stage) Remember() {
	s.watches = slices.DeleteFunc(s.watches, func(w *watch) bool { return w.frame.closed })
	for _, w := range s.watches {
		w.look()
	}
}

// A Layout is what each frame of one routine holds.
type Layout struct {
	depth, slots int
	formulas     []*formula // those whose innermost variable is here
}

// Slot makes room for one more value.
func (l *Layout) Slot() int {
	l.slots++
	return l.slots - 1
}

// A Frame is the variables of one run of a routine.
type Frame struct {
	Stage   *Stage
	Slots   []Value
	depth   int
	outer   *Frame
	watches []watch
	closed  bool
}

// Open makes a frame within another, or within none. Its first variables have the given values.
func (s *Stage) Open(layout *Layout, outer *Frame, values []Value) *Frame {
	f := &Frame{Stage: s, Slots: make([]Value, layout.slots), depth: layout.depth, outer: outer, watches: make([]watch, len(layout.formulas))}
	copy(f.Slots, values)
	for i, formula := range layout.formulas {
		f.watches[i] = (watch{formula: formula, frame: f})
		if formula.stimuli.Remember() {
			s.watches = append(s.watches, &f.watches[i])
		}
	}
	return f
}

// Close says that the frame will not be used again.
func (f *Frame) Close() { f.closed = true }

func (f *Frame) at(depth int) *Frame {
	for f.depth > depth {
		f = f.outer
	}
	return f
}
