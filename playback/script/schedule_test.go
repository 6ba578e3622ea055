package script_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

const lasting = "\nscenario last(span: time)\n wait span\nend"

// schedule plays a, which needs 1 s, and b, which needs 2 s.
func schedule(t *testing.T, relations string) (string, []string) {
	world := play(t, fmt.Sprintf("scenario main\ninstance a of last(1 s)\ninstance b of last(2 s)\nschedule\n%s\nend\nend", relations)+lasting)
	return passages(world), remarks(world)
}

func TestEachRelationKeepsItsTime(t *testing.T) {
	for relation, wanted := range map[string]string{
		"a before b":        "a 0-1, b 1.02-3.02",
		"a after b":         "b 0-2, a 2.02-3.02",
		"a meets b":         "a 0-1, b 1-3",
		"a met by b":        "b 0-2, a 2-3",
		"a overlaps b":      "a 0-1, b 0.02-2.02",
		"a overlapped by b": "b 0-2, a 0.02-1.02, a (held open) 1.02-2.02",
		"a during b":        "b 0-2, a 0.02-1.02",
		"a contains b":      "a 0-1, b 0.02-2.02, a (held open) 1-2.04",
		"a starts b":        "a 0-1, b 0-2",
		"a started by b":    "a 0-1, b 0-2, a (held open) 1-2.02",
		"a finishes b":      "b 0-2, a 0.02-1.02, a (held open) 1.02-2",
		"a finished by b":   "a 0-1, b 0.02-2.02, a (held open) 1-2.02",
		"a equals b":        "a 0-1, b 0-2, a (held open) 1-2",

		"start of a equals end of b":               "b 0-2, a 2-3",
		"start of a before start of b":             "a 0-1, b 0.02-2.02",
		"end of a 1.5 s before start of b":         "a 0-1, b 2.5-4.5",
		"start of a 0.5 s after start of b":        "b 0-2, a 0.5-1.5",
		"end of a at least 3 s after start of b":   "a 0-1, b 0-2, a (held open) 1-3",
		"end of a at most 3 s after start of a":    "a 0-1, b 0-2",
		"end of b 2 s after start of b":            "a 0-1, b 0-2",
		"end of a 0.5 s before end of b":           "a 0-1, b 0-2, a (held open) 1-2, b (held open) 2-2.5",
		"a meets b\nend of a 3 s after start of a": "a 0-1, a (held open) 1-3, b 3-5",
	} {
		shown, reported := schedule(t, relation)
		assert.Equal(t, wanted, shown, relation)
		assert.Empty(t, reported, relation)
	}
}

func TestAScenarioThatOverrunsIsEndedAndReported(t *testing.T) {
	shown, reported := schedule(t, "a equals b\nend of a at most 1.5 s after start of a")
	assert.Equal(t, "a 0-1, b 0-1.5 FAULT, a (held open) 1-1.5", shown)
	assert.Equal(t, []string{"1.5 FAULT “b” overran its schedule, and was ended (test.script, line 7)."}, reported)
}

func TestInstancesOfAScenarioShareAFewLanes(t *testing.T) {
	world := play(t, "scenario main\nforall x in everyone\nuse last(1 s)\nend\nuse last(1 s)\nend"+lasting)
	var lanes []string
	for _, p := range world.Passages() {
		lanes = append(lanes, p.Lane)
		assert.False(t, p.Open)
	}
	assert.Equal(t, []string{"main", "last", "last (2)", "last (3)", "last (4)", "last (4)", "last"}, lanes)
}
