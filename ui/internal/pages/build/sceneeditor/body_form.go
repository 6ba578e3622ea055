package sceneeditor

import (
	"cmp"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/widgets/form"
)

func (b *body) form() form.Form {
	role, entry := b.role, b.entry
	title := role.ID
	general := []form.Field{form.Text("Name", role.ID, b.rename), form.Choice("Kind", entry.Kind, b.kindNames(), b.changeKind)}
	if b.isTrainee() {
		title += " (the trainee)"
	} else if !role.Kind.Scenery {
		general = append(general, form.Button("Make trainee", b.makeTrainee).WithMain(b.nextStep().button))
	}
	if b.isPlayer() {
		title += " (the player)"
	} else if !role.Kind.Scenery && role.Kind.Name != scene.AreaKind && !b.isTrainee() {
		general = append(general, form.Button("Make player", b.makePlayer))
	}
	general = append(general, form.Row(form.Button("Duplicate", b.Duplicate), form.Button("Delete", b.group().delete),
		form.Switch("Edit kind", func() { b.choose(selection{kind: entry.Kind}) })))
	sections := append([]form.Section{form.Group("", general...), form.Group("Motion", b.motionFields()...)}, b.groupSections()...)
	for i := range entry.Pattern {
		sections = append(sections, b.move(i).section())
	}
	sections = append(sections, form.Fold("Place and size", "place", b.placeFields()...),
		form.Fold("Looks, states and variables", "start", append(b.startFields(), b.valueFields()...)...))
	if b.ringed() != nil {
		its := b.behaviour(entry.Kind)
		sections = append(sections, its.ringSection("Rings of every "+entry.Kind), its.senseSection("Senses of every "+entry.Kind))
	}
	return form.Form{Title: title, Sections: sections}
}

func (b *body) placeFields() []form.Field {
	role, at := b.role, b.role.Position
	x := form.Number("X, m", at.X, func(x float64) error { return b.group().moveBy(point{X: x - at.X}) })
	setY := func(y float64) error { return b.group().moveBy(point{Y: y - at.Y}) }
	if b.project.IsSideOn() {
		turn := form.Flag("Faces left", leftOrRight(role.Heading) != 0, func(bool) error { return b.group().turnBy(180) })
		return append([]form.Field{x, form.Number("Its foot is up, m", at.Y, setY), turn}, b.size(&b.entry.Size, role.Size)...)
	}
	return append([]form.Field{x, form.Number("Y, m", at.Y, setY),
		form.Number("Above ground, m", at.Z-role.Size.Z/2, func(height float64) error {
			b.stand()
			b.entry.At = pointOf(flat(at))
			if height != 0 {
				b.entry.At = append(b.entry.At, height+role.Size.Z/2)
			}
			return b.put("Above ground")
		}),
		form.Number("Heading, °", role.Heading, b.turnTo),
	}, b.size(&b.entry.Size, role.Size)...)
}

func (b *body) turnTo(degrees float64) error {
	b.entry.Heading = schema.NumberOf(degrees)
	return b.commit("Turn " + b.role.ID)
}

func (b *body) startFields() []form.Field {
	entry := b.entry
	fields := []form.Field{b.text("Colour", &entry.Colour).AsColour().Or("its kind's"), b.states("States", &entry.State).Or("none"),
		b.number("Speed, m/s", &entry.Speed).Or("at rest")}
	if len(b.written.Routes) == 0 || b.project.Kind(entry.Kind).Shape != "light" {
		return fields
	}
	return append(fields, form.Choice("Controls", entry.Controls, b.routeNames(), func(route string) error {
		entry.Controls, entry.At, entry.Heading = route, nil, ""
		if route == "" {
			b.writePose()
		}
		return b.put("Controls")
	}).OrNone(form.None))
}

