package live

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

func TestAnySoundDecisionsLeaveTheWorldRunningAndEachActAnswered(t *testing.T) {
	for _, sample := range []string{"barrel", "guard", "drone", "eva-prep", "driving-school", "mould-change"} {
		p, err := project.OpenSample(sample)
		if err != nil {
			t.Fatal(err)
		}
		set, _ := p.Scene("")
		world, err := p.World(set, nil, 1)
		if err != nil {
			t.Fatal(err)
		}
		random, s := rand.New(rand.NewPCG(7, 8)), &seat{agent: set.Trainee}
		actions, bodies := []string{"no such action"}, []string{"", "", "no such body"}
		for _, action := range world.Scene().Role(s.agent).Kind.Actions {
			actions = append(actions, action.Name)
		}
		for _, b := range world.Frame().Bodies {
			bodies = append(bodies, b.ID)
		}
		var acts []act
		for n := 1; n <= 300; n++ {
			fresh := act{Run: n, Action: actions[random.IntN(len(actions))], Target: bodies[random.IntN(len(bodies))]}
			if random.IntN(3) == 0 {
				fresh.Place = &[3]float64{random.NormFloat64() * 30, largestValue * float64(random.IntN(2)), 0}
				fresh.With = map[string]value{[]string{"speed", "route", "value"}[random.IntN(3)]: {Number: random.NormFloat64() * 100}}
			}
			acts = append(acts[random.IntN(len(acts)+1):], fresh)
			if why := s.hear(&decision{Number: int64(n), Acts: acts}); why != "" {
				t.Fatal(why)
			}
			s.begin(world)
			if err := world.Step(); err != nil {
				t.Fatalf("%s: %+v: %v", sample, acts, err)
			}
			s.hearOutcomes(world.Frame().Body(s.agent).Outcomes)
			answered := false
			for _, r := range s.answer(new(differ)).Results {
				answered = answered || r.Run == n
			}
			if !answered {
				t.Fatalf("%s: %+v has no result", sample, fresh)
			}
		}
	}
}

func TestAMotionIsCheckedAndTheNewestMovesTheBody(t *testing.T) {
	p, err := project.OpenSample("barrel")
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, 1)
	require.NoError(t, err)
	s := &seat{agent: "blue"}
	for text, why := range map[string]string{
		`{"velocity":[2000,0,0]}`:                               "at most 1000 m/s",
		`{"velocity":[1,0,0],"facing":1e30}`:                    "within the limits",
		`{"place":[1e300,1e300,0]}`:                             "within the limits",
		`{"movement":"go to it at 3 m/s"}`:                      "needs a place",
		`{"movement":"go to it","place":[0,0,0]}`:               "does not read",
		`{"body":"` + strings.Repeat("b", longestWord+1) + `"}`: "256 bytes",
	} {
		var d decision
		require.NoError(t, decode([]byte(`{"n":1,"motion":`+text+`}`), &d))
		assert.Contains(t, s.hear(&d), why, text)
	}
	require.Empty(t, s.queue)

	from := world.Frame().Body("blue").Position
	for n := range int64(5) {
		require.Empty(t, s.hear(&decision{Number: n + 1, Motion: &motion{Velocity: [3]float64{0, float64(n - 3), 0}, Facing: new(0.0)}}))
	}
	for range 10 {
		s.begin(world)
		require.NoError(t, world.Step())
		require.Greater(t, world.Frame().Body("blue").Position.Y, from.Y)
	}
}

func TestAGhostRunsInALiveWorldUntilAClientDecidesForItsBody(t *testing.T) {
	p, err := project.OpenSample("barrel")
	require.NoError(t, err)
	set := *p.Scenes[0]
	set.Trainee = "red"
	set.Scene = *set.WithGhost("blue", &playback.Ghost{Steps: []playback.Footstep{{}, {Time: 4 * scene.Second, Offset: r3.Vector{X: 0.8}}}})
	world, err := p.World(&set, nil, 1)
	require.NoError(t, err)
	gone := func(until scene.Time) float64 {
		for world.Frame().Time < until {
			require.NoError(t, world.Step())
		}
		return world.Frame().Body("blue").Position.X - set.Role("blue").Position.X
	}
	assert.InDelta(t, 0.2, gone(scene.Second), 1e-6)
	s := &seat{agent: "blue"}
	require.Empty(t, s.hear(&decision{Number: 1}))
	s.begin(world)
	assert.InDelta(t, 0.2, gone(4*scene.Second), 0.05)
}
