package learn

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/scene"
)

// channelsOf groups the trainees' actions. Those without a known channel
// share one, unless they were ever performed at the same time.
func channelsOf(performances []performance, known map[string]string) []condnet.Channel {
	together := map[string][]string{}
	for _, joined := range jointActions(performances) {
		for _, action := range scene.Split(joined) {
			together[action] = append(together[action], scene.Split(joined)...)
		}
	}
	var channels []condnet.Channel
	for _, action := range slices.Sorted(maps.Keys(together)) {
		at := slices.IndexFunc(channels, func(c condnet.Channel) bool {
			if known[action] != "" || known[c.Actions[0]] != "" {
				return known[action] == known[c.Actions[0]]
			}
			return !slices.ContainsFunc(c.Actions, func(other string) bool { return slices.Contains(together[action], other) })
		})
		if at < 0 {
			at, channels = len(channels), append(channels, condnet.Channel{Name: known[action]})
		}
		channels[at].Actions = append(channels[at].Actions, action)
	}
	for i := range channels {
		for n := 1; channels[i].Name == ""; n++ {
			name := fmt.Sprintf("channel-%d", n)
			if !slices.ContainsFunc(channels, func(c condnet.Channel) bool { return c.Name == name }) {
				channels[i].Name = name
			}
		}
	}
	return channels
}

func jointActions(performances []performance) []string {
	seen := map[string]bool{}
	for _, p := range performances {
		for i := range p.Frames {
			if body := p.Frames[i].Body(p.trainee); body != nil {
				seen[body.Action] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(seen))
}
