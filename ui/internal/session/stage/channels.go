package stage

import (
	"slices"

	"understudy/playback"
	"understudy/scene"
)

// otherChannel has the actions of a take from elsewhere that the kind does not know.
const otherChannel = "other"

// A Channel is a lane of the timeline. It carries one action at a time.
type Channel struct {
	Name           string
	Shown, Learned []Span // by the designer, and by the behaviour
}

// channelsOf parts spans of joined actions among the channels of a kind's actions, which keep their order.
func channelsOf(known []playback.Action, shown, learned []Span) (channels []Channel) {
	place := func(name string) int {
		at := slices.IndexFunc(channels, func(c Channel) bool { return c.Name == name })
		if at < 0 {
			at, channels = len(channels), append(channels, Channel{Name: name})
		}
		return at
	}
	places, tints := map[string]int{}, map[string]Tint{}
	for _, action := range known {
		places[action.Name], tints[action.Name] = place(action.Channel), TintAmong(known, action.Name)
	}
	part := func(spans []Span, lane func(*Channel) *[]Span) {
		for _, span := range spans {
			var others []string
			for _, action := range scene.Split(span.Action) {
				if at, has := places[action]; has {
					own := lane(&channels[at])
					*own = extended(*own, Span{Action: action, From: span.From, To: span.To, Tint: tints[action]})
				} else {
					others = append(others, action)
				}
			}
			if others != nil {
				at := place(otherChannel)
				own := lane(&channels[at])
				*own = extended(*own, Span{Action: scene.Join(others...), From: span.From, To: span.To})
			}
		}
	}
	part(shown, func(c *Channel) *[]Span { return &c.Shown })
	part(learned, func(c *Channel) *[]Span { return &c.Learned })
	return channels
}
