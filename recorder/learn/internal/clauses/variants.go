package clauses

import (
	"maps"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
)

var (
	places = []fragment.Traits{0, fragment.Ahead, fragment.Behind, fragment.Left, fragment.Right,
		fragment.Ahead | fragment.Left, fragment.Ahead | fragment.Right, fragment.Behind | fragment.Left, fragment.Behind | fragment.Right,
		fragment.Above, fragment.Below, fragment.WhollyLeft, fragment.WhollyRight}
	motions = []fragment.Traits{0, fragment.Moving, fragment.Still, fragment.Approaching, fragment.Leaving,
		fragment.Closing, fragment.Facing}
	coarsePaths = []float64{0.5, 1.5, 2.5, 4, 7}
	coarseTimes = []float64{0.5, 1, 1.5, 2, 3, 4, 6}
	coarseGaps  = []float64{1, 2, 3.5, 6, 10} // between two other bodies
)

// qualities lists a clause with each state, word, event, phase or ground that its subject was seen with, and with none.
func (c *cast) qualities(base fragment.Clause) []fragment.Clause {
	base.State, base.Event, base.On, base.Phase = "", "", "", ""
	if base.Word != "" {
		base.Variable, base.Word = "", ""
	}
	list := []fragment.Clause{base}
	each := func(words []string, field func(*fragment.Clause) *string) {
		for _, word := range words {
			list = append(list, base)
			*field(&list[len(list)-1]) = word
		}
	}
	each(c.States, func(q *fragment.Clause) *string { return &q.State })
	each(c.events, func(q *fragment.Clause) *string { return &q.Event })
	each(c.grounds, func(q *fragment.Clause) *string { return &q.On })
	if base.Owner == fragment.Self && base.Variable == "" {
		each(c.Phases, func(q *fragment.Clause) *string { return &q.Phase })
	}
	for _, word := range c.words {
		if q := base; q.Variable == "" {
			q.Variable, q.Word = word[0], word[1]
			list = append(list, q)
		}
	}
	return list
}

// placings lists a clause with each side and width of path.
func (c *cast) placings(base fragment.Clause) (list []fragment.Clause) {
	motion := base.Traits & fragment.Motions
	base.Bends = false
	for _, place := range places {
		base.Traits, base.Path = motion|place, 0
		if c.Traits&place == place {
			list = append(list, base)
		}
	}
	if c.storeyed { // to be in line is then to be on the agent's level
		base.Traits, base.Path = motion, c.Times(coarsePaths[0])[0]
		list = append(list, base)
	}
	if c.onFoot {
		return list
	}
	// An agent that knows its path goes by that, which on a straight road comes to the same.
	base.Traits, base.Bends = motion, c.hasPaths
	if !c.hasPaths {
		base.Traits |= fragment.Ahead
	}
	for _, base.Path = range c.Times(coarsePaths...) {
		list = append(list, base)
	}
	return list
}

// movings lists a clause with each motion.
func (c *cast) movings(base fragment.Clause) (list []fragment.Clause) {
	for _, motion := range motions {
		scenery := c.Traits&fragment.Moving == 0 && motion == fragment.Still
		base.Traits = base.Traits&fragment.Sides | motion
		if c.Traits&motion == motion && !scenery {
			list = append(list, base)
		}
	}
	return list
}

// gaugings lists a clause with each gauge but the gap, in the place that test picks, and with a few limits.
func (c *cast) gaugings(base fragment.Clause, test func(*fragment.Clause) *fragment.Test) (list []fragment.Clause) {
	each := func(clause fragment.Clause, limits []float64, gauges ...fragment.Gauge) {
		for _, gauge := range gauges {
			for _, limit := range limits {
				*test(&clause) = fragment.Test{Gauge: gauge, Limit: limit}
				list = append(list, clause)
			}
		}
	}
	if base.Owner == fragment.Other {
		each(base, c.speeds, fragment.SpeedAbove, fragment.SpeedBelow)
		each(base, c.closings, fragment.ClosingAbove, fragment.OpeningAbove)
		if c.hasPaths && c.speeds != nil {
			each(base, coarseTimes, fragment.ByCrossing)
		}
	}
	if base == Always {
		each(base, c.speeds, fragment.SpeedAbove, fragment.SpeedBelow)
		each(base, c.falls, fragment.FallAbove)
		each(base, c.rises, fragment.RiseAbove)
	}
	for _, pair := range c.comparisons {
		if compared := base; compared.Variable == "" && !compared.IsPhase() {
			compared.Variable, compared.Mine = pair[0], pair[1]
			each(compared, []float64{fragment.Strictly, 0}, fragment.BelowMine, fragment.AboveMine)
		}
	}
	for _, kind := range c.company {
		if near := base; near.Company == "" {
			near.Company = kind
			each(near, c.Times(coarseGaps...), fragment.ByCompany)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Numbers)) {
		if gauged := base; gauged.Variable == "" && !gauged.IsPhase() {
			gauged.Variable = name
			each(gauged, measure.Strided(c.Numbers[name]), fragment.ValueBelow, fragment.ValueAbove)
		}
	}
	return list
}

func firstTest(c *fragment.Clause) *fragment.Test  { return &c.Test }
func secondTest(c *fragment.Clause) *fragment.Test { return &c.Second }

// Neighbours lists the clause with one phrase added, dropped or exchanged.
func (c *cast) Neighbours(clause fragment.Clause) []fragment.Clause {
	if clause.Owner != fragment.Other || clause.Gauge == fragment.GapAbove {
		return nil
	}
	single, boundless := clause.WithoutSecond(), clause.WithoutFirst()
	list := slices.Concat(c.qualities(clause), c.placings(clause), c.movings(clause), c.gaugings(single, secondTest),
		[]fragment.Clause{single, boundless})
	if clause.Gauge != fragment.ByGap {
		bounds := []fragment.Gauge{fragment.ByContact, fragment.ByHeadway, fragment.ByBraking}
		if boundless.Second == (fragment.Test{}) && !slices.Contains(bounds, clause.Gauge) {
			boundless = clause
			boundless.Second = clause.Test
		}
		for _, limit := range c.Times(5, 10, 20, 40) {
			boundless.Test = fragment.Test{Gauge: fragment.ByGap, Limit: limit}
			list = append(list, boundless)
		}
	}
	return slices.DeleteFunc(list, func(other fragment.Clause) bool { return other == clause })
}
