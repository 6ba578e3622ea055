package bench

import (
	"fmt"
	"math"
	"slices"

	"understudy/internal/base/filename"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

func (b *Bench) bodyIDs() (ids []string) {
	for _, role := range b.scene.Cast {
		ids = append(ids, role.ID)
	}
	return ids
}

// perceivedIDs leaves out scenery, which nothing can name.
func (b *Bench) perceivedIDs() []string {
	return slices.DeleteFunc(b.bodyIDs(), func(id string) bool { return b.scene.Role(id).Kind.Scenery })
}

// numbered gives a name the first number that is free.
func numbered(stem string, taken []string) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s-%d", stem, n); !hasFolded(taken, name) {
			return name
		}
	}
}

// Unused numbers a name only if it is taken, here or by Windows.
func Unused(name string, taken []string) string {
	if !hasFolded(taken, name) && !filename.IsDevice(name) {
		return name
	}
	return numbered(name, append(slices.Clip(taken), name+"-1"))
}

// hasFolded ignores case, as some file systems do.
func hasFolded(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return filename.Same(other, name) })
}

// subject names the selected bodies in an edit's name.
func (b *Bench) subject() string {
	if role := b.only(); role != nil {
		return role.ID
	}
	return fmt.Sprintf("%d bodies", len(b.chosen.bodies))
}

// placeDrag puts a body where the button goes down, facing where it comes up.
func (b *Bench) placeDrag(from Pointer) *drag {
	kind, at := b.placing, b.snapped(from)
	heading := func(to Pointer) float64 { return b.snappedHeading(to.At.Sub(from.At), to) }
	return &drag{
		preview: func(to Pointer, s *sketch) { s.add(ghost(kind, at, heading(to), b.project.Kind(kind).Size)) },
		release: func(to Pointer) error {
			id := numbered(kind, b.bodyIDs())
			body := mapping("id", id, "kind", kind, "at", numbers(at.X, at.Y), "heading", unlessZero(heading(to)), "variables",
				b.neededValues(kind, id))
			return b.editThen(func() {
				if !to.Add {
					b.chooseBodies(id)
				}
			}, "Place "+id, b.script.get("cast").add(body))
		}}
}

// neededValues gives a new body something for each parameter that its behaviour cannot do without.
func (b *Bench) neededValues(kind, id string) any {
	comb, values := b.project.Combs[kind], mapping()
	if comb == nil {
		return nil
	}
	for _, parameter := range comb.Thresholds {
		switch {
		case parameter.Unit == "body":
			values = with(values, parameter.Name, id)
		case parameter.Unit == "route" && len(b.scene.Routes) > 0:
			values = with(values, parameter.Name, b.scene.Routes[0].Name)
		}
	}
	return unlessEmpty(values)
}

// slides gives the shared route along which a body is placed, if it is.
func (b *Bench) slides(role *playback.Role) []point {
	if entry := b.entry(role.ID); len(role.Routes) == 0 || entry.get("at").present() || entry.get("controls").present() {
		return nil
	}
	return b.routePoints(role.Routes[0])
}

func (b *Bench) shiftedBody(role *playback.Role, by point) scene.Body {
	body, to := bodyOf(role), flat(role.Position).Add(by)
	if route := b.slides(role); route != nil {
		on := footOn(route, to)
		to, body.Heading = on.at, headingOf(on.direction)
	}
	body.Position.X, body.Position.Y = to.X, to.Y
	return body
}

// shifted lists the keys and values that move a body, with the points of its own route or pattern.
func (b *Bench) shifted(role *playback.Role, by point) (changes []any) {
	entry, to := b.entry(role.ID), flat(role.Position).Add(by)
	if route := b.slides(role); route != nil {
		return []any{"along", tidy(footOn(route, to).along)}
	}
	changes = []any{"at", entry.get("at").movedTo(to)}
	var route, pattern []any
	if len(role.Route) > 0 {
		for _, item := range entry.get("route").items() {
			route = append(route, item.movedTo(item.point().Add(by)))
		}
		changes = append(changes, "route", route)
	}
	for _, move := range entry.get("pattern").items() {
		if goal := move.get("to"); goal.present() {
			move.value = with(move.value, "to", goal.movedTo(goal.point().Add(by)))
		}
		pattern = append(pattern, move.value)
	}
	if pattern != nil {
		changes = append(changes, "pattern", pattern)
	}
	return changes
}

func (b *Bench) moveBy(by point) error {
	if by == (point{}) {
		return nil
	}
	var steps []step
	for _, id := range b.chosen.bodies {
		role := b.scene.Role(id)
		for change := range slices.Chunk(b.shifted(role, by), 2) {
			if key := fmt.Sprint(change[0]); key != "pattern" { // which is changed point by point, to keep its comments
				steps = append(steps, b.entry(id).get(key).set(change[1]))
			}
		}
		if len(role.Route) == 0 {
			steps = append(steps, b.bodyLine(role).shifted(by)...)
		}
	}
	return b.edit("Move "+b.subject(), steps...)
}

