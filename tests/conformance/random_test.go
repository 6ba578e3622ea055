package conformance

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

// A dealer makes random combs and takes. It deals each list of choices like a pack of cards, so that a few combs use them all.
type dealer struct {
	*rand.Rand
	packs map[string][]string
}

func newDealer(seed uint64) *dealer {
	return &dealer{rand.New(rand.NewPCG(seed, 8)), map[string][]string{}}
}

func (d *dealer) deal(choices ...string) string {
	key := strings.Join(choices, "|")
	if len(d.packs[key]) == 0 {
		d.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
		d.packs[key] = choices
	}
	card := d.packs[key][0]
	d.packs[key] = d.packs[key][1:]
	return card
}

// fill replaces each $ in a pattern.
func fill(pattern string, part func() string) string {
	pieces := strings.Split(pattern, "$")
	for i := 1; i < len(pieces); i++ {
		pieces[i] = "(" + part() + ")" + pieces[i]
	}
	return strings.Join(pieces, "")
}

// phrase speaks of "it".
func (d *dealer) phrase() string {
	return d.deal("ahead", "behind", "left", "right", "above", "below", "in front", "partly left", "wholly ahead",
		"medium", "beyond 6 m", "touching",
		"moving", "approaching", "leaving", "closing", "going left", "going back", "oncoming", "facing me", "zigzagging",
		"revolving", "left of a cat",
		`"red"`, `doing "run"`, `emitting "ring"`, "its health > nerve", "its health != my health", "its health != 40",
		"its ring >= 2", `its mood = "calm"`, `its mood != "calm"`,
		"its mood = my mood", "it = my friend", "it != #b2", "on a cat", "(within 6 m) of #b2", "rise(it) > 0.1 m/s",
		"length(it) - width(it) > 0.5 m",
		"abs(speed(it) - speed(me)) * 2 s < 3 m", "gap(me, it) / speed(it) < 3 s", "along(it, #b1) > 3 m", "crossing(#b1, it) < late",
		"(me) |= eventually e2+[1 m, 9 m] eventually e1 eventually e3 at it",
		"not (me lattice 3) |= not eventually e1[2 m, ...] eventually e2[3 m] eventually e3 at it",
		"(#b1 centre) |= eventually e1-[far] eventually e2 eventually e3 at centre(it)")
}

func (d *dealer) clause() string {
	return fill(d.deal("$", "$", "$ and $", "$ or $", "not $", "$ for at least 0.4 s", "$ within the last patience",
		"once[0.5 s, 1 s] $", "$ since $",
		"historically[0.6 s] $", "$ after $", "$ and eventually[1 s] $", "$ until[0.2 s, 1 s] $", "always[0.3 s] $"), d.phrase)
}

// quantified begins with a subject, so a tooth can bind it.
func (d *dealer) quantified() string {
	return fmt.Sprintf("a %s is ((%s) and %s)", d.deal("cat", "cat", `"tall dog"`, "body"), d.clause(),
		d.deal("near", "within medium", "within reach", "reached within 4 s", "on my path within 3 m", "about to cross my path"))
}

func (d *dealer) stimulus() string {
	plain := func() string {
		return fill(d.deal("a cat is (near and $)", `no "tall dog" is (near and $)`, "every cat is (beyond 5 m or $)",
			"#b1 is $", "my friend is $",
			"my health < nerve or #b3 is $", "world's noise > 0.5", `world's weather = "wet"`, "once[1 s] a cat is (near and $)"), d.phrase)
	}
	return fill(d.deal("$ or $", "$ and $", "($ or $) and $", "not $", "$"), plain)
}

// mode has actions of one channel only.
func (d *dealer) mode(channel int, bound bool) string {
	single := func() string {
		text := fmt.Sprint(d.deal("walk", "walk", "fetch", "carry"), channel)
		if d.IntN(5) == 0 {
			text += fmt.Sprint(" + ", d.deal("wave", "call"), channel)
		}
		if bound {
			text += d.deal("", "", " there", " at its friend", " with value its ring, speed its health")
		} else {
			text += d.deal("", " at #b2", " at post", " at my friend", " at my lucky", ` with line "Halt!", volume nerve`,
				" with to post, speed 2.5, mood my mood")
		}
		return text + d.deal("", " for 0.25 s", " for 1 s", " for patience")
	}
	return fill(d.deal("$", "$ then $", "repeat ($ then $)", "either 30% $ or $ or $", "repeat (either $ or ($ then $))", "($ then $) else $",
		fmt.Sprintf("$ then (halt on c%d for 0.3 s) then $", channel)), single)
}

func (d *dealer) tooth(number, channel int) string {
	bound := d.IntN(3) > 0
	when, options := d.stimulus(), d.deal("", "resume", "cooldown 1 s", "hold for 1 s", "hold 0.5 s longer", "hold until "+"my health < 20",
		"hold while world's noise > 0.3")
	if bound {
		when = d.quantified()
		options = d.deal("", "target first", "once each", "once each\ntarget first\nhold for 0.6 s", "hold while it is within medium",
			"hold until it is behind\nresume",
			"hold 0.5 s longer", "once each\ncooldown 0.5 s")
	}
	return fmt.Sprintf("tooth t%d\nwhen %s\ndo %s\n%s\n%s\n", number, when, d.mode(channel, bound), options,
		d.deal("", "", "", "", "", "in calm", "in alert", "enter alert", "in alert\nafterwards calm"))
}

