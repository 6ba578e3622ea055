package bench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/playback"
)

// The cues, by the key that each adds to a move's "until".
var cues = []struct{ key, label string }{
	{"", "At once"}, {"time", "At a time"}, {"within", "A body comes near"}, {"beyond", "A body goes away"},
	{"event", "At an event"}, {"when", "On a stimulus"},
}

func moveKey(i int) string { return fmt.Sprint("move ", i) }

func (b *Bench) addWait(role *playback.Role) error {
	entry := b.entry(role.ID)
	move := mapping("wait", 2)
	if entry.get("route").present() && !entry.get("pattern").present() {
		move = with(move, "speed", usualSpeed(role))
	}
	return b.editThen(func() { b.opened = moveKey(len(entry.get("pattern").items())) },
		"Add a wait for "+role.ID, entry.clear("still"), entry.get("pattern").add(move))
}

func (b *Bench) moveSection(role *playback.Role, i int) Section {
	pattern := b.entry(role.ID).get("pattern")
	move, s := pattern.at(i), sheet{b, role.ID}
	fields := append(b.cueFields(role, move.get("until")), s.number("Wait, s", move.get("wait")).blank("0"))
	to := move.get("to")
	if to.present() || b.entry(role.ID).get("route").present() {
		fields = append(fields, s.number("Speed, m/s", move.get("speed")).blank(written(role.Pattern[i].Speed)))
	}
	if to.present() {
		fields = append(fields, s.parts(to, to.numbers(), "To X, m", "To Y, m")...)
		fields = append(fields, NumberField("Above ground, m", role.Pattern[i].To.Z-role.Size.Z/2, func(height float64) error {
			return s.put("Above ground", to.set(append(to.numbers()[:2], height+role.Size.Z/2)))
		}))
	}
	fields = append(fields, s.states("Takes the state", move.get("state")).blank("none"),
		s.text("Emits the event", move.get("emit")).blank("none"))
	if move.get("emit").present() {
		fields = append(fields, s.option("To", move.get("addressee"), b.perceivedIDs()),
			s.literal("With the value", move.get("value")).blank("none"))
	}
	fields = append(fields, s.changes(move, b.variablesOf(role.Kind.Name))...)
	row := []button{{"Delete move", func() error { return b.deleteMove(pattern, i) }}}
	if i > 0 {
		row = append(row, button{"Earlier", func() error {
			before, earlier := pattern.at(i-1), move.value
			if to.present() && !move.get("speed").present() {
				earlier = with(earlier, "speed", role.Pattern[i].Speed)
			}
			return b.editThen(func() { b.opened = moveKey(i - 1) }, "Reorder moves", before.set(earlier), move.set(before.value))
		}})
	}
	return Section{Title: fmt.Sprintf("%d. %s", i+1, moveWords(move, &role.Pattern[i])), Key: moveKey(i),
		Fields: append(fields, buttons(row...))}
}

func (b *Bench) cueFields(role *playback.Role, cue spot) []Field {
	s, labels, now := sheet{b, role.ID}, []string{}, cues[0].label
	for _, c := range cues {
		if labels = append(labels, c.label); cue.get(c.key).present() {
			now = c.label
		}
	}
	fields := []Field{choiceField("Starts", now, labels, func(label string) error {
		key := cues[slices.Index(labels, label)].key
		if key == "" {
			return s.put("Starts", cue.remove())
		}
		first := map[string]any{"time": 2, "within": 15, "beyond": 15, "event": "signal", "when": "#" + quoted(b.scene.Trainee) + " is near"}[key]
		if key == "within" || key == "beyond" {
			return s.put("Starts", cue.set(mapping("body", cmp.Or(cue.get("body").text(), b.scene.Trainee), key, first)))
		}
		return s.put("Starts", cue.set(mapping(key, first)))
	})}
	if body := cue.get("body"); body.present() || cue.get("event").present() {
		fields = append(fields, s.option("Body", body, b.perceivedIDs()))
	}
	for _, f := range []Field{s.number("Time, s", cue.get("time")), s.number("Within, m", cue.get("within")),
		s.number("Beyond, m", cue.get("beyond")),
		s.text("Event", cue.get("event")), s.text("Stimulus", cue.get("when"))} {
		if f.Value != "" {
			fields = append(fields, f)
		}
	}
	return fields
}

func quoted(name string) string {
	if strings.Contains(name, " ") {
		return `"` + name + `"`
	}
	return name
}

func moveWords(move spot, read *playback.Move) string {
	var parts []string
	say := func(at spot, format string) {
		if at.present() {
			parts = append(parts, strings.Replace(format, "…", at.text(), 1))
		}
	}
	cue := move.get("until")
	say(cue.get("time"), "at … s")
	say(cue.get("within"), read.Until.Body+" within … m")
	say(cue.get("beyond"), read.Until.Body+" beyond … m")
	say(cue.get("event"), "on …")
	say(cue.get("when"), "when …")
	say(move.get("wait"), "wait … s")
	say(move.get("state"), "become …")
	say(move.get("emit"), "emit …")
	if len(read.Changes) > 0 {
		parts = append(parts, "change "+read.Changes[0].Variable.Variable)
	}
	if read.To != nil || move.get("speed").present() {
		parts = append(parts, "go at "+written(read.Speed)+" m/s")
	}
	return cmp.Or(strings.Join(parts, ", "), "do nothing")
}
