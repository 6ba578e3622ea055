package write

// A tour is one action that the designer aims at place after place, and then round again. The search sees only the one action,
// and the tour is written in where the comb performs that.

import (
	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
	"understudy/xstl"
)

// touring gives the loop that a tooth or a default with one action stands for, if that goes a tour.
func (r *part) touring(t *model.Tooth) (loop combs.Mode, tours bool) {
	if !t.IsPlain() || t.Steps[0].Caused || t.Release == combs.WhenDone {
		return loop, false
	}
	stops, gap := r.Aims.TourOf(t.Lead())
	goal := r.arrivalWithin(r.Round(max(gap, measure.Arrival*r.Unit)))
	var legs []combs.Mode
	for _, stop := range stops {
		legs = append(legs, combs.Mode{Action: r.Actions[t.Lead()], At: bodyNamed(stop), Until: goal})
	}
	return combs.Mode{Form: combs.Loop, Parts: []combs.Mode{sequenceOf(legs...)}}, stops != nil
}

func bodyNamed(id string) combs.Reference {
	return combs.Reference{Source: combs.Literal, Value: scene.Value{Word: id}}
}

// addTour puts a default that goes a tour in a last tooth, which unlike "otherwise" goes on where it was interrupted.
func (w *Writer) addTour(comb *combs.Comb, r *part, rules map[string]model.Rule) (added bool) {
	loop, tours := r.touring(r.Otherwise)
	if !tours {
		return false
	}
	t := combs.Tooth{Do: []combs.Mode{loop}, Resumes: true, Lesson: w.LessonOf(r.Doing[r.Otherwise.Lead()].And(r.Counted))}
	t.ID, t.Name = w.identity("round: "+w.Namesake(r.Actions[r.Otherwise.Lead()]), comb.Teeth)
	t.When, _ = xstl.Parse("true")
	comb.Teeth, rules[t.ID] = append(comb.Teeth, t), model.Rule{When: clauses.Always}
	return true
}
