package check_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
)

func arcs(places ...int) (list []check.Arc) {
	for _, place := range places {
		list = append(list, check.Arc{Place: place, Weight: 1})
	}
	return list
}

// diners sit round a table, and each takes the left fork and then the right.
func diners(count int) *check.Net {
	n := &check.Net{}
	for i := range count {
		thinks, fork, holds, eats, next := 4*i, 4*i+1, 4*i+2, 4*i+3, 4*((i+1)%count)+1
		n.Places = append(n.Places, check.Place{Name: fmt.Sprint("thinks", i), Tokens: 1}, check.Place{Name: fmt.Sprint("fork", i), Tokens: 1},
			check.Place{Name: fmt.Sprint("holds", i)}, check.Place{Name: fmt.Sprint("eats", i)})
		n.Transitions = append(n.Transitions,
			check.Transition{Name: fmt.Sprint("left", i), Pre: arcs(thinks, fork), Post: arcs(holds)},
			check.Transition{Name: fmt.Sprint("right", i), Pre: arcs(holds, next), Post: arcs(eats)},
			check.Transition{Name: fmt.Sprint("done", i), Pre: arcs(eats), Post: arcs(thinks, fork, next)})
	}
	return n
}

func TestADeadlockComesWithItsShortestTrace(t *testing.T) {
	result, err := diners(3).Check(t.Context(), check.Options{})
	require.NoError(t, err)
	require.Len(t, result.Faults, 1)
	assert.Equal(t, "Nothing can fire when the tokens are in holds0, holds1, holds2.", result.Faults[0].Words)
	assert.ElementsMatch(t, []string{"left0", "left1", "left2"}, result.Faults[0].Trace)
}

func TestOutOfBudgetIsNoVerdict(t *testing.T) {
	result, err := diners(40).Check(t.Context(), check.Options{Memory: 2 << 20})
	require.ErrorIs(t, err, check.ErrBudget)
	assert.Equal(t, &check.Result{States: result.States, Edges: result.Edges, Faults: []check.Fault{}}, result)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = diners(40).Check(ctx, check.Options{})
	assert.ErrorIs(t, err, context.Canceled)
}

// byDefinition explores with counted tokens and a map, and decides liveness by searching from every marking.
func byDefinition(n *check.Net) (result check.Result) {
	tokens := make([]byte, len(n.Places))
	for i, place := range n.Places {
		tokens[i] = byte(place.Tokens)
	}
	markings, next, fired := []string{string(tokens)}, map[string][]string{}, map[string][]int{}
	for i := 0; i < len(markings); i++ {
		for t, transition := range n.Transitions {
			after, enabled := []byte(markings[i]), true
			for _, arc := range transition.Unless {
				enabled = enabled && after[arc.Place] == 0
			}
			for _, arc := range transition.Pre {
				enabled = enabled && after[arc.Place] > 0
				after[arc.Place]--
			}
			for _, arc := range transition.Post {
				after[arc.Place]++
			}
			if enabled && slices.Max(after) > 1 {
				return check.Result{Safe: new(false)}
			} else if enabled {
				result.Edges++
				next[markings[i]], fired[markings[i]] = append(next[markings[i]], string(after)), append(fired[markings[i]], t)
				if !slices.Contains(markings, string(after)) {
					markings = append(markings, string(after))
				}
			}
		}
	}
	allFireFrom := func(start string) bool {
		reached, can := []string{start}, map[int]bool{}
		for i := 0; i < len(reached); i++ {
			for j, marking := range next[reached[i]] {
				can[fired[reached[i]][j]] = true
				if !slices.Contains(reached, marking) {
					reached = append(reached, marking)
				}
			}
		}
		return len(can) == len(n.Transitions)
	}
	result.States, result.Safe, result.QuasiLive = len(markings), new(true), new(allFireFrom(markings[0]))
	result.Deadlock = new(slices.ContainsFunc(markings, func(m string) bool { return next[m] == nil }))
	result.Live = new(!slices.ContainsFunc(markings, func(m string) bool { return !allFireFrom(m) }))
	return result
}

// randomNet is three machines of three places, spread over several words, whose transitions move one or two of them.
func randomNet(r *rand.Rand) *check.Net {
	n := &check.Net{Places: make([]check.Place, 150)}
	place := func(machine, at int) int { return 50*machine + 15*at + 3 }
	for machine := range 3 {
		n.Places[place(machine, 0)].Tokens = 1
		for step := range 3 + r.IntN(2) {
			t := check.Transition{Pre: arcs(place(machine, step%3)), Post: arcs(place(machine, (step+1+step/3*r.IntN(3))%3))}
			switch other := (machine + 1 + r.IntN(2)) % 3; r.IntN(14) {
			case 0, 1, 2:
				t.Pre, t.Post = append(t.Pre, arcs(place(other, r.IntN(3)))...), append(t.Post, arcs(place(other, r.IntN(3)))...)
			case 3:
				t.Unless = arcs(place(other, r.IntN(3)))
			case 4:
				t.Post = append(t.Post, arcs(149)...)[r.IntN(2):]
			}
			n.Transitions = append(n.Transitions, t)
		}
	}
	return n
}

func TestVerdictsAgreeWithTheDefinitions(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(1500) {
		n := randomNet(rand.New(rand.NewPCG(seed, 1)))
		got, err := n.Check(t.Context(), check.Options{})
		require.NoError(t, err)
		if want := byDefinition(n); *want.Safe {
			got.Faults = nil
			require.Equal(t, want, *got, "seed %d", seed)
			seen[fmt.Sprint(*want.Deadlock, *want.QuasiLive, *want.Live)]++
		} else {
			require.False(t, *got.Safe, "seed %d", seed)
			seen["unsafe"]++
		}
	}
	assert.Len(t, seen, 6, "every combination of verdicts must occur: %v", seen)
}

func TestANetTooLargeToTabulateGetsTheSameVerdicts(t *testing.T) {
	for seed := range uint64(200) {
		n := randomNet(rand.New(rand.NewPCG(seed, 1)))
		want, err := n.Check(t.Context(), check.Options{})
		require.NoError(t, err)
		n.Places = append(n.Places, make([]check.Place, 8200)...)
		got, err := n.Check(t.Context(), check.Options{})
		require.NoError(t, err)
		require.Equal(t, want, got, "seed %d", seed)
	}
}

func TestLargeNetsAreCountedExactly(t *testing.T) {
	result, err := diners(12).Check(t.Context(), check.Options{OnlyDeadlock: true})
	require.NoError(t, err)
	assert.Equal(t, 39202, result.States) // the twelfth Pell-Lucas number
	assert.Nil(t, result.Live)
}
