package learn_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

const written = `comb 1

# Written by hand.
agent robot
  near   8 m

tooth "guests"   # the customer comes first
  when a guest is near
  do serve

otherwise idle
`

func changed(t *testing.T, comb *combs.Comb, change learn.Change, teacher string) *combs.Comb {
	t.Helper()
	before := string(comb.Format())
	result := learned(t, new(stall(teacher)).takes(t, 1, 3), learn.Options{Into: comb, Change: change})
	require.Equal(t, before, string(comb.Format()), "the comb that was given is not changed")
	return result
}

func withTooth(when string) string {
	return strings.Replace(written, "otherwise", "tooth new\n when "+when+"\n do shoo\notherwise", 1)
}

func TestANewLessonAddsAToothAndLeavesTheRestByteForByte(t *testing.T) {
	comb := changed(t, combOf(t, written), learn.NewTeeth, withTooth("a cat is within 13 m"))
	assertTeeth(t, comb, `a guest is near => serve`, `a cat is within 1[234](\.5)? m => shoo`)
	before, after, _ := strings.Cut(written, "otherwise")
	text := string(comb.Format())
	assert.True(t, strings.HasPrefix(text, before) && strings.HasSuffix(text, "otherwise"+after), text)
}

func TestANewToothUsesTheAgentsThresholdsWhereTheyFit(t *testing.T) {
	comb := changed(t, combOf(t, written), learn.NewTeeth, withTooth("a cat is near"))
	assertTeeth(t, comb, `a guest is near => serve`, `a cat is near => shoo`)
}

func TestAdditionsRunBesideOnAFreeChannelAndAfterOnTheSame(t *testing.T) {
	beside := strings.NewReplacer("do serve", "do serve\n do blink", "  near", "  channel lamp: blink\n  near").Replace(written)
	assertTeeth(t, changed(t, combOf(t, written), learn.Additions, beside), `a guest is near => serve, and meanwhile blink`)

	after := strings.Replace(written, "do serve", "do serve for 2 s then thank", 1)
	assertTeeth(t, changed(t, combOf(t, written), learn.Additions, after), `a guest is near => serve for (1\.[89]5?|2|2\.[12]) s then thank`)

	onlyTheNew := strings.Replace(written, "do serve", "do thank", 1)
	assertTeeth(t, changed(t, combOf(t, written), learn.Additions, onlyTheNew), `a guest is near => serve for 1 s then thank`)
}

func TestAnAdditionCanFollowATimedReaction(t *testing.T) {
	longer := horn.taughtBy(strings.NewReplacer("do freeze", "do freeze for 3 s then salute", "for 3 s\notherwise",
		"for 5 s\notherwise").Replace(horn.teacher))
	comb := learned(t, longer.takes(t, 1, 1), learn.Options{Into: combOf(t, horn.teacher), Change: learn.Additions})
	assertTeeth(t, comb, `.* => freeze for (2\.[89]|3|3\.[12]) s then salute for (4\.[7-9]\d?|5|5\.[0-3]\d?) s`)
}

func TestDeletionsReplaceAReactionWhereItDiffers(t *testing.T) {
	both := withTooth("a cat is near")
	comb := changed(t, combOf(t, both), learn.Deletions, strings.Replace(both, "do serve", "do bow", 1))
	assertTeeth(t, comb, `a guest is near => bow`, `a cat is near => shoo`)
	assert.Contains(t, string(comb.Format()), "# the customer comes first")

	assertTeeth(t, changed(t, combOf(t, both), learn.Deletions, written), `a guest is near => serve`)
}

func TestAPinnedToothSurvivesEveryChange(t *testing.T) {
	pinned := strings.Replace(written, "  when", "  pinned\n  when", 1)
	for _, change := range []learn.Change{learn.Additions, learn.Deletions, learn.Relearn} {
		comb := changed(t, combOf(t, pinned), change, strings.Replace(written, "do serve", "do bow", 1))
		assert.Contains(t, string(comb.Format()), "  pinned\n  when a guest is near\n  do serve\n")
		assert.InDelta(t, 8, comb.Thresholds.Value("near", "guest"), 0)
	}
}

