package condnet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"understudy/scene/diag"
)

// checkTooth finds the faults that no single line of a tooth shows.
func (c *Comb) checkTooth(t *Tooth) error {
	switch release := t.Hold.Release; {
	case t.ID == "" || c.Tooth(t.ID) != t:
		return &diag.Error{Cause: fmt.Sprintf("another tooth also has the id %q", t.ID), Remedy: `Rename one, or give it a line such as: id "second".`}
	case t.When == nil:
		return &diag.Error{Cause: "the tooth has no stimulus", Remedy: "Add a line such as: when a car is near."}
	case len(t.Do) == 0:
		return &diag.Error{Cause: "the tooth does nothing", Remedy: "Add a line such as: do stop."}
	case release == WhenDone && !allCanFinish(t.Do):
		return &diag.Error{Cause: "the tooth holds until it is done, but is never done", Remedy: "Give its last action a time, as in: do stop for 2 s."}
	case (release == While || release == Until) && t.Hold.Stimulus == nil, (release == After || release == Longer) && t.Hold.Time <= 0:
		return errors.New("its hold lacks a stimulus or a time")
	case release == While || release == Until:
		if _, has := t.When.Subject(); !has && t.Hold.Stimulus.About("") != t.Hold.Stimulus {
			return &diag.Error{Cause: `the hold speaks of "it", but the stimulus names no body`, Remedy: "Begin the stimulus as in: when a car is near."}
		}
	}
	return c.checkModes(t.Do)
}

func (c *Comb) checkModes(modes []Mode) error {
	var taken []string
	channels := c.channels()
	for _, mode := range modes {
		if err := mode.check(); err != nil {
			return err
		}
		for _, channel := range c.channelsOf(mode) {
			if !slices.Contains(channels, channel) {
				return &diag.Error{Cause: fmt.Sprintf("there is no channel %q", channel),
					Remedy: diag.Suggest(channel, channels, "Use one of: "+strings.Join(channels, ", ")+".")}
			}
			if slices.Contains(taken, channel) {
				return &diag.Error{Cause: fmt.Sprintf("two modes need the channel %q at once", channel),
					Remedy: `Join them with "then", or put their actions on different channels: channel signals: blink, honk.`}
			}
			taken = append(taken, channel)
		}
	}
	return nil
}
