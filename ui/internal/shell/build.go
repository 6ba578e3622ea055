package shell

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"understudy/ui/internal/build/inspector"
	"understudy/ui/internal/build/sceneeditor"
	"understudy/ui/internal/build/shelf"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/hint"
)

// buildParts edit the scene and the kinds.
type buildParts struct {
	bench         *sceneeditor.Editor
	shelf         *shelf.Panel
	inspector     *inspector.Panel
	buildHint     *hint.Panel
	building      bool // the viewport has the bench for its tool
	benchRevision int  // as the panels show it
}

func (s *Studio) makeBuild() {
	s.bench = sceneeditor.New(struct {
		*document.Document
		*stage.Stage
	}{s.session.Document, s.session.Stage})
	s.bench.AskFile = s.askBuildFile
	s.buildHint = hint.New()
	s.inspector = inspector.New(s.build, func(key string) { s.buildQuietly(func() { s.bench.Unfold(key) }) })
	s.shelf = shelf.New(s.bench, s.buildAfterTyping, func() {
		s.window.Canvas().Unfocus()
		s.buildQuietly(s.bench.NewKind)
		s.inspector.FocusFirst(s.window.Canvas())
	})
}

// buildSides surrounds the viewport on the Build page.
func (s *Studio) buildSides() sides {
	return sides{top: s.buildHint.Content, left: s.shelf.Side, right: s.inspector.Content, under: s.shelf.Toolbar}
}

func (s *Studio) showBuild(snapshot session.Snapshot) {
	if building := s.page == buildPage; building != s.building {
		if s.building = building; building {
			s.viewport.SetTool(benchTool{s})
			s.guard(func() error { return s.session.Stage.SelectScene(s.session.Stage.Scene().Name) }) // back to its start
		} else {
			s.inspector.Commit()
			s.viewport.SetTool(nil)
			s.bench.Use(sceneeditor.Select)
		}
	} else if building && snapshot.Stage.Activity != stage.Ready { // a menu has set the scene going
		s.turnTo(teachPage)
	}
	s.showBench()
}

func (s *Studio) showBench() {
	if !s.building || s.benchRevision == s.bench.Revision() {
		return
	}
	s.benchRevision = s.bench.Revision()
	s.buildHint.Show(session.Hint{Text: s.bench.Hint()})
	s.shelf.Show(s.bench.Shelf())
	s.inspector.Show(s.bench.Form())
	s.viewport.Redraw()
}

// build carries out a command of the Build page. The keys then go back to the scene, unless a field has them.
func (s *Studio) build(command func() error) {
	s.do(command)
	s.guard(func() error {
		s.showBench()
		return nil
	})
	s.revision = -1
}

// buildAfterTyping first lets a field make the edit that was typed in it.
func (s *Studio) buildAfterTyping(command func() error) {
	s.window.Canvas().Unfocus()
	s.build(command)
}

func (s *Studio) buildQuietly(command func()) {
	s.build(func() error {
		command()
		return nil
	})
}

// buildItems go into the Edit menu.
func (s *Studio) buildItems() []*fyne.MenuItem {
	whileBuilding := func(command func() error) func() {
		return func() {
			if s.building {
				s.buildAfterTyping(command)
			}
		}
	}
	return []*fyne.MenuItem{
		s.item("Duplicate bodies", fyne.KeyD, whileBuilding(s.bench.Duplicate)),
		fyne.NewMenuItem("Delete selection", whileBuilding(s.bench.Delete)),
		fyne.NewMenuItem("Select all bodies", whileBuilding(func() error {
			s.bench.SelectAll()
			return nil
		})),
	}
}

func (s *Studio) askBuildFile(endings []string, then func(path string) error) {
	box := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		s.build(func() error {
			if file == nil || err != nil {
				return err
			}
			_ = file.Close() // nothing was written
			return then(file.URI().Path())
		})
	}, s.window)
	box.SetTitleText("Choose a file that ends in " + strings.Join(endings, ", "))
	box.SetFilter(storage.NewExtensionFileFilter(endings))
	box.Show()
	box.Resize(fyne.NewSize(860, 560))
}
