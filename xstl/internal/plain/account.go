package plain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// An account gathers true statements that decided a formula's value.
type account struct {
	*checker
	statements []statement
	told       int // the last frame whose time has been put in words
	latest     int // the last frame that had a bearing

	culprit       string // the first body that it turned on, other than the agent
	blamesAbsence bool   // that may be one which only came closest
}

type statement struct {
	frame   int
	subject string // the id of the body that the words follow, if they need one
	words   string
	atBest  bool // of all the frames in which something was awaited, this came closest
}

func (a *account) blame(id string) {
	if id != a.agent {
		a.culprit = cmp.Or(a.culprit, id)
	}
}

// tell adds what is so of the parts that the user wrote, down to their phrases.
func (a *account) tell(n *core.Node, s standpoint, subject string) {
	switch {
	case n.Op == core.True:
	case n.Source != nil && slices.Contains([]syntax.Op{syntax.Phrase, syntax.From, syntax.Compare, syntax.Freeze}, n.Source.Op):
		a.state(n, s, subject)
	case n.Op == core.Not:
		a.tell(n.Args[0], s, subject)
	case n.Op == core.And && n.Args[0].Op == core.Present:
		if body := a.body(n.Args[0].Args[0], s); body != nil {
			a.blame(body.ID)
			a.tell(n.Args[1], s, body.ID)
		} else {
			a.statements = append(a.statements, statement{frame: s.frame, words: fmt.Sprintf("“%s” is not there", a.name(n.Args[0].Args[0], s))})
		}
	case n.Op == core.And, n.Op == core.Or:
		for _, part := range a.deciding(n, s) {
			a.tell(part, s, subject)
		}
	case n.Op == core.Some && len(a.candidates(n, s)) == 0:
		words, _ := a.found(n, s)
		a.statements = append(a.statements, statement{frame: s.frame, words: words})
	case n.Op == core.Some:
		body := a.closest(n, s)
		if a.blamesAbsence || a.holds(n, s) {
			a.blame(body.ID)
		}
		a.tell(n.Args[0], s.binding(n, body), body.ID)
	case n.Op == core.Until && n.Axis.Index == 0:
		a.tellOfTime(n, s, subject)
	default:
		a.state(n, s, subject)
	}
}

// tellOfTime tells of the frame in which the goal came, or else the wait for it was broken, or else it came closest.
func (a *account) tellOfTime(n *core.Node, s standpoint, subject string) {
	if found := a.witness(n, s); found != never {
		a.latest = max(a.latest, found)
		a.tell(n.Args[1], s.at(found), subject)
		return
	}
	from, to := core.Span(n.Lo, n.Hi, a.thresholds(s))
	const noticeable = 0.1 // as fine as measurements are told
	best, last, most := never, never, math.Inf(-1)
	for j := s.frame; a.stays(n, s.at(j)); j += n.Axis.Sign {
		away := (a.views[j].Time - a.views[s.frame].Time) * scene.Time(n.Axis.Sign)
		if away > to {
			break
		}
		a.latest = max(a.latest, j)
		if !a.holds(n.Args[0], s.at(j)) {
			a.tell(n.Args[0], s.at(j), subject)
			return
		}
		if away < from {
			continue
		}
		last = j
		if a.margin(n.Args[1], s.at(j)) >= most {
			best, most = j, a.margin(n.Args[1], s.at(j))
		}
	}
	if last == never {
		return
	}
	if most-a.margin(n.Args[1], s.at(last)) < noticeable {
		best = last
	}
	first := len(a.statements)
	a.tell(n.Args[1], s.at(best), subject)
	if first < len(a.statements) {
		a.statements[first].atBest = best != last && a.blamesAbsence && n.Source != nil
	}
}

// state adds one phrase, or its denial, with what was measured.
func (a *account) state(n *core.Node, s standpoint, subject string) {
	words, holds := syntax.Words(n.Origin), a.holds(n, s)
	if !isPredicate(n.Origin) {
		subject = ""
	}
	readings := a.measured(n, s)
	switch {
	case n.Op == core.Doing && !holds && a.body(n.Args[0], s) != nil:
		words, readings = "doing nothing", nil
		if a.body(n.Args[0], s).Action != "" {
			words = fmt.Sprintf("doing “%s”", a.body(n.Args[0], s).Action)
		}
	case holds && (n.Op == core.State || n.Op == core.Doing || n.Op == core.Emitting):
		readings = nil
	case !holds && subject != "":
		words = "not " + words
	case !holds:
		words = "it is not so that " + words
	}
	if readings != nil {
		words += " (" + strings.Join(readings, "; ") + ")"
	}
	a.statements = append(a.statements, statement{frame: s.frame, subject: subject, words: words})
}

// measured is found without the limits that the phrase itself has said.
func (a *account) measured(n *core.Node, s standpoint) (readings []string) {
	switch n.Op {
	case core.Not, core.And, core.Or:
		parts := n.Args
		if n.Op != core.Not {
			parts = a.deciding(n, s)
		}
		for _, part := range parts {
			readings = append(readings, a.measured(part, s)...)
		}
		return slices.Compact(readings)
	case core.Compare:
		words, _, _ := strings.Cut(a.comparison(n, s), ", which is ")
		if limit := n.Args[1]; limit.Op == core.Threshold && !strings.Contains(words, syntax.QuotedThreshold(limit.Text)) {
			words += fmt.Sprintf(", and %s is %s", syntax.QuotedThreshold(limit.Text), rounded(a.number(limit, s), units[limit.Type]))
		}
		return []string{words}
	}
	if words, _ := a.found(n, s); words != "" {
		return []string{words}
	}
	return nil
}

// String joins the statements, and names each time and each subject once.
func (a *account) String() string {
	var text strings.Builder
	a.statements = slices.Compact(a.statements) // two actions that it is not doing are both told as the one that it is
	for i, s := range a.statements {
		switch {
		case i > 0 && s.frame == a.told && s.subject != "" && s.subject == a.statements[i-1].subject:
			text.WriteString(" and " + s.words)
			continue
		case i > 0:
			text.WriteString(", and ")
		}
		if s.atBest {
			text.WriteString("it comes closest at " + a.clock(s.frame) + ", when ")
		} else if s.frame != a.told {
			text.WriteString("at " + a.clock(s.frame) + ", ")
		}
		a.told = s.frame
		if s.subject != "" {
			text.WriteString(a.title(s.subject, s.frame) + " is ")
		}
		text.WriteString(s.words)
	}
	return text.String()
}

func (a *account) clock(frame int) string {
	return amount(math.Round(100*a.views[frame].Time.Seconds())/100, "s")
}

func (a *account) title(id string, frame int) string {
	if body := a.views[frame].Body(id); body != nil {
		return prose.Body(body.Kind, id)
	}
	return prose.Body("", id)
}
