package learn_test

// The judge of a live course watches a pupil drive, and keeps every reading of the script that could still be the pupil's.
// In each step a reading branches into a reluctant, an exact and an eager teacher, so limits and times may be a fifth smaller
// or a quarter larger, and small errors do not add up over an errand. A reading is dropped when it has differed from the pupil
// for too long, in its action or in the number of taps. The scene fails when none is left, or when the pupil flickers.

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/scene"
)

const (
	sceneLength = 50 * scene.Second
	firstScene  = 100000 // takes have lower numbers
	tolerance   = 600 * scene.Millisecond
	flicker     = 7 // changes of action within a second
)

type reading struct {
	teacher teacher
	action  string
	owed    [8]int8 // taps of each key that the teacher has made and the pupil has not
}

// A verdict is a reading, and for how long it has differed. Agreement wears that off at half the rate.
type verdict struct {
	reading
	wrong scene.Time
}

// judge appends to kept the readings that outlast the pupil's latest action.
func (c *liveCourse) judge(a *arena, verdicts, kept []verdict) []verdict {
	var next verdict
	for _, v := range verdicts {
		for _, eagerness := range []float64{0.8, 1, 1.25} {
			next = v
			next.teacher.eagerness = eagerness
			next.action = c.script(a, &next.teacher)
			next.teacher.eagerness = 0
			c.countTaps(a, &next.reading, v.action)
			next.wrong = v.wrong + step
			if next.action == a.me.Action && next.owed == [8]int8{} {
				next.wrong = max(0, v.wrong-step/2)
			}
			if same := slices.IndexFunc(kept, func(k verdict) bool { return k.reading == next.reading }); same >= 0 {
				kept[same].wrong = min(kept[same].wrong, next.wrong)
			} else if next.wrong <= tolerance {
				kept = append(kept, next)
			}
		}
	}
	return kept
}

func (c *liveCourse) countTaps(a *arena, r *reading, earlier string) {
	for i, k := range c.keys {
		if k.tap && r.action != earlier && scene.Has(r.action, k.action) && !scene.Has(earlier, k.action) {
			r.owed[i]++
		}
		if k.tap && a.tapped(k.action) {
			r.owed[i]--
		}
	}
}

// passes lets a pupil drive in a scene that no take has shown.
func (c *liveCourse) passes(t testing.TB, pupil *combs.Comb, number uint64) bool {
	a, automaton := newArena(c, c.seeded(firstScene+number)), automatonOf(t, pupil, number)
	var observer scene.Observer
	var changes []scene.Time
	var spare []verdict
	verdicts := []verdict{{}}
	for a.now < sceneLength {
		frame := a.advance()
		decision, err := automaton.Step(observer.Observe(&frame))
		require.NoError(t, err)
		a.press(decision.Action())
		if a.me.Action != a.earlier {
			changes = append(changes, a.now)
		}
		verdicts, spare = c.judge(a, verdicts, spare[:0]), verdicts
		if len(verdicts) == 0 || len(changes) >= flicker && a.now-changes[len(changes)-flicker] < scene.Second {
			return false
		}
	}
	return true
}

// share is that of so many new scenes which a pupil passes.
func (c *liveCourse) share(t testing.TB, pupil *combs.Comb, scenes uint64) float64 {
	passed := 0
	for number := range scenes {
		if c.passes(t, pupil, number) {
			passed++
		}
	}
	return float64(passed) / float64(scenes)
}
