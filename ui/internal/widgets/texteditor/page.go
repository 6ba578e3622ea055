package texteditor

import (
	"image/color"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"understudy/ui/internal/widgets/look"
)

var monospace = fyne.TextStyle{Monospace: true}

// A page is an entry that shows all its text, with marks laid over it that scroll along.
type page struct {
	content    *container.Scroll
	entry      *look.Entry
	line, word *canvas.Rectangle
}

func newPage(gained, lost func()) *page {
	p := &page{entry: &look.Entry{OnFocusGained: gained, OnFocusLost: lost},
		line: canvas.NewRectangle(color.NRGBA{R: 0xe0, G: 0x45, B: 0x4f, A: 0x30}),
		word: canvas.NewRectangle(color.NRGBA{R: 0xe0, G: 0x45, B: 0x4f, A: 0xff})}
	e := p.entry
	e.ExtendBaseWidget(e)
	e.MultiLine, e.TextStyle, e.Wrapping, e.Scroll = true, monospace, fyne.TextWrapOff, container.ScrollNone
	p.content = container.NewScroll(container.NewStack(e, container.NewWithoutLayout(p.line, p.word)))
	e.OnChanged = func(string) {
		p.markFault(0, 0) // the lines may have moved
		p.content.Refresh()
	}
	e.OnCursorChanged = func() { p.reveal(e.CursorRow, e.CursorColumn) }
	return p
}

// place gives the top left corner of a letter, counted from 0, and the height of a line.
func (p *page) place(row, column int) (at fyne.Position, height float32) {
	lines := strings.Split(p.entry.Text, "\n")
	letters := []rune(lines[min(row, len(lines)-1)])
	height = fyne.MeasureText("M", theme.TextSize(), monospace).Height
	before := fyne.MeasureText(string(letters[:min(column, len(letters))]), theme.TextSize(), monospace).Width
	return fyne.NewPos(theme.InnerPadding()+before, theme.InnerPadding()+height*float32(row)), height
}

func (p *page) reveal(row, column int) {
	const margin = 40
	at, _ := p.place(row, column)
	offset, size := p.content.Offset, p.content.Size()
	if size.Height > 2*margin {
		p.content.ScrollToOffset(fyne.NewPos(max(0, min(offset.X, at.X-margin), at.X+margin-size.Width),
			max(0, min(offset.Y, at.Y-margin), at.Y+margin-size.Height)))
	}
}

// markFault shades a line and underlines a word in it, counted from 1. Zero marks none.
func (p *page) markFault(line, column int) {
	lines := strings.Split(p.entry.Text, "\n")
	p.line.Hidden, p.word.Hidden = line == 0, line == 0 || column == 0
	if line > 0 {
		row, from := min(line, len(lines))-1, max(0, column-1)
		letters, to := []rune(lines[row]), from
		for to < len(letters) && !unicode.IsSpace(letters[to]) {
			to++
		}
		start, height := p.place(row, from)
		end, _ := p.place(row, to)
		p.line.Move(fyne.NewPos(2, start.Y))
		p.line.Resize(fyne.NewSize(max(p.entry.Size().Width, p.content.Size().Width)-4, height))
		p.word.Move(start.AddXY(0, height-2))
		p.word.Resize(fyne.NewSize(max(end.X-start.X, 8), 2))
	}
	p.line.Refresh()
	p.word.Refresh()
}
