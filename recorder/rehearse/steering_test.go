package rehearse_test

import (
	"math"
	"strings"
	"testing"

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

func movedFreely(take *scene.Take) *scene.Take {
	take.Notes = map[string]string{scene.MovedNote: scene.MovedFreely}
	return take
}

func cube(kind string, x, y float64) scene.Body {
	return scene.Body{ID: kind, Kind: kind, Position: r3.Vector{X: x, Y: y}, Size: r3.Vector{X: 1, Y: 1, Z: 1}}
}

func always(mode string) string { return "agent me\notherwise " + mode }

func deeds(v *rehearse.Verdict) (missed []string) {
	for _, miss := range v.Misses {
		missed = append(missed, miss.Deed)
	}
	return missed
}

// stride takes one frame's step towards a place.
func stride(me *scene.Body, to r3.Vector, speed float64) {
	way := to.Sub(me.Position)
	me.Position = me.Position.Add(way.Normalize().Mul(min(way.Norm(), speed*0.05)))
}

func TestASteeredBatThatKeepsLevelClearlyBeatsOneThatMissesBalls(t *testing.T) {
	bat := scene.Body{ID: "me", Kind: "bat", Heading: 90, Size: r3.Vector{X: 0.2, Y: 2}}
	bounced := func(way, width float64) float64 { return math.Abs(math.Mod(way, 2*width) - width) }
	take := movedFreely(filmed(44, func(t float64) []scene.Body {
		stride(&bat, r3.Vector{X: bounced(3.7*(2+4*math.Ceil((t-2.3)/4)), 16)}, 10) // straight to where the ball will land
		at := r3.Vector{X: bounced(3.7*t, 16), Y: 0.2 + bounced(5*t, 10)}
		return []scene.Body{bat, {ID: "ball", Kind: "ball", Position: at, Size: r3.Vector{X: 0.2, Y: 0.2}}, cube("post", 8, 12)}
	}))
	level := verdictOn(t, take, nil, always("keep level with the ball sideways, at up to 10 m/s, closing in 0.2 s"))
	assert.True(t, level.Passed(), "%+v", level)
	assert.Equal(t, 11, level.Met)
	for _, mode := range []string{
		"keep level with the ball sideways, at up to 10 m/s, closing in 0.6 s", // it lags by more than its width
		"keep level with the post sideways, at up to 10 m/s",
		"stand still",
	} {
		other := verdictOn(t, take, nil, always(mode))
		assert.GreaterOrEqual(t, len(other.Misses), 5, mode)
		assert.Contains(t, deeds(other), "met ball", mode)
	}
}

// portersTake has a scripted designer fetch a crate, wait at the depot while it is unloaded, and ring there.
func portersTake() *scene.Take {
	me, crate, depot := cube("me", 0, 0), cube("crate", 9, 0), cube("depot", 2, 9)
	stock, waited := 0.0, 0.0
	return movedFreely(filmed(14, func(t float64) []scene.Body {
		me.Action = ""
		switch {
		case t < 1:
		case crate.ID != "":
			if stride(&me, crate.Position, 3); me.Position.Distance(crate.Position) < 1 {
				me.State, crate = "laden", scene.Body{}
			}
		case me.Position.Distance(depot.Position) > 1.1:
			stride(&me, depot.Position, 3)
		default:
			waited += 0.05
			stock = min(100, 40*waited)
			if waited > 2.8 && waited < 4 {
				me.Action = "ring"
			}
		}
		me.Vars = map[string]scene.Value{"stock": {Number: stock}}
		if crate.ID == "" {
			return []scene.Body{me, depot, cube("tree", -6, -6)}
		}
		return []scene.Body{me, depot, cube("tree", -6, -6), crate}
	}))
}

const porter = `agent me
tooth ring
  when my stock >= 100
  do ring for 1.2 s
tooth deliver
  when I am "laden"
  do go to the depot at 3 m/s
otherwise go to the crate at 3 m/s`

func TestWhatCameOfArrivingWaitsForTheAgentsOwnArrival(t *testing.T) {
	take := portersTake()
	for _, speed := range []string{"2.4 m/s", "3 m/s", "4 m/s"} {
		verdict := verdictOn(t, take, nil, strings.ReplaceAll(porter, "3 m/s", speed))
		assert.True(t, verdict.Passed(), "%s: %+v", speed, verdict)
	}

	idle := verdictOn(t, take, nil, strings.Replace(porter, "go to the crate at 3 m/s", "stand still", 1))
	assert.Equal(t, []string{"reached crate", `changed your state to "laden"`}, deeds(idle)[:2])
	assert.Equal(t, "stand still", idle.Misses[0].Movement.Words())

	astray := verdictOn(t, take, nil, strings.Replace(porter, "the depot", "the tree", 1))
	assert.Subset(t, deeds(astray), []string{"reached depot", "raised your stock from 0 to 100"})
	assert.Equal(t, "go to the tree at 3 m/s", astray.Misses[0].Movement.Words())
}

func TestAFollowerMustNeitherLoseItsLeaderNorRunIntoIt(t *testing.T) {
	leader := func(t float64) float64 { return 5*t + 8*math.Sin(t/2) }
	take := movedFreely(filmed(40, func(t float64) []scene.Body {
		return []scene.Body{cube("me", leader(t-0.8)-4, 0), cube("van", leader(t), 0)}
	}))
	right := verdictOn(t, take, nil, always("follow the van 3 m and 0.8 s behind, at up to 10 m/s"))
	assert.True(t, right.Passed(), "%+v", right)
	assert.Contains(t, deeds(verdictOn(t, take, nil, always("go to the van at 10 m/s"))), "kept clear of van")
	slow := verdictOn(t, take, nil, always("follow the van 3 m and 0.8 s behind, at up to 2 m/s"))
	require.NotEmpty(t, slow.Misses)
	assert.Regexp(t, `^stayed within [\d.]+ m of van$`, slow.Misses[0].Deed)
}

func TestWanderingIsJudgedByItsAreaAndPace(t *testing.T) {
	me := cube("me", 0, 0)
	take := movedFreely(filmed(60, func(t float64) []scene.Body {
		leg := math.Floor(t / 4)
		stride(&me, r3.Vector{X: 4 * math.Sin(2.4*leg), Y: 4 * math.Cos(3.7*leg)}, 1.5)
		return []scene.Body{me, cube("post", 0, 0), cube("tree", 14, 3)}
	}))
	for mode, passes := range map[string]bool{
		"wander within 5 m of the post at 1.5 m/s":  true,
		"wander within 5 m of the tree at 1.5 m/s":  false,
		"wander within 20 m of the post at 1.5 m/s": false,
		"wander within 5 m of the post at 0.3 m/s":  false,
		"wander about at 1.5 m/s":                   false,
		"stand still":                               false,
	} {
		verdict := verdictOn(t, take, nil, always(mode))
		assert.Equal(t, passes, verdict.Passed(), "%s: %+v", mode, verdict)
	}
}

func TestASteeredTakeIsRehearsedInItsScene(t *testing.T) {
	size := r3.Vector{X: 0.6, Y: 0.6, Z: 1.8}
	stops := []playback.Role{
		{ID: "gate", Kind: &playback.Kind{Name: "gate", Size: size}, Position: r3.Vector{X: 10}},
		{ID: "well", Kind: &playback.Kind{Name: "well", Size: size}, Position: r3.Vector{X: 4, Y: 9}},
	}
	me := playback.Role{ID: "me", Kind: &playback.Kind{Name: "me", Size: size, Acceleration: 10, Braking: 10, Mobile: true}}
	set := &playback.Scene{Name: "yard", Trainee: "me", Cast: append([]playback.Role{me}, stops...)}
	world := func(_ *scene.Take, comb *combs.Comb) (*playback.World, error) {
		net, err := condnet.Compile(comb)
		require.NoError(t, err)
		return playback.New(set, map[string]*condnet.Net{"me": net}, 0)
	}
	w, err := playback.New(set, nil, 0)
	require.NoError(t, err)
	recording := recorder.New(w)
	for leg := 0; leg < 4; {
		way := stops[leg%2].Position.Sub(w.Frame().Body("me").Position)
		way.Z = 0
		if way.Norm() < 1.1 {
			leg++
		}
		require.NoError(t, w.Steer("me", way.Normalize().Mul(3), nil))
		recording.Capture()
		require.NoError(t, w.Step())
	}

	const round = "repeat (go to the gate at 3 m/s until I am there then go to the well at 3 m/s until I am there)"
	right := verdictOn(t, recording.Take(), world, always(round))
	assert.True(t, right.Passed() && right.InWorld, "%+v", right)
	stuck := verdictOn(t, recording.Take(), world, always("go to the gate at 3 m/s"))
	assert.True(t, stuck.InWorld)
	assert.Equal(t, []string{"reached well", "reached well"}, deeds(stuck))
}
