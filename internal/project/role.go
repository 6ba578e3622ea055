package project

import (
	"cmp"
	"fmt"

	"understudy/playback"
	"understudy/scene"
)

// readRole takes the ids that a cue may name.
func readRole(n node, id string, kind *playback.Kind, ids []string) playback.Role {
	size := n.get("size").size(kind.Size)
	role := playback.Role{
		ID: id, Kind: kind, Size: size,
		Position: n.need("at", "[0, 0]").point(size.Z / 2),
		Heading:  n.get("heading").number(),
		State:    n.get("state").states(),
		Speed:    n.get("speed").notNegative(),
		Loop:     n.get("loop").flag(false),
	}
	height := role.Position.Z
	for _, item := range n.get("route").items() {
		point := item.point(height)
		role.Route, height = append(role.Route, point), point.Z
	}
	speed := role.Speed
	for _, item := range n.get("pattern").items() {
		move := readMove(item, height, speed, ids)
		if move.To != nil {
			height = move.To.Z
		}
		role.Pattern, speed = append(role.Pattern, move), move.Speed
	}
	switch route := n.get("route"); {
	case len(role.Route) > 0 && len(role.Pattern) > 0:
		route.asKey().fail("a body cannot have both a route and a pattern",
			"Keep the route if its behaviour should drive it, or the pattern if it is one of the supporting cast.")
	case len(role.Route) > 0 && len(kind.Actions) == 0:
		route.asKey().fail(fmt.Sprintf("the kind %q has no actions to take it along a route", kind.Name),
			`Give the body a pattern instead, as in "pattern: [{to: [10, 0], speed: 1.4}]".`)
	}
	if still := n.get("still"); still.flag(false) {
		if len(role.Route) > 0 || len(role.Pattern) > 0 {
			still.asKey().fail("a still body cannot have a route or a pattern", "Remove one or the other.")
		}
		role.Pattern = []playback.Move{{}} // a pattern keeps its kind's behaviour from running it
	}
	return role
}

// readMove takes the height and speed that the moves before it have left.
func readMove(n node, height, speed float64, ids []string) playback.Move {
	n.only("until", "wait", "state", "emit", "to", "speed")
	move := playback.Move{
		Until: readCue(n.get("until"), ids),
		Wait:  scene.Seconds(n.get("wait").notNegative()),
		State: n.get("state").states(),
		Emit:  n.get("emit").word(),
		Speed: cmp.Or(n.get("speed").positive(0), speed),
	}
	if to := n.get("to"); to.present() {
		move.To = new(to.point(height))
		if move.Speed == 0 {
			n.need("speed", "1.4")
		}
	}
	return move
}

func readCue(n node, ids []string) playback.Cue {
	n.only("time", "body", "within", "beyond", "event")
	cue := playback.Cue{
		Time:   scene.Seconds(n.get("time").notNegative()),
		Body:   n.get("body").oneOf("body", ids),
		Within: n.get("within").positive(0),
		Beyond: n.get("beyond").positive(0),
		Event:  n.get("event").word(),
	}
	switch {
	case cue.Within > 0 && cue.Beyond >= cue.Within:
		n.get("beyond").fail("no gap is both that wide and that narrow", "Make them two moves, one after the other.")
	case cue.Within > 0 || cue.Beyond > 0:
		n.need("body", "me")
	case cue.Body != "" && cue.Event == "":
		n.fail("the cue does not say what the body must do", `Add "within", "beyond" or "event".`)
	}
	return cue
}