func (b *Bench) turnBy(degrees float64) error {
	var steps []step
	for _, id := range b.chosen.bodies {
		steps = append(steps, b.entry(id).get("heading").set(tidy(math.Remainder(b.scene.Role(id).Heading+degrees, 360))))
	}
	return b.edit("Turn "+b.subject(), steps...)
}

// Duplicate copies the selected bodies to a place beside them, and selects the copies.
func (b *Bench) Duplicate() error {
	b.catchUp()
	var steps []step
	taken, offset := b.bodyIDs(), 2.0
	for _, id := range b.chosen.bodies {
		size := b.scene.Role(id).Size
		offset = max(offset, math.Ceil(min(size.X, size.Y))+1)
	}
	for _, id := range b.chosen.bodies {
		role := b.scene.Role(id)
		by := point{X: offset, Y: -offset}
		if b.slides(role) != nil {
			by = towards(role.Heading).Mul(2 * role.Size.X)
		}
		taken = append(taken, numbered(role.Kind.Name, taken))
		rest := with(with(b.entry(id).value, "id", nil), b.shifted(role, by)...)
		steps = append(steps, b.script.get("cast").add(append(mapping("id", taken[len(taken)-1]), rest...)))
	}
	copies := taken[len(b.scene.Cast):]
	if len(copies) == 0 {
		return nil
	}
	return b.editThen(func() { b.chooseBodies(copies...) }, "Duplicate "+b.subject(), steps...)
}

// pinned writes out the ids that some kinds' bodies have only by their order in the file, before that order changes.
func (b *Bench) pinned(kinds ...string) step {
	var steps []step
	for _, role := range b.scene.Cast {
		if id := b.entry(role.ID).get("id"); !id.present() && !role.Kind.Scenery && slices.Contains(kinds, role.Kind.Name) {
			steps = append(steps, id.set(role.ID))
		}
	}
	return all(steps...)
}

func (b *Bench) deleteBodies() error {
	gone := b.chosen.bodies
	if len(gone) == 0 {
		return nil
	}
	if slices.Contains(gone, b.scene.Trainee) {
		return Refuse("Select another agent and press Make trainee first, or change this body's kind.",
			"%q is the trainee, and a scene must have one", b.scene.Trainee)
	}
	var steps, removals []step
	var kinds []string
	for _, role := range slices.Backward(b.scene.Cast) {
		entry := b.entry(role.ID)
		if slices.Contains(gone, role.ID) {
			removals, kinds = append(removals, entry.remove()), append(kinds, role.Kind.Name)
			continue
		}
		for _, move := range entry.get("pattern").items() {
			if cue := move.get("until"); slices.Contains(gone, cue.get("body").text()) {
				steps = append(steps, cue.drop("body", "within", "beyond"))
			}
		}
	}
	return b.editThen(func() { b.choose(selection{}) }, "Delete "+b.subject(), b.pinned(kinds...), all(steps...), all(removals...))
}

// renameBody also changes the places in the scene, its script and its procedure that name it.
func (b *Bench) renameBody(role *playback.Role, id string) error {
	if err := CheckName(id, b.bodyIDs()); err != nil {
		return err
	}
	mentions := []spot{b.script.get("trainee")}
	for _, other := range b.scene.Cast {
		entry := b.entry(other.ID)
		mentions = append(mentions, b.valuesHolding("body", &other)...)
		for _, move := range entry.get("pattern").items() {
			mentions = append(mentions, move.get("until").get("body"), move.get("addressee"))
		}
	}
	return b.editThen(func() { b.chooseBodies(id) }, "Rename "+role.ID,
		b.pinned(role.Kind.Name), b.entry(role.ID).get("id").set(id), replaced(mentions, role.ID, id),
		func(d *project.Draft) error { return d.RenameDirected(b.scene, role.ID, id) })
}

func replaced(mentions []spot, from, to string) step {
	var steps []step
	for _, mention := range mentions {
		if mention.text() == from {
			steps = append(steps, mention.set(to))
		}
	}
	return all(steps...)
}

func (b *Bench) changeKind(role *playback.Role, name string) error {
	entry, kind := b.entry(role.ID), &b.project.Kind(name).Kind
	steps := []step{b.pinned(role.Kind.Name, name), entry.get("kind").set(name), entry.get("variables").set(b.neededValues(name, role.ID))}
	if role.ID == b.scene.Trainee {
		steps = append(steps, b.startsWith(kind, hasRoute(role)))
	}
	return b.edit("Change the kind of "+role.ID, steps...)
}
