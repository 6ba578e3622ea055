package learn

import (
	"context"
	"math"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/recorder"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/recorder/learn/internal/stretches"
	"understudy/recorder/learn/internal/write"
	"understudy/recorder/moves"
	"understudy/scene"
	"understudy/xstl"
)

// A learner holds what the channels of one comb share.
type learner struct {
	Options
	*measure.Timeline
	catalogue  *clauses.Catalogue
	before     *combs.Comb    // Into as it was given. Where there are movements, the learner's own has them as actions
	parting    *moves.Parting // nil unless there are
	base       *combs.Comb    // what stays of Into, ranked; empty if there is none
	solos      []kept.Solo    // of base
	channels   []combs.Channel
	companions map[string]string // by action: the one that always goes with it
	noise      float64
	reaction   scene.Time
	results    []*search.Result
}

func newLearner(ctx context.Context, takes []*scene.Take, options Options) (*learner, error) {
	if len(takes) == 0 {
		return nil, &diag.Error{Cause: "there are no takes to learn from", Remedy: "Record one first."}
	}
	performances, err := measure.PerformancesOf(takes, options.Agent, false)
	if err == nil && options.Into != nil && options.Change == NewTeeth {
		var earlier []measure.Performance
		earlier, err = measure.PerformancesOf(options.Earlier, options.Agent, true)
		performances = append(performances, earlier...)
	}
	if err != nil {
		return nil, err
	}
	scale := measure.ScaleOf(performances)
	l := &learner{Options: options, before: options.Into,
		noise: measure.TrackerNoise(performances, scale.Unit), reaction: stretches.UsualReaction}
	if err := l.prepare(ctx, takes, performances); err != nil {
		return nil, err
	}
	senses := measure.Senses{Scale: scale, Still: l.base.Thresholds.Value("still", ""), Noisy: l.noise > 0,
		Limited: l.base.Senses.Limited() && !options.blind,
		Heeded:  func(kind string) bool { return !options.blind && !slices.Contains(options.Without, kind) }}
	if l.parting != nil {
		senses.Moves = l.parting
	}
	if l.namesFreely() {
		// Jitter must not pass for motion. A velocity is the difference of two positions over 0.3 s.
		const sigmas, window = 4, 0.3
		senses.Still = scale.Round(max(scale.Unit*xstl.DefaultThresholds().Value("still", ""), sigmas*math.Sqrt2*l.noise/window))
	}
	t, err := measure.NewTimeline(ctx, performances, senses, l.progress(0, 0.25))
	if err != nil {
		return nil, err
	}
	t.Settle()
	l.Timeline = t
	if options.Into != nil {
		l.solos, err = kept.SolosOf(ctx, t, l.base, 0)
	}
	return l, err
}

// prepare settles what stays of the comb, its channels, and what each trainee did and knew.
func (l *learner) prepare(ctx context.Context, takes []*scene.Take, performances []measure.Performance) error {
	senses, err := sensesOf(takes, l.Options)
	if err == nil {
		err = l.partMovements(ctx, performances, senses)
	}
	if err != nil {
		return err
	}
	l.base = baseOf(l.Options)
	l.forgetOldParting()
	if err := l.recall(performances); err != nil {
		return err
	}
	l.channels = stretches.ChannelsOf(l.base, performances, l.Channels)
	l.base.Senses, l.External = senses, slices.Concat(l.base.External, l.External, reportedOn(performances))
	if l.blind {
		return nil
	}
	return measure.Perceive(performances, l.base)
}

// baseOf returns what is not to be learned again.
func baseOf(options Options) *combs.Comb {
	if options.Into == nil {
		return &combs.Comb{}
	}
	base := options.Into.Clone()
	stays := func(t combs.Tooth) bool {
		return options.Change != Relearn || t.Pinned || t.From != "" || options.Into.Edited(&t)
	}
	// Learned phases go with the teeth that change them, unless one that stays needs them.
	needsPhases := slices.ContainsFunc(base.Teeth, func(t combs.Tooth) bool { return stays(t) && (len(t.In) > 0 || t.ChangesPhase()) })
	if base.HasLearnedPhases() && !needsPhases {
		base.Phases = nil
	}
	base.Teeth = slices.DeleteFunc(base.Teeth, func(t combs.Tooth) bool { return !stays(t) && (base.Phases == nil || !t.ChangesPhase()) })
	return base.Ranked()
}

