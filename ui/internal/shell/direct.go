package shell

import (
	"path"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/build/inspector"
	"understudy/ui/internal/direct"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/controls"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/look"
	"understudy/ui/internal/widgets/netview"
	"understudy/ui/internal/widgets/texteditor"
)

// The net and the script are as wide as they would like, if the scene keeps leastViewport.
const (
	chartWidth  = 520
	scriptWidth = 760
	leastChart  = 250 // in a narrower window it is only under Procedure
	gaps        = 24
	formWidth   = 340 // with the gaps beside it
)

// directParts edit and play the scene's script and procedure.
type directParts struct {
	board                 *direct.Board
	directForm            *inspector.Panel
	findings              *inspector.Panel
	chart                 *netview.ProcedurePanel
	script                *texteditor.Panel
	partKeys              *controls.Panel
	directHint            *hint.Panel
	sceneChip, scriptChip *chip.Chip

	arranged arrangement
}

// An arrangement is all that the page's layout depends on.
type arrangement struct {
	leaf                       direct.Leaf
	net, script, faults, keyed bool
	previewed                  bool
	window                     float32
}

func (a arrangement) netInMiddle() bool {
	return a.net && a.leaf == direct.ProcedureLeaf || a.previewed
}

func (s *Studio) makeDirect() {
	work := s.session
	s.board, s.directHint = direct.New(work), hint.New()
	s.board.AskFolder = func(then func(string) error) {
		s.shell.browse("Go into the folder to export to", "Export here", work.Document.Project().Dir,
			func(dir string) { s.directing(func() error { return then(dir) }) })
	}
	unfold := func(key string) { s.directQuietly(func() { s.board.Unfold(key) }) }
	s.directForm, s.findings = inspector.New(s.directing, unfold), inspector.New(s.directing, unfold)
	s.chart = netview.NewProcedure(func(node direct.Node) { s.directQuietly(func() { s.board.Click(node) }) },
		func(path []string) { s.directQuietly(func() { s.board.Enter(path) }) })
	s.script = texteditor.New(texteditor.Commands{Keeper: work.Document, Typing: s.pauseToType, Write: func(text string) (refusal error) {
		s.do(func() error {
			refusal = work.Director.WriteScript(text)
			s.script.Show(work.Director.ScriptText())
			return nil
		})
		return refusal
	}})
	s.partKeys = controls.New(controls.Commands{KeyDown: s.keyDown, KeyUp: work.Input.KeyUp, Slide: work.Input.Slide,
		Signal:  work.Input.Signal,
		Targets: work.Input.Targets, Aim: commandOf(s, work.Input.Aim)})
	s.scriptChip = &chip.Chip{Menu: func() (items []*fyne.MenuItem) {
		menu := s.board.ScriptMenu()
		for _, option := range menu.Options {
			items = append(items,
				&fyne.MenuItem{Label: option, Checked: option == menu.Value, Action: func() { s.directing(func() error { return menu.Set(option) }) }})
		}
		return items
	}}
	s.sceneChip = &chip.Chip{Menu: func() (items []*fyne.MenuItem) {
		for _, set := range work.Document.Project().Scenes {
			items = append(items, &fyne.MenuItem{Label: set.Name, Checked: set == work.Stage.Scene(),
				Action: func() { s.directing(func() error { return work.Stage.SelectScene(set.Name) }) }})
		}
		return items
	}}
}

// directing carries out a command of the Direct page, once what was typed in the script has been tried.
func (s *Studio) directing(command func() error) {
	s.script.Flush()
	s.do(command)
	s.revision = -1
}

// directQuietly first lets a field make the edit that was typed in it.
func (s *Studio) directQuietly(command func()) {
	s.directForm.Commit()
	s.directing(func() error {
		command()
		return nil
	})
}

