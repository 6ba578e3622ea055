package condnet_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/scene"
)

const lookout = `agent guard
  senses sight 10 m, field 120 degrees, hearing 6 m, touch 0.5 m, memory 1 s
tooth chase
  when a thief is within 100 m
  do chase
tooth search
  when a last seen thief is within 100 m
  do search
otherwise stand`

func saying(body scene.Body, name string, value float64) scene.Body {
	body.Events = []scene.Event{{Name: name, Value: scene.Value{Number: value}, HasValue: true}}
	return body
}

func with(body scene.Body, name string, value float64) scene.Body {
	body.Vars = map[string]scene.Value{name: {Number: value}}
	return body
}

func TestAnAgentPerceivesOnlyWhatItsSensesReach(t *testing.T) {
	hidden, whispering, radioing := at("t", "thief", 5, 0), saying(at("t", "thief", -3, 0), "psst", 1),
		saying(at("t", "thief", -50, 0), "psst", 1)
	hidden.HiddenFrom, whispering.Events[0].To, radioing.Events[0].To = "me+other", "other", "me"
	for name, c := range map[string]struct {
		thief  scene.Body
		sensed bool
	}{
		"in sight": {at("t", "thief", 9, 0), true}, "too far": {at("t", "thief", 11, 0), false},
		"at the edge of the field": {at("t", "thief", 3, 5), true}, "past it": {at("t", "thief", 3, 5.4), false},
		"behind a wall": {hidden, false}, "touching": {at("t", "thief", -0.4, 0), true},
		"heard": {saying(at("t", "thief", -5, 0), "cough", 1), true}, "out of earshot": {saying(at("t", "thief", -7, 0), "cough", 1), false},
		"speaking to another": {whispering, false}, "speaking to it": {radioing, true},
	} {
		assert.Equal(t, c.sensed, stageOf(t, lookout).step(c.thief) == "chase", name)
	}
}

func TestWhatIsSeenOutOfEarshotIsNotHeard(t *testing.T) {
	s := stageOf(t, "agent\nsenses sight 10 m, hearing 3 m\ntooth t\nwhen a body is emitting ring\ndo answer\notherwise stand")
	assert.Equal(t, []string{"stand", "answer"},
		[]string{s.step(saying(at("b", "bell", 5, 0), "ring", 1)), s.step(saying(at("b", "bell", 2, 0), "ring", 1))})
}

func TestABodyIsRememberedWhereItWasLastSeenUntilThatFades(t *testing.T) {
	s := stageOf(t, lookout)
	s.step(at("t", "thief", 8, 1))
	assert.Equal(t, "search", s.step(at("t", "thief", -20, 0)))
	assert.Equal(t, []any{"", "t", 8.0}, []any{s.last[0].Target, s.last[0].Unseen, s.last[0].Place.X})
	assert.Equal(t, "search", s.steps(9)[8], "even if it has left the scene")
	assert.Equal(t, "stand", s.step())

	s.step(at("t", "thief", 8, 1))
	s.me.Position.X, s.me.Position.Y = 8, 1
	assert.Equal(t, "stand", s.step(), "it stands on the spot, and nobody is there")
}

func TestARememberedBodyIsKnownButIsNotJustAnyBody(t *testing.T) {
	s := stageOf(t, `agent
  senses sight 10 m, memory 5 s
  near 3 m for thief
  channel a: any
  channel b: known
  channel c: moves
tooth any
  when a body is present
  do any
tooth known
  when a known thief is near
  do known
tooth moves
  when a known thief is moving
  do moves
otherwise halt`)
	assert.Equal(t, []string{"any+known", "known", "any", ""},
		[]string{s.step(at("t", "thief", 2, 0)), s.step(), s.step(at("t", "thief", 9, 0)), s.step()}, "and it did not run to where it is found")
}

func TestOnlySoManyBodiesAreRemembered(t *testing.T) {
	s := stageOf(t, "agent\nsenses sight 10 m, memory 100 s\notherwise halt")
	for i := range runtime.MostRemembered + 3 {
		s.step(at(fmt.Sprint(i), "thief", 5, 0))
	}
	view := s.agent.View()
	assert.Len(t, view.OfKind("last seen thief"), runtime.MostRemembered)
	assert.Nil(t, view.Body("1"))
	assert.NotNil(t, view.Body("2"))
}

