package layered

// Vertices are lined up after Brandes and Köpf. Each joins the column of a middle neighbour in the row before, unless that would cross
// a column already made, and the columns are packed. This is done from each corner, and a vertex takes the middle of its four
// positions. Each of the four keeps the vertices of a row apart, and so their middle does too.

import (
	"math"
	"slices"
)

const nodeGap, bendGap = 28.0, 18.0

// reach is how far a vertex extends to either side.
func (v *vertex) reach() (left, right float64) {
	if v.Node == nil {
		return bendGap / 2, bendGap / 2
	}
	return (v.Size.X + nodeGap) / 2, (v.Size.X+nodeGap)/2 + v.Label.X
}

// lineUp sets each x, and returns the width.
func (g *graph) lineUp() float64 {
	var layouts [4][]float64
	var lefts, rights [4]float64
	narrowest := 0
	for i := range layouts {
		c := corner{g, i&1 != 0, i&2 != 0}
		layouts[i] = c.pack(c.columns())
		lefts[i], rights[i] = g.extent(layouts[i])
		if rights[i]-lefts[i] < rights[narrowest]-lefts[narrowest] {
			narrowest = i
		}
	}
	xs := make([]float64, len(g.vertices))
	for v := range xs {
		var four [4]float64
		for i := range four {
			four[i] = layouts[i][v] + lefts[narrowest] - lefts[i]
			if i&2 != 0 {
				four[i] = layouts[i][v] + rights[narrowest] - rights[i]
			}
		}
		slices.Sort(four[:])
		xs[v] = (four[1] + four[2]) / 2
	}
	left, right := g.extent(xs)
	for i, v := range g.vertices {
		v.x = math.Round(xs[i] - left + Margin)
	}
	return math.Ceil(right-left) + 2*Margin
}

func (g *graph) extent(xs []float64) (left, right float64) {
	for i, v := range g.vertices {
		toLeft, toRight := v.reach()
		if i == 0 {
			left, right = xs[i], xs[i]
		}
		left, right = min(left, xs[i]-toLeft), max(right, xs[i]+toRight)
	}
	return left, right
}

// A corner sees the graph mirrored, so that it is always at the top left.
type corner struct {
	*graph
	bottom, right bool
}

func mirrored[T any](items []T, mirror bool) []T {
	if mirror {
		items = slices.Clone(items)
		slices.Reverse(items)
	}
	return items
}

func (c corner) orderOf(v *vertex) int {
	if c.right {
		return -v.order
	}
	return v.order
}

func (c corner) before(v *vertex) []*vertex {
	if c.bottom {
		return v.below
	}
	return v.above
}

// columns gives each vertex the number of the first in its column.
func (c corner) columns() []int {
	heads := make([]int, len(c.vertices))
	for _, row := range mirrored(c.rows, c.bottom) {
		row = mirrored(row, c.right)
		// A long arc stays straight: nothing to the left of one of its bends may join a column to the right of the bend before.
		limits, limit := make([]int, len(row)), math.MaxInt
		for i, v := range slices.Backward(row) {
			limits[i] = limit
			if bend := c.bendBefore(v); bend != nil {
				limit = min(limit, c.orderOf(bend))
			}
		}
		taken := math.MinInt
		for i, v := range row {
			heads[v.number] = v.number
			for _, other := range c.partners(v) {
				if at := c.orderOf(other); taken < at && at < limits[i] {
					heads[v.number], taken = heads[other.number], at
					break
				}
			}
		}
	}
	return heads
}

func (c corner) bendBefore(v *vertex) *vertex {
	if at := slices.IndexFunc(c.before(v), func(other *vertex) bool { return other.Node == nil }); v.Node == nil && at >= 0 {
		return c.before(v)[at]
	}
	return nil
}

// partners lists those whose column a vertex would join. Nodes prefer nodes, so that the steps stay in line and long arcs go round.
func (c corner) partners(v *vertex) []*vertex {
	if bend := c.bendBefore(v); bend != nil {
		return []*vertex{bend}
	}
	others := slices.DeleteFunc(slices.Clone(c.before(v)), func(other *vertex) bool { return other.Node == nil })
	if len(others) == 0 {
		others = slices.Clone(c.before(v))
	}
	if len(others) == 0 {
		return nil
	}
	slices.SortFunc(others, func(a, b *vertex) int { return c.orderOf(a) - c.orderOf(b) })
	return others[(len(others)-1)/2 : len(others)/2+1]
}

// pack pushes the columns to the corner's side, and then draws each that has room up to its next neighbour.
func (c corner) pack(heads []int) []float64 {
	type spacing struct {
		column int
		least  float64
	}
	next, waits := make([][]spacing, len(heads)), make([]int, len(heads))
	for _, row := range c.rows {
		for i := 1; i < len(row); i++ {
			_, toRight := row[i-1].reach()
			toLeft, _ := row[i].reach()
			pair := mirrored([]int{heads[row[i-1].number], heads[row[i].number]}, c.right)
			next[pair[0]] = append(next[pair[0]], spacing{pair[1], toRight + toLeft})
			waits[pair[1]]++
		}
	}
	var sorted []int
	for v, head := range heads {
		if v == head && waits[v] == 0 {
			sorted = append(sorted, v)
		}
	}
	at := make([]float64, len(heads))
	for i := 0; i < len(sorted); i++ {
		for _, s := range next[sorted[i]] {
			at[s.column] = max(at[s.column], at[sorted[i]]+s.least)
			waits[s.column]--
			if waits[s.column] == 0 {
				sorted = append(sorted, s.column)
			}
		}
	}
	for _, column := range slices.Backward(sorted) {
		for i, s := range next[column] {
			if furthest := at[s.column] - s.least; i == 0 || furthest < at[column] {
				at[column] = furthest
			}
		}
	}
	xs := make([]float64, len(heads))
	for v, head := range heads {
		xs[v] = at[head]
		if c.right {
			xs[v] = -xs[v]
		}
	}
	return xs
}
