package xstl_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/xstl"
)

func TestWhatIsRememberedReadsBackAndHasPlainWords(t *testing.T) {
	for text, words := range map[string]string{
		`a last seen intruder is present`:           "I remember where an intruder was",
		`no known "stop sign" is "bent" and near`:   "no known “bent” “stop sign” is near",
		`a known is near`:                           "a “known” is near",
		`a last seen thief is on a last seen crate`: "a last seen thief is on a last seen crate",
	} {
		f, err := xstl.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, []string{text, words}, []string{f.String(), f.Words()})
	}
}
