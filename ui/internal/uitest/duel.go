package uitest

import (
	"math"
	"slices"
	"testing"

	"understudy/internal/project"
	"understudy/scene"
)

// Duel has an enemy who has learned nothing, and whose one action is to attack. In each scene a player runs off, stands, and comes at it.
func Duel(t testing.TB) *project.Project {
	t.Helper()
	return written(t, map[string]string{
		"project.yaml": `format: 1
name: duel
kinds:
  enemy:
    shape: person
    colour: "#d1495b"
    size: [0.5, 0.6, 1.75]
    speed: 4
    acceleration: 12
    braking: 16
    turn_rate: 540
    actions: {attack: {key: Space, state: attacking}}
  player: {shape: person, colour: "#2f7de1", size: [0.5, 0.6, 1.75]}
`,
		"scenes/court.yaml": `format: 1
about: Chase the player, keep 3 m from them, and attack while they are near.
duration: 32
trainee: me
cast:
  - {id: me, kind: enemy, at: [0, 0]}
  - id: hero
    kind: player
    at: [14, 4]
    pattern:
      - {wait: 5, to: [7, 2], speed: 1.4}
      - {wait: 1, to: [12, -14], speed: 8}
      - {wait: 4, to: [10, -7], speed: 1.4}
      - {wait: 1, to: [26, -2], speed: 8}
`,
		"scenes/field.yaml": `format: 1
duration: 22
trainee: me
cast:
  - {id: me, kind: enemy, at: [30, 30], heading: 90}
  - id: hero
    kind: player
    at: [15, 20]
    pattern:
      - {wait: 7, to: [21, 24], speed: 1.2}
      - {to: [8, 38], speed: 8}
`})
}

// ToPlayer is the way from the enemy of a Duel to the player, and its length.
func ToPlayer(enemy *scene.Body, bodies []scene.Body) (degrees, metres float64) {
	way := bodies[slices.IndexFunc(bodies, func(b scene.Body) bool { return b.Kind == "player" })].Position.Sub(enemy.Position)
	return math.Atan2(way.Y, way.X) * 180 / math.Pi, way.Norm()
}

// DuelKeys is a scripted driver for that enemy, whose camera looks along +X. It keeps 3 m from the player, and attacks within 5 m.
func DuelKeys(enemy *scene.Body, bodies []scene.Body) (keys []string) {
	const gap, leeway, reach = 3, 0.4, 5 // metres
	degrees, metres := ToPlayer(enemy, bodies)
	if metres < reach {
		keys = append(keys, "Space")
	}
	switch off := math.Abs(metres - gap); {
	case off < leeway:
		return keys
	case off < 3*leeway:
		keys = append(keys, "LeftShift")
	}
	if metres < gap {
		degrees += 180
	}
	eighths := [][]string{{"W"}, {"W", "A"}, {"A"}, {"A", "S"}, {"S"}, {"S", "D"}, {"D"}, {"D", "W"}}
	return append(keys, eighths[int(math.Round(degrees/45)+8)%8]...)
}
