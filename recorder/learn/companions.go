package learn

import (
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/search"
	"understudy/recorder/learn/internal/stretches"
)

// findCompanions notes the actions that always go with a step of the first channel's teeth. No stimulus of their own would keep
// them in time with it. Such a tooth holds the companion's channel too, so nothing else may be shown there.
func (l *learner) findCompanions(r *search.Result) {
	known := append(combs.Mode{Parts: kept.ModesOf(l.base)}.Actions(), l.External...)
	var candidates []string
	for _, channel := range l.channels[1:] {
		for _, action := range channel.Actions {
			isPlaced := l.Channels[action] != "" || l.base.ChannelOf(action) == channel.Name
			others := combs.Channel{Actions: slices.DeleteFunc(slices.Clone(channel.Actions), func(a string) bool { return a == action })}
			if !slices.Contains(known, action) && (!isPlaced || !l.isShown(others)) {
				candidates = append(candidates, action)
			}
		}
	}
	l.companions = map[string]string{}
	for _, t := range r.Teeth {
		for i := 0; !t.IsPlain() && i < len(t.Steps); i++ {
			action := r.Actions[t.Steps[i].Action]
			if companion := stretches.Companion(l.Performances, action, candidates); companion != "" {
				l.companions[action] = companion
				if l.Channels[companion] == "" && l.base.ChannelOf(companion) == l.channels[0].Name {
					l.channels = stretches.Apart(l.channels, companion)
				}
			}
		}
	}
}

// isAccompaniment reports whether a channel is that of a companion.
func (l *learner) isAccompaniment(channel combs.Channel) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(l.companions)), func(action string) bool {
		return slices.Contains(channel.Actions, action)
	})
}
