package runtime

// Sight, field, hearing, touch and memory, which are thresholds in that order.
const (
	senseCount   = 5
	senseHearing = 2
	senseTouch   = 3
)

// How far an agent perceives.
type senses struct {
	sight   float64   // metres
	field   float64   // degrees of vision, about its heading; 0 for all round
	hearing float64   // metres within which it hears events; those that are addressed to it always reach it
	touch   float64   // metres
	memory  float64   // microseconds
	edge    Direction // of the field, in the agent's axes
}

// Sets the range and the field of its vision.
func (s *senses) see(metres float64, degrees float64) {
	s.sight = metres
	if degrees != s.field {
		s.field = degrees
		Turn(&s.edge, degrees*0.5)
	}
}

func (s *senses) tune(from *tuning, first int) {
	s.see(from.defaults[first], from.defaults[first+1])
	s.hearing = from.defaults[first+senseHearing]
	s.touch = from.defaults[first+senseTouch]
	s.memory = microseconds(from.defaults[first+4])
}

// Tells whether a body lies within an agent's range and field of vision, whatever stands between them.
func (s *senses) watches(me *Pose, body *Pose, room *calipers) bool {
	return s.sight > 0 && s.faces(&me.Box, &body.Box.Centre) && isWithin(me, body, s.sight, room)
}

func (s *senses) faces(own *Box, place *Point) bool {
	if s.field <= 0 || s.field >= 360 {
		return true
	}
	x := own.ahead(place.X-own.Centre.X, place.Y-own.Centre.Y)
	y := own.leftward(place.X-own.Centre.X, place.Y-own.Centre.Y)
	return x >= s.edge.X*hypotenuse(x, y)
}

func isWithin(me *Pose, body *Pose, gap float64, room *calipers) bool {
	return !me.ClearOf(body, gap) && room.gapAgainst(&me.Box, &body.Box, gap) <= gap
}

// Takes in each body that the agent senses.
func (m *mind) lookAround(e *evaluator, me *Body) {
	world := e.scene
	for _, waiting := range e.agent.inbox.letters.items {
		if waiting.tooth == none && !waiting.carried {
			m.impress(e, &waiting.body, true)
			sender := m.byID[waiting.body.id]
			if sender != nil {
				sender.source = nil
				sender.body.eventCount = 0 // they are in the inbox
			}
		}
	}
	m.impress(e, me, true)
	if e.program.Senses == none {
		for _, body := range world.cast.everyone.all.bodies {
			if body != me {
				m.impress(e, body, true)
			}
		}
		return
	}
	s := &m.senses
	s.tune(e.tuning, e.program.Senses)
	for _, body := range world.listAfar().bodies {
		if body.eventCount == 0 && body != me {
			m.impress(e, body, false) // it is an area
		} else {
			m.regard(e, me, body)
		}
	}
	if m.among != &world.cast || m.edition != world.cast.edition {
		m.among = &world.cast
		m.edition = world.cast.edition
		m.about.group = &world.cast.everyone
		m.about.expires = none
	}
	reach := larger(s.sight, larger(s.hearing, s.touch))
	for _, body := range e.within(&m.about, me, reach, world.cast.driftNow(), 0).bodies {
		if !me.pose.ClearOf(&body.pose, reach) && !isAfar(body) {
			m.regard(e, me, body)
		}
	}
}

// Takes in another body, if it is heard, felt or seen. The game is asked about the line of sight last.
func (m *mind) regard(e *evaluator, me *Body, body *Body) {
	if body == me {
		return
	}
	s := &m.senses
	earshot := body.eventCount > 0 && isWithin(&me.pose, &body.pose, s.hearing, &e.ruler.room)
	sensed := body.kind == AreaKind || isWithin(&me.pose, &body.pose, s.touch, &e.ruler.room)
	for i := range body.eventCount {
		sensed = sensed || catches(body, &body.events[i], me.id, earshot)
	}
	if !sensed && s.watches(&me.pose, &body.pose, &e.ruler.room) {
		sensed = e.scene.Blocked == nil || !e.scene.Blocked(me.id, body.id)
	}
	if sensed {
		m.impress(e, body, earshot)
	}
}

func catches(sender *Body, event *emission, hearer string, earshot bool) bool {
	return sender.reaches(event, hearer) && (earshot || event.to != "")
}
