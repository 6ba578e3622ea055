package condnet_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

// play takes one character for each tick: a digit is a sign at ten times that distance,
// "c" is a near cat, "b" is both near, and "." is nothing. It returns the actions' first letters.
func play(s *stage, script string) string {
	var out strings.Builder
	for _, r := range script {
		var bodies []scene.Body
		if r == 'c' || r == 'b' {
			bodies = append(bodies, at("cat", "cat", 1, 0))
		}
		if r == 'b' {
			r = '1'
		}
		if r >= '1' && r <= '9' {
			bodies = append(bodies, at("sign", "sign", 10*float64(r-'0'), 0))
		}
		out.WriteByte((s.step(bodies...) + "_")[0])
	}
	return out.String()
}

func TestTeeth(t *testing.T) {
	for _, c := range []struct{ name, lines, script, want string }{
		{"released when the stimulus ends", "do stop", "11.21", "ssggs"},
		{"once for a fixed time", "do stop; hold for 0.3 s", "11111.1..1.", "sssgggsssgg"},
		{"a while longer", "do stop; hold 0.2 s longer", "1.1....", "sssssgg"},
		{"while the same body is within a wider ring", "do stop; hold while it is within 30 m", "31343", "gssgg"},
		{"while something else holds", "do stop; hold while a cat is near", "c1cc.", "gsssg"},
		{"until a second stimulus", "do stop; hold until a cat is near", "1..b1.1", "sssgggs"},
		{"until done", "do aim for 0.2 s then fire for 0.1 s; hold until done", "1....", "aafgg"},
		{"a finished mode releases", "do aim for 0.2 s", "1111.11", "aagggaa"},
		{"the last action lasts", "do aim for 0.1 s then fire", "1111.11", "afffgaf"},
		{"an action with no time takes a tick", "do aim then fire", "111", "aff"},
		{"a loop", "do repeat (aim for 0.2 s then fire for 0.1 s)", "1111111", "aafaafa"},
		{"steps keep their pace between ticks", "do repeat (aim for 0.15 s then fire for 0.15 s)", "111111", "aafaaf"},
		{"halt blocks", "do aim for 0.1 s then halt then fire", "1111.", "a___g"},
		{"a pause", "do halt for 0.1 s then fire", "111", "_ff"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := stageOf(t, "tooth t\nwhen a sign is near\n"+strings.ReplaceAll(c.lines, "; ", "\n")+"\notherwise go")
			assert.Equal(t, c.want, play(s, c.script))
		})
	}
}

func TestPreEmption(t *testing.T) {
	const comb = "tooth cat\nwhen a cat is near\ndo stop\ntooth sign\nwhen a sign is near\n%s\notherwise go"
	for lines, want := range map[string]string{
		"do aim for 0.3 s then fire":         "aassaaaf",
		"do aim for 0.3 s then fire\nresume": "aassafff",
		"do aim\nhold for 0.5 s":             "aassaggg", // the timer runs on
	} {
		assert.Equal(t, want, play(stageOf(t, fmt.Sprintf(comb, lines)), "11bb1111"), lines)
	}
}

func TestChannelsRunAtOnce(t *testing.T) {
	s := stageOf(t, `agent car
		channel signals: blink, honk
		tooth cat
		when a cat is near
		do honk
		tooth sign
		when a sign is near
		do slow
		do blink
		tooth cliff
		when a cliff is near
		do halt
		otherwise go`)
	cat, sign := at("cat", "cat", 1, 0), at("sign", "sign", 1, 0)
	assert.Equal(t, "go+honk", s.step(cat))
	assert.Equal(t, "blink+slow", s.step(sign))
	assert.Equal(t, "honk+slow", s.step(cat, sign))
	assert.Equal(t, []string{"honk", "signals", "cat", "slow", "main", "sign"},
		[]string{s.last[0].Action, s.last[0].Channel, s.last[0].Tooth, s.last[1].Action, s.last[1].Channel, s.last[1].Tooth})
	assert.Empty(t, s.step(at("cliff", "cliff", 1, 0)))
}

func TestRandomChoiceFollowsItsChancesAndItsSeed(t *testing.T) {
	net, err := condnet.Compile(parse(t, "otherwise repeat either 80% aim or fire"))
	require.NoError(t, err)
	script := strings.Repeat(".", 400)
	first := play(newStage(t, net, 1), script)
	assert.InDelta(t, 320, strings.Count(first, "a"), 25)
	assert.Equal(t, first, play(newStage(t, net, 1), script))
	assert.NotEqual(t, first, play(newStage(t, net, 2), script))
}

func TestTheTargetIsTheNearestAndIsKeptWhileItQualifies(t *testing.T) {
	s := stageOf(t, "tooth t\nwhen a thief is near\ndo chase\nhold while it is within medium\notherwise go")
	target := func(a, b float64) string {
		s.step(at("b", "thief", b, 0), at("a", "thief", a, 0))
		return s.last[0].Target
	}
	assert.Equal(t, []string{"a", "a", "a", "b", ""}, []string{target(5, 5), target(9, 2), target(20, 2), target(30, 2), target(20, 30)})
}

func TestTheMostUrgentEngagedToothAlwaysActs(t *testing.T) {
	const teeth = 12
	var text strings.Builder
	for i := range teeth {
		fmt.Fprintf(&text, "tooth t%[1]d\nwhen a k%[1]d is near\ndo a%[1]d\n", i)
	}
	s, rng := stageOf(t, text.String()+"otherwise go"), rand.New(rand.NewPCG(1, 1))
	for range 300 {
		want, bodies := "go", []scene.Body(nil)
		for i := teeth - 1; i >= 0; i-- {
			if rng.IntN(7) == 0 {
				want, bodies = fmt.Sprint("a", i), append(bodies, at(fmt.Sprint(i), fmt.Sprint("k", i), 1, 0))
			}
		}
		require.Equal(t, want, s.step(bodies...))
	}
}

func TestAddingAToothLeavesTheOtherSubnetsAlone(t *testing.T) {
	subnet := func(text string) (lines []string) {
		structure := stageOf(t, text).net.Structure()
		for _, event := range structure.Events {
			for _, c := range slices.Concat(event.Reads, event.Pre, event.Post) {
				if event.Tooth == "sign" && event.Channel == "" {
					lines = append(lines, event.Name+" "+structure.Conditions[c].Name)
				}
			}
		}
		return lines
	}
	const sign = "tooth sign\nwhen a sign is near\ndo stop\nhold for 1 s\notherwise go"
	require.NotEmpty(t, subnet(sign))
	assert.Equal(t, subnet(sign), subnet("tooth cat\nwhen a cat is near\ndo honk\n"+sign))
}

func TestAStateOfAnotherKindIsRefused(t *testing.T) {
	saved, err := json.Marshal(stageOf(t, "agent dog\ntooth t\nwhen a cat is near\ndo stop\notherwise go").agent)
	require.NoError(t, err)
	assert.Error(t, json.Unmarshal(saved, stageOf(t, "agent car\ntooth t\nwhen a cat is near\ndo stop\notherwise go").agent))
}

func TestAStepAllocatesNothing(t *testing.T) {
	s := stageOf(t, "tooth t\nwhen a cat is in front and near for a while\ndo stop\notherwise go")
	frame := &scene.Frame{Bodies: []scene.Body{{ID: "me"}, at("cat", "cat", 1, 0)}}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 100 {
			frame.Time += tick
			frame.Bodies[1].Position.X = float64(frame.Time / scene.Second % 5 * 3)
			_, _ = s.agent.Step(s.observer.Observe(frame))
		}
	}))
}
