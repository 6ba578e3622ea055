package search

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/model"
)

// Growing a comb tooth by tooth takes what gains most at each stroke, and so misses a comb of two errands, or of a round and
// what interrupts it, once a poorer tooth has taken their place. Assembly sets out from each likely tooth with steps instead.
// It only picks among teeth that are ready, and tunes none, so it can afford many starts.

// assembled lists the few cheapest guesses that are put together from the ready teeth and those of some known guesses.
func (tr *triggers) assembled(starts, known []model.Guess) []model.Guess {
	const seedsSown, seedsSwapped, defaults, kept = 12, 60, 2, 4
	var teeth []*model.Tooth
	for _, g := range known {
		for _, i := range g.Learned() {
			teeth = append(teeth, g.Teeth[i])
		}
	}
	stock, list := append(tr.triggersFrom(teeth), tr.ready...), shortlist[model.Guess]{size: kept}
	offer := func(g model.Guess) {
		g = tr.completed(g, stock, starts)
		list.offerOnce(g, -g.Cost, func(a, b model.Guess) bool { return a.Cost == b.Cost })
	}
	// Teeth with no steps get a turn by themselves, as one long round would gain more at a stroke than any of them.
	stepless := slices.DeleteFunc(slices.Clone(stock), func(t trigger) bool { return !t.IsPlain() })
	for _, start := range starts {
		offer(tr.completed(tr.Priced(start), stepless, starts))
	}
	errands := tr.seeds(stock, 1, seedsSwapped)
	for _, seed := range lists.Distinct(slices.Concat(errands[:min(seedsSown, len(errands))], tr.seeds(stock, lenience, seedsSown))) {
		sown := shortlist[model.Guess]{size: defaults}
		for _, start := range starts {
			if seed.When != clauses.Always || start.Otherwise.Kept == nil {
				g := tr.Priced(start.Inserting(len(start.Teeth), seed))
				sown.offer(g, -g.Cost)
			}
		}
		for _, g := range sown.items {
			offer(g)
		}
	}
	// A short errand makes no seed beside the long ones, and mends nothing where several teeth have done its work.
	for _, g := range slices.Concat(list.items, known) {
		best := g
		for _, t := range errands {
			for at := 0; at <= len(g.Teeth) && t.When != clauses.Always; at++ {
				if swapped := tr.Priced(g.Inserting(at, t)); swapped.Cost-swapped.Size() < g.Cost-g.Size()+hopeless/2 {
					best = model.Cheaper(best, tr.pruned(swapped))
				}
			}
		}
		if best.Cost < g.Cost {
			offer(best)
		}
	}
	return list.items
}

// seeds lists the teeth with steps that do best by themselves, and only one for each order of actions and sorts of ending.
// Each wrong sample counts so much against one.
func (tr *triggers) seeds(stock []trigger, strictness float64, count int) []*model.Tooth {
	list := shortlist[*model.Tooth]{size: count}
	for _, t := range stock {
		if t.IsPlain() {
			continue
		}
		score := tr.Weight*model.WrongCost*(float64(t.right.Count())-strictness*float64(t.wrong.Count())) - t.burden
		for _, own := range t.taps {
			score += own.worth
		}
		list.offerOnce(t.Tooth, score, func(a, b *model.Tooth) bool {
			return a.Form == b.Form && (a.When == clauses.Always) == (b.When == clauses.Always) &&
				slices.EqualFunc(a.Steps, b.Steps, func(a, b model.Step) bool { return a.Action == b.Action && a.Caused == b.Caused })
		})
	}
	return list.items
}

// completed adds teeth from the stock, drops those that they make idle, and changes the default, for as long as that pays.
func (tr *triggers) completed(g model.Guess, stock []trigger, starts []model.Guess) model.Guess {
	const tried = 4
	for tr.Ctx.Err() == nil {
		best := g
		for _, p := range tr.likeliest(g, stock, tried) {
			if len(g.Learned()) < mostTeeth {
				best = model.Cheaper(best, tr.pruned(tr.resuming(tr.Priced(g.Inserting(p.at, p.Tooth)))))
			}
		}
		for _, start := range starts {
			other := g
			other.Otherwise = start.Otherwise
			best = model.Cheaper(best, tr.Priced(other))
		}
		if best.Cost == g.Cost {
			break
		}
		g = best
	}
	return g
}

func (tr *triggers) pruned(g model.Guess) model.Guess {
	for _, i := range slices.Backward(g.Learned()) {
		g = model.Cheaper(g, tr.Priced(g.Removing(i)))
	}
	return g
}
