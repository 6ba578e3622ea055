package learn

import (
	"maps"
	"slices"
	"sort"

	"understudy/scene"
)

const (
	usualReaction = 300 * scene.Millisecond
	slipLength    = 250 * scene.Millisecond // a press this short is a slip, if the key is otherwise held down
	heldLength    = 500 * scene.Millisecond
	onsetReach    = 6 // samples within which a comb's change of action counts as the designer's
	blurReach     = 2 // samples around a change in which the designer's timing is not to be trusted
)

// A press is a stretch of a take with one action on a channel.
type press struct {
	action   string
	from, to scene.Time
}

// pressesOf lists what the trainee did on the channel that holds the given actions.
func pressesOf(p performance, channel []string) []press {
	var presses []press
	joined, action := "", ""
	for i := range p.Frames {
		frame := &p.Frames[i]
		body := frame.Body(p.trainee)
		if body == nil {
			continue
		}
		if body.Action != joined {
			joined = body.Action
			action = scene.Join(slices.DeleteFunc(scene.Split(joined), func(a string) bool { return !slices.Contains(channel, a) })...)
		}
		if len(presses) > 0 {
			presses[len(presses)-1].to = frame.Time
		}
		if len(presses) == 0 || presses[len(presses)-1].action != action {
			presses = append(presses, press{action, frame.Time, frame.Time})
		}
	}
	return presses
}

// withoutSlips gives each slip to the press before it, and lengthens a tap so that the samples cannot miss it.
func withoutSlips(takes [][]press) [][]press {
	held := map[string]bool{}
	for _, p := range slices.Concat(takes...) {
		held[p.action] = held[p.action] || p.to-p.from >= heldLength
	}
	cleaned := make([][]press, len(takes))
	for i, presses := range takes {
		for _, p := range presses {
			last, short := len(cleaned[i])-1, p.to-p.from < slipLength
			if last >= 0 && (short && held[p.action] || cleaned[i][last].action == p.action) {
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

// shown is what the designer meant to do on one channel, at each sample.
type shown struct {
	actions []string // "" stands for doing nothing
	doing   []bits   // by action
	starts  [][]int  // by action: the samples at which it begins
	nearby  []bits   // by action: the samples near those
	inner   bits     // valid samples that do not begin a stretch
	sharp   bits     // valid samples away from any change of action
}

// newShown moves the presses earlier by the designer's reaction time, to the moments that called for them.
func newShown(t *timeline, takes [][]press, reaction scene.Time) *shown {
	doing := map[string]bits{}
	for i, s := range t.samples {
		if s.take < 0 {
			continue
		}
		presses := takes[s.take]
		at := sort.Search(len(presses)-1, func(j int) bool { return presses[j].to > s.time+reaction })
		if doing[presses[at].action] == nil {
			doing[presses[at].action] = t.blank()
		}
		doing[presses[at].action].set(i)
	}
	s := &shown{actions: slices.Sorted(maps.Keys(doing)), inner: t.valid.without(t.valid.onsets(t.valid, t.blank()))}
	changes := t.blank()
	for _, action := range s.actions {
		onsets := doing[action].onsets(s.inner, t.blank())
		var starts []int
		for from := range onsets.runs {
			starts = append(starts, from)
			changes.fill(from-blurReach, from+blurReach)
		}
		s.doing, s.starts, s.nearby = append(s.doing, doing[action]), append(s.starts, starts), append(s.nearby, onsets.widened(onsetReach))
	}
	s.sharp = t.valid.without(changes)
	return s
}
