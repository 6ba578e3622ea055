package teeth

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/look"
)

// An editor takes the place of the cards while one tooth is changed.
type editor struct {
	*Form
	content  fyne.CanvasObject
	id       string
	sentence *look.Sentence
	remove   *widget.Button
	scroll   *container.Scroll
}

func (p *Panel) newEditor() *editor {
	e := &editor{sentence: look.NewSentence(""), Form: NewForm(p.do.Typing, p.applyTo)}
	e.remove = widget.NewButtonWithIcon("Delete tooth", theme.DeleteIcon(), func() {
		if home, included := p.do.Lexicon().Home(p.shown.Source, e.id); included {
			p.applyTo(home.File, menus.Delete(home.Comb.Tooth(e.id)))
		} else if tooth := p.shown.Source.Tooth(e.id); tooth != nil {
			p.apply(menus.Delete(tooth))
		}
	})
	done := look.Primary("Done", theme.ConfirmIcon(), p.closeEditor)
	e.scroll = look.FormScroll(look.Inset(container.NewVBox(look.OnCard(look.Card, e.sentence), e.Content), 2, 4))
	e.content = container.NewBorder(nil, container.NewGridWithColumns(2, e.remove, done), nil, nil, e.scroll)
	e.content.Hide()
	return e
}

func (p *Panel) edit(id string) {
	p.editor.id, p.editor.rows = id, nil
	p.refusal.Show(nil, p.Content)
	p.list.Hide()
	p.editor.content.Show()
	p.editor.scroll.ScrollToTop()
	p.fillEditor()
}

// Edited gives the id of the tooth that is being edited, if one is. That of "otherwise" is empty.
func (p *Panel) Edited() (id string, editing bool) { return p.editor.id, p.editor.content.Visible() }

func (p *Panel) closeEditor() {
	p.editor.ReleaseKeys()
	p.refusal.Show(nil, p.Content)
	p.editor.content.Hide()
	p.list.Show()
	p.Content.Refresh()
}

func (p *Panel) fillEditor() {
	e := p.editor
	at := slices.IndexFunc(p.shown.Teeth, func(t teaching.Tooth) bool { return t.ID == e.id })
	if at < 0 {
		p.closeEditor()
		return
	}
	if tooth := p.shown.Teeth[at]; e.id == "" {
		e.sentence.SetText("When no tooth acts, " + tooth.Then + ".")
	} else {
		e.sentence.SetText(strings.TrimSpace(sentenceOf(tooth) + "\n" + sharing(tooth)))
	}
	look.SetEnabled(e.remove, e.id != "")
	e.Fill(p.do.Lexicon().Form(p.shown.Source, e.id))
	p.Content.Refresh()
}

func sharing(tooth teaching.Tooth) string {
	if tooth.Group == "" {
		return ""
	}
	return "A change is for all of the group " + tooth.Group + "."
}
