package conformance

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
	"understudy/condnet/petri"
	"understudy/condnet/pnml"
)

func readBack(t *testing.T, trial trial) *check.Net {
	net, err := pnml.Parse("net.pnml", format(t, trial, "pnml"))
	require.NoError(t, err)
	return net
}

// The world's places and transitions come after the net's own.
func TestPNMLReadsBackToTheSameNet(t *testing.T) {
	t.Parallel()
	for _, trial := range allCombs(t) {
		want, got := compiled(t, trial.comb).Structure(), readBack(t, trial)
		for c, info := range want.Conditions {
			assert.Equal(t, strings.TrimSpace(spelt(info.Name)), got.Places[c].Name)
			assert.True(t, info.Role == petri.Input || info.Marked == (got.Places[c].Tokens == 1), info.Name)
		}
		own := func(arcs []check.Arc) (conditions []petri.Condition) {
			for _, arc := range arcs {
				assert.Equal(t, 1, arc.Weight)
				if arc.Place < len(want.Conditions) {
					conditions = append(conditions, petri.Condition(arc.Place))
				}
			}
			return conditions
		}
		for i, e := range want.Events {
			read := got.Transitions[i]
			assert.Equal(t, spelt(e.Name), read.Name)
			assert.Equal(t, slices.Concat(e.Reads, e.Pre), own(read.Pre))
			assert.Equal(t, slices.Concat(e.Reads, e.Post), own(read.Post))
		}
	}
}

// verdictsOf leaves out the counts, as the export has a marking for each step of a tick.
func verdictsOf(result *check.Result) []string {
	verdicts := []string{fmt.Sprint("deadlock ", *result.Deadlock), fmt.Sprint("safe ", *result.Safe),
		fmt.Sprint("quasi-live ", *result.QuasiLive), fmt.Sprint("live ", *result.Live)}
	for _, fault := range result.Faults {
		verdicts = append(verdicts, fmt.Sprint(fault.Sort, " ", fault.Tooth))
	}
	return verdicts
}

func TestPNMLChecksAsItsCombDoes(t *testing.T) {
	t.Parallel()
	d := newDealer(3)
	trials := slices.Concat(faultyTrials(t), mindedTrials(t), []trial{{name: "bare", comb: parse(t, "otherwise halt\n")},
		{name: "round", comb: parse(t, "tooth flee\nwhen a cat is near\ndo run\n"+
			"tooth round\nwhen true\ndo repeat (left for 2 s then right for 2 s)\nresume\notherwise halt\n")}})
	for _, sample := range wholeSamples(t) {
		if sample.name != "guard" && len(sample.comb.Teeth) <= 6 { // larger ones take seconds
			trials = append(trials, sample)
		}
	}
	for range 10 * *combCount {
		trials = append(trials, trial{name: "tiny", comb: parse(t, d.comb(t, 1))})
	}
	for _, trial := range trials {
		want, err := check.Comb(t.Context(), trial.comb, check.Options{})
		require.NoError(t, err)
		net := readBack(t, trial)
		got, err := net.Check(t.Context(), check.Options{})
		require.NoError(t, err)
		assert.Equal(t, verdictsOf(want), verdictsOf(got), trial.name)

		// Another tool knows nothing of the labels, and must find the deadlock too.
		for i := range net.Places {
			net.Places[i].Label = check.Label{}
		}
		plain, err := net.Check(t.Context(), check.Options{OnlyDeadlock: true})
		require.NoError(t, err)
		assert.Equal(t, *want.Deadlock, *plain.Deadlock, trial.name)
	}
}

func TestPNMLKeepsWhatStimuliImply(t *testing.T) {
	t.Parallel()
	for second, hidden := range map[string]bool{
		"a dog is near": false, "a car is within far": false, "a car is near": true, "no car is near": false,
	} {
		comb := parse(t, "tooth a\nwhen a car is within medium\ndo stop\ntooth b\nwhen "+second+"\ndo slow\notherwise go\n")
		result, err := readBack(t, trial{name: "x", comb: comb}).Check(t.Context(), check.Options{})
		require.NoError(t, err)
		assert.Equal(t, hidden, slices.Contains(verdictsOf(result), "hidden b"), second)
	}
}
