package condnet

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/condnet/plan"
	"understudy/internal/base/lists"
	"understudy/scene"
	"understudy/xstl"
)

// A subnet is the tooth that is being built.
type subnet struct {
	*builder
	*combs.Tooth
	idle       petri.Condition
	going      petri.Condition // engaged and at no impasse
	focus      focus
	recalls    []petri.Condition
	finishes   []petri.Condition // all true once every mode has finished; empty if one never does
	onEngage   []effect
	onRelease  []effect
	onComplete []effect
}

func (t *subnet) condition(role petri.Role, part, name string) petri.Condition {
	return t.AddCondition(name, role, petri.Place{Tooth: t.ID, Part: part})
}

func (t *subnet) event(part string, reads, pre, post []petri.Condition, effects ...effect) {
	t.addEvent(petri.EventInfo{Name: t.Name + ": " + part, Place: petri.Place{Tooth: t.ID, Part: part}, Reads: reads, Pre: pre, Post: post}, effects...)
}

func (b *builder) tooth(tooth *combs.Tooth) error {
	t := &subnet{builder: b, Tooth: tooth, onEngage: []effect{{Kind: plan.BindSubject, Index: len(b.focuses)}}}
	t.idle, t.focus.engaged = t.condition(petri.Inner, "idle", t.Name+": idle"), t.condition(petri.Inner, "engaged", t.Name+": engaged")
	t.Mark(t.idle)
	if err := t.perception(); err != nil {
		return err
	}
	if err := t.addDetectors(); err != nil {
		return err
	}
	t.addModes()
	t.addEvents()
	b.focuses = append(b.focuses, t.focus)
	return nil
}

func (t *subnet) perception() (err error) {
	release, second := t.Hold.Release, t.Hold.Stimulus
	when := t.comb.Stimulus(t.Tooth)
	t.focus.name, t.focus.within, t.focus.first, t.focus.all = t.Name, t.Within, t.First, t.All
	t.focus.onceEach, t.focus.forgets = t.OnceEach || t.Each, t.Each
	t.focus.rebinds = !t.focus.onceEach && (release == combs.WhenItEnds || release == combs.While || release == combs.Longer)
	if t.focus.ranking = cmp.Or(t.Least, t.Most); t.Least == "" {
		t.focus.most = t.Most != ""
	}
	combs.Mode{Parts: t.Do}.EachReference(func(r combs.Reference) {
		if r.Source == combs.ItsVariable {
			t.focus.variables = lists.AppendOnce(t.focus.variables, r.Name)
		}
	})
	t.focus.second = sense{stimulus: none, present: none, absent: none}
	off := ""
	if release == combs.While || release == combs.Longer || release == combs.WhenItEnds && !t.onlyEnters() || t.Cooldown == 0 && t.arms() {
		off = "off"
	}
	if t.focus.when, err = t.sense(when, "on", off, xstl.Margin{}); err != nil {
		return err
	}
	if t.focus.lingers = none; off != "" && t.comb.Margin != (xstl.Margin{}) {
		if t.focus.lingers, err = t.stimuli.AddLoosened(when, t.thresholds, t.comb.Margin); err != nil {
			return err
		}
	}
	if t.focus.onceEach {
		t.Structure().Conditions[t.focus.when.present].Name += ", and is new"
	}
	if t.focus.onceEach && off != "" {
		t.Structure().Conditions[t.focus.when.absent].Name = "its body no longer qualifies"
	}
	switch release {
	case combs.While, combs.Until:
		kind, _ := t.When.Subject()
		about := second.About(kind)
		t.focus.sameBody, second = about != second, about
	case combs.Longer:
		second = when.Lately(t.Hold.Time.Seconds())
	default:
		return nil
	}
	present, margin := "", t.comb.Margin
	if release == combs.Until {
		present, margin = "second on", xstl.Margin{}
	}
	t.focus.second, err = t.sense(second, present, "second off", margin)
	return err
}

// sense adds a stimulus and its complement. Either is left out if it has no part to play.
func (t *subnet) sense(formula *xstl.Formula, presentPart, absentPart string, margin xstl.Margin) (s sense, err error) {
	if s.present = none; presentPart != "" {
		s.present = t.condition(petri.Input, presentPart, formula.Words())
	}
	if s.absent = none; absentPart != "" {
		s.absent = t.condition(petri.Input, absentPart, "not: "+formula.Words())
	}
	s.formula = formula
	s.stimulus, err = t.stimuli.AddLoosened(formula, t.thresholds, margin)
	return s, err
}

