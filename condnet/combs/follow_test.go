package combs_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
)

func TestALearnedNameFollowsItsTooth(t *testing.T) {
	const slows, enters = "when a dog is near\ndo slow", "when a dog is emitting \"bark\"\nenter alert"
	learned := func(name, lines string) *combs.Comb {
		comb, err := condnet.Parse("", fmt.Appendf(nil, "agent car\nphases calm, alert\ntooth %q\n%s\n"+
			"tooth \"dog: honk\"\nwhen a dog is far\ndo honk\notherwise go\n", name, lines))
		require.NoError(t, err)
		comb.Teeth[0].ID = "t1"
		comb.Teeth[0].Seal = comb.SealOf(&comb.Teeth[0])
		return comb
	}
	for _, c := range []struct{ name, before, after, want string }{
		{"dog: slow", slows, "when a dog is near\ndo stop for 1 s then go", "dog: stop"},
		{"dog: slow", slows, "when a dog is near\ndo stop\npinned", "dog: stop"},
		{"dog: slow", slows, "when a dog is near\ndo honk", "dog: honk (2)"},
		{"dog: slow (2)", slows, "when a dog is far\ndo stop for 1 s then slow", "dog: slow (2)"},
		{"dog: slow", slows, "when a light is \"red\" and near\ndo slow", "red light: slow"},
		{"dog: slow", slows, "when no dog is near\ndo go", "no dog: go"},
		{"dog: slow", slows, "when my fuel < 3\ndo slow", "fuel: slow"},
		{"bark: alert", enters, "when a dog is emitting \"bark\"\nenter calm", "bark: calm"},
		{"bark: alert", enters, "when a cat is near\nenter alert", "cat: alert"},
		{"mind the dog", slows, "when a cat is near\ndo stop", "mind the dog"},
		{"rule 1: be kind", slows, "when a cat is near\ndo stop", "rule 1: be kind"},
	} {
		after := learned(c.name, c.after)
		after.FollowNames(learned(c.name, c.before))
		assert.Equal(t, c.want, after.Teeth[0].Name, c.after)
	}
}
