package direct

import (
	"path"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/pages/direct/directeditor"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/controls"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/inspector"
	"understudy/ui/internal/widgets/look"
	"understudy/ui/internal/widgets/netview"
	"understudy/ui/internal/widgets/texteditor"
)

// The net and the script are as wide as they would like, if the scene keeps its least width.
const (
	chartWidth  = 520
	scriptWidth = 760
	leastChart  = 250 // in a narrower window it is only under Procedure
	gaps        = 24
	formWidth   = 340 // with the gaps beside it
)

// A Page edits and plays the scene's script and procedure.
type Page struct {
	Chart  *netview.ProcedurePanel
	Script *texteditor.Panel

	frame                 *page.Frame
	work                  *session.Session
	board                 *directeditor.Board
	form, findings        *inspector.Panel
	keys                  *controls.Panel
	hint                  *hint.Panel
	sceneChip, scriptChip *chip.Chip
	arranged              arrangement
}

// An arrangement is all that the page's layout depends on.
type arrangement struct {
	leaf                       directeditor.Leaf
	net, script, faults, keyed bool
	previewed                  bool
	window                     float32
}

func (a arrangement) netInMiddle() bool {
	return a.net && a.leaf == directeditor.ProcedureLeaf || a.previewed
}

// New makes the page.
func New(frame *page.Frame, work *session.Session) *Page {
	p := &Page{frame: frame, work: work, board: directeditor.New(work), hint: hint.New(), keys: controls.New(frame.InputCommands())}
	p.board.AskFolder = func(then func(string) error) {
		frame.Dialogs.ChooseFolder("Go into the folder to export to", "Export here", work.Document.Project().Folder.Dir, p.with(then))
	}
	unfold := func(key string) { p.doAfterTyping(func() { p.board.Unfold(key) }) }
	p.form, p.findings = inspector.New(p.do, unfold), inspector.New(p.do, unfold)
	p.Chart = netview.NewProcedure(func(node directeditor.Node) { p.doAfterTyping(func() { p.board.Click(node) }) },
		func(path []string) { p.doAfterTyping(func() { p.board.Enter(path) }) })
	p.Script = texteditor.New(texteditor.Commands{Keeper: work.Document, Typing: work.Stage.Pause, Write: func(text string) error {
		return frame.Run.Try(func() error {
			refusal := work.Director.WriteScript(text)
			p.Script.Show(work.Director.ScriptText())
			return refusal
		})
	}})
	frame.Editors = append(frame.Editors, p.Script)
	p.scriptChip = &chip.Chip{Menu: func() []*fyne.MenuItem {
		menu := p.board.ScriptMenu()
		return look.Choices(menu.Options, menu.Value, p.with(menu.Set))
	}}
	p.sceneChip = &chip.Chip{Menu: func() []*fyne.MenuItem {
		var names []string
		for _, set := range work.Document.Project().Scenes {
			names = append(names, set.Name)
		}
		return look.Choices(names, work.Stage.Scene().Name, p.with(work.Stage.SelectScene))
	}}
	return p
}

// do carries out a command of the page, once what was typed in the script has been tried.
func (p *Page) do(command func() error) {
	p.Script.Flush()
	p.frame.Run.Do(command)
	p.frame.Invalidate()
}

// with is do, for a command with an argument.
func (p *Page) with(command func(string) error) func(string) {
	return func(argument string) { p.do(func() error { return command(argument) }) }
}

// doAfterTyping first lets a field make the edit that was typed in it.
func (p *Page) doAfterTyping(command func()) {
	p.form.Commit()
	p.do(page.Sure(command))
}

// Open gives the panels as they were last arranged.
func (p *Page) Open() page.Sides {
	a := p.arranged
	tabs := look.NewTabs(func(leaf string) { p.doAfterTyping(func() { p.board.TurnTo(directeditor.Leaf(leaf)) }) },
		string(directeditor.PlayLeaf), string(directeditor.ProcedureLeaf), string(directeditor.ScriptLeaf), string(directeditor.LearnLeaf))
	tabs.Mark(string(a.leaf), widget.MediumImportance)
	leaves := container.NewHBox()
	for _, tab := range tabs {
		leaves.Add(look.Column(tab, 72))
	}
	header := container.NewVBox(leaves)
	if len(p.work.Document.Project().Scenes) > 1 {
		header.Add(container.NewHScroll(container.NewHBox(look.Inset(look.NewCaption("Scene", look.Muted, false), 0, 4), p.sceneChip)))
	}
	sides := page.Sides{Top: p.hint.Content, Left: container.NewBorder(header, nil, nil, nil, p.form.Content),
		Bottom: p.frame.Timeline.Content}
	switch room := a.window - page.LeastViewport; {
	case a.netInMiddle():
		sides.Middle = p.Chart.Content
		if a.faults && !a.previewed {
			sides.Right = p.findings.Content
		}
		return sides
	case a.leaf == directeditor.ScriptLeaf && a.script:
		play := look.Primary("Play the scene", nil, func() { p.do(p.work.Director.Perform) })
		top := container.NewBorder(nil, nil, nil, container.NewVBox(container.NewHBox(container.NewCenter(p.scriptChip), play)), header)
		sides.Left = look.Column(container.NewBorder(top, nil, nil, nil, p.Script.Content), min(scriptWidth, room-gaps))
	case a.net && a.leaf != directeditor.ScriptLeaf && room >= formWidth+leastChart:
		sides.Right = look.Column(p.Chart.Content, min(chartWidth, room-formWidth))
	}
	if a.leaf != directeditor.ScriptLeaf {
		sides.Main = page.LeftSide
	}
	if a.keyed {
		sides.Under = p.keys.Content
	}
	return sides
}

// Show brings the page up to date, and lays it out again if need be.
func (p *Page) Show(snapshot session.Snapshot) {
	if p.frame.Current() != page.Direct {
		return
	}
	now, leaf := p.work.Director.Direction(), p.board.Leaf()
	net, findings, text := p.board.Net(now), p.board.Findings(), p.work.Director.ScriptText()
	wanted := arrangement{leaf: leaf, net: net.Procedure != nil && (!now.Free || leaf == directeditor.ProcedureLeaf), previewed: net.Previewed,
		script: text.File != "", keyed: now.Player != "", faults: p.arranged.faults, window: p.frame.Canvas().Size().Width}
	if !p.work.Checker.Findings().Checking { // so that the net does not jump at each edit
		wanted.faults = len(findings.Sections) > 0
	}
	if wanted != p.arranged {
		if wanted.leaf != p.arranged.leaf || wanted.netInMiddle() != p.arranged.netInMiddle() || wanted.script != p.arranged.script {
			p.frame.Canvas().Unfocus() // what has the keys may be about to leave the window
		}
		p.arranged = wanted
		p.frame.Arrange(p.Open())
	}
	p.sceneChip.Set(p.work.Stage.Scene().Name, "")
	p.hint.Show(p.board.Hint(now))
	p.form.Show(p.board.Form(now))
	p.findings.Show(findings)
	p.Chart.Show(net)
	p.keys.Show(snapshot.Controls)
	p.scriptChip.Set(path.Base(text.File), "")
	p.Script.Show(text)
	p.Script.ShowFault(now.Fault)
}

// Tick notices that typing has stopped, or that the window is resized.
func (p *Page) Tick(now time.Time) error {
	if p.frame.Current() != page.Direct {
		return nil
	}
	if p.frame.Canvas().Size().Width != p.arranged.window {
		p.frame.Invalidate()
	}
	p.Script.Tick(now)
	p.Chart.Draw()
	return nil
}
