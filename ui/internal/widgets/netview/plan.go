package netview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/golang/geo/r2"

	netdrawing "understudy/condnet/drawing"
	"understudy/internal/drawing/render"
	"understudy/ui/internal/pages/direct/directeditor"
	"understudy/ui/internal/widgets/look"
)

// A plan is the picture of a procedure's net, and the marks that lie over it. Dragging pans it.
type plan struct {
	widget.BaseWidget
	layers *fyne.Container
	click  func(directeditor.Node)
	pan    func(fyne.Delta)

	chart  *netdrawing.Net
	zoom   float64
	size   fyne.Size
	margin fyne.Position // that centres a narrow net
	paper  []fyne.CanvasObject
}

func newPlan(click func(directeditor.Node), pan func(fyne.Delta)) *plan {
	p := &plan{layers: container.NewWithoutLayout(), click: click, pan: pan, chart: &netdrawing.Net{}, zoom: 1}
	p.ExtendBaseWidget(p)
	return p
}

func (p *plan) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.layers) }
func (p *plan) MinSize() fyne.Size                  { return p.size }
func (p *plan) Dragged(event *fyne.DragEvent)       { p.pan(event.Dragged) }
func (p *plan) DragEnd()                            {}

func (p *plan) Tapped(event *fyne.PointEvent) {
	if node := p.chart.At(p.pointAt(event.Position)); node != nil {
		p.click(directeditor.Node{Name: node.Name, IsStep: node.IsEvent()})
	} else {
		p.click(directeditor.Node{})
	}
}

func (p *plan) pointAt(at fyne.Position) r2.Point {
	at = at.Subtract(p.margin)
	return r2.Point{X: float64(at.X), Y: float64(at.Y)}.Mul(1 / p.zoom)
}

func (p *plan) position(point r2.Point) fyne.Position {
	return p.margin.AddXY(float32(point.X*p.zoom), float32(point.Y*p.zoom))
}

func (p *plan) box(node directeditor.Node) (at fyne.Position, size fyne.Size, found bool) {
	for _, drawn := range p.chart.Nodes {
		if drawn.Name == node.Name && drawn.IsEvent() == node.IsStep {
			extent := drawn.Size.Mul(p.zoom)
			return p.position(drawn.Box().Lo()), fyne.NewSize(float32(extent.X), float32(extent.Y)), true
		}
	}
	return at, size, false
}

func (p *plan) show(drawn *netdrawing.Net, zoom float64, l level) {
	picture, _ := render.NetImage(drawn, zoom*float64(l.density))
	if l.dark {
		picture = darkened(picture)
	}
	p.chart, p.size = drawn, fyne.NewSize(float32(picture.Rect.Dx())/l.density, float32(picture.Rect.Dy())/l.density)
	p.zoom = float64(p.size.Height) / drawn.Size.Y // a very large net is drawn smaller than was asked
	p.margin = fyne.NewPos(float32(int(max(0, l.room.Width-p.size.Width)/2)), 0)
	ground, backdrop := canvas.NewRectangle(picture.At(0, 0)), &canvas.Image{Image: picture, ScaleMode: canvas.ImageScaleFastest}
	ground.Resize(p.size.Max(l.room))
	backdrop.Resize(p.size)
	backdrop.Move(p.margin)
	p.paper = []fyne.CanvasObject{ground, backdrop}
}

func (p *plan) mark(net directeditor.Net) {
	p.layers.Objects = p.paper[:len(p.paper):len(p.paper)]
	for _, node := range net.Due {
		p.outline(node, "amber")
	}
	for node, numbers := range net.Trace {
		p.outline(node, look.Strong)
		p.badge(node, numbers, look.Strong, look.Paper)
	}
	p.outline(net.Chosen, theme.ColorNamePrimary)
	for place, actors := range net.Tokens {
		p.token(directeditor.Node{Name: place})
		if actors != "" {
			p.badge(directeditor.Node{Name: place}, "only "+actors, "green", look.Ink)
		}
	}
	p.layers.Refresh()
}

func (p *plan) put(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	object.Move(at)
	object.Resize(size)
	p.layers.Objects = append(p.layers.Objects, object)
}

func (p *plan) outline(node directeditor.Node, colour fyne.ThemeColorName) {
	gap := float32(4)
	if colour == theme.ColorNamePrimary { // it may lie round another
		gap = 6
	}
	if at, size, found := p.box(node); found {
		p.put(&canvas.Rectangle{StrokeColor: theme.Color(colour), StrokeWidth: 2.5, CornerRadius: 8}, at.SubtractXY(gap, gap),
			size.AddWidthHeight(2*gap, 2*gap))
	}
}

// badge puts a few words at the top right corner of a node.
func (p *plan) badge(node directeditor.Node, words string, fill, ink fyne.ThemeColorName) {
	if at, size, found := p.box(node); found {
		badge := container.NewStack(look.NewPlate(fill, look.Clear, 8), look.Inset(look.NewCaption(words, ink, true), 0, 6))
		p.put(badge, at.AddXY(size.Width-6, -badge.MinSize().Height+4), badge.MinSize())
	}
}

func (p *plan) token(place directeditor.Node) {
	if at, size, found := p.box(place); found {
		diameter := min(size.Height*0.62, float32(20*p.zoom))
		p.put(&canvas.Circle{FillColor: modeColour}, at.AddXY((size.Width-diameter)/2, (size.Height-diameter)/2), fyne.NewSquareSize(diameter))
	}
}
