package viewport

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// The views.
const (
	Chase   = "3D chase"
	TopDown = "Top-down"
	Orbit   = "Orbit"
	Driver  = "Driver's view"
)

// The two labels of the button that frames the scene.
const (
	WholeScene = "Whole scene"
	Follow     = "Follow"
)

// Keys are told what the keyboard does while the viewport has the focus.
type Keys struct {
	Down, Up   func(key string)
	ReleaseAll func()
}

// A Panel shows a stage.
type Panel struct {
	Content fyne.CanvasObject

	screen       *screen
	title, about *widget.Label
	views        look.Tabs
	framing      *widget.Button
	badge        *fyne.Container
	badgePlate   *look.Plate
	badgeText    *look.Caption
	alarm        *look.Plate
	tip          *fyne.Container
	tipText      *look.Caption
}

// New makes an empty panel, in the chase view.
func New(keys Keys) *Panel {
	p := &Panel{screen: newScreen(keys), title: look.Heading(""), about: look.Paragraph(""),
		badgePlate: look.NewPlate(look.Ink, look.Clear, 11), badgeText: look.NewCaption("", look.Paper, true),
		alarm: look.NewPlate(look.Clear, look.Strong, 0)}
	p.views = look.NewTabs(p.SetView, Chase, TopDown, Orbit, Driver, Side)
	p.views[len(p.views)-1].Hide() // until the setting is side-on
	p.framing = look.Quiet(WholeScene, nil, p.reframe)
	choices := p.views.In(container.NewHBox())
	choices.Add(widget.NewSeparator())
	choices.Add(p.framing)
	p.tipText = look.NewCaption("", look.Paper, false)
	p.tip = container.NewStack(look.NewPlate(look.Ink, look.Clear, 11), look.Inset(p.tipText, 3, 10))
	p.screen.moved = p.showView
	p.showView()
	p.badge = container.NewStack(p.badgePlate, look.Inset(p.badgeText, 3, 10))
	corner := look.Inset(container.NewVBox(container.NewHBox(p.badge, layout.NewSpacer(), p.tip)), 10, 10)
	p.about.Hide()
	header := container.NewVBox(look.Slim(container.NewBorder(nil, nil, nil, choices, look.Inset(p.title, -3, 0))), p.about)
	p.Content = container.NewBorder(container.New(layout.NewCustomPaddedLayout(0, -2, 0, 0), header), nil, nil, nil,
		container.NewStack(p.screen, p.alarm, corner))
	return p
}

// Keyboard is the object that must have the focus for the keys to work.
func (p *Panel) Keyboard() fyne.Focusable { return p.screen }

// SetView chooses one of the views. Without a tool, the camera follows the watched body again.
// A side-on scene has only its own.
func (p *Panel) SetView(view string) {
	if p.screen.rig.view == Side {
		view = Side
	}
	p.screen.rig.choose(view, p.screen.tool == nil)
	p.showView()
}

// Fit shows the whole scene, and holds the camera still.
func (p *Panel) Fit() {
	p.screen.rig.fit()
	p.showView()
}

// SetTool hands the pointer and the keys to a tool, or with nil takes them back. Tools have a camera
// of their own, which starts top-down on the whole of each scene and follows nothing.
func (p *Panel) SetTool(tool Tool) {
	s := p.screen
	if (tool == nil) != (s.tool == nil) {
		s.grip = grip{}
	}
	s.tool, s.rig = tool, &s.watching
	if tool != nil {
		s.rig = &s.editing
	}
	p.showView()
}

// OnClick sets what a click calls while there is no tool. The id is empty if no body was hit.
func (p *Panel) OnClick(clicked func(id string)) { p.screen.clicked = clicked }

// Highlight points out some bodies, until it is called again.
func (p *Panel) Highlight(ids []string) {
	if !slices.Equal(ids, p.screen.highlighted) {
		p.screen.highlighted = slices.Clone(ids)
		p.Redraw()
	}
}

// LeaveOut chooses the layers that are not drawn.
func (p *Panel) LeaveOut(layers render.Layers) {
	p.screen.without = layers
	p.Redraw()
}

// Redraw has the picture painted again, as when a tool has changed by other means than the pointer and the keys.
func (p *Panel) Redraw() { p.screen.unchanged = 0 }

// Locate gives the place in the window at which a point of the world is shown.
func (p *Panel) Locate(point r3.Vector) (at fyne.Position, inFront bool) {
	pixel, inFront := p.screen.camera().Project(point, p.screen.area())
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(p.screen).AddXY(float32(pixel.X), float32(pixel.Y)), inFront
}

func (p *Panel) reframe() {
	if p.framing.Text == Follow {
		p.SetView(p.screen.rig.view)
	} else {
		p.Fit()
	}
}

func (p *Panel) showView() {
	p.views.Mark(p.screen.rig.view, widget.MediumImportance)
	label := WholeScene
	if p.screen.tool == nil && !p.screen.rig.following {
		label = Follow
	}
	look.Relabel(p.framing, label)
	p.showTip()
	p.Redraw()
}

// showTip explains the mouse while it steers. It also does while the scene stands still, until the camera has been moved in that view.
func (p *Panel) showTip() {
	s := p.screen
	if s.stage.Steered && s.tool == nil {
		p.tipText.Set(s.steeringTip(), look.Paper)
		look.SetVisible(p.tip, true)
		return
	}
	drag, does := "Drag", "to look around"
	if s.tool != nil {
		drag = "Right-drag"
	}
	switch s.rig.view {
	case TopDown, Side:
		does = "to pan"
	case Orbit:
		does = "to orbit, with Shift to pan"
	}
	p.tipText.Set(drag+" "+does+". Scroll to zoom.", look.Paper)
	look.SetVisible(p.tip, !s.stage.Moving && !s.tried[s.rig.view])
}

// Show brings the panel up to date. The picture follows at the next Draw.
func (p *Panel) Show(shown stage.Picture) {
	if shown.About != p.about.Text {
		look.SetOptionalText(p.about, shown.About)
		p.Content.Refresh()
	}
	look.SetText(p.title, shown.Scene)
	look.SetVisible(p.alarm, shown.Colliding)
	text, fill := badgeOf(shown)
	p.badgeText.Set(text, look.Paper)
	p.badgePlate.Paint(fill, look.Clear)
	look.SetVisible(p.badge, text != "")
	if shown.Scene != p.screen.stage.Scene {
		p.screen.editing.fit()
		p.screen.watching.unfitted = !p.screen.watching.following
		p.showView()
	}
	p.screen.stage, p.screen.unchanged = shown, 0
	p.showTip()
}

// Draw paints the picture if it is out of date. Call it for each frame of the window.
func (p *Panel) Draw() { p.screen.draw() }

func badgeOf(shown stage.Picture) (text string, fill fyne.ThemeColorName) {
	switch {
	case shown.Activity == stage.Ready:
		return "", look.Ink
	case shown.Colliding:
		return "Collision", look.Strong
	case !shown.Moving:
		return "Stopped", look.Ink
	case shown.Activity == stage.Recording:
		return "Recording", look.Strong
	case shown.Activity == stage.Driving:
		return "You have the controls", look.Ink
	case shown.Activity == stage.Reviewing:
		return "Showing a take", look.Ink
	}
	return "Playing", look.Ink
}

// PictureSize is that of the scene alone, without the views and the description over it.
func (p *Panel) PictureSize() fyne.Size { return p.screen.Size() }
