package condnet

import (
	"slices"

	"understudy/xstl"
)

// A subnet is the tooth that is being built.
type subnet struct {
	*builder
	*Tooth
	idle     Condition
	focus    focus
	recalls  []Condition
	finishes []Condition // all true once every mode has finished; empty if one never does
	onEngage []effect
}

func (t *subnet) condition(role Role, part, name string) Condition {
	return t.add(name, role, Place{Tooth: t.ID, Part: part})
}

func (t *subnet) event(part string, reads, pre, post []Condition, effects ...effect) {
	t.addEvent(EventInfo{Name: t.Name + ": " + part, Place: Place{Tooth: t.ID, Part: part}, Reads: reads, Pre: pre, Post: post}, effects...)
}

func (b *builder) tooth(tooth *Tooth) error {
	if err := b.comb.checkTooth(tooth); err != nil {
		return err
	}
	t := &subnet{builder: b, Tooth: tooth, onEngage: []effect{{bindSubject, len(b.focuses)}}}
	t.idle, t.focus.engaged = t.condition(Inner, "idle", t.Name+": idle"), t.condition(Inner, "engaged", t.Name+": engaged")
	t.Mark(t.idle)
	if err := t.perception(); err != nil {
		return err
	}
	t.addModes()
	t.addEvents()
	b.focuses = append(b.focuses, t.focus)
	return nil
}

func (t *subnet) perception() (err error) {
	release, second := t.Hold.Release, t.Hold.Stimulus
	t.focus.rebinds = release == WhenItEnds || release == While || release == Longer
	t.focus.second = sense{none, none, none}
	if t.focus.when, err = t.sense(t.When, "on", "off"); err != nil {
		return err
	}
	switch release {
	case While, Until:
		kind, _ := t.When.Subject()
		about := second.About(kind)
		t.focus.sameBody, second = about != second, about
	case Longer:
		second = t.When.Lately(t.Hold.Time.Seconds())
	default:
		return nil
	}
	present := ""
	if release == Until {
		present = "second on"
	}
	t.focus.second, err = t.sense(second, present, "second off")
	return err
}

// sense adds a stimulus and its complement. The first is left out if it has no part to play.
func (t *subnet) sense(formula *xstl.Formula, presentPart, absentPart string) (s sense, err error) {
	if s.present = none; presentPart != "" {
		s.present = t.condition(Input, presentPart, formula.Words())
	}
	s.absent = t.condition(Input, absentPart, "not: "+formula.Words())
	s.stimulus, err = t.stimuli.Add(formula, t.thresholds)
	return s, err
}

func (t *subnet) addModes() {
	for _, mode := range t.Do {
		a := activity{finished: none, resumes: t.Resumes, tooth: t.ID, focus: len(t.focuses)}
		if allCanFinish(t.Do) {
			a.finished = t.condition(Input, "finished", "finished: "+mode.words())
			t.finishes = append(t.finishes, a.finished)
		}
		for _, channel := range t.comb.channelsOf(mode) {
			t.recalls = append(t.recalls, t.recall[channel])
		}
		t.onEngage = append(t.onEngage, effect{restartMode, len(t.modes)})
		t.seat(mode, seat{tooth: t.ID, name: t.Name, idle: t.idle, engaged: t.focus.engaged}, a)
	}
}

func allCanFinish(modes []Mode) bool {
	return !slices.ContainsFunc(modes, func(m Mode) bool { return !m.canFinish() })
}

// addEvents puts releasing before engaging, so that a tooth can do both in one round.
func (t *subnet) addEvents() {
	when, second := t.focus.when, t.focus.second
	engages, releases := []Condition{when.present}, []Condition(nil)
	switch t.Hold.Release {
	case WhenItEnds:
		releases = []Condition{when.absent}
	case While, Longer:
		releases = []Condition{when.absent, second.absent}
	case Until:
		engages, releases = append(engages, second.absent), []Condition{second.present}
	case After:
		releases = []Condition{t.condition(Input, "timer", t.Hold.Time.String()+" s have passed")}
		t.onEngage = append(t.onEngage, effect{startTimer, len(t.timers)})
		t.timers = append(t.timers, timer{t.Hold.Time, releases[0]})
	}
	engaged, idle := []Condition{t.focus.engaged}, []Condition{t.idle}
	if releases != nil {
		t.event("release", releases, engaged, slices.Concat(idle, t.recalls))
	}
	if t.finishes != nil {
		t.event("finish", t.finishes, engaged, slices.Concat(idle, t.recalls))
	}
	if !t.focus.rebinds || t.finishes != nil {
		armed, spent := t.condition(Inner, "armed", t.Name+": armed"), t.condition(Inner, "spent", t.Name+": spent")
		t.Mark(armed)
		t.event("rearm", []Condition{t.idle, when.absent}, []Condition{spent}, []Condition{armed})
		idle, engaged = append(idle, armed), append(engaged, spent)
	}
	t.event("engage", engages, idle, slices.Concat(engaged, t.recalls), t.onEngage...)
}
