package stretches

import (
	"slices"

	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

const (
	heldLength = 500 * scene.Millisecond
	// takeOver is how long a designer may have watched the behaviour go wrong before taking the controls.
	takeOver = 1500 * scene.Millisecond
	// Settling is how long a person may need to take the controls, or to reach for the button that stops the take.
	Settling = 4 * scene.Second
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

// A Press is a stretch of a take with one action on a channel.
type Press struct {
	Action   string
	standing standing
	from, to scene.Time
}

func standingOf(p measure.Performance, trainee *scene.Body) standing {
	switch {
	case trainee.Mark == scene.Ignore, trainee.Mark == scene.NotHere && p.Earlier:
		return unknown
	case trainee.Mark == scene.NotHere:
		return denied
	case trainee.Unattended:
		return tolerated
	case p.Earlier:
		return former
	case p.IsAnswer():
		return answered
	}
	return taught
}

// PressesOf lists what the trainee did on the channel that holds the given actions.
func PressesOf(p measure.Performance, channel []string) (presses []Press) {
	joined, action := "", ""
	unasked := p.IsAnswer() && p.Notes[scene.ChoicesNote] != "" && OnChannel(p.Notes[scene.ChoicesNote], channel) == ""
	for now, body := range p.TraineeIn {
		if body.Action != joined {
			joined, action = body.Action, OnChannel(body.Action, channel)
		}
		last, standing := len(presses)-1, standingOf(p, body)
		if unasked && action == "" {
			standing = unknown
		}
		if standing == taught && p.Steering != nil && p.Steering.Idles(now) {
			standing = waiting
		}
		if last >= 0 {
			presses[last].to = now
		}
		if last < 0 || presses[last].Action != action || presses[last].standing != standing {
			presses = append(presses, Press{action, standing, now, now})
		}
	}
	return doubtingTakeOvers(presses)
}

// markWaiting marks the time before each take's first key and after its last. If the designer showed several actions and was
// never idle between them, doing nothing is no part of the lesson. Otherwise it may be, and only the moments count as waiting
// in which a person takes the controls, or reaches for the button that stops the take.
func markWaiting(performances []measure.Performance, takes [][]Press) {
	const pause = scene.Second
	spans, actions, idles := make([][2]scene.Time, len(takes)), map[string]bool{}, false
	for i, p := range performances {
		spans[i] = [2]scene.Time{-1, -1}
		for now, body := range p.TraineeIn {
			if body.Action == "" {
				continue
			}
			if spans[i][0] < 0 {
				spans[i] = [2]scene.Time{now, now}
			}
			idles = idles || now-spans[i][1] > pause
			spans[i][1], actions[body.Action] = now, true
		}
	}
	for i, presses := range takes {
		if spans[i][0] < 0 || len(presses) == 0 {
			continue
		}
		reach := performances[i].Duration()
		if idles || len(actions) < 2 {
			reach = min(Settling, reach/10)
		}
		if last := presses[len(presses)-1]; last.standing == taught && last.Action == "" && last.from > spans[i][1] {
			cut := max(last.from, last.to-reach)
			presses = append(presses[:len(presses)-1], Press{"", taught, last.from, cut}, Press{"", waiting, cut, last.to})
		}
		if first := presses[0]; first.standing == taught && first.Action == "" && first.to <= spans[i][0] {
			cut := min(first.to, first.from+reach)
			presses = slices.Replace(presses, 0, 1, Press{"", waiting, first.from, cut}, Press{"", taught, cut, first.to})
		}
		takes[i] = slices.DeleteFunc(presses, func(p Press) bool { return p.Action == "" && p.standing == taught && p.from == p.to })
	}
}

// OnChannel keeps, of some actions joined by "+", those of a channel.
func OnChannel(joined string, channel []string) string {
	return scene.Join(slices.DeleteFunc(scene.Split(joined), func(a string) bool { return !slices.Contains(channel, a) })...)
}

// doubtingTakeOvers makes unknown what a behaviour did just before the designer took the controls from it.
func doubtingTakeOvers(presses []Press) (doubting []Press) {
	doubted := scene.Time(1 << 62)
	for i, p := range slices.Backward(presses) {
		if p.standing <= former {
			doubted = p.from - takeOver
		}
		if p.standing == tolerated && p.to > doubted {
			doubting = append(doubting, Press{p.Action, unknown, max(p.from, doubted), p.to})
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
func withoutSlips(takes [][]Press, taps []string) [][]Press {
	held := map[string]bool{"": true}
	for _, p := range slices.Concat(takes...) {
		held[p.Action] = held[p.Action] || p.to-p.from >= heldLength && !slices.Contains(taps, p.Action)
	}
	for action, lengths := range pressLengths(takes) { // a gesture may be held too
		held[action] = held[action] || len(lengths) > 2 && stats.Median(lengths) > longTap
	}
	cleaned := make([][]Press, len(takes))
	for i, presses := range takes {
		for _, p := range withoutFallbacks(presses, taps) {
			last, short := len(cleaned[i])-1, p.to-p.from < measure.SlipLength && p.standing <= tolerated
			if last >= 0 && cleaned[i][last].standing == p.standing && (short && held[p.Action] || cleaned[i][last].Action == p.Action) {
				cleaned[i][last].to = max(cleaned[i][last].to, p.to)
				continue
			}
			if short && !held[p.Action] {
				p.to = p.from + measure.SlipLength
			}
			if last >= 0 {
				p.to = max(p.to, cleaned[i][last].to)
			}
			cleaned[i] = append(cleaned[i], p)
		}
	}
	return cleaned
}

// withoutFallbacks gives to the next press the moment for which a tap falls back to a key that is still down or latched.
func withoutFallbacks(presses []Press, taps []string) []Press {
	const moment = 600 * scene.Millisecond
	presses = slices.Clone(presses)
	for i := 2; i+1 < len(presses); i++ {
		p, next := presses[i], &presses[i+1]
		if p.Action != "" && p.Action == presses[i-2].Action && slices.Contains(taps, presses[i-1].Action) && p.to-p.from < moment &&
			next.standing == p.standing && next.Action != "" && !slices.Contains(taps, next.Action) {
			next.from = p.from
			presses = slices.Delete(presses, i, i+1)
		}
	}
	return presses
}
