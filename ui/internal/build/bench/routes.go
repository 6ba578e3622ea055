package bench

import (
	"slices"

	"understudy/playback"
)

func (b *Bench) roadForm() Form {
	s := sheet{b, "the road"}
	fields := []Field{note("A road is only drawn. Give a body a route to make it keep to one."),
		s.number("Width, m", b.script.get("roads").at(b.chosen.road-1).get("width")).blank(written(roadWidth)),
		buttons(button{"Delete", func() error {
			b.chosen.point = 0
			return b.Delete()
		}})}
	return Form{Title: "Road", Sections: append([]Section{{Fields: fields}}, b.pointSection(s)...)}
}

func (b *Bench) pointSection(s sheet) []Section {
	if b.chosen.point == 0 {
		return nil
	}
	at := b.selectedLine().points[b.chosen.point-1]
	return []Section{{Title: "The selected point",
		Fields: append(s.parts(at, at.numbers(), "X, m", "Y, m"), buttons(button{"Delete point", b.Delete}))}}
}

func (b *Bench) routeForm(name string) Form {
	routes, s := b.script.get("routes"), sheet{b, name}
	route := routes.get(name)
	fields := []Field{note("Select a body and choose this as its shared route."),
		TextField("Name", name, func(to string) error { return b.renameRoute(name, to) })}
	row := []button{{"Delete", func() error { return b.deleteRoute(name) }}}
	if other := route.get("opposite"); other.present() {
		fields = append(fields, note("It runs opposite "+other.text()+", and has that route's shape."),
			s.number("Apart, m", route.get("apart")).blank("3.5"))
	} else {
		fields = append(fields, s.number("Corner radius, m", route.get("round")).blank("0"))
		if b.oppositeOf(name) == "" {
			fields = append(fields, s.flag("Draw a road under it", route.get("road")))
			row = append(row, button{"Add opposite lane", func() error {
				return b.edit("Add a lane opposite "+name, route.clear("road"),
					routes.get(Unused(name+" back", routes.keys())).set(mapping("opposite", name)))
			}})
		}
	}
	fields = append(fields, s.flag("Leads back to its start", route.get("loop")), buttons(row...))
	branches := []Field{note("Give each route that may follow this one a share. With none, a body stops at the end.")}
	for _, next := range routes.keys() {
		shares := sharesOf(route.get("then"))
		branches = append(branches, NumberField(next, shares.get(next).number(), func(share float64) error {
			return s.put("Then", route.get("then").set(unlessEmpty(with(shares.value, next, unlessZero(share)))))
		}))
	}
	return Form{Title: name + " (a shared route)", Sections: slices.Concat([]Section{{Fields: fields}}, b.pointSection(s),
		[]Section{{Title: "Where it leads", Key: "then", Fields: branches}})}
}

// sharesOf reads a route's branches as names with weights, however they are written.
func sharesOf(then spot) spot {
	if then.entries() == nil {
		names := then.oneOrMore()
		then.value = nil
		for _, name := range names {
			then.value = with(then.value, name.text(), 1)
		}
	}
	return then
}

func (b *Bench) oppositeOf(name string) string {
	for _, route := range b.script.get("routes").entries() {
		if route.get("opposite").text() == name {
			return route.name()
		}
	}
	return ""
}

func (b *Bench) putOnRoute(role *playback.Role, name string) error {
	if name == "" {
		return b.removePath(role)
	}
	entry := b.entry(role.ID)
	return b.edit("Put "+role.ID+" on "+name, b.onRoute(role), entry.get("route").set(name), entry.clear("at", "heading"),
		entry.get("along").set(unlessZero(tidy(footOn(b.routePoints(name), flat(role.Position)).along))))
}

// rebranched has the routes that lead to one lead to another, or with no name nowhere.
func (b *Bench) rebranched(from, to string) step {
	var steps []step
	for _, route := range b.script.get("routes").entries() {
		if shares := sharesOf(route.get("then")); shares.get(from).present() {
			changed := with(shares.value, from, nil)
			if to != "" {
				changed = with(changed, to, shares.get(from).value)
			}
			steps = append(steps, route.get("then").set(unlessEmpty(changed)))
		}
	}
	return all(steps...)
}

func (b *Bench) renameRoute(from, to string) error {
	routes := b.script.get("routes")
	if err := CheckName(to, routes.keys()); err != nil {
		return err
	}
	var mentions []spot
	for _, route := range routes.entries() {
		mentions = append(mentions, route.get("opposite"))
	}
	for _, role := range b.scene.Cast {
		entry := b.entry(role.ID)
		mentions = slices.Concat(mentions, entry.get("route").oneOrMore(), []spot{entry.get("controls")}, b.valuesHolding("route", &role))
	}
	return b.editThen(func() { b.choose(selection{route: to}) }, "Rename "+from, replaced(mentions, from, to), b.rebranched(from, to),
		routes.get(from).renamed(to))
}

// deleteRoute leaves the bodies that started on it standing where they were.
func (b *Bench) deleteRoute(name string) error {
	if other := b.oppositeOf(name); other != "" {
		return Refuse("Delete that one first.", "the route %q takes its shape from %q", other, name)
	}
	steps := []step{b.rebranched(name, "")}
	for _, role := range b.scene.Cast {
		switch entry, i := b.entry(role.ID), slices.Index(role.Routes, name); {
		case i == 0:
			steps = append(steps, b.standing(&role), entry.clear("route"))
		case i > 0:
			steps = append(steps, entry.get("route").set(role.Routes[:i]))
		case entry.get("controls").text() == name:
			steps = append(steps, entry.get("at").set(numbers(role.Position.X, role.Position.Y)), entry.get("heading").set(tidy(role.Heading)),
				entry.clear("controls"))
		}
	}
	return b.editThen(func() { b.choose(selection{}) }, "Delete "+name, append(steps, b.script.get("routes").drop(name))...)
}
