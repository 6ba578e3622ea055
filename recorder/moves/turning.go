package moves

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// A turn is the habit of turning round before the bodies of a kind.
type turn struct {
	kind        string
	place       string // the phrase for a body that is in its way
	room, speed float64
	always      bool // the trainee never went past one
	take        *scene.Take
}

// turnsOf lists the kinds at which the trainee nearly always turned. When it does so at any other is for the learner to find.
func (f *footage) turnsOf(legs []leg, speed float64) (turns []turn) {
	const seldom, stopping = 3, 0.2 // the second is in seconds: with less room a body that is slow to turn would go over
	rooms, passes, takes := map[string][]float64{}, map[string]int{}, map[string]*scene.Take{}
	places := map[string]string{}
	for _, l := range legs {
		for _, body := range l.passed {
			passes[body.Kind]++
		}
		if l.stop != nil {
			rooms[l.stop.Kind], takes[l.stop.Kind] = append(rooms[l.stop.Kind], l.room), f.performances[f.samples[l.from].take].Take
			places[l.stop.Kind] = placeOf(l.stop, f.samples[l.from].me)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(rooms)) {
		if seldom*passes[kind] <= len(rooms[kind]) {
			room := twoDigits(max(stats.Quantile(rooms[kind], 0.5), stopping*speed, 0.1), 0.1)
			turns = append(turns, turn{kind, places[kind], room, speed, passes[kind] == 0, takes[kind]})
		}
	}
	return turns
}

// placeOf does not count on the comb's "path" for a body that is too low to meet the centre line of a tall trainee.
func placeOf(body, me *scene.Seen) string {
	if body.Size.Z < me.Size.Z/2 {
		return fmt.Sprintf("ahead and in line within %v m", twoDigits(me.Size.Z/2, 0.1))
	}
	return "in front"
}

// addTurns gives a comb a tooth for each turn. One that the trainee always made is more urgent than whatever else it does.
func (p *Parting) addTurns(comb *combs.Comb) {
	for _, t := range slices.Backward(p.turns) {
		name := t.kind + ": turn round"
		when, _ := xstl.Parse(fmt.Sprintf("a %q is %s and within %v m", t.kind, t.place, t.room)) // any name may stand in quotes
		away := &combs.Movement{Law: runtime.Law{Verb: runtime.MoveAway, Speed: t.speed}, Body: combs.It}
		tooth := combs.Tooth{ID: combs.LearnedID(name), Name: name, Lesson: t.take.Notes["lesson"], When: when,
			Do:   []combs.Mode{{Move: away, For: turning * period}},
			Hold: combs.Hold{Release: combs.WhenDone}}
		if slices.ContainsFunc(comb.Teeth, func(own combs.Tooth) bool { return own.ID == tooth.ID || own.Name == name }) {
			continue
		}
		tooth.Seal = comb.SealOf(&tooth)
		at := len(comb.Teeth)
		if t.always {
			at = 0
		}
		comb.Teeth = slices.Insert(comb.Teeth, at, tooth)
	}
}
