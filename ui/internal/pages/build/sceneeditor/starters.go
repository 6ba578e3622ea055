package sceneeditor

import (
	"cmp"
	"strings"

	"understudy/internal/project/schema"
	"understudy/ui/internal/widgets/form"
)

func latched(name, key string, speed float64) *schema.Action {
	action := held(name, key, schema.Effects{Speed: schema.NumberOf(speed)})
	action.Latch = true
	return action
}

func held(name, key string, effect schema.Effects) *schema.Action {
	return &schema.Action{Named: schema.Named{Name: name}, Key: key, Effects: effect}
}

// steered adds the actions that turn to some others.
func steered(degrees float64, actions ...*schema.Action) []*schema.Action {
	return append(actions, held("left", "A", schema.Effects{Turn: schema.NumberOf(degrees)}),
		held("right", "D", schema.Effects{Turn: schema.NumberOf(-degrees)}))
}

// starters are the ready kinds from which a new one begins.
var starters = []struct {
	label, about string
	kind         schema.Kind
}{
	{"Vehicle", "goes, slows, stops and steers.", schema.Kind{Shape: "car", Colour: "#2f7de1", Size: schema.Size{4.2, 1.8, 1.5},
		Acceleration: "3.5", Braking: "7", TurnRate: "90",
		Actions: steered(45, latched("go", "W", 8), latched("slow", "S", 3), latched("stop", "Space", 0))}},
	{"Walker", "walks, runs, stops and turns.", schema.Kind{Shape: "person", Colour: "#f2b134", Size: schema.Size{0.5, 0.6, 1.75},
		Acceleration: "6", Braking: "8", TurnRate: "360",
		Actions: steered(120, latched("walk", "W", walkingSpeed), latched("run", "R", 4), latched("stop", "Space", 0))}},
	{"Flyer", "flies, hovers, turns, climbs and sinks.", schema.Kind{Shape: "drone", Colour: "#8a5cf0", Size: schema.Size{1.2, 1.2, 0.4},
		Acceleration: "5", Braking: "6", TurnRate: "180",
		Actions: append(steered(90, latched("fly", "W", 5), latched("hover", "Space", 0)),
			held("climb", "Up", schema.Effects{Climb: "2"}), held("sink", "Down", schema.Effects{Climb: "-2"}))}},
	{"Character", "has no actions yet. You steer it, and it learns how you move.", schema.Kind{Shape: "person", Colour: "#d1495b",
		Size: schema.Size{0.5, 0.6, 1.75}, Speed: "4", Acceleration: "12", Braking: "16", TurnRate: "540"}},
	{"Prop", "has no actions. Agents notice it, and a pattern can move it.",
		schema.Kind{Shape: "box", Colour: "#c08a4a", Size: schema.Size{1, 1, 1}}},
}

// spareColours tell apart the kinds that begin from one starter.
var spareColours = []string{"#2a9d8f", "#d1495b", "#3d5a98", "#f4f1de", "#e07be0", "#5c4033", "#7fd1f0", "#30343f"}

// NewKind has the form ask for a name and a starting point.
func (e *Editor) NewKind() {
	e.catchUp()
	e.choose(selection{newKind: &newKind{editor: e}})
}

// A newKind is one that is about to be added.
type newKind struct {
	editor *Editor
	name   string // as typed so far
}

func (n *newKind) form() form.Form {
	name := form.Text("Name", n.name, func(name string) error {
		n.name = name
		n.editor.revision++
		return nil
	})
	fields := []form.Field{name.Or("such as bus or guard"), form.Note("Then choose what it starts as. You can change all of it afterwards.")}
	for _, starter := range starters {
		fields = append(fields, form.Button(starter.label, func() error { return n.add(strings.ToLower(starter.label), starter.kind) }),
			form.Note(starter.label+": "+starter.about))
	}
	return form.Form{Title: "A new kind", Sections: []form.Section{form.Group("", fields...)}}
}

func (n *newKind) add(usualName string, entry schema.Kind) error {
	e := n.editor
	entry.Name = cmp.Or(n.name, unusedWord(usualName, e.kindNames()))
	if err := form.CheckName(entry.Name, e.kindNames()); err != nil {
		return err
	}
	unworn := append([]string{entry.Colour}, spareColours...)
	for _, other := range e.settings.Kinds {
		unworn = without(unworn, other.Colour)
	}
	entry.Colour = cmp.Or(append(unworn, entry.Colour)...)
	e.settings.Kinds = append(e.settings.Kinds, &entry)
	return e.commitThen(func() {
		e.PickKind(entry.Name)
		if (len(entry.Actions) > 0 || entry.Speed != "") && e.made == "" {
			e.made = entry.Name
		}
	}, "Add the kind "+entry.Name)
}
