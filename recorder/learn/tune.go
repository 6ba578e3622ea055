package learn

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// A draft is a tooth that is being changed.
type draft struct {
	rule
	routine
}

func (t *tooth) draft() *draft {
	d := &draft{t.rule, t.routine}
	d.steps = slices.Clone(d.steps)
	return d
}

// A dial is one of a draft's numbers.
type dial struct {
	value *float64
	rungs []float64
}

func (s *search) dials(d *draft) (dials []dial) {
	for _, c := range append(d.clauses(), d.endings()...) {
		for _, test := range []*fragment.Test{&c.Test, &c.Second} {
			if test.Gauge != fragment.NoGauge {
				dials = append(dials, dial{&test.Limit, s.casts[subjectOf(c)].ladderFor(c, test.Gauge)})
			}
		}
		if c.Path > 0 {
			dials = append(dials, dial{&c.Path, s.rungs})
		}
	}
	if d.release == combs.After || d.release == combs.Longer {
		dials = append(dials, dial{&d.seconds, ladder})
	}
	if d.delay > 0 {
		dials = append(dials, dial{&d.delay, ladder[rungOf(ladder, shortestDelay):]})
	}
	if d.rest > 0 {
		dials = append(dials, dial{&d.rest, ladder})
	}
	for i := range d.steps {
		if s.isTimed(d.rule, &d.routine, i) {
			dials = append(dials, dial{&d.steps[i].seconds, stepLadder})
		}
	}
	return dials
}

// with prices the guess with a draft in the place of one tooth.
func (s *search) with(g guess, i int, d *draft) guess {
	return s.priced(g.replacing(i, s.newTooth(d.rule, d.routine)))
}

// tuned turns each of a tooth's dials in turn, first by long strides and then by short ones.
func (s *search) tuned(g guess, i int) guess {
	d := g.teeth[i].draft()
	dials := s.dials(d)
	for _, stride := range []int{12, 4, 1} {
		for _, dial := range dials {
			for _, way := range []int{-stride, stride} {
				for rung := rungOf(dial.rungs, *dial.value) + way; rung >= 0 && rung < len(dial.rungs); rung += way {
					before := *dial.value
					*dial.value = dial.rungs[rung]
					turned := cheaper(g, s.with(g, i, d))
					if turned.cost == g.cost {
						*dial.value = before
						break
					}
					g = turned
				}
			}
		}
	}
	return g
}

// rephrased tries each clause of a tooth with one phrase added, dropped or exchanged, and the tooth with a part less.
func (s *search) rephrased(g guess, i int) guess {
	t, trials := g.teeth[i], s.newFinalists(trialsTuned)
	try := func(r rule) { trials.try(g.replacing(i, s.newTooth(r, t.routine)), i) }
	// A further test costs more than a tooth that is hardly ever wrong could gain by it.
	flawed := s.weight*wrongCost*float64(g.actingOf(i).and(s.sharp).without(s.agreement(g)).count()) > phraseCost || s.pool != nil
	r := t.rule
	for _, c := range r.clauses() {
		original := *c
		for _, *c = range s.casts[subjectOf(c)].neighbours(original) {
			if flawed || c.Second == original.Second || c.Second.Gauge == fragment.NoGauge {
				try(r)
			}
		}
		*c = original
	}
	if r.delay > 0 {
		r.delay = 0
		try(r)
	}
	r = t.rule
	if r.once || r.rest > 0 || r.resumes {
		r.once, r.rest, r.resumes = false, 0, false
		try(r)
	}
	r = t.rule
	if r.joined {
		for _, r.when = range []fragment.Clause{r.when, r.also} {
			r.joined, r.also = false, (fragment.Clause{})
			if r.release != combs.While ||
				subjectOf(&r.when) == subjectOf(&r.keep) && !r.when.Absent {
				try(r)
				// With a wider stimulus it may belong below the teeth that it kept out of the way of.
				if others := g.removing(i); isPhase(&r.when) && i < len(others.teeth) && others.teeth[len(others.teeth)-1].kept == nil {
					trials.try(others.inserting(len(others.teeth), s.newTooth(r, t.routine)), len(others.teeth))
				}
			}
		}
	}
	return trials.winner(g)
}

// rangeOf returns the least and the greatest values that the takes allow on a dial of a draft.
func (s *search) rangeOf(g guess, i int, d *draft, dial dial) [2]float64 {
	const (
		tolerance = 0.3
		reach     = 70 // rungs: a factor of ten
	)
	own := *dial.value
	defer func() { *dial.value = own }()
	start, ends := rungOf(dial.rungs, own), [2]float64{own, own}
	for end, way := range []int{-1, 1} {
		for rung := start + way; rung >= max(0, start-reach) && rung < min(len(dial.rungs), start+reach); rung += way {
			*dial.value = dial.rungs[rung]
			if turned := s.with(g, i, d); turned.cost-turned.size() > g.cost-g.size()+tolerance {
				break
			}
			ends[end] = dial.rungs[rung]
		}
	}
	if ends[0] > 0 && len(dial.rungs) == len(ladder) && dial.value != &d.rest { // a range with no upper end in the takes has no middle
		ends[1] = min(ends[1], max(2*ends[0], ends[0]+30*dial.rungs[0]))
	}
	return ends
}

// centred puts each number in the middle of the range that the takes allow, where it is least likely to be wrong.
func (s *search) centred(g guess) guess {
	for _, i := range g.learned() {
		d := g.teeth[i].draft()
		for _, dial := range s.dials(d) {
			ends := s.rangeOf(g, i, d, dial)
			*dial.value = dial.rungs[rungOf(dial.rungs, (ends[0]+ends[1])/2)]
			g = s.with(g, i, d)
		}
	}
	return g
}
