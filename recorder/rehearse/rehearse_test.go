package rehearse_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/golang/geo/r1"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/recorder"
	"understudy/recorder/rehearse"
	"understudy/scene"
)

func combOf(t *testing.T, text string) *combs.Comb {
	t.Helper()
	comb, err := condnet.Parse("test.comb", []byte(text))
	require.NoError(t, err)
	return comb
}

func verdictOn(t *testing.T, take *scene.Take, world rehearse.World, comb string) *rehearse.Verdict {
	t.Helper()
	verdict, err := rehearse.NewLesson(take, "me", world).Rehearse(t.Context(), combOf(t, comb))
	require.NoError(t, err)
	return verdict
}

// shrineWorld has a knight whose health a slider lowers, and a shrine so far along the road.
func shrineWorld(distance float64) rehearse.World {
	size := r3.Vector{X: 0.6, Y: 0.6, Z: 1.8}
	healing := playback.Change{Variable: playback.Operand{Of: playback.OfSelf, Variable: "health"}, How: playback.Rate,
		Value: playback.Operand{Of: playback.Literal, Value: scene.Value{Number: 25}}}
	knight := &playback.Kind{Name: "knight", Size: size, Acceleration: 6, Braking: 8,
		Variables: playback.Variables{Start: map[string]scene.Value{"health": {Number: 100}},
			Limits: map[string]r1.Interval{"health": {Hi: 100}}},
		Actions: []playback.Action{
			{Name: "patrol", Channel: "main", Effect: playback.Effect{Verb: playback.Reach, Amount: 1}},
			{Name: "retreat", Channel: "main", Target: "shrine", Effect: playback.Effect{Verb: playback.Approach, Amount: 4}},
			{Name: "heal", Channel: "main", Changes: []playback.Change{healing}},
			{Name: "wave", Channel: "main"}}}
	set := &playback.Scene{Name: "road", Trainee: "me", Cast: []playback.Role{{ID: "me", Kind: knight},
		{ID: "altar", Kind: &playback.Kind{Name: "shrine", Size: size}, Position: r3.Vector{X: distance, Y: -12}}}}
	return func(_ *scene.Take, comb *combs.Comb) (*playback.World, error) {
		if comb == nil {
			return playback.New(set, nil, 0)
		}
		net, err := condnet.Compile(comb)
		if err != nil {
			return nil, err
		}
		return playback.New(set, map[string]*condnet.Net{"knight": net}, 0)
	}
}

// shrineTake is by a scripted designer who idles at first and at last, is late, and presses a stray key.
func shrineTake(t *testing.T) *scene.Take {
	w, err := shrineWorld(0)(nil, nil)
	require.NoError(t, err)
	keys := []struct {
		until  float64
		action string
	}{{2.5, ""}, {4, "patrol"}, {4.15, "wave"}, {6.9, "patrol"}, {11.5, "retreat"}, {15.5, "heal"}, {19, "patrol"}, {23, ""}}
	recording := recorder.New(w)
	for _, key := range keys {
		for w.Frame().Time < scene.Seconds(key.until) {
			if w.Frame().Time == 6*scene.Second {
				require.NoError(t, w.SetVariable("me", "health", scene.Value{Number: 20}))
			}
			require.NoError(t, w.Control("me", key.action))
			recording.Capture()
			require.NoError(t, w.Step())
		}
	}
	return recording.Take()
}

const (
	healer = `agent knight
tooth mend
  when my health <= 30
  do retreat at #altar until I am there then heal until my health >= 100
  hold until done
otherwise patrol`

	// This one agrees with nearly every frame of the take, as the designer's healing lifts it past 30.
	deadlocked = `agent knight
tooth retreat
  when a shrine is present and my health <= 30
  do retreat
tooth heal
  when my health <= 95
  do heal
otherwise patrol`
)

