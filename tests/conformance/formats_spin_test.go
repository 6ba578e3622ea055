package conformance

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/check"
)

// pan returns SPIN's report on a model. It goes on after an error.
func pan(t *testing.T, model []byte, options, flags []string) string {
	folder := t.TempDir()
	write(t, folder, "model.pml", model)
	run(t, folder, nil, need(t, "spin"), append(options, "-a", "model.pml")...)
	run(t, folder, nil, need(t, "gcc"), "-w", "-o", "pan", "pan.c")
	report := run(t, folder, nil, "./pan", append([]string{"-m200000", "-w18", "-c0"}, flags...)...)
	require.NotContains(t, report, "too small")
	return report
}

// verdictsIn reads a report as docs/formats.md says.
func verdictsIn(report string, file jsonFile) (quasiLive bool, faults []string) {
	for name, sort := range map[string]check.Sort{"deadlock": check.Deadlock, "two_modes": check.TwoModes,
		"never_settles": check.NeverSettles} {
		if regexp.MustCompile(`assertion violated.*` + name).MatchString(report) {
			faults = append(faults, string(sort)+" ")
		}
	}
	isUnreached := func(n jsonNode) bool {
		return strings.Contains(report, `"`+n.ID+map[string]string{"acting": "_acts"}[n.Role]+` = 1"`)
	}
	for _, tooth := range file.Comb.Teeth {
		has := func(nodes []jsonNode, parts string, unreached bool) bool {
			return slices.ContainsFunc(nodes, func(n jsonNode) bool {
				return n.Tooth == tooth.ID && slices.Contains(strings.Fields(parts), n.Part) && isUnreached(n) == unreached
			})
		}
		switch {
		case !has(file.Net.Events, "engage", false):
			faults = append(faults, fmt.Sprint(check.NeverStarts, " ", tooth.ID))
		case has(file.Net.Conditions, "acting", true):
			faults = append(faults, fmt.Sprint(check.Hidden, " ", tooth.ID))
		case !has(file.Net.Events, "release finish leave abort complete", false):
			faults = append(faults, fmt.Sprint(check.NeverEnds, " ", tooth.ID))
		}
	}
	return !slices.ContainsFunc(file.Net.Events, isUnreached), faults
}

func faultyTrials(t *testing.T) (trials []trial) {
	for name, text := range map[string]string{
		"deadlock": "agent; phases up, down; tooth fall; when my health <= 0; enter down; tooth b; in up; when a cat is near; do hoot; " +
			"cooldown 1 s",
		"three faults": "agent; channel lamp: blink; tooth slow; when a car is within medium; do slow; tooth stop; when a car is near; " +
			"do stop; " +
			"tooth never; when a cat is near and beyond far; do hoot; tooth stuck; when a dog is near; do blink; hold while true; tooth rest; " +
			"when no car is within medium; do rest",
	} {
		trials = append(trials, trial{name: "faulty " + name, comb: parse(t, strings.ReplaceAll(text, "; ", "\n")+"\notherwise go\n")})
	}
	return trials
}

// mindedTrials have groups, phases, beliefs, detectables and activities, and few markings.
func mindedTrials(t *testing.T) (trials []trial) {
	const rest = "tooth rest; in second; when not a door is near; do rest; hold until false; " +
		"tooth knock; in second; when a door is near; do knock"
	for name, texts := range map[string][2]string{
		"a group that holds longer": {"agent; phases first, second; " + rest + "; group crew",
			"agent; phases first, second; tooth wait; in first; when a door is near; do wait; hold 2 s longer; afterwards second"},
		"a group beside its stimulus": {"agent; group crew; tooth look; when a door is near; do look; hold 1 s longer",
			"agent; tooth open; when a door is near; do open; hold until a cat is near; " +
				"tooth greet; when a guest is near; once each; do wave for 1 s"},
		"beliefs in a group": {"agent; phases calm, alert; belief alarm starts 0; group crew; " +
			"tooth wake; in calm; when my alarm = 1; enter alert",
			"agent; belief alarm starts 0; workframe ring; when my alarm = 0; do ring for 1 s then conclude my alarm = 1; " +
				"detect a cat is near then complete"},
		"turns": {"workframe a; priority 1; when a cat is near; do feed for 1 s; detect a dog is near then impasse; " +
			"workframe b; priority 1; when a dog is near; do pat for 1 s; detect no cat is near then abort"},
		"an impasse round two activities": {"workframe stock; do perform counting; detect a puddle is near then impasse; repeat; " +
			"workframe aisle; within counting; do perform shelves; workframe shelf; within shelves; do count for 1 s"},
		"a cooldown after an interruption": {"tooth flinch; when a spark is near; do flinch; " +
			"tooth attack; when a thief is near; do windup for 1 s then strike for 1 s; hold until done; cooldown 2 s"},
		"a deadlock from within an activity": {"agent; phases up, down; workframe serve; in up; when a guest is near; do perform serving; " +
			"tooth fall; within serving; when a hole is near; enter down; tooth sip; within serving; when a cup is near; do sip"},
	} {
		folder := t.TempDir()
		write(t, folder, "own.comb", []byte(strings.ReplaceAll(texts[0], "; ", "\n")+"\notherwise go\n"))
		write(t, folder, "crew.comb", []byte(strings.ReplaceAll(texts[1], "; ", "\n")+"\notherwise go\n"))
		comb, err := condnet.ParseFile(filepath.Join(folder, "own.comb"))
		require.NoError(t, err)
		trials = append(trials, trial{name: name, comb: comb})
	}
	return trials
}

