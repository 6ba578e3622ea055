package rehearse

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/recorder/internal/freefall"
	"understudy/recorder/internal/stats"
	"understudy/scene"
)

// second is so many points of a track.
const second = int(scene.Second / strideLength)

// A track is the way that a steered trainee went, with a point for each stride, and where the others were then.
type track struct {
	*footage
	points   []point
	trails   []*trail
	topSpeed float64
	leeway   float64 // how far off the agent may be for the designer's lateness and a tracker's noise
}

type point struct {
	frame    int
	me       *scene.Body
	velocity r3.Vector // over the strides on either side, which evens out the zigzag of direction keys
	jumped   bool      // the game has put the trainee somewhere since the point before
	teaches  bool
}

// A trail is another body at successive points of a track. Its methods number the points as the track does.
type trail struct {
	id, kind string
	first    int
	bodies   []*scene.Body
	gaps     []float64
}

// A stretch is some points of a track, with both its ends.
type stretch struct{ from, to int }

func newTrack(f *footage) *track {
	t := &track{footage: f}
	for frame, before := 0, -1; frame > before; frame, before = f.after(frame, strideLength), frame {
		jumped := frame > 0 && slices.ContainsFunc(f.me[before+1:frame+1], func(me *scene.Body) bool { return me.Arrival != "" })
		t.points = append(t.points, point{frame: frame, me: f.me[frame], jumped: jumped})
	}
	var speeds []float64
	times := make([]scene.Time, len(f.me))
	for frame := range times {
		times[frame] = f.time(frame)
	}
	leaps := freefall.Leaps(times, f.me)
	for i := range t.points {
		p, before, after := &t.points[i], t.point(i-1), t.point(i+1)
		if !p.jumped && !after.jumped {
			p.velocity, p.teaches = f.velocity(f.trainee, before.frame, after.frame), f.teaches(p.frame)
		}
		if leaps {
			p.velocity.Z = 0
		}
		speeds = append(speeds, p.velocity.Norm())
	}
	brisk := stats.Quantile(speeds, 0.99) / 4
	t.topSpeed = stats.Quantile(slices.DeleteFunc(speeds, func(speed float64) bool { return speed < brisk }), 0.9)
	t.leeway = f.size/2 + (t.topSpeed+2*f.jitter)*heldLength.Seconds()
	t.findTrails()
	return t
}

func (t *track) findTrails() {
	latest := map[string]*trail{}
	for i, p := range t.points {
		for j := range t.frames[p.frame].Bodies {
			body := &t.frames[p.frame].Bodies[j]
			if body.ID == t.trainee {
				continue
			}
			b := latest[body.ID]
			if b == nil || b.last() != i-1 {
				b = &trail{id: body.ID, kind: body.Kind, first: i}
				latest[body.ID] = b
				t.trails = append(t.trails, b)
			}
			b.bodies, b.gaps = append(b.bodies, body), append(b.gaps, gap(p.me, body))
		}
	}
}

// point gives the nearest one that there is.
func (t *track) point(i int) *point { return &t.points[max(0, min(i, len(t.points)-1))] }

func (t *track) place(i int) r3.Vector { return t.point(i).me.Position }

func (t *track) when(i int) scene.Time { return t.time(t.point(i).frame) }

func (t *track) movesAt(i int) bool { return t.point(i).velocity.Norm() > max(t.topSpeed/5, t.jitter) }

// shift is from where the trainee was at the start of a stretch to where it was at the end.
func (t *track) shift(s stretch) r3.Vector { return t.place(s.to).Sub(t.place(s.from)) }

// pace is the trainee's usual speed while it moves in a stretch.
func (t *track) pace(s stretch) float64 {
	var speeds []float64
	for i := s.from; i <= s.to; i++ {
		if t.movesAt(i) {
			speeds = append(speeds, t.point(i).velocity.Norm())
		}
	}
	return stats.Median(speeds)
}

func (t *track) teachesIn(s stretch) bool {
	return !slices.ContainsFunc(t.points[s.from:s.to+1], func(p point) bool { return !p.teaches })
}

// steered lists the moments at which the trainee moves.
func (t *track) steered() (moments []span) {
	for i := range t.points {
		if t.movesAt(i) {
			moments = append(moments, span{t.when(i), t.when(i)})
		}
	}
	return moments
}

// stretches lists those of a trail in which something holds, but for lapses of so many points.
func (t *track) stretches(b *trail, lapse int, holds func(i int) bool) (found []stretch) {
	for i := b.first; i <= b.last(); i++ {
		if !t.points[i].teaches || !holds(i) {
			continue
		}
		if last := len(found) - 1; last >= 0 && i-found[last].to <= lapse+1 && t.teachesIn(stretch{found[last].to, i}) {
			found[last].to = i
		} else {
			found = append(found, stretch{i, i})
		}
	}
	return found
}

// aim is 1 if the trainee goes straight for a body at a point, -1 if it goes straight from it, and 0 if it stands.
func (t *track) aim(b *trail, i int) float64 {
	if !t.movesAt(i) {
		return 0
	}
	return t.point(i).velocity.Normalize().Dot(towards(t.point(i).me, b.body(i).Position))
}

// shunned lists the kinds that the trainee never came close to touching.
func (t *track) shunned() map[string]bool {
	kinds := map[string]bool{}
	for _, b := range t.trails {
		soFar, seen := kinds[b.kind]
		kinds[b.kind] = (soFar || !seen) && slices.Min(b.gaps) > t.size/4
	}
	return kinds
}

func (b *trail) last() int { return b.first + len(b.bodies) - 1 }

func (b *trail) index(i int) int { return max(b.first, min(i, b.last())) - b.first }

func (b *trail) body(i int) *scene.Body { return b.bodies[b.index(i)] }

func (b *trail) gap(i int) float64 { return b.gaps[b.index(i)] }

// extremes returns the first points of a stretch at which the gap is least and greatest.
func (b *trail) extremes(s stretch) (nearest, farthest int) {
	least, most := math.Inf(1), math.Inf(-1)
	nearest, farthest = s.from, s.from
	for i := s.from; i <= min(s.to, b.last()); i++ {
		if b.gap(i) < least {
			nearest, least = i, b.gap(i)
		}
		if b.gap(i) > most {
			farthest, most = i, b.gap(i)
		}
	}
	return nearest, farthest
}
