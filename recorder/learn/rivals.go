package learn

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

const (
	rivalReach = 4.5 // how much more than the winner a rival may cost
	mostRivals = 120
	// temperature is the difference in cost that makes one comb e times as likely as another.
	temperature = 1.6
)

// A pool keeps the cheapest guess of each form that comes near the winner.
type pool struct {
	limit  float64
	byForm map[string]guess
}

func (p *pool) offer(g guess) {
	if g.cost > p.limit {
		return
	}
	form := formOf(g)
	if old, has := p.byForm[form]; !has || g.cost < old.cost {
		p.byForm[form] = g
	}
}

// formOf is the same for guesses that differ only in their numbers.
func formOf(g guess) string {
	var form strings.Builder
	for _, t := range append(slices.Clip(g.teeth), g.otherwise) {
		for _, size := range t.sizes {
			size.pattern.Second.Limit = 0
			fmt.Fprint(&form, size.pattern)
		}
		fmt.Fprint(&form, t.release, t.rest > 0, t.once, t.delay > 0, t.when.Absent, t.also.Absent, t.form, len(t.steps), t.lead(), ";")
	}
	return form.String()
}

// A rival is a guess with how likely it is.
type rival struct {
	guess
	weight float64
}

// otherForms lists the guesses of other forms that fit nearly as well as the winner, the cheapest first.
func (r *result) otherForms() []guess {
	if r.forms != nil {
		return r.forms
	}
	pool := &pool{limit: r.cost + rivalReach, byForm: map[string]guess{}}
	r.turnTo(r.machine)
	r.pool, r.grownTo = pool, map[float64]guess{}
	for _, other := range r.runnersUp {
		if other.machine == r.machine {
			r.priced(other)
		}
	}
	r.regrown(r.grown(r.tidied(r.guess)))
	for _, i := range r.learned() {
		r.tryOtherCauses(i)
	}
	r.pool, r.forms = nil, []guess{}
	delete(pool.byForm, formOf(r.guess))
	for _, form := range slices.Sorted(maps.Keys(pool.byForm)) {
		r.forms = append(r.forms, pool.byForm[form])
	}
	slices.SortStableFunc(r.forms, byCost)
	r.forms = r.forms[:min(mostRivals, len(r.forms))]
	return r.forms
}

// tryOtherCauses prices a tooth with the best stimulus of each subject and gauge in the place of its own. No small change leads to those.
func (r *result) tryOtherCauses(i int) {
	const tried = 12
	t, list := r.teeth[i], shortlist[fragment.Clause]{size: tried}
	own := r.holds(t.when)[asIs].and(r.counted)
	others := r.counted.without(own)
	for n := range r.entries {
		e := &r.entries[n]
		list.offerOnce(e.clause, wrongCost*float64(e.holds.common(own)-e.holds.common(others))-e.size, func(a, b fragment.Clause) bool {
			return subjectOf(&a) == subjectOf(&b) && a.Gauge == b.Gauge && a.Bends == b.Bends
		})
	}
	for _, clause := range list.items {
		d := t.draft()
		d.when = clause
		if d.release != combs.While || subjectOf(&clause) == subjectOf(&d.keep) {
			r.tuned(r.with(r.guess, i, d), i)
		}
	}
}

// rivals lists the winner, and then the guesses that fit nearly as well: other forms, and its own with each number at the ends of its
// range.
func (r *result) rivals() []rival {
	rivals := []rival{{r.guess, 1}}
	for _, g := range r.otherForms() {
		rivals = append(rivals, rival{g, math.Exp(min(0, r.cost-g.cost) / temperature)})
	}
	r.turnTo(r.machine)
	for _, i := range r.learned() {
		d := r.teeth[i].draft()
		for _, dial := range r.dials(d) {
			own := *dial.value
			for _, *dial.value = range r.rangeOf(r.guess, i, d, dial) {
				rivals = append(rivals, rival{r.with(r.guess, i, d), 0.5})
			}
			*dial.value = own
		}
	}
	return rivals
}
