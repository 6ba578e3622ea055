package ask

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/recorder/learn/internal/stretches"
)

// worthAsking is the least chance that the answer changes the comb.
const worthAsking = 0.08

// A Learning is what the learner has come to.
type Learning struct {
	Comb    *combs.Comb
	Base    *combs.Comb // the part of it that was not learned now
	Changed bool        // there was a comb before
	Results []*search.Result
	Recall  func([]measure.Performance) error // gives performances the learned phases of Base
}

// Best returns the question with the most doubt on any channel, or nil if none is worth asking.
func Best(ctx context.Context, l Learning) (best *Question, err error) {
	for _, r := range l.Results {
		r.Ctx = ctx
		q, err := l.question(ctx, r)
		if err != nil {
			return nil, err
		}
		if q != nil && (best == nil || q.Doubt > best.Doubt) {
			best = q
		}
	}
	return best, ctx.Err()
}

func (l Learning) question(ctx context.Context, r *search.Result) (*Question, error) {
	guesses := append([]model.Guess{r.Guess}, r.Rivals()...)
	plots, scenes := stage(r, l.Base, guesses)
	if len(scenes) == 0 {
		return nil, nil
	}
	if err := l.perceive(scenes); err != nil {
		return nil, err
	}
	staged, err := measure.NewTimeline(ctx, scenes, r.Senses, func(float64) {})
	if err != nil {
		return nil, err
	}
	p, err := l.poll(ctx, staged, r, guesses)
	if err != nil {
		return nil, err
	}
	for _, m := range p.bestMoments(believable(staged, r, plots, p.camps[0].steady)) {
		if q, err := l.questionAt(m, p, r); q != nil || err != nil {
			return q, err
		}
	}
	return nil, nil
}

func (l Learning) perceive(scenes []measure.Performance) error {
	return cmp.Or(l.Recall(scenes), measure.Perceive(scenes, l.Base))
}

// questionAt returns nil if the comb as it was written does not do there what its guess does, as when it still waits for the game.
func (l Learning) questionAt(m moment, p *poll, r *search.Result) (*Question, error) {
	at := p.staged.Samples[m.sample]
	about := topicsOf(r, l.Base, p.atStake(m))
	whole := p.staged.Performances[at.Take]
	cut := []measure.Performance{{Take: about.cut(whole, at.Frame), Trainee: whole.Trainee}}
	if err := l.perceive(cut); err != nil {
		return nil, err
	}
	done, err := lastAction(l.Comb, cut[0])
	own := r.Actions[m.action]
	if err != nil || stretches.OnChannel(done, r.Channel.Actions) != own {
		return nil, err
	}
	text, body := word(cut[0], about, r.Senses)
	actions := slices.Concat([]string{own}, r.Actions[:m.action], r.Actions[m.action+1:])
	if r.Moves != nil && r.Channel.Name == combs.MotionChannel { // there, to do nothing is to stand still
		actions = slices.DeleteFunc(actions, func(action string) bool { return action == "" && own != "" })
	}
	return &Question{Text: text + asking(actions, done != ""), Scene: cut[0].Take, Body: body, Doubt: m.doubt, Actions: actions}, nil
}

// lastAction returns what a comb does at the end of a scene.
func lastAction(comb *combs.Comb, p measure.Performance) (action string, err error) {
	net, err := condnet.Compile(comb)
	if err != nil {
		return "", err
	}
	player := kept.Stage{Automaton: net.NewAutomaton(p.Trainee, 0)}
	for _, view := range p.Views() {
		decision, err := player.StepIn(view, view.Body(p.Trainee).Phase)
		if err != nil {
			return "", err
		}
		action = decision.Action()
	}
	return action, nil
}
