package sceneeditor

import (
	"cmp"
	"slices"
)

// A Tool is what a click in the scene does. Its value is its label.
type Tool string

// The tools.
const (
	Select      Tool = "Select"
	Road        Tool = "Road"
	Crossing    Tool = "Crossing"
	Wall        Tool = "Wall"
	Platform    Tool = "Platform"
	Zone        Tool = "Zone"
	Area        Tool = "Area"
	SharedRoute Tool = "Shared route"
	Place       Tool = "Place"
	DrawRoute   Tool = "Draw route"
	DrawPattern Tool = "Draw pattern"
)

// Toolbar lists the tools that need no kind or body to be chosen first.
var Toolbar = []Tool{Select, Road, Crossing, Wall, Platform, Zone, Area, SharedRoute}

// Snaps lists the grid's steps in metres. With 0 nothing snaps.
var Snaps = []float64{0, 0.25, usualSnap, 1, 5}

const (
	usualSnap = 0.5 // metres
	turnStep  = 15  // degrees
)

// A Shelf is what the page offers, and what is chosen of it.
type Shelf struct {
	Scenes    []string
	Kinds     []string
	Scene     string
	Kind      string // that is being placed or edited
	Tools     []Tool // those of the Toolbar that the setting has
	Tool      Tool
	Snap      float64
	Drawing   bool // a line, which Finish ends
	CanFinish bool
}

// Shelf describes the present moment.
func (e *Editor) Shelf() Shelf {
	e.catchUp()
	return Shelf{Scenes: e.sceneNames(), Kinds: e.kindNames(), Scene: e.scene.Name, Kind: e.chosen.kind, Tool: e.tool, Snap: float64(e.grid),
		Tools: e.tools(), Drawing: e.tool.draws(), CanFinish: e.pen.canFinish()}
}

// draws reports whether the tool draws a line.
func (t Tool) draws() bool {
	return slices.Contains([]Tool{Road, Wall, SharedRoute, DrawRoute, DrawPattern}, t)
}

// Use takes up a tool, and drops a line that was not finished.
func (e *Editor) Use(tool Tool) {
	e.catchUp()
	if tool != Select && slices.Contains(Toolbar, tool) {
		e.choose(selection{})
	}
	e.tool, e.pen.clicks, e.drag = tool, nil, nil
	e.revision++
}

// PickKind shows a kind in the form, and has the next click place one.
func (e *Editor) PickKind(name string) {
	e.catchUp()
	e.choose(selection{kind: name})
	e.tool = Place
}

// SetSnap sets the grid's step.
func (e *Editor) SetSnap(metres float64) {
	e.grid = grid(metres)
	e.revision++
}

// Key takes a typed key, under the name that the window gives it.
func (e *Editor) Key(name string) error {
	e.catchUp()
	stride := cmp.Or(float64(e.grid), 0.1)
	arrows := map[string]point{"Left": {X: -stride}, "Right": {X: stride}, "Up": {Y: stride}, "Down": {Y: -stride}}
	switch {
	case name == "Escape":
		e.cancel()
	case e.drag != nil:
	case name == "Return", name == "KP_Enter":
		return e.Finish()
	case (name == "Delete" || name == "BackSpace") && e.tool.draws():
		e.pen.clicks = e.pen.clicks[:max(0, len(e.pen.clicks)-1)]
		e.revision++
	case e.tool != Select:
	case name == "Delete", name == "BackSpace":
		return e.Delete()
	case name == "Q":
		return e.group().turnBy(turnStep)
	case name == "E":
		return e.group().turnBy(-turnStep)
	default:
		return e.group().moveBy(arrows[name])
	}
	return nil
}

// cancel backs out by one level: of a drag, a tool, or the selection.
func (e *Editor) cancel() {
	switch {
	case e.drag != nil:
		e.drag = nil
	case e.tool != Select:
		e.Use(Select)
	default:
		e.choose(selection{})
	}
}

// SelectAll selects every body.
func (e *Editor) SelectAll() {
	e.catchUp()
	e.choose(bodies(e.bodyIDs()...))
}

// Finish ends the line that is being drawn.
func (e *Editor) Finish() error {
	e.catchUp()
	return e.pen.finish()
}

// Duplicate copies the selected bodies to a place beside them, and selects the copies.
func (e *Editor) Duplicate() error {
	e.catchUp()
	return e.group().duplicate()
}

// Delete removes the selected point, bodies, road or route.
func (e *Editor) Delete() error {
	e.catchUp()
	switch c := e.chosen; {
	case c.point > 0:
		return e.selectedLine().deletePoint(c.point - 1)
	case c.road > 0:
		e.written.Roads = slices.Delete(e.written.Roads, c.road-1, c.road)
		return e.commitAndChoose(selection{}, "Delete road")
	case c.route != "":
		return e.route(c.route).delete()
	}
	return e.group().delete()
}
