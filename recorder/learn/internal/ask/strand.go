package ask

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// A tape is an unbroken stretch of a take, with the trainee in each frame.
type tape struct {
	*measure.Performance
	first, last int // frames
}

// frameAt returns the last frame that is no later than a time, and how far that time is on the way to the next.
func (t tape) frameAt(seconds float64) (frame int, share float64) {
	now := scene.Seconds(seconds)
	frame = max(t.first, min(t.last, t.FrameAt(now)))
	if from := t.Frames[frame].Time; frame < t.last && now > from {
		share = float64(now-from) / float64(t.Frames[frame+1].Time-from)
	}
	return frame, share
}

// A drift is how a strand goes on after its key moment.
type drift uint8

const (
	goesOn  drift = iota
	stays         // as it then is
	returns       // the way that it came, and comes again
)

// A clock tells which moment of a tape a strand shows at each moment of a scene.
type clock struct {
	tape
	key   float64 // the time on the tape at the scene's key moment
	pace  float64
	drift drift
	swing float64 // seconds of the tape that it goes back through, if it returns
}

// at takes the seconds since the scene's key moment.
func (c clock) at(since float64) float64 {
	run := c.pace * since
	switch c.drift {
	case stays:
		run = min(run, 0)
	case returns:
		run = -math.Abs(math.Remainder(run, 2*c.swing))
	}
	return c.key + run
}

// A cursor is where a clock stands on a tape in one frame of a scene.
type cursor struct {
	tape
	frame, earlier int // that of the scene's frame before
	share          float64
}

func (c clock) cursor(since float64) cursor {
	frame, share := c.frameAt(c.at(since))
	earlier, _ := c.frameAt(c.at(since - measure.SamplePeriod.Seconds()))
	return cursor{c.tape, frame, earlier, share}
}

// body returns one of the frame's bodies as a scene shows it: where it is between two frames, and doing and emitting nothing.
func (c cursor) body(b *scene.Body) scene.Body {
	shown := scene.Body{ID: b.ID, Kind: b.Kind, Position: b.Position, Heading: b.Heading, NoHeading: b.NoHeading, Size: b.Size,
		State: b.State, Vars: b.Vars, Path: b.Path, Arrival: b.Arrival, HiddenFrom: b.HiddenFrom}
	if c.share > 0 {
		if next := c.Frames[c.frame+1].Body(b.ID); next != nil && next.Arrival == "" {
			shown.Position = b.Position.Add(next.Position.Sub(b.Position).Mul(c.share))
		}
	}
	return shown
}

// counterpart returns the body that plays a given one's part at the cursor. That is itself, or so many further among its kind.
func (c cursor) counterpart(b *scene.Body, isAgent bool, further int) *scene.Body {
	frame := &c.Frames[c.frame]
	if isAgent {
		return frame.Body(c.Trainee)
	}
	var kin []*scene.Body
	for i := range frame.Bodies {
		if other := &frame.Bodies[i]; other.Kind == b.Kind && other.ID != c.Trainee {
			kin = append(kin, other)
		}
	}
	if kin == nil {
		return b
	}
	return kin[(max(0, slices.IndexFunc(kin, func(other *scene.Body) bool { return other.ID == b.ID }))+further)%len(kin)]
}

// emitted lists a body's events of one name that the cursor has just passed, in either direction.
func (c cursor) emitted(id, name string) (events []scene.Event) {
	for frame := min(c.frame, c.earlier) + 1; frame <= max(c.frame, c.earlier); frame++ {
		if b := c.Frames[frame].Body(id); b != nil {
			for _, event := range b.Events {
				if event.Name == name {
					events = append(events, event)
				}
			}
		}
	}
	return events
}

// A placing turns the bodies of a kind about a point of the tape, and carries them to a point of the scene.
type placing struct {
	from, to r3.Vector
	turn     float64 // degrees
}

func (p placing) turned(v r3.Vector) r3.Vector {
	sin, cos := math.Sincos(p.turn * math.Pi / 180)
	return r3.Vector{X: v.X*cos - v.Y*sin, Y: v.X*sin + v.Y*cos, Z: v.Z}
}

func (p placing) move(b *scene.Body) {
	if p.turn != 0 || p.from != p.to {
		b.Position = p.to.Add(p.turned(b.Position.Sub(p.from)))
		b.Heading = math.Mod(b.Heading+p.turn+720, 360)
		b.Path = nil
	}
}
