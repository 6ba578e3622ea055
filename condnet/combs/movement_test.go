package combs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
)

func withStep(step string) (*combs.Comb, error) {
	return condnet.Parse("a.comb", []byte("agent dog\n  parameter least body\ntooth a\n  when a cat is near\n  do "+step+"\notherwise halt"))
}

func TestAMovementIsPrintedAsItWasRead(t *testing.T) {
	used := map[string]bool{}
	for _, step := range []string{
		"stand still, facing it, aiming 0.4 s ahead + shoot with power 3 for 2 s",
		`go to the nearest "ripe" apple at 3 m/s, avoiding any "stone pillar" within 3 m until I am there then eat`,
		"go to where it was at 3 m/s, flying",
		"move away from #door at 4.5 m/s",
		"stay within 0 m of my leader, at up to 5 m/s, closing in 0.8 s, keeping pace",
		"stay 3 m from its owner, at up to 5 m/s",
		"stay at least 3 m from least, at up to 5 m/s",
		"either 30% circle it clockwise at 10 m and 2.5 m/s or circle it anticlockwise at 10 m and 2.5 m/s",
		`circle the "clockwise" at 10 m and 2.5 m/s, flying 5 m higher`,
		`keep 3 m left of and 2 m behind and 1 m above the "red leader", at up to 6 m/s`,
		"stay between the client and the heckler, 2.5 m from the client, at up to 5 m/s",
		`stay halfway between the "team mate" and it, at up to 5 m/s`,
		"stay 1 m behind the nearest rock, away from it, at up to 5 m/s",
		"follow the nearest car ahead 8 m and 0.8 s behind, at up to 16 m/s",
		"keep level with the ball sideways, at up to 12 m/s, aiming 0.2 s ahead",
		"keep level with the ball lengthwise, at up to 12 m/s",
		"keep level with the ball along the goal, at up to 12 m/s",
		"repeat (wander within 6 m of the post at 1 m/s for 3 s then wander about at 1 m/s for 1 s then follow my route at 2 m/s for 1 s)",
	} {
		comb, err := withStep(step)
		require.NoError(t, err)
		assert.Equal(t, step, comb.Teeth[0].Do[0].String())
		for _, movement := range comb.Movements() {
			used[movement.Verb] = true
		}
	}
	assert.Len(t, used, len(combs.Verbs))
}

func TestAnActionMayBeCalledAsAVerbIs(t *testing.T) {
	for _, step := range []string{"follow", "circle for 2 s then wander at #post with speed 2", "go + stand", "stay at least for 2 s",
		"either follow or circle", "(keep there until I am there) then move", `"go to" else stand`} {
		comb, err := withStep(step)
		require.NoError(t, err)
		assert.Empty(t, comb.Movements(), step)
	}
}

func TestAFaultInAMovementIsToldWithAnExample(t *testing.T) {
	for step, told := range map[string]string{
		"go to it":                         `(?s)expected "at".*go to the thief at 3 m/s`,
		"go to it at 0 m/s":                `a number of m/s above zero`,
		"circle it at 6 m/s":               `the unit "m"`,
		"follow it 8 m behind":             `(?s)expected "and".*6 m and 1 s behind`,
		"stand still, keeping pace":        `"keeping pace" does not go with "stand"`,
		"stand still + stand still":        `two movements`,
		"go to post at 3 m/s":              `there is no parameter "post"`,
		"stand still, aiming 1 s ahead":    `aims at nothing`,
		"keep 3 m from it, at up to 1 m/s": `a side`,
		"stay between the ant and the bee, 1 m from the bee, at up to 1 m/s": `expected the ant`,
	} {
		_, err := withStep(step)
		require.Error(t, err, step)
		assert.Regexp(t, told, err.Error())
	}
	_, err := condnet.Parse("a.comb", []byte("agent dog\notherwise go to it at 3 m/s"))
	assert.ErrorContains(t, err, "has no body")
}
