package bench

import (
	"fmt"
	"slices"
	"strings"

	"understudy/playback"
)

func (b *Bench) kindNames() []string { return b.settings.get("kinds").keys() }

func (b *Bench) bodyForm(role *playback.Role) Form {
	entry, s := b.entry(role.ID), sheet{b, role.ID}
	general := []Field{
		TextField("Name", role.ID, func(id string) error { return b.renameBody(role, id) }),
		choiceField("Kind", role.Kind.Name, b.kindNames(), func(kind string) error { return b.changeKind(role, kind) }),
	}
	title := role.ID
	if role.ID == b.scene.Trainee {
		title += " (the trainee)"
	} else if len(role.Kind.Actions) > 0 {
		general = append(general, buttons(button{"Make trainee", func() error { return b.makeTrainee(role) }}).main(b.nextStep().button))
	}
	general = append(general, buttons(button{"Duplicate", b.Duplicate}, button{"Delete", b.deleteBodies}, button{"Edit kind", func() error {
		b.choose(selection{kind: role.Kind.Name})
		return nil
	}}))
	sections := []Section{{Fields: general}, {Title: "Motion", Fields: b.motionFields(role)}}
	sections = append(sections, b.groupSections(role)...)
	for i := range entry.get("pattern").items() {
		sections = append(sections, b.moveSection(role, i))
	}
	sections = append(sections, Section{Title: "Place and size", Key: "place", Fields: b.placeFields(role)})
	start := []Field{s.text("Colour", entry.get("colour")).blank("its kind's"), s.states("States", entry.get("state")).blank("none"),
		s.number("Speed, m/s", entry.get("speed")).blank("at rest")}
	if routes := b.script.get("routes").keys(); len(routes) > 0 && b.project.Kind(role.Kind.Name).Shape == "light" {
		start = append(start, optionField("Controls", entry.get("controls").text(), routes, func(route string) error {
			pose := entry.clear("at", "heading")
			if route == "" {
				pose = all(entry.get("at").set(numbers(role.Position.X, role.Position.Y)), entry.get("heading").set(tidy(role.Heading)))
			}
			return s.put("Controls", entry.get("controls").set(unlessZero(route)), pose)
		}))
	}
	sections = append(sections, Section{Title: "Looks, states and variables", Key: "start", Fields: append(start, b.valueFields(role)...)})
	if b.ringed() != nil {
		sections = append(sections, Section{Title: "Rings of every " + role.Kind.Name, Key: "rings", Fields: b.ringFields(role.Kind.Name)},
			b.senseSection(role.Kind.Name, "Senses of every "+role.Kind.Name))
	}
	return Form{Title: title, Sections: sections}
}

func (b *Bench) placeFields(role *playback.Role) []Field {
	entry, s, at := b.entry(role.ID), sheet{b, role.ID}, role.Position
	return slices.Concat([]Field{
		NumberField("X, m", at.X, func(x float64) error { return b.moveBy(point{X: x - at.X}) }),
		NumberField("Y, m", at.Y, func(y float64) error { return b.moveBy(point{Y: y - at.Y}) }),
		NumberField("Above ground, m", at.Z-role.Size.Z/2, func(height float64) error {
			place := numbers(at.X, at.Y)
			if height != 0 {
				place = append(place, height+role.Size.Z/2)
			}
			return s.put("Above ground", b.standing(role), entry.get("at").set(place))
		}),
		NumberField("Heading, °", role.Heading,
			func(degrees float64) error { return b.edit("Turn "+role.ID, entry.get("heading").set(degrees)) }),
	}, s.parts(entry.get("size"), []float64{role.Size.X, role.Size.Y, role.Size.Z}, "Length, m", "Width, m", "Height, m"))
}

// valueFields set what one body has in place of its kind's starting values.
func (b *Bench) valueFields(role *playback.Role) (fields []Field) {
	own, s := b.entry(role.ID).get("variables"), sheet{b, role.ID}
	for _, declared := range b.kindEntry(role.Kind.Name).get("variables").entries() {
		switch name := declared.name(); holds(declared) {
		case "body":
			fields = append(fields, s.option(name, own.get(name), b.perceivedIDs()))
		case "route":
			fields = append(fields, s.option(name, own.get(name), b.script.get("routes").keys()))
		default:
			fields = append(fields, s.literal(name, own.get(name)).blank(startOf(declared).text()))
		}
	}
	return fields
}

func (b *Bench) motionFields(role *playback.Role) (fields []Field) {
	entry, s := b.entry(role.ID), sheet{b, role.ID}
	use := func(tool Tool) button {
		return button{string(tool), func() error {
			b.Use(tool)
			return nil
		}}
	}
	agent, trainee := len(role.Kind.Actions) > 0, role.ID == b.scene.Trainee
	routed, patterned := hasRoute(role), len(entry.get("pattern").items()) > 0
	var offers []button
	if agent || routed {
		offers = append(offers, use(DrawRoute))
	}
	if !trainee {
		offers = append(offers, use(DrawPattern), button{"Add a wait", func() error { return b.addWait(role) }})
	}
	if agent {
		offers = append(offers, button{"Route from a take", b.offerDrivenPaths})
	}
	if routed || patterned {
		offers = append(offers, button{"Remove path", func() error { return b.removePath(role) }})
	}
	fields = append(fields, note(motionWords(agent, routed, patterned, entry.get("still").flag())))
	for row := range slices.Chunk(offers, 2) {
		fields = append(fields, buttons(row...).main(b.nextStep().button))
	}
	if routes := b.script.get("routes").keys(); len(routes) > 0 {
		fields = append(fields, optionField("Shared route", strings.Join(role.Routes[:min(1, len(role.Routes))], ""), routes,
			func(name string) error { return b.putOnRoute(role, name) }))
	}
	if trainee {
		fields = append(fields, s.option("Starts with", b.script.get("starts_with"), latching(role.Kind)))
	}
	if patterned || len(role.Route) > 0 {
		fields = append(fields, s.flag("Start again at the end", entry.get("loop")))
	} else if agent && !trainee && !routed {
		fields = append(fields, s.flag("Stays still", entry.get("still")))
	}
	return fields
}

func motionWords(agent, routed, patterned, still bool) string {
	switch {
	case routed && patterned:
		return "It keeps to its route, at the pace that its moves set."
	case patterned:
		return "It acts out its pattern: these moves, in order."
	case routed:
		return "It steers along its route, and its actions set its speed."
	case agent && !still:
		return "Its actions move it. With a route, it steers by itself."
	}
	return "It stays where it is."
}

func (b *Bench) groupForm() Form {
	turn := func(label string, degrees float64) button {
		return button{label, func() error { return b.turnBy(degrees) }}
	}
	return Form{Title: b.subject(), Sections: []Section{{Fields: []Field{
		note(fmt.Sprintf("%.200s", strings.Join(b.chosen.bodies, ", "))),
		buttons(turn("Turn left", turnStep), turn("Turn right", -turnStep)),
		buttons(button{"Duplicate", b.Duplicate}, button{"Delete", b.deleteBodies}),
	}}}}
}
