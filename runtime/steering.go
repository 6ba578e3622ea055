package runtime

// Nearly every law is one controller: a wanted place gives "its velocity + error / closing time", up to a top speed.
// All is seen from above, unless the law is flying.

// The verbs of movements.
const (
	Stand               = "stand"
	GoTo                = "go to"
	MoveAway            = "move away"
	StayAt              = "stay at"
	StayWithin          = "stay within"
	StayBeyond          = "stay beyond"
	Circle              = "circle"
	CircleClockwise     = "circle clockwise"
	CircleAnticlockwise = "circle anticlockwise"
	KeepPlace           = "keep a place"
	StayBetween         = "stay between"
	StayHalfway         = "stay halfway"
	StayBehind          = "stay behind"
	Follow              = "follow"
	LevelSideways       = "keep level sideways"
	LevelLengthwise     = "keep level lengthwise"
	LevelAlong          = "keep level along"
	Wander              = "wander"
	Roam                = "roam"
	FollowRoute         = "follow a route"
)

const (
	// UsualClosing is the seconds in which a law that says no other would close an error.
	UsualClosing = 1.0
	arriving     = 0.2 // seconds before the end of a way at which an agent slows down
)

// A Bearing is where a body lies from the agent.
type Bearing struct {
	Pose   *Pose
	Offset Point     // of its centre
	Way    Direction // to that
	Normal Direction // to its nearest point
	Gap    float64   // seen from above
	Rise   float64   // the gap in height, with its sign
}

// A Steering works out the velocity that a law asks for.
type Steering struct {
	Velocity Point
	Place    Point     // from the agent: where it wants to be, for a law that has such a place
	Drawn    Direction // a random point of the unit disc, which a wanderer makes for
	way      Point
	room     calipers
}

// Sight takes the bearing of a body. A place has no size, and the agent goes to it with its centre.
func (s *Steering) Sight(b *Bearing, me *Pose, body *Pose, isPlace bool) {
	b.Pose = body
	b.Offset = Point{X: body.Box.Centre.X - me.Box.Centre.X, Y: body.Box.Centre.Y - me.Box.Centre.Y, Z: body.Box.Centre.Z - me.Box.Centre.Z}
	b.Gap = hypotenuse(b.Offset.X, b.Offset.Y)
	b.Rise = b.Offset.Z
	b.Way = me.Box.Forward
	if b.Gap > Touch {
		b.Way = Direction{X: b.Offset.X / b.Gap, Y: b.Offset.Y / b.Gap}
	}
	b.Normal = b.Way
	if isPlace {
		return
	}
	apart := s.room.separation(&me.Box, &body.Box)
	b.Gap = hypotenuse(apart.X, apart.Y)
	b.Rise = apart.Z
	if b.Gap > Touch {
		b.Normal = Direction{X: apart.X / b.Gap, Y: apart.Y / b.Gap}
	}
}

// Steer sets the velocity. The bearings are those of the bodies that the verb has, and the others are not read.
func (s *Steering) Steer(law *Law, me *Pose, body *Bearing, other *Bearing) {
	s.Velocity = Point{X: 0, Y: 0, Z: 0}
	s.Place = Point{X: 0, Y: 0, Z: 0}
	switch law.Verb {
	case GoTo:
		s.goTo(law, me, body)
	case MoveAway:
		s.headFor(law, body, 0)
		s.goAlong(-law.Speed)
	case StayAt, StayWithin, StayBeyond, Follow:
		s.keepGap(law, body)
	case Circle, CircleClockwise, CircleAnticlockwise:
		s.circle(law, me, body)
	case KeepPlace:
		s.keepPlace(law, body)
	case StayBetween, StayHalfway, StayBehind:
		s.keepInLine(law, me, body, other)
	case LevelSideways, LevelLengthwise, LevelAlong:
		s.keepLevel(law, me, body, other)
	case Wander:
		s.Place = Point{X: body.Offset.X + float64(s.Drawn.X*law.Distance), Y: body.Offset.Y + float64(s.Drawn.Y*law.Distance), Z: 0}
		s.closeIn(law, arriving)
	case Roam:
		s.point(s.Drawn.X, s.Drawn.Y, 0)
		s.goAlong(law.Speed)
	case FollowRoute:
		s.followRoute(law, me)
	}
}

func (law *Law) closing() float64 {
	if law.Closing > 0 {
		return law.Closing
	}
	return UsualClosing
}

// Sets the way to a direction, or to none.
func (s *Steering) point(x float64, y float64, z float64) {
	s.way = Point{X: x, Y: y, Z: z}
	metres := length(&s.way)
	if metres > 0 {
		s.way = Point{X: x / metres, Y: y / metres, Z: z / metres}
	}
}

