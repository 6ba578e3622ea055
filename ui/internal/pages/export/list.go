package export

import (
	"fmt"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/session/exports"
	"understudy/ui/internal/widgets/look"
)

// A list shows the exports that the project remembers.
type list struct {
	Content fyne.CanvasObject

	page   *Page
	cards  *fyne.Container
	scroll *container.Scroll
	shown  []exports.Export
}

// newList makes an empty list.
func newList(p *Page) *list {
	l := &list{page: p, cards: container.NewVBox()}
	l.scroll = container.NewVScroll(l.cards)
	l.Content = container.NewBorder(look.Heading("Exported again at each save"), nil, nil, nil, l.scroll)
	l.fill()
	return l
}

// Show brings the list up to date.
func (l *list) Show(listed []exports.Export) {
	if reflect.DeepEqual(listed, l.shown) {
		return
	}
	added := len(listed) == len(l.shown)+1
	l.shown = listed
	l.fill()
	if added {
		l.scroll.ScrollToTop()
	}
}

// fill puts the newest first.
func (l *list) fill() {
	l.cards.Objects = nil
	for i := range l.shown {
		l.cards.Objects = append(l.cards.Objects, l.card(l.shown[len(l.shown)-1-i]))
	}
	if len(l.shown) == 0 {
		l.cards.Add(look.Paragraph("Nothing is exported yet.\n\nAn export is a folder of files that runs the behaviour inside your game, " +
			"without Understudy. The project remembers each one, and writes it again whenever you save or keep a lesson."))
	}
	l.Content.Refresh()
	l.Content.Refresh() // new lines have learnt their widths, and so their heights
}

func (l *list) card(e exports.Export) fyne.CanvasObject {
	run, exporter := l.page.frame.Run, l.page.exporter
	again := widget.NewButton("Export again", func() { l.page.export(page.Sure(func() { exporter.Write(e.Export) })) })
	remove := widget.NewButton("Remove", func() { page.With(run, exporter.Remove)(e.Export) })
	buttons := container.NewHBox(again, remove)
	fill, icon, standing, words := look.Card, theme.HistoryIcon(), "It will be exported at the next save", nextSteps(e)
	switch e.State {
	case exports.Unexported:
	case exports.Unallowed:
		fill, icon, standing = look.Alarmed, theme.WarningIcon(), "Waiting for you"
		words = "This project asks to write to " + e.Destination + " at each save. Nothing is written there until you allow it."
		buttons.Objects[0] = widget.NewButton("Allow this folder", func() { page.With(run, exporter.Allow)(e.Export) })
	case exports.Exporting:
		icon, standing = theme.ViewRefreshIcon(), "Exporting…"
		again.Disable()
	case exports.Failed:
		fill, icon, standing, words = look.Alarmed, theme.ErrorIcon(), "It failed", strings.ReplaceAll(e.Fault.Error(), "\n  ", "\n")
	case exports.Outdated:
		standing = "Changed since: save to export it again"
	case exports.Exported:
		icon, standing = theme.NewPrimaryThemedResource(theme.ConfirmIcon()), "Exported at "+e.At.Format("15:04:05")
	}
	place := e.Folder
	if place == "." {
		place = "the project’s own folder"
	}
	if e.State == exports.Exported || e.State == exports.Outdated {
		open := widget.NewButton("Open the folder", func() { page.With(run, openFolder)(e.Destination) })
		buttons.Objects = []fyne.CanvasObject{open, again, remove}
		place = some(e.Files) + " in " + place
		if len(e.Notes) > 0 {
			icon, words = theme.WarningIcon(), strings.Join(e.Notes, "\n")+"\n"+words
		}
	} else {
		place = "To " + place
	}
	text := look.Paragraph(words)
	text.Selectable = true
	corner := container.NewHBox(widget.NewIcon(icon), look.Inset(look.NewCaption(standing, theme.ColorNameForeground, true), 0, 6))
	return look.HeadedCard(fill, look.Heading(e.Kind+" for "+title(e.Target)), corner, look.Small(place), text,
		container.New(layout.NewCustomPaddedLayout(10, 4, 6, 6), buttons))
}

func some(files []string) string {
	if len(files) > 2 {
		return fmt.Sprintf("%d files", len(files))
	}
	return strings.Join(files, " and ")
}
