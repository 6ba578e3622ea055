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
	Senses     scene.Senses
	Beliefs    []scene.Belief
	Rules      []Rule
	Teeth      []Tooth // the most urgent first, but for what Ranked says
	Otherwise  []Mode  // at most one on each channel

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

const mainChannel = "main"

// A Tooth is a stimulus, the modes that it starts, and what releases it.
type Tooth struct {
	ID, Name string
	Lesson   string // the one that it was learned from
	Pinned   bool   // learning leaves it as it is
	Seal     string // of the tooth as it was learned; see Comb.Edited
	When     *xstl.Formula
	Do       []Mode // at most one on each channel
	Hold     Hold
	Resumes  bool // after a more urgent tooth has pre-empted it, instead of starting again

	First       bool       // it binds the body that has qualified longest, and not the nearest
	OnceEach    bool       // it acts once for each body
	Each        bool       // so too, and again for one that has stopped qualifying and begun anew
	All         bool       // it binds every body that qualifies
	Least, Most string     // a variable: it binds the body that has the least of it, or the most
	Cooldown    scene.Time // after a release; AtOnce for a tooth that repeats

	Workframe bool   // its file calls it one, and leaves out that it resumes and holds until it is done
	Priority  int    // a greater one is more urgent, and teeth with the same, other than 0, never interrupt each other
	Within    string // the composite activity that it belongs to, if there is one
	Detects   []Detectable

	In         []string // the phases that it works in; none for all
	Enter      string   // the phase that it brings as it engages
	Afterwards string   // the phase that it brings as it is released

	From  string // the included file that it stands in, as the comb names it; empty for the comb's own
	Group string // whose members alone have it, if it is inherited from one
}

// AtOnce is the least cooldown. A tooth that has it acts again in the next tick, if its stimulus still holds.
const AtOnce scene.Time = 1

// A Release is what ends a tooth's hold on its channels. Finishing all its modes always does.
type Release uint8

// The ways in which a tooth is released.
const (
	WhenItEnds Release = iota // the stimulus ends
	While                     // neither the stimulus nor Hold.Stimulus holds
	Until                     // Hold.Stimulus holds
	After                     // Hold.Time has passed since the tooth engaged
	Longer                    // Hold.Time has passed since the stimulus ended
	WhenDone                  // only its modes finishing
)

// A Hold says how long a tooth stays engaged. Its zero value lasts as long as the stimulus.
type Hold struct {
	Release  Release
	Stimulus *xstl.Formula // may speak of the tooth's body as "it"
	Time     scene.Time
}

// Tooth returns the tooth with the given id, or nil.
func (c *Comb) Tooth(id string) *Tooth {
	if i := slices.IndexFunc(c.Teeth, func(t Tooth) bool { return t.ID == id }); i >= 0 {
		return &c.Teeth[i]
	}
	return nil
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
	if all := (Mode{Parts: modes}); len(c.Channels) == 0 || slices.Contains(c.namedChannels(all), mainChannel) {
		names = append(names, mainChannel)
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
	return mainChannel
}
