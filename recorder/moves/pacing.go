package moves

// A trainee that keeps to one line, as in a side-on scene, always heads for some body, so "go to that one" fits every leg and holds on
// no other platform. Where it turns round before bodies that stand still, the legs are read as going straight on, and each turn as
// moving away. A turn is over before a velocity can show it, so its tooth is written from where it happened: see turning.go.

import (
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/runtime"
	"understudy/scene"
)

const (
	leastTurns = 2
	hurry      = 1.4 // times the speed at which it paces
	turning    = 5   // samples for which it moves away
)

// A leg is the samples in which the trainee goes one way along the line.
type leg struct {
	from, to int
	way      float64     // 1 or -1
	stop     *scene.Seen // that it turned round at, or nil
	room     float64     // that it left to that
	rests    bool        // after it, for a second or more
	passed   []*scene.Seen
}

// findPacing labels the legs on either side of such turns, but for the samples that the designer has labelled.
// It takes the movements of the comb. If the takes are to be learned from, it returns the turns that the comb lacks.
func (f *footage) findPacing(given []*combs.Movement, toLearn bool) (turns []turn) {
	legs := f.legs()
	f.findStops(legs)
	var speeds []float64
	for _, l := range legs {
		if l.stop != nil {
			speeds = append(speeds, math.Abs(f.samples[max(l.from, l.to-turning-int(f.window/period)/2)].velocity.X))
		}
	}
	patrols := slices.ContainsFunc(given, func(m *combs.Movement) bool { return m.Verb == runtime.FollowRoute })
	if len(speeds) == 0 || len(speeds) < leastTurns && !patrols {
		return nil
	}
	f.paces = true
	onwards := new(f.rounded(combs.Movement{Law: runtime.Law{Verb: runtime.FollowRoute, Speed: stats.Quantile(speeds, 0.5)}}))
	awayFrom := func(kind string) int {
		return slices.IndexFunc(given, func(m *combs.Movement) bool { return m.Verb == runtime.MoveAway && m.Body.Kind == kind })
	}
	if toLearn {
		turns = slices.DeleteFunc(f.turnsOf(legs, onwards.Speed), func(t turn) bool { return awayFrom(t.kind) >= 0 })
	}
	for i, l := range legs {
		if l.stop == nil {
			continue
		}
		away := &combs.Movement{Law: runtime.Law{Verb: runtime.MoveAway, Speed: onwards.Speed},
			Body: combs.Whom{Kind: l.stop.Kind, Several: true}}
		if at := awayFrom(l.stop.Kind); at >= 0 {
			away = given[at]
		} else if slices.ContainsFunc(turns, func(t turn) bool { return t.kind == l.stop.Kind }) {
			away = onwards
		}
		f.labelPacing(l.to, min(legs[i+1].to, legs[i+1].from+turning), away)
	}
	for _, l := range legs {
		f.labelLeg(l, onwards)
	}
	return turns
}

// labelPacing leaves out the samples in which the trainee hurries, as it then has something else in mind.
func (f *footage) labelPacing(from, to int, m *combs.Movement) {
	for at := from; at < to; at++ {
		if s := &f.samples[at]; s.label == nil && math.Abs(s.velocity.X) < hurry*m.Speed {
			s.label, s.paces = m, true
		}
	}
}

// labelLeg does so for as much of a leg as is surely no more than going straight on. One that ends in a rest may have had a goal.
// Near another body, only its speed tells pacing from a chase or a flight.
func (f *footage) labelLeg(l leg, onwards *combs.Movement) {
	const notice = 3 // seconds
	hasCompany := func(at int) bool {
		s := &f.samples[at]
		return slices.ContainsFunc(slices.Concat(s.ahead(1, notice*f.top), s.ahead(-1, notice*f.top)), f.isMover)
	}
	if l.rests && !hasCompany(l.to-1) {
		return
	}
	for at := l.from; at < l.to; at++ {
		if !hasCompany(at) {
			f.labelPacing(at, at+1, onwards)
		}
	}
	for from, to := range f.runs(func(at int) bool {
		return at >= l.from && at < l.to && math.Abs(f.samples[at].velocity.X) < hurry*onwards.Speed
	}) {
		if to-from > perSecond+int(f.window/period) && (l.stop != nil || f.top > hurry*onwards.Speed) { // a dash begins as slowly
			f.labelPacing(from, to, onwards)
		}
	}
}

