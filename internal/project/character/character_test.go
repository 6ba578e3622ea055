package character_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/character"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/internal/project/setting"
	"understudy/playback"
	"understudy/scene"
)

func edit(t *testing.T, s setting.Setting) *editing.Editor {
	p, err := project.OpenStart(s)
	if s == "" {
		p, err = project.OpenSample("arena")
	}
	require.NoError(t, err)
	editor, err := editing.New(p)
	require.NoError(t, err)
	return editor
}

func add(t *testing.T, editor *editing.Editor, c character.Character) *project.Scene {
	t.Helper()
	p, name := editor.Project(), ""
	require.NoError(t, editor.Apply(c.Label, func(d *editing.Draft) (err error) {
		name, err = character.Add(d, p, p.Scenes[0], c)
		return err
	}))
	s, err := editor.Project().Scene(name)
	require.NoError(t, err)
	return s
}

func TestEveryCharacterJoinsEverySettingWithAPlayerWhoComesAndGoes(t *testing.T) {
	for _, s := range append(setting.All(), "") {
		editor := edit(t, s)
		first := editor.Project().Scenes[0].Name
		for _, c := range character.All() {
			home := add(t, editor, c)
			p := editor.Project()
			kind := p.TraineeKind(home)
			assert.NotEqual(t, home.Player, home.Trainee)
			assert.True(t, kind.Declares(scene.Health))
			assert.Equal(t, s == setting.Stealth, p.Combs[kind.Name] != nil && p.Combs[kind.Name].Senses.Limited())
			for _, action := range kind.Actions {
				assert.NotContains(t, []string{"", "W", "A", "S", "D"}, action.Key)
			}
			world, err := p.World(home, nil, 0)
			require.NoError(t, err)
			walked := 0.0
			for !world.Done() {
				from := world.Frame().Body(home.Player).Position
				require.NoError(t, world.Step())
				walked += world.Frame().Body(home.Player).Position.Distance(from)
			}
			assert.Greater(t, walked, 40.0, "%s in %q", c.Label, s)
			assert.False(t, world.Frame().Body(home.Trainee).IsDefeated(), "%s in %q", c.Label, s)
		}
		assert.Equal(t, first, editor.Project().Scenes[0].Name, "the project opens where it did")
	}
}

func TestASecondEnemyLeavesTheFirstAndItsSceneAlone(t *testing.T) {
	editor := edit(t, setting.TopDown)
	first := add(t, editor, character.Enemy)
	second := add(t, editor, character.Enemy)
	assert.Equal(t, []string{"dungeon", "enemy", "enemy-2", "enemy-2"}, []string{first.Name, first.Trainee, second.Name, second.Trainee})
	assert.Len(t, editor.Project().Scenes[0].Cast, len(first.Cast))
}

func TestACharacterIsNotPutInAWallThatTheDesignerHasBuilt(t *testing.T) {
	usual := add(t, edit(t, setting.TopDown), character.Enemy).Role("enemy").Position
	editor := edit(t, setting.TopDown)
	require.NoError(t, editor.Apply("Add wall", func(d *editing.Draft) error {
		return d.EditScene("dungeon", func(s *schema.Scene) {
			s.Cast = append(s.Cast, &schema.Body{Kind: "wall", At: schema.Point{usual.X, usual.Y}, Size: schema.Size{2, 2, 2}})
		})
	}))
	assert.InDelta(t, 2, add(t, editor, character.Enemy).Role("enemy").Position.Distance(usual), 0.01)
}

func TestAnEnemyHealsOnlyAtTheShrine(t *testing.T) {
	editor := edit(t, setting.TopDown)
	home := add(t, editor, character.Enemy)
	for place, heals := range map[string]bool{"shrine": true, "post-1": false} {
		home.Role("enemy").Position = home.Role(place).Position
		world, err := playback.New(&home.Scene, nil, 0)
		require.NoError(t, err)
		require.NoError(t, world.SetVariable("enemy", scene.Health, scene.Value{Number: 20}))
		require.NoError(t, world.Control("enemy", "heal"))
		for world.Frame().Time < scene.Second {
			require.NoError(t, world.Step())
		}
		setback, failed := world.Setback("enemy")
		assert.Equal(t, heals, world.Frame().Body("enemy").Vars[scene.Health].Number > 45, place)
		assert.Equal(t, heals, !failed, setback.Why)
	}
}
