package procedure

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
)

func checked(t *testing.T, p *Procedure) *check.Result {
	t.Helper()
	program, err := p.Compile()
	require.NoError(t, err)
	result, err := program.Check(t.Context(), check.Options{})
	require.NoError(t, err)
	return result
}

func TestTheCheckFindsEachFaultByItsShortestTrace(t *testing.T) {
	leaky := team(step("leave", "start > end"))
	leaky.Subnets = []Subnet{{"start", Net{Start: []string{"x", "y"}, End: []string{"z"}, Steps: []Step{step("a", "x > z", by("lift"))}}}}
	for words, c := range map[string]struct {
		procedure *Procedure
		sort      check.Sort
		trace     []string
	}{
		"“c” waits for a token in “y”.": {team(step("a", "start > x"), step("b", "start > y"), step("c", "x, y > end")),
			check.Deadlock, []string{"one: a"}},
		"“b” needs the assignment “lift”, which nobody has.": {team(step("a", "start > x",
			does(Effect{Body: "doer", Withdraw: []string{"lift"}})),
			step("b", "x > end", by("lift"))), check.Deadlock, []string{"one: a"}},
		"Only two may go on with “b”, and only one has the assignment “lift”.": {team(step("a", "start > x", next(Doer)),
			step("b", "x > end", by("lift"))), check.Deadlock, []string{"two: a"}},
		"No step leads on from “x”.": {team(step("a", "start > x"), step("b", "start > end")), check.Deadlock, []string{"one: a"}},
		"can put a second token in “z”.": {team(step("split", "start > x, y"), step("a", "x > z"), step("b", "y > z"), step("c", "z > end")),
			check.Unsafe, []string{"split", "one: a", "one: b"}},
		"can no longer finish.": {team(step("a", "start > end"), step("b", "start > x"), step("c", "x > x")),
			NeverFinishes, []string{"one: b"}},
		"Nobody can ever take “b”.":         {team(step("a", "start > end"), step("b", "x > end")), check.NeverStarts, []string{}},
		"finish with a token left in “x”.":  {team(step("a", "start > x, end")), LeftUndone, []string{"one: a"}},
		"still has a token in “start / y”.": {leaky, LeftUndone, []string{"one: a", "leave"}},
	} {
		faults := checked(t, c.procedure).Faults
		require.NotEmpty(t, faults, words)
		assert.Contains(t, faults[0].Words, words)
		assert.Equal(t, c.sort, faults[0].Sort, words)
		assert.Equal(t, c.trace, faults[0].Trace, words)
	}
}

func wide(branches int) *Procedure {
	p := team()
	p.Start, p.End = nil, nil
	for i := range branches {
		p.Start, p.End = append(p.Start, fmt.Sprint("from ", i)), append(p.End, fmt.Sprint("to ", i))
		p.Steps = append(p.Steps,
			Step{Name: fmt.Sprint("step ", i), Action: "a", By: []string{"lift"}, From: p.Start[i : i+1], To: p.End[i : i+1]})
	}
	return p
}

func TestTheCheckCountsEveryStateAndKeepsToItsBudget(t *testing.T) {
	result := checked(t, wide(8))
	assert.Equal(t, []int{256, 8 * 128}, []int{result.States, result.Edges})
	assert.Empty(t, result.Faults)
	program, err := wide(40).Compile()
	require.NoError(t, err)
	result, err = program.Check(t.Context(), check.Options{Memory: 4 << 20})
	require.ErrorIs(t, err, check.ErrBudget)
	assert.Nil(t, result.Deadlock)
	assert.Len(t, program.start().rest(), 40, "a report still tells what is left")
}

func TestAFaultyProcedureIsRefusedWithItsStep(t *testing.T) {
	for words, p := range map[string]*Procedure{
		`Did you mean "lift"?`:              team(step("a", "start > end", by("lfit"))),
		`has the name of another`:           team(step("a", "start > x"), step("a", "x > end")),
		`takes no token`:                    team(Step{Name: "free"}),
		`but has no action`:                 team(step("auto", "start > end", next(Doer))),
		`cannot have a sensor`:              team(step("a", "start > end", skip)),
		`removes an actor`:                  team(step("a", "start > end", does(Effect{Body: "two", Remove: true}))),
		`"three", who is not an actor`:      team(step("a", "start > end", does(Effect{Body: "three", Grant: []string{"lift"}}))),
		`"wait" cannot sense its condition`: team(step("wait", "start > end", when(t, "eventually #box is still", 0))),
	} {
		_, err := p.Compile()
		assert.ErrorContains(t, err, words)
	}
}
