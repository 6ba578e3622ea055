package combs

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/scene"
	"understudy/xstl"
)

// A Comb is a behaviour: teeth in order of urgency, and what to do otherwise.
type Comb struct {
	Kind       string // of the agent that it is for
	Thresholds xstl.Thresholds
	Margin     xstl.Margin // by which a stimulus must be passed before it counts as ended
	Vocabulary xstl.Vocabulary
	Channels   []Channel // an action in none of them is on the main channel
	External   []string  // the actions whose outcome the agent waits for
	Phases     []string  // the agent begins in the first
	Rate       float64   // decisions a second; 0 for one in every frame
	Senses     scene.Senses
	Beliefs    []scene.Belief
	Rules      []Rule
	Overrules  []Overruled // only the learner heeds them
	Teeth      []Tooth     // the most urgent first, but for what Ranked says
	Otherwise  []Mode      // at most one on each channel

	remarks  []remark
	includes []include
	heirs    map[string][]string // by group: those that inherit from it
	borrowed []string            // the lines of the agent that come from included combs
	outline  *outline            // nil but while it is checked or compiled
}

// A Channel is actions that exclude each other. Modes on different channels run at once.
type Channel struct {
	Name    string
	Actions []string
}

// MainChannel has each action that is declared on no other.
const MainChannel = "main"

// Tooth returns the tooth with the given id, or nil.
func (c *Comb) Tooth(id string) *Tooth {
	if i := slices.IndexFunc(c.Teeth, func(t Tooth) bool { return t.ID == id }); i >= 0 {
		return &c.Teeth[i]
	}
	return nil
}

// Actions lists those that the comb performs or gives a channel, in alphabetical order.
func (c *Comb) Actions() []string {
	all := Mode{Parts: slices.Clone(c.Otherwise)}
	for i := range c.Teeth {
		all.Parts = append(all.Parts, c.Teeth[i].Do...)
	}
	for _, channel := range c.Channels {
		all.Parts = append(all.Parts, Mode{Action: scene.Join(channel.Actions...)})
	}
	return all.Actions()
}

// AllChannels lists the comb's channels. The main one comes first, if anything is on it.
func (c *Comb) AllChannels() []string {
	if c.outline != nil {
		return c.outline.channels
	}
	var names []string
	modes := slices.Clone(c.Otherwise)
	for _, tooth := range c.Teeth {
		modes = append(modes, tooth.Do...)
	}
	all := Mode{Parts: modes}
	moves := all.Movements() != nil
	if len(c.Channels) == 0 && !moves || slices.Contains(c.namedChannels(all), MainChannel) {
		names = append(names, MainChannel)
	}
	if moves {
		names = append(names, MotionChannel)
	}
	for _, channel := range c.Channels {
		names = lists.AppendOnce(names, channel.Name)
	}
	return names
}

// ChannelsOf lists the channels that a mode needs.
func (c *Comb) ChannelsOf(mode Mode) []string {
	if named := c.namedChannels(mode); len(named) > 0 {
		return named
	}
	return c.AllChannels()
}

func (c *Comb) namedChannels(mode Mode) []string {
	var names []string
	if mode.Channel != "" {
		names = append(names, mode.Channel)
	}
	if mode.Move != nil {
		names = lists.AppendOnce(names, MotionChannel)
	}
	for _, action := range scene.Split(mode.Action) {
		names = lists.AppendOnce(names, c.ChannelOf(action))
	}
	for _, part := range mode.Parts {
		for _, name := range c.namedChannels(part) {
			names = lists.AppendOnce(names, name)
		}
	}
	return names
}

// ChannelOf returns the channel that an action is on.
func (c *Comb) ChannelOf(action string) string {
	for _, channel := range c.Channels {
		if slices.Contains(channel.Actions, action) {
			return channel.Name
		}
	}
	return MainChannel
}
