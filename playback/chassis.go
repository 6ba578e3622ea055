package playback

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
)

// A chassis is a body that speeds up, brakes and turns as its kind allows. It knows nothing of why.
type chassis struct {
	kind *Kind
	body *scene.Body // in the world's frame

	speed  float64
	free   bool              // its speed is along its way, and not along its heading
	way    r3.Vector         // that it goes, if it is free
	facing runtime.Direction // which faced gives; zero until that is first needed
	faced  float64           // degrees
}

// reach brings the speed one step nearer to the one wanted.
func (c *chassis) reach(wanted float64) {
	kind := c.kind
	if c.speed*wanted < 0 { // it must come to rest before it reverses
		wanted = 0
	}
	rate := kind.Acceleration
	if math.Abs(wanted) < math.Abs(c.speed) {
		rate = kind.Braking
	}
	c.speed = towards(c.speed, wanted, perTick(rate))
}

// stoppable is the greatest speed from which it can come to rest within a distance.
func (c *chassis) stoppable(distance float64) float64 { return stoppable(distance, c.kind.Braking) }

func stoppable(distance, braking float64) float64 {
	distance = max(0, distance)
	inOneStep := distance / Tick.Seconds()
	if braking > 0 {
		// Speed falls in steps, and this allows for the distance covered during the first.
		halfStep := exact.Mul(perTick(braking), 0.5)
		return min(inOneStep, math.Sqrt(exact.Mul(halfStep, halfStep)+exact.Mul(2*braking, distance))-halfStep)
	}
	return inOneStep
}

func (c *chassis) stoppingDistance() float64 {
	if c.kind.Braking == 0 {
		return 0
	}
	return exact.Mul(c.speed, c.speed) / (2 * c.kind.Braking)
}

// accelerated is its velocity one step nearer to the one wanted. It brakes the part that does not serve, and speeds up the rest.
func (c *chassis) accelerated(wanted r3.Vector) r3.Vector {
	now, way := c.velocity(), withLength(wanted, 1)
	serving := max(0, min(wanted.Norm(), now.Dot(way)))
	excess := advanced(now, way, -serving)
	excess = withLength(excess, towards(excess.Norm(), 0, perTick(c.kind.Braking)))
	if excess.Dot(way) < -creeping { // it must come to rest before it reverses
		return excess
	}
	return advanced(excess, way, towards(serving, wanted.Norm(), perTick(c.kind.Acceleration)))
}

func (c *chassis) velocity() r3.Vector {
	if c.free {
		return scaled(c.way, c.speed)
	}
	return scaled(c.ahead(), c.speed)
}

func (c *chassis) setVelocity(velocity r3.Vector) {
	c.free, c.way, c.speed = true, withLength(velocity, 1), velocity.Norm()
}

// fallIn keeps of a free velocity what leads along the heading, for actions, patterns and wheels to go on with.
func (c *chassis) fallIn() {
	if c.free {
		c.speed, c.free = c.velocity().Dot(c.ahead()), false
	}
}

// forward is the direction of its heading, which is slow to work out and seldom changes.
func (c *chassis) forward() runtime.Direction {
	if c.faced != c.body.Heading || c.facing == (runtime.Direction{}) {
		c.faced = c.body.Heading
		runtime.Turn(&c.facing, c.faced)
	}
	return c.facing
}

func (c *chassis) ahead() r3.Vector {
	forward := c.forward()
	return r3.Vector{X: forward.X, Y: forward.Y}
}

// radius reaches its corners, seen from above.
func (c *chassis) radius() float64 { return exact.Mul(flat(c.body.Size).Norm(), 0.5) }

func (c *chassis) box() scene.Box {
	return scene.Box{Centre: c.body.Position, Half: c.body.Size.Mul(0.5), Forward: c.forward()}
}

func (c *chassis) turnBy(degrees float64) { c.body.Heading = wrapped(c.body.Heading + degrees) }

func (c *chassis) turnTo(heading float64) {
	c.turnBy(towards(0, wrapped(heading-c.body.Heading), perTick(c.kind.TurnRate)))
}
