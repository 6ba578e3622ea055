package live

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/report"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/look"
)

// A line is some words, with lesser ones at their right.
type line struct {
	words, aside string
	lit          bool
}

type row struct {
	widget.BaseWidget
	plate   *look.Plate
	words   *widget.Label
	aside   *look.Caption
	content *fyne.Container
}

func newRow() fyne.CanvasObject {
	r := &row{plate: look.NewPlate(look.Clear, look.Clear, 6), words: &widget.Label{Truncation: fyne.TextTruncateEllipsis},
		aside: look.NewCaption("", look.Muted, false)}
	r.content = container.NewBorder(nil, nil, nil, look.Inset(r.aside, 0, 8), r.words)
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.plate, tight(r.content)))
}

func (r *row) show(l line) {
	fill := look.Clear
	if l.lit {
		fill = look.Lit
	}
	r.plate.Paint(fill, look.Clear)
	r.aside.Set(chip.Shortened(report.Printable(l.aside)), look.Muted)
	r.words.Text = report.Printable(l.words)
	r.content.Refresh()
}

// newList draws only the rows in sight, as a world may have thousands. Choose may be nil.
func newList(count func() int, lineAt func(int) line, choose func(int)) *widget.List {
	list := widget.NewList(count, newRow, func(i int, object fyne.CanvasObject) {
		if r, is := object.(*row); is {
			r.show(lineAt(i))
		}
	})
	list.HideSeparators, list.OnSelected = true, func(i int) {
		list.UnselectAll()
		if choose != nil && i < count() {
			choose(i)
		}
	}
	return list
}

// tight takes back some of a label's padding.
func tight(object fyne.CanvasObject) fyne.CanvasObject { return look.Inset(object, -3, 0) }

func headed(title, aside string) fyne.CanvasObject {
	return container.NewBorder(nil, nil, nil, look.Inset(look.NewCaption(aside, look.Muted, false), 0, 8), look.Heading(title))
}
