package learn

// A scene for a question is a few seconds of a real take, with one thing changed. So it
// shows bodies and motions that the designer knows, and asks about one thing at a time.
// A body stays hidden for as long as it was in that take, wherever it is put, and the agent's senses apply afresh.

import (
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/recorder"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/scene"
)

const (
	leadIn    = 30 // samples before the moment that a scene is built around
	playOut   = 25 // and after it
	standOff  = 50 // for which a scene may then stand still
	mostBases = 14
)

// A staging is a scene that a question could be about.
type staging struct {
	measure.Performance
	focus    string // the id of the body that was changed or is the point, if there is one
	variable string // the agent's variable that was changed, if one was
}

// A base is a moment of a take that a tooth was learned from, and the body that caused it.
type base struct {
	sample int
	focus  *scene.Body
}

// basesOf lists where the learned teeth begin and end their acting, the earliest of each tooth first.
func basesOf(r *search.Result) (bases []base) {
	var byTooth [][]base
	for _, i := range r.Learned() {
		var own []base
		for from, to := range r.ActingOf(i).And(r.Counted).Runs {
			if !r.Performances[r.Samples[from].Take].IsAnswer() {
				focus := causeOf(r.Timeline, &r.Teeth[i].Rule, from)
				own = append(own, base{min(from+measure.BlurReach, to-1), focus}, base{max(from, to-1-measure.BlurReach), focus})
			}
		}
		byTooth = append(byTooth, own)
	}
	for n := 0; n < mostBases && len(bases) < mostBases; n++ {
		for _, own := range byTooth {
			if n < len(own) {
				bases = append(bases, own[n])
			}
		}
	}
	return bases
}

// causeOf returns the body that best satisfies a rule at a sample, or nil.
func causeOf(t *measure.Timeline, r *model.Rule, sample int) (cause *scene.Body) {
	for _, c := range r.Clauses() {
		least := math.Inf(1)
		for _, s := range t.Between(measure.SubjectOf(c), sample, sample+measure.BlurReach) {
			if reading := c.Reading(&s.Sighting) + s.Gap*1e-6; reading < least && c.Owner == fragment.Other && !c.Absent {
				cause, least = s.Body, reading
			}
		}
		if cause != nil {
			break
		}
	}
	return cause
}

// An alteration changes one frame of a scene. Its focus is nil if that body is not there.
type alteration func(frame *scene.Frame, me, focus *scene.Body)

// stagings builds scenes around a base, with only the bodies of the given kinds. It changes only the given variables.
func (l *learner) stagings(b base, kinds, variables []string) (stagings []staging) {
	p := l.Performances[l.Samples[b.sample].Take]
	key, id := &p.Perceived.Frames[l.Samples[b.sample].Frame], ""
	me := key.Body(p.Trainee)
	if b.focus != nil {
		id = b.focus.ID
	}
	add := func(after, frozen int, variable string, alter alteration) {
		take := excerpt(l.Timeline, b.sample, after, frozen, kinds)
		if l.Limited {
			take.Notes[recorder.SensesNote] = combs.FormatSenses(l.base.Senses)
		}
		for i := range take.Frames {
			frame := &take.Frames[i]
			if focus := frame.Body(id); focus != nil || variable != "" || id == "" {
				alter(frame, frame.Body(p.Trainee), focus)
			}
		}
		stagings = append(stagings, staging{measure.Performance{Take: take, Perceived: take, Trainee: p.Trainee}, id, variable})
	}
	add(0, standOff, "", func(*scene.Frame, *scene.Body, *scene.Body) {})
	if focus := key.Body(id); focus != nil {
		for _, alter := range l.alterationsOf(me, focus) {
			add(playOut, 0, "", alter)
		}
	}
	for _, phase := range l.catalogue.Casts[measure.TheAgent].Phases {
		if p.Phases == nil && phase != p.PhaseAt(l.Samples[b.sample].Frame) {
			add(playOut, 0, "", func(_ *scene.Frame, me, _ *scene.Body) { me.Phase = phase })
		}
	}
	numbers := l.catalogue.Casts[measure.TheAgent].Numbers
	for _, name := range variables {
		for _, eighths := range []int{1, 3, 5, 7}[:min(4, len(numbers[name]))] {
			add(playOut, 0, name, func(_ *scene.Frame, me, _ *scene.Body) {
				me.Vars = maps.Clone(me.Vars)
				if me.Vars != nil {
					me.Vars[name] = scene.Value{Number: numbers[name][len(numbers[name])*eighths/8]}
				}
			})
		}
	}
	return stagings
}

