package stage

import (
	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
)

// A conduct is what a behaviour did over time.
type conduct struct {
	actions, movements []Span

	moving *combs.Movement // the last, whose span is kept as its words are slow to make
	span   Span
}

func (c *conduct) note(decided condnet.Decision, from, to scene.Time) {
	c.actions = extended(c.actions, Span{Action: decided.Action(), From: from, To: to})
	if decided.Motion == nil {
		return
	} else if movement := decided.Motion.Movement; movement != c.moving {
		c.moving, c.span = movement, MovementSpan(movement, from, to)
	}
	c.span.From, c.span.To = from, to
	c.movements = extended(c.movements, c.span)
}

// end is 0 if it has done nothing.
func (c *conduct) end() (end scene.Time) {
	for _, spans := range [][]Span{c.actions, c.movements} {
		if len(spans) > 0 {
			end = max(end, spans[len(spans)-1].To)
		}
	}
	return end
}

// conductIn is what a behaviour would have done in the place of one body of a take.
func conductIn(take *scene.Take, agent string, net *condnet.Net) (c conduct, err error) {
	next, start := 1, take.Frames[0].Time
	err = playback.ReplayEach(net, take, agent, take.Seed(), func(decided condnet.Decision) {
		if next < len(take.Frames) {
			c.note(decided, take.Frames[next-1].Time-start, take.Frames[next].Time-start)
		}
		next++
	})
	return c, err
}

// MovementSpan tells a movement in words, with the colour of its verb.
func MovementSpan(movement *combs.Movement, from, to scene.Time) Span {
	return Span{Action: movement.Words(), From: from, To: to, Tint: TintOfVerb(movement.Verb)}
}
