package teeth

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/look"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session"
)

// An editor takes the place of the cards while one tooth is changed.
type editor struct {
	content  fyne.CanvasObject
	id       string
	sentence *widget.Label
	remove   *widget.Button
	rows     []*formRow
	column   *fyne.Container
	scroll   *container.Scroll
}

func (p *Panel) newEditor() *editor {
	e := &editor{sentence: look.Paragraph(""), column: container.NewVBox()}
	e.remove = widget.NewButtonWithIcon("Delete tooth", theme.DeleteIcon(), func() {
		if tooth := p.shown.Source.Tooth(e.id); tooth != nil {
			p.apply(menus.Delete(tooth))
		}
	})
	done := &widget.Button{Text: "Done", Icon: theme.ConfirmIcon(), Importance: widget.HighImportance, OnTapped: p.closeEditor}
	e.scroll = container.NewVScroll(look.Inset(container.NewVBox(container.NewStack(look.NewPlate(look.Card, look.Edge, 6), e.sentence), e.column), 2, 4))
	e.content = container.NewBorder(nil, container.NewGridWithColumns(2, e.remove, done), nil, nil, e.scroll)
	e.content.Hide()
	return e
}

func (p *Panel) edit(id string) {
	p.editor.id, p.editor.rows = id, nil
	p.complain(nil)
	p.list.Hide()
	p.editor.content.Show()
	p.editor.scroll.ScrollToTop()
	p.fillEditor()
}

func (p *Panel) closeEditor() {
	p.releaseKeys()
	p.complain(nil)
	p.editor.content.Hide()
	p.list.Show()
	p.Content.Refresh()
}

// releaseKeys takes the keys from a box, which then hands over what was typed in it.
func (p *Panel) releaseKeys() {
	if screen := fyne.CurrentApp().Driver().CanvasForObject(p.Content); screen != nil {
		if _, typing := screen.Focused().(*box); typing {
			screen.Unfocus()
		}
	}
}

func (p *Panel) fillEditor() {
	e := p.editor
	at := slices.IndexFunc(p.shown.Teeth, func(t session.Tooth) bool { return t.ID == e.id && t.From == "" })
	if at < 0 {
		p.closeEditor()
		return
	}
	if tooth := p.shown.Teeth[at]; e.id == "" {
		e.sentence.SetText("When no tooth acts, " + tooth.Then + ".")
	} else {
		e.sentence.SetText("When " + tooth.When + ", " + tooth.Then + ".")
	}
	look.SetEnabled(e.remove, e.id != "")
	old := e.rows
	e.rows, e.column.Objects = nil, nil
	for _, row := range p.do.Lexicon().Form(p.shown.Source, e.id) {
		if i := slices.IndexFunc(old, func(r *formRow) bool { return looksAlike(r.Row, row) }); i >= 0 {
			old[i].update(row)
			e.rows, old = append(e.rows, old[i]), slices.Delete(old, i, i+1)
		} else {
			e.rows = append(e.rows, p.newFormRow(row))
		}
		e.column.Objects = append(e.column.Objects, e.rows[len(e.rows)-1].content)
	}
	p.Content.Refresh()
}
