package shell

import (
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/project"
	exportpage "understudy/ui/internal/pages/export"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/look"
)

// exportParts put a behaviour in the designer's own game.
type exportParts struct {
	exportForm *exportpage.Form
	exportList *exportpage.List
	exportHint *hint.Panel
}

func (s *Studio) makeExport() {
	// An export has only what is kept, so a waiting lesson is settled first.
	settled := func(command func() error) { s.settle("before you export", s.command(command)) }
	commands := exportpage.Commands{
		Add: func(kind, target, folder string) {
			settled(func() error { return s.session.Exports.Add(kind, target, folder) })
		},
		Browse: func(chosen func(string)) {
			s.shell.browse("Go into the folder to export to", "Choose",
				filepath.Dir(s.session.Document.Project().FolderOf(project.Export{})), chosen)
		},
		Again: func(e project.Export) {
			settled(func() error {
				s.session.Exports.Write(e)
				return nil
			})
		},
		Allow:  commandOf(s, s.session.Exports.Allow),
		Remove: commandOf(s, s.session.Exports.Remove),
		Open: commandOf(s, func(folder string) error {
			return s.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")})
		}),
	}
	s.exportForm, s.exportList, s.exportHint = exportpage.NewForm(commands), exportpage.NewList(commands), hint.New()
}

func (s *Studio) exportSides() sides {
	return sides{top: s.exportHint.Content, left: s.exportForm.Content,
		middle: container.NewBorder(nil, nil, widget.NewSeparator(), nil, look.Inset(s.exportList.Content, 0, 6))}
}

func (s *Studio) showExport(snapshot session.Snapshot) {
	if snapshot.Stage.Moving && s.page != exportPage { // it would look at the disk in every frame
		return
	}
	listed := s.session.Exports.List()
	advice, icon := exportpage.Summary(listed, s.session.History().Dirty)
	if s.markTab(exportPage, icon); s.page == exportPage {
		s.exportForm.Show(s.session.Document.Project(), snapshot.Comb.Kind)
		s.exportList.Show(listed)
		s.exportHint.Show(advice)
	}
}
