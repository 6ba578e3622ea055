package runtime

const (
	fewBodies = 8     // which are quicker to try than to search
	largeBody = 8.0   // metres from centre to corner, above which a body is in every search
	slack     = 0.001 // metres, so that rounding never drops a body from a search
)

// Some bodies, with a grid over them that is built when it is first searched. All the agents of a scene share it.
type group struct {
	bodies []*Body `most:"mostBodies"`

	indexed bool
	large   []*Body `most:"mostBodies"`
	heads   []int   `most:"2 * mostBodies + 4"` // by cell: its last body, or none
	links   []int   `most:"mostBodies"`         // by body: the one before it in its cell
	corner  point
	side    float64 // of a cell
	columns int
	rows    int
	fastest float64
}

func (g *group) empty() {
	g.bodies = g.bodies[:0]
	g.indexed = false
}

func (g *group) index() {
	if g.indexed {
		return
	}
	g.indexed = true
	g.fastest = 0
	g.corner.take(&g.bodies[0].box.centre)
	right := g.corner.x
	top := g.corner.y
	for _, body := range g.bodies {
		g.corner.put(smaller(g.corner.x, body.box.centre.x), smaller(g.corner.y, body.box.centre.y), 0)
		right = larger(right, body.box.centre.x)
		top = larger(top, body.box.centre.y)
		g.fastest = larger(g.fastest, body.velocity.length())
	}
	width := right - g.corner.x
	depth := top - g.corner.y
	count := float64(len(g.bodies))
	g.side = larger(larger(largeBody, sqrt(width*depth/count)), (width+depth)/count)
	g.columns = int(width/g.side) + 1
	g.rows = int(depth/g.side) + 1
	g.large = g.large[:0]
	g.heads = g.heads[:0]
	g.links = g.links[:0]
	for len(g.heads) < g.columns*g.rows {
		g.heads = append(g.heads, none)
	}
	for i := range len(g.bodies) {
		here := &g.bodies[i].box.centre
		place := g.cellAt(here.y-g.corner.y, g.rows)*g.columns + g.cellAt(here.x-g.corner.x, g.columns)
		g.links = append(g.links, g.heads[place])
		if g.bodies[i].radius > largeBody {
			g.large = append(g.large, g.bodies[i])
		} else {
			g.heads[place] = i
		}
	}
}

func (g *group) cellAt(distance float64, cells int) int {
	return int(larger(0, smaller(float64(cells-1), distance/g.side)))
}

// Lists in another group at least the bodies that come within a distance of the rectangle between two points, seen from above.
func (g *group) search(low *point, high *point, distance float64, found *group) *group {
	if len(g.bodies) <= fewBodies || !isFinite(distance) {
		return g
	}
	g.index()
	found.empty()
	for _, body := range g.large {
		found.bodies = append(found.bodies, body)
	}
	beyond := distance + largeBody + slack
	left := g.cellAt(low.x-beyond-g.corner.x, g.columns)
	right := g.cellAt(high.x+beyond-g.corner.x, g.columns) + 1
	bottom := g.cellAt(low.y-beyond-g.corner.y, g.rows)
	top := g.cellAt(high.y+beyond-g.corner.y, g.rows) + 1
	for row := bottom; row < top; row++ {
		for column := left; column < right; column++ {
			i := g.heads[row*g.columns+column]
			for i != none {
				here := &g.bodies[i].box.centre
				reach := distance + g.bodies[i].radius + slack
				if here.x >= low.x-reach && here.x <= high.x+reach && here.y >= low.y-reach && here.y <= high.y+reach {
					found.bodies = append(found.bodies, g.bodies[i])
				}
				i = g.links[i]
			}
		}
	}
	return found
}

func (g *group) topSpeed() float64 {
	if len(g.bodies) > fewBodies {
		g.index()
	}
	return g.fastest
}

// At least the bodies of a kind that are within a distance of another. A search within a search has the next depth.
func (s *Scene) around(depth int, kind int, body *Body, distance float64) *group {
	if body == nil {
		return &s.kinds[kind]
	}
	return s.kinds[kind].search(&body.box.centre, &body.box.centre, distance+body.radius, &s.searches[depth])
}

// At least those that could touch it within a time.
func (s *Scene) approaching(depth int, kind int, body *Body, seconds float64) *group {
	return s.around(depth, kind, body, seconds*(speed(body)+s.kinds[kind].topSpeed()))
}

// At least those within a distance of its path.
func (s *Scene) besidePath(depth int, kind int, body *Body, distance float64) *group {
	if body == nil {
		return &s.kinds[kind]
	}
	way := s.courseOf(body)
	return s.kinds[kind].search(&way.low, &way.high, distance, &s.searches[depth])
}

// At least those that could reach its path within a time.
func (s *Scene) nearingPath(depth int, kind int, body *Body, seconds float64) *group {
	return s.besidePath(depth, kind, body, seconds*s.kinds[kind].topSpeed())
}
