package stretches

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// Chords finds the actions that the designer only ever pressed and let go together with another, as when running and turning
// make a circle. The result gives such a companion by the action that it goes with.
// It must be the only one shown on its channel, and new to the comb.
func Chords(performances []measure.Performance, channels []combs.Channel, isNew func(action string) bool) map[string]string {
	companions := map[string]string{}
	for i, channel := range channels {
		shown := slices.DeleteFunc(slices.Clone(channel.Actions), func(action string) bool { return spansOf(performances, action) == nil })
		if i == 0 || len(shown) != 1 || slices.ContainsFunc(channel.Actions, func(action string) bool { return !isNew(action) }) {
			continue
		}
		own := spansOf(performances, shown[0])
		for _, other := range channels[0].Actions {
			if isNew(other) && slices.EqualFunc(own, spansOf(performances, other), span.coincides) {
				companions[other] = scene.Join(companions[other], shown[0])
				break
			}
		}
	}
	return companions
}

// A span is the time for which an action was held in a take.
type span struct {
	take     int
	from, to scene.Time
}

func (s span) coincides(other span) bool {
	const reach = 300 * scene.Millisecond
	return s.take == other.take && max(s.from-other.from, other.from-s.from, s.to-other.to, other.to-s.to) <= reach
}

// spansOf leaves out the presses that may be slips.
func spansOf(performances []measure.Performance, action string) (spans []span) {
	for take, p := range performances {
		for _, press := range PressesOf(p, []string{action}) {
			if press.Action != "" && press.standing != tolerated && press.to-press.from >= measure.SlipLength {
				spans = append(spans, span{take, press.from, press.to})
			}
		}
	}
	return spans
}
