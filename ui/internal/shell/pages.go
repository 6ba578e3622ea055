package shell

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/widgets/look"
)

// The pages. Most share the viewport, and each has its own panels around it.
const (
	buildPage  = "Build"
	teachPage  = "Teach"
	directPage = "Direct"
	verifyPage = "Verify"
	exportPage = "Export"
)

// sides are a page's panels. Any may be nil.
type sides struct {
	top, left, right, under, bottom fyne.CanvasObject
	middle                          fyne.CanvasObject // in place of the viewport
}

type pages struct {
	page string
	tabs []*widget.Button
	body *fyne.Container
	top  *fyne.Container // the tabs and the hint

	showsScene bool
}

func (s *Studio) makePages() fyne.CanvasObject {
	for _, name := range []string{buildPage, teachPage, directPage, verifyPage, exportPage} {
		s.tabs = append(s.tabs, widget.NewButton(name, func() { s.turnTo(name) }))
	}
	s.body = container.NewStack()
	s.timeline.OnResized = s.body.Refresh
	if first := s.session.Stage.Scene(); first.Procedure != nil &&
		s.session.Document.Project().Combs[first.Role(first.Trainee).Kind.Name] == nil {
		s.turnTo(directPage)
	} else {
		s.turnTo(teachPage)
	}
	return look.Inset(s.body, 2, 4)
}

// turnTo shows a page, and has every panel brought up to date.
func (s *Studio) turnTo(page string) {
	s.window.Canvas().Unfocus() // what has the keys may be about to leave the window, and hands in what was typed
	s.flushTexts()
	s.guard(func() error { return s.session.Director.Direct(page == directPage) })
	s.page, s.revision = page, -1
	around := s.teachSides()
	switch page {
	case buildPage:
		s.session.Stage.Stop()
		if s.session.Stage.Run().Found {
			s.session.Status.Failed(s.session.Stage.Reset(""))
		}
		around = s.buildSides()
	case directPage:
		around = s.directSides()
	case verifyPage:
		s.session.Stage.Stop()
		around = s.verifySides()
	case exportPage:
		s.session.Stage.Stop()
		around = s.exportSides()
	}
	s.arrange(around)
}

func (s *Studio) arrange(around sides) {
	s.showsScene = around.middle == nil
	tabs := container.NewHBox()
	for _, tab := range s.tabs {
		if tab.Importance = widget.LowImportance; tab.Text == s.page {
			tab.Importance = widget.HighImportance
		}
		tabs.Add(container.NewCenter(tab))
	}
	if around.under != nil {
		around.under = look.Inset(around.under, 2, 0)
	}
	s.top = container.NewBorder(nil, nil, tabs, nil)
	if around.top != nil {
		s.top.Add(around.top)
	}
	middle := container.NewBorder(nil, around.under, nil, nil, cmp.Or(around.middle, s.viewport.Content))
	s.body.Objects = []fyne.CanvasObject{container.NewBorder(s.top, around.bottom, around.left, around.right, look.Inset(middle, 0, 6))}
	s.body.Refresh()
}

// markTab gives a page's tab an icon, or with nil none.
func (s *Studio) markTab(page string, icon fyne.Resource) {
	for _, tab := range s.tabs {
		if tab.Text == page && tab.Icon != icon {
			tab.SetIcon(icon)
			s.body.Refresh()
		}
	}
}
