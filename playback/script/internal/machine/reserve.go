package machine

// An actor's claims form a stack. Each is held by a scenario within the holder of the one below, which has lent it the actor.
// Only the top one may give orders, and those that it has started.

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"understudy/playback"
	"understudy/playback/script/internal/expr"
)

type claim struct {
	holder   *playing
	priority float64
}

// A Request is for so many of some actors.
type Request struct {
	Among []string
	Count int
}

// rivals are the claims on an actor that a scenario would have to confiscate.
func (p *playing) rivals(id string) []claim {
	claims := p.run.direction.claims[id]
	if first := slices.IndexFunc(claims, func(c claim) bool { return !p.within(c.holder) }); first >= 0 {
		return claims[first:]
	}
	return nil
}

// price is the priority that a scenario must exceed to have an actor.
func (p *playing) price(id string) float64 {
	price := math.Inf(-1)
	for _, rival := range p.rivals(id) {
		price = max(price, rival.priority)
	}
	return price
}

// Reserve meets every request or none, and returns the actors for each. It takes those that are least wanted elsewhere.
func (r *Run) Reserve(requests []Request, priority float64) (granted []expr.Value, met bool) {
	p, chosen := r.scenario, map[string]bool{}
	for _, request := range requests {
		able := slices.DeleteFunc(slices.Clone(request.Among), func(id string) bool { return chosen[id] || p.price(id) >= priority })
		if len(able) < request.Count {
			for _, refused := range requests {
				for _, id := range refused.Among {
					p.denied[id] = true
				}
			}
			return make([]expr.Value, len(requests)), false
		}
		slices.SortStableFunc(able, func(a, b string) int {
			return cmp.Or(cmp.Compare(p.price(a), p.price(b)), cmp.Compare(p.holds(a), p.holds(b)))
		})
		for _, id := range able[:request.Count] {
			chosen[id] = true
		}
		granted = append(granted, expr.Set(able[:request.Count]))
	}
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		p.take(id, priority)
	}
	return granted, true
}

// holds counts the scenario's own claims on an actor: one or none.
func (p *playing) holds(id string) int {
	if slices.ContainsFunc(p.run.direction.claims[id], func(c claim) bool { return c.holder == p }) {
		return 1
	}
	return 0
}

func (p *playing) take(id string, priority float64) {
	d, rivals := p.run.direction, p.rivals(id)
	for _, rival := range rivals {
		rival.holder.denied[id] = true
		rival.holder.run.hearConfiscation(id)
	}
	if len(rivals) > 0 {
		d.stage.World.Free(id)
	}
	claims := d.claims[id]
	d.claims[id] = append(claims[:len(claims)-len(rivals)-p.holds(id)], claim{p, priority})
	delete(p.denied, id)
}

func (r *Run) hearConfiscation(id string) {
	if r.Confiscated {
		r.Pending = append(r.Pending, []expr.Value{expr.One(id)})
	}
	for _, child := range r.children {
		if child.scenario == r.scenario {
			child.hearConfiscation(id)
		}
	}
}

// Free gives up those of some actors that the scenario has reserved.
func (r *Run) Free(ids []string) {
	for _, id := range ids {
		r.scenario.free(id)
	}
}

// FreeAll gives up all of them.
func (r *Run) FreeAll() { r.scenario.freeAll() }

func (p *playing) freeAll() {
	for id := range p.run.direction.claims { // each is freed by itself, so the order does not show
		p.free(id)
	}
}

func (p *playing) free(id string) {
	d := p.run.direction
	claims := d.claims[id]
	switch at := slices.IndexFunc(claims, func(c claim) bool { return c.holder == p }); {
	case at < 0:
	case len(claims) == 1:
		delete(d.claims, id)
		d.stage.World.Free(id)
	default:
		d.claims[id] = slices.Delete(claims, at, at+1)
		if at == len(claims)-1 {
			d.stand(id)
		}
	}
}

// stand takes away an actor's order, if it has one, and keeps it from its behaviour.
func (d *Direction) stand(id string) {
	if world := d.stage.World; world.Errand(id) != nil {
		_, _ = world.Order(id, playback.Order{}) // any body that is there can stand
	}
}

// commands reports whether the scenario may order an actor, and if not, whether that is because of another scenario.
func (p *playing) commands(id string) (may, excused bool) {
	claims := p.run.direction.claims[id]
	if len(claims) > 0 && p.within(claims[len(claims)-1].holder) {
		return true, false
	}
	for ; p != nil; p = p.caller {
		if p.denied[id] || p.holds(id) > 0 {
			return false, true
		}
	}
	return false, false
}
