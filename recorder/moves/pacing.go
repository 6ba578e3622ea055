package moves

// A trainee that keeps to one line, as in a side-on scene, always heads for some body, so "go to that one" fits every leg and holds on
// no other platform. Where it turns round before bodies that stand still, the legs are read as going straight on, and each turn as
// moving away.

import (
	"math"

	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/scene"
)

// A leg is the samples in which the trainee goes one way along the line.
type leg struct {
	from, to int
	way      float64     // 1 or -1
	stop     *scene.Seen // that it turned round at, or nil
}

// findPacing labels the legs that end in such a turn, but for the samples that the designer has labelled.
func (f *footage) findPacing() {
	const leastTurns, turning = 2, 5 // the second is in samples
	legs, turns := f.legs(), 0
	for i := 0; i+1 < len(legs); i++ {
		this, next := &legs[i], &legs[i+1]
		if next.way != this.way && next.from-this.to <= perSecond && f.samples[next.from].take == f.samples[this.from].take {
			if this.stop = f.stopBefore(&f.samples[this.to], this.way); this.stop != nil {
				turns++
			}
		}
	}
	label := func(from, to int, m *combs.Movement) {
		for at := from; at < to; at++ {
			if s := &f.samples[at]; s.label == nil {
				s.label = m
			}
		}
	}
	onwards := &combs.Movement{Law: runtime.Law{Verb: runtime.FollowRoute, Speed: f.pace}}
	for i := 0; turns >= leastTurns && i < len(legs); i++ {
		this := legs[i]
		if this.stop != nil {
			label(this.from, this.to, onwards)
			label(this.to, min(legs[i+1].to, legs[i+1].from+turning),
				&combs.Movement{Law: runtime.Law{Verb: runtime.MoveAway, Speed: f.pace}, Body: combs.Whom{Kind: this.stop.Kind, Several: true}})
		} else if i > 0 && legs[i-1].stop != nil && (this.to == len(f.samples) || f.samples[this.to].first || f.samples[this.to].idle) {
			label(this.from, this.to, onwards)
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
		case math.Abs(s.velocity.X) < f.pace/2:
		case last >= 0 && legs[last].to == at && legs[last].way == way && !s.first:
			legs[last].to++
		default:
			legs = append(legs, leg{from: at, to: at + 1, way: way})
		}
	}
	return legs
}

// stopBefore is the nearest body on the trainee's level, if that stands still and is less than a second ahead.
func (f *footage) stopBefore(s *sample, way float64) (stop *scene.Seen) {
	least := f.pace
	for _, body := range s.view.OfKind("") {
		off := body.Box.Centre.Sub(s.me.Box.Centre)
		if gap := s.me.Box.Gap(&body.Box); body.ID != s.me.ID && gap < least && math.Abs(off.Z) < body.Box.Half.Z+s.me.Box.Half.Z &&
			(off.X*way > 0 || body.Velocity.Norm() > 0) {
			stop, least = body, gap
		}
	}
	if stop == nil || stop.Velocity.Norm() > 0 {
		return nil
	}
	if c := f.castOf(combs.Whom{Kind: stop.Kind}); c == nil || c.moves {
		return nil
	}
	return stop
}
