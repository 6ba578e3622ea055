package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Plate is a rounded rectangle whose colours follow the theme.
type Plate struct {
	widget.BaseWidget
	fill, edge fyne.ThemeColorName
	shape      canvas.Rectangle
}

// NewPlate takes Clear for no fill or no edge.
func NewPlate(fill, edge fyne.ThemeColorName, radius float32) *Plate {
	p := &Plate{fill: fill, edge: edge}
	p.shape.CornerRadius = radius
	p.ExtendBaseWidget(p)
	return p
}

// SetMinSize keeps a layout from making it smaller.
func (p *Plate) SetMinSize(size fyne.Size) { p.shape.SetMinSize(size) }

// Paint changes its colours.
func (p *Plate) Paint(fill, edge fyne.ThemeColorName) {
	if fill != p.fill || edge != p.edge {
		p.fill, p.edge = fill, edge
		p.Refresh()
	}
}

// CreateRenderer is for Fyne.
func (p *Plate) CreateRenderer() fyne.WidgetRenderer {
	return newPainter(&p.shape, func() {
		p.shape.FillColor, p.shape.StrokeColor, p.shape.StrokeWidth = theme.Color(p.fill), theme.Color(p.edge), 1.5
		if p.edge == Clear {
			p.shape.StrokeWidth = 0
		}
	})
}

// A painter shows one object, and colours it again at each refresh, which a change of theme causes.
type painter struct {
	fyne.WidgetRenderer
	paint func()
}

func newPainter(object fyne.CanvasObject, paint func()) fyne.WidgetRenderer {
	paint()
	return &painter{widget.NewSimpleRenderer(object), paint}
}

func (p *painter) Refresh() {
	p.paint()
	p.WidgetRenderer.Refresh()
}
