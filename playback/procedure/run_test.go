package procedure

import (
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

var (
	crate  = &playback.Kind{Name: "crate", Size: r3.Vector{X: 1, Y: 1, Z: 1}}
	worker = func() *playback.Kind {
		kind := &playback.Kind{Name: "worker", Size: r3.Vector{X: 0.5, Y: 0.5, Z: 1}, Actions: []playback.Action{
			{Name: "walk", Effect: playback.Effect{Verb: playback.Reach, Amount: 1}}, {Name: "nod"}}}
		for _, name := range []string{"a", "b", "c", "d"} {
			kind.Actions = append(kind.Actions, playback.Action{Name: name, External: true, Lasts: scene.Second, Target: "crate"})
		}
		return kind
	}()
)

// step reads "from, from > to, to". A name of one letter is its action too.
func step(name, arcs string, changes ...func(*Step)) Step {
	from, to, _ := strings.Cut(arcs, " > ")
	s := Step{Name: name, From: strings.Split(from, ", "), To: strings.Split(to, ", ")}
	if len(name) == 1 {
		s.Action = name
	}
	for _, change := range changes {
		change(&s)
	}
	return s
}

func by(assignments ...string) func(*Step) { return func(s *Step) { s.By = assignments } }
func next(who Continuum) func(*Step)       { return func(s *Step) { s.Next = who } }
func does(effects ...Effect) func(*Step)   { return func(s *Step) { s.Effects = effects } }
func skip(s *Step)                         { s.Skip = true }

func when(t *testing.T, text string, margin float64) func(*Step) {
	formula, err := xstl.Parse(text)
	require.NoError(t, err)
	return func(s *Step) { s.When, s.Margin = formula, margin }
}

func team(steps ...Step) *Procedure {
	return &Procedure{Name: "job", Roles: []Role{{"lifter", []string{"lift"}}},
		Actors: []Actor{{"one", []string{"lifter"}}, {"two", []string{"guide"}}},
		Net:    Net{Start: []string{"start"}, End: []string{"end"}, Steps: steps}}
}

type stage struct {
	*Run
	t *testing.T
}

func staged(t *testing.T, p *Procedure) stage {
	t.Helper()
	program, err := p.Compile()
	require.NoError(t, err)
	world, err := playback.New(&playback.Scene{Trainee: "one", Duration: 60 * scene.Second, Directors: []playback.Director{program},
		Cast: []playback.Role{
			{ID: "one", Kind: worker}, {ID: "two", Kind: worker, Position: r3.Vector{Y: 1}}, {ID: "box", Kind: crate, Position: r3.Vector{X: 5}}}},
		nil, 0)
	require.NoError(t, err)
	return stage{In(world), t}
}

func byPeople(t *testing.T, p *Procedure) stage {
	s := staged(t, p)
	s.Leave("one", true)
	s.Leave("two", true)
	return s
}

func (s stage) pass(seconds float64) {
	s.t.Helper()
	for i := scene.Seconds(seconds) / playback.Tick; i > 0 && !s.world.Done(); i-- {
		require.NoError(s.t, s.world.Step())
	}
}

// do has an actor attempt a step, and returns what was noted of it.
func (s stage) do(id, step string) Entry {
	s.t.Helper()
	before := len(s.f.entries)
	require.NoError(s.t, s.Attempt(id, step))
	for len(s.f.entries) == before && !s.world.Done() {
		s.pass(playback.Tick.Seconds())
	}
	entry := s.f.entries[before]
	s.pass(0.2)
	return entry
}

func (s stage) story() (lines []string) {
	for _, entry := range s.Report().Entries {
		lines = append(lines, entry.Words)
	}
	return lines
}

func (s stage) options(id string) (names []string) {
	for _, step := range s.Next(id) {
		names = append(names, step.Name)
	}
	return names
}

func TestOneStepFiresInATickAndTheNextSensorComesFirst(t *testing.T) {
	always := when(t, "true", 0)
	p := team(step("first", "x > x", always), step("second", "y > y", always), step("third", "z > z", always))
	p.Start = []string{"x", "y", "z"}
	s := staged(t, p)
	s.pass(0.08)
	assert.Equal(t, []string{"first", "second", "third", "first", "second"}, s.story())
	assert.Equal(t, 4*playback.Tick, s.Report().Entries[4].Time)
}

func TestTwoActionsInOneTickBothCount(t *testing.T) {
	s := staged(t,
		team(step("split", "start > x, y"), step("a", "x > p", by("lift")), step("b", "y > q", by("guide")), step("join", "p, q > end")))
	s.pass(2)
	entries := s.Report().Entries
	assert.Equal(t, []string{"one: a", "two: b"}, s.story())
	assert.Equal(t, playback.Tick, entries[1].Time-entries[0].Time)
	assert.True(t, s.Report().Clean())
	assert.True(t, s.world.Done())
}

func TestASensorStaysOnWithinItsMargin(t *testing.T) {
	for margin, fires := range map[float64]bool{0: false, 1: true} {
		s := byPeople(t, team(step("a", "start > x"), step("arrive", "x > end", when(t, "gap(#two, #box) <= 2 m", margin))))
		for _, x := range []float64{2.5, 1.7} {
			_, err := s.world.Order("two", playback.Order{Place: &r3.Vector{X: x}, Speed: 5})
			require.NoError(t, err)
			s.pass(1)
		}
		s.do("one", "a")
		assert.Equal(t, fires, s.Report().Finished, "margin %v", margin)
	}
}

func TestOnlyItsStarterFinishesASequenceEvenThroughASubnet(t *testing.T) {
	p := team(step("a", "start > inner", next(Doer)), step("c", "inner > x", next(Others)), step("d", "x > end"))
	p.Subnets = []Subnet{{"inner", Net{Start: []string{"in"}, End: []string{"out"}, Steps: []Step{step("b", "in > out")}}}}
	s := byPeople(t, p)
	s.do("two", "a")
	held, carriers := s.Token("inner", "in")
	assert.True(t, held)
	assert.Equal(t, []string{"two"}, carriers)
	assert.Empty(t, s.options("one"))
	assert.Equal(t, "one did “b” when only two could go on.", s.do("one", "b").Words)
	assert.Equal(t, "two did “c” too early, before “b”.", s.do("two", "c").Words)
	s.do("two", "b")
	assert.Equal(t, NotStarter, s.do("one", "c").Mistake)
	s.do("two", "c")
	assert.Equal(t, [][]string{{"d"}, nil}, [][]string{s.options("one"), s.options("two")})
}

func TestEitherCarrierGoesOnFromAJoin(t *testing.T) {
	s := byPeople(t,
		team(step("split", "start > x, y"), step("a", "x > p", next(Doer)), step("b", "y > q", next(Doer)), step("c", "p, q > end")))
	s.do("one", "a")
	s.do("two", "b")
	assert.Equal(t, [][]string{{"c"}, {"c"}}, [][]string{s.options("one"), s.options("two")})
}

func TestActorsSwapTheirRolesInOneStep(t *testing.T) {
	s := byPeople(t, team(step("a", "start > x", does(
		Effect{Body: "anyone", Having: "lift", Withdraw: []string{"lifter"}, Grant: []string{"guide"}},
		Effect{Body: "anyone", Having: "guide", Withdraw: []string{"guide"}, Grant: []string{"lifter"}})), step("b", "x > end", by("lift"))))
	s.do("one", "a")
	assignments, roles := s.Assignments("two")
	assert.Equal(t, [][]string{{"lift"}, {"lifter"}}, [][]string{assignments, roles})
	assert.Equal(t, "one did “b” without the assignment “lift”.", s.do("one", "b").Words)
	assert.Empty(t, s.do("two", "b").Mistake)
}

func TestEffectsChangeTheWorld(t *testing.T) {
	s := byPeople(t, team(step("a", "start > x", does(Effect{Body: "box", Remove: true}, Effect{Body: "doer", State: "tired"},
		Effect{Create: &playback.Role{ID: "new", Kind: crate}},
		Effect{Body: "two", Order: &playback.Order{Do: combs.Mode{Action: "walk", For: scene.Second}}})), step("b", "x > end")))
	s.do("one", "a")
	s.pass(2)
	frame := s.world.Frame()
	assert.Nil(t, frame.Body("box"))
	assert.NotNil(t, frame.Body("new"))
	assert.Equal(t, "tired", frame.Body("one").State)
	assert.InDelta(t, 1, frame.Body("two").Position.X, 1e-6)
	assert.Nil(t, s.world.Errand("two"), "it is free again")
}

func TestAnEffectThatFailsNamesItsStep(t *testing.T) {
	s := staged(t, team(step("wait", "start > x"), step("spawn", "x > end", does(Effect{Create: &playback.Role{ID: "box", Kind: crate}}))))
	assert.ErrorContains(t, s.world.Step(), `the step "spawn" failed at 0.02 s: the body "box" cannot be created`)
}

func TestAnActionCountsOnlyNearItsTarget(t *testing.T) {
	s := staged(t, team(step("a", "start > end", by("lift"), func(s *Step) { s.Target = "crate" })))
	require.NoError(t, s.world.Control("one", "a"))
	s.pass(1.1)
	assert.Equal(t, []string{"one did “a” from 4.2 m away, which is too far."}, s.story())
	s.world.Release("one")
	s.pass(8)
	assert.True(t, s.Report().Finished, "as an agent it walks there")
}

func TestAnActionThatIsNotExternalCountsEachTimeThatItBegins(t *testing.T) {
	nods := func(s *Step) { s.Action, s.By = "nod", []string{"lift"} }
	s := staged(t, team(step("greet", "start > x", nods), step("agree", "x > end", nods)))
	s.pass(3)
	assert.Equal(t, []string{"one: greet", "one: agree"}, s.story())
}

func TestAgentsNeverTakeBothSidesOfAChoiceAndLeaveALoop(t *testing.T) {
	s := staged(t, team(step("a", "start > start", by("lift")), step("b", "start > x", by("lift")), step("c", "x > end", by("lift")),
		step("d", "x > end", by("guide"))))
	s.pass(10)
	assert.Equal(t, []string{"one: a", "one: b", "one: c"}, s.story())
}

func TestAgentsLeaveASharedStepToThePersonForAWhile(t *testing.T) {
	s := staged(t, team(step("wait", "start > x", when(t, "true for at least 1 s", 0)), step("a", "x > y"), step("b", "y > end", by("lift"))))
	s.Leave("one", true)
	s.pass(6.5)
	assert.Equal(t, []string{"wait"}, s.story())
	s.pass(60)
	assert.Equal(t, []string{"wait", "two: a"}, s.story())
	assert.Equal(t, []string{"b"}, s.Report().Missed)
	remarks := s.world.Remarks()
	assert.Equal(t, playback.Remark{Number: 3, Time: 60 * scene.Second, Fault: true,
		Words: "The procedure “job” was not finished. Missed: “b”."}, remarks[len(remarks)-1])
}

func TestAStepIsSkippedOnlyWhenAnActorGoesOnOrNobodyActs(t *testing.T) {
	optional := func() *Procedure {
		return team(step("skip a", "start > x", skip), step("a", "start > x"), step("b", "x > y"), step("c", "y > end"),
			step("skip c", "y > end", skip))
	}
	s := byPeople(t, optional())
	s.pass(3)
	assert.Equal(t, []string{"a", "b"}, s.options("one"))
	assert.Empty(t, s.do("one", "a").Mistake)

	s = byPeople(t, optional())
	assert.Empty(t, s.do("one", "b").Mistake)
	s.pass(4)
	assert.False(t, s.world.Done())
	s.pass(2)
	assert.True(t, s.world.Done())
	assert.True(t, s.Report().Clean())
}

func TestARunThatIsStuckSaysWhy(t *testing.T) {
	s := staged(t, team(step("a", "start > x", by("lift"), next(Doer)), step("b", "x > end", by("guide"))))
	s.pass(2)
	assert.Equal(t, "The procedure “job” is stuck. Only one may go on with “b”, and only two has the assignment “guide”.",
		s.world.Remarks()[1].Words)
}
