package combs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

func TestAPhaseOfSeveralWordsStandsApartInASentence(t *testing.T) {
	comb, err := condnet.Parse("", []byte("agent\nphases \"at first\", calm\ntooth a\nin calm, \"at first\"\nenter \"at first\""))
	require.NoError(t, err)
	assert.Equal(t, "the phase is calm or “at first”", comb.Teeth[0].Situation())
	assert.Equal(t, "enter the phase “at first”", comb.Teeth[0].Reaction())
}
