package uitest

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/playback"
	"understudy/scene"
)

// A Driver is a scripted one, for the top-down starting point seen from above. It gives the keys to hold now.
type Driver func(now scene.Time, me *scene.Body, bodies []scene.Body) (keys []string)

// BodyAmong finds one by its id.
func BodyAmong(bodies []scene.Body, id string) *scene.Body {
	return &bodies[slices.IndexFunc(bodies, func(b scene.Body) bool { return b.ID == id })]
}

// GapBetween is that of two bodies' boxes.
func GapBetween(a, b *scene.Body) float64 {
	one, other := a.Box(), b.Box()
	return one.Gap(&other)
}

// keysFor gives the direction keys that are nearest to a way, where W goes along +Y.
func keysFor(way r3.Vector) []string {
	eighths := [][]string{{"D"}, {"D", "W"}, {"W"}, {"W", "A"}, {"A"}, {"A", "S"}, {"S"}, {"S", "D"}}
	return slices.Clone(eighths[int(math.Round(math.Atan2(way.Y, way.X)*4/math.Pi)+8)%8])
}

func wayTo(me, other *scene.Body) r3.Vector {
	way := other.Position.Sub(me.Position)
	return r3.Vector{X: way.X, Y: way.Y}.Normalize()
}

// Sentry patrols the posts, closes in, attacks with a pause, circles between attacks, and heals at the shrine.
func Sentry() Driver {
	post, healing, struck := "post-2", false, -10*scene.Second
	return func(now scene.Time, me *scene.Body, bodies []scene.Body) []string {
		player, health := BodyAmong(bodies, "player"), me.Vars[scene.Health].Number
		gap, way := GapBetween(me, player), wayTo(me, player)
		round := r3.Vector{X: -way.Y, Y: way.X}
		healing = health < 35 || healing && health < 99
		switch since := now - struck; {
		case healing:
			return Convalescent(now, me, bodies)
		case gap > 9:
			if GapBetween(me, BodyAmong(bodies, post)) < 0.3 {
				post = map[string]string{"post-1": "post-2", "post-2": "post-1"}[post]
			}
			return append(keysFor(wayTo(me, BodyAmong(bodies, post))), "LeftShift")
		case since < scene.Second:
			return nil
		case since < 3*scene.Second:
			return keysFor(round.Add(way.Mul((gap - 2.5) / 2)))
		case gap < 1.2:
			struck = now
			return []string{"Space"}
		}
		return keysFor(way)
	}
}

// Retriever follows the player, and brings back the ball when that is thrown.
func Retriever() Driver {
	return func(_ scene.Time, me *scene.Body, bodies []scene.Body) []string {
		player, ball := BodyAmong(bodies, "player"), BodyAmong(bodies, "ball")
		switch gap := GapBetween(me, player); {
		case scene.Has(me.State, playback.Carrying) && gap < 2:
			return []string{"E"}
		case scene.Has(me.State, playback.Carrying):
			return keysFor(wayTo(me, player))
		case scene.Has(ball.State, playback.Thrown) && GapBetween(me, ball) < 1.2:
			return []string{"Space"}
		case scene.Has(ball.State, playback.Thrown):
			return keysFor(wayTo(me, ball))
		case gap > 4:
			return keysFor(wayTo(me, player))
		case gap > 2:
			return append(keysFor(wayTo(me, player)), "LeftShift")
		}
		return nil
	}
}

// Convalescent goes to the shrine, and heals there.
func Convalescent(_ scene.Time, me *scene.Body, bodies []scene.Body) []string {
	if shrine := BodyAmong(bodies, "shrine"); GapBetween(me, shrine) > 0.8 {
		return keysFor(wayTo(me, shrine))
	}
	return []string{"E"}
}

// Idler holds no key.
func Idler(scene.Time, *scene.Body, []scene.Body) []string { return nil }

// Attacker runs at a body, and swings at it.
func Attacker(id string) Driver {
	return func(_ scene.Time, me *scene.Body, bodies []scene.Body) []string {
		foe, box := BodyAmong(bodies, id), me.Box()
		if GapBetween(me, foe) > 1.5 || box.Along(wayTo(me, foe)).X < 0.7 {
			return keysFor(wayTo(me, foe))
		}
		return []string{"Space"}
	}
}

// Fugitive runs from a body.
func Fugitive(id string) Driver {
	return func(_ scene.Time, me *scene.Body, bodies []scene.Body) []string {
		return keysFor(wayTo(BodyAmong(bodies, id), me))
	}
}

// Stroller walks to the east of the room's middle, where there is room on all sides.
func Stroller(_ scene.Time, me *scene.Body, _ []scene.Body) []string {
	return keysFor(r3.Vector{X: 6}.Sub(me.Position))
}
