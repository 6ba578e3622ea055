package ask

import (
	"cmp"
	"fmt"
	"slices"

	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

// A fact is something that may be so in a frame, in words that can be followed by when it was.
type fact struct {
	words   string
	instant bool
}

// history tells when each fact at stake was so, in the order in which they first were.
func (n *narrator) history() (sentences []string) {
	var facts []fact
	frames := map[fact][]int{}
	for i, view := range n.views {
		for _, f := range lists.Distinct(n.factsIn(view)) {
			facts = lists.AppendOnce(facts, f)
			frames[f] = append(frames[f], i)
		}
	}
	for _, f := range facts {
		if f.instant || len(frames[f]) < len(n.views) { // the present tells the rest
			sentences = append(sentences, f.words+" "+n.when(frames[f], f.instant))
		}
	}
	if n.past == nil && sentences == nil {
		return nil
	}
	return slices.Insert(sentences, 0, fmt.Sprintf("the scene began %s s ago", n.ago(0)))
}

func (n *narrator) ago(frame int) string {
	return rounded((n.last.Time - n.views[frame].Time).Seconds())
}

func (n *narrator) when(frames []int, instant bool) string {
	var times []string
	if instant {
		for _, frame := range frames {
			times = append(times, n.ago(frame))
		}
		return prose.List(times, "and") + " s ago"
	}
	for len(frames) > 0 {
		run := 1
		for run < len(frames) && frames[run] == frames[0]+run {
			run++
		}
		if from, to := frames[0], frames[run-1]+1; to == len(n.views) {
			times = append(times, fmt.Sprintf("for the last %s s", n.ago(from-1)))
		} else {
			times = append(times, fmt.Sprintf("from %s to %s s ago", n.ago(max(0, from-1)), n.ago(to-1)))
		}
		frames = frames[run:]
	}
	return prose.List(times, "and")
}

// factsIn lists the events of a frame, and the states, distances and values that a clause speaks of.
func (n *narrator) factsIn(view *scene.View) (facts []fact) {
	me := view.Body(n.me.ID)
	facts = n.limitsMet(fragment.World, "", view.Vars, func() string { return "the world's" })
	for i := range view.Bodies {
		b := &view.Bodies[i]
		owner, kind, was := fragment.Other, b.Kind, "was"
		who, whose := func() string { return n.name(b) }, func() string { return n.name(b) + "'s" }
		if b == me {
			owner, kind, was = fragment.Self, "", "were"
			who, whose = func() string { return "you" }, func() string { return "your" }
		}
		for _, event := range b.Events {
			facts = append(facts, fact{fmt.Sprintf("%s emitted %q", who(), event.Name), true})
		}
		for _, state := range scene.Split(b.State) {
			if slices.ContainsFunc(n.past, func(c fragment.Clause) bool { return c.Owner == owner && c.Kind == kind && c.State == state }) {
				facts = append(facts, fact{words: fmt.Sprintf("%s %s %s", who(), was, state)})
			}
		}
		at := slices.IndexFunc(n.past, func(c fragment.Clause) bool { return c.Kind == kind && c.Gauge == fragment.ByGap })
		if b != me && at >= 0 && me.Box.Gap(&b.Box) <= n.past[at].Limit {
			facts = append(facts, fact{words: fmt.Sprintf("%s was within %s m", who(), rounded(n.past[at].Limit))})
		}
		facts = append(facts, n.limitsMet(owner, kind, b.Vars, whose)...)
	}
	return facts
}

// limitsMet tells which of a subject's variables are as a clause would have them. It goes by the first clause on each side of each.
func (n *narrator) limitsMet(owner fragment.Owner, kind string, vars map[string]scene.Value, whose func() string) (facts []fact) {
	var heeded []fragment.Clause
	for _, c := range n.past {
		value, has := vars[c.Variable]
		side := fragment.Clause{Variable: c.Variable, Word: c.Word, Test: fragment.Test{Gauge: c.Gauge}}
		if !has || c.Owner != owner || c.Kind != kind || slices.Contains(heeded, side) {
			continue
		}
		heeded = append(heeded, side)
		bound := ""
		switch {
		case c.Gauge == fragment.ValueBelow && value.Number <= c.Limit:
			bound = "at most "
		case c.Gauge == fragment.ValueAbove && value.Number >= c.Limit:
			bound = "at least "
		case c.Word == "" || c.Word != value.Word:
			continue
		}
		facts = append(facts, fact{words: fmt.Sprintf("%s %s was %s%s", whose(), c.Variable, bound, cmp.Or(c.Word, rounded(c.Limit)))})
	}
	return facts
}