func TestARightCombPassesAndADeadlockedOneFailsWhereItSticks(t *testing.T) {
	take := shrineTake(t)
	for name, world := range map[string]rehearse.World{"in its world": shrineWorld(0), "bare": nil} {
		t.Run(name, func(t *testing.T) {
			right := verdictOn(t, take, world, healer)
			assert.True(t, right.Passed(), "%+v", right)
			assert.Equal(t, world != nil, right.InWorld)
			assert.Equal(t, []string{"patrol", "retreat", "heal"}, right.Shown)

			stuck := verdictOn(t, take, world, deadlocked)
			require.NotEmpty(t, stuck.Misses)
			assert.Equal(t, rehearse.Miss{At: scene.Seconds(11.5), Deed: `began "heal" at the shrine`, Action: "heal", Instead: "retreat"},
				stuck.Misses[0])
			assert.Less(t, stuck.Met, right.Met)

			hasty := verdictOn(t, take, world, strings.Replace(healer, "until I am there", "for 1.2 s", 1))
			assert.True(t, slices.ContainsFunc(hasty.Misses, func(m rehearse.Miss) bool { return m.Deed == `began "heal" at the shrine` }))
		})
	}
}

func TestATrackersNoiseIsNotTakenForMotion(t *testing.T) {
	take, random := shrineTake(t), rand.New(rand.NewPCG(1, 3))
	standing := filmed(20, func(float64) []scene.Body { return []scene.Body{{ID: "me", Kind: "knight", Action: "patrol"}} })
	for _, frame := range slices.Concat(take.Frames, standing.Frames) {
		for i := range frame.Bodies {
			frame.Bodies[i].Position = frame.Bodies[i].Position.Add(r3.Vector{X: random.NormFloat64(), Y: random.NormFloat64()}.Mul(0.05))
		}
	}
	assert.True(t, verdictOn(t, standing, nil, healer).Passed())
	assert.True(t, verdictOn(t, take, nil, healer).Passed())
	assert.NotEmpty(t, verdictOn(t, take, nil, deadlocked).Misses)
}

func TestASceneThatHasChangedIsNotTheTakesWorld(t *testing.T) {
	verdict := verdictOn(t, shrineTake(t), shrineWorld(40), healer)
	assert.True(t, verdict.Passed(), "%+v", verdict)
	assert.False(t, verdict.InWorld)
}

// filmed makes a take of 20 frames a second.
func filmed(seconds float64, bodies func(t float64) []scene.Body) *scene.Take {
	take := &scene.Take{}
	for now := scene.Time(0); now < scene.Seconds(seconds); now += 50 * scene.Millisecond {
		take.Frames = append(take.Frames, scene.Frame{Time: now, Bodies: bodies(now.Seconds())})
	}
	return take
}

func TestABatMustMeetTheBallByWhateverKeys(t *testing.T) {
	bat := scene.Body{ID: "me", Kind: "bat", Heading: 90, Size: r3.Vector{X: 0.2, Y: 2}}
	bounced := func(way, width float64) float64 { return math.Abs(math.Mod(way, 2*width) - width) }
	take := filmed(40, func(t float64) []scene.Body {
		bat.Position.X += map[string]float64{"left": -0.5, "right": 0.5}[bat.Action]
		// The designer goes straight to where the ball will land, and waits there.
		off := bounced(3.7*(2+4*math.Ceil((t-2.3)/4)), 16) - bat.Position.X
		bat.Action = ""
		if math.Abs(off) > 0.4 {
			bat.Action = map[bool]string{true: "right", false: "left"}[off > 0]
		}
		at := r3.Vector{X: bounced(3.7*t, 16), Y: 0.2 + bounced(5*t, 10)}
		return []scene.Body{bat, {ID: "ball", Kind: "ball", Position: at, Size: r3.Vector{X: 0.2, Y: 0.2}}}
	})
	chaser := verdictOn(t, take, nil, `agent bat
tooth left
  when a ball is left
  do left
tooth right
  when a ball is right
  do right
otherwise halt`)
	assert.True(t, chaser.Passed(), "%+v", chaser)

	timetable := verdictOn(t, take, nil, "agent bat\notherwise repeat (right for 0.6 s then left for 0.6 s)")
	require.NotEmpty(t, timetable.Misses)
	assert.Equal(t, "met ball", timetable.Misses[0].Deed)
}

