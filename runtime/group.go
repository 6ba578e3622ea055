package runtime

// Each group has an index, which is built when it is first searched. Bodies are filed by their centres in a grid, row after row,
// so that a search reads one run of memory for each row. A search must look as far beyond its area as the largest body reaches.
// So bodies are parted into tiers by size, each with its own grid, and a long wall does not slow the search for cars.

const (
	fewBodies    = 8 // which are quicker to try than to search
	tierCount    = 6
	firstTier    = 6.0 // metres: the radius at which it ends
	tierRatio    = 4.0 // between the radii of one tier and the next
	smallestCell = 8.0 // metres
)

// The bodies of one kind. Several threads may search it at once.
type group struct {
	kind    word
	all     bodyList
	indexed latch
	grids   []grid  // by tier
	fastest float64 // a speed that none of them exceeds
}

// What a search looks for: the bodies that come within a distance of a rectangle, seen from above.
type search struct {
	low      Point
	high     Point
	distance float64
	seconds  float64 // if above 0, only the bodies that move are wanted, and each reaches as far as it goes in this time
	sector   int     // then those that keep to this one are left out too
}

func (s *search) around(body *Body, distance float64) {
	s.low = body.pose.Box.Centre
	s.high = body.pose.Box.Centre
	s.distance = distance + body.pose.radius
	s.seconds = 0
}

func (g *group) empty() {
	g.all.keepFirst(0)
	g.indexed.reset()
}

func (g *group) isFew() bool { return len(g.all.bodies) <= fewBodies }

func (g *group) topSpeed() float64 {
	g.index()
	return g.fastest
}

// Lists at least the bodies that are sought. It returns that list, or else one of all its bodies.
func (g *group) find(sought *search, found *bodyList) *bodyList {
	if g.isFew() || !isFinite(sought.distance+sought.seconds) {
		return &g.all
	}
	found.keepFirst(0)
	g.addFound(sought, found)
	return found
}

func (g *group) addFound(sought *search, found *bodyList) {
	g.index()
	for i := range len(g.grids) {
		if g.grids[i].count > 0 {
			g.grids[i].find(sought, sought.seconds*g.fastest, found)
		}
	}
}

func (g *group) index() {
	if !g.indexed.begin() {
		return
	}
	for i := range len(g.grids) {
		g.grids[i].count = 0
	}
	g.fastest = 0
	for _, body := range g.all.bodies {
		tier := 0
		limit := firstTier
		for body.pose.radius > limit && tier < tierCount-1 {
			tier++
			limit *= tierRatio
		}
		for len(g.grids) <= tier {
			g.grids = append(g.grids, grid{})
		}
		g.grids[tier].admit(body)
		g.fastest = larger(g.fastest, body.pose.pace+abs(body.pose.Velocity.Z))
	}
	for i := range len(g.grids) {
		if g.grids[i].count > 0 {
			g.grids[i].file()
		}
	}
	g.indexed.end()
}

type grid struct {
	count    int
	admitted []spot // as they came
	spots    []spot // by cell
	sectors  []int  // by cell: that which all its moving bodies keep to
	starts   []int  // where each cell begins among those
	low      Point
	high     Point
	radius   float64 // of its largest body
	perMetre float64
	columns  int
	rows     int
}

// A body in a grid, with what a search asks of it.
type spot struct {
	x      float64
	y      float64
	radius float64
	pace   float64
	sector int
	cell   int
	body   *Body
}

func (g *grid) admit(body *Body) {
	centre := &body.pose.Box.Centre
	if g.count == 0 {
		g.low = body.pose.Box.Centre
		g.high = body.pose.Box.Centre
		g.radius = 0
	}
	g.low.X = smaller(g.low.X, centre.X)
	g.low.Y = smaller(g.low.Y, centre.Y)
	g.high.X = larger(g.high.X, centre.X)
	g.high.Y = larger(g.high.Y, centre.Y)
	g.radius = larger(g.radius, body.pose.radius)
	if g.count == len(g.admitted) {
		g.admitted = append(g.admitted, spot{})
		g.spots = append(g.spots, spot{})
	}
	added := &g.admitted[g.count]
	g.count++
	added.x = centre.X
	added.y = centre.Y
	added.radius = body.pose.radius
	added.pace = body.pose.pace
	added.sector = body.sector
	added.body = body
}

// Sorts the bodies into about as many cells as there are of them.
func (g *grid) file() {
	width := g.high.X - g.low.X
	depth := g.high.Y - g.low.Y
	count := float64(g.count)
	g.perMetre = 1 / larger(larger(smallestCell, g.radius), larger(sqrt(width*depth/count), (width+depth)/count))
	g.columns = g.cellAt(width, g.count+1) + 1
	g.rows = g.cellAt(depth, g.count+1) + 1
	g.starts = fresh(g.starts, g.columns*g.rows+2)
	g.sectors = fresh(g.sectors, g.columns*g.rows)
	for i := range g.count {
		member := &g.admitted[i]
		member.cell = g.cellAt(member.y-g.low.Y, g.rows)*g.columns + g.cellAt(member.x-g.low.X, g.columns)
		g.starts[member.cell+2]++
		if member.pace > 0 {
			g.sectors[member.cell] = commonSector(g.sectors[member.cell], member.sector)
		}
	}
	for i := 2; i < len(g.starts); i++ {
		g.starts[i] += g.starts[i-1]
	}
	for i := range g.count {
		next := g.admitted[i].cell + 1
		g.spots[g.starts[next]] = g.admitted[i]
		g.starts[next]++
	}
}

func (g *grid) cellAt(distance float64, cells int) int {
	return int(smaller(float64(cells-1), larger(0, distance*g.perMetre)))
}

// The lead is the farthest that any body goes in the time of the search.
func (g *grid) find(s *search, lead float64, found *bodyList) {
	beyond := s.distance + lead + g.radius + slack
	left := g.cellAt(s.low.X-beyond-g.low.X, g.columns)
	right := g.cellAt(s.high.X+beyond-g.low.X, g.columns) + 1
	bottom := g.cellAt(s.low.Y-beyond-g.low.Y, g.rows)
	top := g.cellAt(s.high.Y+beyond-g.low.Y, g.rows) + 1
	for row := bottom; row < top; row++ {
		first := row * g.columns
		if s.seconds == 0 {
			g.findNear(s, g.starts[first+left], g.starts[first+right], found)
		} else {
			for cell := first + left; cell < first+right; cell++ {
				if mayCross(g.sectors[cell], s.sector) {
					g.findCrossing(s, g.starts[cell], g.starts[cell+1], found)
				}
			}
		}
	}
}

func (g *grid) findNear(s *search, from int, to int, found *bodyList) {
	for i := from; i < to; i++ {
		it := &g.spots[i]
		if s.covers(it, s.distance+it.radius+slack) {
			found.add(it.body)
		}
	}
}

func (g *grid) findCrossing(s *search, from int, to int, found *bodyList) {
	for i := from; i < to; i++ {
		it := &g.spots[i]
		if it.pace > 0 && mayCross(it.sector, s.sector) && s.covers(it, float64(it.pace*s.seconds)+slack) && !found.holds(it.body) {
			found.add(it.body)
		}
	}
}

func (s *search) covers(it *spot, reach float64) bool {
	return it.x >= s.low.X-reach && it.x <= s.high.X+reach && it.y >= s.low.Y-reach && it.y <= s.high.Y+reach
}
