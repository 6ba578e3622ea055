package runtime

// A Lookout keeps the bodies about one place, so that the lines of sight from near there need no search. The zero value has none.
type Lookout struct {
	among          *cast
	edition, drift float64 // of that, when they were found
	place          Point
	reach          float64
	kept           bodyList
}

// Hides reports whether some body of the scene stands in the line between the eyes of two others, which are given with their ids.
// It passes over a body that overlaps either end of the line, as bodies can pass through each other.
// Several goroutines may call it at once, each with a lookout of its own.
func (s *Scene) Hides(l *Lookout, from, to Point, one, other string) bool {
	x, y := to.X-from.X, to.Y-from.Y
	metres := hypotenuse(x, y)
	for _, body := range l.about(&s.cast, from, metres).bodies {
		box, outer := &body.pose.Box, float64((body.pose.radius+slack)*metres)
		offX, offY := box.Centre.X-from.X, box.Centre.Y-from.Y
		aside, along := float64(x*offY)-float64(y*offX), float64(x*offX)+float64(y*offY)
		if abs(aside) > outer || along < -outer || along > outer+float64(metres*metres) || body.id == one || body.id == other {
			continue
		}
		if box.Crosses(from, to) && !box.Crosses(from, from) && !box.Crosses(to, to) {
			return true
		}
	}
	return false
}

// about lists at least the bodies that come within a distance of a place.
func (l *Lookout) about(c *cast, place Point, distance float64) *bodyList {
	drift := c.driftNow()
	strayed := abs(place.X-l.place.X) + abs(place.Y-l.place.Y) + drift - l.drift
	if l.among == c && l.edition == c.edition && distance+strayed <= l.reach {
		return &l.kept
	}
	// The next line of sight may be the longest again, so the reach shrinks only slowly.
	l.among, l.edition, l.drift, l.place, l.reach = c, c.edition, drift, place, max(distance+neighbourMargin, l.reach-1)
	l.kept.keepFirst(0)
	c.everyone.addFound(&search{low: place, high: place, distance: l.reach}, &l.kept)
	return &l.kept
}
