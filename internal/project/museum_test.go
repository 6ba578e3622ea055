package project_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/samples"
	"understudy/scene"
)

// A crossing is a guest's step over the middle of the hall, along which the visitor walks.
type crossing struct {
	time  scene.Time
	ahead float64 // metres east of the visitor
}

// visitMuseum plays the sample. Drive, if not nil, is called before each step.
func visitMuseum(t *testing.T, drive func(*playback.World)) (*playback.World, map[string][]crossing) {
	t.Helper()
	p, err := project.OpenFS(samples.Files("museum"), "museum")
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	crossings, north := map[string][]crossing{}, map[string]bool{}
	for !world.Done() {
		now := world.Frame()
		for _, guest := range world.View().OfKind("guest") {
			if was, known := north[guest.ID]; known && was != (guest.Position.Y > 0) {
				crossings[guest.ID] = append(crossings[guest.ID], crossing{now.Time, guest.Position.X - now.Body("me").Position.X})
			}
			north[guest.ID] = guest.Position.Y > 0
		}
		if drive != nil {
			drive(world)
		}
		require.NoError(t, world.Step())
	}
	return world, crossings
}

// spans joins each scenario's passage to that in which it is held open.
func spans(world *playback.World) map[string]playback.Passage {
	all := map[string]playback.Passage{}
	for _, p := range world.Passages() {
		if name, held := strings.CutSuffix(p.Label, " (held open)"); held {
			all[name] = playback.Passage{From: all[name].From, To: p.To}
		} else {
			all[name] = *p
		}
	}
	return all
}

func TestTheMuseumKeepsToThePapersSchedule(t *testing.T) {
	world, crossings := visitMuseum(t, nil)
	span := spans(world)
	for _, name := range []string{"visit", "robot", "startGroup1", "startGroup2", "supervision1"} {
		require.Contains(t, span, name)
		assert.Zero(t, span[name].From, name)
	}
	for one, next := range map[string][]string{
		"supervision1": {"crampGroup1a", "crampGroup2a", "supervision2"}, "supervision2": {"supervision3", "crampGroup3a"},
		"crampGroup3a": {"crampGroup3b"}, "supervision3": {"crampGroup3b", "supervision4"}, "supervision4": {"crampGroup1b", "crampGroup2b"},
	} {
		assert.Greater(t, span[one].To, span[one].From, one)
		for _, other := range next {
			assert.Equal(t, span[one].To, span[other].From, "%s meets %s", one, other)
		}
	}
	assert.True(t, slices.ContainsFunc(world.Passages(), func(p *playback.Passage) bool { return p.Label == "crampGroup3a (held open)" }))

	for name, guests := range map[string]string{"1a": "ada ben cleo", "2a": "dev elsa finn", "3a": "gus hana ivo jun",
		"1b": "ada ben cleo", "2b": "dev elsa finn"} {
		cramp, way := span["crampGroup"+name], map[byte]float64{'a': 1, 'b': -1}[name[1]]
		for guest := range strings.FieldsSeq(guests) {
			assert.True(t, slices.ContainsFunc(crossings[guest], func(c crossing) bool {
				return c.time > cramp.From && c.time < cramp.To && way*c.ahead > 0.5 && way*c.ahead < 8
			}), "in %s, %s crosses in front of the visitor: %v", name, guest, crossings[guest])
		}
	}

	assert.Empty(t, world.Collisions())
	assert.False(t, slices.ContainsFunc(world.Remarks(), func(r playback.Remark) bool { return r.Fault }))
	assert.Less(t, world.Frame().Time, world.Scene().Duration, "the script ends the scene")
	assert.InDelta(t, 0.8, world.Frame().Body("statuette").Position.Distance(world.Frame().Body("stand").Position), 1e-9)
	assert.Equal(t, "admire", world.Frame().Body("gus").Action, "a guest who is freed goes back to the comb")
}

func TestTheMuseumsGroupsWaitForTheVisitor(t *testing.T) {
	world, crossings := visitMuseum(t, func(world *playback.World) {
		require.NoError(t, world.Control("me", map[bool]string{true: "walk"}[world.Frame().Time >= 10*scene.Second]))
		if world.Frame().Time >= 20*scene.Second {
			world.End()
		}
	})
	assert.InDelta(t, 11.7, spans(world)["supervision1"].To.Seconds(), 0.2)
	assert.Greater(t, crossings["ada"][0].time, 12*scene.Second)
	assert.NotContains(t, crossings, "gus")
}
