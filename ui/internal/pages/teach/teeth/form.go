package teeth

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/disk"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/look"
)

const (
	formWidth   = Width - 24
	indentWidth = 18
	numberWidth = 58
	leastBox    = 150
)

// A Form shows rows of menus and boxes, at the width of the panel.
type Form struct {
	Content *fyne.Container

	rows   []*formRow
	typing func()
	apply  func(file string, change menus.Change) (done bool)
}

// NewForm calls typing when a box takes the keys, and apply with each change and the included file that it is for, if any.
func NewForm(typing func(), apply func(file string, change menus.Change) (done bool)) *Form {
	return &Form{Content: container.NewVBox(), typing: typing, apply: apply}
}

// Fill keeps the rows that look as they did. It leaves the refresh to the caller.
func (f *Form) Fill(rows []menus.Row) {
	old := f.rows
	f.rows, f.Content.Objects = nil, nil
	for _, row := range rows {
		if i := slices.IndexFunc(old, func(r *formRow) bool { return looksAlike(r.Row, row) }); i >= 0 {
			old[i].update(row)
			f.rows, old = append(f.rows, old[i]), slices.Delete(old, i, i+1)
		} else {
			f.rows = append(f.rows, f.newFormRow(row))
		}
		f.Content.Objects = append(f.Content.Objects, f.rows[len(f.rows)-1].content)
	}
}

// ReleaseKeys takes the keys from a box, which then hands over what was typed in it.
func (f *Form) ReleaseKeys() {
	if screen := fyne.CurrentApp().Driver().CanvasForObject(f.Content); screen != nil {
		if _, typing := screen.Focused().(*box); typing {
			screen.Unfocus()
		}
	}
}

// A formRow shows a row of a form. It outlives a change that leaves its words alone, and so keeps the pointer and the keys.
type formRow struct {
	menus.Row
	content *fyne.Container
	updates []func()
}

func looksAlike(a, b menus.Row) bool {
	return a.Heading == b.Heading && a.Indent == b.Indent && slices.EqualFunc(a.Cells, b.Cells, func(a, b menus.Cell) bool {
		if a.Type != nil && b.Type != nil {
			return a.Wide == b.Wide
		}
		return a.Text == b.Text && a.Type == nil && b.Type == nil && (a.Menu == nil) == (b.Menu == nil) && (a.Tick == nil) == (b.Tick == nil)
	})
}

func (r *formRow) update(row menus.Row) {
	r.Row = row
	for _, update := range r.updates {
		update()
	}
}

// newFormRow breaks the cells into lines that fit the panel.
func (f *Form) newFormRow(row menus.Row) *formRow {
	r := &formRow{Row: row, content: container.NewVBox()}
	if row.Heading != "" {
		r.content.Add(container.New(layout.NewCustomPaddedLayout(8, 0, 0, 0), look.NewCaption(row.Heading, look.Muted, true)))
	}
	var line *fyne.Container
	var room float32
	for i, cell := range row.Cells {
		object := f.newCell(r, i)
		needs := object.MinSize().Width
		if cell.Wide {
			needs = leastBox
		}
		if line == nil || needs > room {
			indent := float32(min(row.Indent+min(i, 1), 5)) * indentWidth
			line, room = container.NewHBox(), formWidth-indent
			r.content.Add(container.New(layout.NewCustomPaddedLayout(0, 0, indent, 0), line))
		}
		if cell.Wide {
			object, needs = look.Column(object, room), room
		}
		line.Add(container.NewCenter(object))
		room -= needs + theme.Padding()
	}
	r.update(row)
	return r
}

func (f *Form) newCell(r *formRow, i int) fyne.CanvasObject {
	switch cell := r.Cells[i]; {
	case cell.Type != nil:
		var b *box
		b = newBox(f.typing, func(text string) {
			if !f.apply(r.File, r.Cells[i].Type(text)) && cell.Wide { // a number is quoted in the refusal
				b.holdRefused(text)
			}
		})
		b.PlaceHolder = cell.Blank
		r.updates = append(r.updates, func() { b.reset(r.Cells[i].Text) })
		if cell.Wide {
			return b
		}
		return look.Column(b, numberWidth)
	case cell.Tick != nil:
		check := widget.NewCheck(cell.Text, func(bool) { f.apply(r.File, *r.Cells[i].Tick) })
		r.updates = append(r.updates, func() {
			check.Checked = r.Cells[i].Ticked
			check.Refresh()
		})
		return check
	case cell.Menu != nil:
		menu := &chip.Chip{Text: cell.Text, Menu: func() []*fyne.MenuItem { return f.menuOf(r.File, r.Cells[i].Menu) }}
		if cell.Text != "" && cell.Text[0] == '+' {
			menu.Quiet, menu.Ink = true, look.Link
		}
		return menu
	default:
		return container.New(layout.NewCustomPaddedLayout(-4, -4, -6, -6), widget.NewLabel(chip.Shortened(cell.Text)))
	}
}

func (f *Form) menuOf(file string, items []menus.Item) (made []*fyne.MenuItem) {
	for _, item := range items {
		switch {
		case item.Label == "":
			made = append(made, fyne.NewMenuItemSeparator())
		case item.Items != nil:
			made = append(made, &fyne.MenuItem{Label: item.Label, ChildMenu: fyne.NewMenu("", f.menuOf(file, item.Items)...)})
		default:
			made = append(made, &fyne.MenuItem{Label: item.Label, Checked: item.Checked, Action: func() { f.apply(file, item.Change) }})
		}
	}
	return made
}

// A box hands over its text on Enter, or when the keys go elsewhere.
type box struct {
	look.Entry
	settled string
	refused bool // what it shows is not in force, and stays to be mended
}

func newBox(begin func(), commit func(string)) *box {
	b := new(box)
	b.OnFocusGained, b.OnFocusLost = begin, func() { b.OnSubmitted(b.Text) }
	b.ExtendBaseWidget(b)
	b.OnSubmitted = func(text string) {
		b.markRefused(false)
		if text != b.settled {
			b.settled = text
			commit(disk.Composed(text))
		}
	}
	return b
}

// reset leaves alone what is still being typed.
func (b *box) reset(text string) {
	if (b.refused || b.Text == b.settled) && b.settled != text {
		b.settled = text
		b.markRefused(false)
		b.SetText(text)
	}
}

func (b *box) holdRefused(text string) {
	b.SetText(text)
	b.markRefused(true)
}

var errRefused = errors.New("this text is not in force")

func (b *box) markRefused(refused bool) {
	if refused != b.refused {
		b.refused, b.AlwaysShowValidationError = refused, refused
		b.SetValidationError(errRefused)
		b.Refresh()
	}
}
