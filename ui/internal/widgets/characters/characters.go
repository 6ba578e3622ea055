// Package characters is the buttons that add an enemy, a companion or an animal, which the Build and Teach pages share.
package characters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/project"
	"understudy/internal/project/character"
	"understudy/ui/internal/widgets/look"
)

// A Panel has a button for each character.
type Panel struct {
	Content *fyne.Container

	buttons []*widget.Button
}

// New makes a panel that reports a click.
func New(add func(character.Character)) *Panel {
	p := &Panel{Content: container.New(layout.NewCustomPaddedVBoxLayout(2))}
	for _, c := range character.All() {
		button := &widget.Button{Text: c.Label, Icon: theme.ContentAddIcon(), Alignment: widget.ButtonAlignLeading, OnTapped: func() { add(c) }}
		p.buttons = append(p.buttons, button)
		p.Content.Add(button)
	}
	return p
}

// Show hides the buttons in a setting that has no characters, and lights them while the scene awaits one.
// It reports whether the panel came or went.
func (p *Panel) Show(in *project.Project, s *project.Scene) (resized bool) {
	importance := widget.MediumImportance
	if character.Awaited(s) {
		importance = widget.HighImportance
	}
	for _, button := range p.buttons {
		if button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
	}
	offered := in.Setting.Info().Characters
	resized = offered != p.Content.Visible()
	look.SetVisible(p.Content, offered)
	return resized
}
