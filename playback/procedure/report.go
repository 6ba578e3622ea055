package procedure

import (
	"fmt"
	"slices"
	"strings"

	"understudy/scene"
)

// A Report tells how a procedure has been carried out so far.
type Report struct {
	Entries  []Entry
	Finished bool
	Missed   []string // the steps that were left out, and those that it still takes to finish
}

// Clean reports whether the procedure was finished with no mistake.
func (r Report) Clean() bool { return r.Finished && r.faults() == 0 }

func (r Report) faults() int {
	return len(r.Missed) + len(slices.DeleteFunc(slices.Clone(r.Entries), func(e Entry) bool { return e.Mistake == "" }))
}

// An Entry is a step that was taken, or a mistake. In a run, a mistake moves no token.
type Entry struct {
	Time    scene.Time
	Actor   string // empty for a step with no action
	Step    string // empty for the mistake NoStep
	Mistake Mistake
	Words   string
}

// A Mistake is why an actor's action did not count.
type Mistake string

// The mistakes.
const (
	OutOfOrder Mistake = "out of order"
	WrongRole  Mistake = "wrong role"
	NotStarter Mistake = "another's sequence"
	TooFar     Mistake = "too far"
	NoStep     Mistake = "no such step"
)

// A run that goes round for ever keeps its newest entries.
const mostEntries = 10000

func (f *follower) note(entry Entry) {
	if len(f.entries) == 2*mostEntries {
		f.entries = slices.Clone(f.entries[mostEntries:])
	}
	f.entries = append(f.entries, entry)
}

func (f *follower) noteStep(m move) {
	e := &f.events[m.event]
	f.times[m.event]++
	if !e.Skip {
		f.lastActive = f.now
	}
	if e.Action == "" && e.When == nil {
		return
	}
	entry := Entry{Time: f.now, Step: e.Name, Words: f.tell(m)}
	if m.actor != nobody {
		entry.Actor = f.source.Actors[m.actor].ID
	}
	f.note(entry)
}

func (f *follower) noteMistake(d *deed) {
	entry := Entry{Time: d.time, Actor: d.actor, Mistake: NoStep,
		Words: fmt.Sprintf("%s did “%s”, which is no step of the procedure.", d.actor, strings.TrimSpace(d.action+" "+d.target))}
	if at := slices.IndexFunc(f.owed, func(m move) bool { return f.events[m.event].means(d) }); at >= 0 {
		entry.Step, entry.Mistake = f.events[f.owed[at].event].Name, OutOfOrder
		entry.Words, f.owed = fmt.Sprintf("%s did “%s” too late.", d.actor, entry.Step), slices.Delete(f.owed, at, at+1)
		f.note(entry)
		return
	}
	// Of the steps that it may have meant, the likeliest has its tokens, or else has been taken least.
	likeliest, least := nobody, 0
	for i := range f.events {
		rank := f.times[i]
		if f.marking.Firable(i) {
			rank = -1
		}
		if f.events[i].means(d) && (likeliest == nobody || rank < least) {
			likeliest, least = i, rank
		}
	}
	if likeliest != nobody {
		var why string
		entry.Step = f.events[likeliest].Name
		entry.Mistake, why = f.blame(likeliest, d)
		entry.Words = fmt.Sprintf("%s did “%s” %s.", d.actor, entry.Step, why)
		if f.forgiving {
			f.forgive(move{likeliest, f.actor(d.actor)})
		}
	}
	f.note(entry)
}

func (f *follower) blame(event int, d *deed) (Mistake, string) {
	e, actor := &f.events[event], f.actor(d.actor)
	way, comes := f.way(anyStep, func(at *state) bool { return at.marking.Firable(event) })
	switch first := f.stepNames(way); {
	case !comes && f.times[event] > 0:
		return OutOfOrder, "again"
	case !comes:
		return OutOfOrder, "when it was not due"
	case len(first) > 2:
		return OutOfOrder, fmt.Sprintf("too early, before “%s” and %d more steps", first[0], len(first)-1)
	case first != nil:
		return OutOfOrder, "too early, before " + quoted(first, "and")
	case !f.qualified(e).has(actor):
		return WrongRole, "without the assignment " + quoted(e.By, "or")
	case f.marking.Firable(event) && !f.carriers(e).has(actor):
		return NotStarter, "when only " + listed(f.ids(f.carriers(e)), "or") + " could go on"
	case !f.near(event, d):
		return TooFar, fmt.Sprintf("from %.1f m away, which is too far", d.gap)
	case !f.sensors[event].on:
		return OutOfOrder, "too early: it must wait until " + e.When.Words()
	}
	return OutOfOrder, "when it was not due"
}

func (f *follower) report() Report {
	r := Report{Entries: slices.Clone(f.entries), Missed: f.stepNames(f.owed)}
	_, r.Finished = f.way(skips, func(at *state) bool { return at.marking.Finished() })
	if !r.Finished {
		r.Missed = append(r.Missed, f.stepNames(f.rest())...)
	}
	return r
}
