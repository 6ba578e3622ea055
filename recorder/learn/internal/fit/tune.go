package fit

import (
	"cmp"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// A Tuner fits the numbers of guesses, and leaves their form as it is.
type Tuner struct{ *model.Judge }

// A Dial is one of a draft's numbers.
type Dial struct {
	Value *float64
	rungs []float64
}

func (tu *Tuner) dialsOf(c *fragment.Clause) (dials []Dial) {
	for _, test := range []*fragment.Test{&c.Test, &c.Second} {
		if test.Gauge != fragment.NoGauge {
			dials = append(dials, Dial{&test.Limit, tu.Casts[measure.SubjectOf(c)].LadderFor(c, test.Gauge)})
		}
	}
	if c.Path > 0 {
		dials = append(dials, Dial{&c.Path, tu.Rungs})
	}
	return dials
}

// Dials lists all the numbers of a draft.
func (tu *Tuner) Dials(d *model.Draft) []Dial { return tu.dialsBeside(d, nil) }

// dialsBeside leaves out the numbers of the steps that are as they were.
func (tu *Tuner) dialsBeside(d *model.Draft, former []model.Step) (dials []Dial) {
	for _, c := range d.Clauses() {
		dials = append(dials, tu.dialsOf(c)...)
	}
	if d.Release == combs.After || d.Release == combs.Longer {
		dials = append(dials, Dial{&d.Seconds, measure.Ladder})
	}
	if d.Delay > 0 {
		dials = append(dials, Dial{&d.Delay, measure.Ladder[measure.RungOf(measure.Ladder, model.ShortestDelay):]})
	}
	if d.Rest > 0 {
		dials = append(dials, Dial{&d.Rest, measure.Ladder})
	}
	for i := range d.Steps {
		switch own := &d.Steps[i]; {
		case i < len(former) && *own == former[i]:
		case own.Caused:
			dials = append(dials, tu.dialsOf(&own.Until)...)
		case tu.IsTimed(d.Rule, &d.Routine, i):
			dials = append(dials, Dial{&own.Seconds, measure.StepLadder})
		}
	}
	return dials
}

// The strides by which a dial is turned, in rungs.
var (
	Roughly = []int{10, 4}
	Finely  = []int{2, 1}
	Fully   = []int{12, 4, 1}
)

// Tuned turns each of a tooth's dials in turn, by each of some strides.
// It passes over the steps that the tooth had before, if those are given.
func (tu *Tuner) Tuned(g model.Guess, i int, strides []int, former ...model.Step) model.Guess {
	d := g.Teeth[i].Draft()
	dials := tu.dialsBeside(d, former)
	for _, stride := range strides {
		for _, dial := range dials {
			for _, way := range []int{-stride, stride} {
				for rung := measure.RungOf(dial.rungs, *dial.Value) + way; rung >= 0 && rung < len(dial.rungs); rung += way {
					before := *dial.Value
					*dial.Value = dial.rungs[rung]
					turned := model.Cheaper(g, tu.With(g, i, d))
					if turned.Cost == g.Cost {
						*dial.Value = before
						break
					}
					g = turned
				}
			}
		}
	}
	return g
}

// RangeOf returns the least and the greatest values that the takes allow on a dial of a draft.
func (tu *Tuner) RangeOf(g model.Guess, i int, d *model.Draft, dial Dial) [2]float64 {
	const (
		tolerance = 0.3
		reach     = 70 // rungs: a factor of ten
	)
	own := *dial.Value
	defer func() { *dial.Value = own }()
	start, ends := measure.RungOf(dial.rungs, own), [2]float64{own, own}
	for end, way := range []int{-1, 1} {
		for rung := start + way; rung >= max(0, start-reach) && rung < min(len(dial.rungs), start+reach); rung += way {
			*dial.Value = dial.rungs[rung]
			if turned := tu.With(g, i, d); math.Abs(turned.Cost-turned.Size()-g.Cost+g.Size()) > tolerance {
				break
			}
			ends[end] = dial.rungs[rung]
		}
	}
	if ends[0] > 0 && len(dial.rungs) == len(measure.Ladder) && dial.Value != &d.Rest { // a range with no upper end in the takes has no middle
		ends[1] = min(ends[1], max(2*ends[0], ends[0]+30*dial.rungs[0]))
	}
	return ends
}

// centred puts each number in the middle of the range that the takes allow, where it is least likely to be wrong.
func (tu *Tuner) centred(g model.Guess) model.Guess {
	for _, i := range g.Learned() {
		d := g.Teeth[i].Draft()
		for _, dial := range tu.Dials(d) {
			ends := tu.RangeOf(g, i, d, dial)
			*dial.Value = dial.rungs[measure.RungOf(dial.rungs, (ends[0]+ends[1])/2)]
			g = tu.With(g, i, d)
		}
	}
	return g
}

// arriving widens each arrival at a target to the usual distance, if the takes allow that. Otherwise an agent whose way of going
// there stops a little short would never arrive.
func (tu *Tuner) arriving(g model.Guess) model.Guess {
	for _, i := range g.Learned() {
		d := g.Teeth[i].Draft()
		for n := range d.Steps {
			own := &d.Steps[n]
			limit, arrival := own.Until.Limit, tu.Round(measure.Arrival*tu.Unit)
			if !own.Until.Absent && tu.Aims.IsArrival(own.Action, &own.Until) && limit < arrival {
				own.Until.Limit = arrival
				if usual := tu.With(g, i, d); usual.Cost < g.Cost+2*SharingCost {
					g = usual
				} else {
					own.Until.Limit = limit
				}
			}
		}
	}
	return g
}

// WithMachineTuned fits the numbers of a guess's machine, and centres them.
func (tu *Tuner) WithMachineTuned(g model.Guess) model.Guess {
	const reach, tolerance = 20, 0.3
	for turn := range g.Machine.Turns {
		c := g.Machine.Turns[turn].When
		if c.Gauge == fragment.NoGauge || slices.ContainsFunc(g.Machine.Turns[:turn], func(t model.Turn) bool { return t.When == c }) {
			continue
		}
		rungs := tu.Casts[measure.SubjectOf(&c)].LadderFor(&c, c.Gauge)
		own := measure.RungOf(rungs, c.Limit)
		var tried []model.Guess
		for _, limit := range rungs[max(0, own-reach):min(len(rungs), own+reach)] {
			turns := slices.Clone(g.Machine.Turns)
			for i := range turns {
				if turns[i].When == c {
					turns[i].When.Limit = limit
				}
			}
			if m := tu.NewMachine(turns); m != nil {
				tried = append(tried, tu.Under(m, g))
			}
		}
		least := slices.MinFunc(tried, func(a, b model.Guess) int { return cmp.Compare(a.Cost, b.Cost) }).Cost
		tried = slices.DeleteFunc(tried, func(other model.Guess) bool { return other.Cost > least+tolerance })
		g = tried[len(tried)/2]
	}
	tu.InUse = g.Machine
	return g
}

// Polished settles what the takes leave open: which body a tooth is about, the order of the teeth, and their numbers.
func (tu *Tuner) Polished(g model.Guess) model.Guess {
	g = tu.withRoundsResumed(tu.ordered(tu.withSwitchesGuarded(tu.aimed(g))))
	return tu.withinReach(tu.arriving(tu.shared(tu.centred(g))))
}
