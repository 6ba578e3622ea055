package combs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

func TestAPhaseOfSeveralWordsStandsApartInASentence(t *testing.T) {
	comb, err := condnet.Parse("", []byte(`agent
  phases "at first", calm
tooth a
  in calm, "at first"
  enter "at first"
otherwise go`))
	require.NoError(t, err)
	assert.Equal(t, "the phase is calm or “at first”", comb.Teeth[0].Situation())
	assert.Equal(t, "enter the phase “at first”", comb.Teeth[0].Reaction())
}
