package combs_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/xstl"
)

// Every name in this comb is "slow", and so is a phrase and a threshold.
const allSlow = `agent slow # slow
  near 6 m for slow
  slow 2 m/s
  channel slow: slow, blink
  external slow
  phases slow
  define bad = slow and "slow" and doing slow and on a slow
tooth "slow slow: slow"
  id slow
  in slow
  when ∃ slow is slow ∧ “slow” and emitting "slow" and its slow = "slow" and #slow is slow where near = 3 m for slow
  do slow+wave at my slow with slow "slow"   # slow
  hold until no slow is doing "slow"
otherwise slow`

func respelt(t *testing.T, text, from, to string, sorts ...xstl.Sort) (changed []string) {
	t.Helper()
	comb, err := condnet.Parse("a.comb", []byte(text))
	require.NoError(t, err)
	changes, err := comb.Respelling(from, to, sorts...)
	require.NoError(t, err)
	lines := strings.Split(text, "\n")
	for i := range lines {
		if line, has := changes[i+1]; has {
			lines[i], changed = line, append(changed, strings.TrimSpace(line))
		}
	}
	_, err = condnet.Parse("a.comb", []byte(strings.Join(lines, "\n")))
	require.NoError(t, err)
	return changed
}

func TestOnlyNamesOfTheRightSortAreRespelt(t *testing.T) {
	assert.Equal(t, []string{
		`agent "old van" # slow`,
		`near 6 m for "old van"`,
		`define bad = slow and "slow" and doing slow and on an "old van"`,
		`tooth "old van slow: slow"`,
		`when ∃ "old van" is slow ∧ “slow” and emitting "slow" and its slow = "slow" and #slow is slow where near = 3 m for "old van"`,
		`hold until no "old van" is doing "slow"`,
	}, respelt(t, allSlow, "slow", "old van", xstl.KindName))
	assert.Equal(t, []string{
		`channel slow: X, blink`,
		`external X`,
		`define bad = slow and "slow" and doing X and on a slow`,
		`tooth "slow slow: X"`,
		`do X+wave at my slow with slow "slow"   # slow`,
		`hold until no slow is doing "X"`,
		`otherwise X`,
	}, respelt(t, allSlow, "slow", "X", xstl.ActionName))
	assert.Contains(t, respelt(t, allSlow, "slow", "near", xstl.StateName), `define bad = slow and "near" and doing slow and on a slow`)
	assert.Contains(t, respelt(t, allSlow, "slow", "X", xstl.OwnName), `do slow+wave at my X with slow "slow"   # slow`)
}

func TestANewNameIsQuotedOnlyWhereItMustBe(t *testing.T) {
	const text = "tooth t\n when a \"stop sign\" is near and a body is far\n do \"go to\"\notherwise halt"
	assert.Equal(t, []string{`when a "body" is near and a body is far`}, respelt(t, text, "stop sign", "body", xstl.KindName))
	assert.Equal(t, []string{`when an obstacle is near and a body is far`}, respelt(t, text, "stop sign", "obstacle", xstl.KindName))
	assert.Equal(t, []string{`do "halt"`}, respelt(t, text, "go to", "halt", xstl.ActionName))
	assert.Empty(t, respelt(t, text, "body", "thing", xstl.KindName))
}

func TestAParameterIsRespeltUnlessAnotherNameWouldHideIt(t *testing.T) {
	const text = "agent\n parameter wait 2 s\ntooth t\n when a car named c is still for at least wait\n do wait for wait\notherwise halt"
	assert.Equal(t, []string{"parameter pause 2 s", "when a car named c is still for at least pause", "do wait for pause"},
		respelt(t, text, "wait", "pause", xstl.ThresholdName))
	comb, err := condnet.Parse("a.comb", []byte(text))
	require.NoError(t, err)
	for _, name := range []string{"c", "two words", "then"} {
		_, err = comb.Respelling("wait", name, xstl.ThresholdName)
		assert.ErrorContains(t, err, "cannot stand for", name)
	}
}

func TestTheNamesInAMovementAreRespelt(t *testing.T) {
	const text = "agent dog\notherwise stay between the \"ant\" ant and the \"ant\" ant ahead, 1 m from the \"ant\" ant, at up to 2 m/s, " +
		"avoiding any ant within 3 m, facing my ant + ant then stay between my ant and #ant, 1 m from my ant, at up to 2 m/s"
	for sort, written := range map[xstl.Sort][]string{
		xstl.KindName:  {`" ant`, `" "red hen"`, "any ant", `any "red hen"`},
		xstl.StateName: {`"ant"`, `"red hen"`},
		xstl.OwnName:   {"my ant", `my "red hen"`},
	} {
		_, want, _ := strings.Cut(strings.NewReplacer(written...).Replace(text), "\n")
		assert.Equal(t, []string{want}, respelt(t, text, "ant", "red hen", sort), sort)
	}
	assert.Equal(t, []string{`otherwise go to the "nearest" at 1 m/s`},
		respelt(t, "otherwise go to the ant at 1 m/s", "ant", "nearest", xstl.KindName))
}

func TestASealHoldsAMovementsNumbersAndOutlastsARename(t *testing.T) {
	const text = "tooth t\n when a cat is near\n do circle the hen at 6 m and 2 m/s\n seal SEAL\notherwise halt"
	read := func(pairs ...string) *combs.Comb {
		comb, err := condnet.Parse("a.comb", []byte(strings.NewReplacer(pairs...).Replace(text)))
		require.NoError(t, err)
		return comb
	}
	seal := read().SealOf(&read().Teeth[0])
	learned, edited, renamed := read("SEAL", seal), read("SEAL", seal, "6 m", "7 m"), read("SEAL", seal, "the hen", "the owl")
	assert.False(t, learned.Edited(&learned.Teeth[0]))
	assert.True(t, edited.Edited(&edited.Teeth[0]))
	assert.Equal(t, map[int]string{4: " seal " + renamed.SealOf(&renamed.Teeth[0])}, renamed.Resealing(learned))
}
