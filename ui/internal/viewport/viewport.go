// Package viewport is the panel that shows the scene and takes the designer's keys.
package viewport

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

// The views.
const (
	Chase   = "3D chase"
	TopDown = "Top-down"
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
	views        []*widget.Button
	badge        *fyne.Container
	badgePlate   *look.Plate
	badgeText    *look.Caption
	alarm        *look.Plate
}

// New makes an empty panel, in the chase view.
func New(keys Keys) *Panel {
	p := &Panel{screen: newScreen(keys), title: look.Heading(""), about: look.Paragraph(""),
		badgePlate: look.NewPlate(look.Ink, look.Clear, 11), badgeText: look.NewCaption("", look.Paper, true),
		alarm: look.NewPlate(look.Clear, look.Strong, 0)}
	choices := container.NewHBox()
	for _, view := range []string{Chase, TopDown} {
		button := widget.NewButton(view, func() { p.SetView(view) })
		p.views = append(p.views, button)
		choices.Add(button)
	}
	p.SetView(Chase)
	p.badge = container.NewStack(p.badgePlate, look.Inset(p.badgeText, 3, 10))
	corner := look.Inset(container.NewVBox(container.NewHBox(p.badge)), 10, 10)
	header := container.NewBorder(nil, p.about, nil, choices, p.title)
	p.Content = container.NewBorder(header, nil, nil, nil, container.NewStack(p.screen, p.alarm, corner))
	return p
}

// Keyboard is the object that must have the focus for the keys to work.
func (p *Panel) Keyboard() fyne.Focusable { return p.screen }

// SetView chooses Chase or TopDown.
func (p *Panel) SetView(view string) {
	for _, button := range p.views {
		button.Importance = widget.LowImportance
		if button.Text == view {
			button.Importance = widget.MediumImportance
		}
		button.Refresh()
	}
	p.screen.view, p.screen.unchanged = view, 0
}

// Show brings the panel up to date. The picture follows at the next Draw.
func (p *Panel) Show(stage session.Stage) {
	if stage.About != p.about.Text {
		p.about.SetText(stage.About)
		p.Content.Refresh()
	}
	look.SetText(p.title, stage.Scene)
	look.SetVisible(p.alarm, stage.Colliding)
	text, fill := badgeOf(stage)
	p.badgeText.Set(text, look.Paper)
	p.badgePlate.Paint(fill, look.Clear)
	look.SetVisible(p.badge, text != "")
	p.screen.stage, p.screen.unchanged = stage, 0
}

// Draw paints the picture if it is out of date. Call it for each frame of the window.
func (p *Panel) Draw() { p.screen.draw() }

func badgeOf(stage session.Stage) (text string, fill fyne.ThemeColorName) {
	switch {
	case stage.Activity == session.Ready:
		return "", look.Ink
	case stage.Colliding:
		return "Collision", look.Strong
	case !stage.Moving:
		return "Stopped", look.Ink
	case stage.Activity == session.Recording:
		return "Recording", look.Strong
	case stage.Activity == session.Driving:
		return "You have the controls", look.Ink
	case stage.Activity == session.Reviewing:
		return "Showing a take", look.Ink
	}
	return "Playing", look.Ink
}
