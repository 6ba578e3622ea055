package chronicle

import (
	"cmp"
	"slices"
	"strings"

	"understudy/playback"
	"understudy/scene"
)

// Spoken is how long a message stays in its balloon.
const Spoken = 2 * scene.Second

var fieldEscapes = strings.NewReplacer("%", "%25", "|", "%7C", "\n", "%0A", "\r", "%0D")

// OWorld writes the chronicle as the events of BrahmsVE, one to a line, in the order in which they begin.
// Action gives a body's basic action, or nil.
func (c *Chronicle) OWorld(project string, action func(kind, name string) *playback.Action) []byte {
	type event struct {
		time   scene.Time
		fields []string
	}
	var events []event
	add := func(time scene.Time, fields ...string) { events = append(events, event{time, fields}) }
	bot := func(id string) string {
		if id == "" {
			return ""
		}
		return "projects." + project + "." + id
	}
	show := func(name string, s *Span) {
		add(s.From, "setVisible", s.From.String(), name, "true")
		if !s.Open {
			add(s.To, "setVisible", s.To.String(), name, "false")
		}
	}
	kinds := map[string]string{}
	for _, s := range c.Spans {
		switch {
		case s.Sort == Presence && s.Label != scene.AreaKind:
			kinds[s.Agent] = s.Label
			show(bot(s.Agent), s)
		case s.Sort == Composite:
			add(s.From, "activity", "composite", s.From.String(), s.To.String(), bot(s.Agent), s.Label, "")
		case s.Sort == Activity:
			sort, arguments := typeOf(action(kinds[s.Agent], s.Label), s)
			fields := []string{"activity", sort, s.From.String(), s.To.String(), bot(s.Agent), s.Label, ""}
			for _, id := range arguments {
				fields = append(fields, bot(id))
			}
			add(s.From, fields...)
			show(bot(s.Agent)+".icon."+s.Label, s)
		}
	}
	for _, m := range c.Messages {
		add(m.Time, "setLabel", m.Time.String(), (m.Time + Spoken).String(), bot(m.From)+".balloon", m.Words(), "sans-serif", "14", "0", "0", "0")
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.time, b.time) })
	var text []byte
	for _, e := range events {
		for i, field := range e.fields {
			e.fields[i] = fieldEscapes.Replace(field)
		}
		text = append(append(text, strings.Join(e.fields, "|")...), '\n')
	}
	return text
}

// typeOf gives an activity's type in Brahms, and the bodies and areas that are its arguments.
func typeOf(action *playback.Action, s *Span) (sort string, arguments []string) {
	switch {
	case s.Moves, action != nil && (action.Effect.Verb == playback.GoTo || action.Effect.Verb == playback.Approach):
		return "move", []string{s.Origin, cmp.Or(s.Target, s.Arrival)}
	case action == nil:
	case action.Effect.Verb == playback.Get:
		return "get", []string{s.Target, s.Origin}
	case action.Effect.Verb == playback.Put:
		return "put", []string{s.Target, s.Arrival}
	case action.Effect.Verb == playback.Emit && action.Effect.Message.To.Of != 0:
		return "communicate", []string{s.Target}
	case action.Effect.Verb == playback.Emit:
		return "broadcast", nil
	}
	if s.Target != "" {
		return "primitive", []string{s.Target}
	}
	return "primitive", nil
}
