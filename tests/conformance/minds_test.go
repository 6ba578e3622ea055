package conformance

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

// viewpoints plays a scene of a sample, and records a take about each of some agents, which has that one's outcomes.
// It requires that a replay of each does some actions, so that the takes are worth running.
func viewpoints(t *testing.T, sample, name string, lasts scene.Time, actions map[string][]string) trial {
	p, err := project.Create(t.TempDir(), sample)
	require.NoError(t, err)
	staged, err := p.Scene(name)
	require.NoError(t, err)
	world, err := p.World(staged, nil, 0)
	require.NoError(t, err)
	agents := slices.Sorted(maps.Keys(actions))
	tapes := make([]*recorder.Recorder, len(agents))
	for i, agent := range agents {
		tapes[i] = recorder.New(world)
		tapes[i].Notes["trainee"] = agent
	}
	for ; world.Frame().Time < lasts; require.NoError(t, world.Step()) {
		for _, tape := range tapes {
			tape.Capture()
		}
	}
	played := trial{name: sample, comb: p.Combs[p.TraineeKind(staged).Name]}
	for i, agent := range agents {
		played.takes = append(played.takes, tracks.Format(tapes[i].Take()))
		_, acts := expected(t, played.comb, played.takes[i], trialSeed)
		for _, action := range actions[agent] {
			require.True(t, strings.Contains(acts, "  begin,"+action+","), "%s never begins to %s", agent, action)
		}
	}
	return played
}

func TestEveryEngineActsAsReplayDoesForSeveralAgentsOfASample(t *testing.T) {
	requireActsAsReplay(t, []trial{
		viewpoints(t, "guard", "break-in", 34*scene.Second,
			map[string][]string{"guard": {"patrol", "chase", "alert", "search"}, "watchman": {"join"}}),
		viewpoints(t, "eva-prep", "habitat", 60*scene.Second, map[string][]string{
			"engineer": {"log samples", "get", "put", "invite", "assist"}, "commander": {"call", "sit"}, "pilot": {"put on the top", "announce"}}),
	})
}

// awkwardMind gives each belief, rule and activity an awkward name.
func awkwardMind(t *testing.T) trial {
	head, rest := "agent cat\nsenses sight 5 m, memory 2 s\n", ""
	for i, name := range awkwardNames {
		fill := strings.NewReplacer("NAME", strconv.Quote(name), "NUMBER", strconv.Itoa(i)).Replace
		head += fill("belief NAME\n")
		rest += fill(`rule NAME
			when a known NAME is its NAME = NAME
			conclude my NAME = NAME
			workframe NAME
			id outerNUMBER
			when my NAME = NAME
			do perform NAME
			detect a last seen NAME is NAME then abort
			workframe innerNUMBER
			within NAME
			priority 3
			do NAME at #NAME for 1 s to 2 s` + "\n")
	}
	return trial{name: "awkward mind", comb: parse(t, head+rest+"otherwise halt\n"), takes: awkwardTrial(t).takes}
}

func TestEveryEngineThinksAsReplayDoes(t *testing.T) {
	requireActsAsReplay(t, append([]trial{awkwardMind(t)}, randomMinds(t)...))
}

// The minds of a crowd take turns with the bodies of one scene.
func TestACrowdOfExportedMindsActsAsAutomataDo(t *testing.T) {
	d, comb := newDealer(3), randomMinds(t)[0].comb
	file := tracks.Format(d.obscure(d.take(20, 12, nil)))
	take, err := tracks.Parse("take.csv", file)
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	var want strings.Builder
	var ids []string
	automata := map[string]*condnet.Automaton{}
	for _, body := range take.Frames[0].Bodies {
		if body.Kind == take.Frames[0].Body("me").Kind {
			ids, automata[body.ID] = append(ids, body.ID), net.NewAutomaton(body.ID, 0)
		}
	}
	require.Greater(t, len(ids), 2)
	var observer scene.Observer
	for i := range take.Frames {
		view := observer.Observe(&take.Frames[i])
		for _, id := range ids {
			decision, err := automata[id].Step(view)
			require.NoError(t, err)
			want.WriteString(row(view.Time.String(), id, decision.Action()))
		}
	}
	inEachEngine(t, func(t *testing.T, e engine) {
		folder := exported(t, comb, "cat", e.target)
		requireSameLines(t, want.String(), run(t, folder, e.environment, "./replay", write(t, folder, "take.csv", file), "--all"), "the crowd")
	})
}

func TestEveryEngineNamesTheRulesOfACircle(t *testing.T) {
	comb := parse(t, `agent cat
		belief door starts 0
		belief awake starts 0
		rule "wake up"
		when world's noise > 0
		conclude my awake = 1
		rule "shut \"it\", 守"
		when my door = 1
		conclude my door = 0
		rule "open it"
		when my door = 0 and my awake = 1
		conclude my door = 1
		otherwise sit`)
	const file, names = "t,id,x,y,world.noise\n0,me,0,0,0\n1,me,0,0,1\n", `conclude in a circle: shut "it", 守, open it`
	take, err := tracks.Parse("take.csv", []byte(file))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	_, err = playback.Replay(net, take, "me", 0)
	require.ErrorContains(t, err, names)
	inEachEngine(t, func(t *testing.T, e engine) {
		folder := exported(t, comb, "cat", e.target)
		command := exec.CommandContext(t.Context(), filepath.Join(folder, "replay"), write(t, folder, "take.csv", []byte(file)))
		command.Env = slices.Concat(os.Environ(), e.environment, []string{"LC_ALL=C"})
		said, err := command.CombinedOutput()
		assert.Error(t, err)
		assert.NotContains(t, string(said), "warning")
		assert.Contains(t, string(said), "at 1 s: These rules "+names+". Each undoes what another concludes. Narrow one of their conditions.")
	})
}
