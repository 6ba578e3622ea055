package rehearse

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/runtime"
	"understudy/scene"
)

// chances are what a comb's random choices choose among.
type chances struct {
	actions   []string
	movements []combs.Movement
}

func leftToChance(comb *combs.Comb) (c chances) {
	var visit func(modes []combs.Mode)
	visit = func(modes []combs.Mode) {
		for _, m := range modes {
			if m.Form == combs.Choice {
				c.actions = append(c.actions, m.Actions()...)
				for _, movement := range m.Movements() {
					c.movements = append(c.movements, *movement)
				}
			}
			visit(m.Parts)
		}
	}
	visit(comb.Otherwise)
	for _, t := range comb.Teeth {
		visit(t.Do)
	}
	return c
}

// roaming is how far the designer ranged in a take.
type roaming struct {
	*track
	ranges  map[string]float64 // from each body
	haunted bool               // the designer kept going about some body
}

func (t *track) roaming() *roaming {
	r, walked := &roaming{track: t, ranges: map[string]float64{}}, t.walked()
	for _, b := range t.trails {
		var sides r3.Vector
		var distances []float64
		moved := 0.0
		for i := b.first; i <= b.last(); i++ {
			moved += b.body(i).Position.Distance(b.body(i-second).Position) / float64(second)
			if t.movesAt(i) {
				sides = sides.Add(towards(t.point(i).me, b.body(i).Position))
				distances = append(distances, t.place(i).Distance(b.body(i).Position))
			}
		}
		// A wanderer spends a tenth of its time in the outer fifth of its area.
		r.ranges[b.id] = max(r.ranges[b.id], stats.Quantile(distances, 0.9)/0.8)
		onAllSides := 2*len(b.gaps) > len(t.points) && sides.Norm() < 0.6*float64(len(distances))
		r.haunted = r.haunted || onAllSides && walked > max(3*moved, 8*stats.Median(distances))
	}
	return r
}

// A casual is a stretch that the designer may have gone on a whim.
type casual struct {
	*roaming
	stretch
	speed float64
}

// mightGo reports whether it is only by chance that the agent, as it moves now, does not go the designer's way.
// That is so if it wanders or circles in the same area and at about the same pace, or has drawn its movement by lot.
func (c chances) mightGo(way *casual, motion *condnet.Motion, frame *scene.Frame) bool {
	if way == nil || motion == nil || motion.Movement == nil {
		return false
	}
	m, centre := motion.Movement, frame.Body(motion.Body)
	isAbout := func(one, other float64) bool { return one <= farther*other+way.leeway/4 }
	switch {
	case m.Verb != runtime.Wander && m.Verb != runtime.Roam && m.Verb != runtime.Circle:
		return slices.Contains(c.movements, *m)
	case m.Speed < way.speed/2 || m.Speed > 2*way.speed:
		return false
	case centre == nil:
		return m.Verb == runtime.Roam && !way.haunted
	case m.Verb == runtime.Circle:
		apart := gap(way.point(way.to).me, centre)
		return isAbout(apart, m.Distance) && isAbout(m.Distance, apart)
	}
	apart := way.place(way.to).Distance(centre.Position)
	returns := way.place(way.from).Distance(centre.Position)-apart > straight*way.shift(way.stretch).Norm()
	return (isAbout(apart, m.Distance) || returns) && isAbout(m.Distance, way.ranges[centre.ID])
}
