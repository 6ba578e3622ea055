package stretches

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// Companion finds an action that the designer only ever pressed and let go together with another, as when running and turning
// make a circle. It looks among some candidates, and returns nothing if none is.
func Companion(performances []measure.Performance, action string, candidates []string) string {
	own := spansOf(performances, action)
	for _, other := range candidates {
		if own != nil && slices.EqualFunc(own, spansOf(performances, other), span.coincides) {
			return other
		}
	}
	return ""
}

// Apart gives an action a channel to itself, unless it has one.
func Apart(channels []combs.Channel, action string) []combs.Channel {
	at := slices.IndexFunc(channels, func(c combs.Channel) bool { return slices.Contains(c.Actions, action) })
	if len(channels[at].Actions) == 1 {
		return channels
	}
	channels[at].Actions = slices.DeleteFunc(channels[at].Actions, func(other string) bool { return other == action })
	if channels[at].Name == action {
		channels[at].Name = freeName(channels, "", channels[at].Actions[0])
	}
	return append(channels, combs.Channel{Name: freeName(channels, "", action), Actions: []string{action}})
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
