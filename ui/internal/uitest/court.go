package uitest

import (
	"testing"

	"understudy/internal/project"
)

// Court has an archer with no actions, who walks up to a knight and circles it. A squire and two pillars stand by.
func Court(t testing.TB) *project.Project {
	t.Helper()
	return written(t, map[string]string{
		"project.yaml": `format: 1
name: court
kinds:
  archer: {shape: person, size: [0.5, 0.6, 1.75], speed: 4}
  knight: {shape: person, size: [0.6, 0.8, 1.9], colour: "#c8ccd4"}
  squire: {shape: person, size: [0.5, 0.6, 1.6], colour: "#f0d040"}
  pillar: {shape: barrel, size: [1, 1, 2.5]}
`,
		"scenes/court.yaml": `format: 1
duration: 60
trainee: me
cast:
  - {id: me, kind: archer, at: [0, 0]}
  - {id: knight, kind: knight, at: [9, 0], pattern: [{to: [40, 0], speed: 0.7}]}
  - {id: squire, kind: squire, at: [14, 8]}
  - {kind: pillar, at: [8, 7]}
  - {kind: pillar, at: [16, -6]}
`,
		"behaviours/archer.comb": `comb 1
agent archer
tooth "keep away"
  when a knight is touching
  do stay at least 3 m from it, at up to 4 m/s
tooth circle
  when a knight is near
  do circle it clockwise at 4 m and 2.5 m/s, avoiding any pillar within 1.5 m, facing it
otherwise go to the nearest knight at 3 m/s
`})
}
