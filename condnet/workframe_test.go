package condnet_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/condnet"
	"understudy/scene"
)

func (s *stage) work(name string) condnet.Work {
	all := s.agent.Work(nil)
	return all[slices.IndexFunc(all, func(w condnet.Work) bool { return w.Name == name })]
}

// told plays a tick for each word, with the agent in those states, and gives its actions.
func (s *stage) told(states string) string {
	s.t.Helper()
	var actions []string
	for state := range strings.FieldsSeq(states) {
		s.me.State = state
		actions = append(actions, s.step())
	}
	return strings.Join(actions, " ")
}

func (s *stage) believes(name string) float64 { return s.agent.View().Body("me").Vars[name].Number }

const chores = `agent
  belief swept starts 0
  belief noted starts 0
workframe phone
  when I am "ring"
  do talk for 0.2 s
workframe sweep
  when I am "dirty"
  do sweep for 0.4 s then conclude my swept = 1
  detect I am "fire" then abort
  detect I am "clean" then complete
  detect I am "dark" then impasse
  detect I am "coin" then conclude my noted = 1 and continue
otherwise rest`

func TestEachChangeOfAWorkframesState(t *testing.T) {
	const na, available, working, interrupted, impasse = condnet.NotAvailable, condnet.Available, condnet.Working,
		condnet.Interrupted, condnet.AtImpasse
	for _, c := range []struct {
		before, then string
		from, to     condnet.WorkState
		ended        string
		swept        float64
	}{
		{"-", "dirty", na, working, "", 0},
		{"ring", "dirty", na, available, "", 0},
		{"ring dirty", "-", available, working, "", 0},
		{"ring+dirty", "fire", available, na, "abort", 0},
		{"ring+dirty", "dark", available, impasse, "", 0},
		{"dirty", "ring", working, interrupted, "", 0},
		{"dirty ring -", "-", interrupted, working, "", 0},
		{"dirty", "dark", working, impasse, "", 0},
		{"dirty ring", "dark", interrupted, impasse, "", 0},
		{"dirty dark", "-", impasse, working, "", 0},
		{"dirty dark", "ring", impasse, interrupted, "", 0},
		{"dirty", "coin", working, working, "", 0},
		{"dirty - - - -", "-", working, na, "finish", 1},
		{"dirty", "fire", working, na, "abort", 0},
		{"dirty", "clean", working, na, "complete", 1},
		{"dirty ring", "fire", interrupted, na, "abort", 0},
		{"dirty ring", "clean", interrupted, na, "complete", 1},
		{"dirty dark", "dark+fire", impasse, na, "abort", 0},
		{"dirty dark", "clean+dark", impasse, na, "complete", 1},
		{"dirty dirty+fire", "dirty", na, na, "", 0},
		{"dirty fire -", "dirty", na, working, "", 0},
	} {
		s := stageOf(t, chores)
		s.told(c.before)
		assert.Equal(t, c.from, s.work("sweep").State, c)
		s.told(c.then)
		assert.Equal(t, c.to, s.work("sweep").State, c)
		assert.Equal(t, c.ended, s.work("sweep").Ended, c)
		assert.InDelta(t, c.swept, s.believes("swept"), 0, c)
		assert.Equal(t, c.then == "coin", s.believes("noted") == 1, c)
	}
}

func TestWorkResumesWithTheTimeThatWasLeft(t *testing.T) {
	assert.Equal(t, "sweep talk talk sweep rest rest sweep sweep  rest", stageOf(t, chores).told("dirty ring - - dark dark - - - -"))
}

func TestARandomTimeIsDrawnOnceWithinItsRange(t *testing.T) {
	net, lengths := stageOf(t, "workframe w\ndo work for 0.5 s to 1.5 s\notherwise rest").net, map[int]bool{}
	for seed := range int64(40) {
		lengths[slices.Index(newStage(t, net, seed).steps(17), "rest")] = true
	}
	assert.Greater(t, len(lengths), 7)
	for ticks := range lengths {
		assert.InDelta(t, 10, ticks, 5)
	}
}