// recall gives the performances the phases of the comb that is changed, if it has learned ones.
func (l *learner) recall(performances []measure.Performance) error {
	if l.Into == nil || !l.Into.HasLearnedPhases() {
		return nil
	}
	net, err := condnet.Compile(l.base)
	for i := 0; err == nil && i < len(performances); i++ {
		err = performances[i].Remember(net)
	}
	return err
}

// namesFreely reports whether the thresholds are the learner's to set, because nothing that stays depends on them.
func (l *learner) namesFreely() bool {
	return l.Into == nil || l.Change == Relearn && !kept.UsesThresholds(l.base)
}

// reportedOn lists the actions that have outcomes in the takes.
func reportedOn(performances []measure.Performance) (actions []string) {
	for _, p := range performances {
		for _, body := range p.TraineeIn {
			for _, outcome := range body.Outcomes {
				actions = append(actions, outcome.Action)
			}
		}
	}
	return actions
}

// progress maps the share done of one stage to that of the whole.
func (l *learner) progress(from, to float64) func(float64) {
	return func(done float64) {
		if l.Progress != nil {
			l.Progress(from + done*(to-from))
		}
	}
}

// isShown reports whether the new takes say anything about a channel. In a change with deletions, their silence does.
func (l *learner) isShown(channel combs.Channel) bool {
	return l.Into != nil && l.Change == Deletions || slices.ContainsFunc(l.Performances, func(p measure.Performance) bool {
		return !p.Earlier && slices.ContainsFunc(stretches.PressesOf(p, channel.Actions), func(p stretches.Press) bool { return p.Action != "" })
	})
}

// starts lists the guesses that the search sets out from: one for each default that is open to it.
func (l *learner) starts(s *search.Search, channel combs.Channel) (starts []model.Guess) {
	g := s.KeptGuess(l.base, l.solos, channel)
	if l.Into != nil {
		own := l.defaultOn(channel)
		isNew := !slices.Contains(l.base.ChannelsOf(combs.Mode{Form: combs.Sequence, Parts: kept.ModesOf(l.base)}), channel.Name)
		switch written := own >= 0 && !isLearnable(l.base.Otherwise[own]); {
		case l.Change == Additions || l.Change == Deletions:
			return []model.Guess{l.revised(s, g, isNew)}
		case l.Change == NewTeeth || written:
			return []model.Guess{g}
		}
	}
	for action, doing := range s.Doing {
		g.Otherwise = s.NewDefault(action)
		if doing.Common(s.Counted.Or(s.Tacit).Or(s.Waiting)) > 0 && s.TapLengths[action] == 0 || action == 0 && s.Counted.Count() == 0 {
			starts = append(starts, g)
		}
	}
	if starts == nil {
		starts = []model.Guess{g}
	}
	return starts
}

// defaultOn returns the index of the base's "otherwise" on a channel, or -1.
func (l *learner) defaultOn(channel combs.Channel) int {
	return slices.IndexFunc(l.base.Otherwise, func(m combs.Mode) bool { return slices.Contains(l.base.ChannelsOf(m), channel.Name) })
}

// isLearnable reports whether a default says no more than a take could.
func isLearnable(m combs.Mode) bool {
	return m.Form == combs.Single && m.With == nil && m.At.Source == combs.NoSource && m.For == 0 && m.Lasts == "" && !m.Until.IsSet()
}

