package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

// An episode is what a game does to testdata/life/guard.comb through an adapter, in beats of 0.2 s.
type episode struct {
	name     string
	beats    string   // each is a verb, and then the actions that begin in it
	lives    int      // the takes that it gives, if each must replay, with a seed of its own
	arrivals []string // in the first take
}

var episodes = []episode{
	{"a teleport", "wait wake, teleport, wait walk, nudge brake", 1, []string{scene.Teleported}},
	{"a spawn", "wait wake, wait, wait walk, spawn wake, wait, wait walk", 1, []string{scene.Spawned}},
	{"senders that have gone", "wait wake, bang duck duck wake", 1, nil},
	{"a pool", "wait wake, wait, wait walk, leave, return wake, wait, wait walk, recycle wake, replace wake", 4, nil},
	{"another parent", "wait wake, wait, reparent walk", 0, nil},
	{"a reset", "wait wake, wait, wait walk, reset wake, wait, wait walk", 0, nil},
	{"frozen timers", "wait wake, freeze, wait, wait, thaw, wait walk", 0, nil},
	{"frozen motion", "wait wake, wait, wait walk, freeze, mark, compare stood, thaw, compare moved", 0, nil},
	{"events wait", "wait wake, freeze, bang, wait, thaw duck duck wake", 0, nil},
	{"a spawn while frozen", "wait wake, freeze, spawn, wait, wait, thaw wake, wait, wait walk", 0, nil},
	{"a rate", "slow wake, wait, wait, wait, quick walk", 0, nil},
	{"claims beside a recorded agent", "cover hide, join you:wake, leave you:hide", 0, nil},
}

// These are for the nodes and the components, which three.js lacks.
var inspectorEpisodes = []episode{
	{"switched off", "wait wake, off, wait, wait, on wake, wait walk", 0, nil},
	{"a saved game is loaded into new objects", "wait wake, wait, wait walk, save, load walk", 0, nil},
}

// Only Godot 4 can disable a part of the tree.
var processModeEpisodes = []episode{
	{"one that is disabled hears nothing", "wait wake, pause, bang, wait, resume", 0, nil},
	{"paused timers", "wait wake, pause, wait, wait, resume, wait walk", 0, nil},
	{"hidden and disabled", "wait wake, wait, wait walk, shelve, unshelve wake, wait, wait walk", 0, nil},
	{"a sender is hidden and disabled", "wait wake, spend duck wake", 0, nil},
}

func lifeComb(t *testing.T) *combs.Comb { return combIn(t, "testdata/life/guard.comb") }

// tell has a game play each episode. It gives what began in each beat, and leaves its takes in a folder.
func tell(t *testing.T, folder string, all []episode, play func(verbs []string) []string) {
	for _, e := range all {
		var verbs, want []string
		for beat := range strings.SplitSeq(e.beats, ", ") {
			verb, begun, _ := strings.Cut(beat, " ")
			verbs, want = append(verbs, verb), append(want, begun)
		}
		require.NoError(t, os.RemoveAll(filepath.Join(folder, "takes")))
		assert.Equal(t, want, play(verbs), e.name)
		if e.lives > 0 {
			e.requireTakes(t, folder)
		}
	}
}

func (e episode) requireTakes(t *testing.T, folder string) {
	paths, err := filepath.Glob(filepath.Join(folder, "takes", "*.csv"))
	require.NoError(t, err)
	seeds := map[string]bool{}
	for _, path := range paths {
		take := readRecording(t, path)
		take.requireReplays(t, lifeComb(t))
		seeds[take.Notes["seed"]] = true
	}
	require.Len(t, seeds, e.lives, e.name)
	if e.arrivals != nil {
		assert.Equal(t, e.arrivals, readRecording(t, paths[0]).column(t, "arrived_as"), e.name)
	}
}

// beatsIn picks the lines that begin with ">".
func beatsIn(printed string) (beats []string) {
	for line := range strings.Lines(printed) {
		if begun, found := strings.CutPrefix(line, ">"); found {
			beats = append(beats, strings.TrimSpace(begun))
		}
	}
	return beats
}

