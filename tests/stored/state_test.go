package stored

import (
	"encoding/json"
	"fmt"
	"math"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/engines/export"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// savedAt is when the frozen states were saved: in the middle of a chase, with beliefs, timers and memory in use.
const savedAt = 3500 * scene.Millisecond

// A game has one of each thing that can be saved as JSON, and shows them the scene "yard".
type game struct {
	observer scene.Observer
	agent    *condnet.Automaton
	mind     *scene.Mind
	monitor  *xstl.Monitor
}

func newGame(t *testing.T) *game {
	guard := frozenProject(t).Combs["guard"]
	net, err := condnet.Compile(guard)
	require.NoError(t, err)
	formula, err := xstl.Parse(`a thief is "creeping" for at least 1 s and I am moving within the last 2 s`)
	require.NoError(t, err)
	var stimuli xstl.Stimuli
	_, err = stimuli.Add(formula, nil)
	require.NoError(t, err)
	return &game{agent: net.NewAutomaton("me", 7), mind: scene.NewMind("me", guard.Senses, guard.Beliefs), monitor: stimuli.NewMonitor("me")}
}

func (g *game) parts() map[string]any {
	return map[string]any{"observer": &g.observer, "agent": g.agent, "mind": g.mind, "monitor": g.monitor}
}

// watch goes through the frames after one time and up to another, and lists what the agent does.
func (g *game) watch(t *testing.T, after, until scene.Time) (actions []string) {
	play(t, frozenProject(t), "yard", func(w *playback.World) {
		if now := w.Frame().Time; now > after && now <= until {
			view := g.observer.Observe(w.Frame())
			known := g.mind.Perceive(view).Body("rogue")
			g.monitor.Update(view)
			decision, err := g.agent.Step(view)
			require.NoError(t, err)
			actions = append(actions, fmt.Sprintf("%s; %s; %t", decision.Action(), describeKnown(known), g.monitor.Holds(0)))
		}
	})
	return actions
}

func describeKnown(body *scene.Seen) string {
	if body == nil {
		return "nobody"
	}
	return fmt.Sprint(body.ID, " ", body.Kind, body.Velocity, body.Vars)
}

func saved(t *testing.T, thing any) string {
	data, err := json.Marshal(thing)
	require.NoError(t, err)
	return string(data)
}

func TestAFrozenAgentGoesOnAsIfItHadNeverStopped(t *testing.T) {
	t.Run("version 1", func(t *testing.T) { requireGoesOn(t, frozen) })
	t.Run("version 2", func(t *testing.T) { requireGoesOn(t, frozenSecond) })
}

func requireGoesOn(t *testing.T, dir string) {
	unbroken, restored := newGame(t), newGame(t)
	unbroken.watch(t, -1, savedAt)
	for name, part := range restored.parts() {
		path := dir + "state/" + name + ".json"
		if name == "mind" { // only the first release saved one apart from its agent
			path = frozen + "state/mind.json"
		}
		require.NoError(t, json.Unmarshal(read(t, path), part))
	}
	assert.JSONEq(t, saved(t, &unbroken.observer), saved(t, &restored.observer))
	actions := restored.watch(t, savedAt, math.MaxInt64)
	assert.Equal(t, unbroken.watch(t, savedAt, math.MaxInt64), actions)
	assert.Contains(t, actions[0], "chase+glow+shout; rogue thief")
}

// streets plays that scene as a crowd did, from its start or from a saved state. Each line has all the bodies of one tick.
func streets(t *testing.T, comb *combs.Comb, state []byte) (lines []string, err error) {
	s, err := frozenProject(t).Scene("streets")
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	behaviours := map[string]*condnet.Net{"thief": net}
	world, err := playback.New(&s.Scene, behaviours, 7)
	if state != nil {
		world, err = playback.ResumeCrowd(&s.Scene, behaviours, 7, state)
	}
	for ; err == nil && world.Frame().Time < 4*savedAt; err = world.Step() {
		line := ""
		for _, seen := range world.View().Bodies {
			line += fmt.Sprintln(seen.ID, seen.Position, seen.Heading, seen.Velocity, seen.State, world.Decision(seen.ID).Action())
		}
		if world.Frame().Time > savedAt {
			lines = append(lines, line)
		}
	}
	return lines, err
}

func TestAFrozenCrowdGoesOnAsAWorld(t *testing.T) {
	reflex, err := condnet.Parse("", []byte("agent thief\ntooth greet\nwhen a thief is ahead and within 2 m\ndo wave\notherwise sneak\n"))
	require.NoError(t, err)
	// Release 0.1.0 saved the second too. Of such a comb it kept only the markings.
	for file, comb := range map[string]*combs.Comb{frozen + "state/crowd.bin": frozenProject(t).Combs["thief"],
		"testdata/reflex.bin": reflex} {
		state := read(t, file)
		unbroken, err := streets(t, comb, nil)
		require.NoError(t, err)
		resumed, err := streets(t, comb, state)
		require.NoError(t, err)
		assert.Equal(t, unbroken, resumed, file)

		for cut := 0; cut < len(state); cut += 97 {
			_, err = streets(t, comb, state[:cut])
			assert.ErrorContains(t, err, "damaged")
		}
	}
}

func TestAStateOfALaterFormatOrADamagedOneChangesNothing(t *testing.T) {
	parts := newGame(t).parts()
	for name, part := range parts {
		before := saved(t, part)
		state := string(read(t, frozen+"state/"+name+".json"))
		assert.ErrorContains(t, json.Unmarshal([]byte(strings.Replace(state, `"Version":1`, `"Version":3`, 1)), part), "newer Understudy", name)
		assert.Error(t, json.Unmarshal([]byte(state[:len(state)-1]+`,"Version":1e999}`), part), name)
		assert.Error(t, json.Unmarshal([]byte("{}"), part), name)
		assert.Equal(t, before, saved(t, part), name)
	}
}

// restoreInLua gives a script an export and a saved state. Every engine saves the same two lists, so one stands for them all.
func restoreInLua(t *testing.T, comb *combs.Comb, script, state string) (printed string) {
	lua, err := exec.LookPath("lua5.4")
	if err != nil {
		t.Skip("lua5.4 is not installed")
	}
	files, err := export.Files(comb, "x.comb", "lua")
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, export.Write(dir, files))
	out, err := exec.Command(lua, script, dir+"/x.lua", state).CombinedOutput()
	require.NoError(t, err, string(out))
	return strings.TrimSpace(string(out))
}

func TestExportedCodeRestoresAFrozenState(t *testing.T) {
	printed := restoreInLua(t, frozenProject(t).Combs["guard"], "testdata/restore.lua", frozen+"state/exported.lua")
	assert.Equal(t, "alert chase+glow+shout", printed)
}

func TestExportedCodeRestoresAPausedLifeWithItsSeedClaimCounterAndEvents(t *testing.T) {
	porter, err := condnet.ParseFile(frozenSecond + "state/porter.comb")
	require.NoError(t, err)
	want := "337898\nwait/lift\n" + strings.Repeat("wait/complain+lift\n", 5) + strings.Repeat("wait/complain+haul\n", 3)
	assert.Equal(t, strings.TrimSpace(want), restoreInLua(t, porter, "testdata/thaw.lua", frozenSecond+"state/exported.lua"))
}
