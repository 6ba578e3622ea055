package learn_test

import (
	"math"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/recorder/learn"
	"understudy/scene"
)

// acted is a scripted take of so many seconds, in which a function moves the agent and gives the other bodies.
func acted(seconds float64, cast staging) []*scene.Take {
	take, me := &scene.Take{Name: "take", Notes: map[string]string{"trainee": "me"}}, body("me", "robot", 0, 0)
	for now := scene.Time(0); now < scene.Seconds(seconds); now += step {
		me.Events = nil
		others := cast(now.Seconds(), &me)
		take.Frames = append(take.Frames, scene.Frame{Time: now, Bodies: append([]scene.Body{me}, others...)})
	}
	return []*scene.Take{take}
}

func during(t, from, to float64) bool { return t >= from && t < to }

func TestWhatTheAgentsOwnTurnBringsAboutIsNoStimulus(t *testing.T) {
	const late = 1.5
	takes := acted(25, func(t float64, me *scene.Body) []scene.Body {
		lamp := body("lamp", "lamp", 6, 8)
		if during(t, 8, 16) {
			lamp.State = "lit"
		}
		me.Heading = 0
		if me.Action == "watch" {
			me.Heading = 50
		}
		me.Action = "rest"
		if during(t, 8+late, 16+late) {
			me.Action = "watch"
		}
		return []scene.Body{lamp, body("desk", "desk", 3, 1.5)}
	})
	assertTeeth(t, learned(t, takes, learn.Options{}), `a lamp is “lit” => watch.*`)
}

func TestAStateThatTheActionShowsIsNoStimulus(t *testing.T) {
	takes := acted(20, func(t float64, me *scene.Body) []scene.Body {
		guest := body("guest", "guest", 3+math.Abs(t-10), 0)
		me.State = ""
		if me.Action == "smile" {
			me.State = "smiling"
		}
		me.Action = "rest"
		if during(t, 6.3, 15.5) {
			me.Action = "smile"
		}
		return []scene.Body{guest}
	})
	assertTeeth(t, learned(t, takes, learn.Options{}), `a guest is .*=> smile.*`)
}

func TestOneTapOfAnActionThatEmitsAnEventTeachesATooth(t *testing.T) {
	for _, held := range []float64{0.05, 1.2} {
		takes := acted(20, func(t float64, me *scene.Body) []scene.Body {
			if during(t, 8.02, 8.07) {
				me.Events = []scene.Event{{Name: "hello"}}
			}
			me.Action = "rest"
			if during(t, 7.97, 7.97+held) {
				me.Action = "hail+rest"
			}
			guest := body("guest", "guest", 0, 0)
			guest.Position = r3.Vector{X: max(3, 15-1.2*t)}
			return []scene.Body{guest}
		})
		comb := learned(t, takes, learn.Options{})
		assertTeeth(t, comb, `a guest is (approaching and )?near => hail for [.0-9]+ s, to the end`)
		evidence, err := learn.Weigh(t.Context(), comb, takes, learn.Options{})
		require.NoError(t, err)
		assert.Len(t, evidence.Teeth[0].Supports, 1)
		assert.Empty(t, evidence.Teeth[0].Contradicts, "the guest stays near, and the event is emitted once")
	}
}
