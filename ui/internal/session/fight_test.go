package session_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/learning"
	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

// fight has the player run at the enemy, strike it twice and run off, in five seconds.
func (d *desk) fight() {
	require.NoError(d.t, d.Fight())
	d.pass(3)
	d.hold(1, "S")
	d.hold(0.5)
	for range 2 {
		d.hold(0.2, "Space")
		d.hold(0.8)
	}
	d.hold(1, "A")
	d.hold(0.5, "A", "W")
}

func (d *desk) body(id string) scene.Body { return *d.Stage.Run().Frame().Body(id) }

func (d *desk) health(id string) float64 { return d.body(id).Vars["health"].Number }

func TestAFightTeachesNothingAndItsGhostGivesItAgain(t *testing.T) {
	d := open(t, uitest.Arena(t))
	d.fight()
	now := d.Snapshot()
	assert.Equal(t, stage.Fight{Player: "hero", CanBegin: true, Live: true, CanKeep: true}, now.Controls.Fight)
	assert.Equal(t, "hero", now.Stage.Focus.ID)
	assert.Equal(t, "me", now.Stage.Picture.Overlay.Agent)
	assert.Equal(t, []string{"close in"}, d.acting())
	assert.Equal(t, "strike", now.Controls.Keys[0].Action)
	assert.Empty(t, now.Stage.Picture.Overlay.Replayed)
	require.Equal(t, 80.0, d.health("me"))
	hero, me := d.body("hero"), d.body("me")

	d.Stage.Stop()
	assert.False(t, d.Lessons.Unsettled())
	require.NoError(t, d.Stage.Seek(scene.Second))
	assert.Equal(t, 100.0, d.health("me"))
	assert.Equal(t, 5*scene.Second, d.Stage.Run().Extent())
	require.NoError(t, d.Stage.Seek(5*scene.Second))
	assert.InDelta(t, 0, d.body("hero").Position.Distance(hero.Position), 1e-9)
	assert.InDelta(t, 0, d.body("me").Position.Distance(me.Position), 1e-6)
	assert.Equal(t, 80.0, d.health("me"))
	assert.True(t, d.Snapshot().Stage.Picture.Overlay.Replayed["hero"])

	require.NoError(t, d.Fights.ShowGhost(false))
	assert.Equal(t, 100.0, d.health("me"))
	require.NoError(t, d.Fights.ShowGhost(true))
	assert.Equal(t, 80.0, d.health("me"))
}

func TestKeysDoNotCorrectUntilTheDesignerTakesOver(t *testing.T) {
	d := open(t, uitest.Arena(t))
	require.NoError(t, d.Play())
	d.hold(1.5, "W", "Space")
	assert.Equal(t, stage.Playing, d.Stage.Run().Activity)
	d.Input.TakeOver()
	d.pass(1)
	assert.Equal(t, scene.Seconds(1.5), d.Stage.Run().Frame().Time, "it waits for the first key")
	d.Stage.Stop()
	d.tap("W")
	assert.False(t, d.Lessons.Unsettled())

	d.Input.TakeOver()
	d.Stage.Resume()
	before := d.hold(0.5)
	assert.Equal(t, before.Position, d.hold(1).Position, "with no key it stands")
	assert.True(t, d.Stage.Run().Taping)
}

func TestAnAgentIsCorrectedInsideTheFight(t *testing.T) {
	d := open(t, uitest.Arena(t))
	d.fight()
	d.Stage.Stop()
	require.NoError(t, d.Stage.Seek(2*scene.Second))
	require.Equal(t, 90.0, d.health("me"))
	d.Input.TakeOver()
	assert.Equal(t, "attack", d.Snapshot().Controls.Keys[0].Action)
	d.hold(1.3, "Space")
	assert.Equal(t, 80.0, d.health("me"), "the ghost's blow lands")
	d.hold(2)
	d.Stage.Stop()
	take := d.Stage.Run().Take
	require.NoError(t, d.awaitLearner())
	lesson := d.Snapshot().Proposal
	assert.True(t, lesson.Corrects)
	assert.Equal(t, teaching.Learned, lesson.Verdict)

	world, err := learning.WorldOf(d.Document.Project())(take, nil)
	require.NoError(t, err)
	for world.Frame().Time < take.Duration() {
		require.NoError(t, world.Reenact(take, "me"))
		require.NoError(t, world.Step())
	}
	assert.Equal(t, 80.0, world.Frame().Body("me").Vars["health"].Number, "it is rehearsed against the ghost")

	require.NoError(t, d.Lessons.Keep())
	assert.Empty(t, d.Snapshot().Library.PassedOver)
	require.NoError(t, d.Play())
	d.pass(5)
	assert.Less(t, d.health("me"), 100.0, "it is the same fight")
	assert.Less(t, d.health("hero"), 100.0, "and now it strikes back")
}

func TestTheGhostPlaysThePlayerInANewTakeAndInItsRetake(t *testing.T) {
	d := open(t, uitest.Arena(t))
	d.fight()
	hero := d.body("hero")
	require.NoError(t, d.Recorder.Record())
	d.pass(5)
	assert.InDelta(t, 0, d.body("hero").Position.Distance(hero.Position), 1e-9)
	d.Stage.Stop()
	d.Lessons.CancelLearning()
	require.NoError(t, d.Lessons.Keep())

	d = open(t, d.Document.Project())
	require.NoError(t, d.Takes.Review(0))
	require.NoError(t, d.Recorder.Retake())
	d.pass(3 + 5)
	assert.InDelta(t, 0, d.body("hero").Position.Distance(hero.Position), 0.01)
}

