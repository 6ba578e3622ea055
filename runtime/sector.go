package runtime

// Directions are parted into 14 sectors, in which opposite ones count alike. A sector is under 16.4 degrees wide, so two legs
// in the same one run together and do not cross. A search for bodies that may cross a straight path can thus pass over
// all that go along it, which in traffic is nearly all.

const (
	sectorCount = 14
	atRest      = 0    // the sector of nobody; the others count from 1
	winding     = -1   // that of a way which does not keep to one
	shortWay    = 30.0 // metres within which a path's bends are searched as one
	foreseen    = 3.0  // seconds for which a body's sector is known
)

// It takes the share of y in |x| + |y| for the angle, which changes by at most 2 radians as that does by 1.
func sectorOf(x float64, y float64) int {
	size := abs(x) + abs(y)
	if size > slack && isFinite(size) {
		if x < 0 {
			y = -y
		}
		sector := int(float64(y/size*7)+7.5) + 1
		if sector > sectorCount {
			return 1
		}
		return sector
	}
	return winding
}

// The sector to which a moving body keeps in the next few seconds.
func sectorAhead(pose *Pose) int {
	if pose.pace == 0 || len(pose.Waypoints) == 0 {
		return sectorOf(pose.Velocity.X, pose.Velocity.Y)
	}
	sector := winding
	left := float64(pose.pace*foreseen) + slack
	from := &pose.Box.Centre
	for i := range len(pose.Waypoints) {
		to := &pose.Waypoints[i]
		own := sectorOf(to.X-from.X, to.Y-from.Y)
		if own == winding || i > 0 && own != sector {
			return winding
		}
		sector = own
		// That is no more than the length of the leg.
		left -= float64((abs(to.X-from.X) + abs(to.Y-from.Y)) * 0.7)
		if left < 0 {
			return sector
		}
		from = to
	}
	return sector
}

func commonSector(one int, other int) int {
	if one == atRest || one == other {
		return other
	}
	return winding
}

func mayCross(movers int, path int) bool {
	return movers != atRest && (movers != path || path == winding)
}

// Lists at least the bodies that cross a path within some seconds. It searches along each stretch that keeps to one sector.
func (g *group) findCrossing(path *Pose, seconds float64, sought *search, found *bodyList) *bodyList {
	found.keepFirst(0)
	sought.distance = 0
	sought.seconds = seconds
	from := &path.Box.Centre
	sought.beginStretch(from)
	if len(path.Waypoints) == 0 {
		sought.stretchTo(from.X+float64(path.Box.Forward.X*straightOn), from.Y+float64(path.Box.Forward.Y*straightOn))
		sought.sector = sectorOf(path.Box.Forward.X, path.Box.Forward.Y)
	}
	for i := range len(path.Waypoints) {
		to := &path.Waypoints[i]
		sector := sectorOf(to.X-from.X, to.Y-from.Y)
		if i > 0 && sector != sought.sector && sought.span()+abs(to.X-from.X)+abs(to.Y-from.Y) > shortWay {
			g.searchStretch(sought, found)
			sought.beginStretch(from)
		}
		sought.stretchTo(to.X, to.Y)
		sought.sector = commonSector(sought.sector, sector)
		from = to
	}
	g.searchStretch(sought, found)
	return found
}

func (g *group) searchStretch(sought *search, found *bodyList) {
	if sought.seconds > foreseen {
		sought.sector = winding
	}
	g.addFound(sought, found)
}

func (s *search) beginStretch(from *Point) {
	s.low.X = from.X
	s.low.Y = from.Y
	s.high = s.low
	s.sector = atRest
}

func (s *search) stretchTo(x float64, y float64) {
	s.low.X = smaller(s.low.X, x)
	s.low.Y = smaller(s.low.Y, y)
	s.high.X = larger(s.high.X, x)
	s.high.Y = larger(s.high.Y, y)
}

func (s *search) span() float64 { return s.high.X - s.low.X + s.high.Y - s.low.Y }
