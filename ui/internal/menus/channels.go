package menus

import (
	"slices"

	"understudy/condnet/combs"
)

// declare tells a comb the channel of an action that it has not used yet, and whether the game carries it out.
func (l *Lexicon) declare(comb *combs.Comb, name string) {
	action, err := l.kind.Action(name)
	if err != nil || slices.Contains(actionsOf(comb), name) {
		return
	}
	if action.External && !slices.Contains(comb.External, name) {
		comb.External = append(comb.External, name)
	}
	if channel := l.channelOf(comb, name); channel != comb.ChannelOf(name) {
		at := slices.IndexFunc(comb.Channels, func(c combs.Channel) bool { return c.Name == channel })
		if at < 0 {
			at, comb.Channels = len(comb.Channels), append(comb.Channels, combs.Channel{Name: channel})
		}
		comb.Channels[at].Actions = append(comb.Channels[at].Actions, name)
	}
}

// channelOf gives an action the channel that the comb has for the others on its channel in the kind.
func (l *Lexicon) channelOf(comb *combs.Comb, name string) string {
	channels, main := l.kind.Channels(), comb.ChannelOf("")
	if own := comb.ChannelOf(name); own != main || slices.Contains(actionsOf(comb), name) {
		return own
	}
	for _, channel := range comb.Channels {
		if slices.ContainsFunc(channel.Actions, func(other string) bool { return channels[other] == channels[name] }) {
			return channel.Name
		}
	}
	onMain := slices.DeleteFunc(actionsOf(comb), func(other string) bool { return comb.ChannelOf(other) != main })
	if len(onMain) == 0 || slices.ContainsFunc(onMain, func(other string) bool { return channels[other] == channels[name] }) {
		return main
	}
	if channels[name] == "" || channels[name] == main {
		return name
	}
	return channels[name]
}

func actionsOf(comb *combs.Comb) []string {
	used := slices.Clone(comb.Otherwise)
	for _, tooth := range comb.Teeth {
		used = append(used, tooth.Do...)
	}
	return combs.Mode{Parts: used}.Actions()
}
