package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

// A Guide is one line of the drawing of a movement.
type Guide struct {
	Points []r3.Vector // all at about one height, or on an upright line
	Role   Role
	Closed bool
	Filled bool   // it is convex, and the ground within it is tinted
	Arrows bool   // along it if it is closed, and otherwise at its end
	Text   string // a large ring has it at its first free point
	Quiet  bool   // its text shows only while it is hot
	Hot    bool   // it is under the pointer
}

// A Role is what a guide stands for.
type Role uint8

// The roles.
const (
	Wanted   Role = iota // where the agent wants to be
	Tie                  // what that is measured along
	Berth                // what it keeps out of
	Velocity             // where it wants to be in a second
)

var roles = [...]struct {
	colour, text rgb
	width        float64 // in pixels
}{Wanted: {0x6a3de8, white, 2.6}, Tie: {0x6a3de8, white, 1.6}, Berth: {0xff9626, ink, 2}, Velocity: {accent, white, 3}}

const guideTint share = 44

const (
	ringArrows  = 10
	arrowLength = 8  // pixels
	smallGuide  = 70 // pixels
)

// Path is the points, with the first again at the end if the guide is closed.
func (g *Guide) Path() []r3.Vector {
	if g.Closed && len(g.Points) > 0 {
		return append(g.Points[:len(g.Points):len(g.Points)], g.Points[0])
	}
	return g.Points
}

// drawGuides draws those in the air, which come after the bodies, or those on the ground.
func (r *Renderer) drawGuides(snapshot *Snapshot, raised bool) {
	for i := range snapshot.Overlay.Guides {
		g := &snapshot.Overlay.Guides[i]
		if snapshot.shows(MovementsLayer) && len(g.Points) > 1 && (g.Points[0].Z > leastAltitude) == raised {
			r.port.drawGuide(g)
		}
	}
}

func (v *viewport) drawGuide(g *Guide) {
	path, colour, width := g.Path(), roles[g.Role].colour, roles[g.Role].width
	if g.Filled && g.Points[0].Z == 0 {
		corners := make([]r2.Point, len(g.Points))
		for i, point := range g.Points {
			corners[i] = r2.Point{X: point.X, Y: point.Y}
		}
		v.paint(colour, guideTint, corners...)
	}
	if g.Hot {
		width += 2
	}
	for pass, colour := range [2]rgb{white, colour} { // the rim makes it stand out from any ground
		width := width + roles[g.Role].width/2*float64(1-pass)
		for i := 1; i < len(path); i++ {
			v.deepLine(path[i-1], path[i], width, colour)
			hasArrow := g.Arrows && (i == len(path)-1 || g.Closed && i%max(1, len(path)/ringArrows) == 0)
			if a, b, ok := v.lens.segment(path[i-1], path[i]); ok && hasArrow {
				v.arrowhead(b, b.Sub(a).Normalize().Mul(arrowLength*v.unit), width*v.unit, colour)
			}
		}
	}
}

func (l *labeller) findWanted(snapshot *Snapshot) {
	l.wanted = l.wanted[:0]
	for i := 0; i < len(snapshot.Overlay.Guides) && snapshot.shows(MovementsLayer); i++ {
		g := &snapshot.Overlay.Guides[i]
		if area := l.smallArea(g); g.Role == Wanted && !area.IsEmpty() {
			l.wanted = append(l.wanted, l.pixelsOf(area))
		}
	}
}

func (l *labeller) pixelsOf(area r2.Rect) image.Rectangle {
	if area.IsEmpty() {
		return image.Rectangle{}
	}
	return image.Rectangle{Min: l.pixelOf(area.Lo()), Max: l.pixelOf(area.Hi())}
}

// nameGuides keeps clear of the agent and of each small guide, which a tag would hide.
func (l *labeller) nameGuides(snapshot *Snapshot, agent *figure) {
	guides := snapshot.Overlay.Guides
	if len(guides) == 0 || !snapshot.shows(MovementsLayer) {
		return
	} else if agent != nil {
		l.keepClear(agent)
	}
	areas := make([]r2.Rect, len(guides))
	for i := range guides {
		areas[i] = l.smallArea(&guides[i])
		if !areas[i].IsEmpty() && guides[i].Role != Tie {
			l.taken = append(l.taken, l.pixelsOf(areas[i]))
		}
	}
	for i := len(guides) - 1; i >= 0; i-- { // the last is drawn on top, and has the first choice
		if g := &guides[i]; g.Text != "" && (g.Hot || !g.Quiet) && len(g.Points) > 1 {
			l.nameGuide(g, areas[i])
		}
	}
}

// smallArea is the part of the screen that a guide covers. It is empty unless the guide is small or upright, and wholly before the eye.
func (l *labeller) smallArea(g *Guide) r2.Rect {
	area := r2.EmptyRect()
	for _, point := range g.Points {
		at, ok := l.port.lens.pixel(point)
		if !ok {
			return r2.EmptyRect()
		}
		area = area.AddPoint(at)
	}
	isUpright := len(g.Points) == 2 && g.Points[0].X == g.Points[1].X && g.Points[0].Y == g.Points[1].Y
	if area.IsEmpty() || !isUpright && max(area.Size().X, area.Size().Y) > smallGuide*l.port.unit {
		return r2.EmptyRect()
	}
	return area.ExpandedByMargin(2 * l.port.unit)
}

// nameGuide tags a small guide beside its area, a large ring on its line, and any other beside its end.
func (l *labeller) nameGuide(g *Guide, area r2.Rect) {
	name := func(at r2.Point) bool {
		return l.drawTag(tag{text: g.Text, at: at, size: ringTextSize, fill: roles[g.Role].colour, ink: roles[g.Role].text})
	}
	for i := 0; area.IsEmpty() && g.Closed && i < len(g.Points); i++ {
		if at, ok := l.port.lens.pixel(g.Points[i]); ok && l.isFree(at) && name(at) {
			return
		}
	}
	last := len(g.Points) - 1
	before, end, ok := l.port.lens.segment(g.Points[last-1], g.Points[last])
	if !ok {
		return
	} else if area.IsEmpty() {
		area = r2.RectFromPoints(end)
	}
	sides := []r2.Point{{Y: 1}, {X: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}
	if way := end.Sub(before); !g.Closed {
		slices.SortStableFunc(sides, func(a, b r2.Point) int { return cmp.Compare(b.Normalize().Dot(way), a.Normalize().Dot(way)) })
	}
	off := area.Size().Mul(0.5).Add(r2.Point{X: 12 + 3*float64(len(g.Text)), Y: 13}.Mul(l.port.unit))
	for _, mayCover := range [2]bool{false, true} {
		for _, side := range sides {
			if at := area.Center().Add(r2.Point{X: side.X * off.X, Y: side.Y * off.Y}); (mayCover || l.isFree(at)) && name(at) {
				return
			}
		}
	}
}
