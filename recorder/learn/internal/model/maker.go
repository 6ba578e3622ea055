package model

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/stretches"
)

// A Lesson is what there is to learn from on one channel.
type Lesson struct {
	*measure.Timeline
	*clauses.Catalogue
	*stretches.Shown
}

// A Maker makes the teeth of guesses: it works out when each would be engaged, and its size.
type Maker struct {
	*Lesson
	Aims    *purposes
	InUse   *Machine // whose phases clauses may speak of, or nil
	known   map[fragment.Clause]*stimulus
	made    map[recipe]*Tooth
	isBrief bool // the lesson is a correction that overrules, which has only one occasion for anything
	spare   bitset.Bits
}

// NewMaker returns one with no machine in use.
func NewMaker(l *Lesson) *Maker {
	return &Maker{Lesson: l, Aims: newPurposes(l), known: map[fragment.Clause]*stimulus{}, made: map[recipe]*Tooth{}, spare: l.Blank()}
}

// A recipe is all that a tooth with one step follows from.
type recipe struct {
	when, also, keep, until     *stimulus
	delay, seconds, rest, lasts float64
	release                     combs.Release
	once                        bool
	action                      int
}

// NewTooth works out when a rule would be engaged, as the automaton would find it.
func (mk *Maker) NewTooth(r Rule, does Routine) *Tooth {
	if r.Release == combs.WhenItEnds && does.Form == combs.Sequence && len(does.Steps) == 2 && mk.Actions[does.Steps[1].Action] == "" &&
		mk.TapLengths[does.Steps[0].Action] > 0 {
		does = Just(does.Steps[0].Action) // a tap ends by itself
	}
	if does.IsPlain() && mk.TapLengths[does.Steps[0].Action] > 0 {
		r.Release, r.Keep, r.Seconds = combs.WhenDone, fragment.Clause{}, 0
	}
	key := recipe{when: mk.stimulusOf(&r.When), delay: r.Delay, seconds: r.Seconds, rest: r.Rest, release: r.Release, once: r.Once}
	if r.Joined {
		key.also = mk.stimulusOf(&r.Also)
	}
	if r.Release == combs.While {
		key.keep = mk.stimulusOf(&r.Keep)
	}
	only := &does.Steps[0]
	if !does.IsPlain() || only.Awaited {
		return mk.makeTooth(&r, does, &key)
	}
	key.action, key.lasts = only.Action, only.Seconds
	if only.Caused {
		key.until = mk.stimulusOf(&only.Until)
	}
	t := mk.made[key]
	if t == nil {
		if mk.isFull(len(mk.made), 2000) {
			clear(mk.made)
		}
		t = mk.makeTooth(&r, does, &key)
		mk.made[key] = t
	}
	return t
}

func (mk *Maker) makeTooth(r *Rule, does Routine, parts *recipe) *Tooth {
	t := mk.tidyTooth(r, does)
	t.when, t.also, t.keep = parts.when, parts.also, parts.keep
	for i := range t.Steps {
		s := &t.Steps[i]
		s.isIdle = mk.Actions[s.Action] == ""
		if s.Caused && (s.ending == nil || s.ending.maker != mk || s.ending.clause != s.Until) {
			s.ending = mk.stimulusOf(&s.Until)
		}
	}
	for lean := range measure.Slants {
		t.Engaged[lean] = mk.engaged(t, lean)
		t.echoes[lean] = mk.echoesOf(t, lean)
	}
	t.Size, t.Sizes = mk.sizeOfTooth(t), mk.sizesOfClauses(t)
	return t
}

// tidyTooth drops the parts that would do nothing, and gives a tap its length.
func (mk *Maker) tidyTooth(r *Rule, does Routine) *Tooth {
	t := &Tooth{Rule: *r, Routine: does}
	t.Steps = slices.Clone(t.Steps)
	last := &t.Steps[len(t.Steps)-1]
	t.Once = t.Once && t.When.Owner == fragment.Other && !t.When.Absent
	t.Resumes = t.Resumes && !t.IsPlain()
	switch {
	case t.IsPlain() && mk.TapLengths[last.Action] > 0:
		*last = Step{Action: last.Action, Seconds: mk.TapLengths[last.Action]}
	case t.Release != combs.WhenDone && t.Form != combs.Loop:
		last.Seconds, last.Until, last.Caused = 0, fragment.Clause{}, false
	}
	return t
}

// NewDefault makes what a guess does when no tooth acts.
func (mk *Maker) NewDefault(action int) *Tooth {
	t := &Tooth{Routine: Just(action), Engaged: [measure.Slants]bitset.Bits{mk.Valid, mk.Valid, mk.Valid}}
	switch a := &mk.Aims.byAction[action]; {
	case mk.Moves != nil && mk.Moves.IsReaction(mk.Actions[action]):
		t.Size = restlessCost
	case action > 0 && mk.Actions[0] == "" && 4*mk.Doing[action].Count() < mk.Doing[0].Count():
		t.Size = restlessCost
	case a.pointings == nil:
	case a.isTrip:
		t.Size, t.Steps[0].At = namingCost, a.destination.Body
	case a.kinds != nil && a.stops == nil: // it is done for the sake of a body
		t.Size = misaimCost
	}
	return t
}

// isFull bounds a cache whose entries have so many bytes beside their samples. Longer takes get more room, up to a point.
func (mk *Maker) isFull(entries, overhead int) bool {
	const fewest, mostTimes = 10000, 6
	bytes := entries * (overhead + 24*len(mk.Valid))
	return bytes > measure.CacheBytes && entries > fewest || bytes > mostTimes*measure.CacheBytes
}
