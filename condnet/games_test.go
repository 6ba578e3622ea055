package condnet_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

func (s *stage) report(action string, failed bool, bodies ...scene.Body) string {
	s.me.Outcomes = []scene.Outcome{{Action: action, Failed: failed}}
	defer func() { s.me.Outcomes = nil }()
	return s.step(bodies...)
}

func (s *stage) targets(ticks int, bodies ...scene.Body) (targets []string) {
	for range ticks {
		s.step(bodies...)
		targets = append(targets, s.last[0].Target)
	}
	return targets
}

func TestAStepWaitsForAllItsExternalActions(t *testing.T) {
	s := stageOf(t, "agent\n external kneel, pray\n channel voice: pray\notherwise kneel + pray then rise")
	assert.Equal(t, []string{"kneel+pray", "kneel+pray", "kneel+pray"}, s.steps(3))
	assert.Equal(t, "pray", s.report("kneel", false))
	assert.Equal(t, "rise", s.report("pray", false))
}

func TestAnExternalActionWithATimeIsNotAwaitedLonger(t *testing.T) {
	assert.Equal(t, []string{"walk", "walk", "rest"}, stageOf(t, "agent\n external walk\notherwise walk for 0.2 s then rest").steps(3))
}

func TestAFailureGoesToTheNearestElse(t *testing.T) {
	s := stageOf(t, "agent\n external pick, force\notherwise ((pick else force) then enter) else leave")
	s.step()
	assert.Equal(t, "force", s.report("pick", true))
	assert.Equal(t, "leave", s.report("force", true))

	s = stageOf(t, "agent\n external pick\ntooth t\n when a door is near\n do pick then enter\notherwise wait")
	door := at("d", "door", 1, 0)
	assert.Equal(t, []string{"pick", "wait", "wait"}, []string{s.step(door), s.report("pick", true, door), s.step(door)})

	s = stageOf(t, "agent\n external walk\notherwise walk then rest")
	s.step()
	assert.Equal(t, "walk", s.report("walk", true))
	assert.True(t, s.last[0].Begins, "otherwise starts again")
}

func TestTheFirstComerIsServedFirst(t *testing.T) {
	a, b, c := at("a", "guest", 9, 0), at("b", "guest", 6, 0), at("c", "guest", 2, 0)
	for line, want := range map[string]string{"target first": "b", "target nearest": "c"} {
		s := stageOf(t, "tooth serve\n when a guest is near\n "+line+"\n do serve\notherwise wait")
		s.step(a)
		s.step(a, b)
		assert.Equal(t, []string{"a"}, s.targets(1, a, b, c))
		assert.Equal(t, []string{want}, s.targets(1, b, c), line)
	}
}

func TestOnceForEachBody(t *testing.T) {
	s := stageOf(t, "tooth greet\n when a guest is near\n once each\n do wave for 0.2 s\notherwise wait")
	a, b := at("a", "guest", 9, 0), at("b", "guest", 6, 0)
	assert.Equal(t, []string{"b", "b", "a", "a", "", ""}, s.targets(6, a, b))
	s.step()
	assert.Equal(t, []string{"c", "c", ""}, s.targets(3, a, b, at("c", "guest", 8, 0)), "those who return are remembered")
}

func TestACooldownRestsAndThenActsAgain(t *testing.T) {
	s := stageOf(t, "tooth shoot\n when a foe is near\n do fire for 0.1 s\n cooldown 0.3 s\notherwise aim")
	assert.Equal(t, []string{"fire", "aim", "aim", "aim", "fire", "aim"}, s.steps(6, at("f", "foe", 3, 0)))
	assert.Equal(t, []string{"aim", "aim", "aim", "aim", "fire"}, append(s.steps(4), s.step(at("f", "foe", 3, 0))))
}

func TestAnActionIsAimedAtTheBodyThatAnEventNamed(t *testing.T) {
	s := stageOf(t, "tooth help\n when a radio is emitting \"alert\"\n do run at its alert with speed 3, voice \"loud\" for 1 s\n"+
		" hold until done\notherwise wait")
	radio := at("r", "radio", 1, 0)
	radio.Events = []scene.Event{{Name: "alert", Value: scene.Value{Word: "thief"}, HasValue: true}}
	s.step(radio, at("thief", "man", 20, 0))
	s.step(at("thief", "man", 21, 0))
	assert.Equal(t, "thief", s.last[0].Target)
	assert.InDelta(t, 21, s.last[0].Place.X, 0)
	assert.Equal(t, []condnet.Given{{Name: "speed", Value: scene.Value{Number: 3}}, {Name: "voice", Value: scene.Value{Word: "loud"}}},
		s.last[0].With)
}

func TestEachInstanceDrawsFromARangeUnlessItSetsTheParameter(t *testing.T) {
	net, err := condnet.Compile(parse(t, "agent\n parameter patience 1 s to 3 s\notherwise wait for patience then leave"))
	require.NoError(t, err)
	var waits []int
	for seed := range int64(8) {
		waits = append(waits, slices.Index(newStage(t, net, seed).steps(32), "leave"))
	}
	assert.GreaterOrEqual(t, slices.Min(waits), 10)
	assert.Greater(t, slices.Max(waits), slices.Min(waits)+5)
	s := newStage(t, net, 0)
	s.me.Vars = map[string]scene.Value{"patience": {Number: 0.2}}
	assert.Equal(t, []string{"wait", "wait", "leave"}, s.steps(3))
}

