package drive

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

// line is a frame for an agent, with the guards a and b, some more fields, and some more bodies.
func line(seconds float64, agent, fields string, bodies ...string) string {
	for _, id := range []string{"a", "b"} {
		if !strings.Contains(strings.Join(bodies, ""), `"id":"`+id+`"`) {
			bodies = append(bodies, put(id, "guard", ""))
		}
	}
	return fmt.Sprintf(`{%s"t":%v,"agent":%q,"bodies":[%s]}`, fields, seconds, agent, strings.Join(bodies, ","))
}

func put(id, kind, fields string) string {
	return fmt.Sprintf(`{%s"id":%q,"kind":%q,"x":1,"y":0}`, fields, id, kind)
}

// answers gives each line's action and its target, or else its error.
func answers(t *testing.T, text string, lines ...string) (told []string) {
	comb, err := condnet.Parse("a.comb", []byte(text))
	require.NoError(t, err)
	var out strings.Builder
	require.NoError(t, Serve(comb, strings.NewReader(strings.Join(lines, "\n")), &out, io.Discard))
	for text := range strings.Lines(out.String()) {
		var r reply
		require.NoError(t, json.Unmarshal([]byte(text), &r))
		told = append(told, cmp.Or(r.Error, strings.TrimSpace(r.Action+" "+r.Targets[r.Action])))
	}
	return told
}

func TestAgentsHearWhatHappenedWhileTheyHadNoLine(t *testing.T) {
	const comb = "agent guard\ntooth t\nwhen a bell is emitting \"ring\"\ndo jump\notherwise idle"
	quiet, ringing := put("x", "bell", ""), put("x", "bell", `"events":["ring"],`)
	forB := put("x", "bell", `"events":[{"name":"ring","to":"b"}],`)
	for name, story := range map[string]struct {
		lines []string
		want  string
	}{
		"in a frame that it skipped": {[]string{line(0, "b", "", quiet), line(1, "a", "", ringing), line(2, "b", "", quiet),
			line(3, "b", "", quiet)}, "idle,jump x,jump x,idle"},
		"from a sender that came and went": {[]string{line(0, "b", ""), line(1, "a", "", ringing), line(2, "b", "")}, "idle,jump x,jump"},
		"but not from one that the game keeps from it": {[]string{line(0, "b", ""), line(0, "a", "", quiet), line(1, "a", "", ringing),
			line(2, "b", "")}, "idle,idle,jump x,idle"},
		"nor what its own line of that frame left out": {[]string{line(0, "b", "", quiet), line(1, "a", "", ringing), line(1, "b", "", quiet),
			line(2, "b", "", quiet)}, "idle,jump x,idle,idle"},
		"unless that is addressed to it": {[]string{line(0, "b", ""), line(0, "a", "", forB), line(1, "b", ""), line(2, "b", "")},
			"idle,idle,jump,idle"},
		"only once, if the game keeps events for it": {[]string{line(0, "b", "", quiet), line(1, "a", "", ringing), line(2, "b", "", ringing),
			line(3, "a", "", quiet), line(4, "b", "", quiet)}, "idle,jump x,jump x,idle,idle"},
		"while it was frozen":   {[]string{line(0, "b", ""), line(1, "b", `"frozen":true,`, ringing), line(2, "b", "")}, "idle,idle,jump"},
		"not after ten seconds": {[]string{line(0, "b", "", quiet), line(1, "a", "", ringing), line(12, "b", "", quiet)}, "idle,jump x,idle"},
		"not from an earlier run": {[]string{line(0, "b", "", quiet), line(1, "a", "", ringing), line(0, "b", `"reset":true,`, quiet),
			line(2, "b", "", quiet)}, "idle,jump x,idle,idle"},
	} {
		assert.Equal(t, story.want, strings.Join(answers(t, comb, story.lines...), ","), name)
	}
}

func TestOneAgentIsFrozenRestartedOrSpawnedWhileAnotherGoesOn(t *testing.T) {
	const comb = "agent guard\notherwise first for 1 s then second for 9 s"
	assert.Equal(t, strings.Fields("first first first second first second first second second first"), answers(t, comb,
		line(0, "a", ""), line(0, "b", ""), line(0.5, "a", `"frozen":true,`), line(5, "b", ""), line(5, "a", ""), line(6, "a", ""),
		line(7, "a", `"restart":true,`), line(8, "a", ""), line(8.5, "b", "", put("a", "guard", `"arrived_as":"spawned",`)), line(9, "a", "")))
}

func TestATeleportIsNoSpeedAndARateSparesDecisions(t *testing.T) {
	const comb = "agent guard\ntooth t\nwhen a cat is moving\ndo watch\notherwise idle"
	cat := func(x float64, how string) string {
		return fmt.Sprintf(`{"id":"c","kind":"cat","x":%v,"y":0,"arrived_as":%q}`, x, how)
	}
	got := answers(t, comb, line(0, "a", "", cat(0, "")), line(0.1, "a", "", cat(0.5, "teleported")),
		line(0.2, "a", `"rate":0.001,`, cat(1, "")), line(0.3, "a", `"rate":0,`, cat(1.5, "")),
		line(1, "a", "", cat(0, "flown")), line(1, "a", `"rate":-1,`))
	assert.Equal(t, []string{"idle", "idle", "idle", "watch c"}, got[:4])
	assert.Contains(t, got[4], `"arrived_as" is "flown"`)
	assert.Contains(t, got[5], `"rate" is negative`)
}

func TestAgentsShareTheirClaimsWithinARun(t *testing.T) {
	const comb = "agent guard\ntooth t\nwhen a cover is near\ndo hide\ntarget unclaimed\notherwise idle"
	cover := put("c", "cover", "")
	assert.Equal(t, []string{"idle", "hide c", "idle", "hide c", "hide c", "idle"}, answers(t, comb,
		line(0, "b", ""), line(5, "a", "", cover), line(5, "b", "", cover), line(8, "b", "", cover),
		line(9, "a", `"reset":true,`, cover), line(9, "b", `"reset":true,`, cover)))
}

func TestAReportOnAnActThatAResetHasCancelledIsIgnored(t *testing.T) {
	const comb = "agent guard\nexternal fetch\ntooth t\nwhen a ball is near\ndo fetch\notherwise halt"
	ball := put("x", "ball", "")
	assert.Equal(t, []string{"fetch x", "fetch x", "", "", "", ""}, answers(t, comb, line(1, "a", "", ball), line(1, "b", "", ball),
		line(2, "a", `"restart":true,"done":[1],`), line(0, "a", `"reset":true,"done":["fetch"],`), line(1, "a", `"failed":[1],`),
		line(1, "b", `"done":["fetch"],`)))
}

func TestAPatchedCombReachesEveryAgentAndABadOneChangesNothing(t *testing.T) {
	const teeth = "agent guard\ntooth t\nid t\nwhen a door is near\ndo knock for 2 s then push for 1 s\nhold until done\n"
	patch := func(text string) string { return fmt.Sprintf(`"comb":%q,`, text) }
	door := put("d", "door", "")
	got := answers(t, teeth+"otherwise idle", line(0, "a", "", door), line(0, "b", ""), line(1, "a", patch("tooth")),
		line(1, "a", patch("agent guard\nparameter post body\notherwise walk at post")),
		line(1, "a", patch(teeth+"otherwise hum"), door), line(1, "b", ""), line(2, "a", "", door))
	assert.Contains(t, got[2], `"comb":1`)
	assert.Contains(t, got[3], `needs a variable "post"`)
	assert.Equal(t, []string{"knock d", "hum", "push d"}, got[4:])
}
