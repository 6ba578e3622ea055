package sceneeditor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/setting"
)

func TestANewSceneHasItsSettingsFloorAndPlayer(t *testing.T) {
	for _, sort := range setting.All() {
		p, err := project.CreateFor(t.TempDir(), sort)
		require.NoError(t, err)
		w := openOn(t, p)
		require.NoError(t, w.NewScene(), sort)
		first := p.Scenes[0]
		fresh, err := w.Project().Scene("scene")
		require.NoError(t, err)
		assert.Equal(t, first.Name, w.Project().Scenes[0].Name, "the project opens where it did")
		assert.Equal(t, first.Background, fresh.Background, sort)
		assert.Equal(t, first.Roads, fresh.Roads, sort)
		require.NotNil(t, fresh.PlayerRole(), sort)
		assert.Empty(t, fresh.PlayerRole().Pattern, sort)
		if sort != setting.SideOn {
			assert.Equal(t, first.PlayerRole().Position, fresh.PlayerRole().Position, sort)
			assert.Contains(t, w.saved("scenes/scene.yaml"), "kind: wall", sort)
		}
	}
}
