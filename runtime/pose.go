package runtime

const (
	velocityWindow = 300000.0 // microseconds
	sampleSpacing  = 40000.0  // bounds the samples that are kept, whatever the frame rate
	mostSamples    = 10
	leastLeap      = 0.75 // metres
	suddenSpeed    = 15.0 // m/s, beside three times its last speed, that no body gains in one frame
	turningSpeed   = 0.3  // m/s below which a motion is too slight to give a heading
)

// A Pose is where a body is and how it moves, which is all that a measure needs.
type Pose struct {
	Box       Box
	radius    float64 // from its centre to its corners, seen from above
	Velocity  Point   // over the last 0.3 s; zero when the body first appears
	pace      float64 // its speed, seen from above
	Waypoints []Point // where its centre will go from here, if that is known
}

// ClearOf is a very quick test that is true only if the gap between two bodies is more than a distance.
func (p *Pose) ClearOf(other *Pose, distance float64) bool {
	x := other.Box.Centre.X - p.Box.Centre.X
	y := other.Box.Centre.Y - p.Box.Centre.Y
	outer := distance + p.radius + other.radius + slack
	return float64(x*x)+float64(y*y) > outer*outer
}

// A Trail is the recent past of one body.
type Trail struct {
	Forward    Direction // as it last was
	Remembered bool      // the body was only where an agent last sensed it
	leapt      bool      // in the last frame
	oldest     int
	count      int
	samples    [mostSamples]Sample // a ring
}

// A Sample is where a body was at one time.
type Sample struct {
	Time     float64
	Position Point
}

// Restart forgets the past.
func (t *Trail) Restart() {
	t.Break()
	t.Forward = Direction{X: 1, Y: 0}
}

// Break forgets where the body has been, as it has not travelled from there.
func (t *Trail) Break() {
	t.count = 0
	t.leapt = false
}

// Tells whether a body has come far faster than it was going. One that does so twice running is only fast.
func (t *Trail) leaps(here *Point, now float64) bool {
	if t.count == 0 || t.leapt {
		return false
	}
	last := t.sample(t.count - 1)
	if squareBetween(&last.Position, here) < leastLeap*leastLeap {
		return false
	}
	speed := 0.0
	if last.Time > t.sample(0).Time {
		speed = sqrt(squareBetween(&t.sample(0).Position, &last.Position)) * 1000000 / (last.Time - t.sample(0).Time)
	}
	return sqrt(squareBetween(&last.Position, here))*1000000 > (float64(3*speed)+suddenSpeed)*(now-last.Time)
}

func squareBetween(one *Point, other *Point) float64 {
	x := other.X - one.X
	y := other.Y - one.Y
	z := other.Z - one.Z
	return float64(x*x) + float64(y*y) + float64(z*z)
}

// Works out what follows from its box and its velocity.
func (p *Pose) measure() {
	p.radius = hypotenuse(p.Box.Half.X, p.Box.Half.Y)
	p.pace = hypotenuse(p.Velocity.X, p.Velocity.Y)
}

func (t *Trail) sample(index int) *Sample {
	if t.oldest+index >= mostSamples {
		return &t.samples[t.oldest+index-mostSamples]
	}
	return &t.samples[t.oldest+index]
}

// Follow completes a pose whose centre and size are set. A body with no heading of its own faces the way that it moves.
func (t *Trail) Follow(pose *Pose, now float64, headed bool, remembered bool) {
	if remembered != t.Remembered {
		// It has not moved from where it was last seen to where it is found.
		t.Remembered = remembered
		t.count = 0
	}
	if t.leaps(&pose.Box.Centre, now) {
		t.count = 0
		t.leapt = true
	} else if t.count > 1 {
		t.leapt = false
	}
	t.dropOld(now)
	here := &pose.Box.Centre
	past := t.sample(0)
	pose.Velocity = Point{X: 0, Y: 0, Z: 0}
	if t.count > 0 && now > past.Time {
		seconds := (now - past.Time) / 1000000
		pose.Velocity.X = (here.X - past.Position.X) / seconds
		pose.Velocity.Y = (here.Y - past.Position.Y) / seconds
		pose.Velocity.Z = (here.Z - past.Position.Z) / seconds
	}
	t.note(here, now)
	pose.measure()
	if headed {
		t.Forward = pose.Box.Forward
	} else if pose.pace > turningSpeed {
		t.Forward = Direction{X: pose.Velocity.X / pose.pace, Y: pose.Velocity.Y / pose.pace}
	}
	pose.Box.Forward = t.Forward
}

func (t *Trail) dropOld(now float64) {
	for t.count > 1 && now-t.sample(1).Time >= velocityWindow {
		t.oldest++
		if t.oldest == mostSamples {
			t.oldest = 0
		}
		t.count--
	}
}

func (t *Trail) note(here *Point, now float64) {
	if t.count == 0 || t.count < mostSamples && now-t.sample(t.count-1).Time >= sampleSpacing {
		newest := t.sample(t.count)
		newest.Time = now
		newest.Position = Point{X: here.X, Y: here.Y, Z: here.Z}
		t.count++
	}
}

// IsStill tells whether a body has been just where it is for as long as its trail goes back.
func (t *Trail) IsStill(pose *Pose) bool {
	for i := range t.count {
		if !isSame(&t.sample(i).Position, &pose.Box.Centre) {
			return false
		}
	}
	return t.count > 1 && !t.leapt
}

// Stay is Follow for a body that is still and has not changed, whose pose thus stays as it is.
func (t *Trail) Stay(now float64) {
	t.dropOld(now)
	t.note(&t.sample(0).Position, now)
}

func isSame(one *Point, other *Point) bool {
	return one.X == other.X && one.Y == other.Y && one.Z == other.Z
}
