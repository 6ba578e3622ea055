package learn

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/moves"
	"understudy/scene"
)

// partMovements gives each steered performance its movements as actions, and has the learner go by a comb that has them so too.
// It does nothing if neither a take nor the comb moves freely.
func (l *learner) partMovements(ctx context.Context, performances []measure.Performance, senses scene.Senses) error {
	var places []int
	for i, p := range performances {
		if p.IsMovedFreely() {
			places = append(places, i)
		}
	}
	if places == nil && (l.Into == nil || l.Into.Movements() == nil) {
		return nil
	}
	staying := baseOf(l.Options)
	staying.Senses = senses
	if err := measure.Perceive(performances, staying); err != nil {
		return err
	}
	var steered []moves.Performance
	for _, i := range places {
		p := performances[i]
		steered = append(steered, moves.Performance{Take: p.Take, Perceived: p.Perceived, Trainee: p.Trainee, Answer: p.IsAnswer()})
	}
	if l.Change == Relearn {
		staying.Otherwise = slices.DeleteFunc(staying.Otherwise, isLearnable)
	}
	if l.Into == nil || l.Change == Relearn && len(staying.Teeth)+len(staying.Otherwise) == 0 {
		staying = nil
	}
	var err error
	if l.parting, err = moves.Part(ctx, steered, staying, l.Without, !l.blind); err != nil {
		return err
	}
	for n, labelled := range l.parting.Labelled(!l.blind) {
		p := &performances[places[n]]
		p.Take, p.Perceived, p.Steering = labelled.Take, labelled.Take, &labelled
	}
	l.Channels = l.parting.Channels(l.Channels)
	if l.Into != nil {
		l.Into = moves.Lowered(l.Into)
	}
	return nil
}

// forgetOldParting leaves out of a comb that is learned again what came of parting its takes before: the default's movement,
// and which buttons are one step with a movement. What a kept tooth uses stays where it is.
func (l *learner) forgetOldParting() {
	if l.parting == nil || l.Change != Relearn {
		return
	}
	l.base.Otherwise = slices.DeleteFunc(slices.Clone(l.base.Otherwise), isLearnable)
	used := combs.Mode{Parts: kept.ModesOf(l.base)}.Actions()
	for i, channel := range l.base.Channels {
		l.base.Channels[i].Actions = slices.DeleteFunc(slices.Clone(channel.Actions), func(action string) bool {
			return (channel.Name == combs.MotionChannel || l.parting.IsPaired(action)) && !slices.Contains(used, action)
		})
	}
	l.base.Channels = slices.DeleteFunc(l.base.Channels, func(c combs.Channel) bool { return len(c.Actions) == 0 })
}

// meetings lists the combs that keep the buttons of a new one, and do nothing else but meet a body. They are priced as that is.
func (l *learner) meetings(learned *combs.Comb, cost float64) (finalists []Finalist) {
	if l.parting == nil || l.before != nil {
		return nil
	}
	moving := func(m combs.Mode) bool { return m.Movements() != nil }
	for _, m := range l.parting.Meetings() {
		comb := learned.Clone()
		comb.Teeth = slices.DeleteFunc(comb.Teeth, func(t combs.Tooth) bool { return slices.ContainsFunc(t.Do, moving) })
		comb.Otherwise = append(slices.DeleteFunc(comb.Otherwise, moving), combs.Mode{Move: m})
		if len(comb.Teeth) == 0 {
			comb.Thresholds, comb.Phases = nil, nil
		}
		finalists = append(finalists, Finalist{Comb: comb, Cost: cost})
	}
	return finalists
}

// namesake gives a word or two for an action, in the name of a tooth.
func (l *learner) namesake(action string) string {
	if l.parting == nil {
		return action
	}
	m, buttons := l.parting.Split(action)
	return cmp.Or(combs.Mode{Move: m, Action: buttons}.Namesake(), action)
}

// InActions returns a comb as a [Moment] speaks of it, with an action in the place of each movement.
func InActions(comb *combs.Comb) *combs.Comb {
	if comb.Movements() == nil {
		return comb
	}
	return moves.Lowered(comb)
}
