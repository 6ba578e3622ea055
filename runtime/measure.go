package runtime

// The measures. Those of two bodies come first.
const (
	measureGap       = 0  // the distance between two surfaces
	measureClosing   = 1  // the rate at which that narrows
	measureContact   = 2  // the seconds that it lasts at that rate
	measureApproach  = 3  // the first one's own speed towards the centre of the other
	measureAdvance   = 4  // its speed along the other's heading
	measureDrift     = 5  // its speed towards the other's left
	measureAlignment = 6  // the cosine of the angle between their headings
	measureAside     = 7  // its distance from the other's path
	measureAlong     = 8  // how far along that path it lies
	measureCrossing  = 9  // the seconds until it crosses that path
	measureSpeed     = 10 // this and the rest are of one body
	measureRise      = 11
	measureLength    = 12
	measureWidth     = 13
	measureHeight    = 14
)

// MeasureNumber finds a measure by its name in XSTL. It is negative if there is none.
func MeasureNumber(name string) int {
	return indexIn(" gap closing contact approach advance drift alignment aside along crossing speed rise length width height ", name)
}

// The place of a name among those of a text, each of which stands between spaces.
func indexIn(names string, name string) int {
	index := 0
	from := 1
	for i := 1; i < unitCount(names); i++ {
		if unitAt(names, i) == codeSpace {
			if i-from == unitCount(name) && slice(names, from, i) == name {
				return index
			}
			index++
			from = i + 1
		}
	}
	return none
}

func needsPaths(measure int) bool { return measure >= measureAside && measure <= measureCrossing }

// Measures bodies. It keeps the path that it last laid out, until it is told to forget.
type ruler struct {
	room   calipers
	path   course
	owner  *Pose // of that path
	beside *Pose // the last body that was measured exactly beside it
	mover  course
}

// It must be called when a body may have moved.
func (r *ruler) forget() { r.owner = nil }

// Takes a measure. One of a single body is given it twice. Given a limit that is a number,
// it may return any number on the same side of that, which is quicker.
func (r *ruler) measure(measure int, one *Pose, other *Pose, limit float64) float64 {
	switch measure {
	case measureGap:
		return r.room.gapAgainst(&one.Box, &other.Box, limit)
	case measureClosing:
		return r.closing(one, other)
	case measureContact:
		return r.contact(one, other)
	case measureApproach:
		way := &r.room.shortest
		way.X = other.Box.Centre.X - one.Box.Centre.X
		way.Y = other.Box.Centre.Y - one.Box.Centre.Y
		way.Z = other.Box.Centre.Z - one.Box.Centre.Z
		return speedAlong(one.Velocity.X, one.Velocity.Y, one.Velocity.Z, way)
	case measureAdvance:
		return other.Box.ahead(one.Velocity.X, one.Velocity.Y)
	case measureDrift:
		return other.Box.leftward(one.Velocity.X, one.Velocity.Y)
	case measureAlignment:
		return other.Box.ahead(one.Box.Forward.X, one.Box.Forward.Y)
	case measureAside:
		return r.aside(one, other, limit)
	case measureAlong:
		if r.owner != other || r.beside != one {
			r.aside(one, other, notANumber())
		}
		return r.path.along
	case measureCrossing:
		return r.pathOf(other).crossing(one, limit, &r.mover)
	case measureSpeed:
		return length(&one.Velocity)
	case measureRise:
		return one.Velocity.Z
	case measureLength:
		return one.Box.Half.X * 2
	case measureWidth:
		return one.Box.Half.Y * 2
	case measureHeight:
		return one.Box.Half.Z * 2
	}
	return notANumber()
}

func (r *ruler) closing(one *Pose, other *Pose) float64 {
	way := r.room.separation(&one.Box, &other.Box)
	return speedAlong(one.Velocity.X-other.Velocity.X, one.Velocity.Y-other.Velocity.Y, one.Velocity.Z-other.Velocity.Z, way)
}

func (r *ruler) contact(one *Pose, other *Pose) float64 {
	rate := r.closing(one, other)
	distance := length(&r.room.shortest)
	if distance == 0 {
		return 0
	}
	if rate <= 0 {
		return infinity()
	}
	return distance / rate
}

func speedAlong(x float64, y float64, z float64, way *Point) float64 {
	metres := length(way)
	if metres == 0 {
		return 0
	}
	return (float64(x*way.X) + float64(y*way.Y) + float64(z*way.Z)) / metres
}

func (r *ruler) pathOf(pose *Pose) *course {
	if r.owner != pose {
		r.owner = pose
		r.beside = nil
		r.path.lay(pose, pose.Box.Forward.X, pose.Box.Forward.Y, infinity())
	}
	return &r.path
}

func (r *ruler) aside(one *Pose, other *Pose, limit float64) float64 {
	distance := r.pathOf(other).beside(&one.Box, limit, &r.room)
	r.beside = one
	if distance > limit {
		r.beside = nil
	}
	return distance
}
