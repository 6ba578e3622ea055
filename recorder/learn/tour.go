package learn

// A tour is one action that the designer aims at place after place, and then round again. The search sees only the one action,
// and the tour is written in where the comb performs that.

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// tourOf lists the bodies that an action goes round, with the gap at which the designer left each for the next. It is mostly nil.
func (j *judge) tourOf(action int) (stops []string, gap float64) {
	const nearly = 0.4 // of the way is left at most, when the designer has come to a place
	var gaps []float64
	next, last := map[string]string{}, (*pointing)(nil)
	for i := range j.pointings {
		p := &j.pointings[i]
		if p.named || !scene.Has(p.action, j.actions[action]) {
			continue
		}
		if last == nil {
			stops = []string{p.body}
		} else if last.body != p.body && j.samples[last.from].take == j.samples[p.from].take {
			if cmp.Or(next[last.body], p.body) != p.body || last.lastGap > max(arrival*j.unit, nearly*last.firstGap) {
				return nil, 0
			}
			next[last.body], gaps = p.body, append(gaps, last.lastGap)
		}
		last = p
	}
	for len(stops) > 0 && next[stops[len(stops)-1]] != "" && !slices.Contains(stops, next[stops[len(stops)-1]]) {
		stops = append(stops, next[stops[len(stops)-1]])
	}
	if len(stops) < 2 || next[stops[len(stops)-1]] != stops[0] {
		return nil, 0
	}
	return stops, median(gaps)
}

// touring gives the loop that a tooth or a default with one action stands for, if that goes a tour.
func (r *result) touring(t *tooth) (loop combs.Mode, tours bool) {
	if !t.isPlain() || t.steps[0].caused || t.release == combs.WhenDone {
		return loop, false
	}
	stops, gap := r.tourOf(t.lead())
	goal := combs.Goal{Arrives: true}
	if gap > arrival*r.unit || r.unit != 1 {
		goal.Within = r.round(max(gap, arrival*r.unit))
	}
	var legs []combs.Mode
	for _, stop := range stops {
		legs = append(legs, combs.Mode{Action: r.actions[t.lead()], At: bodyNamed(stop), Until: goal})
	}
	return combs.Mode{Form: combs.Loop, Parts: []combs.Mode{sequenceOf(legs...)}}, stops != nil
}

func bodyNamed(id string) combs.Reference {
	return combs.Reference{Source: combs.Literal, Value: scene.Value{Word: id}}
}

// addTour puts a default that goes a tour in a last tooth, which unlike "otherwise" goes on where it was interrupted.
func (l *learner) addTour(comb *combs.Comb, r *result, rules map[string]rule) (added bool) {
	loop, tours := r.touring(r.otherwise)
	if !tours {
		return false
	}
	t := combs.Tooth{Do: []combs.Mode{loop}, Resumes: true, Lesson: l.lessonOf(r.doing[r.otherwise.lead()].and(r.counted))}
	t.ID, t.Name = l.identity("round: "+r.actions[r.otherwise.lead()], comb.Teeth)
	t.When, _ = xstl.Parse("true")
	comb.Teeth, rules[t.ID] = append(comb.Teeth, t), rule{when: always}
	return true
}
