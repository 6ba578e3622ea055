package condnet

import (
	"fmt"
	"slices"

	"understudy/condnet/plan"
	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/xstl"
)

type rule struct {
	plan.Rule
	concludes []Conclusion
}

func (c *Comb) checkRule(r *Rule) error {
	switch {
	case r.When == nil || len(r.Concludes) == 0:
		return &diag.Error{Cause: "a rule needs a condition and a conclusion",
			Remedy: `Give it lines such as "when my calls > 0" and "conclude my busy = 1".`}
	case r.Within != "" && !slices.Contains(c.Activities(), r.Within):
		return unknown("activity", r.Within, c.Activities(), "Name one that has teeth within it.")
	}
	if _, has := r.When.Subject(); !has && modeOf(r.Concludes).needsBody() {
		return &diag.Error{Cause: "the rule speaks of its body, but the condition names none",
			Remedy: "Begin the condition as in: when a guard is near."}
	}
	var alone xstl.Stimuli
	if _, err := alone.Add(r.When, c.Thresholds); err != nil {
		return err
	} else if alone.Remember() {
		return &diag.Error{Cause: "a rule concludes at once, so it cannot speak of the past or the future",
			Remedy: "Keep that in a belief, which may fade."}
	}
	return c.checkConclusions(r.Concludes)
}

func (b *builder) addRules() (err error) {
	for i := range b.comb.Rules {
		source := &b.comb.Rules[i]
		r := rule{plan.Rule{Name: source.Name, Member: none, Activity: slices.Index(b.comb.Activities(), source.Within)}, source.Concludes}
		if err = b.comb.checkRule(source); err == nil {
			r.When, err = b.stimuli.Add(source.When, b.thresholds)
		}
		if err == nil && source.Group != "" {
			r.Member, err = b.stimuli.Add(b.comb.membership(source.Group), b.thresholds)
		}
		if err != nil {
			return fmt.Errorf("rule %q: %w", source.Name, err)
		}
		b.rules = append(b.rules, r)
	}
	if len(b.rules) == 0 {
		return nil
	}
	terms, _, _ := b.stimuli.Terms()
	beliefs := b.comb.beliefNames()
	for i := range b.rules {
		r := &b.rules[i]
		r.depend(terms[r.When], beliefs)
		for _, conclusion := range r.concludes {
			r.Concludes = append(r.Concludes, conclusion)
			if value := conclusion.Value; value.Source == MyVariable || value.Source == ItsVariable {
				r.depend(xstl.Term{Op: "variable", Text: value.Name, Args: []xstl.Term{{Op: "me"}}}, beliefs)
			}
		}
	}
	return nil
}

func (r *rule) depend(t xstl.Term, beliefs []string) {
	switch t.Op {
	case "true", "not", "and", "or", "compare", "same", "number", "threshold", "word", "me", "bound", "abs", "+", "-", "*", "/":
	case "some", "id":
		r.OfBodies = true
	case "present", "exists":
		r.OfBodies = r.OfBodies || t.Args[0].Op != "me"
	case "variable":
		belief := slices.Index(beliefs, t.Text)
		r.OfBodies, r.OfFacts = r.OfBodies || t.Args[0].Op != "me", r.OfFacts || belief < 0
		if belief >= 0 && !slices.Contains(r.Beliefs, belief) {
			r.Beliefs = append(r.Beliefs, belief)
		}
	default:
		r.OfFacts = true
	}
	for _, arg := range t.Args {
		r.depend(arg, beliefs)
	}
}

// Senses returns those of the net's agents.
func (n *Net) Senses() scene.Senses { return n.mindSenses }
