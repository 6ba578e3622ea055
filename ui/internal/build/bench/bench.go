package bench

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/playback"
)

// A Desk is the session whose project is being built.
type Desk interface {
	Project() *project.Project
	Scene() *project.Scene
	SelectScene(name string) error
	Edit(name string, change func(*project.Draft) error) error
}

// A Bench edits the selected scene and the project's kinds.
type Bench struct {
	// AskFile has the designer choose a file with one of some endings, and calls then with its path.
	AskFile func(endings []string, then func(path string) error)

	desk     Desk
	project  *project.Project
	scene    *project.Scene
	settings spot // project.yaml
	script   spot // the scene's file

	chosen   selection
	tool     Tool
	placing  string // the kind that the Place tool adds
	snap     float64
	stroke   []point // the clicks of a line that is being drawn
	drag     *drag
	pointer  Pointer
	hovering bool

	newKind string // the name typed for the next kind
	made    string // the first kind with actions that was defined here
	opened  string // the key of the form's one unfolded section

	revision int
}

// A selection is what the form is about. With none of its parts, that is the scene.
type selection struct {
	bodies  []string
	road    int // counted from 1
	route   string
	kind    string
	point   int // of the selected line, counted from 1
	newKind bool
	paths   []drivenPath // on offer for the selected body
}

// New makes a bench with nothing selected.
func New(desk Desk) *Bench { return &Bench{desk: desk, tool: Select, snap: usualSnap} }

// Revision changes whenever the form, the hint or the tool may have.
func (b *Bench) Revision() int {
	b.catchUp()
	return b.revision
}

// catchUp follows the project, which an undo or another page may have changed.
func (b *Bench) catchUp() {
	p, s := b.desk.Project(), b.desk.Scene()
	if p == b.project && s == b.scene {
		return
	}
	if b.scene == nil || s.Name != b.scene.Name {
		b.choose(selection{})
	}
	b.project, b.scene, b.drag = p, s, nil
	b.settings, b.script = b.read(project.KindsFile), b.read(p.SceneFile(s.Name))
	b.revision++

	c := &b.chosen
	c.bodies = slices.DeleteFunc(c.bodies, func(id string) bool { return s.Role(id) == nil })
	if c.road > len(b.script.get("roads").items()) {
		c.road = 0
	}
	if !b.script.get("routes").get(c.route).present() {
		c.route = ""
	}
	if p.Kind(c.kind) == nil {
		c.kind = ""
	}
	if l := b.selectedLine(); l == nil || c.point > len(l.points) {
		c.point = 0
	}
	if b.tool == Place && p.Kind(b.placing) == nil || (b.tool == DrawRoute || b.tool == DrawPattern) && b.only() == nil {
		b.tool, b.stroke = Select, nil
	}
}

func (b *Bench) choose(s selection) {
	b.chosen, b.tool, b.stroke, b.opened = s, Select, nil, ""
	b.revision++
}

func (b *Bench) chooseBodies(ids ...string) { b.choose(selection{bodies: ids}) }

// only is the selected body, if there is exactly one.
func (b *Bench) only() *playback.Role {
	if len(b.chosen.bodies) != 1 {
		return nil
	}
	return b.scene.Role(b.chosen.bodies[0])
}

// entry is where a body stands in the scene's file.
func (b *Bench) entry(id string) spot {
	return b.script.get("cast").at(slices.IndexFunc(b.scene.Cast, func(role playback.Role) bool { return role.ID == id }))
}

func (b *Bench) kindEntry(name string) spot { return b.settings.get("kinds").get(name) }

// edit makes some steps one undoable action.
func (b *Bench) edit(name string, steps ...step) error {
	if steps = slices.DeleteFunc(steps, func(s step) bool { return s == nil }); len(steps) == 0 {
		return nil
	}
	err := b.desk.Edit(name, all(steps...))
	b.catchUp()
	b.revision++
	if fault, is := errors.AsType[*diag.Error](err); is &&
		slices.Contains([]string{".yaml", ".yml", ".comb", ".script"}, filepath.Ext(fault.File)) {
		// The line that it cites was never written.
		return Refuse(windowRemedy(fault), "Nothing was changed: %s (in %s).", fault.Cause, placeOf(fault.File))
	}
	return err
}

// editThen goes on only if the edit was made.
func (b *Bench) editThen(then func(), name string, steps ...step) error {
	err := b.edit(name, steps...)
	if err == nil {
		then()
	}
	return err
}

// Refuse makes the error of a form that will not take a value.
func Refuse(remedy, format string, args ...any) error {
	return &diag.Error{Cause: fmt.Sprintf(format, args...), Remedy: remedy}
}
