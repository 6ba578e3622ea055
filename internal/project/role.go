package project

import (
	"cmp"
	"fmt"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/playback"
	"understudy/xstl"
)

var roleKeys = []string{"id", "kind", "at", "along", "controls", "heading", "size", "colour", "state", "speed", "variables",
	"route", "pattern", "loop", "still"}

// A casting is what the roles of one scene can name.
type casting struct {
	ids    []string         // but for scenery
	bodies map[string]*Kind // by those ids
	lanes  map[string]*lane
	world  declared

	stimuli  []stimulus
	together xstl.Stimuli // all of those, so that together they keep to the limits
}

func (c *casting) bodyID(n node) string {
	if id := n.text(); c.bodies[id] != nil {
		return id
	}
	return n.oneOf("body", c.ids)
}

func (c *casting) readRole(n node, id string, kind *Kind, s *Scene) playback.Role {
	role := playback.Role{
		ID: id, Kind: &kind.Kind,
		Size:  n.get("size").size(kind.Size),
		State: n.get("state").states(),
		Speed: n.get("speed").notNegative(),
		Loop:  n.get("loop").flag(false),
		Vars:  c.readRoleVariables(n.get("variables"), kind),
	}
	route := n.get("route")
	if c.namesRoutes(route) {
		role.Routes = c.readItinerary(route)
	}
	c.place(n, &role, s)
	if height := role.Position.Z; !c.namesRoutes(route) {
		for _, item := range route.items() {
			point := item.point(height)
			role.Route, height = append(role.Route, point), point.Z
		}
	}
	routed := len(role.Route)+len(role.Routes) > 0
	role.Pattern = c.readPattern(n.get("pattern"), &role, &scope{self: kind, world: c.world, bodies: c.bodies}, routed)
	if routed && len(kind.Actions) == 0 && len(role.Pattern) == 0 {
		route.asKey().fail(fmt.Sprintf("the kind %q has no actions to take it along a route", kind.Name),
			`Give the body a pattern too, as in "pattern: [{speed: 1.4}]".`)
	}
	if still := n.get("still"); still.flag(false) {
		if routed || len(role.Pattern) > 0 {
			still.asKey().fail("a still body cannot have a route or a pattern", "Remove one or the other.")
		}
		role.Pattern = []playback.Move{{}} // a pattern keeps its kind's behaviour from running it
	}
	return role
}

// namesRoutes tells names from points. A list of bare numbers is a point that lacks its outer brackets.
func (c *casting) namesRoutes(n node) bool {
	items := n.oneOrMore()
	return len(items) > 0 && !items[0].isList() && (c.lanes[items[0].text()] != nil || sortOf(items[0].text()) == aWord)
}

// place takes a body's pose from the route that it starts on or controls, unless the file gives it.
func (c *casting) place(n node, role *playback.Role, s *Scene) {
	var base r3.Vector
	at, along, controls := n.get("at"), n.get("along"), n.get("controls")
	if along.present() && (len(role.Routes) == 0 || at.present()) {
		along.asKey().fail(`"along" places a body on a named route`, `Name its route, and remove "at".`)
	}
	if approach := c.lanes[oneKeyOf(controls, "route", c.lanes)]; approach != nil {
		var line render.StopLine
		base, role.Heading, line = approach.signalPost(role.ID)
		s.StopLines = append(s.StopLines, line)
	} else if len(role.Routes) > 0 && !at.present() {
		var direction r3.Vector
		base, direction = placeOn(c.lanes[role.Routes[0]].line, along.notNegative())
		role.Heading = headingOf(direction)
	} else {
		n.need("at", "[0, 0]")
	}
	if role.Position = onward(base, r3.Vector{Z: role.Size.Z}, 0.5); at.present() {
		role.Position = at.point(role.Position.Z)
	}
	role.Heading = n.get("heading").numberOr(role.Heading)
}

func (c *casting) readPattern(n node, role *playback.Role, s *scope, routed bool) (moves []playback.Move) {
	height, speed := role.Position.Z, role.Speed
	for _, item := range n.items() {
		move := c.readMove(item, s)
		if routed {
			speed = item.get("speed").numberOr(speed)
			item.get("speed").notNegative()
		} else {
			speed = cmp.Or(item.get("speed").positive(0), speed)
		}
		if to := item.get("to"); to.present() {
			if routed {
				to.asKey().fail("a body with a route keeps to it", `Give the move only a "speed", or remove the route.`)
			} else if speed == 0 {
				item.need("speed", "1.4")
			}
			move.To = new(to.point(height))
			height = move.To.Z
		}
		move.Speed = speed
		moves = append(moves, move)
	}
	return moves
}
