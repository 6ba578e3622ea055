package bench

import (
	"cmp"
	"slices"
	"strings"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/xstl"
)

func latched(key string, speed float64) any {
	return mapping("key", key, "latch", true, "speed", speed)
}
func held(key, effect string, amount float64) any { return mapping("key", key, effect, amount) }

// starters are the ready kinds from which a new one begins.
var starters = []struct {
	label, about string
	kind         any
}{
	{"Vehicle", "Goes, slows, stops and steers.", mapping("shape", "car", "colour", "#2f7de1", "size", numbers(4.2, 1.8, 1.5),
		"acceleration", 3.5, "braking", 7, "turn_rate", 90, "actions",
		mapping("go", latched("W", 8), "slow", latched("S", 3), "stop", latched("Space", 0),
			"left", held("A", "turn", 45), "right", held("D", "turn", -45)))},
	{"Walker", "Walks, runs, stops and turns.", mapping("shape", "person", "colour", "#f2b134", "size", numbers(0.5, 0.6, 1.75),
		"acceleration", 6, "braking", 8, "turn_rate", 360, "actions",
		mapping("walk", latched("W", walkingSpeed), "run", latched("R", 4), "stop", latched("Space", 0),
			"left", held("A", "turn", 120), "right", held("D", "turn", -120)))},
	{"Flyer", "Flies, hovers, turns, climbs and sinks.", mapping("shape", flyerShape(), "colour", "#8a5cf0", "size", numbers(1.2, 1.2, 0.4),
		"acceleration", 5, "braking", 6, "turn_rate", 180, "actions", mapping("fly", latched("W", 5), "hover", latched("Space", 0),
			"left", held("A", "turn", 90), "right", held("D", "turn", -90), "climb", held("Up", "climb", 2), "sink", held("Down", "climb", -2)))},
	{"Prop", "Has no actions. Agents notice it, and a pattern can move it.",
		mapping("shape", "box", "colour", "#c08a4a", "size", numbers(1, 1, 1))},
}

func flyerShape() string {
	if slices.Contains(render.Shapes(), "drone") {
		return "drone"
	}
	return "box"
}

// NewKind has the form ask for a name and a starting point.
func (b *Bench) NewKind() {
	b.catchUp()
	b.choose(selection{newKind: true})
	b.newKind = ""
}

func (b *Bench) newKindForm() Form {
	name := TextField("Name", b.newKind, func(name string) error {
		b.newKind = name
		b.revision++
		return nil
	}).blank("such as bus or guard")
	fields := []Field{name, note("Then choose what it starts as. You can change all of it afterwards.")}
	for _, starter := range starters {
		fields = append(fields, buttons(button{starter.label, func() error { return b.addKind(strings.ToLower(starter.label), starter.kind) }}),
			note(starter.label+": "+strings.ToLower(starter.about[:1])+starter.about[1:]))
	}
	return Form{Title: "A new kind", Sections: []Section{{Fields: fields}}}
}

func (b *Bench) addKind(usualName string, kind any) error {
	name := cmp.Or(b.newKind, unusedWord(usualName, b.kindNames()))
	if err := CheckName(name, b.kindNames()); err != nil {
		return err
	}
	return b.editThen(func() {
		if b.PickKind(name); len(b.project.Kind(name).Actions) > 0 && b.made == "" {
			b.made = name
		}
	}, "Add the kind "+name, b.kindEntry(name).set(b.recoloured(kind)))
}

// spareColours tell apart the kinds that begin from one starter.
var spareColours = []string{"#2a9d8f", "#d1495b", "#3d5a98", "#f4f1de", "#e07be0", "#5c4033", "#7fd1f0", "#30343f"}

func (b *Bench) recoloured(kind any) any {
	var worn []string
	for _, other := range b.settings.get("kinds").entries() {
		worn = append(worn, other.get("colour").text())
	}
	for _, colour := range append([]string{spot{value: kind}.get("colour").text()}, spareColours...) {
		if !slices.Contains(worn, colour) {
			return with(kind, "colour", colour)
		}
	}
	return kind
}

