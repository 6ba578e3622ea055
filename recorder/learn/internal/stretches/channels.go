package stretches

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// ChannelsOf groups the actions of a comb and of the trainees. A new action with no
// known channel joins the first on which nothing was ever performed at the same time as it.
func ChannelsOf(comb *combs.Comb, performances []measure.Performance, known map[string]string) (channels []combs.Channel) {
	place := func(action, name string) {
		at := slices.IndexFunc(channels, func(c combs.Channel) bool { return c.Name == name })
		if at < 0 {
			at, channels = len(channels), append(channels, combs.Channel{Name: name})
		}
		channels[at].Actions = append(channels[at].Actions, action)
	}
	own := comb.Actions()
	for _, action := range own {
		place(action, comb.ChannelOf(action))
	}
	slices.SortStableFunc(channels, func(a, b combs.Channel) int { return rankOf(a) - rankOf(b) })
	together, uses := map[string][]string{}, map[string]int{}
	for joined, frames := range jointActions(performances) {
		for _, action := range scene.Split(joined) {
			together[action], uses[action] = append(together[action], scene.Split(joined)...), uses[action]+frames
		}
	}
	// The commonest come first, so that an agent's way of getting about has the main channel.
	for _, action := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(together))),
		func(a, b string) int { return uses[b] - uses[a] }) {
		at := slices.IndexFunc(channels, func(c combs.Channel) bool {
			if known[action] != "" {
				return slices.ContainsFunc(c.Actions, func(other string) bool { return known[other] == known[action] })
			}
			return !slices.ContainsFunc(c.Actions, func(other string) bool { return slices.Contains(together[action], other) })
		})
		switch {
		case slices.Contains(own, action):
		case at >= 0:
			place(action, channels[at].Name)
		case len(channels) == 0:
			place(action, combs.MainChannel)
		default:
			place(action, freeName(channels, known[action], action))
		}
	}
	return channels
}

func rankOf(c combs.Channel) int {
	if c.Name == combs.MainChannel {
		return 0
	}
	return 1
}

func freeName(channels []combs.Channel, known, action string) string {
	name := known
	for n := 1; name == "" || name == combs.MainChannel ||
		slices.ContainsFunc(channels, func(c combs.Channel) bool { return c.Name == name }); n++ {
		name = action
		if n > 1 {
			name = fmt.Sprint(action, "-", n)
		}
	}
	return name
}

// jointActions counts the frames of each set of actions that a trainee performed at once.
func jointActions(performances []measure.Performance) map[string]int {
	frames := map[string]int{}
	for _, p := range performances {
		for _, body := range p.TraineeIn {
			frames[body.Action]++
		}
	}
	return frames
}
