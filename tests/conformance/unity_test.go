package conformance

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/engines/export"
)

// Unity cannot run here, so its components run under Mono against the stand-in of testdata/unity.
func TestUnityComponentsAgainstAStandIn(t *testing.T) {
	t.Parallel()
	need(t, "mcs")
	need(t, "mono")
	odd, names := awkwardGame(t)
	combs := map[string]*combs.Comb{"car": parse(t, schoolCarText(t)), "guard": parse(t, plainGuardText(t)),
		"sentry": sampleGuard(t), "drill": combIn(t, "testdata/drill.comb"), "odd": odd, "animator": parse(t, "agent cat\notherwise halt\n")}
	folder := t.TempDir()
	for name, comb := range combs {
		files, err := export.Files(comb, name+".comb", "csharp")
		require.NoError(t, err)
		require.NoError(t, export.Write(folder, files))
	}
	write(t, folder, "Snippet.cs", []byte(snippet(t, folder, "csharp")))
	run(t, folder, nil, "mcs", "-langversion:6", "-codepage:utf8", "-target:library", "-out:plain.dll", "-recurse:*.cs")
	standIn, err := filepath.Abs("testdata/unity")
	require.NoError(t, err)
	run(t, folder, nil, "mcs", "-langversion:6", "-codepage:utf8", "-warnaserror", "-define:UNITY_5_3_OR_NEWER",
		"-out:games.exe", "-recurse:*.cs",
		filepath.Join(standIn, "StandIn.cs"), filepath.Join(standIn, "Games.cs"))
	play := func(t *testing.T, args ...string) ([]string, recording) {
		data := t.TempDir()
		write(t, data, "names", []byte(awkwardTrainee+"\x00"+strings.Join(names, "\x00")))
		printed := run(t, data, nil, "mono", append([]string{filepath.Join(folder, "games.exe")}, args...)...)
		return strings.Split(strings.TrimSpace(printed), "\n"), readRecording(t, filepath.Join(data, "takes", "take-1.csv"))
	}

	for _, plane := range []string{"3D", "2D"} {
		t.Run("left stays left in "+plane, func(t *testing.T) {
			for side, want := range map[string][]string{"0": {"stop for other", "short"}, "1": {"stop for other", "short"}, "-1": {"past"}} {
				got, take := play(t, "street", plane, side, "agent")
				assert.Equal(t, want, slices.Compact(got), "side %s", side)
				take.requireReplays(t, combs["car"])
				me := take.Frames[0].Body("me")
				assert.InDeltaSlice(t, []float64{4.2, 1.8, map[string]float64{"3D": -25, "2D": 115}[plane]},
					[]float64{me.Size.X, me.Size.Y, me.Heading}, 1e-3)
			}
		})
	}
	t.Run("keys", func(t *testing.T) {
		_, take := play(t, "street", "3D", "0", "keys")
		assert.Equal(t, "scripted", take.Notes["driver"])
		assert.Equal(t, []string{"go", "stop"}, take.column(t, "action"))
	})
	t.Run("bindings", func(t *testing.T) {
		got, take := play(t, "yard")
		assert.Contains(t, got[0], `no component of Guard has "helth"`)
		assert.Equal(t, []string{"calm", patrol, "go to", "look around at Crate", "go to at Post", patrol, "wary", "chase at Intruder", "watch",
			"calm", patrol, "wary", "flee at Intruder", "fled", "calm", "go to"}, got[1:])
		take.requireReplays(t, combs["guard"])
		for column, want := range map[string][]string{"done": {"go to", "look around", "go to"}, "state": {"Bored", "Keen"}, "world.far": {"12"},
			"tooth": {"investigate", "chase", "keep watch", "flee"}, "var.nerve": {"50"}} {
			assert.Equal(t, want, take.column(t, column), column)
		}
	})
	for _, way := range []string{"3D", "2D", "smoke"} {
		t.Run("what hides an intruder in "+way, func(t *testing.T) {
			got, take := play(t, "camp", way)
			assert.Contains(t, got[0], "has thresholds of its own")
			assert.Equal(t, append(slices.Clone(breakIn), "found the place"), got[1:])
			take.requireHidesAndShows(t, combs["sentry"])
		})
	}
	t.Run("beliefs", func(t *testing.T) {
		got, take := play(t, "drill")
		assert.Equal(t, []string{"7", "7", "7", "none"}, got)
		take.requireReplays(t, combs["drill"])
	})
	t.Run("awkward names", func(t *testing.T) {
		_, take := play(t, "names")
		take.requireAwkwardNames(t, names)
		take.requireReplays(t, odd)
	})
}
