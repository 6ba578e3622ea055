package report

import (
	"fmt"
	"slices"
	"strconv"

	"understudy/internal/base/prose"
	"understudy/recorder/learn"
	"understudy/recorder/rehearse"
	"understudy/runtime"
	"understudy/scene"
)

// Rehearsed tells how a comb does by itself in some takes.
type Rehearsed struct {
	Verdict  string   // whether it can do the lesson; empty if all the takes are answers
	Details  []string // where it first fails, what it never does, and the first take that could not be rehearsed
	Can, Not bool     // it can do all the takes; it cannot do one of them
}

// Rehearsal puts the verdicts on some takes into words.
func Rehearsal(verdicts learn.Rehearsal, takes []*scene.Take) (r Rehearsed) {
	var failures, obstacles, extras []string
	passed := 0
	for i, v := range verdicts {
		switch {
		case v == nil:
		case v.Obstacle != "":
			obstacles = append(obstacles, fmt.Sprintf("There is no rehearsal of %s: %s.", takes[i].Name, v.Obstacle))
		case v.Passed():
			passed++
			if len(v.Extra) > 0 {
				extras = append(extras, fmt.Sprintf("It also does %s in %s, as you did in another take but not there.", quoted(v.Extra), takes[i].Name))
			}
		default:
			failures = append(failures, fmt.Sprintf("In %s, %s.", takes[i].Name, Failure(v)))
		}
	}
	all := passed + len(failures) + len(obstacles)
	switch r.Not = len(failures) > 0; {
	case r.Not && all > 1:
		r.Verdict = fmt.Sprintf("The agent cannot do this lesson by itself: it fails %d of the %d takes.", len(failures), all)
	case r.Not:
		r.Verdict = "The agent cannot do this lesson by itself."
	case passed > 0 && passed < all:
		r.Verdict = fmt.Sprintf("The agent can do %d of the %d takes by itself. Of the rest that is not known.", passed, all)
	case passed > 0:
		r.Verdict, r.Can = "The agent can do this lesson by itself.", true
	case all > 0:
		r.Verdict = "It is not known whether the agent can do this lesson by itself."
	}
	first := func(lines []string) []string { return lines[:min(len(lines), 1)] }
	r.Details = slices.Concat(first(failures), neverDone(verdicts), first(extras), first(obstacles))
	return r
}

// Lines lists the verdict and then the details.
func (r Rehearsed) Lines() []string {
	if r.Verdict == "" {
		return nil
	}
	return append([]string{r.Verdict}, r.Details...)
}

// Failure tells the first thing that the agent misses or adds in a take.
func Failure(v *rehearse.Verdict) string {
	miss := v.Misses[0]
	if miss.Fell {
		return fmt.Sprintf("at %.1f s the agent fell out of the level, as you never did", miss.At.Seconds())
	}
	if miss.Added {
		return fmt.Sprintf("at %.1f s the agent did %q, but you did not", miss.At.Seconds(), miss.Action)
	}
	if m := miss.Movement; m != nil {
		instead := "tried to " + m.Words()
		if m.Verb == runtime.Stand {
			instead = "stood still"
		}
		return fmt.Sprintf("at %.1f s you %s, but the agent %s", miss.At.Seconds(), miss.Deed, instead)
	}
	instead := quoted(scene.Split(miss.Instead))
	switch {
	case miss.Instead == "":
		instead = "nothing"
	case scene.Has(miss.Instead, miss.Action): // but elsewhere, too briefly or to no effect
		instead = "not"
	}
	return fmt.Sprintf("at %.1f s you %s, but the agent did %s", miss.At.Seconds(), miss.Deed, instead)
}

// quoted lists actions, whose names may be any part of speech.
func quoted(actions []string) string {
	var words []string
	for _, action := range actions {
		words = append(words, strconv.Quote(action))
	}
	return prose.List(words, "and")
}

func neverDone(verdicts learn.Rehearsal) []string {
	never := verdicts.NeverDone()
	if len(never) == 0 {
		return nil
	}
	return []string{"You showed " + quoted(never) + ", which the agent never does."}
}
