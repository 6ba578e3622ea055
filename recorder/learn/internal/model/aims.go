package model

// An action's target, and the body that the designer names as the cause, tell what a tooth is about.

import (
	"cmp"
	"slices"
	"strings"

	"understudy/internal/base/lists"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// purposes tells what the designer's actions are for: the bodies that they go to, and the numbers that they move.
type purposes struct {
	*Lesson
	byAction []aim
	effects  map[effect]bool
}

// An aim is what the designer pointed one action at.
type aim struct {
	pointings   []*measure.Pointing // those that name a cause too, but not the goals of a movement
	kinds       []string            // of its targets
	destination *measure.Pointing   // if it was only ever aimed at one body
	goes        bool                // it is a movement that goes to them
	isTrip      bool                // that body is a fixed place, and the designer mostly went all the way
	clockCost   *float64            // once it is known
	stops       []string            // the bodies that it goes round, if it does
	gap         float64             // at which the designer left each of those for the next
}

func newPurposes(l *Lesson) *purposes {
	j := &purposes{Lesson: l, byAction: make([]aim, len(l.Actions)), effects: map[effect]bool{}}
	for action, name := range l.Actions {
		a := &j.byAction[action]
		var aimed []*measure.Pointing
		for i := range l.Pointings {
			p := &l.Pointings[i]
			if !slices.ContainsFunc(scene.Split(name), func(part string) bool { return scene.Has(p.Action, part) }) {
				continue
			}
			if !p.IsGoal {
				a.pointings = append(a.pointings, p)
			}
			if !p.Named {
				aimed, a.kinds = append(aimed, p), lists.AppendOnce(a.kinds, p.Kind)
				a.goes = a.goes || p.IsGoal
			}
		}
		if aimed != nil && !slices.ContainsFunc(aimed, func(p *measure.Pointing) bool { return p.Body != aimed[0].Body }) {
			a.destination = aimed[0]
			trips := slices.DeleteFunc(slices.Clone(aimed), func(p *measure.Pointing) bool { return !p.IsTrip() })
			a.isTrip = 2*len(trips) > len(aimed) && !l.EverMoves(measure.Subject{Kind: a.destination.Kind})
		}
		a.stops, a.gap = j.tourThrough(aimed)
	}
	return j
}

// isPlace reports whether a step goes to a body of its own, whatever has set its tooth off. It may, if that is scenery or it comes later.
func (pu *purposes) isPlace(t *Tooth, step int) bool {
	a := &pu.byAction[t.Steps[step].Action]
	if a.destination == nil {
		return a.stops != nil && t.IsPlain()
	}
	members := pu.Casts[measure.Subject{Kind: a.destination.Kind}]
	return step > 0 || t.When == clauses.Always || members != nil && !members.Lively()
}

// IsTrip reports whether an action goes to one fixed place.
func (pu *purposes) IsTrip(action int) bool { return pu.byAction[action].isTrip }

// IsRound reports whether some steps go from one fixed place to another.
func (pu *purposes) IsRound(r *Routine) bool {
	trips := slices.DeleteFunc(slices.Clone(r.Steps), func(s Step) bool { return !pu.IsTrip(s.Action) })
	return len(trips) > 1
}

// isAimedAt reports whether an action was ever aimed at a body of a kind, or with nil at any.
func (pu *purposes) isAimedAt(action int, c *fragment.Clause) bool {
	kinds := pu.byAction[action].kinds
	return kinds != nil && (c == nil || slices.Contains(kinds, c.Kind))
}

// IsArrival reports whether a clause says only how near the sort of body is at which an action is aimed.
func (pu *purposes) IsArrival(action int, c *fragment.Clause) bool {
	isPlain := c.Gauge == fragment.ByGap && *c == fragment.Clause{Kind: c.Kind, Absent: c.Absent, Test: c.Test}
	return isPlain && pu.isAimedAt(action, c) && (!c.Absent || !pu.byAction[action].goes)
}

// Arrivals lists the clauses that say that an action has come to its target.
func (pu *purposes) Arrivals(action int) (arrivals []fragment.Clause) {
	for _, kind := range pu.byAction[action].kinds {
		if pu.Casts[measure.Subject{Kind: kind}] != nil {
			arrivals = append(arrivals, fragment.Within(kind, pu.Round(measure.Arrival*pu.Unit)))
		}
	}
	return arrivals
}

// misaimed counts the pointings in which the tooth performs the action, but not for what was pointed at.
func (pu *purposes) misaimed(t *Tooth) (count int) {
	engaged := t.Engaged[measure.AsIs]
	for step := range t.Steps {
		action := t.Steps[step].Action
		if pu.byAction[action].pointings == nil || slices.ContainsFunc(t.Steps[:step], func(s Step) bool { return s.Action == action }) {
			continue
		}
		isPlace := pu.isPlace(t, step)
		for _, p := range pu.byAction[action].pointings {
			if isPlace && !p.Named || engaged.Next(p.From, true) > (p.From+p.To)/2 {
				continue
			}
			// The body need satisfy the stimulus only as an errand begins.
			from := p.From
			for step > 0 && engaged.Has(from-1) {
				from--
			}
			if !pu.isAbout(t, p, from) {
				count++
			}
		}
	}
	return count
}

// isAbout reports whether a tooth speaks of what was pointed at, from a sample on.
func (pu *purposes) isAbout(t *Tooth, p *measure.Pointing, from int) bool {
	if name, isOwn := strings.CutPrefix(p.Body, scene.OwnCause); isOwn && p.Kind == "" {
		return slices.ContainsFunc(t.Clauses(), func(c *fragment.Clause) bool {
			return c.Owner == fragment.Self && c.Variable == name || c.Mine == name
		})
	}
	fits := func(c fragment.Clause) bool {
		c = measure.Loose.On(c)
		seen := pu.Between(measure.SubjectOf(&c), from-2*measure.OnsetReach, p.To)
		for i := 0; i < len(seen) && !c.Absent; i++ {
			if seen[i].Body.ID == p.Body && c.Reading(&seen[i].Sighting) <= c.Bound() {
				return true
			}
		}
		return false
	}
	return fits(t.When) || t.Joined && (t.When.Owner != fragment.Other || t.When.Absent) && fits(t.Also)
}

// PlaceOf gives the id of the body that a step must name as its target, because its tooth binds another. It is mostly empty.
func (pu *purposes) PlaceOf(t *Tooth, step int) string {
	p := pu.byAction[t.Steps[step].Action].destination
	if p == nil || p.IsGoal || !pu.isPlace(t, step) {
		return ""
	}
	bound := slices.IndexFunc(t.Clauses(), func(c *fragment.Clause) bool { return c.Owner == fragment.Other && !c.Absent })
	if bound < 0 || scene.BareKind(t.Clauses()[bound].Kind) == scene.BareKind(p.Kind) {
		return ""
	}
	return p.Body
}

// TourOf lists the bodies that an action goes round, with the gap at which the designer left each for the next. It is mostly nil.
func (pu *purposes) TourOf(action int) (stops []string, gap float64) {
	return pu.byAction[action].stops, pu.byAction[action].gap
}

func (pu *purposes) tourThrough(aimed []*measure.Pointing) (stops []string, gap float64) {
	const nearly = 0.4 // of the way is left at most, when the designer has come to a place
	var gaps []float64
	next, last := map[string]string{}, (*measure.Pointing)(nil)
	for _, p := range aimed {
		if last == nil {
			stops = []string{p.Body}
		} else if last.Body != p.Body && pu.Samples[last.From].Take == pu.Samples[p.From].Take {
			if cmp.Or(next[last.Body], p.Body) != p.Body || last.LastGap > max(measure.Arrival*pu.Unit, nearly*last.FirstGap) {
				return nil, 0
			}
			next[last.Body], gaps = p.Body, append(gaps, last.LastGap)
		}
		last = p
	}
	for len(stops) > 0 && next[stops[len(stops)-1]] != "" && !slices.Contains(stops, next[stops[len(stops)-1]]) {
		stops = append(stops, next[stops[len(stops)-1]])
	}
	if len(stops) < 2 || next[stops[len(stops)-1]] != stops[0] {
		return nil, 0
	}
	return stops, stats.Median(gaps)
}
