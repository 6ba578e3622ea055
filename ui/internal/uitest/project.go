package uitest

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
)

// School copies the driving-school sample, and leaves out the named folders.
func School(t testing.TB, without ...string) *project.Project {
	t.Helper()
	return Sample(t, "driving-school", without...)
}

// Sample copies one, and leaves out the named folders.
func Sample(t testing.TB, name string, without ...string) *project.Project {
	t.Helper()
	dir := t.TempDir()
	_, err := project.Create(dir, name)
	require.NoError(t, err)
	for _, folder := range without {
		require.NoError(t, os.RemoveAll(filepath.Join(dir, folder)))
	}
	p, err := project.Open(dir)
	require.NoError(t, err)
	return p
}

// Untaught copies the sample with no takes and no behaviour.
func Untaught(t testing.TB) *project.Project {
	t.Helper()
	return School(t, "takes", "behaviours")
}

// Reckless has the sample's first scene alone, and a car that only ever goes.
func Reckless(t testing.TB) *project.Project {
	t.Helper()
	dir := School(t, "takes", project.RequirementsFile).Folder.Dir
	scenes, err := filepath.Glob(filepath.Join(dir, "scenes", "[^p]*"))
	require.NoError(t, err)
	for _, file := range scenes {
		require.NoError(t, os.Remove(file))
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "behaviours", "car.comb"), []byte("comb 1\nagent car\notherwise go\n"), 0o600))
	p, err := project.Open(dir)
	require.NoError(t, err)
	return p
}

// KeyFor is a scripted driver: it slows for a pedestrian in the road ahead, and stops for one who is near.
func KeyFor(car *scene.Body, bodies []scene.Body) string {
	const path, near, medium = 2.5, 8, 22 // metres
	key, box := "W", car.Box()
	for i := range bodies {
		at, other := box.Local(bodies[i].Position), bodies[i].Box()
		if bodies[i].Kind != "pedestrian" || at.X < 0 || math.Abs(at.Y) > path {
			continue
		}
		if gap := box.Gap(&other); gap < near {
			return "Space"
		} else if gap < medium {
			key = "S"
		}
	}
	return key
}

// NewUser gives the test settings of its own, in which no folder has been allowed.
func NewUser(t testing.TB) {
	t.Helper()
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, home)
	}
}

// Habitat copies the eva-prep sample.
func Habitat(t testing.TB) *project.Project {
	t.Helper()
	p, err := project.Create(t.TempDir(), "eva-prep")
	require.NoError(t, err)
	return p
}

// Yard has a guard with senses who stands still. A thief crosses its view and is behind a crate from 2 s on, and a cat sits behind it.
func Yard(t testing.TB) *project.Project {
	t.Helper()
	return written(t, map[string]string{
		"project.yaml": `format: 1
name: yard
kinds:
  guard: {shape: person, size: [0.5, 0.6, 1.75], actions: {watch: {key: W}, shout: {key: S, emit: alarm}}}
  intruder: {shape: person, size: [0.5, 0.6, 1.75], variables: {loot: 0}}
  cat: {size: [0.5, 0.2, 0.3]}
  crate: {size: [1, 6, 2.2], scenery: true}
`,
		"scenes/yard.yaml": `format: 1
duration: 2000
trainee: me
cast:
  - {id: me, kind: guard, at: [0, 0]}
  - {id: thief, kind: intruder, at: [8, -3], pattern: [{to: [8, 5], speed: 2}]}
  - {id: cat, kind: cat, at: [-4, 0]}
  - {kind: crate, at: [5, 3]}
`,
		"behaviours/guard.comb": `comb 1
agent guard
  senses sight 12 m, field 120 degrees, hearing 7 m, memory 8 s
  belief alarmed starts 0
rule alarm
  when an intruder is within 12 m
  conclude my alarmed = 1
tooth challenge
  when an intruder is within 12 m
  do shout
tooth search
  when a last seen intruder is within 12 m
  do watch
tooth stroke
  when a cat is within 12 m within the last 3 s
  do watch
otherwise halt
`})
}

// Porch has a host who has learned nothing, and two guests. Ann walks up, and is cross from 2 s on.
func Porch(t testing.TB) *project.Project {
	t.Helper()
	return written(t, map[string]string{
		"project.yaml": `format: 1
kinds:
  host:
    shape: person
    size: [0.5, 0.6, 1.75]
    actions: {stand: {key: Space, latch: true, speed: 0}, meet: {key: M, approach: 1, target: guest}, hail: {key: H, emit: hello}}
  guest: {shape: person, size: [0.5, 0.6, 1.75], actions: {walk: {key: W, speed: 1}}}
`,
		"scenes/porch.yaml": `format: 1
duration: 2000
trainee: me
starts_with: stand
cast:
  - {id: me, kind: host, at: [0, 0]}
  - {id: ann, kind: guest, at: [8, 2], pattern: [{to: [6, 2], speed: 1}, {state: cross}]}
  - {id: bob, kind: guest, at: [12, -2], state: invited}
`})
}

func written(t testing.TB, files map[string]string) *project.Project {
	t.Helper()
	dir := t.TempDir()
	for file, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600))
	}
	p, err := project.Open(dir)
	require.NoError(t, err)
	return p
}