func (b *Bench) kindForm(kind *project.Kind) Form {
	name := kind.Name
	entry, s := b.kindEntry(name), sheet{b, name}
	looks := slices.Concat([]Field{
		choiceField("Shape", kind.Shape, render.Shapes(), func(shape string) error { return s.put("Shape", entry.get("shape").set(shape)) }),
		s.text("Colour", entry.get("colour")).blank("teal, or #2a9d8f"),
	}, s.parts(entry.get("size"), []float64{kind.Size.X, kind.Size.Y, kind.Size.Z}, "Length, m", "Width, m", "Height, m"),
		[]Field{FlagField("Solid: touching it is a collision", kind.Solid,
			func(on bool) error { return s.put("Solid", entry.get("solid").set(on)) })})
	if len(kind.Actions) == 0 {
		looks = append(looks, s.flag("Scenery: agents do not notice it", entry.get("scenery")))
	}
	sections := []Section{
		{Fields: append([]Field{TextField("Name", name, func(to string) error {
			return b.rename(xstl.KindName, name, to, func() { b.choose(selection{kind: to}) })
		})}, b.modelFields(kind)...)},
		{Title: "Looks and size", Key: "looks", Fields: looks},
		{Title: "Handling", Key: "handling", Fields: []Field{
			s.number("Speeds up, m/s²", entry.get("acceleration")).blank("at once"), s.number("Brakes, m/s²", entry.get("braking")).blank("at once"),
			s.number("Turns, °/s", entry.get("turn_rate")).blank("at once"),
			s.flag("Keeps to a route only when told", entry.get("free_steering")), s.flag("Goes round obstacles", entry.get("avoids_obstacles"))}},
	}
	add := func(label, stem string, effect ...any) button {
		return button{label, func() error { return b.addAction(kind, stem, effect...) }}
	}
	variables := entry.get("variables")
	more := []button{{"Add variable", func() error { return b.addVariable(variables, "amount", nil) }}}
	if len(kind.Actions) > 0 {
		sections = append(sections, Section{Title: "Rings", Key: "rings", Fields: b.ringFields(name)}, b.senseSection(name, "Senses"))
		more = append(more, button{"Add parameter", func() error {
			return b.addVariable(variables, "limit", func(declared spot) step { return b.parameter(name, declared, true) })
		}})
	}
	return Form{Title: name + " (a kind)", Sections: slices.Concat(sections,
		[]Section{{Title: "Actions",
			Fields: []Field{note("What you can make it do with a key, and so teach it. A state or an event is an action that others notice.")}}},
		b.actionSections(kind),
		[]Section{{Fields: []Field{buttons(add("Add action", "act", "speed", 2), add("Add state", "show", "state", "active"),
			add("Add event", "tell", "emit", "signal"))}},
			{Title: "Variables",
				Fields: []Field{note("What each one carries, such as health. A parameter is one that its teeth use in place of a fixed value.")}}},
		b.variableSections(name, variables),
		[]Section{{Fields: []Field{buttons(more...)}},
			{Title: "The whole kind", Fields: []Field{buttons(button{"Delete kind", func() error { return b.deleteKind(name) }})}}})}
}

func (b *Bench) deleteKind(name string) error {
	for _, s := range b.project.Scenes {
		for _, role := range s.Cast {
			if role.Kind.Name == name {
				return Refuse("Delete its bodies first, or change their kind.", "the kind is in use: %q in the scene %q is of the kind %q",
					role.ID, s.Name, name)
			}
		}
	}
	return b.editThen(func() { b.choose(selection{}) }, "Delete the kind "+name, b.kindEntry(name).remove(),
		func(d *project.Draft) error { return d.RemoveFile(combFile(name)) })
}

func combFile(kind string) string { return "behaviours/" + kind + ".comb" }
