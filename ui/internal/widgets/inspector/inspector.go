package inspector

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/widgets/form"
	"understudy/ui/internal/widgets/look"
)

const width = 316

// A Panel shows a form. It keeps the rows that stay from one form to the next,
// so that a field keeps the focus, and a click is not lost when leaving a field makes an edit.
type Panel struct {
	Content fyne.CanvasObject

	do     func(func() error)
	unfold func(key string)
	title  *widget.Label
	list   *fyne.Container
	scroll *container.Scroll
	rows   map[string]*row

	unfolded  string // the key of the open section
	rewrapped bool   // a row may need another height
}

// New makes an empty panel, which makes its changes through do.
func New(do func(func() error), unfold func(key string)) *Panel {
	p := &Panel{do: do, unfold: unfold, title: look.Heading(""), list: container.NewVBox()}
	p.scroll = look.FormScroll(look.Inset(p.list, 4, 10))
	card := container.NewStack(look.NewPlate(look.Card, look.Clear, 6),
		container.NewBorder(look.Inset(p.title, 0, 3), nil, nil, nil, p.scroll))
	p.Content = look.Inset(look.Column(card, width), 4, 0)
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(described form.Form) {
	if described.Title != p.title.Text {
		p.title.SetText(described.Title)
		p.scroll.ScrollToTop()
		p.forget(nil)
	}
	kept := map[string]*row{}
	var objects, shown []fyne.CanvasObject
	unfolded := ""
	use := func(key string, field form.Field, build func(*row)) {
		for kept[key] != nil {
			key += "+"
		}
		r := p.rows[key]
		if r == nil {
			r = &row{panel: p, field: field}
			build(r)
		}
		r.show(field)
		kept[key], objects = r, append(objects, r.object)
	}
	for _, section := range described.Sections {
		if section.Key != "" {
			use("fold "+section.Key, form.Field{Label: section.Title, Value: fmt.Sprint(section.Open)}, func(r *row) {
				r.fold(func() {
					p.Commit()
					p.unfold(section.Key)
				})
			})
		} else if section.Title != "" {
			use("title "+section.Title, form.Field{Label: section.Title}, (*row).heading)
		}
		if !section.Open {
			continue
		}
		for _, field := range section.Fields {
			key := fmt.Sprint(section.Key, "/", field.Sort, field.Label)
			if field.Sort == form.ButtonsField {
				key += fmt.Sprint(field.Options)
			}
			if field.Sort == form.MenuField && field.Label == "" {
				key += field.Blank
			}
			use(key, field, (*row).build)
		}
		if section.Key != "" {
			unfolded, shown = section.Key, objects[len(objects)-len(section.Fields)-1:]
		}
	}
	p.forget(kept)
	if p.rewrapped || !slices.Equal(objects, p.list.Objects) {
		p.list.Objects, p.rewrapped = objects, false
		for range 2 { // wrapped text knows its height only once it has its width
			p.scroll.Content.Resize(fyne.NewSize(p.scroll.Size().Width, p.scroll.Content.MinSize().Height))
			p.list.Layout.Layout(objects, p.list.Size())
		}
		p.scroll.Refresh()
	}
	if unfolded != p.unfolded && shown != nil {
		p.reveal(shown[0], shown[len(shown)-1])
	}
	p.unfolded = unfolded
}

// reveal scrolls as little as shows some rows, or at least the first.
func (p *Panel) reveal(first, last fyne.CanvasObject) {
	const margins = 8
	top, bottom := first.Position().Y, last.Position().Y+last.Size().Height+margins
	p.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(p.scroll.Offset.Y, bottom-p.scroll.Size().Height))))
}

// forget drops the rows that are not kept, with what was half typed in them.
func (p *Panel) forget(kept map[string]*row) {
	for key, r := range p.rows {
		if kept[key] != r {
			r.retire()
		}
	}
	p.rows = kept
}

// Commit makes the edit that is being typed, and gives up the focus. A click on a button does not do that by itself.
func (p *Panel) Commit() {
	for _, r := range p.rows {
		r.blur()
	}
}

// FocusFirst puts the cursor in the first field that can be typed in.
func (p *Panel) FocusFirst(canvas fyne.Canvas) {
	for _, object := range p.list.Objects {
		for _, r := range p.rows {
			if r.object == object && r.entry != nil {
				canvas.Focus(r.entry)
				return
			}
		}
	}
}

func foldIcon(open bool) fyne.Resource {
	if open {
		return theme.MenuDropDownIcon()
	}
	return theme.MenuExpandIcon()
}
