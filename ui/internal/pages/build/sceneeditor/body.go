package sceneeditor

import (
	"cmp"
	"slices"

	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/widgets/form"
)

// A body is one of the cast, as the project has read it and as it is written.
type body struct {
	*Editor
	sheet
	role  *playback.Role
	entry *schema.Body
}

func (e *Editor) body(id string) *body {
	at := slices.IndexFunc(e.scene.Cast, func(role playback.Role) bool { return role.ID == id })
	return &body{e, sheet{e, id}, &e.scene.Cast[at], e.written.Cast[at]}
}

func (b *body) isTrainee() bool { return b.role.ID == b.scene.Trainee }

func hasRoute(role *playback.Role) bool { return len(role.Route)+len(role.Routes) > 0 }

// slides gives the shared route along which the body is placed, if it is.
func (b *body) slides() []point {
	if len(b.role.Routes) == 0 || b.entry.At != nil || b.entry.Controls != "" {
		return nil
	}
	return b.routePoints(b.role.Routes[0])
}

// shifted is how the body would look once moved.
func (b *body) shifted(by point) scene.Body {
	moved, to := bodyOf(b.role), flat(b.role.Position).Add(by)
	if route := b.slides(); route != nil {
		on := footOn(route, to)
		to, moved.Heading = on.at, headingOf(on.direction)
	}
	moved.Position.X, moved.Position.Y = to.X, to.Y
	return moved
}

// shift moves the body's entry or a copy of it, with the points of its own route or pattern.
func (b *body) shift(entry *schema.Body, by point) {
	to := flat(b.role.Position).Add(by)
	if route := b.slides(); route != nil {
		entry.Along = schema.NumberOf(tidy(footOn(route, to).along))
		return
	}
	entry.At = movedTo(entry.At, to)
	pathOf(entry).shift(by)
}

// writePose writes out where the body stands and what it faces.
func (b *body) writePose() {
	b.entry.At, b.entry.Heading = pointOf(flat(b.role.Position)), schema.NumberOf(tidy(b.role.Heading))
}

// stand keeps the pose of a body that had it from a shared route.
func (b *body) stand() {
	if b.slides() != nil {
		b.writePose()
		b.entry.Along = ""
	}
}

// rename also changes the places in the scene, its script and its procedure that name the body.
func (b *body) rename(id string) error {
	if err := form.CheckName(id, b.bodyIDs()); err != nil {
		return err
	}
	from := b.role.ID
	b.pinIDs(b.entry.Kind)
	b.entry.ID = id
	replace(from, id, &b.written.Trainee, &b.written.Player)
	b.retarget(from, id)
	b.replaceValues("body", from, id)
	for _, other := range b.written.Cast {
		for _, move := range other.Pattern {
			replace(from, id, &cmp.Or(move.Until, &schema.Cue{}).Body, &move.Addressee)
		}
	}
	for _, variation := range b.written.Vary {
		replace(from, id, &variation.Body)
	}
	return b.commitAndChoose(bodies(id), "Rename "+from, func(d *editing.Draft) error { return d.RenameDirected(b.scene, from, id) })
}

func (b *body) changeKind(name string) error {
	b.pinIDs(b.entry.Kind, name)
	for _, step := range b.entry.Ghost { // those were the other kind's actions
		step.Do, step.Target = "", ""
	}
	b.entry.Kind, b.entry.Variables = name, b.neededValues(name, b.role.ID)
	if b.isTrainee() {
		b.written.StartsWith = usualStart(&b.project.Kind(name).Kind, hasRoute(b.role))
	}
	return b.commit("Change the kind of " + b.role.ID)
}

// readyForRoute lets the body move. If it has no actions, a pattern sets its pace.
func (b *body) readyForRoute() {
	if hasRoute(b.role) {
		return
	}
	b.entry.Still, b.entry.Pattern, b.entry.Ghost = false, nil, nil
	if !b.role.Kind.IsAgent() {
		b.entry.Pattern = []*schema.Move{{Speed: b.usualSpeed()}}
	}
	b.restart(true)
}

func (b *body) setRoute(points []schema.Point) error {
	b.readyForRoute()
	b.entry.Route, b.entry.Routes = points, nil
	return b.commitAndChoose(bodies(b.role.ID), "Draw the route of "+b.role.ID)
}

func (b *body) putOnRoute(name string) error {
	if name == "" {
		return b.removePath()
	}
	b.readyForRoute()
	b.entry.Route, b.entry.Routes = nil, []string{name}
	b.entry.At, b.entry.Heading = nil, ""
	b.entry.Along = schema.UnlessZero(tidy(footOn(b.routePoints(name), flat(b.role.Position)).along))
	return b.commit("Put " + b.role.ID + " on " + name)
}

func (b *body) extendPattern(points []point) error {
	entry := b.entry
	if hasRoute(b.role) { // its moves set a pace along that
		entry.Route, entry.Routes, entry.Pattern = nil, nil, nil
	}
	entry.Still, entry.Ghost = false, nil
	first, paced := len(entry.Pattern), len(pathOf(entry).points) > 0
	for _, to := range points {
		entry.Pattern = append(entry.Pattern, &schema.Move{To: pointOf(to)})
	}
	if !paced {
		entry.Pattern[first].Speed = b.usualSpeed()
	}
	return b.commitThen(func() {
		b.choose(bodies(b.role.ID))
		b.opened.Toggle(moveKey(first))
	}, "Draw the pattern of "+b.role.ID)
}

func (b *body) removePath() error {
	b.stand()
	b.entry.Route, b.entry.Routes, b.entry.Pattern, b.entry.Loop = nil, nil, nil, false
	b.restart(false)
	return b.commit("Remove the path of " + b.role.ID)
}

// usualSpeed is that of the body's first action that moves it.
func (b *body) usualSpeed() schema.Number {
	for _, action := range b.role.Kind.Actions {
		if effect := action.Effect; (effect.Verb == playback.Reach || effect.Verb == playback.Follow) && effect.Amount > 0 {
			return schema.NumberOf(effect.Amount)
		}
	}
	return schema.NumberOf(cmp.Or(b.role.Speed, walkingSpeed))
}
