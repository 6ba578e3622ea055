package layered

import (
	"cmp"
	"slices"
)

const mostSweeps = 12

func above(v *vertex) []*vertex { return v.above }
func below(v *vertex) []*vertex { return v.below }

// orderRows begins with the order in which the author wrote the branches, and leaves it only for one with fewer crossings.
func (g *graph) orderRows() {
	g.fillRows()
	best, fewest := cloned(g.rows), g.crossings()
	for sweep := 0; sweep < mostSweeps && fewest > 0; sweep++ {
		rows, settled := slices.All(g.rows), above
		if sweep%2 == 1 {
			rows, settled = slices.Backward(g.rows), below
		}
		for _, row := range rows {
			sortByNeighbours(row, settled)
		}
		g.swapNeighbours(sweep%4 >= 2)
		if crossings := g.crossings(); crossings < fewest {
			best, fewest = cloned(g.rows), crossings
		}
	}
	g.rows = best
	for _, row := range g.rows {
		renumber(row)
	}
}

func (g *graph) fillRows() {
	met := make([]bool, len(g.vertices))
	var visit func(*vertex)
	visit = func(v *vertex) {
		if met[v.number] {
			return
		}
		for len(g.rows) <= v.row {
			g.rows = append(g.rows, nil)
		}
		met[v.number], v.order, g.rows[v.row] = true, len(g.rows[v.row]), append(g.rows[v.row], v)
		for _, next := range v.below {
			visit(next)
		}
	}
	for _, v := range g.vertices {
		if v.above == nil {
			visit(v)
		}
	}
}

func cloned(rows [][]*vertex) [][]*vertex {
	rows = slices.Clone(rows)
	for i := range rows {
		rows[i] = slices.Clone(rows[i])
	}
	return rows
}

func renumber(row []*vertex) {
	for i, v := range row {
		v.order = i
	}
}

// sortByNeighbours leaves a vertex that has none where it is.
func sortByNeighbours(row []*vertex, neighbours func(*vertex) []*vertex) {
	means := make([]float64, len(row))
	for i, v := range row {
		for _, other := range neighbours(v) {
			means[i] += float64(other.order)
		}
		means[i] /= float64(max(1, len(neighbours(v))))
	}
	moving := slices.DeleteFunc(slices.Clone(row), func(v *vertex) bool { return neighbours(v) == nil })
	slices.SortStableFunc(moving, func(a, b *vertex) int { return cmp.Compare(means[a.order], means[b.order]) })
	for i, v := range row {
		if neighbours(v) != nil {
			row[i], moving = moving[0], moving[1:]
		}
	}
	renumber(row)
}

// swapNeighbours can also swap where that changes nothing, which moves a crossing along to where it may come undone.
func (g *graph) swapNeighbours(evenIfEqual bool) {
	for range 4 {
		for _, row := range g.rows {
			for i := 1; i < len(row); i++ {
				left, right := row[i-1], row[i]
				if now, swapped := crossed(left, right), crossed(right, left); swapped < now || evenIfEqual && swapped == now && now > 0 {
					row[i-1], row[i], left.order, right.order = right, left, i, i-1
				}
			}
		}
	}
}

// crossed counts the crossings between the arcs of two vertices of a row.
func crossed(left, right *vertex) (count int) {
	for _, side := range [...][2][]*vertex{{left.above, right.above}, {left.below, right.below}} {
		for _, a := range side[0] {
			for _, b := range side[1] {
				if a.order > b.order {
					count++
				}
			}
		}
	}
	return count
}

func (g *graph) crossings() (count int) {
	var ends []int // of the arcs so far, sorted
	for _, row := range g.rows {
		ends = ends[:0]
		for _, v := range row {
			for _, next := range v.below {
				at, _ := slices.BinarySearch(ends, next.order+1)
				count += len(ends) - at
			}
			for _, next := range v.below {
				at, _ := slices.BinarySearch(ends, next.order+1)
				ends = slices.Insert(ends, at, next.order)
			}
		}
	}
	return count
}
