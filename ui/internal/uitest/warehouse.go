package uitest

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// Watchman walks between the stealth room's posts. It runs at a player that it sees and strikes, and goes to look where it heard one.
// A person sees the whole room, so it only pretends to have the guard's senses.
func Watchman() Driver {
	post, struck := "west post", -10*scene.Second
	var clue *r3.Vector
	var since scene.Time
	return func(now scene.Time, me *scene.Body, bodies []scene.Body) []string {
		player, box := BodyAmong(bodies, "player"), me.Box()
		gap, way := GapBetween(me, player), wayTo(me, player)
		sees := gap < 12 && box.Along(way).X > 0.5 && !slices.ContainsFunc(bodies, func(b scene.Body) bool {
			return (b.Kind == "wall" || b.Kind == "crate") && new(b.Box()).Crosses(me.Position, player.Position)
		})
		if sees || len(player.Events) > 0 {
			clue, since = new(player.Position), now
		}
		switch {
		case sees && gap < 1.2 && now-struck > scene.Second:
			struck = now
			return []string{"Space"}
		case sees && gap < 1.2:
			return nil
		case clue != nil && now-since < 5*scene.Second && clue.Distance(me.Position) > 1:
			return keysFor(wayThrough(me.Position, *clue))
		}
		clue = nil
		if GapBetween(me, BodyAmong(bodies, post)) < 0.1 {
			post = map[string]string{"west post": "east post", "east post": "west post"}[post]
		}
		return append(keysFor(wayThrough(me.Position, BodyAmong(bodies, post).Position)), "LeftShift")
	}
}

// wayThrough leads to a goal by the mouth of the hiding place and the doorway, where those lie between.
func wayThrough(from, goal r3.Vector) r3.Vector {
	mouth, doorway := r3.Vector{X: -8.3, Y: -4.75}, r3.Vector{X: -7, Y: 0.75}
	room := func(at r3.Vector) int {
		switch {
		case at.X > doorway.X:
			return 0
		case at.Y > mouth.Y:
			return 1
		}
		return 2
	}
	if here, there := room(from), room(goal); here != there {
		gate, onward := doorway, r3.Vector{X: float64(here-there) / 4}
		if here == 2 || here == 1 && there == 2 {
			gate, onward = mouth, r3.Vector{Y: float64(here-there) / 4}
		}
		goal = gate.Add(onward)
	}
	return goal.Sub(from)
}

// Medic follows the player, and comes close to heal one who is hurt.
func Medic() Driver {
	healing := false
	return func(_ scene.Time, me *scene.Body, bodies []scene.Body) []string {
		player := BodyAmong(bodies, "player")
		gap, health := GapBetween(me, player), player.Vars[scene.Health].Number
		healing = health < 60 || healing && health < 99
		switch {
		case healing && gap < 1.2:
			return []string{"E"}
		case healing, gap > 4.5:
			return keysFor(wayTo(me, player))
		case gap > 3:
			return append(keysFor(wayTo(me, player)), "LeftShift")
		}
		return nil
	}
}
