package learn

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/internal/base/lists"
	"understudy/recorder"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

const (
	// askedFor is how many samples a question covers: the last of a stretch in which the combs steadily disagree.
	askedFor  = 5
	steadyFor = 8
	// worthAsking is the least chance that the answer changes the comb.
	worthAsking = 0.12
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
		Notes: map[string]string{"trainee": q.Scene.Notes["trainee"], "driver": answerDriver, "question": q.Text}}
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
		result.ctx = ctx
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

func (l *learner) question(ctx context.Context, r *result, learned *Result) (*Question, error) {
	rivals := r.rivals()
	var stagings []staging
	for _, b := range r.bases() {
		stagings = append(stagings, l.stagings(b, l.kindsIn(rivals), variablesIn(rivals))...)
	}
	if len(stagings) == 0 {
		return nil, nil
	}
	var performances []performance
	for _, s := range stagings {
		performances = append(performances, s.performance)
	}
	if err := perceive(performances, l.base); err != nil {
		return nil, err
	}
	staged, err := newTimeline(ctx, performances, l.senses, func(float64) {})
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
	s, own := stagings[staged.samples[at].take], votes.own[at]
	last := staged.samples[at].frame
	s.perceived = performances[staged.samples[at].take].perceived
	s.Frames, s.perceived.Frames = s.Frames[:last+1], s.perceived.Frames[:last+1]
	if l.limited &&
		s.perceived.Frames[last].Body(s.focus) == nil {
		s.focus = ""
	}
	q := &Question{Scene: s.Take, Body: s.focus, Doubt: doubt, Text: s.wording(r.actions[own], l.still),
		Actions: slices.Concat(r.actions[own:own+1], r.actions[:own], r.actions[own+1:])}
	q.beside, err = besides(learned, s, r.channel.Actions)
	return q, err
}

