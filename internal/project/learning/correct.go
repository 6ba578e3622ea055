package learning

// A correction is read in several ways, each of which leaves the rest of the comb as it is: as a new tooth, as one of the teeth
// that bear on the mistake learned again, as another reaction for such a tooth, and as a rule that overrules the earlier takes.
// Earlier takes are long and a correction is short, so without those last two the learner would side with them.

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/report"
	"understudy/playback"
	"understudy/recorder/learn"
	"understudy/scene"
)

const mostReadings, mostCulprits = 3, 3

// A reading is one way to mend a mistake.
type reading struct {
	*Taught
	adds      bool // teeth, and changes none
	widens    bool // the stimulus of an errand, and changes nothing else
	mends     bool // most of the mistake, and not by chance
	overruled scene.Time
	failures  int        // takes that the agent cannot do by itself
	changes   int        // of teeth
	wrong     scene.Time // in all the takes
}

// A correction is some takes among all of a kind's, in which the designer shows a mistake of options.Into.
type correction struct {
	takes     []*scene.Take
	at, end   int // its own are takes[at:end]
	options   learn.Options
	addsFirst bool // a reading that only adds teeth goes before any better one
	mistakes  []learn.Moment
	readings  []reading

	progress func(done float64)
	planned  int // readings
}

func (c *correction) owns(take int) bool { return take >= c.at && take < c.end }

// correct returns the best reading, with the next best as its others.
func (c *correction) correct(ctx context.Context) (*Taught, error) {
	c.progress = c.options.Progress
	// All are weighed, as they tell the designer's reaction time. By itself a short take fits any comb at some delay.
	evidence, err := learn.Weigh(ctx, c.options.Into, c.takes, c.options)
	if err != nil {
		return nil, err
	}
	c.mistakes = slices.DeleteFunc(report.Case{Evidence: evidence}.Wrong(), func(m learn.Moment) bool { return !c.owns(m.Take) })
	culprits := c.culprits(evidence)
	c.planned = len(culprits) + 5
	if suffices, err := c.widen(ctx); err != nil {
		return nil, err
	} else if suffices { // no tooth that is learned again could change less
		culprits = nil
	}
	if len(c.mistakes) > 0 || len(culprits) == 0 || c.addsFirst {
		if err := c.addTooth(ctx, false); err != nil {
			return nil, err
		}
	}
	for _, id := range culprits {
		if err := c.relearn(ctx, c.takes, id); err != nil {
			return nil, err
		}
	}
	if len(c.mistakes) > 0 {
		if err := c.replaceReaction(ctx); err != nil {
			return nil, err
		}
		if err := c.overrule(ctx, culprits); err != nil {
			return nil, err
		}
	}
	return c.best(), nil
}

// culprits lists the learned teeth that go wrong in the correction, that should have acted, or whose cause the designer names.
func (c *correction) culprits(evidence *learn.Evidence) (ids []string) {
	comb := c.options.Into
	isExplained := func(m learn.Moment) bool {
		if !c.owns(m.Take) {
			return false
		}
		take := c.takes[m.Take]
		trainee, _ := take.Trainee("") // it has been weighed
		return slices.ContainsFunc(take.Frames[take.FrameAt(m.From):take.FrameAt(m.To)+1], func(frame scene.Frame) bool {
			return frame.Body(trainee) != nil && frame.Body(trainee).Why != ""
		})
	}
	var late []string
	for i, tooth := range evidence.Teeth {
		actions := combs.Mode{Parts: learn.InActions(comb).Teeth[i].Do}.Actions()
		switch {
		case !isLearned(comb, comb.Teeth[i]):
		case overlap(tooth.Contradicts, c.mistakes) > 0 || slices.ContainsFunc(tooth.Supports, isExplained):
			ids = append(ids, tooth.Tooth)
		case slices.ContainsFunc(c.mistakes, func(m learn.Moment) bool { return slices.Contains(actions, m.Shown) }):
			late = append(late, tooth.Tooth)
		}
	}
	ids = append(ids, late...)
	return ids[:min(len(ids), mostCulprits)]
}

// addTooth reads the correction as new teeth, which keep out of the way of the earlier takes unless they may overrule them.
func (c *correction) addTooth(ctx context.Context, overrules bool) error {
	options := c.options
	options.Earlier, options.Overrule = slices.Delete(slices.Clone(c.takes), c.at, c.end), overrules
	if err := c.read(ctx, c.takes[c.at:c.end], options, overrules); err != nil {
		return err
	}
	c.readings[len(c.readings)-1].adds = true
	return nil
}

