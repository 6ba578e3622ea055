package formats

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/xstl"
)

func ofComb(t *testing.T, text string) *Net {
	comb, err := condnet.Parse("test.comb", []byte(text))
	require.NoError(t, err)
	n, err := OfComb("test", "heading", comb)
	require.NoError(t, err)
	return n
}

func TestANameThatIsNotUnicodeIsRefusedWithItsTooth(t *testing.T) {
	for _, write := range []func(*Net) ([]byte, error){(*Net).JSON, (*Net).SCXML} {
		_, err := write(ofComb(t, "tooth odd\nwhen a cat is near\ndo \"a\\xff\"\notherwise go\n"))
		assert.ErrorContains(t, err, `the tooth "odd" cannot be exported`)
		_, err = write(ofComb(t, "tooth \"\\\\xff \\x00\"\nwhen a cat is near\ndo stop\notherwise go\n"))
		assert.NoError(t, err)
	}
}

func TestJSONListsTheStandardThresholdsThatAreUsed(t *testing.T) {
	thresholds, err := ofComb(t, "agent\nnear 2 m for cat\ntooth a\nwhen a dog is near\ndo stop\notherwise go\n").thresholds()
	require.NoError(t, err)
	assert.Equal(t, []jsonThreshold{{Name: "near", Value: 2, Unit: "m", For: "cat"},
		{Name: "near", Value: xstl.DefaultThresholds().Value("near", ""), Unit: "m"}}, thresholds)
}
