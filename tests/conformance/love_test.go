package conformance

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
)

// playLove runs the starter with no window, under a script that takes the place of its main.lua.
func playLove(t *testing.T, comb *combs.Comb, script string, environment ...string) string {
	love, folder := need(t, "love"), exported(t, comb, "car", "lua")
	require.NoError(t, os.Rename(filepath.Join(folder, "main.lua"), filepath.Join(folder, "example.lua")))
	for name, path := range map[string]string{"main.lua": script, "conf.lua": "testdata/love/conf.lua"} {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		write(t, folder, name, text)
	}
	return run(t, folder, append(environment, "XDG_DATA_HOME="+t.TempDir()), love, ".")
}

// A place is the agent's angle, the visitor's offset in pixels, and a number of frames.
func inLove(t *testing.T, comb *combs.Comb, places string) string {
	return playLove(t, comb, "testdata/love/main.lua", "PLACES="+places)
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
