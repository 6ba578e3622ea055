package compiler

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
	"understudy/runtime"
)

// mostEvents limits a comb's net, where each phase and channel of a tooth adds some.
const mostEvents = 100_000

// Compile builds the net that runs a comb.
func Compile(comb *combs.Comb) (*Net, error) {
	comb, err := comb.Checked()
	if err != nil {
		return nil, err
	}
	c := &compiler{Builder: NewBuilder(comb), recall: map[string]petri.Condition{}, turns: map[string]petri.Condition{},
		seats: map[string][]seat{}, suspensions: map[string]*suspension{}}
	for _, channel := range comb.AllChannels() {
		c.recall[channel] = c.AddCondition("recall "+channel, petri.Inner, petri.Place{Channel: channel, Part: "recall"})
	}
	c.addPhases()
	c.addActivities()
	for i := range comb.Teeth {
		if err := cmp.Or(c.addTooth(&comb.Teeth[i]), c.checkSize()); err != nil {
			return nil, fmt.Errorf("tooth %q: %w", comb.Teeth[i].Name, err)
		}
	}
	for _, rule := range comb.Rules {
		if err := c.addRule(&rule); err != nil {
			return nil, fmt.Errorf("rule %q: %w", rule.Name, err)
		}
	}
	for _, mode := range comb.Otherwise {
		c.seatOtherwise(mode)
	}
	for _, channel := range comb.AllChannels() {
		if seats := c.seats[channel]; len(seats) == 0 || seats[len(seats)-1].idle != none {
			c.seatOtherwise(combs.Mode{Channel: channel})
		}
		c.addSpine(channel)
		if err := c.checkSize(); err != nil {
			return nil, err
		}
	}
	if err := c.addGoals(); err != nil {
		return nil, err
	}
	return c.Finish(), nil
}

type compiler struct {
	*Builder
	recall map[string]petri.Condition // by channel
	turns  map[string]petri.Condition // by name
	seats  map[string][]seat          // by channel

	suspensions map[string]*suspension // by activity, if an impasse can reach it
}

// A seat is a tooth's place on one spine. That of "otherwise" has no idle condition.
type seat struct {
	tooth, name                    string
	idle, engaged, stalled, acting petri.Condition
	within                         *suspension // nil unless its activity can be suspended
}

// seat adds a mode, with a condition on each channel that it needs.
func (c *compiler) seat(mode combs.Mode, s seat, row runtime.Mode) {
	for _, channel := range c.comb.ChannelsOf(mode) {
		s.acting = c.AddCondition(mode.Words(), petri.Acting, petri.Place{Tooth: s.tooth, Channel: channel, Part: "acting"})
		c.seats[channel] = append(c.seats[channel], s)
		row.Conditions = append(row.Conditions, int(s.acting))
	}
	c.addMode(mode, row)
}

func (c *compiler) seatOtherwise(mode combs.Mode) {
	c.seat(mode, seat{name: "otherwise", idle: none}, runtime.Mode{Tooth: none, Finishes: none})
}

func (c *compiler) addSpine(channel string) {
	seats := c.seats[channel]
	joints := make(conditions, len(seats))
	for i, s := range seats {
		joints[i] = c.AddCondition(channel+" at "+s.name, petri.Inner, petri.Place{Tooth: s.tooth, Channel: channel, Part: "spine"})
	}
	c.Mark(joints[0])
	event := func(s seat, part string, reads, pre conditions, post petri.Condition) {
		c.AddEvent(petri.EventInfo{Name: s.name + ": " + part + " " + channel, Place: petri.Place{Tooth: s.tooth, Channel: channel, Part: part},
			Reads: reads, Pre: pre, Post: conditions{post}})
	}
	for _, s := range seats {
		event(s, "give back", nil, conditions{s.acting, c.recall[channel]}, joints[0])
	}
	for i, s := range seats {
		if s.idle == none {
			event(s, "take", nil, joints[i:i+1], s.acting)
			continue
		}
		if s.within == nil {
			event(s, "take", conditions{s.engaged}, joints[i:i+1], s.acting)
		} else {
			event(s, "take", conditions{s.engaged, s.within.going}, joints[i:i+1], s.acting)
			event(s, waitPart, conditions{s.engaged, s.within.held}, joints[i:i+1], joints[i+1])
		}
		event(s, "pass", conditions{s.idle}, joints[i:i+1], joints[i+1])
		if s.stalled != none {
			event(s, "pass", conditions{s.stalled}, joints[i:i+1], joints[i+1])
		}
	}
}

func (c *compiler) checkSize() error {
	if len(c.Structure().Events) > mostEvents {
		return &diag.Error{Cause: fmt.Sprintf("the comb's net has more than %d events", mostEvents),
			Remedy: "Use fewer phases, channels or detectables."}
	}
	return nil
}
