package model

// An action's target, and the body that the designer names as the cause, tell what a tooth is about.

import (
	"cmp"
	"slices"
	"strings"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// purposes tells what the designer's actions are for: the bodies that they go to, and the numbers that they move.
type purposes struct {
	*Lesson
	effects map[effect]bool
}

// destinationOf gives the pointing of an action that was only ever aimed at one body, or nil.
func (j *purposes) destinationOf(action int) (found *measure.Pointing) {
	for i := range j.Pointings {
		if p := &j.Pointings[i]; !p.Named && scene.Has(p.Action, j.Actions[action]) {
			if found != nil && found.Body != p.Body {
				return nil
			}
			found = p
		}
	}
	return found
}

// isPlace reports whether a step goes to a body of its own, whatever has set its tooth off. It may, if that is scenery or it comes later.
func (j *purposes) isPlace(t *Tooth, step int) bool {
	p := j.destinationOf(t.Steps[step].Action)
	if p == nil {
		stops, _ := j.TourOf(t.Steps[step].Action)
		return stops != nil && t.IsPlain()
	}
	members := j.Casts[measure.Subject{Kind: p.Kind}]
	return step > 0 || t.When == clauses.Always || members != nil && !members.Lively()
}

// isAimedAt reports whether an action was ever aimed at a body of a kind, or with nil at any.
func (j *purposes) isAimedAt(action int, c *fragment.Clause) bool {
	return slices.ContainsFunc(j.Pointings, func(p measure.Pointing) bool {
		return (c == nil || p.Kind == c.Kind) && !p.Named && scene.Has(p.Action, j.Actions[action])
	})
}

// IsArrival reports whether a clause says only how near the sort of body is at which an action is aimed.
func (j *purposes) IsArrival(action int, c *fragment.Clause) bool {
	return c.Gauge == fragment.ByGap && *c == fragment.Clause{Kind: c.Kind, Absent: c.Absent, Test: c.Test} && j.isAimedAt(action, c)
}

// misaimed counts the pointings in which the tooth performs the action, but not for what was pointed at.
func (j *purposes) misaimed(t *Tooth) (count int) {
	for i := range j.Pointings {
		p := &j.Pointings[i]
		step := slices.IndexFunc(t.Steps, func(s Step) bool { return scene.Has(p.Action, j.Actions[s.Action]) })
		if step < 0 || t.Engaged[measure.AsIs].Next(p.From, true) > (p.From+p.To)/2 || !p.Named && j.isPlace(t, step) {
			continue
		}
		// The body need satisfy the stimulus only as an errand begins.
		from := p.From
		for step > 0 && t.Engaged[measure.AsIs].Has(from-1) {
			from--
		}
		if !j.isAbout(t, p, from) {
			count++
		}
	}
	return count
}

// isAbout reports whether a tooth speaks of what was pointed at, from a sample on.
func (j *purposes) isAbout(t *Tooth, p *measure.Pointing, from int) bool {
	if name, isOwn := strings.CutPrefix(p.Body, scene.OwnCause); isOwn && p.Kind == "" {
		return slices.ContainsFunc(t.Clauses(), func(c *fragment.Clause) bool {
			return c.Owner == fragment.Self && c.Variable == name || c.Mine == name
		})
	}
	fits := func(c fragment.Clause) bool {
		c = measure.Loose.On(c)
		return !c.Absent && slices.ContainsFunc(j.Between(measure.SubjectOf(&c), from-2*measure.OnsetReach, p.To), func(s measure.Sighted) bool {
			return s.Body.ID == p.Body && c.Reading(&s.Sighting) <= c.Bound()
		})
	}
	return fits(t.When) || t.Joined && (t.When.Owner != fragment.Other || t.When.Absent) && fits(t.Also)
}

// PlaceOf gives the id of the body that a step must name as its target, because its tooth binds another. It is mostly empty.
func (j *purposes) PlaceOf(t *Tooth, step int) string {
	p := j.destinationOf(t.Steps[step].Action)
	if p == nil || !j.isPlace(t, step) {
		return ""
	}
	bound := slices.IndexFunc(t.Clauses(), func(c *fragment.Clause) bool { return c.Owner == fragment.Other && !c.Absent })
	if bound < 0 || scene.BareKind(t.Clauses()[bound].Kind) == scene.BareKind(p.Kind) {
		return ""
	}
	return p.Body
}

// TourOf lists the bodies that an action goes round, with the gap at which the designer left each for the next. It is mostly nil.
func (j *purposes) TourOf(action int) (stops []string, gap float64) {
	const nearly = 0.4 // of the way is left at most, when the designer has come to a place
	var gaps []float64
	next, last := map[string]string{}, (*measure.Pointing)(nil)
	for i := range j.Pointings {
		p := &j.Pointings[i]
		if p.Named || !scene.Has(p.Action, j.Actions[action]) {
			continue
		}
		if last == nil {
			stops = []string{p.Body}
		} else if last.Body != p.Body && j.Samples[last.From].Take == j.Samples[p.From].Take {
			if cmp.Or(next[last.Body], p.Body) != p.Body || last.LastGap > max(measure.Arrival*j.Unit, nearly*last.FirstGap) {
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
	return stops, measure.Median(gaps)
}