// Sets the way to where a body will be in some seconds, and returns the gap to it.
func (s *Steering) headFor(law *Law, body *Bearing, seconds float64) float64 {
	moves := &body.Pose.Velocity
	x := body.Offset.X + float64(moves.X*seconds)
	y := body.Offset.Y + float64(moves.Y*seconds)
	if law.Flying {
		s.point(x, y, body.Offset.Z+float64(moves.Z*seconds))
	} else {
		s.point(x, y, 0)
	}
	if s.way.X == 0 && s.way.Y == 0 && s.way.Z == 0 {
		s.point(body.Way.X, body.Way.Y, 0)
	}
	if law.Flying {
		return hypotenuse(body.Gap, body.Rise)
	}
	return body.Gap
}

func (s *Steering) goAlong(speed float64) {
	s.Velocity = Point{X: float64(s.way.X * speed), Y: float64(s.way.Y * speed), Z: float64(s.way.Z * speed)}
}

// How far a vector leads along the way.
func (s *Steering) along(v *Point) float64 {
	return float64(v.X*s.way.X) + float64(v.Y*s.way.Y) + float64(v.Z*s.way.Z)
}

func within(x float64, least float64, most float64) float64 { return larger(least, smaller(most, x)) }

// It comes to touch the body, as a game may wait for that, and then keeps up with it.
func (s *Steering) goTo(law *Law, me *Pose, body *Bearing) {
	s.Place = Point{X: body.Offset.X, Y: body.Offset.Y, Z: body.Offset.Z}
	gap := s.headFor(law, body, smaller(law.Lead, divide(body.Gap+Touch, law.Speed)))
	if gap > 0 {
		gap = smaller(gap+float64(me.radius*0.25), length(&body.Offset))
	}
	s.goAlong(smaller(law.Speed, larger(0, s.along(&body.Pose.Velocity))+gap/arriving))
}

func (s *Steering) keepGap(law *Law, body *Bearing) {
	spare := s.headFor(law, body, 0) - law.Distance
	recedes := 0.0
	if law.Paced || law.Verb == Follow {
		recedes = s.along(&body.Pose.Velocity)
	}
	speed := within(recedes+(spare-float64(law.Headway*larger(0, recedes)))/law.closing(), -law.Speed, law.Speed)
	switch law.Verb {
	case StayWithin, Follow:
		speed = larger(0, speed)
	case StayBeyond:
		speed = smaller(0, speed)
	}
	s.goAlong(speed)
}

// With no sense given, it goes on the way that it is going.
func (s *Steering) circle(law *Law, me *Pose, body *Bearing) {
	round := law.Speed
	if law.Verb == CircleClockwise || law.Verb == Circle && float64(me.Velocity.X*body.Way.Y) < float64(me.Velocity.Y*body.Way.X) {
		round = -law.Speed
	}
	inward := (body.Gap - law.Distance) / law.closing()
	upward := 0.0
	if law.Flying {
		upward = (body.Offset.Z + law.Up) / law.closing()
	}
	s.point(float64(body.Way.X*inward)+float64(body.Way.Y*round), float64(body.Way.Y*inward)-float64(body.Way.X*round), upward)
	s.goAlong(law.Speed)
	if law.Paced {
		s.addPace(law, body, 1)
	}
}

func (s *Steering) addPace(law *Law, body *Bearing, share float64) {
	s.Velocity.X += float64(body.Pose.Velocity.X * share)
	s.Velocity.Y += float64(body.Pose.Velocity.Y * share)
	if law.Flying {
		s.Velocity.Z += float64(body.Pose.Velocity.Z * share)
	}
}

// Adds what brings the agent to the place in some seconds, and keeps to the top speed.
func (s *Steering) closeIn(law *Law, seconds float64) {
	if !law.Flying {
		s.Place.Z = 0
	}
	s.Velocity = Point{X: s.Velocity.X + s.Place.X/seconds, Y: s.Velocity.Y + s.Place.Y/seconds, Z: s.Velocity.Z + s.Place.Z/seconds}
	if length(&s.Velocity) > law.Speed {
		s.point(s.Velocity.X, s.Velocity.Y, s.Velocity.Z)
		s.goAlong(law.Speed)
	}
}

func (s *Steering) keepPlace(law *Law, body *Bearing) {
	forward := &body.Pose.Box.Forward
	s.Place.X = body.Offset.X + float64(forward.X*law.Ahead) - float64(forward.Y*law.Left)
	s.Place.Y = body.Offset.Y + float64(forward.Y*law.Ahead) + float64(forward.X*law.Left)
	s.Place.Z = body.Offset.Z + law.Up
	s.addPace(law, body, 1)
	s.closeIn(law, law.closing())
}

// Keeps to the line through two bodies.
func (s *Steering) keepInLine(law *Law, me *Pose, body *Bearing, other *Bearing) {
	s.Place = Point{X: other.Offset.X - body.Offset.X, Y: other.Offset.Y - body.Offset.Y, Z: 0}
	if law.Flying {
		s.Place.Z = other.Offset.Z - body.Offset.Z
	}
	s.point(s.Place.X, s.Place.Y, s.Place.Z)
	metres := float64(length(&s.Place) * 0.5)
	if law.Verb == StayHalfway {
		s.addPace(law, body, 0.5)
		s.addPace(law, other, 0.5)
	} else {
		s.addPace(law, body, 1)
		metres = law.Distance + body.Pose.Box.edgeTowards(s.way.X, s.way.Y) + smaller(me.Box.Half.X, me.Box.Half.Y)
	}
	if law.Verb == StayBehind {
		metres = -metres
	}
	s.Place.X = body.Offset.X + float64(s.way.X*metres)
	s.Place.Y = body.Offset.Y + float64(s.way.Y*metres)
	s.Place.Z = body.Offset.Z + float64(s.way.Z*metres)
	s.closeIn(law, law.closing())
}

