package directeditor

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/directing"
)

func TestPlayingARoleToTheEndWithOneMistake(t *testing.T) {
	d := open(t, "mould-change", PlayLeaf)
	d.set("You play", "setter")
	assert.Contains(t, d.words(), "Your role: setter. Your assignments: controls, clamps.")
	assert.Equal(t, []string{"panel"}, d.work.Snapshot().Stage.Picture.Marks.Highlighted)
	d.set("Attempt another step", "uncouple the hoses")
	now := d.until(func(now directing.Direction) bool { return now.Doing == "" })
	assert.Contains(t, d.words(), "setter did “uncouple the hoses” too early, before “stop the press”.")
	assert.Equal(t, map[string]string{"running": ""}, d.Net(now).Tokens)
	assert.True(t, d.work.Snapshot().Timeline.Lanes[0].Faulty)

	bound := ""
	for now.Moving {
		now = d.until(func(now directing.Direction) bool { return len(now.Next) > 0 })
		if now.Moving {
			d.attempt(now.Next[0])
		}
		if _, only := now.Token("clamping", "one tight"); only != nil {
			bound = only[0]
		}
	}
	assert.Equal(t, "setter", bound)
	assert.Contains(t, d.words(), "Finished, with one mistake.")
	assert.Contains(t, now.Assignments, "winch", "it has changed hands")
}

func TestWindingBackGivesTheSameAttemptsAndKeys(t *testing.T) {
	d := open(t, "mould-change", PlayLeaf)
	d.work.Input.KeyDown("A") // which takes the trainee's part
	d.pass(1)
	d.work.Input.KeyUp("A")
	d.attempt("stop the press")
	require.NoError(t, d.work.Input.Aim("right clamp"))
	d.work.Input.KeyDown("L")
	d.work.Input.KeyUp("L")
	d.pass(3)
	d.set("You play", "rigger")
	d.work.Input.KeyDown("W")
	d.pass(1)
	d.work.Input.KeyUp("W")
	first, seen := d.pass(1), d.work.Snapshot()
	require.Contains(t, d.words(), "loosen the right clamp")

	require.NoError(t, d.work.Stage.Seek(2*scene.Second))
	assert.Equal(t, "setter", d.work.Director.Direction().Player)
	assert.Equal(t, "setter", d.work.Inspector.Moment().Agent, "the keys and the camera are the player's")
	require.NoError(t, d.work.Stage.Seek(seen.Stage.Time))
	assert.Equal(t, first.Remarks, d.work.Director.Direction().Remarks)
	assert.Equal(t, seen.Stage.Picture.Bodies, d.work.Snapshot().Stage.Picture.Bodies)

	require.NoError(t, d.work.Stage.Seek(2*scene.Second))
	d.set("Attempt another step", "sign the log")
	assert.Len(t, d.pass(20).Report.Entries, 1, "another choice drops what came after")
	assert.Empty(t, d.work.Snapshot().Library.Takes)
	assert.False(t, d.work.Lessons.Unsettled(), "nothing was taught")
}

func TestAnUnfinishedPerformanceListsWhatWasMissed(t *testing.T) {
	d := open(t, "mould-change", PlayLeaf)
	d.set("You play", "rigger")
	d.press("Play the scene")
	require.NoError(t, d.work.Stage.Seek(d.work.Stage.Scene().Duration))
	assert.Contains(t, d.words(), "Not finished")
	assert.Contains(t, d.words(), "Missed: fetch the winch")
}