func (d *dealer) head(channels int) string {
	text := "agent cat\nnear 5 m\nnear 7 m for cat\nmedium 9 m\nreach 6.5 m\nparameter nerve 40\nparameter patience 0.4 s to 1.2 s\n" +
		"parameter post body\nphases calm, alert\n" +
		d.deal("", "margin 10%\n", "margin 5% + 0.3 m\n")
	var external []string
	for c := range channels {
		external = append(external, fmt.Sprintf("fetch%[1]d, call%[1]d", c))
		text += fmt.Sprintf("channel c%[1]d: walk%[1]d, fetch%[1]d, carry%[1]d, wave%[1]d, call%[1]d\n", c)
	}
	return text + "external " + strings.Join(external, ", ") + "\n"
}

// comb has few teeth on each channel, so that most show what they perceive.
func (d *dealer) comb(t *testing.T, channels int) string {
	text := d.head(channels)
	for number, refused := 0, 0; number < 2*channels; {
		longer := text + d.tooth(number, number%channels)
		comb, err := condnet.Parse("", []byte(longer+"otherwise halt\n"))
		if err == nil {
			_, err = condnet.Compile(comb)
		}
		if err == nil {
			text, number = longer, number+1
		} else {
			require.ErrorContains(t, err, "an agent cannot perceive this", longer)
			refused++
			require.Less(t, refused, 2*channels)
		}
	}
	return text + "otherwise " + d.mode(0, false) + "\n"
}

// take draws bodies that wander, come and go. Its numbers are whole millimetres, and many are equal, so there are ties.
func (d *dealer) take(frames, bodies int, external []string) *scene.Take {
	room := 5 * math.Sqrt(float64(bodies))
	vector := func(scale float64) r3.Vector {
		return r3.Vector{X: scale * d.Float64(), Y: scale * d.Float64(), Z: min(2, scale) * d.Float64()}
	}
	one := func(choices ...string) string { return choices[d.IntN(len(choices))] }
	cast, velocities, away := make([]scene.Body, bodies), make([]r3.Vector, bodies), make([]bool, bodies)
	for i := range cast {
		cast[i] = scene.Body{ID: fmt.Sprint(one("b", "b", "é", "😀", "～"), i), Kind: one("cat", "cat", "cat", "tall dog"),
			Position: vector(room), Size: vector(float64(d.IntN(4)))}
		cast[i].NoHeading = d.IntN(5) == 0
		if i < 4 {
			cast[i].ID = fmt.Sprint("b", i)
		}
	}
	cast[0].ID, cast[4].ID, cast[5].Size.X = "me", "7", 25
	take, now := &scene.Take{Notes: map[string]string{"trainee": "me"}}, scene.Time(0)
	for f := range frames {
		frame := scene.Frame{Time: now,
			Vars: map[string]scene.Value{"noise": {Number: float64(f/5%4*25) / 100}, "weather": {Word: []string{"wet", "dry"}[f/9%2]}}}
		for i := range cast {
			body := &cast[i]
			body.Events, body.Outcomes = nil, nil
			if d.IntN(8) == 0 || f == 0 {
				body.State, body.Action, body.Heading, body.Path = one("", "red", "lit+red"), one("", "run"), 15*float64(d.IntN(48)-24), nil
				body.Vars = map[string]scene.Value{"health": {Number: float64(10 * d.IntN(10))}, "mood": {Word: one("calm", "cross")},
					"friend": {Word: one("b1", "b2", "gone")},
					"post":   {Word: "b3"}, "lucky": {Number: 7}, one("nerve", "patience", "other"): {Number: float64(d.IntN(2))}}
				delete(body.Vars, one("health", "mood", "", "", "", ""))
				velocities[i] = vector(room).Sub(body.Position).Mul(float64(d.IntN(3)) / room)
				for range d.IntN(4) {
					body.Path = append(body.Path, millimetres(vector(room)))
				}
			}
			for d.IntN(6) == 0 {
				body.Events = append(body.Events, scene.Event{Name: one("ring", "ring", "health", "knock"), To: one("", "me", "b2"),
					HasValue: d.IntN(2) == 0, Value: scene.Value{Number: float64(d.IntN(4))}})
			}
			for _, action := range external {
				if i == 0 && d.IntN(6) == 0 {
					body.Outcomes = append(body.Outcomes, scene.Outcome{Action: action, Failed: d.IntN(3) == 0})
				}
			}
			body.Position, body.Size = millimetres(body.Position.Add(velocities[i].Mul(0.4))), millimetres(body.Size)
			away[i] = f > 0 && d.IntN(map[bool]int{true: 2, false: 40}[away[i]]) == 0 != away[i]
			if !away[i] {
				frame.Bodies = append(frame.Bodies, *body)
			}
		}
		if f%25 == 24 {
			cast[0].Phase = one("calm", "alert", "unknown")
		}
		if twin := frame.Body("b3"); twin != nil && frame.Body("twin") == nil && f%20 < 15 {
			frame.Bodies = slices.Insert(frame.Bodies, 0, *twin)
			frame.Bodies[0].ID = "twin"
		}
		take.Frames, now = append(take.Frames, frame), now+[]scene.Time{16667, 100000, 100000, 200000, 333333}[d.IntN(5)]
	}
	return take
}

func millimetres(v r3.Vector) r3.Vector {
	return r3.Vector{X: math.Round(v.X*1000) / 1000, Y: math.Round(v.Y*1000) / 1000, Z: math.Round(v.Z*1000) / 1000}
}
