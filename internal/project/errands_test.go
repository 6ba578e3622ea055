package project_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
)

func shrineProject(t *testing.T, teeth string) (dir string) {
	dir = t.TempDir()
	for file, text := range map[string]string{
		"project.yaml": `format: 1
kinds:
  monk:
    shape: person
    size: [0.5, 0.6, 1.8]
    braking: 8
    turn_rate: 360
    actions:
      rest: {speed: 0}
      retreat: {go_to: 4, target: area}
      visit: {approach: 4, target: shrine}
      heal: {speed: 0, rate: {health: 25}}
    variables: {health: {start: 10, holds: number}}
  shrine: {shape: box, size: [1, 1, 1]}
  area: {shape: zone, size: [3, 3, 0]}
`,
		"scenes/first.yaml": `format: 1
trainee: monk
cast:
  - {id: monk, kind: monk, at: [0, 0], route: [[-9, 0], [-9, 9]]}
  - {id: shrine, kind: shrine, at: [0, 12]}
  - {id: garden, kind: area, at: [12, 0]}
`,
		"behaviours/monk.comb": "agent monk\ntooth mend\n" + teeth + "\notherwise rest\n",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600))
	}
	return dir
}

func TestAStepThatGoesSomewhereLastsUntilItArrives(t *testing.T) {
	for teeth, want := range map[string]string{
		"when my health is at most 30\ndo retreat then heal":       "retreat until I am on an area then heal",
		"when my health <= 30\ndo visit then heal":                 "visit until a shrine is within 0.5 m then heal",
		"when a shrine is present\ndo visit then heal":             "visit until I am there then heal",
		"when a shrine is present\ndo go to it at 4 m/s then heal": "go to it at 4 m/s until I am there then heal",
	} {
		dir := shrineProject(t, teeth)
		p, err := project.Open(dir)
		require.NoError(t, err)
		assert.Equal(t, want, p.Combs["monk"].Teeth[0].Do[0].String())
		alone, err := project.ReadCombFile(filepath.Join(dir, "behaviours", "monk.comb"))
		require.NoError(t, err)
		assert.Equal(t, string(p.Combs["monk"].Format()), string(alone.Format()), "commands that name the file read the same")

		world, err := p.World(p.Scenes[0], nil, 0)
		require.NoError(t, err)
		for world.Frame().Body("monk").Action != "heal" {
			require.Less(t, world.Frame().Time, 10*scene.Second, "it never heals: %s", teeth)
			require.NoError(t, world.Step())
		}
		assert.Greater(t, world.Frame().Body("monk").Position.Norm(), 10.0, teeth)
	}
}

func TestABodyWithARouteStopsWhereItArrived(t *testing.T) {
	p, err := project.Open(shrineProject(t, "when true\ndo retreat then heal"))
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	for world.Frame().Time < 9*scene.Second {
		require.NoError(t, world.Step())
	}
	monk := world.Frame().Body("monk")
	assert.Equal(t, "heal", monk.Action)
	assert.InDelta(t, 12, monk.Position.X, 1)
}

func TestOtherStepsKeepTheirEnds(t *testing.T) {
	for _, mode := range []string{"heal then retreat", "retreat for 1 s then heal", "retreat until I am still then heal"} {
		p, err := project.Open(shrineProject(t, "when true\ndo "+mode))
		require.NoError(t, err)
		assert.Equal(t, mode, p.Combs["monk"].Teeth[0].Do[0].String())
	}
}