func TestLearningFromFreePlay(t *testing.T) {
	d := open(t, "mould-change", LearnLeaf)
	for _, order := range [][]string{{"press panel", "drive pendant"}, {"drive pendant", "press panel"}} {
		d.TurnTo(LearnLeaf)
		d.press("Play freely, as each actor in turn")
		for _, step := range append(order, "sign desk") {
			d.set("You play", map[bool]string{true: "rigger", false: "setter"}[step == "drive pendant"])
			d.attempt(step)
		}
		d.press("Keep this performance")
	}
	d.TurnTo(LearnLeaf)
	d.press("Have agents play it in another order")
	d.pass(12)
	d.press("Keep this performance")
	third := d.work.Performances.List()[2]
	d.press(third.Name + ", " + third.Detail)
	assert.Contains(t, d.words(), "setter: stop the press")
	d.set(third.Name+", "+third.Detail, "Delete")

	d.press("Learn a procedure from these")
	assert.Contains(t, d.words(), "sign desk: after ")
	assert.Equal(t, "mould-change", d.procedure().Name, "nothing is replaced yet")
	d.press("Use it")
	assert.Len(t, d.procedure().Steps, 3)
	d.TurnTo(PlayLeaf)
	d.press("Play the scene")
	assert.True(t, d.until(never).Report.Clean())

	require.NoError(t, d.work.Document.Save())
	saved, err := project.Open(d.work.Document.Project().Folder.Dir)
	require.NoError(t, err)
	performances, err := saved.Takes.Performances(saved.Scenes[0])
	require.NoError(t, err)
	assert.Len(t, performances, 2)
	takes, err := saved.Takes.Of("worker", nil)
	require.NoError(t, err)
	assert.Empty(t, takes)
}

func TestUnsavedStepsAndPerformancesOutlastACrash(t *testing.T) {
	d := open(t, "mould-change", PlayLeaf)
	require.NoError(t, d.work.Claim())
	d.press("Play the scene")
	d.pass(5)
	require.NoError(t, d.work.Performances.Keep())
	d.TurnTo(ProcedureLeaf)
	d.pick("stop the press")
	d.press("After")
	d.work.Close()

	p, err := project.Open(d.work.Document.Project().Folder.Dir)
	require.NoError(t, err)
	again, err := session.New(p, time.Now)
	require.NoError(t, err)
	defer again.Close()
	require.NoError(t, again.Claim())
	assert.Len(t, again.Performances.List(), 1)
	assert.Contains(t, allStepNames(again.Stage.Scene().Procedure.Procedure()), "step 1")
}

func TestAScriptThatFailsAsItRunsEndsTheSceneAndSaysWhere(t *testing.T) {
	for _, start := range []string{"", "  wait 1 s\n"} {
		d := open(t, "museum", PlayLeaf)
		require.NoError(t,
			d.work.Director.WriteScript("script 1\nscenario main\n"+start+"  let n = 0\n  repeat\n    set n = n + 1\n  end\nend\n"))
		d.press("Play the scene")
		now := d.until(never)
		assert.Contains(t, d.Hint(now).Text, "The script stopped at line")
		assert.True(t, d.work.Snapshot().Hint.Warning)
		require.NoError(t, d.work.Undo())
		assert.NoError(t, d.work.Director.Direction().Fault)
	}
}

func TestWatchingABodyThatComesAndGoes(t *testing.T) {
	d := open(t, "museum", PlayLeaf)
	require.NoError(t, d.work.Director.WriteScript("script 1\nscenario main\n  wait 1 s\n  create guest at [3, 3] as extra\n  wait 2 s\n"+
		"  remove extra\n  report me\nend\n"))
	d.press("Play the scene")
	d.pass(2)
	agents := d.work.Inspector.Agents()
	newcomer := agents[slices.IndexFunc(agents, func(id string) bool { return d.work.Stage.Scene().Role(id) == nil })]
	require.NoError(t, d.work.Stage.Watch(newcomer))
	assert.Equal(t, newcomer, d.work.Snapshot().Stage.Focus.ID)
	d.work.Input.KeyDown("W")
	now := d.pass(2)
	assert.Equal(t, "me", d.work.Snapshot().Stage.Focus.ID)
	assert.Equal(t, "me", now.Remarks[0].Words, "the script's trainee stays who it is")
	require.NoError(t, d.work.Stage.Seek(0))
	assert.Empty(t, d.work.Snapshot().Controls.Sliders)
}

func TestADirectedScenePlaysOnTeachWithNoComb(t *testing.T) {
	d := open(t, "mould-change", PlayLeaf)
	require.NoError(t, d.work.Director.Direct(false))
	require.NoError(t, d.work.Play())
	assert.True(t, d.until(never).Report.Clean())
	assert.Len(t, d.work.Snapshot().Timeline.Lanes, 3)
}