func TestABeliefComesFromSightOrSpeechAndCanBeStaleOrFade(t *testing.T) {
	s := stageOf(t, `agent
  senses sight 10 m, hearing 30 m, memory 60 s
  belief health starts 100 fades after 1 s
tooth heal
  when a known friend is its health < 50
  do heal
otherwise stand`)
	far := with(at("f", "friend", 20, 0), "health", 90)
	assert.Equal(t, "heal", s.step(with(at("f", "friend", 5, 0), "health", 10)))
	assert.Equal(t, []string{"heal", "stand"}, s.steps(10, far)[8:], "stale, and then faded")
	assert.Equal(t, "heal", s.step(saying(far, "health", 5)), "a lie")
	assert.Equal(t, "heal", s.step(far))
	assert.Equal(t, "stand", s.step(with(at("f", "friend", 5, 0), "health", 90)))
}

const reasoner = `agent
  belief noise starts 0
  belief suspect starts 0
  belief alarm starts 0 fades after 1 s
  belief culprit
rule "raise the alarm"
  when a thief is its suspect = 1
  conclude my alarm = 1
  conclude my culprit = it
rule "suspect the noisy"
  when a thief is its noise > 2
  conclude its suspect = 1
tooth shout
  when my alarm = 1
  do shout at my culprit
otherwise stand`

func TestRulesChainWithinOneTickAndAreExaminedOnlyWhenTheirBeliefsChange(t *testing.T) {
	s, one, other := stageOf(t, reasoner), at("one", "thief", 9, 0), at("other", "thief", 4, 0)
	s.steps(3, one, other)
	assert.Equal(t, 2, s.agent.Examinations())
	s.step(saying(one, "noise", 1), other)
	assert.Equal(t, 3, s.agent.Examinations(), "only the rule that names it")
	assert.Equal(t, "shout", s.step(saying(one, "noise", 3), other))
	assert.Equal(t, "one", s.last[0].Target)
	assert.Equal(t, []runtime.Thought{{By: "suspect the noisy", Body: "one", Name: "suspect", Value: scene.Value{Number: 1}},
		{By: "raise the alarm", Body: "me", Name: "alarm", Value: scene.Value{Number: 1}},
		{By: "raise the alarm", Body: "me", Name: "culprit", Value: scene.Value{Word: "one"}}}, s.agent.Thoughts())
	assert.Equal(t, "stand", s.steps(10, one, other)[9], "the alarm fades, and nothing has changed to raise it again")
	assert.Equal(t, 5, s.agent.Examinations())
	s.step(one, saying(other, "noise", 3))
	assert.Equal(t, "other", s.last[0].Target, "the nearest")
}

func TestARuleAboutWhatIsPerceivedIsExaminedInEveryTick(t *testing.T) {
	s := stageOf(t,
		"agent\nbelief met\nrule r\nwhen a friend is near\nconclude its met = 1\ntooth t\nwhen a friend is its met = 1\ndo wave\notherwise stand")
	assert.Equal(t, []string{"stand", "wave", "wave"},
		[]string{s.step(at("f", "friend", 20, 0)), s.step(at("f", "friend", 2, 0)), s.step(at("f", "friend", 20, 0))})
}

func TestRulesThatConcludeInACircleAreStoppedAndNamed(t *testing.T) {
	s := stageOf(t, `agent
  belief mood starts 0
  belief other starts 0
rule bystander
  when my other = 0
  conclude my other = 1
rule "cheer up"
  when my mood = 0
  conclude my mood = 1
rule "calm down"
  when my mood = 1
  conclude my mood = 0
otherwise stand`)
	_, err := s.agent.Step(s.observer.Observe(&scene.Frame{Bodies: []scene.Body{s.me}}))
	assert.ErrorContains(t, err, `"me" cannot go on at 0 s: these rules conclude in a circle: cheer up, calm down`+"\n")
}