// relearn reads it as a change to one tooth.
func (c *correction) relearn(ctx context.Context, takes []*scene.Take, id string) error {
	options := c.options
	options.Into = options.Into.Clone()
	options.Into.Teeth = slices.DeleteFunc(options.Into.Teeth, func(t combs.Tooth) bool { return t.ID == id })
	return c.read(ctx, takes, options, takes[c.at] != c.takes[c.at])
}

// replaceReaction reads it as another reaction to the same stimulus. The teeth that the designer wrote or edited are pinned meanwhile.
func (c *correction) replaceReaction(ctx context.Context) error {
	before, options := c.options.Into, c.options
	options.Change, options.Into = learn.Deletions, before.Clone()
	for i, t := range before.Teeth {
		options.Into.Teeth[i].Pinned = !isLearned(before, t)
	}
	return c.read(ctx, c.takes[c.at:c.end], options, false)
}

// overrule reads it as a rule against the earlier takes. The tooth that went wrong is then learned again without what
// that rule contradicts, which leaves none that a new tooth has made idle.
func (c *correction) overrule(ctx context.Context, culprits []string) error {
	if err := c.addTooth(ctx, true); err != nil {
		return err
	}
	stacked := c.readings[len(c.readings)-1]
	if !stacked.mends || stacked.overruled == 0 || len(culprits) == 0 {
		return nil
	}
	return c.relearn(ctx, c.noting(stacked.Overrules), culprits[0])
}

// noting returns the takes as they teach once the correction has a note.
func (c *correction) noting(note string) []*scene.Take {
	takes := slices.Clone(c.takes)
	for i := c.at; i < c.end; i++ {
		takes[i] = overruling(takes[i], note)
	}
	return WithoutOverruled(takes, nil)
}

// read learns a reading and weighs it. One that insists is kept with a note, which gives the correction its weight again.
func (c *correction) read(ctx context.Context, takes []*scene.Take, options learn.Options, insists bool) error {
	if c.progress != nil {
		options.Progress = func(done float64) { c.progress((float64(len(c.readings)) + done) / float64(c.planned)) }
	}
	result, err := learn.Learn(ctx, takes, options)
	if err != nil {
		return err
	}
	before, after := c.options.Into, result.Comb
	c.dropBystanders(after, options.Into)
	for i := range after.Teeth {
		t := &after.Teeth[i]
		switch former := before.Tooth(t.ID); {
		case former == nil:
		case options.Into.Tooth(t.ID) == nil: // it has been learned again
			t.Name = former.Name
		case isLearned(before, *former): // and is the learner's still
			t.Seal = after.SealOf(t)
		default:
			t.Pinned = former.Pinned
		}
	}
	return c.consider(ctx, result, options, insists)
}

// consider weighs a comb as a reading.
func (c *correction) consider(ctx context.Context, result *learn.Result, options learn.Options, insists bool) error {
	before, after := c.options.Into, result.Comb
	after.FollowNames(before)
	stretches, err := contradicted(ctx, before, after, c.takes, options, func(take int) bool { return !c.owns(take) })
	if err != nil {
		return err
	}
	r := reading{Taught: &Taught{Result: result}, changes: teethChanged(before, after)}
	if insists || len(stretches) > 0 {
		r.Overrules = noteOf(stretches)
	}
	for _, stretch := range stretches {
		r.overruled += stretch.To - stretch.From
	}
	err = c.weigh(ctx, &r)
	c.readings = append(c.readings, r)
	return err
}

// dropBystanders takes out the new teeth that only explain something else in the earlier takes. They perform no action
// of the mistake, nor of the tooth that the base lacks because it is learned again.
func (c *correction) dropBystanders(comb, base *combs.Comb) {
	var concerned []string
	moves := false // then any movement is concerned
	for _, m := range c.mistakes {
		if m.Marked { // any action may stand in for the one that is wrong
			return
		}
		concerned, moves = append(concerned, m.Shown, m.Done), moves || m.Moves
	}
	for _, t := range c.options.Into.Teeth {
		if does := (combs.Mode{Parts: t.Do}); base.Tooth(t.ID) == nil {
			concerned, moves = append(concerned, does.Actions()...), moves || does.Movements() != nil
		}
	}
	comb.Teeth = slices.DeleteFunc(comb.Teeth, func(t combs.Tooth) bool {
		actions, movements := combs.Mode{Parts: t.Do}.Actions(), combs.Mode{Parts: t.Do}.Movements()
		isConcerned := moves && movements != nil || slices.ContainsFunc(actions, func(a string) bool { return slices.Contains(concerned, a) })
		return base.Tooth(t.ID) == nil && t.Enter+t.Afterwards == "" && len(actions)+len(movements) > 0 && !isConcerned
	})
}

