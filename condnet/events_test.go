package condnet_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

func emitting(body scene.Body, name string, values ...float64) scene.Body {
	if values == nil {
		body.Events = append(body.Events, scene.Event{Name: name})
	}
	for _, value := range values {
		body.Events = append(body.Events, scene.Event{Name: name, Value: scene.Value{Number: value}, HasValue: true})
	}
	return body
}

const serving = "workframe serve\nwhen a guest is emitting \"order\"\nfor each\ndo serve with dish its order for 0.2 s\notherwise idle"

func TestAToothForEachAnswersEverySenderAndValue(t *testing.T) {
	s := stageOf(t, serving)
	a, b := at("a", "guest", 1, 0), at("b", "guest", 2, 0)
	assert.Equal(t, []string{"serve a 1", "serve a 2", "serve a 2", "serve (b) 3", "serve a 4", "idle"},
		slices.Concat(s.begun(1, emitting(b, "order", 3), emitting(a, "order", 1, 2, 2)), s.begun(1, a), s.begun(1, emitting(a, "order", 4)),
			s.begun(12, a)))
}

func TestAnEventThatIsRepeatedInEveryFrameIsOneCall(t *testing.T) {
	s := stageOf(t, "workframe serve\nwhen a guest is emitting \"order\"\nfor each\ndo serve for 0.2 s\notherwise idle")
	assert.Equal(t, []string{"serve a", "idle"}, s.begun(9, emitting(at("a", "guest", 1, 0), "order")))
}

func TestEachEventOfAFrameMovesThePhaseOnOnce(t *testing.T) {
	for clicks, want := range map[int]string{1: "shine", 2: "dark", 3: "shine"} {
		s := stageOf(t, `agent
			phases unlit, lit
			tooth up
			in unlit
			when a switch is emitting "click"
			enter lit
			tooth down
			in lit
			when a switch is emitting "click"
			enter unlit
			tooth lamp
			in lit
			do shine
			otherwise dark`)
		s.step(emitting(at("s", "switch", 1, 0), "click", make([]float64, clicks)...))
		assert.Equal(t, []string{want, want}, s.steps(6)[4:], "%d clicks of a switch that has gone", clicks)
	}
}

func TestEventsWaitForAnAgentThatIsNotStepped(t *testing.T) {
	for _, senses := range []string{"", "agent\nsenses hearing 5 m, memory 1 s\n"} {
		s := stageOf(t,
			senses+"tooth t\nwhen a bomb is emitting \"boom\" and near\ndo duck with force its boom for 0.2 s\nhold until done\notherwise idle")
		s.step()
		s.observe(emitting(at("far", "bomb", 90, 0), "boom", 9))
		s.observe(emitting(at("b", "bomb", 2, 0), "boom", 7))
		s.observe()
		decision, err := s.agent.Step(s.observe())
		assert.NoError(t, err)
		assert.Equal(t, "duck", decision.Action())
		assert.Equal(t, []any{7.0, 2.0}, []any{decision.Acts[0].With[0].Value.Number, decision.Acts[0].Place.X})
	}
}

func TestAnyToothSeesEachValueThatOneSenderEmits(t *testing.T) {
	s := stageOf(t, "tooth t\nwhen a bell is emitting \"ring\" and its ring > 1\ndo jump\notherwise idle")
	bell := at("b", "bell", 1, 0)
	assert.Equal(t, []string{"idle", "jump b", "idle"},
		slices.Concat(s.begun(1, emitting(bell, "ring", 1, 0)), s.begun(1, emitting(bell, "ring", 1, 2)), s.begun(1, bell)))
}
