package why

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/xstl/explain"
)

// reason takes the standing from the net, which is what ran. The checks only put it in words.
func (e *examiner) reason(t *combs.Tooth, s condnet.Standing, checks []explain.Check) (standing, words string) {
	standing, words = e.workReason(t, s)
	if standing != "" {
		return standing, words
	}
	fault := firstFault(checks)
	switch {
	case s.Acting && s.Stimulated:
		return Acting, "Its stimulus holds, and no tooth above it " + needs(t) + "." + awaited(s)
	case s.Acting:
		return Acting, keepingOn(t, fault) + awaited(s)
	case s.Engaged && len(s.Rivals) > 0:
		return PreEmpted, "It is set off, but " + e.names(s.Rivals) + " is higher, and goes first."
	case s.Engaged:
		return Acting, "It is set off, and has no action of its own."
	case len(t.In) > 0 && !slices.Contains(t.In, e.Decision.Phase):
		return OutOfPhase, fmt.Sprintf("It works only in the phase %s, and the phase is %s.", combs.PhaseWords(t.In...),
			combs.PhaseWords(e.Decision.Phase))
	case s.Rest > 0:
		return Resting, fmt.Sprintf("It has acted, and rests for %.1f s more.", s.Rest.Seconds())
	case s.Spent:
		return Spent, "It has acted, and will not again until its stimulus has ended and begun anew."
	case s.Stimulated && t.Enter == e.Decision.Phase && t.Enter != "" && len(t.Do) == 0:
		return Spent, "It only enters the phase " + combs.PhaseWords(t.Enter) + ", and that is the phase already."
	case s.Stimulated && t.Hold.Release == combs.Until:
		return HeldBack, "Its stimulus holds, but so does what ends it: " + t.Hold.Stimulus.Words() + "."
	case s.Stimulated:
		return HeldBack, "Its stimulus holds, but the phase has changed once in this step already."
	case fault != "":
		return NotSetOff, fault
	case (t.OnceEach || t.Each) && len(s.Served) > 0:
		return Spent, "It acts once for each body, and has acted for all that set it off now."
	case t.Unclaimed:
		return HeldBack, "Its stimulus holds, but only for bodies that other agents have claimed."
	case e.Comb.Rate > 0:
		return NotSetOff, "The agent has not perceived its stimulus yet. It decides " + combs.RateWords(e.Comb.Rate) + "."
	}
	return NotSetOff, "The agent has not perceived its stimulus."
}

// needs tells what a higher tooth would have to do to go first.
func needs(t *combs.Tooth) string {
	switch does := (combs.Mode{Parts: t.Do}); {
	case does.Movements() == nil:
		return "needs the same actions"
	case does.Actions() == nil:
		return "moves the agent"
	}
	return "moves the agent or needs the same actions"
}

// awaited tells of the steps in hand that last until something is so.
func awaited(s condnet.Standing) (text string) {
	for _, step := range s.Steps {
		if step.Until.IsSet() {
			text += " Its step now is: " + step.Words() + "."
		}
	}
	return text
}

func keepingOn(t *combs.Tooth, fault string) string {
	const earlier = "It was set off earlier, and keeps on "
	switch hold := t.Hold; {
	case hold.Release == combs.While:
		return earlier + "while " + hold.Stimulus.Words() + "."
	case hold.Release == combs.Until:
		return earlier + "until " + hold.Stimulus.Words() + "."
	case hold.Release == combs.After:
		return earlier + "for " + hold.Time.String() + " s."
	case hold.Release == combs.Longer:
		return earlier + "for " + hold.Time.String() + " s after its stimulus ends."
	case hold.Release == combs.WhenDone:
		return earlier + "until its steps are done."
	case fault == "":
		return earlier + "while the same body sets it off."
	}
	return earlier + "within the margin that stops it flickering."
}

func (e *examiner) names(ids []string) string {
	var names []string
	for _, id := range ids {
		names = append(names, "“"+e.Comb.Tooth(id).Name+"”")
	}
	return strings.Join(names, " with ")
}

// firstFault tells of the first phrase that keeps the stimulus from holding. It is empty if the stimulus holds.
func firstFault(checks []explain.Check) string {
	at := slices.IndexFunc(checks, func(c explain.Check) bool { return c.Depth == 0 && !c.Holds })
	if at < 0 {
		return ""
	}
	for i := at + 1; i < len(checks) && checks[i].Depth > checks[at].Depth; i++ {
		if checks[i].Depth == checks[at].Depth+1 && !checks[i].Holds {
			at = i
		}
	}
	check := checks[at]
	if absence, absent := strings.CutPrefix(check.Found, "there is no "); absent && check.Depth == 0 {
		return "There is no " + absence + "."
	}
	text := "It is not so that " + check.Words
	if negated, isNegation := strings.CutPrefix(check.Words, "not "); check.Depth > 0 && check.Body != "" && isNegation {
		text = "“" + check.Body + "” is " + negated
	} else if check.Depth > 0 && check.Body != "" && !strings.Contains(" "+check.Words, " is ") {
		text = "“" + check.Body + "” is not " + check.Words
	}
	if check.Found != "" {
		text += ": " + check.Found
	}
	return text + "."
}
