package condnet_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/check"
	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

func (s *stage) set(name string, number float64) {
	s.me.Vars = map[string]scene.Value{name: {Number: number}}
}

func TestAnErrandWaitsToArriveAndThenToHeal(t *testing.T) {
	s := stageOf(t, "tooth mend\nwhen my health < 30\ndo go at #shrine until I am there then pray until my health = 100\nhold until done\n"+
		"otherwise idle")
	shrine := at("shrine", "shrine", 5, 0)
	s.set("health", 20)
	assert.Equal(t, slices.Repeat([]string{"go"}, 30), s.steps(30, shrine))
	s.me.Position.X = 4.6
	assert.Equal(t, slices.Repeat([]string{"pray"}, 30), s.steps(30, shrine))
	s.set("health", 100)
	assert.Equal(t, "idle", s.step(shrine))
}

func TestThereIsTheStepsOwnTarget(t *testing.T) {
	const head = "agent\nparameter post body\ntooth t\nwhen a thief is near\nhold until done\ndo "
	for mode, arrival := range map[string]float64{
		"go until I am there":                          7.5,
		"go there until I am there":                    5.5,
		"go at #door until I am there":                 2.5,
		"go at post until I am there":                  2.5,
		"go at #yard until I am there":                 3,
		"go at #door until I am within 2 m of there":   1,
		"go until I am there or #door is within 1.5 m": 1.5,
		"go until it is within 3 m":                    5,
		"go for 0.5 s until I am there":                1,
	} {
		s := stageOf(t, head+mode+" then wave for 1 s\notherwise idle")
		s.me.Vars = map[string]scene.Value{"post": {Word: "door"}}
		yard := scene.Body{ID: "yard", Kind: scene.AreaKind, Position: r3.Vector{X: 4}, Size: r3.Vector{X: 2, Y: 2}}
		s.step(at("p", "thief", 6, 0))
		for s.me.Position.X < 9 && s.step(at("p", "thief", 8, 0), at("q", "thief", 0, 1), at("door", "door", 3, 0), yard) == "go" {
			s.me.Position.X += 0.25
		}
		assert.Equal(t, arrival, s.me.Position.X, mode)
	}
}

func TestAnAgentArrivesWhereItsTargetWasLastSeen(t *testing.T) {
	s := stageOf(t, "tooth t\nwhen a thief is near\ndo go until I am there then search for 1 s\nhold until done\notherwise idle")
	s.step(at("p", "thief", 3, 0))
	assert.Equal(t, []string{"go", "go"}, s.steps(2))
	s.me.Position.X = 3
	assert.Equal(t, "search", s.step())
}

func TestAStepIsPerformedOnceThoughItsGoalHoldsAlready(t *testing.T) {
	assert.Equal(t, []string{"a", "b", "c", "c"}, stageOf(t, "otherwise a until true then b until true then c until false").steps(4))
}

func TestAGoalOrAReportEndsAnExternalAction(t *testing.T) {
	const text = "agent\nexternal go\notherwise go until a cat is near then rest"
	s := stageOf(t, text)
	assert.Equal(t, []string{"go", "go", "rest"}, append(s.steps(2), s.step(at("c", "cat", 1, 0))))
	s = stageOf(t, text)
	s.steps(2)
	s.me.Outcomes = []scene.Outcome{{Action: "go"}}
	assert.Equal(t, "rest", s.step())
}