func TestInGodotAgentsHaveALifeCycle(t *testing.T) {
	t.Parallel()
	game := newGodotGame(t, lifeComb(t), "guard")
	tell(t, game.folder, slices.Concat(episodes, inspectorEpisodes), func(verbs []string) (beats []string) {
		var result struct{ Log [][]string }
		game.play("life.gd", 0.2*float64(len(verbs)+1), map[string]any{"beats": verbs}, &result)
		for _, begun := range result.Log {
			beats = append(beats, strings.Join(begun, " "))
		}
		return beats
	})
}

func TestInGodot4AgentsHaveALifeCycle(t *testing.T) {
	t.Parallel()
	game := newGodot4Game(t, "testdata/godot/life.gd", "testdata/life/main.gd")
	game.export(lifeComb(t), "guard")
	tell(t, game.folder, slices.Concat(episodes, inspectorEpisodes, processModeEpisodes), func(verbs []string) []string {
		return beatsIn(game.play("main.gd", verbs...))
	})
}

func TestUnityAgentsHaveALifeCycleAgainstAStandIn(t *testing.T) {
	t.Parallel()
	need(t, "mcs")
	need(t, "mono")
	folder := exported(t, lifeComb(t), "guard", "csharp")
	run(t, folder, nil, "mcs", "-langversion:6", "-warnaserror", "-define:UNITY_5_3_OR_NEWER", "-out:life.exe", "-recurse:*.cs",
		wholePath(t, "testdata/unity/StandIn.cs"), wholePath(t, "testdata/unity/Life.cs"))
	tell(t, folder, slices.Concat(episodes, inspectorEpisodes), func(verbs []string) []string {
		return beatsIn(run(t, folder, nil, "mono", append([]string{"life.exe"}, verbs...)...))
	})
}

func TestInThreeAgentsHaveALifeCycle(t *testing.T) {
	t.Parallel()
	folder := withThree(t, lifeComb(t), "guard", "life.mjs")
	tell(t, folder, episodes, func(verbs []string) []string {
		return beatsIn(run(t, folder, nil, "node", append([]string{"test-life.mjs"}, verbs...)...))
	})
}

// Two guards have a scene each, and want one cover. The second is then frozen, slowed, reset and spawned.
func TestEachFaceGivesTheLifeCycle(t *testing.T) {
	comb := parse(t, "agent guard\ntooth brake\nwhen a cover is moving\ndo brake\n"+
		"tooth hide\nwhen a cover is near\ndo hide\ntarget unclaimed\notherwise wake for 1.5 s then walk for 99 s")
	const want = "shared hide wake\nteleported hide wake\nfrozen hide wake\nthawed hide wake\nslow hide wake\n" +
		"quick hide walk\nreset hide wake\nspawned hide wake\nseeds 0 SEED\n"
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	automaton := net.NewAutomaton("you", 0)
	automaton.Reset()
	automaton.Reset()
	for _, game := range []struct{ file, target, program, command string }{
		{"game.cpp", "c", "g++", `gcc -std=c99 -c guard.c && g++ -I"$UNREAL" game.cpp guard.o && ./a.out`},
		{"game.go", "go", "go", "GOWORK=off GOFLAGS= go run -trimpath ."},
		{"game.lua", "lua", "lua5.1", "lua5.1 game.lua"},
	} {
		t.Run(game.file, func(t *testing.T) {
			t.Parallel()
			need(t, game.program)
			folder := t.TempDir()
			write(t, folder, "go.mod", []byte("module game\n\ngo 1.22\n"))
			addExport(t, folder, comb, "guard", game.target)
			text, err := os.ReadFile(filepath.Join("testdata", "life", game.file))
			require.NoError(t, err)
			write(t, folder, game.file, text)
			printed := run(t, folder, []string{"UNREAL=" + wholePath(t, "testdata/unreal")}, "sh", "-c", game.command)
			assert.Equal(t, strings.Replace(want, "SEED", fmt.Sprint(automaton.Seed()), 1), printed)
		})
	}
}
