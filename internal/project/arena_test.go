package project_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/exact"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/runtime"
	"understudy/scene"
)

const arenaDir = "../../samples/arena"

func brawling(view *scene.View, me *scene.Seen) (w wish) {
	player := view.Body("player")
	gap := me.Box.Gap(&player.Box)
	if gap < 9 {
		w.velocity = times(wayTo(me, player), 3.5)
	}
	if gap < 1 {
		w.buttons = "punch"
	}
	return w
}

func shooting(view *scene.View, me *scene.Seen) (w wish) {
	player := view.Body("player")
	gap, way := me.Box.Gap(&player.Box), wayTo(me, player)
	if gap > 12 {
		return w
	}
	w.facing = new(runtime.Degrees(way.X, way.Y))
	if gap < 3.5 {
		w.velocity = times(way, -4)
	} else {
		round := r3.Vector{X: -way.Y, Y: way.X}.Add(times(way, exact.Mul(gap-6, 0.4)))
		w.velocity = times(round, 2.5/round.Norm())
	}
	if player.Velocity.Norm() < 0.5 {
		w.buttons = "shoot"
	}
	return w
}

func fetching(view *scene.View, me *scene.Seen) (w wish) {
	player, ball := view.Body("player"), view.Body("ball")
	gap := me.Box.Gap(&player.Box)
	switch {
	case scene.Has(me.State, playback.Carrying):
		w.velocity = times(wayTo(me, player), 4)
		if gap < 2.5 {
			w.velocity, w.buttons = r3.Vector{}, "drop"
		}
	case ball.State == "thrown" && ball.Position.Distance(player.Position) > 3:
		w.velocity = times(wayTo(me, ball), 6)
		if me.Box.Gap(&ball.Box) < 2 { // it allows for its own lateness
			w.buttons = "grab"
		}
	case gap > 2:
		w.velocity = times(wayTo(me, player), min(4, gap-2))
	}
	return w
}

func TestTheSampleHoldsTheSteeredTakesOfTheArenaAndWhatIsLearnedFromThem(t *testing.T) {
	assertSampleHolds(t, arenaDir, func(p *project.Project) (takes []*scene.Take) {
		clear(p.Combs) // learning into a comb fits its movements again, to slightly other numbers
		for seed := range int64(2) {
			takes = append(takes, steeredTake(t, p, "brawl", seed+1, brawling), steeredTake(t, p, "archery", seed+1, shooting),
				steeredTake(t, p, "fetch", seed+1, fetching))
		}
		return takes
	}, "brawler", "archer", "dog")
}

func TestTheLearnedArenaPlaysAmongWallsThatItWasNotTaughtIn(t *testing.T) {
	p, err := project.OpenSample("arena")
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	done := map[string]string{}
	for !world.Done() {
		require.NoError(t, world.Step())
		for _, body := range world.Frame().Bodies {
			done[body.ID] = scene.Join(done[body.ID], body.State)
		}
	}
	assert.Empty(t, world.Collisions())
	for id, state := range map[string]string{"brawler": "punching", "bruiser": "punching", "archer": "shooting", "dog": "carrying"} {
		assert.Equal(t, state, done[id], id)
	}
	assert.Equal(t, "lying", world.Frame().Body("ball").State, "the dog has brought it back")
	assert.Empty(t, world.Frame().Body("dog").State, "and has dropped it")
	assert.InDelta(t, 6, world.View().Body("archer").Box.Gap(&world.View().Body("player").Box), 1.5)
}
