package render

import (
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	asphaltColour  rgb = 0x565b64
	kerbColour     rgb = 0xe4e2dc
	pavementColour rgb = 0xc6c3bb

	pavementWidth = 2.0
	kerbWidth     = 0.2
	dashLength    = 2.0
	dashPeriod    = 5.0
	dashWidth     = 0.16
	dashClearance = 1.5 // kept bare around a junction or a zebra
)

// A stretch is a straight part of a road.
type stretch struct {
	road          int
	from, to      r2.Point
	along         r2.Point // unit vector
	start, length float64  // measured along the road
	width         float64
	last          bool
}

// A roadPainter paints the roads of one picture.
type roadPainter struct {
	port      *viewport
	zebras    []scene.Box // where it leaves out the centre line
	stretches []stretch   // that may be in view
	crossing  []*stretch  // the one whose line is being painted
}

// drawRoads lays each layer for all roads before the next, which merges them at junctions.
func (p *roadPainter) drawRoads(port *viewport, roads []Road, zebras []scene.Box) {
	p.port, p.zebras = port, zebras
	p.survey(roads)
	p.pave(pavementWidth, pavementColour)
	p.pave(kerbWidth, kerbColour)
	p.pave(0, asphaltColour)
	for i := range p.stretches {
		if s := &p.stretches[i]; !roads[s.road].Unmarked {
			p.drawDashes(s)
		}
	}
}

// survey lists the stretches that may be in view.
func (p *roadPainter) survey(roads []Road) {
	p.stretches = p.stretches[:0]
	for index, road := range roads {
		start := 0.0
		for i := 1; i < len(road.Points) && road.Width > 0; i++ {
			from, to := road.Points[i-1], road.Points[i]
			if !finite(lift(from, road.Width)) || !finite(lift(to, 0)) || from == to {
				continue
			}
			length := to.Sub(from).Norm()
			if p.port.lens.sees(p.port.lens.view(lift(from.Add(to).Mul(0.5), 0)), length/2+road.Width+2*pavementWidth) {
				p.stretches = append(p.stretches, stretch{road: index, from: from, to: to, along: to.Sub(from).Normalize(),
					start: start, length: length, width: road.Width, last: i == len(road.Points)-1})
			}
			start += length
		}
	}
}

func (p *roadPainter) pave(margin float64, colour rgb) {
	for i := range p.stretches {
		s := &p.stretches[i]
		p.port.paintStrip(s.from, s.to, s.width+2*margin, colour)
		if s.start == 0 && p.meetsEnd(s, s.from) {
			p.port.paintDisc(s.from, s.width/2+margin, colour)
		}
		if !s.last || p.meetsEnd(s, s.to) {
			p.port.paintDisc(s.to, s.width/2+margin, colour)
		}
	}
}

// meetsEnd reports whether another road at least as wide ends where s does, so that they form a bend.
func (p *roadPainter) meetsEnd(s *stretch, end r2.Point) bool {
	isThere := func(p r2.Point) bool { return math.Abs(p.X-end.X)+math.Abs(p.Y-end.Y) < 0.5 }
	for i := range p.stretches {
		other := &p.stretches[i]
		if other != s && other.width >= s.width && (other.start == 0 && isThere(other.from) || other.last && isThere(other.to)) {
			return true
		}
	}
	return false
}

func (s *stretch) distance(point r2.Point) float64 {
	offset := point.Sub(s.from)
	return offset.Sub(s.along.Mul(max(0, min(s.length, offset.Dot(s.along))))).Norm()
}

func (p *roadPainter) drawDashes(s *stretch) {
	centre, reach := p.port.lens.surroundings()
	const mostDashes = 500 // more than this in view would be too small to see
	if reach > mostDashes*dashPeriod/2 || s.distance(centre) > reach {
		return
	}
	p.findCrossings(s)
	abreast := centre.Sub(s.from).Dot(s.along)
	first := math.Floor((s.start+max(0, abreast-reach))/dashPeriod)*dashPeriod - s.start
	for i := range mostDashes + 2 {
		at := first + float64(i)*dashPeriod
		if at > min(s.length, abreast+reach) {
			break
		}
		from, to := s.from.Add(s.along.Mul(max(0, at))), s.from.Add(s.along.Mul(min(s.length, at+dashLength)))
		if at+dashLength > 0 && p.port.lens.sees(p.port.lens.view(lift(from, 0)), dashLength) && p.isOpenRoad(from) && p.isOpenRoad(to) {
			// A plan keeps its dashes a sample wide, or they would come and go as it moves.
			width := dashWidth
			if p.port.lens.plan {
				width = max(width, 1/p.port.lens.focal)
			}
			p.port.paintStrip(from, to, width, asphaltColour.mix(paintColour, shareOf(dashWidth/width)))
		}
	}
}

// findCrossings lists the stretches that may form a junction with s. A road that merely continues s does not.
func (p *roadPainter) findCrossings(s *stretch) {
	p.crossing = p.crossing[:0]
	for i := range p.stretches {
		other := &p.stretches[i]
		apart := max(other.start-s.start-s.length, s.start-other.start-other.length)
		if (other.road != s.road || apart > 3*s.width) && math.Abs(other.along.Cross(s.along)) > 0.2 &&
			s.distance(other.from) < other.length+other.width+dashClearance {
			p.crossing = append(p.crossing, other)
		}
	}
}

func (p *roadPainter) isOpenRoad(point r2.Point) bool {
	for _, other := range p.crossing {
		if other.distance(point) < other.width/2+dashClearance {
			return false
		}
	}
	for _, zebra := range p.zebras {
		local := zebra.Local(lift(point, 0)).Abs().Sub(zebra.Half.Add(r3.Vector{X: dashClearance}))
		if local.X < 0 && local.Y < 0 {
			return false
		}
	}
	return true
}
