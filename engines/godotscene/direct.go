package godotscene

import (
	"maps"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/playback"
)

// direct gives a body its own values, and whatever moves it: the keys, its pattern, or its agent.
func (b *builder) direct(role *playback.Role) {
	host, c := b.bodies[role.ID], b.characters[role.Kind.Name]
	for _, name := range slices.Sorted(maps.Keys(role.Vars)) {
		if child := b.variables[role.ID][name]; child != "" {
			b.assign(b.change(b.change(host, child), "Value"), role.Vars[name].Word, role.Vars[name].Number)
		}
	}
	isAgent := role.ID != b.Player && role.Pattern == nil
	switch {
	case role.ID == b.Player:
		b.addScript(host, "Controls", "player.gd").set("speed", role.Kind.Speed,
			"acceleration", role.Kind.Acceleration, "side_on", role.Kind.SideOn)
	case role.Pattern != nil:
		pattern := b.addScript(host, "Pattern", "pattern.gd")
		pattern.set("moves", b.movesOf(role, pattern), "loop", role.Loop)
	}
	if c.hasAgent && !isAgent {
		b.change(host, "Agent").set("active", false, "process_mode", 4)
	}
	if isAgent && role.Kind.IsAgent() {
		b.putOnRoute(role)
	}
}

// assign takes a word that names a body or a route for that node.
func (b *builder) assign(variable *node, word string, number float64) {
	if named := b.bodies[word]; named != nil {
		variable.link("node", named)
	} else if route := b.routes[word]; route != nil {
		variable.link("node", route)
	} else {
		variable.set("word", word, "number", number)
	}
}

// wayOf gives the points of a role's own route, or of the scene's that it takes.
func (b *builder) wayOf(role *playback.Role) []r3.Vector {
	points := slices.Clone(role.Route)
	for _, name := range role.Routes {
		points = append(points, b.Scene.Routes[slices.IndexFunc(b.Scene.Routes, func(r playback.Route) bool { return r.Name == name })].Points...)
	}
	return points
}

// putOnRoute has the actions that give a speed lead along the role's route, as they do in the studio.
func (b *builder) putOnRoute(role *playback.Role) {
	points := b.wayOf(role)
	if points == nil {
		return
	}
	if !role.Loop {
		points = slices.Insert(points, 0, role.Position)
	}
	host, route, motion := b.bodies[role.ID], b.addRoute(role.ID+" route", points), alongRoute
	if role.Loop {
		motion = roundRoute
	}
	body := b.change(host, "Body")
	body.set("path_source", body.pathTo(route))
	for i, a := range role.Kind.Actions {
		if a.Effect.Verb == playback.Follow || a.Effect.Verb == playback.Reach && !role.Kind.FreeSteering {
			action := b.change(host, b.characters[role.Kind.Name].actions[i])
			action.set("motion", motion, "route", action.pathTo(route))
		}
	}
}

// movesOf takes a body that keeps to a route along all of it, at the first pace that its pattern gives.
func (b *builder) movesOf(role *playback.Role, pattern *node) (moves []dictionary) {
	way := b.wayOf(role)
	for _, m := range role.Pattern {
		move := dictionary{"time", m.Until.Time.Seconds()}
		add := func(given bool, entries ...any) {
			if given {
				move = append(move, entries...)
			}
		}
		if other := b.bodies[m.Until.Body]; other != nil {
			add(true, "body", pattern.pathTo(other))
		}
		add(m.Until.Event != "", "event", m.Until.Event)
		add(m.Until.Within > 0, "within", m.Until.Within)
		add(m.Until.Beyond > 0, "beyond", m.Until.Beyond)
		add(m.Wait > 0, "wait", m.Wait.Seconds())
		add(m.State != "", "state", m.State)
		add(m.Emit != "", "emit", m.Emit)
		add(m.Do != "", "do", m.Do, "for", m.For.Seconds())
		if m.To != nil {
			add(true, "to", place(*m.To), "speed", m.Speed)
		}
		moves = append(moves, move)
		for ; m.Speed > 0 && len(way) > 0; way = way[1:] {
			moves = append(moves, dictionary{"to", place(r3.Vector{X: way[0].X, Y: way[0].Y, Z: role.Position.Z}), "speed", m.Speed})
		}
	}
	return moves
}
