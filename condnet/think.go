package condnet

import (
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/plan"
	"understudy/scene"
	"understudy/xstl"
)

type rule struct {
	plan.Rule
	concludes []combs.Conclusion
}

func (b *builder) addRules() (err error) {
	for i := range b.comb.Rules {
		source := &b.comb.Rules[i]
		r := rule{plan.Rule{Name: source.Name, Member: none, Activity: slices.Index(b.comb.Activities(), source.Within)}, source.Concludes}
		r.When, err = b.stimuli.Add(source.When, b.thresholds)
		if err == nil && source.Group != "" {
			r.Member, err = b.stimuli.Add(b.comb.Membership(source.Group), b.thresholds)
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
	beliefs := b.comb.BeliefNames()
	for i := range b.rules {
		r := &b.rules[i]
		r.depend(terms[r.When], beliefs)
		for _, conclusion := range r.concludes {
			r.Concludes = append(r.Concludes, conclusion)
			if value := conclusion.Value; value.Source == combs.MyVariable || value.Source == combs.ItsVariable {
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
