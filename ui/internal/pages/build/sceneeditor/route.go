package sceneeditor

import (
	"cmp"
	"slices"

	"understudy/internal/project/schema"
	"understudy/ui/internal/widgets/form"
)

func roadForm(e *Editor) form.Form {
	s := sheet{e, "the road"}
	general := form.Group("", form.Note("A road is only drawn. Give a body a route to make it keep to one."),
		s.number("Width, m", &e.written.Roads[e.chosen.road-1].Width).Or(written(roadWidth)),
		form.Button("Delete", func() error {
			e.chosen.point = 0
			return e.Delete()
		}))
	return form.Form{Title: "Road", Sections: append([]form.Section{general}, e.selectedLine().pointSections(s)...)}
}

// A route is one that bodies share.
type route struct {
	*Editor
	sheet
	entry *schema.Route
}

func (e *Editor) route(name string) route {
	return route{e, sheet{e, name}, schema.Find(e.written.Routes, name)}
}

func (r route) form() form.Form {
	entry := r.entry
	fields := []form.Field{form.Note("Select a body and choose this as its shared route."), form.Text("Name", entry.Name, r.rename)}
	row := []form.Field{form.Button("Delete", r.delete)}
	if entry.Opposite != "" {
		fields = append(fields, form.Note("It runs opposite "+entry.Opposite+", and has that route's shape."),
			r.number("Apart, m", &entry.Apart).Or("3.5"))
	} else {
		fields = append(fields, r.number("Corner radius, m", &entry.Round).Or("0"))
	}
	if entry.Opposite == "" && r.opposite() == "" {
		fields = append(fields, form.Flag("Draw a road under it", entry.Road != nil && *entry.Road, func(on bool) error {
			entry.Road = nil
			if on {
				entry.Road = &on
			}
			return r.put("Draw a road under it")
		}))
		row = append(row, form.Button("Add opposite lane", r.addOpposite))
	}
	fields = append(fields, r.flag("Leads back to its start", &entry.Loop), form.Row(row...))
	return form.Form{Title: entry.Name + " (a shared route)",
		Sections: slices.Concat([]form.Section{form.Group("", fields...)}, r.selectedLine().pointSections(r.sheet), r.branchSections())}
}

func (r route) branchSections() []form.Section {
	fields := []form.Field{form.Note("Give each route that may follow this one a share. With none, a body stops at the end.")}
	for _, next := range r.routeNames() {
		weight := cmp.Or(schema.Find(sharesOf(r.entry), next), &schema.Share{}).Weight.Or(0)
		fields = append(fields, form.Number(next, weight, func(weight float64) error {
			r.entry.Shares, r.entry.Then = sharesOf(r.entry), nil
			schema.Entry(&r.entry.Shares, next).Weight = schema.NumberOf(weight)
			if weight == 0 {
				r.entry.Shares = schema.Without(r.entry.Shares, next)
			}
			return r.put("Then")
		}))
	}
	return []form.Section{form.Fold("Where it leads", "then", fields...)}
}

// sharesOf reads a route's branches as names with weights, however they are written.
func sharesOf(entry *schema.Route) []*schema.Share {
	shares := entry.Shares
	for _, name := range entry.Then {
		schema.Entry(&shares, name).Weight = "1"
	}
	return shares
}

// opposite names the route that takes its shape from this one, if any does.
func (r route) opposite() string {
	for _, other := range r.written.Routes {
		if other.Opposite == r.entry.Name {
			return other.Name
		}
	}
	return ""
}

func (r route) addOpposite() error {
	name := r.entry.Name
	r.entry.Road = nil
	schema.Entry(&r.written.Routes, form.Unused(name+" back", r.routeNames())).Opposite = name
	return r.commit("Add a lane opposite " + name)
}

func (r route) rename(to string) error {
	if err := form.CheckName(to, r.routeNames()); err != nil {
		return err
	}
	from := r.entry.Name
	replaceAll := func(names []string) {
		for i := range names {
			replace(from, to, &names[i])
		}
	}
	for _, other := range r.written.Routes {
		replace(from, to, &other.Name, &other.Opposite)
		replaceAll(other.Then)
		for _, share := range other.Shares {
			replace(from, to, &share.Name)
		}
	}
	for _, entry := range r.written.Cast {
		replace(from, to, &entry.Controls)
		replaceAll(entry.Routes)
	}
	r.replaceValues("route", from, to)
	return r.commitAndChoose(selection{route: to}, "Rename "+from)
}

// delete leaves the bodies that started on the route standing where they were.
func (r route) delete() error {
	name := r.entry.Name
	if other := r.opposite(); other != "" {
		return form.Refuse("Delete that one first.", "the route %q takes its shape from %q", other, name)
	}
	for _, id := range r.bodyIDs() {
		b := r.body(id)
		switch i := slices.Index(b.entry.Routes, name); {
		case i == 0:
			b.stand()
			b.entry.Routes = nil
		case i > 0:
			b.entry.Routes = b.entry.Routes[:i]
		case b.entry.Controls == name:
			b.writePose()
			b.entry.Controls = ""
		}
	}
	r.written.Routes = without(r.written.Routes, r.entry)
	for _, other := range r.written.Routes {
		other.Then, other.Shares = without(other.Then, name), schema.Without(other.Shares, name)
	}
	return r.commitAndChoose(selection{}, "Delete "+name)
}
