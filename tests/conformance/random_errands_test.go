package conformance

// These trials have what release 0.1 lacked. They are dealt apart, so that the others keep that release's fingerprints.

import (
	"fmt"
	"slices"
	"testing"

	"understudy/scene"
	"understudy/scene/tracks"
)

const counters = `belief hits starts 0
	belief hurt starts 0 fades after 3 s
	belief laps
	rule struck
	when a body is emitting "hit"
	conclude my hits = my hits + 1
	conclude its hurt = its hurt + its hit
	rule soothed
	when a cat is (within medium and emitting "ring")
	conclude my hits = my hits - nerve
	`

func (d *dealer) goal() string {
	return d.deal("I am there", "I am within 4 m of there", "I am within 2.5 m of there or world's noise > 0.6", "it is behind",
		"my health < its health", "its mood = my mood", "my health >= world's noise * 100", `a cat is emitting "knock"`,
		"I am there or it is moving for at least 0.3 s")
}

func (d *dealer) errand(number int) string {
	step := func() string {
		return fmt.Sprint(d.deal("walk", "fetch", "carry"), number, d.deal("", " there", " at #b2", " at post", " at #b3"),
			" with hits my hits, laps my laps", d.deal("", "", " for 0.8 s"), " until ", d.goal())
	}
	when := d.deal(`a body is emitting "hit"`+"\nfor each", "a cat is within medium\ntarget unclaimed",
		`a cat is emitting "hit"`+"\nonce each",
		"a body is (within medium and its health > my health)\ncooldown 0.4 s", "a known cat is near\ntarget unclaimed\nrepeat")
	count := d.deal("my laps = my laps + 1", "my laps = my laps - its hit", "its hurt = its hurt + my health", "my hits = 0")
	return fmt.Sprintf("tooth e%d\nwhen %s\ndo %s then conclude %s then %s\n%s\n", number, when, step(), count, step(),
		d.deal("hold until done", "hold for 2 s\nresume", "hold for 3 s\ndetect world's noise > 0.7 then complete", "enter alert",
			"hold for 2 s\nafterwards calm"))
}

// bursts lets some bodies send several events in one frame, and leave before the next.
func (d *dealer) bursts(take *scene.Take) *scene.Take {
	for f := 3; f < len(take.Frames)-1; f += 4 + d.IntN(9) {
		for i := range take.Frames[f].Bodies {
			body := &take.Frames[f].Bodies[i]
			if body.ID == "me" || d.IntN(3) > 0 {
				continue
			}
			for range 1 + d.IntN(3) {
				body.Events = append(slices.Clip(body.Events),
					scene.Event{Name: "hit", HasValue: true, Value: scene.Value{Number: float64(1 + d.IntN(9))}})
			}
			if next := &take.Frames[f+1]; d.IntN(2) == 0 {
				next.Bodies = slices.DeleteFunc(next.Bodies, func(other scene.Body) bool { return other.ID == body.ID })
			}
		}
	}
	return take
}

func randomErrands(t *testing.T) (trials []trial) {
	const channels, bodies = 10, 9
	d := newDealer(4)
	for i, line := range []string{"", "decides 3 times a second\n", "senses sight 9 m, hearing 9 m, memory 2 s\ndecides 6 times a second\n"} {
		text := d.head(channels) + line + counters
		for number := range channels {
			text += d.errand(number)
		}
		comb := parse(t, text+"otherwise repeat (walk0 at #b1 until I am within 6 m of there then carry0 until world's noise = 0)\n")
		take := d.bursts(d.obscure(d.take(100, bodies, comb.External)))
		trials = append(trials, trial{fmt.Sprint("random errand ", i), comb, [][]byte{tracks.Format(take)}})
	}
	return trials
}
