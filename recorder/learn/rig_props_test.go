package learn_test

import (
	"slices"

	"github.com/golang/geo/r3"
)

// noRules is for a stage whose bodies bring all their own rules.
func noRules() {}

// skipTo breaks off a routine, which goes on from the start of another leg.
func (t *teacher) skipTo(leg int) {
	t.leg = leg
	t.waited = 0
}

// shows reports whether any body of a kind is in a state.
func (a *arena) shows(kind, state string) bool {
	return slices.ContainsFunc(a.actors, func(b *actor) bool { return b.Kind == kind && b.State == state })
}

func (a *arena) numbered(kind string, number int) *actor {
	return a.actors[slices.IndexFunc(a.actors, func(b *actor) bool { return b.Kind == kind && b.number == number })]
}

// deck deals every word once before it shuffles again, so that a take shows them all.
func (a *arena) deck(words ...string) func() string {
	dealt := 0
	return func() string {
		if dealt%len(words) == 0 {
			a.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		}
		dealt++
		return words[(dealt-1)%len(words)]
	}
}

// afterLeadIn holds a timer back until every teacher has begun, as one that missed an event would lose count.
func (a *arena) afterLeadIn(timer func() bool) func() bool {
	return func() bool { return a.now.Seconds() > 3 && timer() }
}

// sounds has a body emit an event at uneven intervals.
func (a *arena) sounds(b *actor, event string, interval span) {
	due := a.afterLeadIn(a.every(interval[0], interval[1]))
	a.rules = append(a.rules, func() { b.emitIf(due(), event) })
}

// alternates has a body go in and out of a state, for drawn times.
func (a *arena) alternates(b *actor, state string, out, in span) {
	begins, ends := a.afterLeadIn(a.every(out[0], out[1])), a.every(in[0], in[1])
	a.rules = append(a.rules, func() {
		switch {
		case b.State != state && begins():
			b.State = state
		case b.State == state && ends():
			b.State = ""
		}
	})
}

// visitors come close to the origin one at a time, stay, and go home. Each is a new body if fresh says so, or else one that has been.
func (a *arena) visitors(kind string, near, far, stay span, fresh func() bool) {
	known := []*actor{a.add(kind, a.around(far[0], far[1]))}
	visitor, home, coming := known[0], known[0].Position, true
	spot := home.Normalize().Mul(a.within(near))
	leaves := a.every(stay[0], stay[1])
	a.rules = append(a.rules, func() {
		switch {
		case a.now.Seconds() < 2:
		case coming:
			coming = !visitor.walk(spot, 5) || !leaves()
		case visitor.walk(home, 7):
			visitor = pick(a.random, known...)
			if fresh() {
				visitor = a.add(kind, a.around(far[0], far[1]))
				known = append(known, visitor)
			}
			home, coming = visitor.Position, true
			spot = home.Normalize().Mul(a.within(near))
		}
	})
}

// beside is where a body stands that the trainee has reached from the start.
var beside = r3.Vector{X: 1.2}