func (t *subnet) addModes() {
	for _, mode := range t.Do {
		a := activity{finished: none, resumes: t.Resumes || mode.Activities() != nil, tooth: t.ID, focus: len(t.focuses)}
		if t.comb.CanFinish(t.Do) {
			a.finished = t.condition(petri.Input, "finished", "finished: "+mode.Words())
			t.finishes = append(t.finishes, a.finished)
		}
		for _, channel := range t.comb.ChannelsOf(mode) {
			t.recalls = append(t.recalls, t.recall[channel])
		}
		t.onEngage = append(t.onEngage, effect{Kind: plan.RestartMode, Index: len(t.modes)})
		t.onComplete = append(t.onComplete, completion(len(t.modes)))
		t.seat(mode, seat{tooth: t.ID, name: t.Name, idle: t.idle, engaged: t.going, stalled: t.focus.stalled}, a)
	}
}

// timer adds an input that is true once the duration has passed since the effect.
func (t *subnet) timer(part string, duration scene.Time) (petri.Condition, effect) {
	elapsed := t.condition(petri.Input, part, duration.String()+" s have passed")
	t.timers = append(t.timers, timer{duration, elapsed})
	return elapsed, effect{Kind: plan.StartTimer, Index: len(t.timers) - 1}
}

// addEvents puts releasing before engaging, so that a tooth can do both in one round.
func (t *subnet) addEvents() {
	when, second := t.focus.when, t.focus.second
	engages, releases := []petri.Condition{when.present}, []petri.Condition(nil)
	switch t.Hold.Release {
	case combs.WhenItEnds:
		releases = []petri.Condition{when.absent}
	case combs.While, combs.Longer:
		releases = []petri.Condition{when.absent, second.absent}
	case combs.Until:
		engages, releases = append(engages, second.absent), []petri.Condition{second.present}
	case combs.After:
		elapsed, start := t.timer("timer", t.Hold.Time)
		releases, t.onEngage = []petri.Condition{elapsed}, append(t.onEngage, start)
	}
	rested := petri.Condition(none)
	if t.Cooldown > 0 {
		var start effect
		rested, start = t.timer("rested", t.Cooldown)
		t.onRelease = []effect{start}
	}
	if within := t.composite(); within != nil {
		engages, within.engaged = append(engages, within.inside), append(within.engaged, t.focus.engaged)
	}
	for _, ending := range t.endings() {
		if t.addEndings(ending, releases); t.checkSize() != nil { // Compile reports it
			return
		}
	}
	t.addImpasses()
	idle, engaged := []petri.Condition{t.idle}, t.working()
	if t.arms() {
		armed, spent := t.arming(rested)
		idle, engaged = append(idle, armed), append(engaged, spent)
	}
	t.focus.ready = maskOf(slices.Concat(engages, idle)...)
	if len(t.In) > 0 { // Work would have to know the phase
		t.focus.ready = maskOf(t.focus.engaged)
	}
	t.eventIn(t.In, t.Enter, "engage",
		petri.EventInfo{Reads: engages, Pre: slices.Concat(idle, t.turn()), Post: slices.Concat(engaged, t.recalls)}, t.onEngage)
}

func (t *subnet) addEndings(ending petri.EventInfo, releases []petri.Condition) {
	lasting := t.lastsIn()
	if t.onlyEnters() {
		t.event("finish", nil, ending.Pre, ending.Post, t.onRelease...)
	} else if ending.Reads = releases; releases != nil {
		t.eventIn(lasting, t.Afterwards, "release", ending, t.onRelease)
	}
	if ending.Reads = t.finishes; t.finishes != nil && !slices.Contains(ending.Pre, t.focus.stalled) {
		t.eventIn(lasting, t.Afterwards, "finish", ending, t.onRelease)
	}
	t.addReactions(ending)
	for _, other := range t.elsewhere(lasting) {
		t.event("leave", []petri.Condition{other}, ending.Pre, ending.Post, t.onRelease...)
	}
}

// elsewhere lists what puts the agent outside some phases, or outside the tooth's activity.
func (t *subnet) elsewhere(phases []string) []petri.Condition {
	if within := t.composite(); within != nil {
		return append(t.phasesBut(phases), within.outside)
	}
	return t.phasesBut(phases)
}

// arms reports whether the tooth can be released while its stimulus holds, and must then not engage again at once.
func (t *subnet) arms() bool {
	return t.Cooldown > 0 || !t.focus.onceEach && (!t.focus.rebinds || t.Reacts(combs.Abort, combs.Complete) || len(t.Do) > 0 && t.comb.CanFinish(t.Do))
}

// arming lets the tooth act again once it has rested, or else once its stimulus or its phase has ended.
func (t *subnet) arming(rested petri.Condition) (armed, spent petri.Condition) {
	armed, spent = t.condition(petri.Inner, "armed", t.Name+": armed"), t.condition(petri.Inner, "spent", t.Name+": spent")
	t.Mark(armed)
	causes := []petri.Condition{rested}
	if rested == none {
		causes = append([]petri.Condition{t.focus.when.absent}, t.elsewhere(t.In)...)
	}
	for _, cause := range causes {
		t.event("rearm", []petri.Condition{t.idle, cause}, []petri.Condition{spent}, []petri.Condition{armed})
	}
	return armed, spent
}
