package library

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/look"
)

// A Panel shows a library.
type Panel struct {
	Content fyne.CanvasObject

	scenes, takes list
	noTakes       *widget.Label
	passedOver    *widget.Label
	keepRun       *widget.Button
	column        *fyne.Container
}

// New makes an empty panel, which reports a click on a scene, a take, or the buttons that add one of either.
func New(chooseScene func(name string), chooseTake func(index int), importTake, keepRun func()) *Panel {
	p := &Panel{noTakes: look.Paragraph("None yet. Each take that you keep is listed here.")}
	p.passedOver = look.Paragraph("")
	p.passedOver.Importance = widget.WarningImportance
	p.scenes = newList(func(index int) { chooseScene(p.scenes.entries[index].Name) })
	p.takes = newList(chooseTake)
	bring := look.Quiet("Import…", nil, importTake)
	heading := container.NewBorder(nil, nil, nil, look.Inset(bring, 0, 8), look.Heading("Takes"))
	p.keepRun = look.Quiet("Keep this run as a scene…", theme.ContentAddIcon(), keepRun)
	p.keepRun.Alignment = widget.ButtonAlignLeading
	p.column = container.NewVBox(p.scenes.rows, p.keepRun, heading, p.passedOver, p.takes.rows, p.noTakes)
	p.Content = container.NewVScroll(p.column)
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(library teaching.Library, canKeepRun bool) {
	look.SetEnabled(p.keepRun, canKeepRun)
	look.SetVisible(p.noTakes, len(library.Takes) == 0)
	look.SetVisible(p.passedOver, len(library.PassedOver) > 0)
	if text := strings.Join(library.PassedOver, "\n\n"); text != p.passedOver.Text {
		p.passedOver.SetText(text)
		p.column.Refresh()
	}
	if scenes, takes := p.scenes.show(library.Scenes), p.takes.show(library.Takes); scenes || takes {
		p.column.Refresh()
	}
}

// A list never takes the keyboard's focus from the viewport, as Fyne's own would.
type list struct {
	rows    *fyne.Container
	entries []stage.Entry
	choose  func(index int)
}

func newList(choose func(index int)) list {
	return list{rows: container.New(layout.NewCustomPaddedVBoxLayout(0)), choose: choose}
}

func (l *list) show(entries []stage.Entry) (changed bool) {
	if slices.Equal(entries, l.entries) {
		return false
	}
	l.entries, l.rows.Objects = entries, nil
	for i, entry := range entries {
		r := &row{entry: entry, choose: func() { l.choose(i) }}
		r.ExtendBaseWidget(r)
		l.rows.Objects = append(l.rows.Objects, r)
	}
	return true
}

type row struct {
	widget.BaseWidget
	entry  stage.Entry
	choose func()
}

func (r *row) Tapped(*fyne.PointEvent) { r.choose() }
func (r *row) Cursor() desktop.Cursor  { return desktop.PointerCursor }

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	plate := look.NewPlate(look.Clear, look.Clear, 6)
	if r.entry.Selected {
		plate.Paint(look.Lit, look.Clear)
	}
	name := &widget.Label{Text: r.entry.Name, Truncation: fyne.TextTruncateEllipsis}
	detail := look.Inset(look.NewCaption(r.entry.Detail, look.Muted, false), 0, 5)
	return widget.NewSimpleRenderer(container.NewStack(plate, container.NewBorder(nil, nil, nil, detail, name)))
}