func TestGoalsCountsAndRatesAreWrittenAsTheyAreRead(t *testing.T) {
	for _, mode := range []string{
		`(go for 2 s to 3 s until I am there or my health < its health then halt until it is "then" or my else = 1) else wave`,
		"either 30% (a until a cat is near or a dog is near) or (b until I am within 2.5 m of there)",
		"repeat (a until it is (left or right) then until for 1 s)",
		"a until it is blocking for at least 2 s then conclude my hits = my hits - its damage",
	} {
		text := "comb 1\n\nagent\n  decides 2.5 times a second\n  belief hits\n  define blocking = ahead\n\n" +
			"tooth \"t\"\n  when a cat is near\n  do " + mode + "\n\notherwise halt\n"
		read := parse(t, text)
		assert.Equal(t, mode, read.Teeth[0].Do[0].String())
		bare := &combs.Comb{Rate: read.Rate, Beliefs: read.Beliefs, Vocabulary: read.Vocabulary, Teeth: read.Teeth}
		assert.Equal(t, text, string(bare.Format()))
	}
	assert.Equal(t, "either (a until a cat is near) or b", parse(t, "otherwise either a until a cat is near or b").Otherwise[0].String())
	assert.Equal(t, "go at #shrine until I am there, then pray until my health is 100",
		parse(t, "otherwise go at #shrine until I am there then pray until my health = 100").Default())
	assert.Zero(t, parse(t, "agent\ndecides 5\notherwise halt").Rate, "that is a threshold")
}

func TestAGoalsNamesAreListedAndRenamed(t *testing.T) {
	comb := parse(t, "tooth t\nwhen a cat is near\ndo pray until its health > my health then pray\notherwise cat until a cat is near")
	assert.Contains(t, comb.Names(), xstl.Name{Sort: xstl.OwnName, Text: "health", Holds: "number"})
	lines, err := comb.Respelling("health", "life", xstl.OwnName, xstl.VariableName)
	require.NoError(t, err)
	assert.Equal(t, map[int]string{3: "do pray until its life > my life then pray"}, lines)
	lines, err = comb.Respelling("cat", "owl", xstl.KindName)
	require.NoError(t, err)
	assert.Equal(t, "otherwise cat until an owl is near", lines[4])
}

func TestTheCheckerLetsAStepWithAGoalEnd(t *testing.T) {
	result, err := check.Comb(t.Context(), parse(t, "tooth t\nwhen a cat is near\ndo go until I am there\nhold until done\notherwise idle"),
		check.Options{})
	require.NoError(t, err)
	assert.Empty(t, result.Faults)
}

func TestBadGoalsCountsAndRatesAreExplained(t *testing.T) {
	const counter = "agent\nbelief hits starts 0\nbelief mood starts \"calm\"\n"
	rule := func(when string) string {
		return counter + "rule r\nwhen " + when + "\nconclude my hits = my hits + 1\notherwise halt"
	}
	step := func(text string) string {
		return counter + "tooth t\nwhen my health < 3\ndo " + text + "\notherwise halt"
	}
	for text, wanted := range map[string]string{
		step("go until"):                                 "expected what ends the step",
		step("go until a cat is nera then stop"):         `:6:22: "nera" is not in the vocabulary`,
		step("go until my health > 3 for 2 s"):           `A time goes before "until"`,
		step("go at #a until I am still or I am there"):  `"I am there" straight after it`,
		step("go at #a until I am there and I am still"): `only "or" joins more`,
		step("go until I am there"):                      "but has no target",
		step("go until it is near"):                      "the stimulus names none",
		step("go until eventually I am still"):           "an agent cannot perceive this",
		"otherwise go until it is near":                  `"otherwise" speaks of "it"`,
		step("conclude my hits = my health + 1"):         "conclude my hits = my hits + 1",
		step(`conclude my hits = my hits + "x"`):         "is not a number",
		step("conclude my mood = my mood + 1"):           "is not a number",

		step("go\ndetect a cat is near then conclude my hits = my hits + 1"): "would count in every tick",
		rule("a cat is near"):                             "would count in every tick",
		rule(`a cat is (near or emitting "hit")`):         "would count in every tick",
		rule(`a cat is not emitting "hit"`):               "would count in every tick",
		rule(`a cat is near and a dog is emitting "hit"`): "needs no event from its subject",

		"agent\ndecides 5000 times a second\notherwise halt":                     "from 0.01 to 1000 times a second",
		"agent\ndecides 5 times\notherwise halt":                                 "decides 5 times a second",
		"agent\ndecides once a second\ndecides 2 times a second\notherwise halt": "already has",
	} {
		_, err := condnet.Parse("test.comb", []byte(text))
		assert.ErrorContains(t, err, wanted, text)
	}
	_, err := combs.ParseMode("go until true")
	assert.ErrorContains(t, err, "only a behaviour's step")
}

