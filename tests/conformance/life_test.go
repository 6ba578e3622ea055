package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/scene/tracks"
)

// A story is something that a running game does to an agent, in frames a tenth of a second apart.
type story struct {
	name, comb string
	edited     string // a later comb, for which PROGRAM stands in the calls
	calls      string // the replay script's arguments
	bodies     func(frame int) []scene.Body
	want       string // the action of each frame, with - for none and . where the agent is not stepped
}

func bodyAt(id, kind string, x float64) scene.Body {
	body := scene.Body{ID: id, Kind: kind}
	body.Position.X = x
	return body
}

func arrivesIf(now bool, how string, body scene.Body) scene.Body {
	if now {
		body.Arrival = how
	}
	return body
}

// besideMe gives the agent's own body, and some others in certain frames.
func besideMe(others map[int][]scene.Body) func(int) []scene.Body {
	return func(frame int) []scene.Body { return append([]scene.Body{{ID: "me"}}, others[frame]...) }
}

func ringing(id string, values ...float64) scene.Body {
	bell := bodyAt(id, "bell", 1)
	bell.Action = "swing"
	for _, number := range values {
		bell.Events = append(bell.Events, scene.Event{Name: "ring", Value: scene.Value{Number: number}, HasValue: true})
	}
	return bell
}

const (
	countsUp = "agent\notherwise a for 0.3 s then b for 0.3 s then c for 9 s"
	greets   = "agent\ntooth t\nwhen a guest is near for at least 0.2 s\nonce each\ndo greet for 0.1 s\notherwise idle"
	answers  = "agent\ntooth u\nwhen a bell is emitting \"ring\" and doing \"swing\" and its ring > 1\ndo jump\n" +
		"tooth t\nwhen a cat is near\ndo stop\notherwise go"
	attacks = "tooth t\nwhen a thief is near\ndo aim for 0.3 s then strike for 0.1 s\n"
	knocks  = "tooth t\nid w\nwhen a door is near\ndo knock for 0.4 s then wait for 0.2 s\nhold until done\n"
)

