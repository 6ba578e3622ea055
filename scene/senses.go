package scene

import (
	"strings"

	"understudy/runtime"
)

// Senses are how far an agent perceives. The zero value stands for no limits: it knows every body at all times.
type Senses struct {
	Sight   float64 // metres
	Field   float64 // degrees of vision, about its heading; 0 for all round
	Hearing float64 // metres within which it hears events. Those that are addressed to it always reach it
	Touch   float64 // metres within which it feels a body
	Memory  Time    // for which it remembers a body that it no longer senses
}

// FirstSenses are those that a kind is given when its senses are first limited.
func FirstSenses() Senses {
	return Senses{Sight: 12, Field: 120, Hearing: 20, Touch: 0.5, Memory: 8 * Second}
}

// Limited reports whether the agent may fail to perceive a body.
func (s Senses) Limited() bool { return s != Senses{} }

// AreaKind is that of a named part of the scene. Every agent knows where each area is.
const AreaKind = runtime.AreaKind

// LastSeen begins the kind of a body that is remembered and not sensed, as in "last seen intruder".
const LastSeen = runtime.LastSeen

// Known begins a kind in a formula that stands for its bodies whether they are sensed or remembered, as in "known intruder".
const Known = "known "

// BareKind is a kind without LastSeen or Known.
func BareKind(kind string) string {
	return strings.TrimPrefix(strings.TrimPrefix(kind, Known), LastSeen)
}

// Remembered reports whether the body is only where an agent last sensed it.
func (b *Body) Remembered() bool { return strings.HasPrefix(b.Kind, LastSeen) }

// Watches reports whether a body lies within an agent's range and field of vision, whatever stands between them.
func (s Senses) Watches(me, body *Seen) bool {
	return runtime.Watches(&me.Pose, &body.Pose, s.Sight, s.Field)
}