// excerpt copies the frames around a sample, and then holds the last of them for some more.
func excerpt(t *measure.Timeline, sample, after, frozen int, kinds []string) *scene.Take {
	p, first := t.Performances[t.Samples[sample].Take], sample
	for first > sample-leadIn && t.Valid.Has(first-1) {
		first--
	}
	first = min(first, t.Recalled(sample, kinds))
	take, last := &scene.Take{Notes: map[string]string{"trainee": p.Trainee}}, min(sample+after, t.Valid.Next(sample, false)-1)
	for at := first; at <= last+frozen; at++ {
		source := t.Samples[min(at, last)]
		frame := scene.Frame{Time: scene.Time(at-first) * measure.SamplePeriod, Vars: p.Frames[source.Frame].Vars}
		for _, body := range p.Frames[source.Frame].Bodies {
			if body.ID == p.Trainee || slices.Contains(kinds, body.Kind) {
				body.Events, body.Outcomes, body.Action, body.Target, body.Why, body.Mark, body.Unattended = nil, nil, "", "", "", "", false
				body.Phase = p.ToldPhaseAt(source.Frame)
				frame.Bodies = append(frame.Bodies, body)
			}
		}
		for skipped := t.Samples[max(first, min(last, at-1))].Frame + 1; at <= last && skipped <= source.Frame; skipped++ {
			for _, body := range p.Frames[skipped].Bodies {
				if own := frame.Body(body.ID); own != nil {
					own.Events = append(own.Events, body.Events...)
				}
			}
		}
		take.Frames = append(take.Frames, frame)
	}
	return take
}

// alterationsOf lists ways to change a body's place, pace or state, given it and the agent at the base's moment.
func (l *learner) alterationsOf(me, focus *scene.Body) (alterations []alteration) {
	axes := me.Box()
	there := axes.Local(focus.Position)
	shift := func(local r3.Vector) {
		by := axes.World(local).Sub(axes.Centre)
		alterations = append(alterations, func(_ *scene.Frame, _, body *scene.Body) { body.Position, body.Path = body.Position.Add(by), nil })
	}
	for _, aside := range l.Times(-8, -4, -2, 2, 4, 8) {
		shift(r3.Vector{Y: aside - there.Y})
	}
	for _, farther := range []float64{-0.75, -0.4, 0.5, 1.2} {
		shift(r3.Vector{X: farther * there.X, Y: farther * there.Y})
	}
	for _, mirror := range []r3.Vector{{X: 1, Y: -1}, {X: -1, Y: 1}} {
		alterations = append(alterations, func(_ *scene.Frame, _, body *scene.Body) {
			local := axes.Local(body.Position)
			body.Position, body.Path = axes.World(r3.Vector{X: mirror.X * local.X, Y: mirror.Y * local.Y, Z: local.Z}), nil
			body.Heading = 2*me.Heading - body.Heading + 90*(1-mirror.X)
		})
	}
	members := l.catalogue.Casts[measure.Subject{Kind: focus.Kind}]
	if members.Traits&fragment.Moving != 0 {
		alterations = append(alterations,
			func(_ *scene.Frame, _, body *scene.Body) { body.Position, body.Heading = focus.Position, focus.Heading })
		for _, pace := range []float64{0.35, 2} {
			alterations = append(alterations, func(_ *scene.Frame, _, body *scene.Body) {
				body.Position = focus.Position.Add(body.Position.Sub(focus.Position).Mul(pace))
			})
		}
	}
	for _, point := range me.Path[:min(3, len(me.Path))] {
		shift(axes.Local(point).Sub(there))
	}
	for _, state := range members.States {
		alterations = append(alterations, func(_ *scene.Frame, _, body *scene.Body) { body.State = state })
	}
	return append(alterations, func(frame *scene.Frame, me, body *scene.Body) { frame.Bodies = []scene.Body{*me, *body} })
}
