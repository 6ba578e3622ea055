package build

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"understudy/ui/internal/pages/build/sceneeditor"
	"understudy/ui/internal/pages/build/shelf"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/characters"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/inspector"
)

// A Page edits the scene and the kinds.
type Page struct {
	frame      *page.Frame
	stage      *stage.Stage
	editor     *sceneeditor.Editor
	doc        *document.Document
	shelf      *shelf.Panel
	characters *characters.Panel
	inspector  *inspector.Panel
	hint       *hint.Panel
	building   bool // the viewport has the editor for its tool
	revision   int  // of the editor, as the panels show it
}

// New makes the page.
func New(frame *page.Frame, doc *document.Document, st *stage.Stage) *Page {
	p := &Page{frame: frame, stage: st, doc: doc, hint: hint.New(), characters: characters.New(frame.AddCharacter)}
	p.editor = sceneeditor.New(struct {
		*document.Document
		*stage.Stage
	}{doc, st})
	p.editor.AskFile = func(endings []string, then func(path string) error) {
		chosen := func(file string) { p.do(func() error { return then(file) }) }
		frame.Dialogs.ChooseFile("Choose a file that ends in "+strings.Join(endings, ", "), chosen, endings...)
	}
	p.inspector = inspector.New(p.do, func(key string) { p.do(page.Sure(func() { p.editor.Unfold(key) })) })
	p.shelf = shelf.New(p.editor, p.doAfterTyping, func() {
		p.doAfterTyping(page.Sure(p.editor.NewKind))
		p.inspector.FocusFirst(frame.Canvas())
	}, p.characters.Content)
	return p
}

// Open ends what is running, and puts the scene back as the project has it.
func (p *Page) Open() page.Sides {
	p.stage.Stop()
	if p.stage.Run().Found {
		p.frame.Run.Guard(func() error { return p.stage.Reset("") })
	}
	return page.Sides{Top: p.hint.Content, Left: p.shelf.Side, Right: p.inspector.Content, Under: p.shelf.Toolbar}
}

// Show hands the viewport to the editor, or takes it back.
func (p *Page) Show(now session.Snapshot) {
	was := p.building
	p.building = p.frame.Current() == page.Build
	switch {
	case p.building && !was:
		p.frame.Viewport.SetTool(tool{p})
		p.frame.Run.Guard(func() error { return p.stage.Reset("") })
	case was && !p.building:
		p.inspector.Commit()
		p.frame.Viewport.SetTool(nil)
		p.editor.Use(sceneeditor.Select)
	case p.building && now.Stage.Activity != stage.Ready: // a menu has set the scene going
		p.frame.TurnTo(page.Teach)
	}
	p.showEditor()
}

// Tick has nothing to do.
func (p *Page) Tick(time.Time) error { return nil }

func (p *Page) showEditor() {
	if !p.building || p.revision == p.editor.Revision() {
		return
	}
	p.revision = p.editor.Revision()
	p.hint.Show(session.Hint{Text: p.editor.Hint()})
	p.shelf.Show(p.editor.Shelf())
	if p.characters.Show(p.doc.Project(), p.stage.Scene()) {
		p.shelf.Side.Refresh()
	}
	p.inspector.Show(p.editor.Form())
	p.frame.Viewport.Redraw()
}

// do carries out a command of the page. The keys then go back to the scene, unless a field has them.
func (p *Page) do(command func() error) {
	p.frame.Run.Do(command)
	p.frame.Run.Guard(page.Sure(p.showEditor))
	p.frame.Invalidate()
}

// doAfterTyping first lets a field make the edit that was typed in it.
func (p *Page) doAfterTyping(command func() error) {
	p.frame.Canvas().Unfocus()
	p.do(command)
}

// MenuItems go into the Edit menu.
func (p *Page) MenuItems() []*fyne.MenuItem {
	whileBuilding := func(command func() error) func() {
		return func() {
			if p.building {
				p.doAfterTyping(command)
			}
		}
	}
	return []*fyne.MenuItem{
		p.frame.Dialogs.Item("Duplicate bodies", fyne.KeyD, whileBuilding(p.editor.Duplicate)),
		fyne.NewMenuItem("Delete selection", whileBuilding(p.editor.Delete)),
		fyne.NewMenuItem("Select all bodies", whileBuilding(page.Sure(p.editor.SelectAll))),
	}
}
