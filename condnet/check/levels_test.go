package check_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/check"
)

func TestAFaultWithinAnActivityIsFoundOnce(t *testing.T) {
	comb, err := condnet.Parse("", []byte(`workframe outer
  when a guest is near
  do perform serving
workframe middle
  within serving
  do perform pouring
tooth wide
  within pouring
  when a cup is within medium
  do pour
tooth narrow
  within pouring
  when a cup is near
  do sip
otherwise wait`))
	require.NoError(t, err)
	result, err := check.Comb(t.Context(), comb, check.Options{})
	require.NoError(t, err)
	require.Len(t, result.Faults, 1)
	assert.Equal(t, []any{check.Hidden, "narrow"}, []any{result.Faults[0].Sort, result.Faults[0].Tooth})
	assert.Contains(t, result.Faults[0].Trace[2], `the activity "pouring" begins`)
}

func sortsOf(faults []check.Fault) (sorts []string) {
	for _, fault := range faults {
		sorts = append(sorts, string(fault.Sort)+" "+fault.Tooth)
	}
	return sorts
}

func TestActivitiesAreJudgedWithAllThatBearsOnThem(t *testing.T) {
	const beside = "; workframe cook; when a pot is near; do perform cooking; tooth stir; within cooking; when a spoon is near; do stir"
	for text, want := range map[string][]string{
		"tooth wary; when a cup is within medium; do stop; workframe serve; when a guest is near; do perform serving; " +
			"tooth sip; within serving; when a cup is near; do sip" + beside: {"hidden sip"},
		"agent; phases calm, busy; tooth wake; in calm; when a bell is near; enter busy; " +
			"workframe serve; in busy; when a guest is near; do perform serving; tooth sip; within serving; when a cup is near; do sip": nil,
		"agent; phases up, down; workframe serve; in up; when a guest is near; do perform serving; " +
			"tooth fall; within serving; when a hole is near; enter down; " +
			"tooth sip; within serving; when a cup is near; do sip": {"deadlock "},
		"agent; phases dry, wet; workframe serve; when a guest is near; do perform serving; " +
			"tooth spill; within serving; when a cup is near; " +
			"enter wet" + beside + "; tooth mop; within cooking; in wet; when a mop is near; do mop": nil,
	} {
		assert.Equal(t, want, sortsOf(faultsOf(t, text)), text)
	}
}

func TestLevelsFindTheFaultsOfTheWholeComb(t *testing.T) {
	seen := map[check.Sort]bool{}
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 2))
		one := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		text := "agent; phases x, y"
		for i, role := range []string{"do stop", "do perform a", "within a; do slow", "do perform b", "within b; do wave", "do look"} {
			text += fmt.Sprintf("; tooth t%d; %s; when %s%s", i, role,
				one("a cat is near", "a cat is within medium", "no cat is near", "a dog is near", "a fox is near", "a hen is near"),
				one("", "", "", "", "; in x", "; in x", "; in y", "; in x; afterwards y"))
		}
		whole, err := check.Whole(t.Context(), combOf(t, text), check.Options{})
		require.NoError(t, err)
		assert.ElementsMatch(t, sortsOf(whole.Faults), sortsOf(faultsOf(t, text)), text)
		for _, fault := range whole.Faults {
			seen[fault.Sort] = true
		}
	}
	assert.True(t, seen[check.Hidden] && seen[check.NeverStarts], seen)
}
