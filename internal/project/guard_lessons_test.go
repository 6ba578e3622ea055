package project_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/base/exact"
	"understudy/internal/project"
	"understudy/internal/project/store"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

const guardDir = "../../samples/guard"

// A sentinel is the scripted driver of the guard. It is shown only what he senses and remembers.
type sentinel struct {
	called bool // by a colleague whom it has not yet reached
	noise  bool // it has heard one
}

// keys returns those to hold. With none the take is over, as looking into a noise is typed and not taught.
func (s *sentinel) keys(known *scene.View, id string) []string {
	me := known.Body(id)
	s.called = s.called && len(me.Outcomes) == 0
	for _, body := range known.OfKind("") {
		for _, event := range body.Events {
			s.called, s.noise = s.called || event.Name == "alert" && body != me, s.noise || event.Name == "noise"
		}
	}
	switch {
	case len(known.OfKind("intruder")) > 0:
		return []string{"C", "A"}
	case len(known.OfKind(scene.LastSeen+"intruder")) > 0:
		return []string{"R"}
	case s.noise:
		return nil
	case s.called:
		return []string{"J"}
	case me.Phase == "wary":
		return []string{"S"}
	}
	return []string{"W"}
}

// guardedTake reacts late, as a person does. Every seed but 1 starts the guard elsewhere on his beat.
func guardedTake(t *testing.T, p *project.Project, typed *combs.Comb, name string, seed int64) *scene.Take {
	t.Helper()
	original, err := p.Scene(name)
	require.NoError(t, err)
	s, random := *original, exact.NewRandom(seed, name)
	s.Cast = slices.Clone(s.Cast)
	if seed != 1 {
		s.Role(s.Trainee).Position.X += between(&random, 1, 3)
	}
	world, err := p.World(&s, typed, seed)
	require.NoError(t, err)
	keys, recording := recorder.NewKeyboard(p.TraineeKind(&s).Actions, s.StartsWith), recorder.New(world)
	recording.Notes["driver"] = "scripted"
	mind, driver := scene.NewMind(s.Trainee, typed.Senses, nil), sentinel{}
	var held, intended []string
	for due := scene.Time(0); !world.Done(); require.NoError(t, world.Step()) {
		now, wanted := world.Frame().Time, driver.keys(mind.Perceive(world.View()), s.Trainee)
		if wanted == nil {
			break
		} else if !slices.Equal(wanted, intended) {
			intended, due = wanted, now+scene.Seconds(between(&random, 0.22, 0.38))
		}
		if arrived := len(world.Frame().Body(s.Trainee).Outcomes) > 0; arrived { // which it saw coming
			due = now
		}
		if now >= due && !slices.Equal(held, intended) {
			keys.Clear()
			for _, key := range intended {
				keys.Down(key)
			}
			held = intended
		}
		require.NoError(t, world.Control(s.Trainee, keys.Tick()))
		recording.Capture()
	}
	require.Empty(t, world.Collisions(), "%s with seed %d", name, seed)
	return recording.Take()
}

func withoutLearned(comb *combs.Comb) *combs.Comb {
	typed := comb.Clone()
	typed.Teeth = slices.DeleteFunc(typed.Teeth, func(t combs.Tooth) bool { return !comb.Edited(&t) })
	return typed
}

func TestTheSampleHoldsTheGuardsTakesAndWhatTheyAddToHisTypedTeeth(t *testing.T) {
	const remedy = "run: go test ./internal/project -run TestTheSampleHolds -update"
	if *update {
		require.NoError(t, os.RemoveAll(filepath.Join(guardDir, store.TakesFolder)))
	}
	p, err := project.Open(guardDir)
	require.NoError(t, err)
	p.Combs["guard"] = withoutLearned(p.Combs["guard"])
	var recorded []string
	for _, lesson := range []string{"corner", "alarm", "diversion"} {
		for seed := range int64(2) {
			take := guardedTake(t, p, p.Combs["guard"], lesson, seed+1)
			data := tracks.Format(take)
			file := project.TakeFile(take, data)
			recorded = append(recorded, file)
			if *update {
				require.NoError(t, p.Folder.Write(file, data))
			}
			require.FileExists(t, p.Folder.Cite(file), remedy)
			require.True(t, string(data) == contentOf(t, p.Folder.Cite(file)), "%s differs; %s", file, remedy)
		}
	}
	stored, err := p.Folder.List(store.TakesFolder, ".csv")
	require.NoError(t, err)
	assert.ElementsMatch(t, recorded, stored, remedy)

	comb := taught(t, p, "guard", nil)
	if *update {
		require.NoError(t, p.Folder.Write(project.CombFile("guard"), comb.Format()))
	}
	assert.Equal(t, string(comb.Format()), contentOf(t, guardDir, project.CombFile("guard")), remedy)
}
