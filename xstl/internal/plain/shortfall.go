package plain

import (
	"context"
	"fmt"
	"slices"

	"understudy/xstl/explain"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// Shortfall narrows a formula that is false at a frame down to the one demand that is not met.
func (e *Evaluator) Shortfall(ctx context.Context, frame int) (shortfall explain.Shortfall, err error) {
	err = e.from(ctx, frame, func(s standpoint) {
		given := &account{checker: &checker{Evaluator: e}, told: never}
		n, s, subject := given.narrow(e.root, s, "")
		instead := &account{checker: given.checker, latest: s.frame, culprit: given.culprit, blamesAbsence: true}
		instead.tell(n, s, subject)
		if len(instead.statements) == 0 {
			instead.statements = []statement{{frame: s.frame, words: "that is not so"}}
		}
		shortfall = explain.Shortfall{Given: given.String(), Wanted: given.wanted(n, s, subject), Body: instead.culprit, Frame: instead.latest}
		instead.told = given.told
		if n.Op == core.Until && n.Source != nil && n.Source.Op == syntax.Eventually {
			shortfall.Instead = "that does not happen by " + given.clock(instead.latest) + "; "
			if first := instead.statements[0]; first.frame == instead.latest && !first.atBest {
				shortfall.Instead, instead.told = shortfall.Instead+"then ", instead.latest
			}
		}
		shortfall.Instead += instead.String()
	})
	return shortfall, err
}

// narrow goes down to the part of a false formula that is at fault, and tells the premises that it passes.
func (a *account) narrow(n *core.Node, s standpoint, subject string) (*core.Node, standpoint, string) {
	if n.Source == nil {
		return n, s, subject
	}
	switch written := n.Source.Op; {
	case written == syntax.Implies && n.Op == core.Or:
		a.tell(n.Args[0], s, subject)
		return a.narrow(n.Args[1], s, subject)
	case written == syntax.And && n.Op == core.And:
		return a.narrow(n.Args[slices.IndexFunc(n.Args, func(part *core.Node) bool { return !a.holds(part, s) })], s, subject)
	case written == syntax.Or && n.Op == core.Or && len(n.Args) == 2 && isCutShort(n.Source.Args[1]):
		return a.narrow(n.Args[0], s, subject)
	case written == syntax.Every && n.Op == core.Not:
		some := n.Args[0]
		body := a.closest(some, s)
		a.blame(body.ID)
		return a.narrow(some.Args[0].Args[0], s.binding(some, body), body.ID)
	case written == syntax.Always && n.Op == core.Not && n.Source.Axis.Index == 0 && n.Source.Lo == nil && n.Source.Hi == nil:
		until := n.Args[0]
		return a.narrow(until.Args[1].Args[0], s.at(a.witness(until, s)), subject)
	}
	return n, s, subject
}

// isCutShort recognises "not eventually[t, ...] true", which excuses a demand that the end of the take comes before.
func isCutShort(n *syntax.Node) bool {
	return n.Op == syntax.Not && n.Args[0].Op == syntax.Eventually && n.Args[0].Args[0].Op == syntax.True
}

func (a *account) wanted(n *core.Node, s standpoint, subject string) string {
	written := n.Origin
	switch {
	case written.Op == syntax.Eventually && n.Op == core.Until && n.Axis.Index == 0 && n.Lo == nil:
		if n.Hi == nil {
			return a.wanted(n.Args[1], s, subject) + ", at some time"
		}
		span := rounded(a.number(n.Hi, s), "s")
		if n.Hi.Op == core.Threshold && syntax.ThresholdWords(n.Hi.Text)[0] == n.Hi.Text { // a designer knows it by that name
			span = fmt.Sprintf("“%s” (%s)", n.Hi.Text, span)
		}
		return a.wanted(n.Args[1], s, subject) + ", within " + span
	case written.Op == syntax.Always && n.Op == core.Not && written.Axis.Index == 0 && written.Lo != nil && written.Hi != nil:
		until := n.Args[0]
		return fmt.Sprintf("%s, from %s to %s later", a.wanted(until.Args[1].Args[0], s, subject), rounded(a.number(until.Lo, s), "s"),
			rounded(a.number(until.Hi, s), "s"))
	case written.Op == syntax.Not && written.Args[0].Op == syntax.Is:
		clause := *written.Args[0]
		clause.Args = []*syntax.Node{clause.Args[0], {Op: syntax.Not, Args: clause.Args[1:]}}
		return syntax.Words(&clause)
	case isPredicate(written):
		return a.title(subject, s.frame) + " is " + syntax.Words(written)
	}
	return syntax.Words(written)
}

// isPredicate reports whether n's words need a subject and "is" before them.
func isPredicate(n *syntax.Node) bool {
	return n.SpeaksOfSubject() && (n.Op != syntax.Compare || syntax.IdiomOf(n) != syntax.NoIdiom) && n.Op != syntax.Is
}
