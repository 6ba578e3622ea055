package condnet_test

import (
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

// begun plays so many ticks, and tells each act that begins, with its target and its values.
func (s *stage) begun(ticks int, bodies ...scene.Body) (told []string) {
	s.t.Helper()
	for range ticks {
		s.step(bodies...)
		for _, act := range s.last {
			if act.Begins {
				words := act.Action + " " + act.Target
				if act.Unseen != "" {
					words += "(" + act.Unseen + ")"
				}
				for _, given := range act.With {
					words += " " + given.Value.String()
				}
				told = append(told, strings.TrimSpace(words))
			}
		}
	}
	return told
}

func randomMode(random *rand.Rand, depth int) string {
	part := func() string { return "(" + randomMode(random, depth+1) + ")" }
	switch form := random.IntN(3); {
	case depth == 3 || form == 0 && depth > 0:
		return fmt.Sprintf("a%d for %s s", random.IntN(9), []string{"0.005", "0.02", "0.1", "0.3", "0.7", "0.01 s to 0.4"}[random.IntN(6)])
	case form == 1:
		return "either " + part() + " or " + part()
	}
	return part() + " then " + part() + " then " + part()
}

func TestStepsBeginInTheSameOrderAtAnyFrameRate(t *testing.T) {
	const steps = 40
	for seed := range uint64(40) {
		text := "otherwise repeat (" + randomMode(rand.New(rand.NewPCG(seed, 0)), 0) + ")"
		net, err := condnet.Compile(parse(t, text))
		require.NoError(t, err)
		orders := map[int][]string{}
		for _, rate := range []int{4, 20, 144} {
			agent, observer := net.NewAutomaton("me", int64(seed)), new(scene.Observer)
			for frame := 0; len(orders[rate]) < steps; frame++ {
				decision, err := agent.Step(observer.Observe(&scene.Frame{Time: scene.Seconds(float64(frame) / float64(rate)),
					Bodies: []scene.Body{{ID: "me"}}}))
				require.NoError(t, err)
				if decision.Acts[0].Begins {
					orders[rate] = append(orders[rate], decision.Action())
				}
			}
		}
		require.Equal(t, orders[144], orders[4], text)
		require.Equal(t, orders[144], orders[20], text)
	}
}

func TestAModeKeepsItsPaceAfterAStepThatWasShorterThanAFrame(t *testing.T) {
	s := stageOf(t, "otherwise a for 0.15 s then b for 0.01 s then c for 0.34 s then d")
	assert.Equal(t, []string{"a", "a", "b", "c", "c", "d"}, s.steps(6))
}

const attack = "tooth attack\nwhen a thief is near\ndo windup for 0.5 s then strike for 0.2 s\n%s\notherwise idle"

func TestACooldownRunsFromAnInterruption(t *testing.T) {
	s := stageOf(t, "tooth flinch\nwhen a spark is near\ndo flinch\n"+fmt.Sprintf(attack, "cooldown 2 s"))
	thief := at("p", "thief", 2, 0)
	assert.Equal(t, []string{"windup p", "flinch s", "idle"},
		slices.Concat(s.begun(2, thief), s.begun(1, thief, at("s", "spark", 1, 0)), s.begun(19, thief)))
	assert.Equal(t, []string{"windup p"}, s.begun(3, thief))
}

func TestAWindUpDoesNotCountForTheNextTarget(t *testing.T) {
	s := stageOf(t, fmt.Sprintf(attack, ""))
	s.steps(4, at("p", "thief", 2, 0))
	assert.Equal(t, []string{"windup q"}, s.begun(5, at("q", "thief", 2, 0)))
	assert.Equal(t, []string{"strike q"}, s.begun(1, at("q", "thief", 2, 0)))

	s = stageOf(t, fmt.Sprintf(attack, "cooldown 1 s"))
	s.steps(6, at("p", "thief", 2, 0))
	assert.Equal(t, []string{"idle"}, s.begun(9, at("q", "thief", 2, 0)), "nor is a new target a way round the cooldown")
}

func TestATargetThatHasGoneIsNotStruck(t *testing.T) {
	s := stageOf(t, fmt.Sprintf(attack, "hold until done"))
	s.steps(2, at("p", "thief", 2, 0))
	assert.Equal(t, []string{"strike (p)"}, s.begun(4))
	assert.Equal(t, 2.0, s.last[0].Place.X)
}

func TestAnActionGoesOnWhenItsTargetIsOnlyLastSeen(t *testing.T) {
	s := stageOf(t, "agent\nsenses sight 5 m, memory 9 s\ntooth t\nwhen a known thief is present\ndo swing for 1 s\notherwise idle")
	assert.Equal(t, []string{"swing p"},
		slices.Concat(s.begun(2, at("p", "thief", 4, 0)), s.begun(2, at("p", "thief", 6, 0)), s.begun(2, at("p", "thief", 4, 0))))
}

func TestAnImpasseSuspendsTheActivitiesWithinIt(t *testing.T) {
	s := stageOf(t, `workframe stocktake
		do perform "counting"
		detect a puddle is near then impasse
		workframe aisle
		within counting
		do perform "shelves"
		workframe shelf
		within shelves
		do count for 0.5 s
		otherwise idle`)
	assert.Equal(t, []string{"count", "count"}, slices.DeleteFunc(s.steps(4), func(action string) bool { return action == "" }))
	assert.Equal(t, slices.Repeat([]string{"idle"}, 9), s.steps(9, at("p", "puddle", 1, 0)))
	assert.Equal(t, []string{"count", "count", "count"}, slices.DeleteFunc(s.steps(5), func(action string) bool { return action != "count" }))
}

func TestTwoAgentsClaimTwoBodies(t *testing.T) {
	net, err := condnet.Compile(parse(t, "tooth hide\nwhen a cover is near\ndo hide\ntarget unclaimed\notherwise idle"))
	require.NoError(t, err)
	agents, observer, now := map[string]*condnet.Automaton{}, new(scene.Observer), scene.Time(0)
	step := func(ids ...string) (targets []string) {
		frame := &scene.Frame{Time: now, Bodies: []scene.Body{at("c1", "cover", 1, 0), at("c2", "cover", 2, 0)}}
		now += tick
		for _, id := range ids {
			frame.Bodies = append(frame.Bodies, scene.Body{ID: id})
			if agents[id] == nil {
				agents[id] = net.NewAutomaton(id, 0)
			}
		}
		view := observer.Observe(frame)
		for _, id := range ids {
			decision, err := agents[id].Step(view)
			require.NoError(t, err)
			targets = append(targets, decision.Acts[0].Target)
		}
		return targets
	}
	assert.Equal(t, []string{"c1", "c2", ""}, step("a", "b", "c"))
	assert.Equal(t, []string{"", "c2", "c1"}, step("c", "b", "a"), "each keeps its own")
	assert.Equal(t, []string{"c1", "c2"}, step("c", "b"), "until it leaves")
}
