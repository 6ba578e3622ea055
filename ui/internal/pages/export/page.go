package export

import (
	"cmp"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/engines/export"
	"understudy/internal/project"
	"understudy/internal/project/exporting"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/exports"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/look"
)

// A Page puts a behaviour in the designer's own game.
type Page struct {
	frame    *page.Frame
	doc      *document.Document
	stage    *stage.Stage
	exporter *exports.Exporter
	form     *form
	list     *list
	hint     *hint.Panel
}

// New makes the page.
func New(frame *page.Frame, doc *document.Document, st *stage.Stage, exporter *exports.Exporter) *Page {
	p := &Page{frame: frame, doc: doc, stage: st, exporter: exporter, hint: hint.New()}
	p.form = newForm(p.add, p.browse, p.chooseGame)
	p.list = newList(p)
	return p
}

// Open ends what is running.
func (p *Page) Open() page.Sides {
	p.stage.Stop()
	return page.Sides{Top: p.hint.Content, Left: p.form.Content,
		Middle: container.NewBorder(nil, nil, widget.NewSeparator(), nil, look.Inset(p.list.Content, 0, 6))}
}

// Show brings the page up to date, and marks its tab.
func (p *Page) Show(now session.Snapshot) {
	if done := p.exporter.TakeInstalled(); done != nil {
		p.tellOfAddon(done)
	}
	current := p.frame.Current() == page.Export
	if now.Stage.Moving && !current { // it would look at the disk in every frame
		return
	}
	listed := p.exporter.List()
	advice, icon := summary(listed, p.doc.History().Dirty)
	if p.exporter.Installing() {
		advice, icon = session.Hint{Text: "Installing the addon. You can work on meanwhile."}, theme.ViewRefreshIcon()
	}
	p.frame.MarkTab(page.Export, icon)
	if current {
		p.form.Show(p.doc.Project(), now.Comb.Kind)
		p.list.Show(listed)
		p.hint.Show(advice)
	}
}

// Tick has nothing to do.
func (p *Page) Tick(time.Time) error { return nil }

// export first settles a waiting lesson, as an export has only what is kept.
func (p *Page) export(command func() error) {
	p.frame.Run.Settle("before you export", p.frame.Run.Command(command))
}

func (p *Page) add(kind, target, folder string) {
	p.export(func() error { return p.exporter.Add(kind, target, folder) })
}

func (p *Page) browse(chosen func(folder string)) {
	p.frame.Dialogs.ChooseFolder("Go into the folder to export to", "Choose", p.besideProject(), chosen)
}

func (p *Page) besideProject() string {
	return filepath.Dir(exporting.FolderOf(p.doc.Project(), project.Export{}))
}

// chooseGame starts in the game that the form's folder lies in.
func (p *Page) chooseGame() {
	game := export.GodotGameOf(exporting.FolderOf(p.doc.Project(), project.Export{Folder: p.form.Folder.Text}))
	p.frame.Dialogs.ChooseFolder("Go into your Godot 4 game, the folder that has project.godot", "Install", cmp.Or(game, p.besideProject()),
		p.exporter.InstallAddon)
}

func (p *Page) tellOfAddon(done *export.Installation) {
	if p.form.isUnnamed() {
		p.form.setFolder(filepath.Join(done.Game, "understudy"))
	}
	p.frame.Dialogs.Tell("The addon is installed", strings.Join(append(done.Lines(), done.Notes...), "\n\n"))
}

func openFolder(folder string) error {
	return fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")})
}
