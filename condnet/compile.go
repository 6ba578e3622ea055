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
)

// Compile builds the net that runs the comb.
func (c *Comb) Compile() (*Net, error) {
	c = c.Ranked().outlined()
	b := &builder{Net: NewNet(c.Thresholds), comb: c, recall: map[string]Condition{}, turns: map[string]Condition{},
		seats: map[string][]seat{}}
	channels := c.channels()
	for _, channel := range channels {
		b.recall[channel] = b.add("recall "+channel, Inner, Place{Channel: channel, Part: "recall"})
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
	if err := c.checkOtherwise(); err != nil {
		return nil, fmt.Errorf("otherwise: %w", err)
	}
	for _, mode := range c.Otherwise {
		b.seat(mode, seat{name: "otherwise", idle: none}, activity{finished: none, focus: none})
	}
	for _, channel := range channels {
		if seats := b.seats[channel]; len(seats) == 0 || seats[len(seats)-1].idle != none {
			b.seat(Mode{Channel: channel}, seat{name: "otherwise", idle: none}, activity{finished: none, focus: none})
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
	comb   *Comb
	recall map[string]Condition
	turns  map[string]Condition
	seats  map[string][]seat
}

// A seat is a tooth's place on one spine. That of "otherwise" has no idle condition.
type seat struct {
	tooth, name                    string
	idle, engaged, stalled, acting Condition
}

// seat adds a mode, with a condition on each channel that it needs.
func (b *builder) seat(mode Mode, s seat, a activity) {
	var conditions []Condition
	for _, channel := range b.comb.ChannelsOf(mode) {
		s.acting = b.add(mode.words(), Acting, Place{Tooth: s.tooth, Channel: channel, Part: "acting"})
		b.seats[channel], conditions = append(b.seats[channel], s), append(conditions, s.acting)
	}
	a.routine, a.conditions = b.comb.compileMode(mode), maskOf(conditions...)
	b.modes = append(b.modes, a)
}

func (b *builder) spine(channel string) {
	seats := b.seats[channel]
	joints := make([]Condition, len(seats))
	for i, s := range seats {
		joints[i] = b.add(fmt.Sprintf("%s at %s", channel, s.name), Inner, Place{Tooth: s.tooth, Channel: channel, Part: "spine"})
	}
	b.Mark(joints[0])
	event := func(s seat, part string, reads, pre []Condition, post Condition) {
		b.addEvent(EventInfo{Name: fmt.Sprintf("%s: %s %s", s.name, part, channel), Place: Place{s.tooth, channel, part},
			Reads: reads, Pre: pre, Post: []Condition{post}})
	}
	for _, s := range seats {
		event(s, "give back", nil, []Condition{s.acting, b.recall[channel]}, joints[0])
	}
	for i, s := range seats {
		if s.idle == none {
			event(s, "take", nil, joints[i:i+1], s.acting)
			continue
		}
		event(s, "take", []Condition{s.engaged}, joints[i:i+1], s.acting)
		event(s, "pass", []Condition{s.idle}, joints[i:i+1], joints[i+1])
		if s.stalled != none {
			event(s, "pass", []Condition{s.stalled}, joints[i:i+1], joints[i+1])
		}
	}
}
