package stretches

import (
	"slices"

	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/measure"
)

// A Repertoire is the actions of one channel.
type Repertoire struct {
	Actions       []string  // "" stands for doing nothing
	Gestures      []int     // the actions that are such; then the first action is doing nothing
	gestureLength int       // samples
	Awaited       []bool    // by action: it lasts until the game reports on it
	changesState  []bool    // by action: it changed the trainee's state
	TapLengths    []float64 // by action
}

// newRepertoire counts gestures among the taps. An external action is none, as the game says how long it lasts.
func newRepertoire(t *measure.Timeline, actions, gestures, taps, external []string, takes [][]Press) Repertoire {
	r, lengths, made := Repertoire{Actions: actions, TapLengths: make([]float64, len(actions))}, pressLengths(takes), 0
	r.changesState = make([]bool, len(actions))
	for action, name := range actions {
		r.Awaited = append(r.Awaited, slices.Contains(external, name))
		for effect, bringers := range t.Bringers {
			r.changesState[action] = r.changesState[action] || effect.State != "" && slices.Contains(bringers, name)
		}
		if actions[0] == "" && slices.Contains(gestures, name) {
			r.Gestures, made = append(r.Gestures, action), made+len(lengths[name])
		}
		if slices.Contains(slices.Concat(taps, gestures), name) && !r.Awaited[action] {
			r.TapLengths[action] = measure.OnLadder(stats.Median(lengths[name]))
		}
	}
	r.gestureLength = max(leastGesture, min(mostGesture, 2*mostGesture/max(1, made)))
	return r
}
