package condnet

// A comb becomes a net in two parts.
//
// Each tooth is a subnet that goes from idle to engaged and back, by its own
// stimuli alone. A tooth that can be released while its stimulus still holds is
// also armed or spent, so that it acts once each time the stimulus begins.
//
// Each channel has a spine with one token. The token passes idle teeth, from the
// most urgent down, and the first engaged tooth takes it into its mode. Whenever a
// tooth engages or is released it sets the channel's recall, which brings the token
// back to the top. So in any order of firing the net settles, and with the
// token in the most urgent engaged tooth.
//
// Phases are conditions that share one token. A tooth has a copy of an event for each phase
// that the event may fire in. One that moves the token uses up "new tick", so phases cannot go round for ever.

import (
	"cmp"
	"fmt"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/diag"
)

// Compile builds the net that runs the comb.
func Compile(c *combs.Comb) (*Net, error) {
	c, err := c.Checked()
	if err != nil {
		return nil, err
	}
	b := &builder{Net: NewNet(c.Thresholds), comb: c, recall: map[string]petri.Condition{}, turns: map[string]petri.Condition{},
		seats: map[string][]seat{}}
	channels := c.AllChannels()
	for _, channel := range channels {
		b.recall[channel] = b.AddCondition("recall "+channel, petri.Inner, petri.Place{Channel: channel, Part: "recall"})
	}
	b.kind, b.waits, b.mindSenses, b.beliefs = c.Kind, len(c.External) > 0, c.Senses, c.Beliefs
	b.addPhases()
	b.addComposites()
	for i := range c.Teeth {
		if err := cmp.Or(b.tooth(&c.Teeth[i]), b.checkSize()); err != nil {
			return nil, fmt.Errorf("tooth %q: %w", c.Teeth[i].Name, err)
		}
	}
	if err := b.addRules(); err != nil {
		return nil, err
	}
	for _, mode := range c.Otherwise {
		b.seat(mode, seat{name: "otherwise", idle: none}, activity{finished: none, focus: none})
	}
	for _, channel := range channels {
		if seats := b.seats[channel]; len(seats) == 0 || seats[len(seats)-1].idle != none {
			b.seat(combs.Mode{Channel: channel}, seat{name: "otherwise", idle: none}, activity{finished: none, focus: none})
		}
		b.spine(channel)
		if err := b.checkSize(); err != nil {
			return nil, err
		}
	}
	return b.Net, nil
}

type builder struct {
	*Net
	comb   *combs.Comb
	recall map[string]petri.Condition
	turns  map[string]petri.Condition
	seats  map[string][]seat
}

// A seat is a tooth's place on one spine. That of "otherwise" has no idle condition.
type seat struct {
	tooth, name                    string
	idle, engaged, stalled, acting petri.Condition
}

// seat adds a mode, with a condition on each channel that it needs.
func (b *builder) seat(mode combs.Mode, s seat, a activity) {
	var conditions []petri.Condition
	for _, channel := range b.comb.ChannelsOf(mode) {
		s.acting = b.AddCondition(mode.Words(), petri.Acting, petri.Place{Tooth: s.tooth, Channel: channel, Part: "acting"})
		b.seats[channel], conditions = append(b.seats[channel], s), append(conditions, s.acting)
	}
	a.routine, a.conditions = compileMode(b.comb, mode), maskOf(conditions...)
	b.modes = append(b.modes, a)
}

func (b *builder) spine(channel string) {
	seats := b.seats[channel]
	joints := make([]petri.Condition, len(seats))
	for i, s := range seats {
		joints[i] = b.AddCondition(fmt.Sprintf("%s at %s", channel, s.name), petri.Inner, petri.Place{Tooth: s.tooth, Channel: channel, Part: "spine"})
	}
	b.Mark(joints[0])
	event := func(s seat, part string, reads, pre []petri.Condition, post petri.Condition) {
		b.addEvent(petri.EventInfo{Name: fmt.Sprintf("%s: %s %s", s.name, part, channel), Place: petri.Place{Tooth: s.tooth, Channel: channel, Part: part},
			Reads: reads, Pre: pre, Post: []petri.Condition{post}})
	}
	for _, s := range seats {
		event(s, "give back", nil, []petri.Condition{s.acting, b.recall[channel]}, joints[0])
	}
	for i, s := range seats {
		if s.idle == none {
			event(s, "take", nil, joints[i:i+1], s.acting)
			continue
		}
		event(s, "take", []petri.Condition{s.engaged}, joints[i:i+1], s.acting)
		event(s, "pass", []petri.Condition{s.idle}, joints[i:i+1], joints[i+1])
		if s.stalled != none {
			event(s, "pass", []petri.Condition{s.stalled}, joints[i:i+1], joints[i+1])
		}
	}
}

// mostEvents limits a comb's net, where each phase and channel of a tooth adds some.
const mostEvents = 100_000

func (n *Net) checkSize() error {
	if len(n.Structure().Events) > mostEvents {
		return &diag.Error{Cause: fmt.Sprintf("the comb's net has more than %d events", mostEvents),
			Remedy: "Use fewer phases, channels or detectables."}
	}
	return nil
}
