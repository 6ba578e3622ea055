package rehearse_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/recorder/rehearse"
	"understudy/scene"
)

// bellTake has a bell that rings every 10 s and a gong that sounds in between. The scripted designer bows to the bell alone.
func bellTake(alter func(t float64, me *scene.Body)) *scene.Take {
	return filmed(40, func(t float64) []scene.Body {
		me, bell := scene.Body{ID: "me", Kind: "usher", Action: "stand"}, scene.Body{ID: "bell", Kind: "bell"}
		bell.Position.X = 5
		switch beat := math.Mod(t, 10); {
		case beat >= 2 && beat < 2.2:
			bell.State = "ringing"
		case beat >= 2.3 && beat < 3.3:
			me.Action = "bow"
		case beat >= 7 && beat < 7.2:
			bell.State = "booming"
		}
		alter(t, &me)
		return []scene.Body{me, bell}
	})
}

const (
	usher      = "agent usher\ntooth bow\n when a bell is \"ringing\"\n do bow\n hold for 1 s\notherwise stand"
	eagerUsher = "agent usher\ntooth bow\n when a bell is \"ringing\" or a bell is \"booming\"\n do bow\n hold for 1 s\notherwise stand"
)

func TestAnActionThatTheAgentKeepsAddingIsAMiss(t *testing.T) {
	take := bellTake(func(float64, *scene.Body) {})
	assert.True(t, verdictOn(t, take, nil, usher).Passed())
	assert.Equal(t, []rehearse.Miss{{At: 7 * scene.Second, Action: "bow", Added: true}}, verdictOn(t, take, nil, eagerUsher).Misses)
}

func TestAnActionThatTheAgentAddsForLongIsAMiss(t *testing.T) {
	waver := strings.Replace(healer, "agent knight", "agent knight\n  channel hand: wave", 1)
	waver = strings.Replace(waver, "otherwise", "tooth wave\n  when my health <= 90\n  do wave\notherwise", 1)
	verdict := verdictOn(t, shrineTake(t), nil, waver)
	require.Len(t, verdict.Misses, 1)
	assert.Equal(t, "wave", verdict.Misses[0].Action)
	assert.True(t, verdict.Misses[0].Added)
}

func TestNothingIsAddedWhereTheTakeDoesNotTell(t *testing.T) {
	for name, leave := range map[string]func(*scene.Body){
		"idle":       func(me *scene.Body) { me.Action = "" },
		"marked":     func(me *scene.Body) { me.Mark = scene.Ignore },
		"unattended": func(me *scene.Body) { me.Unattended = true },
	} {
		take := bellTake(func(t float64, me *scene.Body) {
			if t < 19 || t > 35 { // which leaves one gong
				leave(me)
			}
		})
		assert.True(t, verdictOn(t, take, nil, eagerUsher).Passed(), name)
	}
}

func TestWhatIsLeftToChanceIsNotAdded(t *testing.T) {
	comb := strings.Replace(eagerUsher, "do bow", "do either 90% bow or nod", 1)
	assert.True(t, verdictOn(t, bellTake(func(float64, *scene.Body) {}), nil, comb).Passed())
}
