package sceneeditor

import (
	"slices"

	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/ui/internal/widgets/form"
)

// A line is a road, a route or a pattern's journey, as points that can be dragged.
type line struct {
	editor *Editor
	what   string // for the names of edits
	body   *body  // from which it sets out; nil for a road or a shared route
	points []*schema.Point
	list   *[]schema.Point // that holds those; nil for a pattern
	moves  []int           // of a pattern, the one that leads to each point
}

func lineOf(e *Editor, what string, list *[]schema.Point) *line {
	l := &line{editor: e, what: what, list: list}
	for i := range *list {
		l.points = append(l.points, &(*list)[i])
	}
	return l
}

// pathOf gives just the points of a body's own route or pattern.
func pathOf(entry *schema.Body) *line {
	if len(entry.Route) > 0 {
		return lineOf(nil, "route", &entry.Route)
	}
	l := &line{what: "pattern"}
	for i, move := range entry.Pattern {
		if move.To != nil {
			l.points = append(l.points, &move.To)
			l.moves = append(l.moves, i)
		}
	}
	return l
}

func (b *body) line() *line {
	l := pathOf(b.entry)
	l.editor, l.body = b.Editor, b
	return l
}

func (e *Editor) selectedLine() *line {
	switch c, b := e.chosen, e.only(); {
	case c.road > 0:
		return lineOf(e, "road", &e.written.Roads[c.road-1].Points)
	case c.route != "":
		return lineOf(e, "route", &e.route(c.route).entry.Points)
	case b != nil:
		return b.line()
	}
	return nil
}

// lineAt finds the shared route or else the road under the pointer.
func (w *workingCopy) lineAt(p Pointer) (under selection) {
	nearest := reach * p.Scale
	for _, route := range w.scene.Routes {
		if away := footOn(flatAll(route.Points), p.At).away; away < nearest {
			under.route, nearest = route.Name, away
		}
	}
	for i, road := range w.scene.Roads[:len(w.written.Roads)] {
		if under.route == "" && footOn(road.Points, p.At).away <= road.Width/2 {
			under.road = i + 1
		}
	}
	return under
}

func (l *line) isPattern() bool { return l.list == nil }

// course is the whole line on the ground.
func (l *line) course() (points []point) {
	if l.body != nil {
		points = append(points, flat(l.body.role.Position))
	}
	for _, p := range l.points {
		points = append(points, p.Flat())
	}
	return points
}

func (l *line) shift(by point) {
	for _, p := range l.points {
		*p = movedTo(*p, p.Flat().Add(by))
	}
}

// insert puts a point before the i-th. In a pattern, that move's cue and speed go to the new point, so the body sets off as it did.
func (l *line) insert(i int, at point) error {
	next := *l.points[i]
	if l.isPattern() {
		*l.points[i] = movedTo(next, at)
		l.body.entry.Pattern = slices.Insert(l.body.entry.Pattern, l.moves[i]+1, &schema.Move{To: next})
	} else {
		*l.list = slices.Insert(*l.list, i, movedTo(next, at))
	}
	return l.editor.commitThen(func() { l.editor.selectedLine().choosePoint(i) }, "Add a point to the "+l.what)
}

// deletePoint deletes the whole line if too little of it would be left.
func (l *line) deletePoint(i int) error {
	l.editor.chosen.point = 0
	switch {
	case l.isPattern():
		return l.body.move(l.moves[i]).delete()
	case len(l.course()) > 2:
		*l.list = slices.Delete(*l.list, i, i+1)
		return l.editor.commit("Delete a point of the " + l.what)
	case l.body != nil:
		return l.body.removePath()
	}
	return l.editor.Delete()
}

func (l *line) grab(from Pointer) *drag {
	by := func(to Pointer) point {
		to.At = to.At.Sub(from.At)
		return l.editor.grid.point(to)
	}
	return &drag{
		click:   func() { l.choosePoint(-1) },
		preview: func(to Pointer, s *sketch) { s.previewLine(shiftedAll(l.course(), by(to))) },
		release: func(to Pointer) error {
			l.shift(by(to))
			return l.editor.commit("Move " + l.what)
		}}
}

// choosePoint also unfolds the move that leads there.
func (l *line) choosePoint(i int) {
	l.editor.chosen.point = i + 1
	if l.isPattern() && i >= 0 {
		l.editor.opened = form.Opened(moveKey(l.moves[i]))
	}
	l.editor.revision++
}

// handles are one at each point, and a lesser one between two points, which adds a point.
func (l *line) handles(scale float64) (handles []handle) {
	e, course := l.editor, l.course()
	for i, p := range l.points {
		here := i + len(course) - len(l.points)
		dragPoint := func(from Pointer) *drag {
			l.choosePoint(i)
			goal := func(to Pointer) point { return e.grid.nudged(course[here], to.At.Sub(from.At), to) }
			return &drag{click: func() {},
				preview: func(to Pointer, s *sketch) { s.previewLine(slices.Replace(l.course(), here, here+1, goal(to))) },
				release: func(to Pointer) error {
					*p = movedTo(*p, goal(to))
					return e.commit("Move a point of the " + l.what)
				}}
		}
		addPoint := func(Pointer) *drag {
			return &drag{click: func() {},
				preview: func(to Pointer, s *sketch) { s.previewLine(slices.Insert(l.course(), here, e.grid.point(to))) },
				release: func(to Pointer) error { return l.insert(i, e.grid.point(to)) }}
		}
		handles = append(handles, handle{course[here], render.Handle{Hot: e.chosen.point == i+1}, "Drag to move", dragPoint})
		if here > 0 && distance(course[here-1], course[here]) >= 6*reach*scale {
			between := midway(course[here-1], course[here])
			handles = append(handles, handle{between, render.Handle{Colour: lesserColour}, "Drag to add a point", addPoint})
		}
	}
	return handles
}

// pointSections is empty unless a point is selected.
func (l *line) pointSections(s sheet) []form.Section {
	if l.editor.chosen.point == 0 {
		return nil
	}
	at := l.points[l.editor.chosen.point-1]
	fields := append(parts(s, at, *at, "X, m", "Y, m"), form.Button("Delete point", l.editor.Delete))
	return []form.Section{form.Group("The selected point", fields...)}
}
