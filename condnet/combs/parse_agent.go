package combs

import (
	"fmt"
	"slices"

	"understudy/internal/base/prose"
	"understudy/xstl"
)

func (r *reader) agentStatement(keyword string, s *scanner) string {
	c := r.comb
	switch {
	case s.accept("define"):
		vocabulary, err := c.Vocabulary.Define(s.rest)
		s.adopt(err)
		if err == nil {
			c.Vocabulary = vocabulary
			added := vocabulary.Added()
			return "define " + added[len(added)-1]
		}
	case s.accept("channel"):
		return r.channel(s).line()
	case s.accept("senses"):
		if slices.Contains(r.given, keyword) {
			s.fail(`the agent already has a "senses" line`, "Join the two, with commas between the senses.")
		}
		c.Senses = s.senses()
		return sensesLine(c.Senses)
	case s.acceptRate():
		if c.Rate != 0 {
			s.fail(`the agent already has a "decides" line`, "Remove one of the lines.")
		}
		c.Rate = s.rate()
		return rateLine(c.Rate)
	case s.accept("belief"):
		c.Beliefs = append(c.Beliefs, r.belief(s))
		return beliefLine(c.Beliefs[len(c.Beliefs)-1])
	case s.accept("overrules"):
		c.Overrules = append(c.Overrules, s.overruled())
		return c.Overrules[len(c.Overrules)-1].line()
	case s.accept("margin"):
		if slices.Contains(r.given, keyword) {
			s.fail(`the agent already has a "margin" line`, "Remove one of the lines.")
		}
		c.Margin = s.margin()
		return marginLine(c.Margin)
	case keyword == "external" || keyword == "phases":
		s.accept(keyword)
		if slices.Contains(r.given, keyword) {
			s.fail(fmt.Sprintf("the agent already has a %q line", keyword), "Join the two, with commas between the names.")
		}
		names := s.names("a name")
		s.finish("Put commas between the names.")
		*map[string]*[]string{"external": &c.External, "phases": &c.Phases}[keyword] = names
		return listLine(keyword, names...)
	default:
		threshold, err := xstl.ParseThreshold(s.rest)
		if slices.ContainsFunc(c.Thresholds, func(t xstl.Threshold) bool { return t.Name == threshold.Name && t.For == threshold.For }) {
			s.fail(fmt.Sprintf("%s is set twice", threshold.Name), "Remove one of the lines.")
		}
		known := []string{"tooth", "otherwise", "channel", "define", "external", "phases", "margin",
			"parameter", "include", "senses", "belief", "workframe", "decides", "overrules"}
		if hint := prose.Suggest(keyword, known, ""); err != nil && hint != "" && keyword != "parameter" {
			s.fail(fmt.Sprintf("%q begins no known line", keyword), hint)
		}
		s.adopt(err)
		c.Thresholds = append(c.Thresholds, threshold)
		return threshold.String()
	}
	return ""
}

func (s *scanner) margin() (m xstl.Margin) {
	const remedy = "Write it as in: margin 3%, or: margin 3% + 0.2 m. It can be from 0.01% to 50%."
	m.Share = s.number("a share", remedy) / 100
	if m.Share < 1e-4 || m.Share > 0.5 || !s.accept("%") {
		s.expected(`a share and "%"`, remedy)
	}
	if s.accept("+") {
		m.Metres = s.number("a length", remedy)
		if !s.accept("m") {
			s.expected(`the unit "m"`, remedy)
		}
	}
	s.finish(remedy)
	return m
}

func (r *reader) channel(s *scanner) Channel {
	const remedy = "Write it as in: channel signals: blink, honk."
	channel := Channel{Name: s.name("the channel's name")}
	if !s.accept(":") {
		s.expected(`":"`, remedy)
	}
	for more := true; more; more = s.accept(",") {
		action := s.name("an action")
		if other := r.comb.ChannelOf(action); other != MainChannel {
			s.fail(fmt.Sprintf("%q is already on the channel %q", action, other), "Keep each action on one channel.")
		}
		channel.Actions = append(channel.Actions, action)
	}
	s.finish(remedy)
	r.comb.Channels = append(r.comb.Channels, channel)
	return channel
}
