package condnet_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

func (s *stage) both(do func(*condnet.Automaton)) {
	do(s.agent)
	do(s.twin)
}

func arriving(body scene.Body, how string) scene.Body {
	body.Arrival = how
	return body
}

func TestALeapIsNotSpeed(t *testing.T) {
	const comb = "tooth t\nwhen a car is moving\ndo brake\notherwise idle"
	s := stageOf(t, comb)
	assert.NotContains(t,
		slices.Concat(s.steps(1, at("c", "car", 0, 9)), s.steps(9, at("c", "car", 150, 0)), s.steps(5, at("c", "car", 50, 0)),
			s.steps(1, arriving(at("c", "car", 49.5, 0), scene.Teleported)), s.steps(5, at("c", "car", 49.5, 0))), "brake")

	s = stageOf(t, comb)
	var actions []string
	for i := range 6 {
		actions = append(actions, s.step(at("bullet", "car", float64(30*i), 0)))
	}
	assert.Equal(t, []string{"idle", "idle", "brake", "brake", "brake", "brake"}, actions, "but two running are")
}

func TestANewBodyUnderAnOldIdIsNew(t *testing.T) {
	s := stageOf(t, "tooth t\nwhen a guest is near for at least 0.3 s\nonce each\ndo greet for 0.1 s\notherwise idle")
	guest := at("g", "guest", 1, 0)
	once := []string{"idle", "idle", "idle", "greet", "idle", "idle"}
	assert.Equal(t, once, s.steps(6, guest))
	assert.Equal(t, once, append(s.steps(1, arriving(guest, scene.Spawned)), s.steps(5, guest)...))
	s.step(at("g", "ghost", 1, 0))
	assert.Equal(t, once, s.steps(6, guest), "so is one of another kind")
}

const dice = "otherwise repeat either (a for 0.1 s) or (b for 0.1 s)"

func TestEachLifeHasItsOwnChoicesAndItsSeedReplaysThem(t *testing.T) {
	s := stageOf(t, dice)
	first := s.steps(20)
	s.both((*condnet.Automaton).Reset)
	again := newStage(t, s.net, s.agent.Seed())
	second := s.steps(20)
	assert.NotEqual(t, first, second)
	assert.Equal(t, second, again.steps(20))

	again.me.Arrival = scene.Spawned
	s.both((*condnet.Automaton).Reset)
	assert.Equal(t, s.step(), again.step())
	again.me.Arrival = ""
	assert.Equal(t, s.steps(20), again.steps(20), "a body that spawns resets its agent")
}

func TestAFrozenAgentKeepsItsTimersAndItsEventsWait(t *testing.T) {
	s := stageOf(t, `agent
		channel voice: say
		tooth reply
		when a bell is emitting "ring"
		do say
		tooth t
		when a cat is near
		do stop
		hold for 0.4 s
		otherwise go`)
	assert.Equal(t, []string{"stop", "stop"}, append(s.steps(1, at("c", "cat", 1, 0)), s.step()))
	s.both(func(a *condnet.Automaton) { a.Freeze(true) })
	assert.Empty(t, append(s.begun(1, emitting(at("b", "bell", 1, 0), "ring")), s.begun(200)...))
	s.both(func(a *condnet.Automaton) { a.Freeze(false) })
	assert.Equal(t, []string{"say+stop", "stop", "stop", "go"}, s.steps(4))
}

func TestAgentsWithARateDecideInTurnsAndAnEventWakesThem(t *testing.T) {
	net, err := condnet.Compile(parse(t,
		"tooth u\nwhen a bell is emitting \"ring\"\ndo jump\ntooth t\nwhen a cat is near\ndo stop\notherwise go"))
	require.NoError(t, err)
	stopped := map[int]int{}
	for i := range 200 {
		id := fmt.Sprint("guard-", i)
		agent, observer := net.NewAutomaton(id, 0), new(scene.Observer)
		agent.SetRate(2)
		step := func(frame int, bodies ...scene.Body) string {
			decision, err := agent.Step(observer.Observe(&scene.Frame{Time: scene.Time(frame) * tick, Bodies: append(bodies, scene.Body{ID: id})}))
			require.NoError(t, err)
			return decision.Action()
		}
		frame := 1
		for step(0); step(frame, at("c", "cat", 1, 0)) == "go"; {
			frame++
		}
		stopped[frame]++
		require.Equal(t, "jump", step(frame+1, emitting(at("b", "bell", 1, 0), "ring")))
	}
	require.Len(t, stopped, 5)
	for _, count := range stopped {
		assert.InDelta(t, 40, count, 20)
	}
}

func TestASavedStateCarriesOverAnEditedCombByToothId(t *testing.T) {
	const head = "agent guard\nphases calm, wary\nchannel voice: hum, sing\nbelief seen\n"
	const work = "tooth %s\nid w\nwhen a door is near for at least 0.2 s\ndo knock for 0.5 s then wait for 0.3 s\nhold until done\n" +
		"enter wary\n"
	s := stageOf(t, head+fmt.Sprintf(work, "old")+"tooth voice\nwhen a door is near\ndo hum\notherwise idle")
	door := at("d", "door", 1, 0)
	s.steps(4, door)
	saved, err := json.Marshal(s.agent)
	require.NoError(t, err)

	s.net = stageOf(t, head+"belief other\ntooth first\nwhen a cat is near\ndo a then b\n"+fmt.Sprintf(work, "renamed")+
		"tooth voice\nwhen a door is near for at least 0.2 s\ndo sing\notherwise idle").net
	s.agent, s.twin = s.net.NewAutomaton("me", 5), s.net.NewAutomaton("me", 5)
	s.both(func(a *condnet.Automaton) { require.NoError(t, json.Unmarshal(saved, a)) })
	decision, err := s.agent.Step(s.observe(door))
	require.NoError(t, err)
	assert.Equal(t, []any{"wary", "knock+sing", false, "d", "hum"},
		[]any{decision.Phase, decision.Action(), decision.Acts[0].Begins, decision.Acts[0].Target, decision.Cancelled[0].Action})
	var actions []string
	for range 6 {
		decision, _ = s.agent.Step(s.observe(door))
		actions = append(actions, decision.Acts[0].Action)
	}
	assert.Equal(t, []string{"knock", "knock", "wait", "wait", "wait", "sing"}, actions)
}
