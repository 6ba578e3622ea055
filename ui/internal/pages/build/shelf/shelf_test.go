package shelf

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/ui/internal/pages/build/sceneeditor"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

func TestTheShelfWorksTheBench(t *testing.T) {
	uitest.App(t)
	created, err := project.Create(t.TempDir(), "")
	require.NoError(t, err)
	work, err := session.New(created, time.Now)
	require.NoError(t, err)
	b := sceneeditor.New(struct {
		*document.Document
		*stage.Stage
	}{work.Document, work.Stage})
	var p *Panel
	p = New(b, func(command func() error) {
		require.NoError(t, command())
		p.Show(b.Shelf())
	}, b.NewKind, container.NewStack())
	screen := uitest.Window(t, container.NewBorder(nil, p.Toolbar, p.Side, nil))
	p.Show(b.Shelf())

	uitest.Tap(t, screen, "crate")
	assert.Equal(t, sceneeditor.Place, b.Shelf().Tool)
	assert.NotContains(t, uitest.Text(screen), "Finish")
	uitest.Tap(t, screen, "Road")
	assert.Contains(t, uitest.Text(screen), "Finish")
	uitest.Tap(t, screen, "Cancel")
	assert.Equal(t, sceneeditor.Select, b.Shelf().Tool)

	uitest.Tap(t, screen, "Duplicate scene")
	assert.Equal(t, "first copy", work.Stage.Scene().Name)
	uitest.Tap(t, screen, "Delete scene")
	assert.Equal(t, "first", p.scenes.Selected)
	assert.Equal(t, "Delete the scene first copy", work.History().Undo)
}