// learnChannel estimates the designer's reaction time on the first channel, and goes by it on the others.
func (l *learner) learnChannel(ctx context.Context, channel combs.Channel, progress func(float64)) {
	shownAfter := l.shownOn(channel)
	if l.Change == Relearn && len(l.base.Teeth) > 0 {
		shownAfter = l.respectingEdits(shownAfter, channel)
	}
	s := search.NewSearch(ctx, model.NewJudge(l.Timeline, l.catalogue, shownAfter(l.reaction)))
	s.HandsOver = kept.IsEntangled(l.base)
	s.Use(search.MachineOf(l.results))
	if l.Overrule && l.Into != nil {
		s.Overrule(s.KeptGuess(l.base, l.solos, channel))
	}
	var found []model.Guess
	if unanswered := shownAfter(l.reaction); unanswered.ForgetAnswers(l.Timeline) {
		found = s.BestAnswered(unanswered, l.starts(s, channel), l.mayLearnPhases(), progress)
	} else {
		found = s.Best(l.starts(s, channel), l.mayLearnPhases(), progress)
	}
	if len(l.results) == 0 && (l.Into == nil || l.Change == NewTeeth || l.Change == Relearn) {
		bare := model.Guess{Otherwise: found[0].Otherwise, Machine: found[0].Machine,
			Teeth: slices.DeleteFunc(slices.Clone(found[0].Teeth), func(t *model.Tooth) bool { return t.Kept == nil })}
		if reaction, fitted := s.LikeliestReaction(found[0], bare, shownAfter); reaction != l.reaction ||
			fitted.Cost < found[0].Cost-fit.SharingCost {
			l.reaction, s.Shown = reaction, shownAfter(reaction)
			// A small change leaves the other starts as far behind as they were.
			starts := []model.Guess{fitted}
			if max(reaction-stretches.UsualReaction, stretches.UsualReaction-reaction) > fit.ReactionStep {
				starts = append(starts, l.starts(s, channel)...)
			}
			found = append(s.Best(starts, false, func(float64) {}), found[1:]...)
		}
	}
	l.results = append(l.results, l.polished(s, channel, found, l.results))
}

// mayLearnPhases reports whether the comb has none yet, and takes new teeth. One steered correction is too little to show any.
func (l *learner) mayLearnPhases() bool {
	if l.parting != nil && l.Into != nil && l.Change != Relearn && slices.ContainsFunc(l.Performances, measure.Performance.HasTakeOver) {
		return false
	}
	return len(l.base.Phases) == 0 && search.MachineOf(l.results) == nil && len(l.catalogue.Casts[measure.TheAgent].Phases) == 0
}

// polished settles the order and the numbers of the first of some guesses, beside the results of earlier channels.
func (l *learner) polished(s *search.Search, channel combs.Channel, found []model.Guess, earlier []*search.Result) *search.Result {
	s.TurnTo(found[0].Machine)
	r := &search.Result{Guess: s.Polished(found[0]), Search: s, Channel: channel, RunnersUp: found[1:]}
	if !l.namesFreely() {
		r.Guess = s.Snapped(r.Guess, l.base.Thresholds)
	}
	for _, other := range earlier {
		r.Guess = s.Adopting(r.Guess, other.Guess)
	}
	return r
}

func sensesOf(takes []*scene.Take, options Options) (scene.Senses, error) {
	switch {
	case options.Senses != nil:
		return *options.Senses, nil
	case options.Into != nil:
		return options.Into.Senses, nil
	}
	return recorder.NotedSenses(takes...)
}

// shownOn returns a function that gives what was shown on a channel, for any reaction time.
func (l *learner) shownOn(channel combs.Channel) func(scene.Time) *stretches.Shown {
	var known []string
	for _, s := range l.solos {
		for _, joined := range slices.Compact(slices.Clone(s.Actions[measure.AsIs])) {
			known = append(known, stretches.OnChannel(joined, channel.Actions))
		}
		for _, mode := range s.Modes {
			known = append(known, stretches.OnChannel(kept.FirstAction(mode), channel.Actions))
		}
	}
	return stretches.ShownOn(l.Timeline, channel, known, l.External)
}

// assemble writes some results into a comb.
func (l *learner) assemble(results []*search.Result) (*combs.Comb, error) {
	w := write.Writer{Timeline: l.Timeline, Base: l.base, Before: l.Into, Channels: l.channels, External: l.External,
		Results: results, Companions: l.companions, Namesake: l.namesake,
		Noise: l.noise, NamesFreely: l.namesFreely(), Replaces: l.Change == Deletions}
	comb, err := w.Assemble()
	if err != nil {
		return nil, err
	}
	if l.parting != nil {
		comb = l.parting.Raised(comb, l.before)
	}
	_, err = condnet.Compile(comb)
	return comb, err
}
