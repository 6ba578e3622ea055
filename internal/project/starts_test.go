package project_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/character"
	"understudy/internal/project/editing"
	"understudy/internal/project/learning"
	"understudy/internal/project/setting"
	"understudy/playback"
	"understudy/recorder"
	"understudy/recorder/learn"
	"understudy/scene"
)

// startWith is a starting point that has been given a character, and the scene that teaches it.
func startWith(t *testing.T, s setting.Setting, c character.Character) (*project.Project, string) {
	t.Helper()
	p, err := project.CreateFor(t.TempDir(), s)
	require.NoError(t, err)
	editor, err := editing.New(p)
	require.NoError(t, err)
	name := ""
	require.NoError(t, editor.Apply(c.Label, func(d *editing.Draft) (err error) {
		name, err = character.Add(d, p, p.Scenes[0], c)
		return err
	}))
	return editor.Project(), name
}

// wayRound is the way to a goal, but for a step aside where another body blocks it.
func wayRound(other, me, goal *scene.Seen) r3.Vector {
	way := wayTo(me, goal)
	if me.Box.Gap(&other.Box) < 0.3 && way.Dot(wayTo(me, other)) > 0.5 {
		return r3.Vector{X: -way.Y, Y: way.X}
	}
	return way
}

// newSentry is a scripted driver who patrols, closes in, attacks with a pause, circles, and heals at the shrine.
func newSentry() func(*scene.View, *scene.Seen) wish {
	post, healing, struck := "post-2", false, -10*scene.Second
	return func(view *scene.View, me *scene.Seen) (w wish) {
		player, shrine, health := view.Body("player"), view.Body("shrine"), me.Vars["health"].Number
		gap, since := me.Box.Gap(&player.Box), view.Time-struck
		healing = health < 35 || healing && health < 99
		switch {
		case healing && me.Box.Gap(&shrine.Box) < 0.8:
			w.buttons = "heal"
		case healing:
			w.velocity = times(wayRound(player, me, shrine), 4)
		case gap > 9:
			if me.Box.Gap(&view.Body(post).Box) < 0.3 {
				post = map[string]string{"post-1": "post-2", "post-2": "post-1"}[post]
			}
			w.velocity = times(wayTo(me, view.Body(post)), 2)
		case since < 200*scene.Millisecond:
			w.buttons = "attack"
		case since < 800*scene.Millisecond:
		case since < 2800*scene.Millisecond:
			way := wayTo(me, player)
			round := r3.Vector{X: -way.Y, Y: way.X}.Add(times(way, (gap-2)/2))
			w.velocity = times(round, 2.5/round.Norm())
		case gap < 1.5:
			struck = view.Time
		default:
			w.velocity = times(wayTo(me, player), 4)
		}
		return w
	}
}

func retrieving(view *scene.View, me *scene.Seen) (w wish) {
	player, ball := view.Body("player"), view.Body("ball")
	switch gap := me.Box.Gap(&player.Box); {
	case scene.Has(me.State, playback.Carrying) && gap < 2.5:
		w.buttons = "drop"
	case scene.Has(me.State, playback.Carrying):
		w.velocity = times(wayTo(me, player), 5)
	case scene.Has(ball.State, playback.Thrown):
		w.velocity = times(wayRound(player, me, ball), 6)
		if me.Box.Gap(&ball.Box) < 2 { // it allows for its own lateness
			w.buttons = "pick up"
		}
	case gap > 2:
		w.velocity = times(wayTo(me, player), min(4, 2*(gap-2)))
	}
	return w
}

func nursing(view *scene.View, me *scene.Seen) (w wish) {
	player := view.Body("player")
	switch gap, hurt := me.Box.Gap(&player.Box), player.Vars["health"].Number < 95; {
	case hurt && gap < 1.4:
		w.buttons = "heal"
	case hurt:
		w.velocity = times(wayTo(me, player), 3)
	case gap > 3:
		w.velocity = times(wayTo(me, player), min(4, 2*(gap-3)))
	}
	return w
}

// onsets counts the times that something becomes true.
func onsets(frames []scene.Frame, holds func(*scene.Frame) bool) (count int) {
	for i := 1; i < len(frames); i++ {
		if holds(&frames[i]) && !holds(&frames[i-1]) {
			count++
		}
	}
	return count
}

func health(f *scene.Frame, id string) float64 { return f.Body(id).Vars[scene.Health].Number }

func TestTheStartingPlayerLetsAnEnemyShowEachPartOfItsRoundTwice(t *testing.T) {
	p, home := startWith(t, setting.TopDown, character.Enemy)
	frames := steeredTake(t, p, home, 0, newSentry()).Frames
	for what, holds := range map[string]func(*scene.Frame) bool{
		"is met":       func(f *scene.Frame) bool { return f.Body("enemy").Position.Distance(f.Body("player").Position) < 5 },
		"hurts":        func(f *scene.Frame) bool { return scene.Has(f.Body("player").State, scene.Hit) },
		"is hurt":      func(f *scene.Frame) bool { return health(f, "enemy") < 35 },
		"is healed":    func(f *scene.Frame) bool { return health(f, "enemy") > 99 },
		"is at a post": func(f *scene.Frame) bool { return f.Body("enemy").Position.Distance(f.Body("post-2").Position) < 1 },
	} {
		assert.GreaterOrEqual(t, onsets(frames, holds), 2, "the enemy %s", what)
	}
	assert.Positive(t, health(&frames[len(frames)-1], "player"))
}

func TestOneScriptedTakeInAStartingSceneTeachesADogOrACompanion(t *testing.T) {
	for kind, lesson := range map[string]struct {
		character character.Character
		driver    func(*scene.View, *scene.Seen) wish
		succeeds  func(*scene.Frame) bool
	}{
		"dog":       {character.Animal, retrieving, func(f *scene.Frame) bool { return scene.Has(f.Body("dog").State, playback.Carrying) }},
		"companion": {character.Companion, nursing, func(f *scene.Frame) bool { return health(f, "player") > 80 }},
	} {
		p, home := startWith(t, setting.TopDown, lesson.character)
		taught, err := learning.Teach(t.Context(), p, kind, learning.Lesson{Draft: steeredTake(t, p, home, 0, lesson.driver)}, learn.Options{})
		require.NoError(t, err)
		assert.Less(t, taught.Comb.Thresholds.Value("near", ""), 5.0, "its thresholds suit a dungeon")
		world, err := p.World(p.Scenes[0], taught.Comb, 7)
		require.NoError(t, err)
		recording := recorder.New(world)
		for !world.Done() {
			recording.Capture()
			require.NoError(t, world.Step())
		}
		assert.GreaterOrEqual(t, onsets(recording.Take().Frames, lesson.succeeds), 3, "%s", taught.Comb.Format())
	}
}
