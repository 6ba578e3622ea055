package project

import (
	"fmt"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/scene"
)

func (r *sceneReader) bodyID(n yamlfile.Node) string {
	if id := n.Text(); r.bodies[id] != nil {
		return id
	}
	return n.OneOf("body", r.ids)
}

func (r *sceneReader) role(b *schema.Body, id string, kind *Kind) playback.Role {
	role := playback.Role{
		ID: id, Kind: &kind.Kind,
		Size:   b.Size.Or(kind.Size),
		State:  scene.Join(b.State...),
		Speed:  b.Speed.Or(0),
		Loop:   b.Loop,
		Vars:   r.ownValues(b.Variables, kind),
		Routes: r.itinerary(b.Routes),
	}
	r.place(b, &role)
	role.Route = lineOf(b.Route, role.Position.Z)
	routed := len(role.Route)+len(role.Routes) > 0
	role.Pattern = r.pattern(b.Pattern, &role, kind, routed)
	if routed && !kind.IsAgent() && len(role.Pattern)+len(b.Ghost) == 0 {
		r.At(b).Get(yamlfile.KeyOf(b, &b.Route)).Key().Fail(fmt.Sprintf("the kind %q has no actions to take it along a route", kind.Name),
			`Give the body a pattern too, as in "pattern: [{speed: 1.4}]".`)
	}
	if b.Still {
		if routed || len(role.Pattern) > 0 {
			r.At(&b.Still).Key().Fail("a still body cannot have a route or a pattern", "Remove one or the other.")
		}
		role.Pattern = []playback.Move{{}} // a pattern keeps its kind's behaviour from running it
	}
	if len(b.Ghost) > 0 {
		r.ghost(b, &role, kind)
	}
	return role
}

// place takes a body's pose from the route that it starts on or controls, unless the file gives it.
func (r *sceneReader) place(b *schema.Body, role *playback.Role) {
	if b.Along != "" && (len(role.Routes) == 0 || b.At != nil) {
		r.At(&b.Along).Key().Fail(`"along" places a body on a named route`, `Name its route, and remove "at".`)
	}
	var base r3.Vector
	switch approach := r.lanes[yamlfile.OneKeyOf(r.At(&b.Controls), "route", r.lanes)]; {
	case approach != nil:
		var line render.StopLine
		base, role.Heading, line = approach.signalPost(role.ID)
		r.scene.StopLines = append(r.scene.StopLines, line)
	case len(role.Routes) > 0 && b.At == nil:
		var direction r3.Vector
		base, direction = placeOn(r.lanes[role.Routes[0]].line, b.Along.Or(0))
		role.Heading = headingOf(direction)
	default:
		r.Need(b, &b.At, "[0, 0]")
	}
	role.Position = onward(base, r3.Vector{Z: role.Size.Z}, 0.5)
	if b.At != nil {
		role.Position = b.At.Vector(role.Position.Z)
	}
	role.Heading = b.Heading.Or(role.Heading)
}

func (r *sceneReader) pattern(written []*schema.Move, role *playback.Role, kind *Kind, routed bool) (moves []playback.Move) {
	height, speed := role.Position.Z, role.Speed
	s := &scope{Document: r.Document, self: kind, world: r.scene.worldHolds, bodies: r.bodies}
	for _, m := range written {
		move := r.move(m, s)
		switch {
		case m.Speed == "":
		case routed:
			speed = r.At(&m.Speed).NotNegative()
		default:
			speed = r.At(&m.Speed).Positive()
		}
		if m.To != nil {
			if routed {
				r.At(&m.To).Key().Fail("a body with a route keeps to it", `Give the move only a "speed", or remove the route.`)
			} else if speed == 0 {
				r.Need(m, &m.Speed, "1.4")
			}
			move.To = new(m.To.Vector(height))
			height = move.To.Z
		}
		move.Speed = speed
		moves = append(moves, move)
	}
	return moves
}