func TestAFightOutlivesEditsAndOtherPages(t *testing.T) {
	d := open(t, uitest.Arena(t))
	d.fight()
	d.Stage.Pause()
	hero := d.body("hero")
	require.NoError(t, d.CombEditor.WriteComb("enemy", "comb 1\nagent enemy\notherwise stand still\n"))
	assert.Zero(t, d.body("me").Position.X)
	assert.InDelta(t, 0, d.body("hero").Position.Distance(hero.Position), 1e-9)
	d.Stage.Resume()
	assert.Greater(t, d.hold(1, "W").Position.X, hero.Position.X+2, "the designer still has the player")
	require.NoError(t, d.Undo())
	hero = d.body("hero")

	for _, directing := range []bool{false, true} {
		d.Fights.Leave()
		require.NoError(t, d.Director.Direct(directing))
		if directing {
			assert.Nil(t, d.Stage.Run().Ghost)
		}
		require.NoError(t, d.Stage.Reset(""))
		require.NoError(t, d.Director.Direct(false))
		require.NoError(t, d.Fights.Return())
		assert.Equal(t, 6*scene.Second, d.Stage.Run().Frame().Time)
		assert.InDelta(t, 0, d.body("hero").Position.Distance(hero.Position), 1e-9)
	}

	require.NoError(t, d.Document.Edit("Rename", func(draft *editing.Draft) error {
		data, _ := draft.ReadFile("project.yaml")
		return draft.PutFile("project.yaml", []byte(strings.Replace(string(data), "strike", "slash", 1)))
	}))
	assert.Equal(t, 80.0, d.health("me"))

	require.NoError(t, d.Fight())
	d.Stage.Stop()
	require.NoError(t, d.Play())
	d.pass(5)
	assert.Equal(t, 80.0, d.health("me"), "a false start does not replace the ghost")
}

func TestARunIsKeptAsAScene(t *testing.T) {
	d := open(t, uitest.Arena(t))
	assert.Error(t, d.KeepRun("bout"), "nothing has run")
	d.Input.Slide(stage.Slider{Body: "me", Variable: "health"}, 60)
	d.fight()
	hero, me := d.body("hero"), d.body("me")
	assert.ErrorContains(t, d.KeepRun("arena"), "taken")
	require.NoError(t, d.KeepRun("bout"))
	assert.Equal(t, "bout", d.Snapshot().Stage.Scene)
	require.NoError(t, d.Document.Save())

	p, err := project.Open(d.Document.Project().Folder.Dir)
	require.NoError(t, err)
	kept, err := p.Scene("bout")
	require.NoError(t, err)
	assert.Less(t, len(kept.Role("hero").Ghost.Steps), 100)
	text, _ := p.Folder.Read("scenes/bout.yaml")
	t.Log(string(text))
	world, err := p.World(kept, nil, 0)
	require.NoError(t, err)
	for !world.Done() {
		require.NoError(t, world.Step())
	}
	assert.Equal(t, 5*scene.Second, world.Frame().Time)
	assert.InDelta(t, 0, world.Frame().Body("hero").Position.Distance(hero.Position), 0.01)
	assert.InDelta(t, 0, world.Frame().Body("me").Position.Distance(me.Position), 0.05)
	assert.Equal(t, 40.0, world.Frame().Body("me").Vars["health"].Number)

	require.NoError(t, d.Fight())
	d.pass(3)
	assert.Greater(t, d.hold(2, "W").Position.X, 12.0, "the designer can play in the ghost's place")
	require.NoError(t, d.KeepRun("second bout"))
	assert.Equal(t, 2*scene.Second, d.Stage.Scene().Role("hero").Ghost.Duration())
	require.NoError(t, d.Undo())
	require.NoError(t, d.Undo())
	assert.Equal(t, []string{"arena"}, d.Document.Project().SceneNames())
}

func TestAVariedRunIsKeptAsItWasVaried(t *testing.T) {
	d := open(t, uitest.Duel(t))
	found := *d.Stage.Scene()
	found.Scene = *found.Vary(7)
	require.NoError(t, d.Stage.Play(stage.Production{Activity: stage.Playing, Set: &found, Found: true}))
	require.NoError(t, d.Stage.Seek(15*scene.Second))
	hero := d.body("hero")
	require.NoError(t, d.KeepRun("found"))
	require.NoError(t, d.Stage.Seek(15*scene.Second))
	assert.InDelta(t, 0, d.body("hero").Position.Distance(hero.Position), 0.01)

	found.Cast = []playback.Role{*found.Role("me")}
	require.NoError(t, d.Stage.Play(stage.Production{Activity: stage.Playing, Set: &found, Found: true}))
	require.NoError(t, d.KeepRun("alone"))
	assert.Equal(t, "court", d.Document.Project().Scenes[0].Name, "the project opens where it did")
	assert.Len(t, d.Stage.Scene().Cast, 1)
}
