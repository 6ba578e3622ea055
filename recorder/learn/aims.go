package learn

// An action's target, and the body that the designer names as the cause, tell what a tooth is about.

import (
	"slices"
	"strings"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

// arrival is the gap in metres at which an agent has come to a body.
const arrival = 0.5

// A pointing is a stretch of samples in which the trainee's action was aimed at a body, or the designer named the cause.
type pointing struct {
	from, to int
	body     string
	action   string
	kind     string // of the body
	named    bool   // by the designer

	firstGap, lastGap float64 // to the body
}

// isTrip reports whether the trainee went nearly all the way to the body.
func (p *pointing) isTrip() bool { return p.lastGap < p.firstGap/5 }

func (t *timeline) point(view *scene.View, me *scene.Seen) {
	p := pointing{from: len(t.samples), to: len(t.samples) + 1, body: me.Why, action: me.Action, named: me.Why != ""}
	if !p.named {
		p.body = me.Target
	}
	if body := view.Body(p.body); body != nil {
		p.kind, p.firstGap = body.Kind, me.Box.Gap(&body.Box)
		p.lastGap = p.firstGap
		if !p.named && p.lastGap <= arrival*t.unit {
			t.arrived = append(t.arrived, p.from)
		}
	}
	last := len(t.pointings) - 1
	if last >= 0 && t.pointings[last].to == p.from && t.pointings[last].body == p.body && t.pointings[last].action == p.action {
		t.pointings[last].to, t.pointings[last].lastGap = p.to, p.lastGap
	} else if p.body != "" {
		t.pointings = append(t.pointings, p)
	}
}

// dropStrayAims forgets that an action went to a body for a moment. It does so by itself when one comes into sight, goes out of it
// or is briefly the nearest, before the designer can react. And so does a slip of a key that is otherwise held.
func (t *timeline) dropStrayAims() {
	all := slices.Clone(t.pointings)
	t.pointings = slices.DeleteFunc(t.pointings, func(p pointing) bool {
		isSlip := !p.named && p.to-p.from <= blurReach+1
		return p.to-p.from <= onsetReach && slices.ContainsFunc(all, func(other pointing) bool {
			return other.action == p.action && (other.to == p.from || isSlip && other.to-other.from > onsetReach)
		})
	})
}

// destinationOf gives the pointing of an action that was only ever aimed at one body, or nil.
func (j *judge) destinationOf(action int) (found *pointing) {
	for i := range j.pointings {
		if p := &j.pointings[i]; !p.named && scene.Has(p.action, j.actions[action]) {
			if found != nil && found.body != p.body {
				return nil
			}
			found = p
		}
	}
	return found
}

// isPlace reports whether a step goes to a body of its own, whatever has set its tooth off. It may, if that is scenery or it comes later.
func (j *judge) isPlace(t *tooth, step int) bool {
	p := j.destinationOf(t.steps[step].action)
	if p == nil {
		stops, _ := j.tourOf(t.steps[step].action)
		return stops != nil && t.isPlain()
	}
	members := j.casts[subject{kind: p.kind}]
	return step > 0 || t.when == always || members != nil && !members.lively()
}

// isAimedAt reports whether an action was ever aimed at a body of a kind, or with nil at any.
func (j *judge) isAimedAt(action int, c *fragment.Clause) bool {
	return slices.ContainsFunc(j.pointings, func(p pointing) bool {
		return (c == nil || p.kind == c.Kind) && !p.named && scene.Has(p.action, j.actions[action])
	})
}

// isArrival reports whether a clause says only how near the sort of body is at which an action is aimed.
func (j *judge) isArrival(action int, c *fragment.Clause) bool {
	return c.Gauge == fragment.ByGap && *c == fragment.Clause{Kind: c.Kind, Absent: c.Absent, Test: c.Test} && j.isAimedAt(action, c)
}

// misaimed counts the pointings in which the tooth performs the action, but not for what was pointed at.
func (j *judge) misaimed(t *tooth) (count int) {
	for i := range j.pointings {
		p := &j.pointings[i]
		step := slices.IndexFunc(t.steps, func(s step) bool { return scene.Has(p.action, j.actions[s.action]) })
		if step < 0 || t.engaged[asIs].next(p.from, true) > (p.from+p.to)/2 || !p.named && j.isPlace(t, step) {
			continue
		}
		// The body need satisfy the stimulus only as an errand begins.
		from := p.from
		for step > 0 && t.engaged[asIs].has(from-1) {
			from--
		}
		if !j.isAbout(t, p, from) {
			count++
		}
	}
	return count
}

// isAbout reports whether a tooth speaks of what was pointed at, from a sample on.
func (j *judge) isAbout(t *tooth, p *pointing, from int) bool {
	if name, isOwn := strings.CutPrefix(p.body, scene.OwnCause); isOwn && p.kind == "" {
		return slices.ContainsFunc(t.clauses(), func(c *fragment.Clause) bool {
			return c.Owner == fragment.Self && c.Variable == name || c.Mine == name
		})
	}
	fits := func(c fragment.Clause) bool {
		c = loose.on(c)
		return !c.Absent && slices.ContainsFunc(j.between(subjectOf(&c), from-2*onsetReach, p.to), func(s sighted) bool {
			return s.Body.ID == p.body && c.Reading(&s.Sighting) <= c.Bound()
		})
	}
	return fits(t.when) || t.joined && (t.when.Owner != fragment.Other || t.when.Absent) && fits(t.also)
}

// placeOf gives the id of the body that a step must name as its target, because its tooth binds another. It is mostly empty.
func (j *judge) placeOf(t *tooth, step int) string {
	p := j.destinationOf(t.steps[step].action)
	if p == nil || !j.isPlace(t, step) {
		return ""
	}
	bound := slices.IndexFunc(t.clauses(), func(c *fragment.Clause) bool { return c.Owner == fragment.Other && !c.Absent })
	if bound < 0 || scene.BareKind(t.clauses()[bound].Kind) == scene.BareKind(p.kind) {
		return ""
	}
	return p.body
}
