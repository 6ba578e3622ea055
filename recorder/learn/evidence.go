package learn

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
)

// A Moment is a stretch of a take.
type Moment struct {
	Take        int // by its index
	From, To    scene.Time
	Shown, Done string // by the designer and by the comb, on one channel
	Marked      bool   // the designer marked what is done as wrong, and showed nothing
	Gesture     bool   // one of the two actions has had its effect once it begins, so it matters only whether it does
	Moves       bool   // they are movements, in words that may differ for another comb
}

// ToothEvidence is the moments at which a tooth acts, and the designer did the same or did not.
type ToothEvidence struct {
	Tooth                 string // its id
	Supports, Contradicts []Moment
}

// A Conflict is two moments in different takes that call for the same tooth, and got different answers.
type Conflict struct {
	Tooth      string
	One, Other Moment
}

// Evidence sets a comb beside its takes.
type Evidence struct {
	Teeth       []ToothEvidence // in the order of the comb's
	Explained   []float64       // by take: 1 if the comb does all that it teaches, and 0 if it does no better than one action would
	Unexplained []Moment        // the designer acted, and no tooth does
	Conflicts   []Conflict
}

// Weigh plays any comb along takes, with its own senses and beliefs. It allows for the designer's reaction time and imprecision, and
// overlooks slips. Of the options it heeds Agent and Channels.
func Weigh(ctx context.Context, comb *combs.Comb, takes []*scene.Take, options Options) (*Evidence, error) {
	l, err := newLearner(ctx, takes, Options{Agent: options.Agent, Channels: options.Channels, Into: comb, blind: true})
	if err != nil {
		return nil, err
	}
	e, judges := &Evidence{Teeth: make([]ToothEvidence, len(comb.Teeth))}, []*model.Judge(nil)
	for _, channel := range l.channels {
		j, g := l.likeliestTiming(channel)
		e.add(j, g, comb, l.parting != nil && channel.Name == combs.MotionChannel)
		judges = append(judges, j)
	}
	for i := range e.Teeth {
		t := &e.Teeth[i]
		t.Tooth = comb.Teeth[i].ID
		for _, moments := range [][]Moment{t.Supports, t.Contradicts, e.Unexplained} {
			slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Or(a.Take-b.Take, cmp.Compare(a.From, b.From)) })
		}
		e.Conflicts = append(e.Conflicts,
			conflictsOf(t, slices.ContainsFunc(comb.Teeth[i].Do, func(m combs.Mode) bool { return m.Form == combs.Choice }))...)
	}
	e.Explained, err = l.explained(ctx, judges)
	return e, err
}

// likeliestTiming returns the comb on a channel, with a judge for the reaction time at which it fits best.
func (l *learner) likeliestTiming(channel combs.Channel) (best *model.Judge, least model.Guess) {
	shownAfter := l.shownOn(channel)
	for delay := scene.Time(0); delay <= fit.LongestReaction; delay += fit.ReactionStep {
		j := model.NewJudge(l.Timeline, nil, shownAfter(delay))
		g := j.Priced(j.KeptGuess(l.base, l.solos, channel))
		g.Cost += fit.Oddness(delay)
		if best == nil || g.Cost < least.Cost {
			best, least = j, g
		}
	}
	return best, least
}

// add notes the moments of one channel.
func (e *Evidence) add(j *model.Judge, g model.Guess, comb *combs.Comb, moves bool) {
	wrong := j.PlainlyWrong(g)
	idle := j.Valid
	for i, t := range g.Teeth {
		if !t.IsSilent() {
			acting, own := g.ActingOf(i), &e.Teeth[slices.IndexFunc(comb.Teeth, func(own combs.Tooth) bool { return own.ID == t.Kept.ID })]
			right := acting.And(j.Agreed[measure.AsIs]).And(j.Counted).Bridged(measure.OnsetReach)
			own.Supports = append(own.Supports, momentsOf(j, right, measure.BlurReach, moves)...)
			own.Contradicts = append(own.Contradicts, momentsOf(j, acting.And(wrong), 1, moves)...)
			idle = idle.Without(acting)
		}
	}
	e.Unexplained = append(e.Unexplained, momentsOf(j, idle.And(wrong), measure.BlurReach, moves)...)
}

// momentsOf tells the stretches that have at least so many samples, with what the last play did in them.
func momentsOf(j *model.Judge, stretches bitset.Bits, least int, moves bool) (moments []Moment) {
	for from, to := range stretches.Runs {
		if to-from < least {
			continue
		}
		middle, first := (from+to)/2, j.Samples[from]
		m := Moment{Take: first.Take, From: first.Time, To: j.Samples[to-1].Time + measure.SamplePeriod, Moves: moves}
		m.Marked = j.Denied.Has(middle)
		if !m.Marked && j.ActionAt(middle) >= 0 {
			m.Shown = j.Actions[j.ActionAt(middle)]
		}
		if done := slices.IndexFunc(j.Does, func(does bitset.Bits) bool { return does.Has(middle) }); done >= 0 {
			m.Done = j.Actions[done]
		}
		m.Gesture = slices.ContainsFunc(j.Gestures, func(action int) bool { return j.Actions[action] == m.Shown || j.Actions[action] == m.Done })
		moments = append(moments, m)
	}
	return moments
}

// conflictsOf pairs each take that goes against a tooth with one that bears it out.
// A random choice is a conflict too, if no one take shows more than one of its answers.
func conflictsOf(t *ToothEvidence, random bool) (conflicts []Conflict) {
	against := t.Contradicts
	if random && len(t.Supports) > 0 && !slices.ContainsFunc(t.Supports, func(a Moment) bool {
		return slices.ContainsFunc(t.Supports, func(b Moment) bool { return a.Take == b.Take && a.Shown != b.Shown })
	}) {
		against = slices.DeleteFunc(slices.Clone(t.Supports), func(m Moment) bool { return m.Shown == t.Supports[0].Shown })
	}
	for _, other := range against {
		at := slices.IndexFunc(t.Supports, func(one Moment) bool {
			return one.Take != other.Take && one.Shown != other.Shown && (random || one.Shown == other.Done)
		})
		if at >= 0 && !other.Marked && !slices.ContainsFunc(conflicts, func(c Conflict) bool { return c.Other.Take == other.Take }) {
			conflicts = append(conflicts, Conflict{t.Tooth, t.Supports[at], other})
		}
	}
	return conflicts
}
