package sceneeditor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/ui/internal/widgets/form"
)

// A cueSort is something that a move can wait for.
type cueSort struct {
	label string
	isIn  func(*schema.Cue) bool
	first func(body, trainee string) *schema.Cue
}

// cueSorts has last those that name a cue of several parts.
var cueSorts = []cueSort{
	{"At once", func(*schema.Cue) bool { return true }, func(_, _ string) *schema.Cue { return nil }},
	{"At a time", func(c *schema.Cue) bool { return c.Time != "" }, func(_, _ string) *schema.Cue { return &schema.Cue{Time: "2"} }},
	{"A body comes near", func(c *schema.Cue) bool { return c.Within != "" },
		func(body, _ string) *schema.Cue { return &schema.Cue{Body: body, Within: "15"} }},
	{"A body goes away", func(c *schema.Cue) bool { return c.Beyond != "" },
		func(body, _ string) *schema.Cue { return &schema.Cue{Body: body, Beyond: "15"} }},
	{"At an event", func(c *schema.Cue) bool { return c.Event != "" }, func(_, _ string) *schema.Cue { return &schema.Cue{Event: "signal"} }},
	{"On a stimulus", func(c *schema.Cue) bool { return c.When != "" },
		func(_, trainee string) *schema.Cue { return &schema.Cue{When: project.Mention(trainee) + " is near"} }},
}

func moveKey(i int) string { return fmt.Sprint("move ", i) }

func (b *body) addWait() error {
	wait, count := &schema.Move{Wait: "2"}, len(b.entry.Pattern)
	if hasRoute(b.role) && count == 0 {
		wait.Speed = b.usualSpeed()
	}
	b.entry.Still, b.entry.Pattern = false, append(b.entry.Pattern, wait)
	return b.commitAndOpen(moveKey(count), "Add a wait for "+b.role.ID)
}

// A move is one of a body's pattern.
type move struct {
	sheet
	body  *body
	index int
	read  *playback.Move
	entry *schema.Move
}

func (b *body) move(i int) move { return move{b.sheet, b, i, &b.role.Pattern[i], b.entry.Pattern[i]} }

func (m move) cue() *schema.Cue { return cmp.Or(m.entry.Until, &schema.Cue{}) }

func (m move) section() form.Section {
	entry, role := m.entry, m.body.role
	fields := append(m.cueFields(), m.number("Wait, s", &entry.Wait).Or("0"))
	if entry.To != nil || hasRoute(role) {
		fields = append(fields, m.number("Speed, m/s", &entry.Speed).Or(written(m.read.Speed)))
	}
	if entry.To != nil && m.editor.project.IsSideOn() {
		fields = append(fields, parts(m.sheet, &entry.To, entry.To, "To X, m", "To height, m")...)
	} else if entry.To != nil {
		fields = append(fields, parts(m.sheet, &entry.To, entry.To, "To X, m", "To Y, m")...)
		fields = append(fields, form.Number("Above ground, m", m.read.To.Z-role.Size.Z/2, func(height float64) error {
			entry.To = append(entry.To[:2], height+role.Size.Z/2)
			return m.put("Above ground")
		}))
	}
	fields = append(fields, m.states("Takes the state", &entry.State).Or("none"), m.text("Emits the event", &entry.Emit).Or("none"))
	if entry.Emit != "" {
		fields = append(fields, m.option("To", &entry.Addressee, m.editor.perceivedIDs()), m.literal("With the value", &entry.Value).Or("none"))
	}
	fields = append(fields, m.deedFields()...)
	fields = append(fields, m.changes(&entry.Changes, m.editor.changeablesOf(role.Kind.Name))...)
	row := []form.Field{form.Button("Delete move", m.delete)}
	if m.index > 0 {
		row = append(row, form.Button("Earlier", m.advance))
	}
	return form.Fold(fmt.Sprintf("%d. %s", m.index+1, m.words()), moveKey(m.index), append(fields, form.Row(row...))...)
}

// deedFields offer the actions of the body's kind.
func (m move) deedFields() []form.Field {
	entry, actions := m.entry, schema.Names(m.editor.kind(m.body.role.Kind.Name).entry.Actions)
	if len(actions) == 0 {
		return nil
	}
	fields := []form.Field{form.Choice("Does", entry.Do, actions, func(action string) error {
		entry.Do, entry.For = action, ""
		return m.put("Does")
	}).OrNone(form.None)}
	if entry.Do != "" {
		fields = append(fields, m.number("For, s", &entry.For).Or("once"))
	}
	return fields
}

// advance swaps the move with the one before it, whose speed it may have relied on.
func (m move) advance() error {
	if m.entry.To != nil {
		m.entry.Speed = cmp.Or(m.entry.Speed, schema.NumberOf(m.read.Speed))
	}
	slices.Reverse(m.body.entry.Pattern[m.index-1 : m.index+1])
	return m.editor.commitAndOpen(moveKey(m.index-1), "Reorder moves")
}

// delete hands the move's speed on to the next, which may have relied on it.
func (m move) delete() error {
	pattern := m.body.entry.Pattern
	if len(pattern) == 1 {
		return m.body.removePath()
	}
	if m.index+1 < len(pattern) {
		next := pattern[m.index+1]
		next.Speed = cmp.Or(next.Speed, m.entry.Speed)
	}
	m.body.entry.Pattern = without(pattern, m.entry)
	return m.editor.commitAndOpen("", "Delete a move")
}

func (m move) cueFields() []form.Field {
	cue, trainee := m.cue(), m.editor.scene.Trainee
	var labels []string
	var now string
	for _, sort := range cueSorts {
		labels = append(labels, sort.label)
		if sort.isIn(cue) {
			now = sort.label
		}
	}
	fields := []form.Field{form.Choice("Starts", now, labels, func(label string) error {
		m.entry.Until = cueSorts[slices.Index(labels, label)].first(cmp.Or(cue.Body, trainee), trainee)
		return m.put("Starts")
	})}
	if cue.Body != "" || cue.Event != "" {
		fields = append(fields, m.option("Body", &cue.Body, m.editor.perceivedIDs()))
	}
	details := []form.Field{m.number("Time, s", &cue.Time), m.number("Within, m", &cue.Within), m.number("Beyond, m", &cue.Beyond),
		m.text("Event", &cue.Event), m.text("Stimulus", &cue.When)}
	return append(fields, slices.DeleteFunc(details, func(f form.Field) bool { return f.Value == "" })...)
}

func (m move) words() string {
	var parts []string
	say := func(value, format string) {
		if value != "" {
			parts = append(parts, strings.Replace(format, "…", value, 1))
		}
	}
	cue := m.cue()
	say(string(cue.Time), "at … s")
	say(string(cue.Within), cue.Body+" within … m")
	say(string(cue.Beyond), cue.Body+" beyond … m")
	say(cue.Event, "on …")
	say(cue.When, "when …")
	say(string(m.entry.Wait), "wait … s")
	say(strings.Join(m.entry.State, ", "), "become …")
	say(m.entry.Emit, "emit …")
	say(m.entry.Do, "…")
	if len(m.read.Changes) > 0 {
		say(m.read.Changes[0].Variable.Variable, "change …")
	}
	if m.entry.To != nil || m.entry.Speed != "" {
		say(written(m.read.Speed), "go at … m/s")
	}
	return cmp.Or(strings.Join(parts, ", "), "do nothing")
}