var stories = []story{
	{name: "a teleport is no speed", comb: "agent\ntooth t\nwhen a car is moving\ndo brake\notherwise idle",
		bodies: func(i int) []scene.Body {
			x := []float64{9, 9, 8.5, 8.5, 90, 90, 90, 90.5}[i]
			return []scene.Body{{ID: "me"}, arrivesIf(i == 2, scene.Teleported, bodyAt("c", "car", x))}
		}, want: "idle idle idle idle idle idle idle brake"},
	{name: "a spawned body is new", comb: greets,
		bodies: func(i int) []scene.Body {
			return []scene.Body{{ID: "me"}, arrivesIf(i == 5, scene.Spawned, bodyAt("g", "guest", 1))}
		}, want: "idle idle greet idle idle idle idle greet idle"},
	{name: "a mind forgets a spawned body",
		comb: "agent\nsenses sight 5 m, memory 9 s\ntooth t\nwhen a last seen cat is near\ndo seek\notherwise go",
		bodies: func(i int) []scene.Body {
			return []scene.Body{{ID: "me"}, arrivesIf(i == 3, scene.Spawned, bodyAt("c", "cat", float64(1+99*min(i, 1))))}
		}, want: "go seek seek go go"},
	{name: "its own body spawns, in a wave and a flood of events", comb: countsUp,
		bodies: func(i int) []scene.Body {
			bodies := []scene.Body{arrivesIf(i == 4, scene.Spawned, scene.Body{ID: "me"})}
			for other := 0; i == 4 && other < 600; other++ {
				bodies = append(bodies, arrivesIf(true, scene.Spawned, ringing(fmt.Sprint(other), 1)))
			}
			return bodies
		}, want: "a a a b a a a b"},
	{name: "it spawns into a phase", comb: "agent\nphases calm, wary\ntooth t\nin wary\ndo watch\notherwise idle",
		bodies: func(i int) []scene.Body {
			return []scene.Body{arrivesIf(i >= 2, scene.Spawned, scene.Body{ID: "me", Phase: map[int]string{1: "wary", 2: "wary"}[i]})}
		}, want: "idle watch watch idle"},
	{name: "reset", comb: countsUp, calls: "--at 0.7 reset", bodies: besideMe(nil), want: "a a a b b b c a a a b"},
	{name: "each life has its own choices", comb: "agent\notherwise repeat either (a for 0.1 s) or (b for 0.1 s)", calls: "--at 0.7 reset",
		bodies: besideMe(nil), want: "a a a b a b b b b b a b b a"},
	{name: "freeze", comb: strings.Replace(answers, "do stop", "do stop\nhold for 0.3 s", 1), calls: "--at 0.2 freeze --at 0.9 thaw",
		bodies: besideMe(map[int][]scene.Body{0: {bodyAt("c", "cat", 1)}, 3: {ringing("b", 2)}}),
		want:   "stop stop stop stop stop stop stop stop stop jump stop go"},
	{name: "a mind is frozen", comb: "agent\nsenses sight 9 m, memory 0.2 s\ntooth t\nwhen a last seen cat is near\ndo seek\notherwise go",
		calls: "--at 0.2 freeze --at 0.6 thaw", bodies: besideMe(map[int][]scene.Body{0: {bodyAt("c", "cat", 1)}}),
		want: "go seek seek seek seek seek seek seek go"},
	{name: "a rate", comb: answers, calls: "--at 0 rate=2",
		bodies: func(i int) []scene.Body {
			bodies := besideMe(map[int][]scene.Body{7: {ringing("b", 2)}})(i)
			return append(bodies, bodyAt("c", "cat", float64(99-98*min(i, 1))))
		}, want: "go go go go go stop stop jump jump jump stop"},
	{name: "several events of one name", comb: "agent\ntooth t\nwhen a bell is emitting \"ring\" and its ring > 1\nonce each\n" +
		"do jump for 0.1 s\nhold until done\notherwise go",
		bodies: besideMe(map[int][]scene.Body{1: {ringing("b", 1, 2)}}), want: "go jump go"},
	{name: "frames in which it is not stepped", comb: answers, calls: "--at 0.1 skip --at 0.4 step",
		bodies: besideMe(map[int][]scene.Body{2: {ringing("b", 2)}}), want: "go . . . jump go"},
	{name: "a saved state in an edited comb",
		comb: "agent\nchannel voice: hum, sing\n" + knocks + "tooth v\nwhen a door is near\ndo hum\notherwise halt",
		edited: "agent\nchannel voice: hum, sing\ntooth first\nwhen a cat is near\ndo a then b\n" + knocks +
			"tooth v\nwhen a door is near\ndo sing\notherwise halt",
		calls:  "--at 0.2 restore=PROGRAM",
		bodies: func(int) []scene.Body { return []scene.Body{{ID: "me"}, bodyAt("d", "door", 1)} },
		want:   "hum+knock hum+knock knock+sing knock+sing sing+wait sing+wait"},
	{name: "an edited comb is loaded", comb: "agent\n" + knocks + "otherwise idle", edited: "agent\n" + knocks + "otherwise hum",
		calls: "--at 0.2 load=PROGRAM", bodies: besideMe(map[int][]scene.Body{0: {bodyAt("d", "door", 1)}}),
		want: "knock knock knock knock wait wait hum"},
	{name: "a step shorter than a frame", comb: "agent\notherwise aim for 0.01 s then fire for 0.01 s then rest for 9 s",
		bodies: besideMe(nil), want: "aim fire rest rest"},
	{name: "events across a change of phase", comb: "agent\nphases dark, lit, broken\n" +
		"tooth light\nin dark\nwhen a bell is emitting \"ring\"\nenter lit\n" +
		"tooth smash\nin lit\nwhen a bell is emitting \"ring\"\nenter broken\n" +
		"tooth t\nin broken\ndo smoke\notherwise idle",
		bodies: besideMe(map[int][]scene.Body{1: {ringing("b", 1, 2)}}), want: "idle idle smoke smoke"},
	{name: "senders that have gone", comb: "agent\ntooth t\nwhen a bell is emitting \"ring\"\nfor each\n" +
		"do turn for 0.1 s then bow for 0.1 s\nhold until done\notherwise idle",
		bodies: besideMe(map[int][]scene.Body{1: {ringing("b", 1), ringing("c", 1)}}), want: "idle turn bow turn bow idle"},
	{name: "a cooldown after an interruption",
		comb: "agent\ntooth u\nwhen a spark is near\ndo flinch\n" + attacks + "cooldown 0.4 s\notherwise idle",
		bodies: func(i int) []scene.Body {
			return append(besideMe(map[int][]scene.Body{2: {bodyAt("s", "spark", 1)}})(i), bodyAt("p", "thief", 1))
		}, want: "aim aim flinch idle idle idle idle aim"},
	{name: "a wind-up is for one target", comb: "agent\n" + attacks + "otherwise idle",
		bodies: func(i int) []scene.Body {
			return []scene.Body{{ID: "me"}, bodyAt([]string{"p", "q"}[min(i/2, 1)], "thief", 1)}
		},
		want: "aim aim aim aim aim strike"},
	{name: "an impasse suspends an activity",
		comb: "agent\nworkframe stocktake\ndo perform \"counting\"\ndetect a puddle is near then impasse\n" +
			"workframe aisle\nwithin \"counting\"\ndo count for 0.3 s then note for 9 s\notherwise idle",
		bodies: besideMe(map[int][]scene.Body{2: {bodyAt("p", "puddle", 1)}, 3: {bodyAt("p", "puddle", 1)}}),
		want:   "- count idle idle count count note"},
	{name: "steps end on conditions",
		comb: "agent\notherwise walk at #shrine until I am there then pray until my health >= my most then rest for 9 s",
		bodies: func(i int) []scene.Body {
			me := bodyAt("me", "monk", float64(min(i, 2))/2)
			me.Vars = map[string]scene.Value{"health": {Number: float64(10 * i)}, "most": {Number: 50}}
			return []scene.Body{me, bodyAt("shrine", "shrine", 1.2)}
		}, want: "walk walk pray pray pray rest"},
	{name: "a counter", comb: "agent\nbelief rings starts 0\n" +
		"rule r\nwhen a bell is emitting \"ring\"\nconclude my rings = my rings + its ring\n" +
		"tooth t\nwhen my rings >= 6\ndo roar\notherwise idle",
		bodies: besideMe(map[int][]scene.Body{1: {ringing("b", 1, 2)}, 3: {ringing("b", 3)}}), want: "idle idle idle roar"},
	{name: "a movement lasts between decisions, stops while frozen, and changes with its program",
		calls: "--motion --at 0 rate=2 --at 0.2 freeze --at 0.3 thaw --at 0.7 load=PROGRAM --at 0.8 reset",
		comb:  "agent\notherwise go to the cat at 3 m/s", edited: "agent\notherwise move away from the cat at 1 m/s",
		bodies: func(i int) []scene.Body {
			return []scene.Body{{ID: "me"}, arrivesIf(true, scene.Teleported, bodyAt("c", "cat", float64(9-18*min(i, 1))))}
		}, want: ",3,0,0,0 ,3,0,0,0 ,,,, ,-3,0,0,180 ,-3,0,0,180 ,-3,0,0,180 ,-3,0,0,180 ,1,0,0,0 ,1,0,0,0"},
	{name: "a mind follows its route, and goes on to where it last saw a body", calls: "--motion",
		comb: "agent\nsenses sight 9 m, memory 0.2 s\notherwise follow my route at 2 m/s for 0.1 s then go to the cat at 3 m/s",
		bodies: func(i int) []scene.Body {
			return []scene.Body{{ID: "me", Path: []r3.Vector{{Y: 8}}}, bodyAt("c", "cat", float64(8-99*min(i, 1)))}
		}, want: ",0,2,0,90 ,3,0,0,0 ,3,0,0,0 ,3,0,0,0"},
	{name: "two agents claim", comb: "agent guard\ntooth t\nwhen a cover is near\ndo hide\ntarget unclaimed\notherwise idle", calls: "--all",
		bodies: func(i int) []scene.Body {
			bodies := []scene.Body{bodyAt("me", "guard", 0), bodyAt("you", "guard", 0), bodyAt("c", "cover", 1)}
			return [][]scene.Body{bodies, append(bodies, bodyAt("d", "cover", 2)), bodies, bodies[1:], bodies[1:]}[i]
		}, want: "me,hide;you,idle me,hide;you,hide me,hide;you,idle me,;you,hide me,;you,hide"},
}

