package shell

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/runtime"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/viewport"
)

// dragRing drags on the ground to the right of the knight, from one gap to another.
func (r *rig) dragRing(from, to float64) {
	knight, screen := r.session.Stage.Run().Frame().Body("knight"), r.studio.frame.Viewport.Keyboard()
	event := func(gap float64) *desktop.MouseEvent {
		at, _ := r.studio.frame.Viewport.Locate(r3.Vector{X: knight.Position.X, Y: knight.Position.Y - knight.Size.Y/2 - gap})
		at = at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(screen.(fyne.CanvasObject)))
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
	}
	down, up := event(from), event(to)
	screen.(desktop.Mouseable).MouseDown(down)
	screen.(desktop.Mouseable).MouseUp(up)
}

func TestDraggingAnOrbitIsOneEditThatIsSaved(t *testing.T) {
	for _, view := range []string{viewport.TopDown, viewport.Orbit} {
		p := uitest.Court(t)
		r := open(t, p)
		r.studio.frame.Viewport.SetView(view)
		require.NoError(t, r.session.Stage.Seek(2*scene.Second))
		r.frame()
		now := r.session.Snapshot()
		assert.True(t, now.Comb.Teeth[1].Acting)
		assert.Equal(t, stage.TintOfVerb(runtime.CircleClockwise), now.Comb.Teeth[1].Tint)
		assert.Equal(t, "circle", now.Stage.Picture.Overlay.Labels["me"])
		assert.Equal(t, "circle, because a knight is near", now.Stage.Picture.Overlay.Caption)

		r.dragRing(4, 4)
		assert.Empty(t, r.session.History().Undo, "a click changes nothing")
		r.dragRing(4, 5.9)
		after := r.session.Snapshot()
		assert.Equal(t, now.Stage.Time, after.Stage.Time)
		assert.NotEqual(t, now.Stage.Focus.Position, after.Stage.Focus.Position, "the scene has played again")
		assert.Equal(t, "Change how “circle” moves", r.session.History().Undo)
		require.NoError(t, r.session.Document.Save())
		saved, err := os.ReadFile(filepath.Join(p.Folder.Dir, project.CombFile("archer")))
		require.NoError(t, err)
		assert.Contains(t, string(saved), "circle it clockwise at 6 m and 2.5 m/s, avoiding any pillar within 1.5 m, facing it")

		require.NoError(t, r.session.Undo())
		assert.Equal(t, now.Stage.Focus.Position, r.session.Snapshot().Stage.Focus.Position)
		assert.Empty(t, r.session.History().Undo)
	}
}

func TestTheToothThatIsEditedCanBeDraggedThoughAnotherActs(t *testing.T) {
	r := open(t, uitest.Court(t))
	r.studio.frame.Viewport.SetView(viewport.TopDown)
	r.tap("Play")
	r.tap("Edit") // the first card's
	r.dragRing(3, 2)
	assert.Equal(t, "stay at least 2 m from it, at up to 4 m/s", r.session.Snapshot().Comb.Teeth[0].Then)
	assert.True(t, r.session.Stage.Run().Moving)
}
