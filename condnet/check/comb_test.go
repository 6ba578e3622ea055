package check_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/check"
	"understudy/condnet/combs"
	"understudy/condnet/petri"
)

func combOf(t *testing.T, text string) *combs.Comb {
	t.Helper()
	comb, err := condnet.Parse("test.comb", []byte(strings.ReplaceAll(text, "; ", "\n")+"\notherwise go"))
	require.NoError(t, err)
	return comb
}

func faultsOf(t *testing.T, text string) []check.Fault {
	t.Helper()
	result, err := check.Comb(t.Context(), combOf(t, text), check.Options{})
	require.NoError(t, err)
	return result.Faults
}

func TestSoundCombsPass(t *testing.T) {
	for _, text := range []string{
		"agent",
		"tooth stop; when a car is near; do stop; tooth slow; when a car is within medium; do slow",
		"tooth wait; when a car is within medium; do stop; hold for 2 s; tooth slow; when a car is near; do slow",
		"agent; channel lamp: blink; tooth a; when a car is within far; do blink; tooth b; when a car is near; do stop",
		"tooth greet; when a guest is near; once each; do wave for 1 s; tooth shoot; when a foe is near; cooldown 2 s; do fire for 1 s",
		"tooth chase; when a foe is near; do chase; hold while it is within far; tooth sniff; when a cat is near; do sniff; hold 2 s longer",
		"tooth flee; when a cat is near; do run; tooth round; when true; do repeat (left for 2 s then right for 2 s); resume",
		"agent; channel hand: hit; tooth round; when true; do repeat (left for 2 s then right for 2 s); resume; " +
			"tooth hit; when a cat is near; do hit",
		"agent; phases calm, wary; tooth wake; when a foe is near; enter wary; tooth watch; in wary; do watch for 3 s; afterwards calm",
	} {
		assert.Empty(t, faultsOf(t, text), text)
	}
}

func TestAToothHiddenByAMoreUrgentOne(t *testing.T) {
	assert.Equal(t, []check.Fault{{Sort: check.Hidden, Tooth: "stop",
		Words: `The tooth "stop" can never stop: whenever it would, a more urgent tooth has the channel, as when "slow" acts.`,
		Trace: []string{`it begins that a car is in front and near; "slow" acts`},
	}}, faultsOf(t, "tooth slow; when a car is ahead and within medium; do slow; tooth stop; when a car is in front and near; do stop"))
}

func TestFaultsOfCombs(t *testing.T) {
	for text, want := range map[string][]string{
		"tooth a; when a car is near and beyond far; do stop; tooth b; when a cat is near; do hoot": {"never start: its stimulus " +
			"contradicts itself"},
		"tooth a; when a car is near; do stop; hold until a car is within far": {"Nothing can ever change",
			"never start: what ends it holds whenever"},
		"agent; phases x, y; tooth a; in y; do stop; tooth b; when a cat is near; do hoot": {"never start: nothing leads to its phase"},
		"tooth b; when a cat is near; do hoot; tooth a; when a car is near; do stop; hold while true": {
			`"a" can never end`},
		"agent; phases up, down; tooth fall; when my health <= 0; enter down; tooth b; in up; when a cat is near; do hoot": {
			"Nothing can ever change again once the phase is down"},
		"tooth a; when a car is near; do stop; tooth b; when no car is near; do slow; tooth c; when a cat is near; do hoot": {`"c" can ` +
			`never hoot`},
	} {
		faults := faultsOf(t, text)
		require.Len(t, faults, len(want), "%s: %v", text, faults)
		for i, fault := range faults {
			assert.Contains(t, fault.Words, want[i])
		}
	}
}

// Only a dog and a cat that come in the same tick let "both" start, as either alone changes the phase.
func TestStimuliCanChangeTogether(t *testing.T) {
	faults := faultsOf(t, "agent; phases calm, alert; tooth rest; in alert; when a cat is near; do stop; "+
		"tooth both; in calm; when a dog is near; do hoot; hold until no cat is near; "+
		"tooth dog; in calm; when a dog is near; enter alert; tooth cat; in calm; when a cat is near; enter alert")
	assert.Empty(t, faults)
}

// No comb compiles to a net with these faults, so the net is spoilt by hand.
func TestFaultsOfNets(t *testing.T) {
	comb := combOf(t, "tooth a; when a car is near; do stop")
	for sort, spoil := range map[check.Sort]func(*petri.EventInfo){
		check.TwoModes: func(e *petri.EventInfo) {
			if e.Part == "give back" {
				e.Reads, e.Pre = e.Pre[:1], e.Pre[1:]
			}
		},
		check.NeverSettles: func(e *petri.EventInfo) {
			if e.Part == "release" {
				e.Reads = nil
			}
		},
	} {
		net, err := condnet.Compile(comb)
		require.NoError(t, err)
		for i := range net.Structure().Events {
			spoil(&net.Structure().Events[i])
		}
		result, err := check.Compiled(t.Context(), comb, net, check.Options{})
		require.NoError(t, err)
		assert.True(t, slices.ContainsFunc(result.Faults, func(f check.Fault) bool { return f.Sort == sort }), "%s: %v", sort, result.Faults)
	}
}

func TestAMovementHoldsOnlyItsOwnChannelAndCanBeHidden(t *testing.T) {
	const chases = "tooth chase; when a cat is within far; do go to it at 3 m/s"
	assert.Empty(t, faultsOf(t, chases+"; tooth bite; when a cat is near; do bite"), "a halt would hide the bite")
	assert.Empty(t, faultsOf(t, chases+" until I am there then stand still for 1 s; hold until done"))
	for _, second := range []string{"circle it at 2 m and 1 m/s", "go to it at 3 m/s"} {
		faults := faultsOf(t, chases+"; tooth second; when a cat is near; do "+second)
		require.Len(t, faults, 1)
		assert.Contains(t, faults[0].Words, `"second" can never `+second+": whenever it would")
	}
}