// legs is empty unless the trainee keeps to a line along X.
func (f *footage) legs() (legs []leg) {
	for at := range f.samples {
		s := &f.samples[at]
		way, last := math.Copysign(1, s.velocity.X), len(legs)-1
		switch {
		case s.velocity.Y != 0:
			return nil
		case math.Abs(s.velocity.X) < f.pace/4: // a walk is more than that of a run
		case last >= 0 && legs[last].to == at && legs[last].way == way && !s.first:
			legs[last].to++
		default:
			legs = append(legs, leg{from: at, to: at + 1, way: way})
		}
	}
	return legs
}

// endOf is where the trainee got farthest. That is after the leg's samples, which have the velocity of a lag later.
func (f *footage) endOf(l *leg) *sample {
	end := f.samples[l.to-1]
	for _, s := range f.samples[l.to:min(len(f.samples), l.to+int((usualLag+f.window)/period))] {
		if s.first {
			break
		}
		if (s.me.Position.X-end.me.Position.X)*l.way > 0 {
			end = s
		}
	}
	end.me = end.view.Body(end.me.ID) // as it was, and not smoothed
	return &end
}

// findStops finds what each leg passed, and what it ended at: the nearest body that is less than a second ahead, if that stands still.
func (f *footage) findStops(legs []leg) {
	for i := range legs {
		l := &legs[i]
		end := f.endOf(l)
		for at := l.from; at < l.to; at++ {
			for _, body := range f.samples[at].ahead(l.way, f.pace) {
				isNew := !slices.ContainsFunc(l.passed, func(other *scene.Seen) bool { return other.ID == body.ID })
				if isNew && f.samples[at].me.Velocity.Z == 0 && (end.me.Position.X-body.Position.X)*l.way > 0 { // and not only in a jump
					l.passed = append(l.passed, body)
				}
			}
		}
		l.rests = l.to < len(f.samples) && !f.samples[l.to].first && !f.samples[l.to].idle
		if i+1 == len(legs) || legs[i+1].from-l.to > perSecond || f.samples[legs[i+1].from].take != end.take {
			continue
		}
		l.rests = false
		if legs[i+1].way == l.way {
			continue
		}
		least := f.pace
		for _, body := range end.ahead(l.way, f.pace) {
			if gap := end.me.Box.Gap(&body.Box); gap < least {
				l.stop, l.room, least = body, gap, gap
			}
		}
		if l.stop != nil && f.isMover(l.stop) {
			l.stop = nil
		}
	}
}

func (f *footage) isMover(body *scene.Seen) bool {
	c := f.castOf(combs.Whom{Kind: body.Kind})
	return c == nil || c.moves || body.Velocity.Norm() > 0
}

// hasAhead reports whether all of a body lies beyond the trainee's centre. One that it has walked into does not stop it.
func (s *sample) hasAhead(body *scene.Seen, way float64) bool {
	return (body.Box.Centre.X-s.me.Box.Centre.X)*way > body.Box.Half.X
}

// ahead lists the bodies on the trainee's level that it has ahead, within a gap.
func (s *sample) ahead(way, gap float64) (bodies []*scene.Seen) {
	for _, body := range s.view.OfKind("") {
		isLevel := math.Abs(body.Box.Centre.Z-s.me.Box.Centre.Z) < body.Box.Half.Z+s.me.Box.Half.Z
		if isLevel && s.hasAhead(body, way) && s.me.Box.Gap(&body.Box) < gap {
			bodies = append(bodies, body)
		}
	}
	return bodies
}