const moods = `comb 1

agent guard
  phases calm, wary, alert

tooth "alarm"
  when a thief is near
  enter alert

tooth "hunt"
  in alert
  do hunt for 0.3 s
  afterwards wary

tooth "watch"
  in wary
  do watch for 0.2 s
  afterwards calm

tooth "chat"
  in calm
  when a friend is near
  do chat

otherwise patrol
`

func TestEachPhaseHasItsOwnTeeth(t *testing.T) {
	assert.Equal(t, moods, string(parse(t, moods).Format()))
	s, friend := stageOf(t, moods), at("f", "friend", 1, 0)
	for range 2 {
		assert.Equal(t, "chat", s.step(friend))
		assert.Equal(t, "hunt", s.step(friend, at("t", "thief", 2, 0)))
		assert.Equal(t, []string{"hunt", "hunt", "watch", "watch", "chat"}, s.steps(5, friend))
	}
}

func TestPhasesThatChaseEachOtherChangeOnceATick(t *testing.T) {
	s := stageOf(t, "agent\n phases a, b\ntooth ab\n in a\n enter b\ntooth ba\n in b\n enter a\ntooth show\n in b\n do blink\notherwise rest")
	assert.Equal(t, []string{"blink", "rest", "blink", "rest"}, s.steps(4))
}

func load(files map[string]string) (*combs.Comb, error) {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return condnet.ParseIncluding("main.comb", []byte(files["main.comb"]), func(path string) ([]byte, error) {
		return fs.ReadFile(folder, filepath.ToSlash(path))
	})
}

func TestAnIncludeBringsItsTeethAtItsPlace(t *testing.T) {
	const main = "comb 1\n\nagent\n  near 3 m\n\ntooth \"first\"\n  when a boss is near\n  do bow\n\n" +
		"# shared with the dogs\ninclude \"lib/fear.comb\"\n\ntooth \"last\"\n  when a ball is scary\n  do play\n\notherwise rest\n"
	comb, err := load(map[string]string{
		"main.comb": main,
		"lib/fear.comb": "agent\n near 20 m\n medium 5 m\n external run\n define scary = within medium\ninclude \"base.comb\"\ntooth fear\n" +
			" when a wolf is near\n do run\notherwise halt",
		"lib/base.comb": "tooth burn\n when a fire is touching\n do jump\notherwise halt",
	})
	require.NoError(t, err)
	assert.Equal(t, main, string(comb.Format()), "nothing borrowed is written back")
	assert.Equal(t, "lib/fear.comb", comb.Tooth("burn").From)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	s, ball := newStage(t, net, 0), at("b", "ball", 4, 0)
	assert.Equal(t, "play", s.step(ball, at("w", "wolf", 10, 0)), "near is the including comb's")
	assert.Equal(t, "run", s.step(ball, at("w", "wolf", 2, 0)))
	assert.Equal(t, "bow", s.step(at("x", "boss", 1, 0), at("w", "wolf", 2, 0)))
}

func TestFaultsOfIncludesPhasesAndParameters(t *testing.T) {
	for main, want := range map[string]string{
		`include "a.comb"`:                                "b.comb:1:9: these files include each other: a.comb includes b.comb includes a.comb",
		`include "gone.comb"`:                             "main.comb:1:9: gone.comb cannot be included",
		`include "broken.comb"`:                           "broken.comb:2:",
		"agent\n phases calm\ntooth t\n in clam\n do x":   `main.comb:3: there is no phase "clam"` + "\n" + `  Did you mean "calm"?`,
		"agent\n parameter post body\notherwise x at pst": `there is no parameter "pst"`,
		"agent\n parameter n 3\notherwise x for n":        `"n" is not a time`,
		"agent\n parameter n 3 m to 1 m":                  "main.comb:2:18: a range goes from a smaller number",
		"tooth t\n when my fuel < 1\n once each\n do x":   "the stimulus names none",
		"tooth t\n when speed(me) = \"high\"\n do x":      "a speed cannot be compared with a word",
	} {
		_, err := load(map[string]string{"main.comb": main + "\notherwise halt", "a.comb": `include "b.comb"`, "b.comb": `include "a.comb"`,
			"broken.comb": "tooth t\n when ?"})
		assert.ErrorContains(t, err, want)
	}
}

func TestAMarginKeepsAToothFromFlickering(t *testing.T) {
	for when, places := range map[string][][2]float64{
		"a cat is near":                      {{10.2, 0}, {9.9, 0}, {10.6, 0}, {10.8, 0}, {10.2, 0}},
		"no cat is near":                     {{9.8, 0}, {10.1, 0}, {9.4, 0}, {9.2, 0}, {9.8, 0}},
		"a cat is in front":                  {{5, 1.6}, {5, 1.4}, {5, 1.75}, {5, 1.8}, {5, 1.6}},
		"a cat is 10 m >= gap(me, it)":       {{10.2, 0}, {9.9, 0}, {10.6, 0}, {10.8, 0}, {10.2, 0}},
		"a cat is beyond 10 m and not right": {{9.8, 0}, {10.1, 0}, {9.4, 0}, {9.2, 0}, {9.8, 0}},
	} {
		s := stageOf(t, "agent\n margin 5% + 0.2 m\ntooth t\n when "+when+"\n do act\notherwise rest")
		var actions []string
		for _, p := range places {
			actions = append(actions, s.step(at("c", "cat", p[0], p[1])))
		}
		assert.Equal(t, []string{"rest", "act", "act", "rest", "rest"}, actions, when)
	}
}