// The host judges the chart's stimuli, so one that lacked its group would hold the tooth for an agent that has left it.
func TestSCXMLAsksForAHoldWithItsGroup(t *testing.T) {
	t.Parallel()
	trials := mindedTrials(t)
	held := trials[slices.IndexFunc(trials, func(one trial) bool { return one.name == "a group that holds longer" })]
	assert.Regexp(t, `wait_hold[^}]*crew`, string(format(t, held, "scxml")))
}

func TestSPINAgreesWithCheck(t *testing.T) {
	t.Parallel()
	bare := trial{name: "bare", comb: parse(t, "otherwise halt\n")}
	for _, trial := range slices.Concat(wholeSamples(t), smallTrials(t), faultyTrials(t), mindedTrials(t), []trial{bare}) {
		t.Run(trial.name, func(t *testing.T) {
			t.Parallel()
			result, err := check.Comb(t.Context(), trial.comb, check.Options{})
			require.NoError(t, err)
			var want []string
			for _, fault := range result.Faults {
				want = append(want, fmt.Sprint(fault.Sort, " ", fault.Tooth))
			}
			if strings.HasPrefix(trial.name, "faulty") {
				require.NotEmpty(t, want)
			}
			report := pan(t, format(t, trial, "promela"), nil, nil)
			quasiLive, faults := verdictsIn(report, netOf(t, trial))
			assert.Contains(t, report, fmt.Sprintf(" %d states, stored", result.States))
			assert.ElementsMatch(t, want, faults, report)
			assert.Equal(t, *result.QuasiLive, quasiLive)
			assert.Equal(t, !*result.Deadlock, strings.Contains(report, "errors: 0"))
		})
	}
}

// No comb compiles to a net with these faults, so the model is spoilt.
func TestSPINFindsTheFaultsOfASpoiltNet(t *testing.T) {
	t.Parallel()
	simple := trial{name: "x", comb: parse(t, "tooth a\nwhen a car is near\ndo stop\notherwise go\n")}
	model := strings.NewReplacer("a_engaged && !a_on", "a_engaged", "otherwise_has_main = 0; ",
		"").Replace(string(format(t, simple, "promela")))
	_, faults := verdictsIn(pan(t, []byte(model), nil, nil), netOf(t, simple))
	assert.Subset(t, faults, []string{"two modes ", "never settles "})
}

func TestSPINJudgesAClaimOfTheUsersOwn(t *testing.T) {
	t.Parallel()
	model := format(t, trial{name: "x",
		comb: parse(t, "tooth stop\nwhen a car is near\ndo stop\ntooth slow\nwhen a car is within medium\ndo slow\notherwise go\n")}, "promela")
	// The second tooth is engaged whenever the first is only because near is within medium.
	assert.Contains(t, pan(t, append(model, "ltl implied { [] (stop_has_main -> slow_engaged) }\n"...), []string{"-DQUICK"}, []string{"-a"}),
		"errors: 0")
}

// These have too many markings to list one by one.
func TestSPINSimulatesLargeAndAwkwardCombs(t *testing.T) {
	t.Parallel()
	for _, trial := range []trial{awkwardTrial(t), allCombs(t)[len(allCombs(t))-1],
		{comb: combIn(t, "../../samples/eva-prep/behaviours/astronaut.comb")}} {
		folder := t.TempDir()
		write(t, folder, "model.pml", format(t, trial, "promela"))
		assert.Empty(t, run(t, folder, nil, need(t, "spin"), "-a", "model.pml"))
		played := run(t, folder, nil, "spin", "-n1", "-u5000", "model.pml")
		assert.Contains(t, played, "_engage")
		assert.NotContains(t, played, "rror")
	}
}