func TestRelearningKeepsWhatWasEdited(t *testing.T) {
	both := new(stall(withTooth("a cat is within 13 m")))
	first := string(both.learn(t, 2).Format())
	require.Contains(t, first, "do shoo")

	edited := combOf(t, strings.NewReplacer("do shoo", "do shoo for 30 s", "guest: serve", "my own name").Replace(first))
	comb := learned(t, both.taughtBy(strings.Replace(both.teacher, "guest is near", "guest is within 11 m", 1)).takes(t, 2, 5),
		learn.Options{Into: edited, Change: learn.Relearn})
	assertTeeth(t, comb, `a guest is within 1[01](\.5)? m => serve`, `a cat is .* => shoo for 30 s`)
	assert.Equal(t, "my own name", comb.Teeth[0].Name)

	assert.Equal(t, first, string(learned(t, both.takes(t, 2, 1), learn.Options{Into: combOf(t, first), Change: learn.Relearn}).Format()))
}

func TestACorrectionTeachesFromItsStretch(t *testing.T) {
	old, c := combOf(t, written), new(stall(withTooth("a cat is near")))
	take, corrected := c.correction(t, old, 2), false
	// The designer takes over once, and lets later mistakes pass.
	for _, frame := range take.Frames {
		me := &frame.Bodies[0]
		if corrected && me.Action == "shoo" {
			me.Action = "idle"
		}
		corrected = corrected || me.Unattended && frame.Time > 0 && !take.Frames[take.FrameAt(frame.Time-1)].Bodies[0].Unattended
		me.Unattended = me.Unattended || corrected
	}
	require.True(t, corrected)
	assertTeeth(t, learned(t, []*scene.Take{take}, learn.Options{Into: old}), `a guest is near => serve`,
		`a cat is (near|within [6-9](\.\d)? m) => shoo`)
}

func TestNotHereNarrowsATooth(t *testing.T) {
	// The first takes show only closed gates. Then the robot waits at an open one, and the designer says no.
	closedOnly := gates
	closedOnly.cast = func(r *rand.Rand) staging {
		others := gates.cast(r)
		return func(t float64, me *scene.Body) []scene.Body {
			return slices.DeleteFunc(others(t, me), func(gate scene.Body) bool { return gate.State == "open" })
		}
	}
	takes := closedOnly.takes(t, 2, 1)
	comb := learned(t, takes, learn.Options{})
	assertTeeth(t, comb, `a gate is ahead and near => wait`)

	played := gates.play(3, driving(t, comb, 0, 0))
	teach := driving(t, combOf(t, gates.teacher), 0, 0)
	for i, view := range played.Views() {
		me, right := &played.Frames[i].Bodies[0], scene.Body{}
		teach(view, &right)
		if me.Action == "wait" && right.Action != "wait" {
			me.Mark = scene.NotHere
		}
		me.Unattended = true
	}
	assertTeeth(t, learned(t, append(takes, played), learn.Options{Into: comb, Change: learn.Relearn}),
		`a “closed” gate is ahead and near => wait`)
}

func TestEvidence(t *testing.T) {
	c := new(stall(written))
	takes := slices.Concat(c.takes(t, 1, 1), c.taughtBy(strings.Replace(written, "do serve", "do bow", 1)).takes(t, 1, 2))
	for _, frame := range takes[0].Frames[2:40] {
		require.Equal(t, "idle", frame.Bodies[0].Action)
		frame.Bodies[0].Action = "dance"
	}
	e, err := learn.Weigh(t.Context(), combOf(t, written), takes, learn.Options{})
	require.NoError(t, err)

	guests := e.Teeth[0]
	require.NotEmpty(t, guests.Supports)
	require.NotEmpty(t, guests.Contradicts)
	for take, moments := range [][]learn.Moment{guests.Supports, guests.Contradicts} {
		for _, m := range moments {
			assert.Equal(t, take, m.Take)
			assert.Equal(t, m.Shown, takes[take].Frames[takes[take].FrameAt((m.From+m.To)/2)].Bodies[0].Action)
		}
	}
	assert.InDelta(t, 0.94, e.Explained[0], 0.02)
	assert.Less(t, e.Explained[1], 0.1)
	require.Len(t, e.Unexplained, 1)
	assert.Equal(t, "dance", e.Unexplained[0].Shown)
	assert.Equal(t, []learn.Conflict{{Tooth: "guests", One: guests.Supports[0], Other: guests.Contradicts[0]}}, e.Conflicts)

	// Learned together, the two takes make a random choice, which is told as the conflict that it probably is.
	takes[0] = c.takes(t, 1, 1)[0]
	comb := learned(t, takes, learn.Options{})
	e, err = learn.Weigh(t.Context(), comb, takes, learn.Options{})
	require.NoError(t, err)
	assert.NotEmpty(t, e.Conflicts, "%s", comb.Format())
}
