package project_test

import (
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// breakIn plays the scene that no take shows, and shows each moment to watch.
func breakIn(t *testing.T, p *project.Project, watch func(world *playback.World, guard, intruder, watchman *scene.Seen)) {
	t.Helper()
	s, err := p.Scene("break-in")
	require.NoError(t, err)
	world, err := p.World(s, nil, 0)
	require.NoError(t, err)
	for ; !world.Done(); require.NoError(t, world.Step()) {
		view := world.View()
		watch(world, view.Body("guard"), view.Body("intruder"), view.Body("watchman"))
	}
}

func TestOnlyLearnedTeethChaseSearchAlertAndJoin(t *testing.T) {
	p, done := guards(t), map[string]bool{}
	takes, err := p.Takes.Of("guard", nil)
	require.NoError(t, err)
	assert.False(t, slices.ContainsFunc(takes, func(take *scene.Take) bool { return take.Notes["scene"] == "break-in" }))
	comb := p.Combs["guard"]
	breakIn(t, p, func(world *playback.World, _, _, _ *scene.Seen) {
		for _, act := range slices.Concat(world.Decision("guard").Acts, world.Decision("watchman").Acts) {
			if tooth := comb.Tooth(act.Tooth); tooth != nil && tooth.Lesson != "" && !comb.Edited(tooth) {
				done[act.Action] = true
			}
		}
	})
	assert.Equal(t, map[string]bool{"chase": true, "search": true, "alert": true, "join": true}, done)
	assert.Subset(t, []string{"patrol", "watch"}, tell(t, p, "break-in", withoutLearned(comb), "guard", nil))
}

func TestTheGuardIgnoresAnIntruderBehindAWall(t *testing.T) {
	// ignored is for how long he patrols, before anything else, with the intruder close by in his field of vision.
	ignored := func(p *project.Project) (time scene.Time) {
		calm := true
		breakIn(t, p, func(world *playback.World, guard, intruder, _ *scene.Seen) {
			calm = calm && world.Decision("guard").Action() == "patrol"
			if calm && p.Combs["guard"].Senses.Watches(guard, intruder) {
				time += playback.Tick
			}
		})
		return time
	}
	p := guards(t)
	assert.Greater(t, ignored(p), 4*scene.Second)
	s, err := p.Scene("break-in")
	require.NoError(t, err)
	s.Cast = slices.DeleteFunc(s.Cast, func(role playback.Role) bool { return role.Kind.Name == "wall" })
	assert.LessOrEqual(t, ignored(p), playback.Tick, "with no wall")
}

func TestTheGuardGoesToWhereHeLastSawTheIntruder(t *testing.T) {
	var lastSeen, lostAt, searchedTo, intruderThen r3.Vector
	breakIn(t, guards(t), func(world *playback.World, guard, intruder, _ *scene.Seen) {
		switch action := world.Decision("guard").Action(); {
		case scene.Has(action, "chase"):
			lastSeen, lostAt = intruder.Position, guard.Position
		case action == "search":
			searchedTo, intruderThen = guard.Position, intruder.Position
		}
	})
	assert.Greater(t, lostAt.Distance(lastSeen), 5.0)
	assert.Less(t, searchedTo.Distance(lastSeen), 0.5)
	assert.Greater(t, searchedTo.Distance(intruderThen), 15.0, "he does not know where the intruder has gone")
}

func TestTheGuardAlertsTheWatchmanWhoComes(t *testing.T) {
	var calledAt, setOutAt scene.Time
	var apartThen, nearest float64
	breakIn(t, guards(t), func(world *playback.World, guard, intruder, watchman *scene.Seen) {
		now, apart := world.Frame().Time, guard.Position.Distance(watchman.Position)
		if calledAt == 0 && len(guard.Events) > 0 {
			calledAt, apartThen, nearest = now, apart, apart
			assert.Greater(t, watchman.Position.Distance(intruder.Position), 12.0, "he cannot see the intruder himself")
		}
		if setOutAt == 0 && world.Decision("watchman").Action() != "patrol" {
			setOutAt = now
			assert.Equal(t, "join", world.Decision("watchman").Action())
		}
		nearest = min(nearest, apart)
	})
	assert.Positive(t, calledAt)
	assert.Equal(t, calledAt, setOutAt)
	assert.Greater(t, apartThen, 12.0)
	assert.Less(t, nearest, 2.0)
}
