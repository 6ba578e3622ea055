package viewport

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/drawing/render"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

var (
	car   = scene.Body{ID: "me", Position: r3.Vector{Z: 0.75}, Size: r3.Vector{X: 4, Y: 2, Z: 1.5}}
	crate = scene.Body{ID: "crate", Position: r3.Vector{X: 9, Y: 3, Z: 0.5}, Size: r3.Vector{X: 1, Y: 1, Z: 1}}
	tower = scene.Body{ID: "tower", Position: r3.Vector{X: -90, Y: 40, Z: 2}, Size: r3.Vector{X: 4, Y: 4, Z: 4}}
)

func yard(t *testing.T) (*Panel, fyne.Canvas) {
	t.Helper()
	uitest.App(t)
	p := New(Keys{ReleaseAll: func() {}})
	window := uitest.Window(t, p.Content)
	p.Show(stage.Picture{Scene: "yard", Focus: car, Picture: &render.Snapshot{Bodies: []scene.Body{car, crate, tower}}})
	return p, window
}

func (p *Panel) on(point r3.Vector) fyne.Position {
	at, _ := p.Locate(point)
	return at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(p.screen))
}

func (p *Panel) gesture(button desktop.MouseButton, from, to fyne.Position) {
	event := func(at fyne.Position) *desktop.MouseEvent {
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: button}
	}
	p.screen.MouseDown(event(from))
	p.screen.MouseMoved(event(to))
	p.screen.MouseUp(event(to))
	p.screen.DragEnd()
}

func assertNear(t *testing.T, want, got fyne.Position) {
	t.Helper()
	assert.InDelta(t, 0, pointOf(want).Sub(pointOf(got)).Norm(), 0.5, "%v is not at %v", got, want)
}

func TestAClickReportsTheBodyInEveryViewAndADragDoesNot(t *testing.T) {
	p, _ := yard(t)
	for _, view := range []string{Chase, TopDown, Orbit, Driver} {
		var clicked []string
		p.OnClick(func(id string) { clicked = append(clicked, id) })
		p.SetView(view)
		at := p.on(crate.Position)
		p.gesture(desktop.MouseButtonPrimary, at, at.AddXY(1, 1))
		p.gesture(desktop.MouseButtonPrimary, fyne.NewPos(2, 2), fyne.NewPos(2, 2))
		p.gesture(desktop.MouseButtonPrimary, at, at.AddXY(50, 0))
		assert.Equal(t, []string{"crate", ""}, clicked, view)
		assert.NotEqual(t, at, p.on(crate.Position), "a drag moves the camera in %s", view)
	}
}

func TestTheGroundStaysUnderThePointerUntilTheCameraFollowsAgain(t *testing.T) {
	p, window := yard(t)
	p.SetView(TopDown)
	assert.Contains(t, uitest.Text(window), "Drag to pan")
	spot := r3.Vector{X: 5, Y: 8}
	at := p.on(spot)
	p.gesture(desktop.MouseButtonSecondary, at, at.AddXY(70, -30))
	assertNear(t, at.AddXY(70, -30), p.on(spot))

	assert.NotContains(t, uitest.Text(window), "Drag to pan")

	before := p.screen.pointer(pointOf(at), 0).MetresPerPixel
	p.screen.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: p.on(spot)}, Scrolled: fyne.Delta{DY: 100}})
	assertNear(t, at.AddXY(70, -30), p.on(spot))
	assert.Less(t, p.screen.pointer(pointOf(at), 0).MetresPerPixel, 0.6*before)

	uitest.Tap(t, window, Follow)
	assertNear(t, at, p.on(spot))
}

func TestTheWholeSceneFitsFromAboveAndInOrbit(t *testing.T) {
	p, window := yard(t)
	for _, view := range []string{TopDown, Orbit, Chase} {
		p.SetView(view)
		uitest.Tap(t, window, WholeScene)
		for _, body := range p.screen.stage.Picture.Bodies {
			at, size := p.on(body.Position), p.screen.Size()
			assert.True(t, at.X > 0 && at.Y > 0 && at.X < size.Width && at.Y < size.Height, "%s is at %v from %s", body.ID, at, view)
		}
	}
}

// A mover takes hold of bodies, and notes what it is told.
type mover struct{ told []string }

func (m *mover) note(what string, p Pointer) {
	m.told = append(m.told, fmt.Sprintf("%s %s %.0f,%.0f", what, p.Body, p.Ground.X, p.Ground.Y))
}

func (m *mover) Down(p Pointer) bool                       { m.note("down", p); return p.Body != "" }
func (m *mover) Drag(p Pointer)                            { m.note("drag", p) }
func (m *mover) Up(p Pointer)                              { m.note("up", p) }
func (m *mover) Hover(p Pointer)                           { m.note("hover", p) }
func (m *mover) Key(name fyne.KeyName, _ fyne.KeyModifier) { m.told = append(m.told, string(name)) }
func (m *mover) Decorate(picture *render.Snapshot)         { picture.Bodies[1].Position.X = 20 }

func TestAToolGetsThePointerAndItsOwnCamera(t *testing.T) {
	p, _ := yard(t)
	watching, tool := p.on(crate.Position), &mover{}
	p.SetTool(tool)
	from, to := p.on(crate.Position), p.on(r3.Vector{X: -20, Y: 10})
	p.screen.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}})
	p.gesture(desktop.MouseButtonPrimary, from, to)
	p.screen.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete})
	assertNear(t, from, p.on(crate.Position))
	p.gesture(desktop.MouseButtonPrimary, to, to.AddXY(40, 0))
	assertNear(t, from.AddXY(40, 0), p.on(crate.Position))
	assert.Equal(t, []string{"hover crate 9,3", "down crate 9,3", "drag  -20,10", "up  -20,10", "Delete", "down  -20,10"}, tool.told)

	require.InDelta(t, 20, p.screen.decorated().Bodies[1].Position.X, 0)
	assert.Equal(t, crate, p.screen.stage.Picture.Bodies[1])
	p.SetTool(nil)
	assertNear(t, watching, p.on(crate.Position))
}

func TestAHighlightShowsUntilItIsTakenAway(t *testing.T) {
	p, _ := yard(t)
	picture := func(ids ...string) string {
		p.Highlight(ids)
		p.Draw()
		return string(p.screen.picture.Pix)
	}
	plain := picture()
	assert.NotEqual(t, plain, picture("crate"))
	assert.Equal(t, plain, picture())
}

func TestTheHeldMouseIsMarkedWhereItSteersTo(t *testing.T) {
	p, _ := yard(t)
	shown := p.screen.stage
	shown.Steered, shown.Moving = true, true
	p.Show(shown)
	p.SetView(TopDown)
	spot := r3.Vector{X: 5, Y: -3}
	press := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: p.on(spot)}, Button: desktop.MouseButtonPrimary}
	p.screen.MouseDown(press)
	handles := p.screen.decorated().Marks.Handles
	require.Len(t, handles, 1)
	assert.InDelta(t, 0, handles[0].At.Distance(spot), 0.01)
	p.screen.MouseUp(press)
	assert.Empty(t, p.screen.decorated().Marks.Handles)
}