func TestAMindsFileReadsBackAndItsFaultsAreNamed(t *testing.T) {
	const text = `comb 1

agent crew
  senses sight 12 m, field 120 degrees, hearing 20 m, touch 0.2 m, memory 8 s
  belief "needs help" starts "no" fades after 2.5 s
  belief stage

rule "done"
  within dressing
  when a known friend is its stage > 1
  conclude its "needs help" = my stage

workframe "prepare"
  priority -2
  when a last seen friend is near
  target most stage
  for all
  do check for 1 s to 2 s then perform dressing then conclude my stage = it
  detect it is "then" then conclude its stage = 1 and impasse
  detect my stage = 3 then complete
  repeat

workframe "dress"
  within dressing
  do dress for 1 s

otherwise halt
`
	comb := parse(t, text)
	assert.Equal(t, text, string(comb.Format()))
	bare := combs.Comb{Kind: comb.Kind, Senses: comb.Senses, Beliefs: comb.Beliefs, Rules: comb.Rules, Teeth: comb.Teeth,
		Otherwise: comb.Otherwise}
	assert.Equal(t, text, string(bare.Format()), "with none of its lines kept as typed")

	for lines, words := range map[string]string{
		"senses sihgt 3 m":                                       `:3:8: (?s:.*)Did you mean "sight"`,
		"senses field 90 degrees":                                `needs a sight`,
		"belief b":                                               `declared twice`,
		"rule r\nwhen true\nconclude my c = 1":                   `:3: there is no belief "c"`,
		"rule r\nwhen true\nconclude its b = 1":                  `the condition names none`,
		"rule r\nwhen a car is (near lately)\nconclude my b = 1": `cannot speak of the past`,
		"rule r\nwhen true":                                      `needs a condition and a conclusion`,
		"workframe w\ndo go\ndetect a car is naer then abort":    `:5:17: (?s:.*)near`,
		"workframe w\ndo go\ndetect a car is near":               `has no "then"`,
		"workframe w\ndo go\ndetect true then abrot":             `Did you mean "abort"`,
		"workframe w\ndo perform x":                              `there is no activity "x"`,
		"workframe w\nwithin x\ndo go":                           `no tooth performs the activity "x"`,
		"workframe w\nwithin x\ndo perform x":                    `would lie within itself`,
		"workframe w\ndo go for 2 s to 1 s":                      `not longer than the first`,
		"workframe w\npriority 1.5\ndo go":                       `whole number`,
		"workframe w\nfor each\ndo go":                           `the stimulus names none`,
		"otherwise conclude my b = 1":                            `"otherwise" cannot conclude`,
	} {
		_, err := condnet.Parse("test.comb", []byte("agent\nbelief b\n"+lines+"\notherwise halt"))
		require.Error(t, err, lines)
		assert.Regexp(t, words, err.Error())
	}
}

func TestAnAgentInheritsFromAllItsGroupsAndFromTheirs(t *testing.T) {
	group := func(name, parent string) string {
		return fmt.Sprintf("agent\nchannel %[1]s: %[1]s\n%[2]s\nworkframe %[1]s\nwhen my shared = 1\ndo %[1]s\notherwise halt", name, parent)
	}
	files := map[string]string{"hab.comb": group("hab", "belief shared starts 1"), "crew.comb": group("crew", "group hab"),
		"helper.comb": group("helper", "group hab"), "chief.comb": group("chief", "group crew")}
	const own = "comb 1\n\nagent\n\ngroup chief\n\ngroup helper\n\notherwise halt\n"
	comb, err := condnet.ParseIncluding("own.comb", []byte(own), func(path string) ([]byte, error) { return []byte(files[path]), nil })
	require.NoError(t, err)
	assert.Equal(t, own, string(comb.Format()))
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	for groups, actions := range map[string]string{"": "", "crew": "crew+hab", "helper": "hab+helper",
		"chief+helper": "chief+crew+hab+helper"} {
		s := newStage(t, net, 0)
		s.me.State = groups
		assert.Equal(t, actions, s.step())
	}
}
