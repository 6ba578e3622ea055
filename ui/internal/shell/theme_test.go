package shell

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

func TestAThemeIsChosenInAMenuThatHasLostItems(t *testing.T) {
	menu := fyne.NewMenu("View", make([]*fyne.MenuItem, 4)...)
	themeFile(filepath.Join(t.TempDir(), "theme")).addChoices(menu, test.NewTempApp(t))
	menu.Items = menu.Items[4:] // as a side-on project drops the other views
	menu.Items[0].Action()
	assert.True(t, menu.Items[0].Checked)
	assert.False(t, menu.Items[2].Checked)
}
