package petri

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// A job holds two tasks side by side, and the second holds a chore.
type nested struct {
	*Net
	before, job, one, oneDone, two, chore, choreDone, after Condition
}

func newNested() nested {
	n := nested{Net: New()}
	for _, c := range []*Condition{&n.before, &n.job, &n.one, &n.oneDone, &n.two, &n.chore, &n.choreDone, &n.after} {
		*c = n.Condition("c")
	}
	n.Nest(n.two, []Condition{n.chore, n.choreDone}, []Condition{n.chore}, []Condition{n.choreDone})
	n.Nest(n.job, []Condition{n.one, n.oneDone, n.two}, []Condition{n.one, n.two}, []Condition{n.oneDone, n.two})
	n.Mark(n.before)
	n.Final(n.after)
	return n
}

func (n nested) from(a, b Condition) int { return n.Event("e", []Condition{a}, []Condition{b}) }

func marked(i *Instance) (all []Condition) {
	for c := range i.net.structure.Conditions {
		if i.Marked(Condition(c)) {
			all = append(all, Condition(c))
		}
	}
	return all
}

func TestASubnetBeginsWithItsTokenAndGivesItBackWhenItHasFinished(t *testing.T) {
	n := newNested()
	enter, first, chore, leave := n.from(n.before, n.job), n.from(n.one, n.oneDone), n.from(n.chore, n.choreDone), n.from(n.job, n.after)
	i := n.NewInstance()
	i.Fire(enter)
	assert.Equal(t, []Condition{n.job, n.one, n.two, n.chore}, marked(i))
	i.Fire(first)
	assert.False(t, i.Firable(leave), "the inner subnet is at work")
	i.Fire(chore)
	assert.True(t, i.Firable(leave))
	assert.False(t, i.Finished())
	i.Fire(leave)
	assert.Equal(t, []Condition{n.after}, marked(i))
	assert.True(t, i.Finished())
}

func TestAnInterruptionClearsASubnetAndALoopBeginsItAgain(t *testing.T) {
	n := newNested()
	enter, first := n.from(n.before, n.job), n.from(n.one, n.oneDone)
	again, stop := n.Interrupt("again", []Condition{n.job}, []Condition{n.job}), n.Interrupt("stop", []Condition{n.job}, []Condition{n.after})
	i := n.NewInstance()
	i.Fire(enter)
	i.Fire(first)
	other := i.Clone()
	i.Fire(again)
	other.Fire(stop)
	assert.Equal(t, []Condition{n.job, n.one, n.two, n.chore}, marked(i))
	assert.Equal(t, []Condition{n.after}, marked(other))
}

func TestEventsTakeTurnsFromTheOneAfterTheLastThatFired(t *testing.T) {
	n := New()
	c := n.Condition("always")
	n.Mark(c)
	for range 4 {
		n.Event("e", []Condition{c}, []Condition{c})
	}
	i, order := n.NewInstance(), []int{}
	for range 5 {
		event, _ := i.Turn(func(event int) bool { return event != 1 })
		order = append(order, event)
	}
	assert.Equal(t, []int{0, 2, 3, 0, 2}, order)
	_, fired := i.Turn(func(int) bool { return false })
	assert.False(t, fired)
}