func TestAGreaterPriorityInterruptsAndAnEqualOneWaits(t *testing.T) {
	frame := func(name, priority string) string {
		return "workframe " + name + "\n" + priority + "\nwhen I am \"" + name + "\"\ndo " + name + " for 0.2 s\ndetect I am \"no " +
			name + "\" then impasse\n"
	}
	text := frame("low", "") + frame("a", "priority 1") + frame("b", "priority 1") + frame("high", "priority 2") + "otherwise rest"
	s := stageOf(t, text)
	assert.Equal(t, "low b b", s.told("low b a"))
	assert.Equal(t, condnet.Available, s.work("a").State)
	assert.Equal(t, "a high high a low rest", s.told("a high - - - -"))

	s = stageOf(t, text)
	s.told("b")
	s.me.State = "a+no b"
	assert.Equal(t, "a", s.step(), "an impasse gives up the turn")
	assert.Equal(t, "a b rest", s.told("- - -"))
}

const dressing = `agent
  belief shod starts 0
  belief proud starts 0
rule pride
  within dressing
  when my shod = 0
  conclude my proud = 1
workframe phone
  when I am "ring"
  do talk for 0.1 s
workframe prepare
  when I am "go"
  do check for 0.1 s then perform dressing then leave for 0.1 s
  detect I am "fire" then abort
workframe sneeze
  within dressing
  when I am "dust"
  do sneeze for 0.1 s
workframe boots
  within dressing
  do lace for 0.3 s
otherwise rest`

func TestInnerFramesCompeteWhileTheOuterStayInForce(t *testing.T) {
	s := stageOf(t, dressing)
	assert.Equal(t, "rest check", s.told("dust go"))
	assert.Zero(t, s.believes("proud"))
	assert.Equal(t, "lace sneeze", s.told("- dust"))
	assert.InDelta(t, 1, s.believes("proud"), 0)
	assert.Equal(t, condnet.Work{Tooth: "prepare", Name: "prepare", State: condnet.Working, Activity: "dressing"}, s.work("prepare"))
	assert.Equal(t, "talk", s.told("ring"))
	assert.Equal(t, []condnet.WorkState{condnet.Interrupted, condnet.Interrupted},
		[]condnet.WorkState{s.work("prepare").State, s.work("boots").State})
	assert.Equal(t, "lace lace    leave rest", s.told("- - - - - - -"))

	assert.Equal(t, "check lace rest", s.told("go - fire"), "the outer's detectable ends the inner at once")
	assert.Equal(t, "leave", s.work("boots").Ended)
}

func TestAnActivityThatIsRepeatedBeginsAfresh(t *testing.T) {
	s := stageOf(t, "workframe w\ndo repeat perform round\nworkframe one\nwithin round\ndo step for 0.1 s\notherwise rest")
	assert.Equal(t, " step    step", s.told("- - - - - -"))
}

func TestAWorkframeBindsOneBodyOrEachOrAll(t *testing.T) {
	near, far, worst := with(at("near", "guest", 1, 0), "stage", 2), at("far", "guest", 2, 0), with(at("worst", "guest", 3, 0), "stage", 1)
	served := func(binding string, frames ...[]scene.Body) (targets []string) {
		s := stageOf(t,
			"agent\nbelief met\nworkframe w\nwhen a guest is near\n"+binding+"\ndo greet for 0.1 s then conclude its met = 1\notherwise halt")
		for _, bodies := range frames {
			for range 6 {
				if s.step(bodies...) != "" {
					targets = append(targets, strings.Join(append([]string{s.last[0].Target}, s.last[0].Targets...), ","))
				}
			}
		}
		for _, body := range s.agent.View().Bodies {
			if body.Vars["met"].Number == 1 {
				targets = append(targets, "met "+body.ID)
			}
		}
		return targets
	}
	all := []scene.Body{near, far, worst}
	assert.Equal(t, []string{"near", "met near"}, served("", all))
	assert.Equal(t, []string{"worst", "met worst"}, served("target least stage", all))
	assert.Equal(t, []string{"near", "met near"}, served("target most stage", all))
	assert.Equal(t, []string{"near,near,far,worst", "met near", "met far", "met worst"}, served("for all", all))
	assert.Equal(t, []string{"near", "far", "worst", "far", "met near", "met worst", "met far"},
		served("for each", all, []scene.Body{near, worst}, all))
	assert.Equal(t, []string{"near", "near", "met near"}, served("repeat", all))
}

func TestADetectableAboutItsBodyIgnoresOthers(t *testing.T) {
	s := stageOf(t, "workframe w\nwhen a guest is near\nfor each\ndo serve\ndetect it is \"full\" then abort\notherwise halt")
	first, second := at("first", "guest", 1, 0), at("second", "guest", 2, 0)
	second.State = "full"
	assert.Equal(t, "serve", s.step(first, second))
	first.State, second.State = "full", ""
	s.step(first, second)
	assert.Equal(t, "second", s.last[0].Target)
}
