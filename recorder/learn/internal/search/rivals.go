package search

// The search keeps only what pays. A rival may also have a part that makes no difference in the takes, as the designer may have
// meant one that no take has called on. So the winner is varied here in each of its parts, whether that pays or not.

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

const (
	rivalReach = 9.0 // how much more than the winner a rival may cost: about what one answer can overturn
	mostRivals = 200
	standIns   = 8  // clauses that are tried in the place of each trigger, ending and turn
	provisos   = 24 // and beside each stimulus
)

// Rivals lists the guesses that fit nearly as well as the winner, the cheapest first.
func (r *Result) Rivals() []model.Guess {
	rivals := slices.Clone(r.otherForms())
	for _, other := range r.RunnersUp {
		r.TurnTo(other.Machine)
		rivals = append(rivals, r.Priced(other))
	}
	r.TurnTo(r.Machine)
	for _, i := range r.Learned() {
		for _, d := range slices.Concat(r.renumbered(i), r.reworded(i), r.withProvisos(i), r.withOtherMoments(i)) {
			rivals = append(rivals, r.With(r.Guess, i, d))
		}
	}
	rivals = append(rivals, r.withOtherTurns()...)
	rivals = slices.DeleteFunc(rivals, func(g model.Guess) bool { return g.Cost > r.Cost+rivalReach })
	slices.SortStableFunc(rivals, model.ByCost)
	return rivals[:min(mostRivals, len(rivals))]
}

// varied returns a tooth with one change.
func (r *Result) varied(i int, change func(*model.Draft)) *model.Draft {
	d := r.Teeth[i].Draft()
	change(d)
	return d
}

// renumbered lists a tooth with each number at the ends of the range that the takes allow.
func (r *Result) renumbered(i int) (drafts []*model.Draft) {
	own := r.Teeth[i].Draft()
	for n, dial := range r.Dials(own) {
		for _, end := range r.RangeOf(r.Guess, i, own, dial) {
			drafts = append(drafts, r.varied(i, func(d *model.Draft) { *r.Dials(d)[n].Value = end }))
		}
	}
	return drafts
}

// reworded lists a tooth with one phrase added, dropped or exchanged, and with or without what restrains it.
func (r *Result) reworded(i int) (drafts []*model.Draft) {
	for n, c := range r.Teeth[i].Clauses() {
		for _, other := range r.Casts[measure.SubjectOf(c)].Neighbours(*c) {
			drafts = append(drafts, r.varied(i, func(d *model.Draft) { *d.Clauses()[n] = other }))
		}
	}
	return append(drafts,
		r.varied(i, func(d *model.Draft) { d.Once = !d.Once }),
		r.varied(i, func(d *model.Draft) { d.Resumes = !d.Resumes }),
		r.varied(i, func(d *model.Draft) { d.Rest = 0 }),
		r.varied(i, func(d *model.Draft) { d.Delay = 0 }))
}

// withProvisos lists a tooth with a second clause that held whenever it acted, and not always otherwise.
func (r *Result) withProvisos(i int) (drafts []*model.Draft) {
	acting := r.ActingOf(i).And(r.Sharp)
	if r.Teeth[i].Release != combs.WhenItEnds {
		acting = r.ActingOf(i).Onsets(r.Counted, r.Blank()).Lasting(measure.BlurReach)
	}
	elsewhere := r.Counted.Without(acting)
	list := shortlist[fragment.Clause]{size: provisos}
	offer := func(c fragment.Clause, size float64, missed, spared int) {
		// Of two that cost alike, the stricter is the more worth asking about.
		list.offerOnce(c, float64(spared)/float64(1+elsewhere.Count())-size-model.WrongCost*float64(missed), func(a, b fragment.Clause) bool {
			return measure.SubjectOf(&a) == measure.SubjectOf(&b) && a.Absent == b.Absent && a.Gauge == b.Gauge &&
				a.Variable == b.Variable && a.State == b.State && a.Phase == b.Phase
		})
	}
	total, others := acting.Count(), elsewhere.Count()
	for n := range r.Entries {
		e := &r.Entries[n]
		hits, beside := e.Holds.Common(acting), e.Holds.Common(elsewhere)
		if beside < others {
			offer(e.Clause, e.Size, total-hits, others-beside)
		}
		if opposite := e.Clause; beside > 0 && opposite.HasOpposite() {
			opposite.Absent = true
			offer(opposite, e.Size, hits, beside)
		}
	}
	for _, proviso := range list.items {
		drafts = append(drafts, r.varied(i, func(d *model.Draft) { d.Joined, d.Also = true, proviso }))
	}
	return drafts
}

