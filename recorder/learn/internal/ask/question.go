package ask

import (
	"slices"

	"understudy/recorder"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// askedFor is how many samples an answer covers: the last of those for which the combs have steadily disagreed.
const askedFor, steadyFor = 5, 8

// A Question is a staged scene in which combs that fit the takes about equally well would act differently.
type Question struct {
	Text    string
	Scene   *scene.Take // it ends at the moment in question, and the trainee has no actions in it
	Body    string      // the id of the body that it is about, if there is one
	Actions []string    // the possible answers, with the learned comb's first; "" is doing nothing
	Doubt   float64     // the chance, by the learner's own costs, that the answer is not the comb's

	// Restate, if not nil, puts an answer's actions in the form that a take keeps.
	Restate func(answer *scene.Take)
}

// Answer returns a take that teaches the answer. Learn again with it among the others.
func (q *Question) Answer(action string) *scene.Take {
	take := &scene.Take{Name: "answer", Notes: map[string]string{"trainee": q.Scene.Notes["trainee"], "driver": measure.AnswerDriver,
		"question": q.Text, scene.ChoicesNote: scene.Join(q.Actions...)}}
	if senses := q.Scene.Notes[recorder.SensesNote]; senses != "" {
		take.Notes[recorder.SensesNote] = senses
	}
	for i, frame := range q.Scene.Frames {
		frame.Bodies = slices.Clone(frame.Bodies)
		if me := frame.Body(take.Notes["trainee"]); i < len(q.Scene.Frames)-askedFor {
			me.Mark = scene.Ignore
		} else {
			me.Action = action
		}
		take.Frames = append(take.Frames, frame)
	}
	if q.Restate != nil {
		q.Restate(take)
	}
	return take
}
