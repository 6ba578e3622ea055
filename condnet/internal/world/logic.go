package world

import (
	"slices"

	"understudy/condnet/petri"
	"understudy/xstl"
)

// A Literal is an input with a value: the input's number twice, and one more if it is false.
type Literal int

// LiteralOf gives an input a value.
func LiteralOf(input int, value bool) Literal {
	if value {
		return Literal(2 * input)
	}
	return Literal(2*input + 1)
}

// Not has the other value.
func (l Literal) Not() Literal { return l ^ 1 }

// Input is an index of [World.Inputs].
func (l Literal) Input() int { return int(l / 2) }

// Value is that of the input.
func (l Literal) Value() bool { return l%2 == 0 }

// A Logic is a world with what its stimuli imply of each other.
type Logic struct {
	*World
	implies [][]bool // by literals; it is reflexive and transitive
}

// Logic compares each stimulus with each other, which takes long in a large comb.
func (w *World) Logic() *Logic {
	g := &Logic{World: w, implies: make([][]bool, 2*len(w.Inputs))}
	for l := range g.implies {
		g.implies[l] = make([]bool, len(g.implies))
		g.implies[l][l] = true
	}
	truth, _ := xstl.Parse("true")
	for i, one := range w.Inputs {
		for j, other := range w.Inputs {
			if one.Formula == nil || other.Formula == nil {
				continue
			}
			a, b := LiteralOf(i, true), LiteralOf(j, true)
			g.note(i == j && truth.Implies(one.Formula, w.thresholds), a.Not(), a)
			g.note(one.Formula.Implies(other.Formula, w.thresholds), a, b)
			g.note(one.Formula.Excludes(other.Formula, w.thresholds), a, b.Not())
			g.note(one.Formula.Covers(other.Formula, w.thresholds), a.Not(), b)
		}
	}
	for through := range g.implies {
		for _, row := range g.implies {
			for to := 0; row[through] && to < len(row); to++ {
				row[to] = row[to] || g.implies[through][to]
			}
		}
	}
	return g
}

func (g *Logic) note(holds bool, a, b Literal) {
	if holds {
		g.implies[a][b] = true
		g.implies[b.Not()][a.Not()] = true
	}
}

// Allows reports whether literals can hold together. As each rule binds only two, the other inputs then have values that suit them.
func (g *Logic) Allows(literals ...Literal) bool {
	return !slices.ContainsFunc(literals, func(a Literal) bool {
		return slices.ContainsFunc(literals, func(b Literal) bool { return g.implies[a][b.Not()] })
	})
}

// Requires lists what the earlier inputs must be for a literal that is allowed to be chosen.
// Choosing each input in turn in this way gives every setting that is allowed, and never comes to a dead end.
func (g *Logic) Requires(l Literal) (earlier []Literal) {
	for other := range LiteralOf(l.Input(), true) {
		if g.implies[l][other] {
			earlier = append(earlier, other)
		}
	}
	return earlier
}

// Forced lists, for a tooth's id, the teeth of which some input makes its stimulus hold.
// It has "" if the stimulus always holds, or if that of some other tooth must hold where it does not.
func (g *Logic) Forced() map[string][]string {
	forced := map[string][]string{}
	about := func(l Literal) petri.Place {
		in := g.Inputs[l.Input()]
		return g.conditions[max(in.On, in.Off)].Place
	}
	engages := func(l Literal) bool {
		on := g.Inputs[l.Input()].On
		return l.Value() && on != None && g.conditions[on].Part == "on"
	}
	for on := range Literal(len(g.implies)) {
		for other := range Literal(len(g.implies)) {
			if !engages(on) || other == on || !g.implies[other][on] {
				continue
			}
			by := about(other).Tooth
			if engages(other.Not()) {
				by = ""
			}
			forced[about(on).Tooth] = append(forced[about(on).Tooth], by)
		}
	}
	return forced
}

// Openings lists the ways in which the next tick could fire an event. Each is the conditions that must hold before that tick.
// If no event has an opening, even once the inputs that last have begun, the net is in a deadlock.
func (g *Logic) Openings(e petri.EventInfo) (ways [][]int) {
	var held, during []int
	var afresh []Literal
	for _, c := range slices.Concat(e.Pre, e.Reads) {
		l, isInput := g.Meaning(int(c))
		switch {
		case int(c) == g.NewTick:
		case !isInput || g.Inputs[l.Input()].Lasts():
			held = append(held, int(c))
		default:
			afresh = append(afresh, l)
			if l.Value() {
				during = append(during, g.Inputs[l.Input()].During...) // a tooth is within one activity at most
			}
		}
	}
	if !g.Allows(afresh...) {
		return nil
	}
	if during == nil {
		return [][]int{held}
	}
	for _, c := range during {
		ways = append(ways, append(slices.Clip(held), c))
	}
	return ways
}
