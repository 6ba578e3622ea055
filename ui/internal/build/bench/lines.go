package bench

import (
	"slices"

	"understudy/internal/drawing/render"
	"understudy/playback"
)

// A line is a road, a route or a pattern's journey, as points that can be dragged.
type line struct {
	what   string  // for the names of edits
	start  []point // the body from which it sets out, if it has one
	list   spot    // of points or of moves
	points []spot
	items  []int // the place of each point in the list
	least  int   // with fewer points it goes
	moves  bool
}

func listLine(what string, list spot, least int) *line {
	l := &line{what: what, list: list, points: list.items(), least: least}
	for i := range l.points {
		l.items = append(l.items, i)
	}
	return l
}

func (b *Bench) bodyLine(role *playback.Role) *line {
	entry := b.entry(role.ID)
	l := listLine("route", entry.get("route"), 1)
	if len(role.Route) == 0 {
		l = &line{what: "pattern", list: entry.get("pattern"), moves: true}
		for i, move := range l.list.items() {
			if to := move.get("to"); to.present() {
				l.points, l.items = append(l.points, to), append(l.items, i)
			}
		}
	}
	l.start = []point{flat(role.Position)}
	return l
}

func (b *Bench) selectedLine() *line {
	switch c, role := b.chosen, b.only(); {
	case c.road > 0:
		return listLine("road", b.script.get("roads").at(c.road-1).get("points"), 2)
	case c.route != "":
		return listLine("route", b.script.get("routes").get(c.route).get("points"), 2)
	case role != nil:
		return b.bodyLine(role)
	}
	return nil
}

// course is the whole line on the ground.
func (l *line) course() []point {
	points := slices.Clone(l.start)
	for _, p := range l.points {
		points = append(points, p.point())
	}
	return points
}

func (l *line) shifted(by point) (steps []step) {
	for _, p := range l.points {
		steps = append(steps, p.set(p.movedTo(p.point().Add(by))))
	}
	return steps
}

// inserted puts a point before the i-th. In a pattern, that move's cue and speed go to the new point, so the body sets off as it did.
func (l *line) inserted(i int, at point) step {
	list, _ := l.list.value.([]any)
	list, item := slices.Clone(list), l.items[i]
	if !l.moves {
		return l.list.set(slices.Insert(list, item, any(l.points[i].movedTo(at))))
	}
	list[item] = with(list[item], "to", l.points[i].movedTo(at))
	return l.list.set(slices.Insert(list, item+1, any(mapping("to", l.points[i].value))))
}

func (b *Bench) deletePoint(l *line, i int) error {
	b.chosen.point = 0
	switch {
	case l.moves:
		return b.deleteMove(l.list, l.items[i])
	case len(l.points) > l.least:
		return b.edit("Delete a point of the "+l.what, l.points[i].remove())
	case l.start != nil:
		return b.removePath(b.only())
	}
	return b.Delete()
}

// deleteMove hands the move's speed on to the next, which may have relied on it.
func (b *Bench) deleteMove(pattern spot, i int) error {
	if len(pattern.items()) == 1 {
		return b.removePath(b.only())
	}
	var handOn step
	if speed, next := pattern.at(i).get("speed"), pattern.at(i+1); speed.present() && next.present() && !next.get("speed").present() {
		handOn = next.get("speed").set(speed.value)
	}
	b.opened = ""
	return b.edit("Delete a move", handOn, pattern.at(i).remove())
}

func (b *Bench) removePath(role *playback.Role) error {
	return b.edit("Remove the path of "+role.ID, b.standing(role), b.entry(role.ID).clear("route", "pattern", "loop"),
		b.restarted(role, false))
}

// standing writes out the pose of a body that had it from a shared route.
func (b *Bench) standing(role *playback.Role) step {
	if b.slides(role) == nil {
		return nil
	}
	entry := b.entry(role.ID)
	return all(entry.get("at").set(numbers(role.Position.X, role.Position.Y)), entry.get("heading").set(tidy(role.Heading)),
		entry.get("along").remove())
}

func (b *Bench) routePoints(name string) []point {
	for _, route := range b.scene.Routes {
		if route.Name == name {
			return flatAll(route.Points)
		}
	}
	return nil
}

// lineAt finds the shared route or else the road under the pointer.
func (b *Bench) lineAt(p Pointer) (under selection) {
	nearest := reach * p.Scale
	for _, route := range b.scene.Routes {
		if away := footOn(flatAll(route.Points), p.At).away; away < nearest {
			under.route, nearest = route.Name, away
		}
	}
	for i := range b.script.get("roads").items() {
		if road := b.scene.Roads[i]; under.route == "" && footOn(road.Points, p.At).away <= road.Width/2 {
			under.road = i + 1
		}
	}
	return under
}

func (b *Bench) grabLine(l *line, from Pointer) *drag {
	shift := func(to Pointer) point {
		to.At = to.At.Sub(from.At)
		return b.snapped(to)
	}
	return &drag{
		click: func() { b.choosePoint(l, -1) },
		preview: func(to Pointer, s *sketch) {
			course := l.course()
			for i := range course {
				course[i] = course[i].Add(shift(to))
			}
			b.previewLine(course, s)
		},
		release: func(to Pointer) error { return b.edit("Move "+l.what, l.shifted(shift(to))...) }}
}

// choosePoint also unfolds the move that leads there.
func (b *Bench) choosePoint(l *line, i int) {
	if b.chosen.point = i + 1; l.moves && i >= 0 {
		b.opened = moveKey(l.items[i])
	}
	b.revision++
}

// lineHandles are one at each point, and a lesser one between two points, which adds a point.
func (b *Bench) lineHandles(l *line, scale float64) (handles []handle) {
	course := l.course()
	for i, p := range l.points {
		here := i + len(l.start)
		handles = append(handles, handle{course[here], render.Handle{Hot: b.chosen.point == i+1}, "Drag to move", func(from Pointer) *drag {
			b.choosePoint(l, i)
			goal := func(to Pointer) point { return b.nudged(course[here], to.At.Sub(from.At), to) }
			return &drag{click: func() {},
				preview: func(to Pointer, s *sketch) { b.previewLine(slices.Replace(l.course(), here, here+1, goal(to)), s) },
				release: func(to Pointer) error { return b.edit("Move a point of the "+l.what, p.set(p.movedTo(goal(to)))) }}
		}})
		if here == 0 || distance(course[here-1], course[here]) < 6*reach*scale {
			continue
		}
		handles = append(handles,
			handle{midway(course[here-1], course[here]), render.Handle{Colour: lesserColour}, "Drag to add a point", func(Pointer) *drag {
				return &drag{click: func() {},
					preview: func(to Pointer, s *sketch) { b.previewLine(slices.Insert(l.course(), here, b.snapped(to)), s) },
					release: func(to Pointer) error {
						return b.editThen(func() { b.choosePoint(b.selectedLine(), i) }, "Add a point to the "+l.what, l.inserted(i, b.snapped(to)))
					}}
			}})
	}
	return handles
}