// kindsIn lists the kinds that the rivals or the kept teeth speak of.
func (l *learner) kindsIn(rivals []rival) (kinds []string) {
	for _, name := range l.base.Names() {
		kinds = append(kinds, name.Text)
	}
	for _, rival := range rivals {
		for i := 0; rival.machine != nil && i < len(rival.machine.turns); i++ {
			kinds = append(kinds, scene.BareKind(rival.machine.turns[i].Kind))
		}
		for _, i := range rival.learned() {
			for _, c := range append(rival.teeth[i].clauses(), rival.teeth[i].endings()...) {
				kinds = append(kinds, scene.BareKind(c.Kind), c.On, c.Company)
			}
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// variablesIn lists the first few of the agent's variables that the rivals speak of.
func variablesIn(rivals []rival) (names []string) {
	const most = 4
	for _, rival := range rivals {
		for _, i := range rival.learned() {
			for _, c := range rival.teeth[i].clauses() {
				if c.Owner == fragment.Self && c.Variable != "" && len(names) < most {
					names = lists.AppendOnce(names, c.Variable)
				}
			}
		}
	}
	return names
}

// A poll is what the rivals would do at each sample.
type poll struct {
	own     []int     // the winner's action, or -1 where it is about to change or has just done so
	against []float64 // the weight of the rivals that steadily do something else, as a share of all
}

func (l *learner) votes(ctx context.Context, staged *timeline, r *result, rivals []rival) (*poll, error) {
	var solos []solo
	if l.Into != nil {
		var err error
		if solos, err = staged.solosOf(ctx, l.base, 0); err != nil {
			return nil, err
		}
	}
	j := newJudge(newStimuli(staged), l.catalogue, newShown(staged, r.repertoire, nil, 0))
	base := l.baseGuess(j, solos, r.channel)
	moved := func(t *tooth, isDefault bool) *tooth {
		switch {
		case t.kept != nil && isDefault:
			return base.otherwise
		case t.kept != nil:
			return base.teeth[slices.IndexFunc(base.teeth, func(own *tooth) bool { return own.kept.id == t.kept.id })]
		case isDefault:
			return j.newDefault(t.lead())
		}
		return j.newTooth(t.rule, t.routine)
	}
	p, total := &poll{own: slices.Repeat([]int{-1}, len(staged.samples)), against: make([]float64, len(staged.samples))}, 0.0
	for _, rival := range rivals {
		total += rival.weight
	}
	for n, rival := range rivals {
		j.inUse = nil
		if m := rival.machine; m != nil {
			j.inUse = j.newMachine(m.count, m.turns...)
		}
		g := guess{otherwise: moved(rival.otherwise, true)}
		for _, t := range rival.teeth {
			g.teeth = append(g.teeth, moved(t, false))
		}
		for action, steady := range j.steadily(g) {
			for from, to := range steady.runs {
				for at := from; at < to; at++ {
					if n == 0 {
						p.own[at] = action
					} else if p.own[at] != action {
						p.against[at] += rival.weight / total
					}
				}
			}
		}
	}
	return p, ctx.Err()
}

// steadily returns, by action, the samples at which a guess has been doing it for a while, however its numbers are read.
func (j *judge) steadily(g guess) []bits {
	steady := slices.Repeat([]bits{j.valid}, len(j.does))
	for lean := range slants {
		j.play(g, lean)
		for action, does := range j.does {
			steady[action] = steady[action].and(does)
		}
	}
	for action := range steady {
		steady[action] = steady[action].late(steadyFor)
	}
	return steady
}

func mostDoubted(staged *timeline, p *poll) (sample int, doubt float64) {
	for at, against := range p.against {
		if p.own[at] >= 0 && against > doubt+1e-9 && staged.samples[at].frame >= steadyFor+askedFor {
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
	player, action := stage{Automaton: net.NewAutomaton(s.trainee, 0)}, ""
	for _, view := range s.Views() {
		decision, err := player.step(view, view.Body(s.trainee).Phase)
		if err != nil {
			return "", err
		}
		action = decision.Action()
	}
	return scene.Join(slices.DeleteFunc(scene.Split(action), func(a string) bool { return slices.Contains(channel, a) })...), nil
}

// wording tells the last frame of a staging as the agent perceives it, and asks about the comb's action.
func (s staging) wording(action string, still float64) string {
	views := s.perceived.Views()
	view := views[len(views)-1]
	me, text := view.Body(s.trainee), ""
	if s.variable != "" {
		text = fmt.Sprintf("Your %s is %v. ", s.variable, me.Vars[s.variable])
	}
	for i := range view.Bodies {
		body := &view.Bodies[i]
		nearest := !slices.ContainsFunc(view.OfKind(body.Kind), func(other *scene.Seen) bool {
			return other != me && me.Box.Gap(&other.Box) < me.Box.Gap(&body.Box)
		})
		if body != me &&
			(body.ID == s.focus || nearest && (body.Kind == "" || view.Body(s.focus) == nil || body.Kind != view.Body(s.focus).Kind)) {
			text += sentenceOn(views, s.trainee, body, still) + " "
		}
	}
	return text + "Do you " + cmp.Or(action, "do nothing") + "?"
}

func sentenceOn(views []*scene.View, trainee string, body *scene.Seen, still float64) string {
	view := views[len(views)-1]
	me := view.Body(trainee)
	there, sighting := me.Box.Local(body.Position), fragment.Sight(view, me, body, still, 0)
	// The distance is the gap, which the rings and the teeth measure too.
	parts := []string{fmt.Sprintf("%.0f m away", me.Box.Gap(&body.Box)), map[bool]string{true: "ahead", false: "behind"}[there.X >= 0]}
	if math.Abs(there.X) < me.Size.X/2 {
		parts[1] = "level with you"
	}
	if math.Abs(there.Y) >= 0.5 {
		parts = append(parts,
			fmt.Sprintf("%.0f m %s of your line", max(1, math.Abs(there.Y)), map[bool]string{true: "left", false: "right"}[there.Y > 0]))
	}
	parts = append(parts, scene.Split(body.State)...)
	for _, ground := range sighting.On {
		parts = append(parts, "on the "+ground)
	}
	if body.Remembered() {
		return fmt.Sprintf("You last saw the %s %s.", cmp.Or(scene.BareKind(body.Kind), "body"), strings.Join(parts, ", "))
	}
	parts = append(parts, (sighting.Traits & (fragment.Still | fragment.Approaching | fragment.Leaving)).Phrases()...)
	since := len(views) - 1
	for since > 0 && views[since-1].Body(body.ID) != nil && views[since-1].Body(body.ID).Position == body.Position &&
		views[since-1].Body(trainee).Position == me.Position {
		since--
	}
	text := fmt.Sprintf("The %s is %s", cmp.Or(body.Kind, "body"), strings.Join(parts, ", "))
	if waited := view.Time - views[since].Time; waited >= scene.Second {
		text += fmt.Sprintf(", and neither of you has moved for %.0f s", waited.Seconds())
	}
	return text + "."
}
