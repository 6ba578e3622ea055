package learn

import (
	"context"
	"math"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/xstl"
)

// A learner holds what the channels of one comb share.
type learner struct {
	Options
	*stimuli
	catalogue *catalogue
	base      *combs.Comb // what stays of Into, ranked; empty if there is none
	solos     []solo      // of base
	channels  []combs.Channel
	noise     float64
	reaction  scene.Time
	results   []*result
}

// A result is the guess that won on one channel.
type result struct {
	guess
	*search
	channel    combs.Channel
	forms      []guess // others that fit nearly as well; nil until they are asked for
	runnersUp  []guess
	thresholds xstl.Thresholds // of the comb that it is written into
}

func newLearner(ctx context.Context, takes []*scene.Take, options Options) (*learner, error) {
	if len(takes) == 0 {
		return nil, &diag.Error{Cause: "there are no takes to learn from", Remedy: "Record one first."}
	}
	performances, err := performancesOf(takes, options.Agent, false)
	if err == nil && options.Into != nil && options.Change == NewTeeth {
		var earlier []performance
		earlier, err = performancesOf(options.Earlier, options.Agent, true)
		performances = append(performances, earlier...)
	}
	if err != nil {
		return nil, err
	}
	scale := scaleOf(performances)
	l := &learner{Options: options, base: baseOf(options), noise: trackerNoise(performances, scale.unit), reaction: usualReaction}
	if err := l.recall(performances); err != nil {
		return nil, err
	}
	l.channels, l.External = channelsOf(l.base, performances, options.Channels),
		slices.Concat(l.base.External, options.External, reportedOn(performances))
	if l.base.Senses, err = sensesOf(takes, options); err == nil && !options.blind {
		err = perceive(performances, l.base)
	}
	if err != nil {
		return nil, err
	}
	senses := senses{scale: scale, still: l.base.Thresholds.Value("still", ""), noisy: l.noise > 0,
		limited: l.base.Senses.Limited() && !options.blind,
		heeded:  func(kind string) bool { return !options.blind && !slices.Contains(options.Without, kind) }}
	if l.namesFreely() {
		// Jitter must not pass for motion. A velocity is the difference of two positions over 0.3 s.
		const sigmas, window = 4, 0.3
		senses.still = scale.round(max(scale.unit*xstl.DefaultThresholds().Value("still", ""), sigmas*math.Sqrt2*l.noise/window))
	}
	t, err := newTimeline(ctx, performances, senses, l.progress(0, 0.25))
	if err != nil {
		return nil, err
	}
	t.dropStrayAims()
	if t.limited {
		t.forgetScenery()
		t.addKnown()
	}
	l.stimuli = newStimuli(t)
	if options.Into != nil {
		l.solos, err = t.solosOf(ctx, l.base, 0)
	}
	return l, err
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
func (l *learner) recall(performances []performance) error {
	if l.Into == nil || !l.Into.HasLearnedPhases() {
		return nil
	}
	net, err := condnet.Compile(l.base)
	for i := 0; err == nil && i < len(performances); i++ {
		err = performances[i].remember(net)
	}
	return err
}

// namesFreely reports whether the thresholds are the learner's to set, because nothing that stays depends on them.
func (l *learner) namesFreely() bool {
	return l.Into == nil || l.Change == Relearn && !usesThresholds(l.base)
}

// reportedOn lists the actions that have outcomes in the takes.
func reportedOn(performances []performance) (actions []string) {
	for _, p := range performances {
		for _, body := range p.traineeIn {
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
	return l.Into != nil && l.Change == Deletions || slices.ContainsFunc(l.performances, func(p performance) bool {
		return !p.earlier && slices.ContainsFunc(p.presses(channel.Actions), func(p press) bool { return p.action != "" })
	})
}

// shownOn returns a function that gives what was shown on a channel, for any reaction time.
func (l *learner) shownOn(channel combs.Channel) func(scene.Time) *shown {
	presses, actions := make([][]press, len(l.performances)), []string(nil)
	for i, p := range l.performances {
		presses[i] = p.presses(channel.Actions)
	}
	markWaiting(l.performances, presses)
	gestures, taps := gesturesIn(l.performances, presses), tapsIn(presses)
	presses = withoutSlips(presses, slices.Concat(gestures, taps))
	for _, p := range slices.Concat(presses...) {
		actions = append(actions, p.action)
		if p.standing == denied {
			actions = append(actions, "")
		}
	}
	for _, s := range l.solos {
		for _, joined := range slices.Compact(slices.Clone(s.actions[asIs])) {
			actions = append(actions, onChannel(joined, channel.Actions))
		}
		for _, mode := range s.modes {
			actions = append(actions, onChannel(firstAction(mode), channel.Actions))
		}
	}
	slices.Sort(actions)
	known := l.newRepertoire(slices.Compact(actions), gestures, taps, l.External, presses)
	return func(reaction scene.Time) *shown { return newShown(l.timeline, known, presses, reaction) }
}

// baseGuess is what the comb that is being changed does on a channel.
func (l *learner) baseGuess(j *judge, solos []solo, channel combs.Channel) (g guess) {
	g.machine = j.inUse
	for i := range solos {
		if kept := j.keep(&solos[i], l.base, channel); i < len(solos)-1 {
			g.teeth = append(g.teeth, kept)
		} else {
			g.otherwise = kept
		}
	}
	return g
}

// starts lists the guesses that the search sets out from: one for each default that is open to it.
func (l *learner) starts(s *search, channel combs.Channel) (starts []guess) {
	g := l.baseGuess(s.judge, l.solos, channel)
	if l.Into != nil {
		own := l.defaultOn(channel)
		isNew := !slices.ContainsFunc(modesOf(l.base), func(m combs.Mode) bool { return slices.Contains(l.base.ChannelsOf(m), channel.Name) })
		switch written := own >= 0 && !isLearnable(l.base.Otherwise[own]); {
		case l.Change == Additions || l.Change == Deletions:
			return []guess{l.revised(s, g, isNew)}
		case l.Change == NewTeeth || written:
			return []guess{g}
		}
	}
	for action, doing := range s.doing {
		g.otherwise = s.newDefault(action)
		if doing.common(s.counted.or(s.tacit).or(s.waiting)) > 0 && s.tapLengths[action] == 0 || action == 0 && s.counted.count() == 0 {
			starts = append(starts, g)
		}
	}
	if starts == nil {
		starts = []guess{g}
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
	s := &search{judge: newJudge(l.stimuli, l.catalogue, shownAfter(l.reaction)), ctx: ctx, plain: l.catalogue, external: l.External}
	s.handsOver = isEntangled(l.base)
	s.use(l.machine())
	if l.Overrule && l.Into != nil {
		s.overrule(l.baseGuess(s.judge, l.solos, channel))
	}
	found := s.best(l.starts(s, channel), l.mayLearnPhases(), progress)
	if len(l.results) == 0 && (l.Into == nil || l.Change == NewTeeth || l.Change == Relearn) {
		bare := guess{otherwise: found[0].otherwise, machine: found[0].machine,
			teeth: slices.DeleteFunc(slices.Clone(found[0].teeth), func(t *tooth) bool { return t.kept == nil })}
		if reaction, fitted := s.likeliestReaction(found[0], bare, shownAfter); reaction != l.reaction ||
			fitted.cost < found[0].cost-sharingCost {
			l.reaction, s.shown = reaction, shownAfter(reaction)
			// A small change leaves the other starts as far behind as they were.
			starts := []guess{fitted}
			if max(reaction-usualReaction, usualReaction-reaction) > reactionStep {
				starts = append(starts, l.starts(s, channel)...)
			}
			found = append(s.best(starts, false, func(float64) {}), found[1:]...)
		}
	}
	l.results = append(l.results, l.polished(s, channel, found, l.results))
}

// mayLearnPhases reports whether the comb has none yet, and takes new teeth.
func (l *learner) mayLearnPhases() bool {
	return len(l.base.Phases) == 0 && l.machine() == nil && len(l.catalogue.casts[theAgent].phases) == 0
}

// machine is that of the channels so far, or nil.
func (l *learner) machine() *machine {
	for _, r := range l.results {
		if r.machine != nil {
			return r.machine
		}
	}
	return nil
}

// polished settles the order and the numbers of the first of some guesses, beside the results of earlier channels.
func (l *learner) polished(s *search, channel combs.Channel, found []guess, earlier []*result) *result {
	s.turnTo(found[0].machine)
	r := &result{guess: s.arriving(s.shared(s.centred(s.ordered(s.aimed(found[0]))))), search: s, channel: channel, runnersUp: found[1:]}
	if !l.namesFreely() {
		r.guess = s.snapped(r.guess, l.base.Thresholds)
	}
	for _, other := range earlier {
		r.guess = s.adopting(r.guess, other.guess)
	}
	return r
}