// withOtherMoments lists a tooth that is set off, or has a step ended, by something else that came at the same moments.
func (r *Result) withOtherMoments(i int) (drafts []*model.Draft) {
	t := r.Teeth[i]
	if engaged := t.Engaged[measure.AsIs]; t.Release == combs.WhenDone || t.Release == combs.After {
		for _, other := range r.find.findCauses(r.cuesOf(r.Valid.Without(engaged), engaged), standIns, noAction) {
			drafts = append(drafts, r.varied(i, func(d *model.Draft) { d.When = other.clause }))
		}
	}
	for n, step := range t.Steps {
		if !step.Caused {
			continue
		}
		var cues []cue
		for _, deed := range r.Deeds() {
			if deed.Action == step.Action {
				cues = append(cues, r.find.endOf(deed))
			}
		}
		for _, other := range r.find.findCauses(cues, standIns/2, step.Action) {
			drafts = append(drafts, r.varied(i, func(d *model.Draft) { d.Steps[n].Until = other.clause }))
		}
	}
	return drafts
}

// cuesOf lists the moments at which one state of things gave way to another.
func (r *Result) cuesOf(before, after bitset.Bits) (cues []cue) {
	for from, to := range before.Runs {
		cues = append(cues, cue{from, to - measure.BlurReach, to + measure.BlurReach, !after.Has(to)})
	}
	return cues
}

// withOtherTurns lists the winner with its phases changed by something else that came at the same moments, or with another count.
func (r *Result) withOtherTurns() (rivals []model.Guess) {
	own := r.Machine
	if own == nil {
		return nil
	}
	defer func() { r.InUse = own }()
	var others [][]model.Turn
	for _, turn := range own.Turns {
		before := r.Blank()
		for phase := range own.Phases {
			if turn.LeadsFrom(phase) {
				before.Include(own.Phases[phase][measure.AsIs])
			}
		}
		for _, other := range r.find.findCauses(r.cuesOf(before, own.Phases[turn.To][measure.AsIs]), standIns, noAction) {
			turns := slices.Clone(own.Turns)
			for i := range turns {
				if turns[i].When == turn.When {
					turns[i].When = other.clause
				}
			}
			others = append(others, turns)
		}
	}
	for _, turns := range append(others, recounted(own.Turns)...) {
		if m := r.NewMachine(turns); m != nil {
			rivals = append(rivals, r.renamedFor(m))
		}
	}
	return rivals
}

// recounted lists the turns of a count for each number that it could go round at, with whatever sets it back.
func recounted(turns []model.Turn) (others [][]model.Turn) {
	resets := slices.DeleteFunc(slices.Clone(turns), func(t model.Turn) bool { return t.When == turns[0].When })
	if len(turns)-len(resets) < 2 || slices.ContainsFunc(resets, func(t model.Turn) bool { return t.From != model.AnyPhase || t.To != 0 }) {
		return nil
	}
	for count := 2; count <= highestCount; count++ {
		others = append(others, append(model.Ring(count, slices.Repeat([]fragment.Clause{turns[0].When}, count)...), resets...))
	}
	return others
}

// renamedFor prices the winner with another machine, whose phases stand in order for its own.
func (r *Result) renamedFor(m *model.Machine) model.Guess {
	g := r.Guess
	r.InUse, g.Machine = m, m
	for _, i := range g.Learned() {
		d := g.Teeth[i].Draft()
		for _, c := range append(d.Clauses(), d.Endings()...) {
			if at := slices.Index(r.Machine.Names, c.Phase); at >= 0 {
				c.Phase = m.Names[at%len(m.Names)]
			}
		}
		g = g.Replacing(i, r.NewTooth(d.Rule, d.Routine))
	}
	return r.Priced(g)
}
