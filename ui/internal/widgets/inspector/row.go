package inspector

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/widgets/form"
	"understudy/ui/internal/widgets/look"
)

const labelWidth = 124

// A row is the widgets of one field.
type row struct {
	object  fyne.CanvasObject
	control fyne.Focusable // nil if the row has none that keeps the focus
	entry   *entry         // nil unless it is typed in
	field   form.Field
	panel   *Panel
	update  func()
	retired bool
}

func (r *row) show(field form.Field) {
	if r.entry != nil && field.Value != r.field.Value {
		r.entry.typed = false
		r.entry.refuse(nil)
	}
	r.field = field
	if r.update != nil {
		r.update()
	}
}

func (r *row) retire() {
	r.retired = true
	r.blur()
}

func (r *row) blur() {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(r.panel.Content); canvas != nil && r.control != nil &&
		canvas.Focused() == r.control {
		canvas.Unfocus()
	}
}

// set shows the old value again if the new one is refused, unless that was typed: it then stays, marked, to be mended.
func (r *row) set(value string) {
	r.entry.refuse(nil)
	if field := r.field; !r.retired && value != field.Value {
		r.panel.do(func() error {
			err := field.Set(value)
			r.entry.refuse(err)
			return err
		})
	}
	r.update()
}

func (r *row) heading() {
	r.object = container.NewVBox(widget.NewSeparator(), look.Inset(look.NewCaption(r.field.Label, theme.ColorNameForeground, true), 2, 0))
}

// fold lays a label over a blank button, as a button's own long text would widen the window.
func (r *row) fold(toggle func()) {
	button, icon := widget.NewButton("", toggle), widget.NewIcon(nil)
	label := &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	plate := look.NewPlate(look.Clear, look.Clear, 4)
	button.Importance = widget.LowImportance
	r.object = container.NewStack(plate, button, container.NewBorder(nil, nil, icon, nil, label))
	r.update = func() {
		open, fill := r.field.Value == "true", theme.ColorNameBackground
		if open {
			fill = look.Lit
		}
		plate.Paint(fill, look.Clear)
		look.SetText(label, r.field.Label)
		icon.SetResource(foldIcon(open))
	}
}

func (r *row) build() {
	switch r.field.Sort {
	case form.NoteField:
		label := look.Paragraph(r.field.Label)
		label.SizeName = theme.SizeNameCaptionText
		r.object = look.Inset(label, -5, -7) // its own padding
	case form.WarningField:
		label := look.Paragraph(r.field.Label)
		label.SizeName = theme.SizeNameCaptionText
		r.object = container.NewStack(look.NewPlate(look.Alarmed, look.Clear, 4), look.Inset(label, -3, 0))
	case form.ColourField:
		r.colour()
	case form.MenuField:
		r.menu()
	case form.ItemField:
		r.item()
	case form.ButtonsField:
		r.buttons()
	case form.FlagField:
		check := widget.NewCheck(r.field.Label, func(on bool) { r.set(strconv.FormatBool(on)) })
		r.control, r.object, r.update = check, look.Inset(check, -3, 0), func() {
			if on := r.field.Value == "true"; check.Checked != on {
				check.Checked = on
				check.Refresh()
			}
		}
	case form.ChoiceField:
		choice := widget.NewSelect(nil, r.set)
		r.control, r.object, r.update = choice, labelled(r.field.Label, choice), func() {
			if choice.Selected != r.field.Value || !slices.Equal(choice.Options, r.field.Options) {
				choice.Selected, choice.Options, choice.PlaceHolder = r.field.Value, r.field.Options, r.field.Blank+" "
				choice.Refresh()
			}
		}
	default:
		r.typedIn()
	}
}

func (r *row) typedIn() {
	e := newEntry(r.field.Sort == form.LinesField, r.set, func() { r.update() })
	r.entry, r.control, r.object = e, e, labelled(r.field.Label, e)
	if e.MultiLine {
		r.object = container.NewVBox(look.NewCaption(r.field.Label, look.Muted, false), e)
	}
	r.update = func() {
		if e.PlaceHolder != r.field.Blank {
			e.SetPlaceHolder(r.field.Blank)
		}
		if !e.typed && e.refusal == nil && e.Text != r.field.Value {
			e.SetText(r.field.Value)
			e.typed = false
		}
	}
}

func (r *row) buttons() {
	var buttons []*widget.Button
	grid := container.NewGridWithRows(1)
	for _, label := range r.field.Options {
		button := widget.NewButton(label, func() {
			r.panel.Commit()
			r.set(label)
		})
		buttons = append(buttons, button)
		grid.Add(button)
	}
	r.object, r.update = grid, func() {
		for _, button := range buttons {
			importance := widget.MediumImportance
			if button.Text == r.field.Main {
				importance = widget.HighImportance
			}
			if button.Importance != importance {
				button.Importance = importance
				button.Refresh()
			}
		}
	}
}

// labelled wraps a long label, which would otherwise widen the window.
func labelled(text string, control fyne.CanvasObject) fyne.CanvasObject {
	label := &widget.Label{Text: text, Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText}
	return container.NewBorder(nil, nil, look.Inset(look.Column(look.Inset(label, 2, 0), labelWidth), -2, -7), nil, container.NewVBox(control))
}
