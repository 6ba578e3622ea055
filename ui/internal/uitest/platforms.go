package uitest

import (
	"math"

	"understudy/scene"
)

// Prowler is a driver for the side-on starting point. It walks to and fro between ledges and walls, chases a player on its level,
// attacks that with a pause, and jumps at one overhead. Like a person, it never does so twice at quite the same distance.
func Prowler() Driver {
	way, turns, struck, leapt := 1.0, 0, -10*scene.Second, -10*scene.Second
	return func(now scene.Time, me *scene.Body, bodies []scene.Body) []string {
		player := BodyAmong(bodies, "player")
		off, gap := player.Position.Sub(me.Position), GapBetween(me, player)
		room := []float64{0.6, 0.9, 0.4, 0.8, 0.5}[turns%5]
		towards := math.Copysign(1, off.X)
		switch isLevel := math.Abs(off.Z) < 1.5; {
		case now-struck < scene.Second:
			return nil
		case isLevel && gap < 1 && towards == way:
			struck = now
			return []string{"F"}
		case isLevel && gap < 4 && roomAhead(me, bodies, towards) > math.Abs(off.X):
			way = towards
			return []string{runKey(way)}
		case roomAhead(me, bodies, way) < room:
			way, turns = -way, turns+1
		case off.Z > 2 && math.Abs(off.X) < 1+room && now-leapt > scene.Second:
			leapt = now
			return []string{runKey(way), "LeftShift", "Space"}
		}
		return []string{runKey(way), "LeftShift"}
	}
}

func runKey(way float64) string {
	if way < 0 {
		return "A"
	}
	return "D"
}

// roomAhead is the gap to the next ledge or wall on a body's level, to its right if the way is 1.
func roomAhead(me *scene.Body, bodies []scene.Body, way float64) float64 {
	room := math.Inf(1)
	for i := range bodies {
		mark := &bodies[i]
		off := mark.Position.Sub(me.Position)
		if (mark.Kind == "ledge" || mark.Kind == "wall") && off.X*way > 0 && math.Abs(off.Z) < (mark.Size.Z+me.Size.Z)/2 {
			room = min(room, GapBetween(me, mark))
		}
	}
	return room
}
