package learn

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet"
	"understudy/internal/base/lists"
	"understudy/recorder"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/search"
	"understudy/scene"
)

const (
	// askedFor is how many samples a question covers: the last of a stretch in which the combs steadily disagree.
	askedFor  = 5
	steadyFor = 8
	// worthAsking is the least chance that the answer changes the comb.
	worthAsking = 0.08
)

// A Question is a staged scene in which combs that fit the takes about equally well would act differently.
type Question struct {
	Text    string
	Scene   *scene.Take // it ends at the moment in question, and the trainee has no actions in it
	Body    string      // the id of the body that it is about, if there is one
	Actions []string    // the possible answers, with the learned comb's first; "" is doing nothing
	Doubt   float64     // the chance, by the learner's own costs, that the answer is not the comb's

	beside string // what the comb does meanwhile on its other channels
}

// Answer returns a take that teaches the answer. Learn again with it among the others.
func (q *Question) Answer(action string) *scene.Take {
	take := &scene.Take{Name: "answer",
		Notes: map[string]string{"trainee": q.Scene.Notes["trainee"], "driver": measure.AnswerDriver, "question": q.Text}}
	if senses := q.Scene.Notes[recorder.SensesNote]; senses != "" {
		take.Notes[recorder.SensesNote] = senses
	}
	for i, frame := range q.Scene.Frames {
		frame.Bodies = slices.Clone(frame.Bodies)
		if me := frame.Body(take.Notes["trainee"]); i < len(q.Scene.Frames)-askedFor {
			me.Mark = scene.Ignore
		} else {
			me.Action = scene.Join(action, q.beside)
		}
		take.Frames = append(take.Frames, frame)
	}
	return take
}

// Question stages the scene whose answer would settle the most doubt. It returns nil if no other comb fits nearly as well.
func (r *Result) Question(ctx context.Context) (best *Question, err error) {
	for _, result := range r.learner.results {
		result.Ctx = ctx
		q, err := r.learner.question(ctx, result, r)
		if err != nil {
			return nil, err
		}
		if q != nil && (best == nil || q.Doubt > best.Doubt) {
			best = q
		}
	}
	return best, ctx.Err()
}

func (l *learner) question(ctx context.Context, r *search.Result, learned *Result) (*Question, error) {
	rivals := r.Rivals()
	var stagings []staging
	for _, b := range basesOf(r) {
		stagings = append(stagings, l.stagings(b, l.kindsIn(rivals), variablesIn(rivals))...)
	}
	if len(stagings) == 0 {
		return nil, nil
	}
	var performances []measure.Performance
	for _, s := range stagings {
		performances = append(performances, s.Performance)
	}
	if err := cmp.Or(l.recall(performances), measure.Perceive(performances, l.base)); err != nil {
		return nil, err
	}
	staged, err := measure.NewTimeline(ctx, performances, l.Timeline.Senses, func(float64) {})
	if err != nil {
		return nil, err
	}
	votes, err := l.votes(ctx, staged, r, rivals)
	if err != nil {
		return nil, err
	}
	at, doubt := mostDoubted(staged, votes)
	if doubt < worthAsking {
		return nil, nil
	}
	s, own := stagings[staged.Samples[at].Take], votes.own[at]
	last := staged.Samples[at].Frame
	s.Perceived = performances[staged.Samples[at].Take].Perceived
	s.Frames, s.Perceived.Frames = s.Frames[:last+1], s.Perceived.Frames[:last+1]
	if l.Limited &&
		s.Perceived.Frames[last].Body(s.focus) == nil {
		s.focus = ""
	}
	q := &Question{Scene: s.Take, Body: s.focus, Doubt: doubt, Text: s.wording(r.Actions[own], l.Still),
		Actions: slices.Concat(r.Actions[own:own+1], r.Actions[:own], r.Actions[own+1:])}
	q.beside, err = besides(learned, s, r.Channel.Actions)
	return q, err
}

// kindsIn lists the kinds that the rivals or the kept teeth speak of.
func (l *learner) kindsIn(rivals []search.Rival) (kinds []string) {
	for _, name := range l.base.Names() {
		kinds = append(kinds, name.Text)
	}
	for _, rival := range rivals {
		for i := 0; rival.Machine != nil && i < len(rival.Machine.Turns); i++ {
			kinds = append(kinds, scene.BareKind(rival.Machine.Turns[i].When.Kind))
		}
		for _, i := range rival.Learned() {
			for _, c := range append(rival.Teeth[i].Clauses(), rival.Teeth[i].Endings()...) {
				kinds = append(kinds, scene.BareKind(c.Kind), c.On, c.Company)
			}
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// variablesIn lists the first few of the agent's variables that the rivals speak of.
func variablesIn(rivals []search.Rival) (names []string) {
	const most = 4
	for _, rival := range rivals {
		for _, i := range rival.Learned() {
			for _, c := range rival.Teeth[i].Clauses() {
				if c.Owner == fragment.Self && c.Variable != "" && len(names) < most {
					names = lists.AppendOnce(names, c.Variable)
				}
			}
		}
	}
	return names
}

func mostDoubted(staged *measure.Timeline, p *poll) (sample int, doubt float64) {
	for at, against := range p.against {
		if p.own[at] >= 0 && against > doubt+1e-9 && staged.Samples[at].Frame >= steadyFor+askedFor {
			sample, doubt = at, against
		}
	}
	return sample, doubt
}

// besides returns what the learned comb does at the end of a staging, but for the actions of one channel.
func besides(learned *Result, s staging, channel []string) (string, error) {
	net, err := condnet.Compile(learned.Comb)
	if err != nil {
		return "", err
	}
	player, action := kept.Stage{Automaton: net.NewAutomaton(s.Trainee, 0)}, ""
	for _, view := range s.Views() {
		decision, err := player.StepIn(view, view.Body(s.Trainee).Phase)
		if err != nil {
			return "", err
		}
		action = decision.Action()
	}
	return scene.Join(slices.DeleteFunc(scene.Split(action), func(a string) bool { return slices.Contains(channel, a) })...), nil
}
