package learn

import (
	"slices"

	"understudy/scene"
)

const (
	slipLength = 250 * scene.Millisecond // a press this short is a slip, if the key is otherwise held down
	heldLength = 500 * scene.Millisecond
	// takeOver is how long a designer may have watched the behaviour go wrong before taking the controls.
	takeOver = 1500 * scene.Millisecond
)

// A standing is what a stretch of a take says about its action.
type standing uint8

const (
	taught    standing = iota // the designer did it
	former                    // the designer did it in an earlier lesson
	tolerated                 // a behaviour did it, and the designer let it
	unknown                   // nothing
	denied                    // it is wrong
	waiting                   // the designer had yet to begin, or had finished
	answered                  // the designer chose it when asked
)

// A press is a stretch of a take with one action on a channel.
type press struct {
	action   string
	standing standing
	from, to scene.Time
}

func (p performance) standingOf(trainee *scene.Body) standing {
	switch {
	case trainee.Mark == scene.Ignore, trainee.Mark == scene.NotHere && p.earlier:
		return unknown
	case trainee.Mark == scene.NotHere:
		return denied
	case trainee.Unattended:
		return tolerated
	case p.earlier:
		return former
	case p.isAnswer():
		return answered
	}
	return taught
}

// presses lists what the trainee did on the channel that holds the given actions.
func (p performance) presses(channel []string) (presses []press) {
	joined, action := "", ""
	for now, body := range p.traineeIn {
		if body.Action != joined {
			joined, action = body.Action, onChannel(body.Action, channel)
		}
		last, standing := len(presses)-1, p.standingOf(body)
		if last >= 0 {
			presses[last].to = now
		}
		if last < 0 || presses[last].action != action || presses[last].standing != standing {
			presses = append(presses, press{action, standing, now, now})
		}
	}
	return doubtingTakeOvers(presses)
}

// markWaiting marks the time before each take's first key and after its last, if the designer showed several actions and was never
// idle between them. Then doing nothing is no part of the lesson.
func markWaiting(performances []performance, takes [][]press) {
	const pause = scene.Second
	spans, actions := make([][2]scene.Time, len(takes)), map[string]bool{}
	for i, p := range performances {
		spans[i] = [2]scene.Time{-1, -1}
		for now, body := range p.traineeIn {
			switch {
			case body.Action == "":
			case spans[i][0] < 0:
				spans[i], actions[body.Action] = [2]scene.Time{now, now}, true
			case now-spans[i][1] > pause:
				return
			default:
				spans[i][1], actions[body.Action] = now, true
			}
		}
	}
	for i, presses := range takes {
		if len(actions) < 2 || spans[i][0] < 0 || len(presses) == 0 {
			continue
		}
		if first := &presses[0]; first.standing == taught && first.action == "" && first.to <= spans[i][0] {
			first.standing = waiting
		}
		if last := &presses[len(presses)-1]; last.standing == taught && last.action == "" && last.from > spans[i][1] {
			last.standing = waiting
		}
	}
}

func onChannel(joined string, channel []string) string {
	return scene.Join(slices.DeleteFunc(scene.Split(joined), func(a string) bool { return !slices.Contains(channel, a) })...)
}

// doubtingTakeOvers makes unknown what a behaviour did just before the designer took the controls from it.
func doubtingTakeOvers(presses []press) (doubting []press) {
	doubted := scene.Time(1 << 62)
	for i, p := range slices.Backward(presses) {
		if p.standing <= former {
			doubted = p.from - takeOver
		}
		if p.standing == tolerated && p.to > doubted {
			doubting = append(doubting, press{p.action, unknown, max(p.from, doubted), p.to})
			p.to = doubted
		}
		if p.to > p.from || p == presses[i] {
			doubting = append(doubting, p)
		}
	}
	slices.Reverse(doubting)
	return doubting
}

// withoutSlips gives each slip to the press before it, and lengthens a tap so that the samples cannot miss it.
func withoutSlips(takes [][]press, taps []string) [][]press {
	held := map[string]bool{"": true}
	for _, p := range slices.Concat(takes...) {
		held[p.action] = held[p.action] || p.to-p.from >= heldLength && !slices.Contains(taps, p.action)
	}
	cleaned := make([][]press, len(takes))
	for i, presses := range takes {
		for _, p := range presses {
			last, short := len(cleaned[i])-1, p.to-p.from < slipLength && p.standing <= tolerated
			if last >= 0 && cleaned[i][last].standing == p.standing && (short && held[p.action] || cleaned[i][last].action == p.action) {
				cleaned[i][last].to = max(cleaned[i][last].to, p.to)
				continue
			}
			if short && !held[p.action] {
				p.to = p.from + slipLength
			}
			if last >= 0 {
				p.to = max(p.to, cleaned[i][last].to)
			}
			cleaned[i] = append(cleaned[i], p)
		}
	}
	return cleaned
}
