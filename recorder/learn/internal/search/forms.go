package search

import (
	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

const (
	formsReach = 4.5 // how much more than the winner another form may cost
	mostForms  = 120
)

// otherForms lists the guesses of other forms that fit nearly as well as the winner, the cheapest first.
func (r *Result) otherForms() []model.Guess {
	if r.forms != nil {
		return r.forms
	}
	r.TurnTo(r.Machine)
	r.Pool = model.NewPool(r.Guess, formsReach)
	r.forget()
	for _, other := range r.RunnersUp {
		if other.Machine == r.Machine {
			r.Priced(other)
		}
	}
	r.regrown(r.grown(r.tidied(r.Guess)))
	for _, i := range r.Learned() {
		r.tryOtherCauses(i)
	}
	others := r.Pool.Others()
	r.Pool, r.forms = nil, append([]model.Guess{}, others[:min(mostForms, len(others))]...)
	return r.forms
}

// tryOtherCauses prices a tooth with the best stimulus of each subject and gauge in the place of its own. No small change leads to those.
func (r *Result) tryOtherCauses(i int) {
	const tried = 12
	t, list := r.Teeth[i], shortlist[fragment.Clause]{size: tried}
	own := r.Holds(t.When)[measure.AsIs].And(r.Counted)
	others := r.Counted.Without(own)
	for n := range r.Entries {
		e := &r.Entries[n]
		list.offerOnce(e.Clause, model.WrongCost*float64(e.Holds.Common(own)-e.Holds.Common(others))-e.Size, func(a, b fragment.Clause) bool {
			return measure.SubjectOf(&a) == measure.SubjectOf(&b) && a.Gauge == b.Gauge && a.Bends == b.Bends
		})
	}
	for _, clause := range list.items {
		d := t.Draft()
		d.When = clause
		if d.Release != combs.While || measure.SubjectOf(&clause) == measure.SubjectOf(&d.Keep) {
			r.Tuned(r.With(r.Guess, i, d), i, fit.Fully)
		}
	}
}
