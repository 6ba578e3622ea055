package project_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/exact"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

// The scripted driver of the driving-school sample. It sees what an agent sees,
// and presses the keys as a person does: late, and by a different delay each time.

const (
	driverNear   = 8.0  // metres
	driverMedium = 22.0 // metres
	driverPath   = 2.25 // metres to each side
	driverLate   = 5.0  // seconds
	against      = -0.7 // the cosine below which two bodies head against each other
)

func keyToPress(view *scene.View, id string) string {
	me, key := view.Body(id), "W"
	for _, other := range view.OfKind("") {
		at, gap := me.Box.Local(other.Position), me.Box.Gap(&other.Box)
		if other == me || gap > driverMedium {
			continue
		}
		aside, along := other.OnPathOf(me)
		inTheWay := other.Kind == "pedestrian" && along > 0 && aside < driverPath
		opposed := at.X > 0 && other.Box.Forward.Dot(me.Box.Forward) < against
		hasPriority := other.Kind == "car" && (opposed || at.Y < 0 && other.Approach(me) > 0.5) && other.TimeToCross(me) <= driverLate
		redLight := other.Kind == "light" && opposed && other.State == "red" && other.Box.Local(me.Position).X > 0
		switch {
		case (inTheWay || redLight) && gap < driverNear, hasPriority:
			return "Space"
		case inTheWay, other.Kind == "crossroad" && at.X > 0:
			key = "S"
		}
	}
	return key
}

// scriptedTake drives a scene. Every seed but 1 varies its cast.
func scriptedTake(t *testing.T, p *project.Project, name string, seed int64) *scene.Take {
	t.Helper()
	s, err := p.Scene(name)
	require.NoError(t, err)
	random := exact.NewRandom(seed, name)
	played := s.Scene
	if seed != 1 {
		played = varied(played, &random)
	}
	world, err := playback.New(&played, nil, seed)
	require.NoError(t, err)
	keys := recorder.NewKeyboard(p.TraineeKind(s).Actions, s.StartsWith)
	recording := recorder.New(world)
	recording.Notes["driver"] = "scripted"

	intended, due := "W", scene.Time(0)
	for !world.Done() {
		now := world.Frame().Time
		if key := keyToPress(world.View(), s.Trainee); key != intended {
			intended, due = key, now+scene.Seconds(between(&random, 0.22, 0.38))
		}
		if now >= due {
			keys.Down(intended)
			keys.Up(intended)
		}
		require.NoError(t, world.Control(s.Trainee, keys.Tick()))
		recording.Capture()
		require.NoError(t, world.Step())
	}
	require.Empty(t, world.Collisions(), "%s with seed %d", name, seed)
	return recording.Take()
}

// varied moves the trainee and the pedestrians along the street, and changes the pace and timing of the supporting cast.
// Among routes, the pedestrians keep their places, and the cars share one pace so that none runs into another.
func varied(s playback.Scene, random *exact.Random) playback.Scene {
	s.Cast = slices.Clone(s.Cast)
	traffic := 0.0
	for i := range s.Cast {
		role := &s.Cast[i]
		var shift r3.Vector
		if role.ID == s.Trainee || role.Kind.Name == "pedestrian" && len(s.Routes) == 0 {
			shift.X = between(random, -8, 8)
		}
		role.Position, role.Pattern = role.Position.Add(shift), slices.Clone(role.Pattern)
		pace, timing := between(random, 0.88, 1.12), between(random, 0.9, 1.1)
		if len(role.Routes) > 0 {
			traffic = cmp.Or(traffic, pace)
			pace = traffic
		}
		for j := range role.Pattern {
			move := &role.Pattern[j]
			move.Speed, move.Until.Within = exact.Mul(move.Speed, pace), exact.Mul(move.Until.Within, timing)
			if move.To != nil {
				move.To = new(move.To.Add(shift))
			}
		}
	}
	return s
}

func between(random *exact.Random, least, most float64) float64 {
	return least + exact.Mul(most-least, random.Draw())
}