func (s *Studio) directSides() sides {
	a := s.arranged
	leaves := container.NewHBox()
	for _, leaf := range []direct.Leaf{direct.PlayLeaf, direct.ProcedureLeaf, direct.ScriptLeaf, direct.LearnLeaf} {
		tab := &widget.Button{Text: string(leaf), Importance: widget.LowImportance,
			OnTapped: func() { s.directQuietly(func() { s.board.TurnTo(leaf) }) }}
		if leaves.Add(look.Column(tab, 72)); leaf == a.leaf {
			tab.Importance = widget.MediumImportance
		}
	}
	header := container.NewVBox(leaves)
	if len(s.session.Document.Project().Scenes) > 1 {
		header.Add(container.NewHScroll(container.NewHBox(look.Inset(look.NewCaption("Scene", look.Muted, false), 0, 4), s.sceneChip)))
	}
	around := sides{top: s.directHint.Content, left: container.NewBorder(header, nil, nil, nil, s.directForm.Content),
		bottom: s.timeline.Content}
	switch {
	case a.netInMiddle():
		if around.middle = s.chart.Content; a.faults && !a.previewed {
			around.right = s.findings.Content
		}
		return around
	case a.leaf == direct.ScriptLeaf && a.script:
		play := &widget.Button{Text: "Play the scene", Importance: widget.HighImportance,
			OnTapped: func() { s.directing(s.session.Director.Perform) }}
		top := container.NewBorder(nil, nil, nil, container.NewVBox(container.NewHBox(container.NewCenter(s.scriptChip), play)), header)
		around.left = look.Column(container.NewBorder(top, nil, nil, nil, s.script.Content), min(scriptWidth, a.window-gaps-leastViewport))
	case a.net && a.leaf != direct.ScriptLeaf && a.window >= formWidth+leastViewport+leastChart:
		around.right = look.Column(s.chart.Content, min(chartWidth, a.window-formWidth-leastViewport))
	}
	if a.keyed {
		around.under = s.partKeys.Content
	}
	return around
}

func (s *Studio) showDirect(snapshot session.Snapshot) {
	if s.page != directPage {
		return
	}
	now := s.session.Director.Direction()
	net, findings, text := s.board.Net(now), s.board.Findings(), s.session.Director.ScriptText()
	wanted := arrangement{leaf: s.board.Leaf(), net: net.Procedure != nil && (!now.Free || s.board.Leaf() == direct.ProcedureLeaf),
		previewed: net.Previewed,
		script:    text.File != "", keyed: now.Player != "", window: s.window.Canvas().Size().Width}
	if wanted.faults = s.arranged.faults; !s.session.Checker.Findings().Checking { // so that the net does not jump at each edit
		wanted.faults = len(findings.Sections) > 0
	}
	if wanted != s.arranged {
		if wanted.leaf != s.arranged.leaf || wanted.netInMiddle() != s.arranged.netInMiddle() || wanted.script != s.arranged.script {
			s.window.Canvas().Unfocus() // what has the keys may be about to leave the window
		}
		s.arranged, s.revision = wanted, -1 // the timeline goes by the layout
		s.arrange(s.directSides())
	}
	s.sceneChip.Set(s.session.Stage.Scene().Name, "")
	s.directHint.Show(s.board.Hint(now))
	s.directForm.Show(s.board.Form(now))
	s.findings.Show(findings)
	s.chart.Show(net)
	s.partKeys.Show(snapshot.Controls)
	s.scriptChip.Set(path.Base(text.File), "")
	s.script.Show(text)
	s.script.ShowFault(now.Fault)
}

// tickDirect runs in every frame, as typing stops and the window is resized while the session stands still.
func (s *Studio) tickDirect(now time.Time) {
	if s.page != directPage {
		return
	}
	s.guard(func() error {
		if s.window.Canvas().Size().Width != s.arranged.window {
			s.revision = -1
		}
		s.script.Tick(now)
		s.chart.Draw()
		return nil
	})
}

// clickBody aims at a body while the designer has the controls or plays a part, and otherwise watches it.
func (s *Studio) clickBody(id string) error {
	work := s.session
	if !work.Input.AtTheControls() && (s.page != directPage || work.Director.Direction().Player == "") {
		return work.Stage.Watch(id)
	}
	if !slices.Contains(work.Input.Targets(), id) {
		id = ""
	}
	return work.Input.Aim(id)
}
