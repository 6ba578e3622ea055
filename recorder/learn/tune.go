package learn

import (
	"slices"

	"understudy/condnet"
	"understudy/recorder/internal/fragment"
)

// A draft is a tooth that is being changed.
type draft struct {
	rule
	steps []step
}

func (t *tooth) draft() *draft { return &draft{t.rule, slices.Clone(t.steps)} }

// A dial is one of a draft's numbers.
type dial struct {
	value  *float64
	rungs  []float64
	clause *fragment.Clause // nil for a time
}

func (s *search) dials(d *draft) []dial {
	var dials []dial
	for _, c := range d.clauses() {
		if c.Gauge != fragment.NoGauge {
			dials = append(dials, dial{&c.Limit, s.casts[subjectOf(c)].ladderFor(c), c})
		}
		if c.Path > 0 {
			dials = append(dials, dial{&c.Path, ladder, c})
		}
	}
	if d.release == condnet.After || d.release == condnet.Longer {
		dials = append(dials, dial{value: &d.seconds, rungs: ladder})
	}
	for i := range d.steps[1:] {
		dials = append(dials, dial{value: &d.steps[i].seconds, rungs: ladder})
	}
	return dials
}

// with prices the guess with a draft in the place of one tooth.
func (s *search) with(g guess, i int, d *draft) guess {
	return s.priced(g.replacing(i, s.newTooth(d.rule, slices.Clone(d.steps)...)))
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

// rephrased tries each clause of a tooth with one phrase added, dropped or exchanged.
func (s *search) rephrased(g guess, i int) guess {
	d, trials := g.teeth[i].draft(), s.newFinalists(trialsTuned)
	for _, c := range d.clauses() {
		original, members := *c, s.casts[subjectOf(c)]
		if c.Owner == fragment.Self {
			continue
		}
		variants := slices.Concat(members.qualities(original), members.placings(original), members.movings(original))
		if original.Gauge == fragment.ByGap {
			boundless := original
			boundless.Gauge, boundless.Limit = fragment.NoGauge, 0
			variants = append(variants, boundless)
		}
		for _, *c = range variants {
			if *c != original {
				trials.try(g.replacing(i, s.newTooth(d.rule, d.steps...)), i)
			}
		}
		*c = original
	}
	if d.joined {
		for _, d.when = range []fragment.Clause{d.when, d.also} {
			d.joined, d.also = false, fragment.Clause{}
			trials.try(g.replacing(i, s.newTooth(d.rule, d.steps...)), i)
		}
	}
	return trials.winner(g)
}

// centred puts each number in the middle of the range that the takes allow, where it is least likely to be wrong.
func (s *search) centred(g guess) guess {
	const (
		tolerance = 0.3
		reach     = 70 // rungs: a factor of ten
	)
	for i := range g.teeth {
		d := g.teeth[i].draft()
		for _, dial := range s.dials(d) {
			start, ends := rungOf(dial.rungs, *dial.value), [2]float64{*dial.value, *dial.value}
			for end, way := range []int{-1, 1} {
				for rung := start + way; rung >= max(0, start-reach) && rung < min(len(dial.rungs), start+reach); rung += way {
					*dial.value = dial.rungs[rung]
					if turned := s.with(g, i, d); turned.cost-turned.teeth[i].size > g.cost-g.teeth[i].size+tolerance {
						break
					}
					ends[end] = dial.rungs[rung]
				}
			}
			if ends[0] > 0 { // a range with no upper end in the takes has no middle
				ends[1] = min(ends[1], max(2*ends[0], ends[0]+3))
			}
			*dial.value = dial.rungs[rungOf(dial.rungs, (ends[0]+ends[1])/2)]
			g = s.with(g, i, d)
		}
	}
	return g
}
