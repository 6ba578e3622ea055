package sceneeditor

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"understudy/internal/project/schema"
	"understudy/ui/internal/widgets/form"
)

// A group is the selected bodies.
type group struct {
	editor  *Editor
	members []*body
}

func (e *Editor) group() group {
	g := group{editor: e}
	for _, id := range e.chosen.bodies {
		g.members = append(g.members, e.body(id))
	}
	return g
}

// subject names them in an edit's name.
func (g group) subject() string {
	if len(g.members) == 1 {
		return g.members[0].role.ID
	}
	return fmt.Sprintf("%d bodies", len(g.members))
}

func (g group) moveBy(by point) error {
	if by == (point{}) {
		return nil
	}
	for _, b := range g.members {
		b.shift(b.entry, by)
	}
	return g.editor.commit("Move " + g.subject())
}

func (g group) turnBy(degrees float64) error {
	for _, b := range g.members {
		b.entry.Heading = schema.NumberOf(tidy(math.Remainder(b.role.Heading+degrees, 360)))
		if g.editor.project.IsSideOn() { // any turn is a turn round
			b.entry.Heading = schema.UnlessZero(180 - leftOrRight(b.role.Heading))
		}
	}
	return g.editor.commit("Turn " + g.subject())
}

func (g group) duplicate() error {
	if g.members == nil {
		return nil
	}
	e, offset := g.editor, 2.0
	for _, b := range g.members {
		offset = max(offset, math.Ceil(min(b.role.Size.X, b.role.Size.Y))+1)
	}
	var ids []string
	for _, b := range g.members {
		by := point{X: offset, Y: -offset}
		if e.project.IsSideOn() {
			by = point{X: math.Ceil(b.role.Size.X) + 1}
		} else if b.slides() != nil {
			by = towards(b.role.Heading).Mul(2 * b.role.Size.X)
		}
		copied := *b.entry
		copied.ID = form.Numbered(copied.Kind, append(e.bodyIDs(), ids...))
		copied.Route, copied.Pattern = slices.Clone(copied.Route), nil
		for _, move := range b.entry.Pattern {
			copied.Pattern = append(copied.Pattern, new(*move))
		}
		copied.Ghost = nil
		for _, step := range b.entry.Ghost {
			copied.Ghost = append(copied.Ghost, new(*step))
		}
		b.shift(&copied, by)
		ids = append(ids, copied.ID)
		e.written.Cast = append(e.written.Cast, &copied)
	}
	return e.commitAndChoose(selection{bodies: ids}, "Duplicate "+g.subject())
}

// delete also frees the cues that waited for those bodies.
func (g group) delete() error {
	e, gone := g.editor, g.editor.chosen.bodies
	if len(gone) == 0 {
		return nil
	}
	if slices.Contains(gone, e.scene.Trainee) {
		return form.Refuse("Select another agent and press Make trainee first, or change this body's kind.",
			"%q is the trainee, and a scene must have one", e.scene.Trainee)
	}
	for _, b := range g.members {
		e.pinIDs(b.entry.Kind)
	}
	for _, b := range g.members {
		e.written.Cast = without(e.written.Cast, b.entry)
		replace(b.role.ID, "", &e.written.Player)
		e.retarget(b.role.ID, "")
	}
	for _, other := range e.written.Cast {
		for _, move := range other.Pattern {
			if cue := move.Until; cue != nil && slices.Contains(gone, cue.Body) {
				cue.Body, cue.Within, cue.Beyond = "", "", ""
				if *cue == (schema.Cue{}) {
					move.Until = nil
				}
			}
		}
	}
	return e.commitAndChoose(selection{}, "Delete "+g.subject())
}

func (g group) form() form.Form {
	turn := func(label string, degrees float64) form.Field {
		return form.Button(label, func() error { return g.turnBy(degrees) })
	}
	return form.Form{Title: g.subject(), Sections: []form.Section{form.Group("",
		form.Note(fmt.Sprintf("%.200s", strings.Join(g.editor.chosen.bodies, ", "))),
		form.Row(turn("Turn left", turnStep), turn("Turn right", -turnStep)),
		form.Row(form.Button("Duplicate", g.duplicate), form.Button("Delete", g.delete)))}}
}
