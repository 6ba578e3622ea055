package sceneeditor

import (
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/ui/internal/widgets/form"
)

// A Desk is the session whose project is being built.
type Desk interface {
	Project() *project.Project
	Scene() *project.Scene
	SelectScene(name string) error
	Edit(name string, change func(*editing.Draft) error) error
}

// An Editor edits the selected scene and the project's kinds.
type Editor struct {
	// AskFile has the designer choose a file with one of some endings, and calls then with its path.
	AskFile func(endings []string, then func(path string) error)

	desk Desk
	workingCopy

	chosen selection
	opened form.Opened
	news   string // what the last edit brought with it
	made   string // the first kind with actions that was defined here

	tool     Tool
	pen      pen
	grid     grid
	drag     *drag
	pointer  Pointer
	hovering bool

	revision int
}

// A selection is what the form is about. With none of its parts, that is the scene.
type selection struct {
	bodies  []string
	road    int // counted from 1
	route   string
	kind    string
	point   int // of the selected line, counted from 1
	newKind *newKind
	paths   []drivenPath // on offer for the selected body
}

func bodies(ids ...string) selection { return selection{bodies: ids} }

// New makes an editor with nothing selected.
func New(desk Desk) *Editor {
	e := &Editor{desk: desk, tool: Select, grid: usualSnap}
	e.pen.editor = e
	return e
}

// Revision changes whenever the form, the hint or the tool may have.
func (e *Editor) Revision() int {
	e.catchUp()
	return e.revision
}

// catchUp follows the project, which an undo or another page may have changed.
func (e *Editor) catchUp() {
	if e.desk.Project() != e.project || e.desk.Scene() != e.source {
		e.reload()
	}
}

// reload drops any changes to the working copy, and whatever is selected that the project no longer has.
func (e *Editor) reload() {
	p, s := e.desk.Project(), e.desk.Scene()
	if e.scene == nil || s.Name != e.scene.Name {
		e.choose(selection{})
	}
	e.workingCopy, e.drag, e.news = newWorkingCopy(p, s), nil, ""
	e.revision++

	c := &e.chosen
	c.bodies = slices.DeleteFunc(c.bodies, func(id string) bool { return s.Role(id) == nil })
	if c.road > len(e.written.Roads) {
		c.road = 0
	}
	if schema.Find(e.written.Routes, c.route) == nil {
		c.route = ""
	}
	if p.Kind(c.kind) == nil {
		c.kind = ""
	}
	if l := e.selectedLine(); l == nil || c.point > len(l.points) {
		c.point = 0
	}
	if e.tool == Place && c.kind == "" || (e.tool == DrawRoute || e.tool == DrawPattern) && e.only() == nil {
		e.tool, e.pen.clicks = Select, nil
	}
}

func (e *Editor) choose(s selection) {
	e.chosen, e.tool, e.pen.clicks, e.opened = s, Select, nil, ""
	e.news = ""
	e.revision++
}

// only is the selected body if there is exactly one, or else nil.
func (e *Editor) only() *body {
	if len(e.chosen.bodies) != 1 {
		return nil
	}
	return e.body(e.chosen.bodies[0])
}

// commit makes one undoable action of the changes to the working copy, and of any further steps.
// It reads the copy again, so no body, kind or line from before it can be changed afterwards.
func (e *Editor) commit(name string, steps ...step) error {
	err := e.desk.Edit(name, func(d *editing.Draft) error {
		for _, step := range slices.Concat(e.puts, steps) {
			if err := step(d); err != nil {
				return err
			}
		}
		return nil
	})
	e.reload()
	return inWindowWords(err)
}

// commitThen goes on only if the edit was made.
func (e *Editor) commitThen(then func(), name string, steps ...step) error {
	err := e.commit(name, steps...)
	if err == nil {
		then()
	}
	return err
}

func (e *Editor) commitAndChoose(next selection, name string, steps ...step) error {
	return e.commitThen(func() { e.choose(next) }, name, steps...)
}

func (e *Editor) commitAndOpen(section, name string, steps ...step) error {
	return e.commitThen(func() { e.opened = form.Opened(section) }, name, steps...)
}

// Form describes the selection, or else the scene.
func (e *Editor) Form() form.Form {
	e.catchUp()
	var shown func() form.Form
	switch c, b := e.chosen, e.only(); {
	case c.newKind != nil:
		shown = c.newKind.form
	case c.kind != "":
		shown = e.kind(c.kind).form
	case c.road > 0:
		return roadForm(e).Unfolded(e.opened)
	case c.route != "":
		shown = e.route(c.route).form
	case b != nil && c.paths != nil:
		shown = b.drivenForm
	case b != nil:
		shown = b.form
	case len(c.bodies) > 1:
		shown = e.group().form
	default:
		shown = e.scenePanel().form
	}
	return shown().Unfolded(e.opened)
}

// Unfold opens a section and closes the others, or closes it if it is open.
func (e *Editor) Unfold(key string) {
	e.opened.Toggle(key)
	e.revision++
}
