package conformance

import (
	"reflect"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/runtime"
	"understudy/scene"
	"understudy/scene/tracks"
)

// everyMovement has each verb and each rider, for the bodies of a dealer's takes.
const everyMovement = `stand still, facing the nearest cat, aiming 0.4 s ahead
	go to the nearest "red" cat at 3 m/s, avoiding any cat within 6 m, aiming 0.7 s ahead
	move away from #b1 at 4.5 m/s
	stay within 0.5 m of #b2, at up to 5 m/s, closing in 0.8 s, keeping pace
	stay 3 m from post, at up to 5 m/s, facing my friend
	stay at least 30 m from the nearest cat, at up to 50 m/s
	circle #b1 clockwise at 4 m and 2.5 m/s, keeping pace
	circle the nearest cat anticlockwise at 1 m and 2.5 m/s, closing in 3 s
	circle #b3 at 6 m and 1.1 m/s
	keep 3 m left of and 2 m behind the nearest cat, at up to 30 m/s
	stay between the nearest cat and the nearest cat, 2.5 m from the nearest cat, at up to 30 m/s
	stay halfway between #b1 and #b2, at up to 30 m/s
	stay 1 m behind #b3, away from the "tall dog", at up to 4 m/s
	follow the nearest cat ahead 0.1 m and 0.2 s behind, at up to 16 m/s
	keep level with #b1 sideways, at up to 12 m/s, keeping pace, aiming 0.2 s ahead
	keep level with #b2 lengthwise, at up to 12 m/s
	keep level with #b1 along #b2, at up to 12 m/s
	wander within 6 m of post at 40 m/s
	wander about at 1 m/s
	follow my route at 9 m/s`

const everyVerb = "every verb"

// movingTrials has two combs with many steps, as each take costs each engine a run. The first goes through every verb on the ground
// and then in the air, on a flat take and on one with heights. The second has a mind, a rate and teeth that bind bodies.
func movingTrials(t *testing.T) []trial {
	var steps []string
	for _, rider := range []string{"", ", flying"} {
		for movement := range strings.Lines(everyMovement) {
			steps = append(steps, strings.TrimSpace(movement)+rider+" for 0.2 s")
		}
	}
	const head = "agent cat\nparameter post body\n"
	rounds := func(steps []string) string { return "repeat (" + strings.Join(steps, " then ") + ")" }
	plain := parse(t, head+"tooth all\nwhen true\ndo "+rounds(steps)+"\notherwise halt")
	minded := parse(t, head+`decides 6 times a second
		senses sight 7 m, field 200 degrees, hearing 5 m, memory 3 s
		near 2 m
		tooth hiss
		when a "tall dog" is near
		do hiss for 0.3 s
		cooldown 1 s
		tooth search
		when a last seen cat is near
		do go to it at 2 m/s until I am there then go to where it was at 2 m/s + mew for 0.2 s
		hold for 0.6 s
		cooldown 1.5 s
		tooth play
		when a cat is "red"
		do circle it at 2 m and 3 m/s, flying 1.5 m higher, facing its friend for 0.3 s then keep 1 m below it, at up to 9 m/s for 0.3 s
		cooldown 2 s
		otherwise `+rounds(steps[:len(steps)/2]))
	const fewBodies, manyBodies = 9, 40 // the second are too many to try one by one
	d := newDealer(4)
	return []trial{
		{everyVerb, plain, [][]byte{tracks.Format(flattened(d.gathering(130, fewBodies))), tracks.Format(d.gathering(130, fewBodies))}},
		{"moving mind", minded, [][]byte{tracks.Format(d.obscure(d.take(90, fewBodies, nil))), tracks.Format(d.take(8, manyBodies, nil))}},
	}
}

// gathering is a take from which the agent is never away, in even frames, so that no step is passed over.
func (d *dealer) gathering(frames, bodies int) *scene.Take {
	take := d.take(frames, bodies, nil)
	var last scene.Body
	for i := range take.Frames {
		frame := &take.Frames[i]
		frame.Time = scene.Time(i) * scene.Second / 15
		if frame.Body("me") == nil {
			frame.Bodies = append(frame.Bodies, last)
		}
		last = *frame.Body("me")
	}
	return take
}

func flattened(take *scene.Take) *scene.Take {
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			body := &frame.Bodies[i]
			body.Position.Z, body.Size.Z = 0, 0
			for j := range body.Path {
				body.Path[j].Z = 0
			}
		}
	}
	return take
}

// setFields adds the name of each field of a struct, and notes whether it has ever been set.
func setFields(set map[string]bool, value any) {
	for field, own := range reflect.ValueOf(value).Fields() {
		name := reflect.TypeOf(value).Name() + "." + field.Name
		set[name] = set[name] || !own.IsZero()
	}
}

// So a verb or a rider that is added fails here, until the corpus makes it move an agent.
func TestTheCorpusMovesByEveryVerbAndRider(t *testing.T) {
	used := map[string]bool{}
	for _, trial := range movingTrials(t) {
		for _, file := range trial.takes {
			take, err := tracks.Parse("take.csv", file)
			require.NoError(t, err)
			verbs := map[string]bool{}
			require.NoError(t, playback.ReplayEach(compiled(t, trial.comb), take, "me", trialSeed, func(decision condnet.Decision) {
				m := decision.Motion
				if m == nil || m.Velocity == (r3.Vector{}) && m.Movement.Verb != runtime.Stand {
					return
				}
				verbs[m.Movement.Verb] = true
				used["a climb"] = used["a climb"] || m.Velocity.Z != 0
				setFields(used, *m.Movement)
				setFields(used, m.Movement.Law)
				setFields(used, m.Movement.Body)
			}))
			for _, verb := range combs.Verbs {
				assert.True(t, verbs[verb.Name] || trial.name != everyVerb, "%q never moves the agent", verb.Name)
			}
		}
	}
	for name, isUsed := range used {
		assert.True(t, isUsed, "no movement has %s", name)
	}
}