// script gives the arguments with which a replay script tells the story, and what it must print.
func (s story) script(t *testing.T) (args []string, want string) {
	take := &scene.Take{Notes: map[string]string{"trainee": "me"}}
	for i, actions := range strings.Fields(s.want) {
		now := scene.Time(i) * scene.Second / 10
		take.Frames = append(take.Frames, scene.Frame{Time: now, Bodies: s.bodies(i)})
		for line := range strings.SplitSeq(actions, ";") {
			if line != "." {
				want += fmt.Sprintf("%v,%s\n", now, strings.Trim(line, "-"))
			}
		}
	}
	args = []string{write(t, t.TempDir(), "take.csv", tracks.Format(take)), "--program", programFile(t, parse(t, s.comb))}
	for call := range strings.FieldsSeq(s.calls) {
		if verb, found := strings.CutSuffix(call, "PROGRAM"); found {
			call = verb + programFile(t, parse(t, s.edited))
		}
		args = append(args, call)
	}
	return args, want
}

func TestEveryEngineSurvivesARunningGame(t *testing.T) {
	args, wants := make([][]string, len(stories)), make([]string, len(stories))
	for i, s := range stories {
		args[i], wants[i] = s.script(t)
	}
	inEachEngine(t, func(t *testing.T, e engine) {
		folder := exported(t, parse(t, countsUp), "x", e.target)
		for i, s := range stories {
			if !e.older || i%3 == 0 {
				assert.Equal(t, wants[i], run(t, folder, e.environment, "./replay", append(args[i], "--reload")...), s.name)
			}
		}
	})
}

func TestATakeOfArrivalsReplaysInTheStudioAsInAnEngine(t *testing.T) {
	for _, s := range stories {
		if s.calls == "" {
			args, want := s.script(t)
			take := readRecording(t, args[0])
			actions, _ := expected(t, parse(t, s.comb), []byte(take.text), 0)
			require.Equal(t, want, actions, s.name)
		}
	}
}