// valueFields set what one body has in place of its kind's starting values.
func (b *body) valueFields() (fields []form.Field) {
	for _, declared := range schema.Find(b.settings.Kinds, b.entry.Kind).Variables {
		name, own := declared.Name, string(cmp.Or(schema.Find(b.entry.Variables, declared.Name), &schema.Value{}).Start)
		set := func(text string) error {
			schema.Entry(&b.entry.Variables, name).Start = schema.Literal(text)
			if text == "" {
				b.entry.Variables = schema.Without(b.entry.Variables, name)
			}
			return b.put(name)
		}
		switch holds(declared) {
		case "body":
			fields = append(fields, form.Choice(name, own, b.perceivedIDs(), set).OrNone(form.None))
		case "route":
			fields = append(fields, form.Choice(name, own, b.routeNames(), set).OrNone(form.None))
		default:
			fields = append(fields, form.Text(name, own, func(text string) error { return set(string(literalOf(text))) }).Or(string(declared.Start)))
		}
	}
	return fields
}

func (b *body) motionFields() []form.Field {
	role, entry := b.role, b.entry
	if role.Ghost != nil {
		return b.ghostFields()
	}
	use := func(tool Tool) form.Field { return form.Switch(string(tool), func() { b.Use(tool) }) }
	agent, routed, patterned := role.Kind.IsAgent(), hasRoute(role), len(entry.Pattern) > 0
	steers := agent && !b.project.IsSideOn()
	var offers []form.Field
	if steers || routed {
		offers = append(offers, use(DrawRoute))
	}
	if !b.isTrainee() {
		offers = append(offers, use(DrawPattern), form.Button("Add a wait", b.addWait))
	}
	if steers {
		offers = append(offers, form.Button("Route from a take", b.offerDrivenPaths))
	}
	if routed || patterned {
		offers = append(offers, form.Button("Remove path", b.removePath))
	}
	fields := []form.Field{form.Note(motionWords(agent, steers, routed, patterned, entry.Still))}
	for row := range slices.Chunk(offers, 2) {
		fields = append(fields, form.Row(row...).WithMain(b.nextStep().button))
	}
	if len(b.written.Routes) > 0 {
		fields = append(fields, form.Choice("Shared route", cmp.Or(role.Routes...), b.routeNames(), b.putOnRoute).OrNone(form.None))
	}
	if b.isTrainee() {
		fields = append(fields, b.option("Starts with", &b.written.StartsWith, project.Latching(role.Kind)))
	}
	if patterned || len(role.Route) > 0 {
		fields = append(fields, b.flag("Start again at the end", &entry.Loop))
	} else if agent && !b.isTrainee() && !routed {
		fields = append(fields, b.flag("Stays still", &entry.Still))
	}
	return fields
}

func motionWords(agent, steers, routed, patterned, still bool) string {
	switch {
	case routed && patterned:
		return "It keeps to its route, at the pace that its moves set."
	case patterned:
		return "It acts out its pattern: these moves, in order."
	case routed:
		return "It steers along its route, and its actions set its speed."
	case steers && !still:
		return "Its actions move it. With a route, it steers by itself."
	case agent && !still:
		return "Its behaviour moves it."
	}
	return "It stays where it is."
}

// groupSections is empty unless the body's behaviour has groups. A member has the group's name among its states.
func (b *body) groupSections() []form.Section {
	comb := b.project.Combs[b.entry.Kind]
	if comb == nil {
		return nil
	}
	var fields []form.Field
	for _, included := range b.project.Includes(comb) {
		if included.Group == "" {
			continue
		}
		fields = append(fields, form.Flag(included.Group, scene.Has(b.role.State, included.Group), func(on bool) error {
			states := without(scene.Split(b.role.State), included.Group)
			if on {
				states = append(states, included.Group)
			}
			b.entry.State = scene.Split(scene.Join(states...))
			return b.put("Groups")
		}))
	}
	if fields == nil {
		return nil
	}
	fields = append(fields, form.Note("It has the teeth and rules of each, and of the groups that those inherit from."))
	return []form.Section{form.Fold("Groups", "groups", fields...)}
}
