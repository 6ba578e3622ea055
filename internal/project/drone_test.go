package project_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/base/exact"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

const droneDir = "../../samples/drone"

// keyToHold is the scripted pilot. It goes over a balloon that hangs lower, and under one that hangs higher.
func keyToHold(view *scene.View, id string) string {
	const near = 8 // metres
	me := view.Body(id)
	for _, balloon := range view.OfKind("balloon") {
		if at := me.Box.Local(balloon.Position); me.Box.Gap(&balloon.Box) < near {
			if at.Z < 0 {
				return "Up"
			}
			return "Down"
		}
	}
	return ""
}

// scriptedFlight reacts late, as a person does. Every seed but 1 moves the balloons a little.
func scriptedFlight(t *testing.T, p *project.Project, seed int64) *scene.Take {
	t.Helper()
	s, random := p.Scenes[0], exact.NewRandom(seed, "flight")
	played := s.Scene
	played.Cast = slices.Clone(played.Cast)
	for i := range played.Cast {
		if role := &played.Cast[i]; seed != 1 && role.Kind.Name == "balloon" {
			role.Position.X += between(&random, -3, 3)
			role.Position.Y += between(&random, -1, 1)
			role.Position.Z += between(&random, -0.4, 0.4)
		}
	}
	world, err := playback.New(&played, nil, seed)
	require.NoError(t, err)
	keys, recording := recorder.NewKeyboard(p.TraineeKind(s).Actions, s.StartsWith), recorder.New(world)
	recording.Notes["driver"] = "scripted"
	held, intended, due := "", "", scene.Time(0)
	for !world.Done() {
		now := world.Frame().Time
		if key := keyToHold(world.View(), s.Trainee); key != intended {
			intended, due = key, now+scene.Seconds(between(&random, 0.22, 0.38))
		}
		if now >= due && held != intended {
			keys.Up(held)
			keys.Down(intended)
			held = intended
		}
		require.NoError(t, world.Control(s.Trainee, keys.Tick()))
		recording.Capture()
		require.NoError(t, world.Step())
	}
	require.Empty(t, world.Collisions(), "seed %d", seed)
	return recording.Take()
}

func TestTheSampleHoldsTheScriptedFlightsAndWhatIsLearnedFromThem(t *testing.T) {
	assertSampleHolds(t, droneDir, func(p *project.Project) []*scene.Take {
		return []*scene.Take{scriptedFlight(t, p, 1), scriptedFlight(t, p, 2)}
	}, "drone")
}

func TestTheLearnedDronePassesOverLowBalloonsAndUnderHighOnes(t *testing.T) {
	p, err := project.OpenSample("drone")
	require.NoError(t, err)
	for _, s := range p.Scenes {
		world, err := p.World(s, nil, 0)
		require.NoError(t, err)
		dodged := map[string]string{}
		for !world.Done() {
			require.NoError(t, world.Step())
			for _, act := range world.Decision("me").Acts {
				if act.Action != "fly" {
					dodged[act.Target] = scene.Join(dodged[act.Target], act.Action)
				}
			}
		}
		assert.Empty(t, world.Collisions(), s.Name)
		assert.Equal(t, map[string]string{"low-1": "climb", "low-2": "climb", "high-1": "dive", "high-2": "dive"}, dodged, s.Name)

		untaught := p.Combs["drone"].Clone()
		untaught.Teeth = []combs.Tooth{}
		assert.Len(t, play(t, p, s.Name, untaught).Collisions(), 4, "%s with no teeth", s.Name)
	}
}
