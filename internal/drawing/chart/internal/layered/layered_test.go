package layered

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func room(n Node) r2.Rect {
	box := r2.RectFromCenterSize(n.At, n.Size)
	return box.Union(r2.RectFromCenterSize(r2.Point{X: box.X.Hi + n.Label.X/2, Y: n.At.Y}, n.Label))
}

func anyNet(random *rand.Rand) (nodes []Node, arcs []Arc) {
	length := func(least, most int) float64 { return float64(least + random.IntN(most-least)) }
	places := 1 + random.IntN(12)
	for range places {
		nodes = append(nodes, Node{Size: r2.Point{X: 28, Y: 28}, Label: r2.Point{X: length(0, 130), Y: length(0, 60)}, Place: true,
			Start: random.IntN(4) == 0, End: random.IntN(4) == 0})
	}
	some := func() []int { return random.Perm(places)[:min(places, []int{0, 1, 1, 1, 1, 2, 3}[random.IntN(7)])] }
	for range random.IntN(15) {
		for _, place := range some() {
			arcs = append(arcs, Arc{From: place, To: len(nodes)})
		}
		for _, place := range some() {
			arcs = append(arcs, Arc{From: len(nodes), To: place})
		}
		nodes = append(nodes, Node{Size: r2.Point{X: length(80, 240), Y: length(30, 120)}})
	}
	return nodes, arcs
}

func TestAnyNetIsLaidOutWithNothingOverlapping(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		nodes, arcs := anyNet(random)
		sameNodes, sameArcs := slices.Clone(nodes), slices.Clone(arcs)
		page := r2.RectFromPoints(r2.Point{}, Lay(nodes, arcs))
		Lay(sameNodes, sameArcs)
		require.Equal(t, []any{nodes, arcs}, []any{sameNodes, sameArcs})
		for i, n := range nodes {
			require.True(t, page.Contains(room(n)))
			require.False(t, slices.ContainsFunc(nodes[:i], func(other Node) bool { return room(other).Intersects(room(n)) }))
		}
		for _, a := range arcs {
			require.True(t, room(nodes[a.From]).ExpandedByMargin(0.01).ContainsPoint(a.Path[0]))
			require.True(t, room(nodes[a.To]).ExpandedByMargin(0.01).ContainsPoint(a.Path[len(a.Path)-1]))
			require.Equal(t, a.Back, nodes[a.To].At.Y < nodes[a.From].At.Y)
			for i, n := range nodes {
				for path := a.Path; len(path) > 1 && i != a.From && i != a.To; path = path[1:] {
					if piece := r2.RectFromPoints(path[0], path[1]); room(n).ExpandedByMargin(-0.01).Intersects(piece) || !page.Contains(piece) {
						t.Fatalf("the arc from %d to %d crosses node %d, or leaves the page", a.From, a.To, i)
					}
				}
			}
		}
	}
}

// netOf has six places, of which the first is the start, and a step for each pair.
func netOf(steps ...[2]int) (nodes []Node, arcs []Arc) {
	for i := range 6 {
		nodes = append(nodes, Node{Size: r2.Point{X: 28, Y: 28}, Place: true, Start: i == 0})
	}
	for _, step := range steps {
		arcs = append(arcs, Arc{From: step[0], To: len(nodes)}, Arc{From: len(nodes), To: step[1]})
		nodes = append(nodes, Node{Size: r2.Point{X: 100, Y: 40}})
	}
	Lay(nodes, arcs)
	return nodes, arcs
}

func TestBranchesThatMeetAreMovedSideBySide(t *testing.T) {
	nodes, _ := netOf([2]int{0, 1}, [2]int{0, 2}, [2]int{0, 1}, [2]int{0, 2})
	x := func(step int) float64 { return nodes[6+step].At.X }
	assert.Less(t, max(x(0), x(2)), min(x(1), x(3)))
}

func TestAWayBackClimbsBesideWhatItRepeats(t *testing.T) {
	nodes, arcs := netOf([2]int{0, 1}, [2]int{1, 2}, [2]int{2, 1}, [2]int{2, 3})
	work, redo := nodes[7], nodes[8]
	assert.Equal(t, work.At.Y, redo.At.Y)
	for _, a := range arcs {
		assert.Equal(t, a.From == 8 || a.To == 8, a.Back)
	}
}

func TestASequenceIsStraight(t *testing.T) {
	_, arcs := netOf([2]int{0, 1}, [2]int{1, 2}, [2]int{2, 3})
	for _, a := range arcs {
		assert.Equal(t, []float64{arcs[0].Path[0].X, arcs[0].Path[0].X}, []float64{a.Path[0].X, a.Path[1].X})
		assert.Len(t, a.Path, 2)
	}
}
