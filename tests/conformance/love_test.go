package conformance

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
)

// inLove runs the starter with no window. A place is the agent's angle, the visitor's offset in pixels, and a number of frames.
func inLove(t *testing.T, comb *combs.Comb, places string) string {
	love, folder := need(t, "love"), exported(t, comb, "car", "lua")
	require.NoError(t, os.Rename(filepath.Join(folder, "main.lua"), filepath.Join(folder, "example.lua")))
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/love")))
	return run(t, folder, []string{"PLACES=" + places, "XDG_DATA_HOME=" + t.TempDir()}, love, ".")
}

func TestTheStarterRunsInLove(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "stop, short of it\ngo\n", inLove(t, schoolCar(t), "0 500 0 600; 0 0 200 1;"))
	assert.Equal(t, "patrol\nchase\n", inLove(t, plainGuard(t), "0 0 300 5; 0 0 50 5;"))
	assert.Equal(t, "\n", inLove(t, awkwardTrial(t).comb, "0 0 300 1;"))
}

// Whoever faces right on a screen has its top on their left. Whoever faces down has its right edge there.
func TestLeftStaysLeftInLove(t *testing.T) {
	t.Parallel()
	comb := parse(t, "agent cat\ntooth left\nwhen a dog is left\ndo left\notherwise right\n")
	assert.Equal(t, "left\nright\nleft\nright\n", inLove(t, comb, "0 0 -35 1; 0 0 35 1; 90 35 0 1; 90 -35 0 1;"))
}