func TestTheRecordedOthersDoNotAnswerToWhatOnlyTheDesignerDid(t *testing.T) {
	take := filmed(20, func(t float64) []scene.Body {
		me, door := scene.Body{ID: "me", Kind: "porter", Action: "stand"}, scene.Body{ID: "door", Kind: "door", State: "shut"}
		door.Position.X = 1
		switch t = math.Mod(t, 10); {
		case t >= 4 && t < 7:
			me.Action = "hold"
			if t > 4.04 {
				door.State = "open"
			}
		case t > 3.7 && t < 4:
			door.State = "ringing+shut"
		}
		return []scene.Body{me, door}
	})
	const porter = "agent porter\ntooth hold\n when a door is \"ringing\"\n do hold\n hold for 3 s\notherwise stand"
	assert.True(t, verdictOn(t, take, nil, porter).Passed())

	echo := verdictOn(t, take, nil, strings.Replace(porter, "ringing", "open", 1))
	require.NotEmpty(t, echo.Misses)
	assert.Equal(t, `began "hold"`, echo.Misses[0].Deed)
}

func TestATakeThatCannotBeRehearsedNeverPasses(t *testing.T) {
	random, me := rand.New(rand.NewPCG(1, 1)), scene.Body{ID: "me", Kind: "moth", Action: "fly"}
	var velocity r3.Vector
	flitting := filmed(30, func(t float64) []scene.Body {
		if math.Mod(t, 1) < 0.01 {
			velocity = r3.Vector{X: random.NormFloat64(), Y: random.NormFloat64()}
		}
		me.Position = me.Position.Add(velocity.Mul(0.1))
		return []scene.Body{me}
	})
	sparse := filmed(30, func(float64) []scene.Body { return []scene.Body{me} })
	sparse.Frames = []scene.Frame{sparse.Frames[0], sparse.Frames[200], sparse.Frames[400]}
	idle := filmed(5, func(float64) []scene.Body { return []scene.Body{{ID: "me"}} })
	for obstacle, take := range map[string]*scene.Take{"do not account": flitting, "too far apart": sparse, "nothing": idle, "bring": {}} {
		verdict := verdictOn(t, take, nil, "agent moth\notherwise fly")
		assert.Contains(t, verdict.Obstacle, obstacle)
		assert.False(t, verdict.Passed())
	}
}

func TestACombThatDoesNothingOfTheOnlyActionFails(t *testing.T) {
	take := filmed(5, func(float64) []scene.Body { return []scene.Body{{ID: "me", Kind: "owl", Action: "watch"}} })
	assert.True(t, verdictOn(t, take, nil, "agent owl\notherwise watch").Passed())
	assert.False(t, verdictOn(t, take, nil, "agent owl\notherwise sleep").Passed())
}

func TestARehearsalCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, world := range []rehearse.World{nil, shrineWorld(0)} {
		_, err := rehearse.NewLesson(shrineTake(t), "me", world).Rehearse(ctx, combOf(t, healer))
		assert.ErrorIs(t, err, context.Canceled)
	}
}

// Bodies come and go, and keys, marks, states and variables change at random.
func TestAnyTakeGetsAVerdict(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		pick := func(words ...string) string { return words[random.IntN(len(words))] }
		cast := []scene.Body{{ID: "me", Kind: "knight"}, {ID: "altar", Kind: "shrine"}, {ID: "other"}}
		take := filmed(random.Float64()*8, func(float64) (present []scene.Body) {
			for i := range cast {
				body := &cast[i]
				body.Position.X += float64(len(body.Action)-6) * 0.1
				if random.IntN(10) == 0 {
					body.Action, body.Target = pick("", "heal", "retreat", "heal+patrol"), pick("", "altar", "me", "nobody")
					body.State, body.Mark = pick("", "lit"), pick("", "", "", scene.Ignore, scene.NotHere)
					body.Vars = map[string]scene.Value{pick("health", "mood"): {Number: 100 * random.Float64()}}
				}
				if random.IntN(8) > 0 {
					present = append(present, *body)
				}
			}
			return present
		})
		verdict := verdictOn(t, take, nil, healer)
		assert.True(t, verdict.Obstacle != "" || verdict.Goals > 0, "seed %d", seed)
		verdict = verdictOn(t, movedFreely(take), nil, "agent knight\notherwise go to the shrine at 3 m/s + heal")
		assert.True(t, verdict.Obstacle != "" || verdict.Goals > 0, "seed %d, moved freely", seed)
	}
}
