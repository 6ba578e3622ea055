package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
	"understudy/scene/tracks"
)

// Mood is seen, ring is heard, and the rest are concluded. No rule names a belief that it or a later one concludes, so there is no circle.
const (
	randomBeliefs = `belief mood starts "calm" fades after 1.5 s
		belief ring fades after 1 s
		belief noticed starts 0 fades after 0.5 s
		belief alarm starts 0 fades after 0.7 s
		belief partner
		belief stage starts 0
		belief debt
		belief level starts 0 fades after 0.9 s
		belief helped starts 0 fades after 2 s
		`
	randomRules = `rule levelled
		when my alarm = 1 and my stage < 3
		conclude my level = nerve
		rule alarmed
		when a known cat is its ring >= 1
		conclude my alarm = 1
		conclude my partner = it
		conclude its level = my stage
		rule owed
		within chores
		when a known cat is (its noticed = 1 or its mood = "cross")
		conclude its debt = its health
		conclude my debt = its mood
		rule noticed
		when a body is (within medium and $)
		conclude its noticed = 1
		`
)

// subject is the beginning of a stimulus that may bind a body which is only remembered.
func (d *dealer) subject() string {
	return d.deal("a cat", "a known cat", "a last seen cat", `a known "tall dog"`, "a body", "a known cat") + " is " +
		fill(d.deal("(within medium and $)", "(its noticed = 1 or $)", "(its helped = 0 and within reach)", `(its mood = "cross" or $)`),
			d.phrase)
}

func (d *dealer) conclusion(bound bool) string {
	if bound {
		return "conclude " + d.deal("its helped = 1", "its helped = 1", "my partner = it", "my stage = its ring", `its mood = "cross"`,
			"its debt = my health")
	}
	return "conclude " + d.deal("my stage = 1", "my stage = 3", "my alarm = 0", "my partner = post", "my debt = my level")
}

// workframe belongs to an activity if within is not empty, and performs one if performs is not.
func (d *dealer) workframe(number, channel int, within, performs string, believes bool) string {
	bound := d.IntN(3) > 0 && performs == ""
	text := fmt.Sprintf("%s w%d\n%s\n", d.deal("workframe", "workframe", "tooth"), number,
		d.deal("", "", "priority 2", "priority 2", "priority -1"))
	steps := []string{fmt.Sprint("walk", channel, d.deal(" for 0.2 s to 0.9 s", " for 0.3 s", " at my partner for 0.1 s to 0.4 s")),
		"(" + d.mode(channel, bound) + ")"}
	watched := fill(d.deal("$", "my health < 30", "world's noise > 0.6"), d.stimulus)
	if bound {
		text += "when " + d.subject() + "\n" + d.deal("for each", "for all", "for all", "target least health", "target most ring\nrepeat",
			"target most health\nfor each", "for all\nrepeat") + "\n"
		watched = d.deal("it is near", "its health < 40", "it is behind", "my health < 30")
	} else {
		text += "when " + d.deal("my alarm = 1 or my health > 40", "my stage != 1 or my health > 60", "world's noise < 0.7") + "\n" +
			d.deal("", "repeat", "repeat") + "\n"
	}
	if within != "" {
		text += "within " + within + "\n"
	}
	if performs != "" {
		steps = []string{"perform " + performs + d.deal("", "", " for 3 s"), steps[0]}
	}
	reaction := d.deal("abort", "complete", "complete", "impasse", "continue")
	if believes {
		steps = []string{steps[0], d.conclusion(bound), steps[1], d.conclusion(bound)}
		if reaction == "continue" || d.IntN(2) == 0 {
			reaction = d.conclusion(bound) + " and " + reaction
		}
	}
	return text + "do " + strings.Join(steps, " then ") + "\ndetect " + watched + " then " + reaction + "\n"
}

// mindedComb has workframes, some of them within two nested activities, beside plain teeth.
func (d *dealer) mindedComb(t *testing.T, channels int, senses string, believes bool) string {
	text, rules := d.head(channels)+senses+"\n", ""
	if believes {
		text, rules = text+randomBeliefs, fill(randomRules, func() string { return d.deal("ahead", "moving", `doing "run"`, `emitting "knock"`) })
	}
	perceivable := func(deal func() string) string {
		for refused := 0; ; refused++ {
			part := deal()
			// An activity is checked only when the comb is whole.
			_, err := condnet.Parse("", []byte(text+part+"otherwise halt\n"))
			if err == nil || !strings.Contains(err.Error(), "an agent cannot perceive this") {
				return part
			}
			require.Less(t, refused, 20)
		}
	}
	teeth := ""
	for number := range 2 * channels {
		within, performs := map[int]string{2: "chores", 3: "chores", 4: "chores", 5: "dishes", 6: "dishes"}[number],
			map[int]string{1: "chores", 4: "dishes", 9: "dishes"}[number]
		teeth += perceivable(func() string {
			if number%4 == 3 && within == "" {
				return d.tooth(number, number%channels)
			}
			return d.workframe(number, number%channels, within, performs, believes)
		})
	}
	return text + rules + teeth + "otherwise " + d.mode(0, false) + "\n"
}

// obscure gives a take what minds care about: hidden bodies, areas, and kinds that change.
func (d *dealer) obscure(take *scene.Take) *scene.Take {
	hidden, kinds := map[string]string{}, map[string]string{"b3": scene.AreaKind}
	own := take.Frames[0].Body("me").Kind
	for f := range take.Frames {
		for i := range take.Frames[f].Bodies {
			body := &take.Frames[f].Bodies[i]
			if d.IntN(6) == 0 {
				hidden[body.ID] = d.deal("", "", "me", "b1+me", "b2")
			}
			if body.ID != "me" && f > 0 && d.IntN(40) == 0 {
				kinds[body.ID] = d.deal("", "cat", "", "mouse", "rat", scene.AreaKind)
			}
			if body.Kind != own && d.IntN(30) == 0 {
				kinds[body.ID] = scene.LastSeen + "cat"
			}
			body.HiddenFrom = hidden[body.ID]
			if kinds[body.ID] != "" {
				body.Kind = kinds[body.ID]
			}
			if f == 1 { // so that there can be more to remember than a mind keeps
				body.Events = append(body.Events, scene.Event{Name: "hello", To: "me"})
			}
		}
	}
	return take
}

func randomMinds(t *testing.T) (trials []trial) {
	const fewBodies, manyBodies = 9, 100
	d := newDealer(2)
	for i := range *combCount + 1 {
		senses := []string{"senses sight 9 m, field 150 degrees, hearing 7 m, touch 0.5 m, memory 2 s", "", "senses sight 6 m, memory 9 s",
			"senses hearing 9 m, touch 4 m", ""}[i%5]
		comb := parse(t, d.mindedComb(t, 7, senses, i%5 != 2 && i%5 != 4))
		take := d.take(100, fewBodies, comb.External)
		if comb.HasMind() {
			d.obscure(take)
		}
		takes := [][]byte{tracks.Format(take)}
		if i%5 == 0 {
			takes = append(takes, tracks.Format(d.obscure(d.take(6, manyBodies, comb.External))))
		}
		trials = append(trials, trial{name: fmt.Sprint("random mind ", i), comb: comb, takes: takes})
	}
	return append(trials, randomErrands(t)...)
}
