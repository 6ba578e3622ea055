package runtime

// Directions are parted into 14 sectors, in which opposite ones count alike. A sector is under 16.4 degrees wide, so two legs
// in the same one run together and do not cross. A search for bodies that may cross a straight path can thus pass over
// all that go along it, which in traffic is nearly all.

const (
	sectorCount = 14
	winding     = -1  // the sector of a body that does not keep to one
	noSector    = -2  // that no body has
	foreseen    = 3.0 // seconds for which a body's sector is known
)

// It takes the share of y in |x| + |y| for the angle, which changes by at most 2 radians as that does by 1.
func sectorOf(x float64, y float64) int {
	size := abs(x) + abs(y)
	if size > slack && isFinite(size) {
		if x < 0 {
			y = -y
		}
		return int(float64(y/size*7)+7.5) % sectorCount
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

// The sector whose bodies cannot cross a path within a time.
func (c *course) sector(seconds float64) int {
	sector := noSector
	for i := range c.count {
		own := sectorOf(c.legs[i].way.X, c.legs[i].way.Y)
		if seconds > foreseen || own == winding || i > 0 && own != sector {
			return noSector
		}
		sector = own
	}
	return sector
}
