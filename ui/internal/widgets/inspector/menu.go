package inspector

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/widgets/look"
)

// choose first lets a field make the edit that was typed in it. The option may be the value, as in a list that it is taken out of.
func (r *row) choose(option string) {
	r.panel.Commit()
	r.panel.do(func() error { return r.field.Set(option) })
}

// menu lays wrapping words over a blank button, so that a long name can be read and does not widen the window.
func (r *row) menu() {
	button := look.PopUpButton("", func() (items []*fyne.MenuItem) {
		for _, option := range r.field.Options {
			items = append(items,
				&fyne.MenuItem{Label: option, Checked: slices.Contains(r.field.Ticked, option), Action: func() { r.choose(option) }})
		}
		return items
	})
	face := look.Paragraph("")
	button.Icon = nil
	r.object = container.NewStack(button,
		container.NewBorder(nil, nil, nil, look.Inset(widget.NewIcon(theme.MenuDropDownIcon()), 0, 3), look.Inset(face, -1, 0)))
	if r.field.Label != "" {
		r.object = labelled(r.field.Label, r.object)
	}
	r.update = func() {
		if text := cmp.Or(r.field.Value, r.field.Blank); text != face.Text {
			face.SetText(text)
			r.panel.rewrapped = true
		}
		look.SetEnabled(button, len(r.field.Options) > 0)
	}
}

func (r *row) item() {
	button, plate := widget.NewButton("", func() { r.choose("") }), look.NewPlate(look.Clear, look.Clear, 4)
	button.Importance = widget.LowImportance
	extras := container.NewHBox()
	for _, option := range r.field.Options {
		extras.Add(container.NewCenter(&widget.Button{Text: option, Importance: widget.LowImportance, OnTapped: func() { r.choose(option) }}))
	}
	face := container.NewBorder(nil, nil, look.Inset(widget.NewIcon(theme.NewPrimaryThemedResource(theme.MediaPlayIcon())), 0, 2),
		nil, look.Paragraph(r.field.Label))
	look.SetVisible(extras, len(r.field.Options) > 0)
	r.object = container.NewStack(plate, container.NewBorder(nil, nil, nil, extras, container.NewStack(button, face)))
	r.update = func() {
		if r.field.Value == "true" {
			plate.Paint(look.Lit, theme.ColorNamePrimary)
		} else {
			plate.Paint(look.Lit, look.Clear)
		}
	}
}
