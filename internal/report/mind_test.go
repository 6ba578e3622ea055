package report

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const minded = `agent guard
  near 6 m
  senses sight 12 m, memory 8 s
  belief alarm starts 0 fades after 30 s
rule "raised"
  when a guard is near
  conclude my alarm = 1
rule "calm"
  when a friend is present
  conclude my alarm = 0
tooth "run"
  when my alarm = 1
  do run
workframe "search"
  priority 2
  when a last seen intruder is present
  do look for 2 s
  detect an intruder is near then abort
otherwise patrol
`

func TestAMindIsToldInTheOrderOfUrgency(t *testing.T) {
	var words, json strings.Builder
	require.NoError(t, Teeth(&words, parsed(t, minded)))
	assert.Equal(t, `Senses: sight 12 m, memory 8 s.
Belief "alarm": starts as 0, and fades after 30 s.
Rule "raised": when a guard is near, conclude my alarm = 1 (“near” is within 6 m).
Rule "calm": when a friend is present, conclude my alarm = 0.
1. search
   when I remember where an intruder was
   then look for 2 s, to the end; if an intruder is near, give up
   (priority 2, resumes after an interruption, “near” is within 6 m)
2. run
   when my alarm is 1
   then run
Otherwise patrol.
`, words.String())
	require.NoError(t, TeethJSON(&json, parsed(t, minded)))
	assert.Regexp(t, `(?s)"id": "search".*"id": "run".*"otherwise": "patrol".*"Senses: `, json.String())
}

func TestChangesToAMindAreTold(t *testing.T) {
	for _, c := range [][3]string{
		{"sight 12 m", "sight 9 m", "What it senses was: sight 12 m, memory 8 s. Now: sight 9 m, memory 8 s."},
		{"senses sight 12 m, memory 8 s", "", "What it senses was: sight 12 m, memory 8 s. Now: everything."},
		{" fades after 30 s", "",
			`The belief "alarm" was: it starts as 0, and fades after 30 s. Now: it starts as 0. ` +
				`That affects "run", the rule "raised" and the rule "calm".`},
		{"near 6 m", "near 7 m", `The threshold "near" was: 6 m. Now: 7 m. That affects "search" and the rule "raised".`},
		{"conclude my alarm = 0", "conclude my alarm = 2",
			`The rule "calm" was: when a friend is present, conclude my alarm = 0. Now: when a friend is present, conclude my alarm = 2.`},
		{"priority 2", "", `"search": its priority was: 2. Now: none.`},
		{"priority 2", "", `is now more urgent than "search".`},
		{"then abort", "then impasse", `"search": what it watches for was: if an intruder is near, abort. Now: if an intruder is near, impasse.`},
		{"priority 2", "priority 2\n for each", `"search": how often it acts was: every time. Now: for each body in turn.`},
		{"priority 2", "priority 2\n target most gold", `"search": its target was: the nearest body. Now: the one with the most gold.`},
		{"priority 2", "priority 2\n repeat", `"search": its cooldown was: none. Now: it repeats at once.`},
	} {
		var out strings.Builder
		require.NoError(t, Changes(&out, Diff(parsed(t, minded), parsed(t, strings.Replace(minded, c[0], c[1], 1)))))
		assert.Contains(t, out.String(), c[2])
	}
	assert.Empty(t, Diff(parsed(t, minded), parsed(t, minded)))
}

func TestARateACountAndAGoalAreToldAndCompared(t *testing.T) {
	const errand = "agent\nnear 6 m\nbelief laps starts 0\ntooth t\nwhen a flag is present\n" +
		"do run until it is near then conclude my laps = my laps + 1\notherwise rest until a flag is far where far = 9 m"
	edited := strings.NewReplacer("near 6 m", "near 7 m\ndecides once a second", "+ 1", "- 1", "9 m", "8 m").Replace(errand)
	var words strings.Builder
	require.NoError(t, Teeth(&words, parsed(t, edited)))
	assert.Contains(t, words.String(), "Decides once a second.\n")
	assert.Contains(t, words.String(), "then run until it is near, then conclude my laps = my laps - 1\n   (“near” is within 7 m)")
	words.Reset()
	require.NoError(t, Changes(&words, Diff(parsed(t, errand), parsed(t, edited))))
	for _, told := range []string{"my laps + 1. Now: ", `That affects "t"`, "decides was: in every frame. Now: once a second.", "far = 8 m"} {
		assert.Contains(t, words.String(), told)
	}
}
