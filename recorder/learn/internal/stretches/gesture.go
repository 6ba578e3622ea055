package stretches

import (
	"slices"

	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// A gesture is an action that has had its effect once it begins, such as one that emits an event. How long its key
// was down says nothing, so the designer's and the comb's are both given one length. One alone is worth a tooth,
// and one among many is not, as it may be a stray.
const (
	leastGesture, mostGesture = 5, 30 // samples
	longestGesture            = 2 * scene.Second
	effectDelay               = 150 * scene.Millisecond
)

// gesturesIn lists the actions that the designer only ever pressed briefly, to some effect, and followed with nothing.
func gesturesIn(performances []measure.Performance, takes [][]Press) (gestures []string) {
	verdicts := map[string]bool{}
	for take, presses := range takes {
		for i, p := range presses {
			if soFar, seen := verdicts[p.Action]; p.Action != "" && p.standing <= former && (soFar || !seen) {
				alone := i+1 == len(presses) || presses[i+1].Action == ""
				verdicts[p.Action] = alone && p.to-p.from < longestGesture && tookEffect(performances[take], p)
			}
		}
	}
	for action, isGesture := range verdicts {
		if isGesture {
			gestures = append(gestures, action)
		}
	}
	return gestures
}

// tookEffect reports whether the trainee emitted an event as a press began, or the game reported at once on its action.
func tookEffect(p measure.Performance, pressed Press) bool {
	for now, body := range p.TraineeIn {
		if now > pressed.from+effectDelay {
			break
		}
		if now >= pressed.from &&
			(len(body.Events) > 0 || slices.ContainsFunc(body.Outcomes, func(o scene.Outcome) bool { return o.Action == pressed.Action })) {
			return true
		}
	}
	return false
}

// LevelGestures gives each stretch of a gesture the one length, at the expense of doing nothing.
func (s *Shown) LevelGestures(doing []bitset.Bits) {
	for _, action := range s.Gestures {
		gesture, idle := doing[action], doing[0]
		for from, to := range slices.Clone(gesture).Runs {
			end := from + s.gestureLength
			if to < end {
				end = min(end, idle.Next(to, false))
			}
			idle.Fill(end, to)
			gesture.Unfill(end, to)
			gesture.Fill(to, end)
			idle.Unfill(to, end)
		}
	}
}
