package layered

import "slices"

// turnLoops marks the arcs that run back, so that the rest have no cycle.
func (g *graph) turnLoops() {
	in, out := make([][]*Arc, len(g.nodes)), make([][]*Arc, len(g.nodes))
	for i := range g.arcs {
		a := &g.arcs[i]
		out[a.From], in[a.To] = append(out[a.From], a), append(in[a.To], a)
	}
	var closing []*Arc
	met, open := make([]bool, len(g.nodes)), make([]bool, len(g.nodes))
	var visit func(int)
	visit = func(node int) {
		met[node], open[node] = true, true
		for _, a := range out[node] {
			a.Back = open[a.To]
			if a.Back {
				closing = append(closing, a)
			} else if !met[a.To] {
				visit(a.To)
			}
		}
		open[node] = false
	}
	for pass := range 3 {
		for i, node := range g.nodes {
			if !met[i] && [...]bool{node.Start, in[i] == nil, true}[pass] {
				visit(i)
			}
		}
	}
	// A plain way back from a later choice climbs beside the steps that it repeats, and does not hang below them.
	for _, a := range closing {
		var way []*Arc
		at := a.From
		for at != a.To && len(in[at]) == 1 && len(out[at]) == 1 && !g.nodes[at].Start && !g.nodes[at].End {
			way, at = append(way, in[at][0]), in[at][0].From
		}
		if at != a.To && g.nodes[at].Place {
			for _, climbing := range way {
				climbing.Back = true
			}
		}
	}
}

// assignRows puts each node as high as it can go, places in even rows and steps in odd ones.
func (g *graph) assignRows() {
	lower, waits := make([][]int, len(g.nodes)), make([]int, len(g.nodes))
	for i := range g.arcs {
		from, to := g.arcs[i].ends()
		lower[from] = append(lower[from], to)
		waits[to]++
	}
	var sorted []int
	for i, node := range g.nodes {
		if !node.Place {
			g.vertices[i].row = 1
		}
		if waits[i] == 0 {
			sorted = append(sorted, i)
		}
	}
	tops := slices.Clone(sorted)
	for i := 0; i < len(sorted); i++ {
		for _, next := range lower[sorted[i]] {
			g.vertices[next].row = max(g.vertices[next].row, g.vertices[sorted[i]].row+1)
			waits[next]--
			if waits[next] == 0 {
				sorted = append(sorted, next)
			}
		}
	}
	for _, top := range tops { // what nothing leads to stands just above its first use
		if !g.nodes[top].Start && lower[top] != nil {
			g.vertices[top].row = g.vertices[slices.MinFunc(lower[top], func(a, b int) int { return g.vertices[a].row - g.vertices[b].row })].row - 1
		}
	}
}

// addBends has the arcs that lead into one place share their bends, so that many ways out of a procedure make one line.
func (g *graph) addBends() {
	type lane struct{ owner, row int }
	bends, joined := map[lane]*vertex{}, map[[2]*vertex]bool{}
	for i := range g.arcs {
		upper, lower := g.arcs[i].ends()
		owner := len(g.nodes) + i
		if g.nodes[g.arcs[i].To].Place {
			owner = g.arcs[i].To
		}
		chain := []*vertex{g.vertices[upper]}
		for row := g.vertices[upper].row + 1; row < g.vertices[lower].row; row++ {
			if bends[lane{owner, row}] == nil {
				bends[lane{owner, row}] = g.add(nil, row)
			}
			chain = append(chain, bends[lane{owner, row}])
		}
		chain = append(chain, g.vertices[lower])
		for j, v := range chain[1:] {
			if over := chain[j]; !joined[[2]*vertex{over, v}] {
				joined[[2]*vertex{over, v}] = true
				over.below, v.above = append(over.below, v), append(v.above, over)
			}
		}
		g.chains = append(g.chains, chain)
	}
}