func hitter(id string, values ...float64) scene.Body {
	body := at(id, "thief", 1, 0)
	for _, value := range values {
		body.Events = append(body.Events, scene.Event{Name: "hit", HasValue: true, Value: scene.Value{Number: value}})
	}
	return body
}

// counted plays some ticks, and lists the values that conclusions gave.
func (s *stage) counted(ticks int, bodies ...scene.Body) (values []float64) {
	for range ticks {
		s.step(bodies...)
		for _, thought := range s.agent.Thoughts() {
			values = append(values, thought.Value.Number)
		}
	}
	return values
}

func TestARuleCountsEachEventWithItsValue(t *testing.T) {
	for _, when := range []string{`a thief is emitting "hit"`, `a known thief is (near and emitting "hit") and my hurt < 99`} {
		s := stageOf(t, "agent\nbelief hurt starts 0\nrule r\nwhen "+when+"\nconclude my hurt = my hurt + its hit\notherwise halt")
		assert.Equal(t, []float64{1, 3, 7, 15, 31}, append(s.counted(1, hitter("p", 1, 2, 4), hitter("q", 8, 16)), s.counted(3)...), when)
	}
}

func TestAStepCountsTheValueOfTheEventThatItAnswers(t *testing.T) {
	s := stageOf(t, "agent\nbelief life starts 100\ntooth t\nwhen a thief is emitting \"hit\"\nfor each\nhold until done\n"+
		"do flinch for 0.2 s then conclude my life = my life - its hit\notherwise halt")
	assert.Equal(t, []float64{99, 97, 93}, append(s.counted(1, hitter("p", 1, 2), hitter("q", 4)), s.counted(20)...))
}

// Each disturbance comes in each tick in turn.
func TestAStepCountsExactlyOnce(t *testing.T) {
	const text = "agent\n%s\nbelief hits starts 0\ntooth flinch\nwhen a spark is near\ndo flinch\nworkframe w\nwhen a thief is near\n" +
		"do aim for 0.2 s then conclude my hits = my hits + 1 then rest for 0.2 s\ndetect a bell is near then complete\n" +
		"detect a puddle is near then impasse\notherwise halt"
	thief := at("p", "thief", 1, 0)
	for _, rate := range []string{"", "decides 3 times a second"} {
		for _, disturbance := range []string{"spark", "bell", "puddle", "freeze"} {
			for before := range 12 {
				s := stageOf(t, fmt.Sprintf(text, rate))
				counts := s.counted(before, thief)
				s.freeze(disturbance == "freeze")
				counts = append(counts, s.counted(5, thief, at("d", disturbance, 1, 0))...)
				s.freeze(false)
				counts = append(counts, s.counted(30, thief)...)
				assert.Equal(t, []float64{1}, slices.Compact(counts), "%s %s %d", rate, disturbance, before)
			}
		}
	}
}

func (s *stage) freeze(frozen bool) {
	s.agent.Freeze(frozen)
	s.twin.Freeze(frozen)
}

func TestACombSetsItsAgentsRate(t *testing.T) {
	s := stageOf(t, "agent\ndecides 2 times a second\notherwise repeat (a then b)")
	s.steps(10)
	assert.Len(t, s.begun(50), 10)
}

func TestOneValueIsComparedWithAnother(t *testing.T) {
	s := stageOf(t, "tooth flee\nwhen a thief is near and my health < its health and its side != my side\ndo flee\notherwise idle")
	thief := func(health float64, side string) scene.Body {
		body := at("p", "thief", 1, 0)
		body.Vars = map[string]scene.Value{"health": {Number: health}, "side": {Word: side}}
		return body
	}
	s.me.Vars = thief(50, "red").Vars
	assert.Equal(t, []string{"idle", "idle", "flee"}, []string{s.step(thief(40, "blue")), s.step(thief(60, "red")), s.step(thief(60, "blue"))})
}
