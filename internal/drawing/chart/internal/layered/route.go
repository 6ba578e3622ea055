package layered

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r2"
)

const (
	leastGap, mostGap = 24.0, 110.0 // between rows
	headRoom          = 8.0         // an arc runs straight for this long before its end
	portGap           = 18.0
)

// A port is where arcs meet the top or the bottom of a node.
type port struct {
	node, towards *vertex
	back          bool
}

// route sets the heights and the paths, and returns the height of the whole.
func (g *graph) route() float64 {
	tops, bottoms, y := make([]float64, len(g.rows)), make([]float64, len(g.rows)), Margin
	for i, row := range g.rows {
		height, sideways := 0.0, 0.0
		for _, v := range row {
			if v.Node != nil {
				height = max(height, v.Size.Y, v.Label.Y)
			}
			for _, over := range v.above {
				sideways = max(sideways, math.Abs(over.x-v.x))
			}
		}
		if i > 0 {
			y += math.Round(min(mostGap, leastGap+sideways/8))
		}
		tops[i], bottoms[i], y = y, y+height, y+height
		for _, v := range row {
			if v.Node != nil {
				v.At = r2.Point{X: v.x, Y: y - height/2}
			}
		}
	}
	ports := g.ports()
	for i, chain := range g.chains {
		a, last := &g.arcs[i], len(chain)-1
		start, end := ports[port{chain[0], chain[1], a.Back}], ports[port{chain[last], chain[last-1], a.Back}]
		a.Path = []r2.Point{start}
		for j, v := range chain[1:] {
			from, to := r2.Point{X: a.Path[len(a.Path)-1].X, Y: bottoms[v.row-1]}, r2.Point{X: v.x, Y: tops[v.row]}
			if j == 0 && a.Back {
				from.Y += headRoom
			}
			if j == last-1 {
				to.X = end.X
				if !a.Back {
					to.Y -= headRoom
				}
			}
			if over := chain[j]; from.X != to.X || over.Node == nil && len(over.below) > 1 || v.Node == nil && len(v.above) > 1 {
				a.Path = append(a.Path, curve(from, to)...) // also where arcs merge, so that they share the same pieces
			}
		}
		a.Path = mirrored(slices.Compact(append(a.Path, end)), a.Back)
	}
	return y + Margin
}

// curve leaves and arrives straight down.
func curve(from, to r2.Point) (points []r2.Point) {
	if from.X == to.X {
		return []r2.Point{from, to}
	}
	const pieces = 14
	for i := range pieces + 1 {
		t := float64(i) / pieces
		points = append(points, r2.Point{X: from.X + (to.X-from.X)*t*t*(3-2*t), Y: from.Y + (to.Y-from.Y)*t*(1.5-1.5*t+t*t)})
	}
	return points
}

func (g *graph) ports() map[port]r2.Point {
	sides := make([][2][]port, len(g.nodes))
	for i, chain := range g.chains {
		upper, lower := chain[0], chain[len(chain)-1]
		sides[lower.number][0] = append(sides[lower.number][0], port{lower, chain[len(chain)-2], g.arcs[i].Back})
		sides[upper.number][1] = append(sides[upper.number][1], port{upper, chain[1], g.arcs[i].Back})
	}
	points := map[port]r2.Point{}
	for i := range sides {
		g.nodes[i].spread(sides[i][0], -1, points)
		g.nodes[i].spread(sides[i][1], 1, points)
	}
	return points
}

// spread shares out a side in the order in which its arcs leave. On a circle, neighbours that run the same way share a point.
func (n *Node) spread(ports []port, downwards float64, points map[port]r2.Point) {
	turn := map[bool]int{true: 1}
	slices.SortFunc(ports, func(a, b port) int { return cmp.Or(a.towards.order-b.towards.order, turn[a.back]-turn[b.back]) })
	slots, last := make([]float64, len(ports)), 0.0
	for i := 1; i < len(ports); i++ {
		if ports[i].back != ports[i-1].back || !n.Place && ports[i] != ports[i-1] {
			last++
		}
		slots[i] = last
	}
	// An arc that can run straight down does, and the others make way for it.
	gap, middle := min(portGap, n.Size.X*0.8/(last+1)), last/2
	if at := slices.IndexFunc(ports, func(p port) bool { return p.towards.x == n.At.X }); at >= 0 {
		middle = slots[at]
		gap = min(portGap, n.Size.X*0.36/max(1, middle, last-middle))
	}
	if len(ports) == 1 && !n.Place && math.Abs(ports[0].towards.x-n.At.X) < n.Size.X/3 {
		slots[0], gap = 1, ports[0].towards.x-n.At.X
	}
	for i, p := range ports {
		offset := r2.Point{X: (slots[i] - middle) * gap, Y: n.Size.Y / 2}
		if n.Place {
			offset.Y = math.Sqrt(offset.Y*offset.Y - offset.X*offset.X)
		}
		points[p] = r2.Point{X: n.At.X + offset.X, Y: n.At.Y + downwards*offset.Y}
	}
}
