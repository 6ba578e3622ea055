package uitest

import (
	"testing"

	"understudy/internal/project"
)

// Arena has a player for the designer to play, and an enemy that closes in on it but has not learned to attack.
func Arena(t testing.TB) *project.Project {
	t.Helper()
	return written(t, map[string]string{
		"project.yaml": `format: 1
name: arena
kinds:
  enemy:
    shape: person
    colour: "#d1495b"
    size: [0.5, 0.6, 1.75]
    speed: 3
    variables: {health: 100}
    actions: {attack: {key: Space, target: hero, attack: {reach: 2.5, arc: 120, wind_up: 0.2, damage: 10}}}
  hero:
    shape: person
    colour: "#2f7de1"
    size: [0.5, 0.6, 1.75]
    speed: 4
    acceleration: 20
    braking: 20
    variables: {health: 100}
    actions: {strike: {key: Space, target: enemy, attack: {reach: 2.5, arc: 120, wind_up: 0.1, damage: 10}}}
`,
		"scenes/arena.yaml": `format: 1
duration: 20
trainee: me
player: hero
cast:
  - {id: me, kind: enemy, at: [0, 0]}
  - {id: hero, kind: hero, at: [8, 0], heading: 180}
`,
		project.CombFile("enemy"): `comb 1
agent enemy
tooth "close in"
  when a hero is within 30 m
  do stay 1.5 m from it, at up to 2 m/s
otherwise stand still
`})
}