// How far its edge is from its centre in a direction, seen from above.
func (b *Box) edgeTowards(x float64, y float64) float64 {
	scale := larger(abs(b.ahead(x, y))/(b.Half.X+Touch), abs(b.leftward(x, y))/(b.Half.Y+Touch))
	if scale == 0 {
		return 0
	}
	return hypotenuse(x, y) / scale
}

func (s *Steering) keepLevel(law *Law, me *Pose, body *Bearing, other *Bearing) {
	axes := &me.Box
	sideways := law.Verb == LevelSideways
	if law.Verb == LevelAlong {
		axes = &other.Pose.Box
		sideways = axes.Half.Y > axes.Half.X
	}
	if sideways {
		s.point(-axes.Forward.Y, axes.Forward.X, 0)
	} else {
		s.point(axes.Forward.X, axes.Forward.Y, 0)
	}
	drifts := s.along(&body.Pose.Velocity)
	metres := s.along(&body.Offset) + float64(drifts*law.Lead)
	s.Place = Point{X: float64(s.way.X * metres), Y: float64(s.way.Y * metres), Z: body.Offset.Z + float64(body.Pose.Velocity.Z*law.Lead)}
	if law.Paced {
		s.goAlong(drifts)
	}
	s.closeIn(law, law.closing())
}

// Makes for the first waypoint that it has not reached. Without a path it goes straight on.
func (s *Steering) followRoute(law *Law, me *Pose) {
	count := len(me.Waypoints)
	if count == 0 {
		s.point(me.Box.Forward.X, me.Box.Forward.Y, 0)
		s.goAlong(law.Speed)
		return
	}
	next := 0
	s.placeAt(law, me, next)
	for next < count-1 && length(&s.Place) < float64(law.Speed*arriving) {
		next++
		s.placeAt(law, me, next)
	}
	s.closeIn(law, arriving)
}

func (s *Steering) placeAt(law *Law, me *Pose, waypoint int) {
	to := &me.Waypoints[waypoint]
	s.Place = Point{X: to.X - me.Box.Centre.X, Y: to.Y - me.Box.Centre.Y, Z: 0}
	if law.Flying {
		s.Place.Z = to.Z - me.Box.Centre.Z
	}
}

// Pressure tells how much of the velocity an obstacle turns aside, from 0 to 1. It is all that leads into the obstacle
// by the time that a third of the berth is left. The movement's own body, which may be nil, is none, nor is what lies beyond a goal.
func (s *Steering) Pressure(law *Law, obstacle *Bearing, body *Bearing) float64 {
	pace := hypotenuse(s.Velocity.X, s.Velocity.Y)
	if pace == 0 || obstacle.Gap >= law.Berth || abs(obstacle.Rise) >= law.Berth/3 {
		return 0
	}
	if body != nil && (body.Pose == obstacle.Pose || law.Verb == GoTo && body.Gap <= obstacle.Gap) {
		return 0
	}
	into := (float64(s.Velocity.X*obstacle.Normal.X) + float64(s.Velocity.Y*obstacle.Normal.Y)) / pace
	return float64(larger(0, into) * smaller(1, float64(1.5*(1-obstacle.Gap/law.Berth))))
}

// Avoid turns the velocity to pass an obstacle that has some pressure, on the side that it leans to. The speed stays.
func (s *Steering) Avoid(obstacle *Bearing, pressure float64) {
	pace := hypotenuse(s.Velocity.X, s.Velocity.Y)
	back := float64(pressure * pace)
	left := back
	if float64(obstacle.Way.X*s.Velocity.Y) < float64(obstacle.Way.Y*s.Velocity.X) {
		left = -back
	}
	normal := &obstacle.Normal
	s.point(s.Velocity.X-float64(normal.X*back)-float64(normal.Y*left), s.Velocity.Y-float64(normal.Y*back)+float64(normal.X*left), 0)
	s.Velocity.X = float64(s.way.X * pace)
	s.Velocity.Y = float64(s.way.Y * pace)
}

// Face sets the way that the agent wants to face: to a body if one is given, and else the way that it goes.
// It returns false if there is none. One that keeps level sideways does not turn.
func (s *Steering) Face(way *Direction, law *Law, me *Pose, faced *Bearing) bool {
	switch {
	case faced != nil:
		s.headFor(law, faced, law.Lead)
	case law.Verb == LevelSideways:
		s.point(me.Box.Forward.X, me.Box.Forward.Y, 0)
	default:
		s.point(s.Velocity.X, s.Velocity.Y, 0)
	}
	way.X = s.way.X
	way.Y = s.way.Y
	return way.X != 0 || way.Y != 0
}