func teethChanged(before, after *combs.Comb) int {
	ids := map[string]bool{}
	for _, change := range report.Diff(before, after) {
		ids[change.Tooth] = true
	}
	return len(ids)
}

func (c *correction) weigh(ctx context.Context, r *reading) error {
	wrong, lucky, err := wrongIn(ctx, r.Comb, c.takes, c.options)
	if err != nil {
		return err
	}
	left := overlap(wrong, slices.DeleteFunc(slices.Clone(c.mistakes), func(m learn.Moment) bool { return !m.Moves }))
	for i := c.at; i < c.end; i++ {
		own := slices.DeleteFunc(slices.Clone(c.mistakes), func(m learn.Moment) bool { return m.Take != i || m.Moves })
		again, err := repeated(r.Comb, c.takes[i], own)
		if err != nil {
			return err
		}
		left += again
	}
	verdicts, err := learn.Rehearse(ctx, r.Comb, c.noting(r.Overrules), c.options)
	if err != nil {
		return err
	}
	for _, verdict := range verdicts {
		if verdict != nil && len(verdict.Misses) > 0 {
			r.failures++
		}
	}
	r.wrong = overlap(wrong, wrong)
	r.mends = len(c.mistakes) == 0 || 2*(left+overlap(lucky, c.mistakes)) < overlap(c.mistakes, c.mistakes)
	return nil
}

// intricacy counts the phrases beyond two in each stimulus of a reading that overrules. If it takes so many to spare only some
// of the earlier takes, they do that by chance.
func (r reading) intricacy() (phrases int) {
	for i := 0; r.overruled > 0 && i < len(r.Comb.Teeth); i++ {
		count := 0
		for _, clause := range r.Comb.Teeth[i].When.Clauses() {
			count += len(clause.Phrases)
		}
		phrases += max(0, count-2)
	}
	return phrases
}

// best prefers a reading that mends the mistake, then one that agrees with the earlier takes, then one that the agent can do
// by itself, and then the smallest.
func (c *correction) best() *Taught {
	rank := func(worse bool) int {
		if worse {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(c.readings, func(a, b reading) int {
		return cmp.Or(rank(!a.mends)-rank(!b.mends), rank(a.overruled > 0)-rank(b.overruled > 0), a.failures-b.failures,
			a.changes-b.changes, a.intricacy()-b.intricacy(), rank(!a.widens)-rank(!b.widens), cmp.Compare(a.wrong, b.wrong),
			len(a.Comb.Teeth)-len(b.Comb.Teeth))
	})
	first := c.readings[0]
	if c.addsFirst {
		first = c.readings[slices.IndexFunc(c.readings, func(r reading) bool { return r.adds })]
	}
	offered := []*Taught{first.Taught}
	for _, r := range c.readings {
		isNew := !slices.ContainsFunc(offered, func(other *Taught) bool { return c.readsAlike(other.Comb, r.Comb) })
		if r.mends && isNew && r.failures <= first.failures && len(offered) < mostReadings {
			offered = append(offered, r.Taught)
		}
	}
	offered[0].Others = offered[1:]
	return offered[0]
}

// readsAlike reports whether two readings make the same changes, if perhaps under other ids.
func (c *correction) readsAlike(one, other *combs.Comb) bool {
	return slices.EqualFunc(report.Diff(c.options.Into, one), report.Diff(c.options.Into, other),
		func(a, b report.Change) bool { return a.Words == b.Words })
}

// repeated is for how long a comb still goes wrong in some moments of a take. Unlike evidence, it excuses no near miss.
func repeated(comb *combs.Comb, take *scene.Take, mistakes []learn.Moment) (total scene.Time, err error) {
	trainee, _ := take.Trainee("") // it has been learned from
	net, err := condnet.Compile(comb)
	if err != nil {
		return 0, err
	}
	actions, err := playback.Replay(net, take, trainee, 0)
	if err != nil {
		return 0, err
	}
	for _, m := range mistakes {
		if m.Gesture {
			begins := slices.ContainsFunc(actions[take.FrameAt(m.From):take.FrameAt(m.To)+1],
				func(done string) bool { return scene.Has(done, cmp.Or(m.Shown, m.Done)) })
			if begins == (m.Shown == "") {
				total += m.To - m.From
			}
			continue
		}
		for i := take.FrameAt(m.From); i+1 < len(take.Frames) && take.Frames[i].Time < m.To; i++ {
			if m.Shown != "" && !scene.Has(actions[i], m.Shown) || m.Shown == "" && (actions[i] == m.Done || scene.Has(actions[i], m.Done)) {
				total += take.Frames[i+1].Time - take.Frames[i].Time
			}
		}
	}
	return total, nil
}
