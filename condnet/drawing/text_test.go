package drawing

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWrapKeepsWordsInOrderAndMarksWhatItCuts(t *testing.T) {
	text := "a pedestrian is ahead and near and on a zebra, or a car is approaching from the right"
	lines := Wrap(text, 12, 100, 20)
	assert.Greater(t, len(lines), 3)
	assert.Equal(t, text, strings.Join(lines, " "))
	cut := Wrap(text, 12, 100, 2)
	require.Len(t, cut, 2)
	assert.True(t, strings.HasSuffix(cut[1], "…"))
}
