package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/clauses"
	"understudy/scene"
)

// namesOf names each phase after the first turn that leads to it, and numbers those that would be alike.
func namesOf(turns []Turn) []string {
	topics := []string{""}
	for {
		at := slices.IndexFunc(turns, func(t Turn) bool { return t.To == len(topics) })
		if at < 0 {
			break
		}
		topics = append(topics, "after "+TopicOfTurn(&turns[at].When))
	}
	names := []string{combs.FirstLearnedPhase}
	for phase := 1; phase < len(topics); phase++ {
		name := topics[phase]
		if slices.Contains(topics[:phase], name) || slices.Contains(topics[phase+1:], name) {
			name += fmt.Sprint(" ", phase)
		}
		names = append(names, name)
	}
	return names
}

// TopicOfTurn gives a word or two for what ends a phase.
func TopicOfTurn(c *fragment.Clause) string {
	switch c.Gauge {
	case fragment.ValueBelow:
		return "low " + c.Variable
	case fragment.ValueAbove:
		return "high " + c.Variable
	}
	return cmp.Or(c.Event, c.Word, TopicOf(&Rule{When: *c}))
}

// TopicOf gives a word or two for what a tooth is about.
func TopicOf(r *Rule) string {
	c := &r.When
	if r.Joined && ((c.Owner != fragment.Other || c.Absent) && r.Also.Owner == fragment.Other || c.IsPhase()) {
		c = &r.Also
	}
	kind, remembered := strings.CutPrefix(strings.TrimPrefix(c.Kind, scene.Known), scene.LastSeen)
	topic := strings.TrimSpace(c.State + " " + cmp.Or(kind, "body"))
	if strings.Contains(c.State, " ") { // such as "with a ticket"
		topic = cmp.Or(kind, "body") + " " + c.State
	}
	if remembered {
		topic = scene.LastSeen + topic
	}
	switch {
	case c.Owner != fragment.Other && c.Absent:
		return "not " + c.State
	case c.Owner != fragment.Other:
		return cmp.Or(c.Variable, c.State, c.Event, c.Phase, map[bool]string{true: "round", false: "speed"}[*c == clauses.Always])
	case c.Absent:
		return "no " + topic
	}
	return topic
}
