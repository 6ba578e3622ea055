package compiler

import (
	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/runtime"
)

func (c *compiler) addRule(rule *combs.Rule) (err error) {
	row := runtime.Rule{Name: rule.Name, Member: none, Activity: c.activity(rule.Within)}
	row.When, err = c.stimuli.Add(rule.When, c.comb.Thresholds)
	if err == nil && rule.Group != "" {
		row.Member, err = c.stimuli.Add(c.comb.Membership(rule.Group), c.comb.Thresholds)
	}
	c.program.Rules = append(c.program.Rules, row)
	return err
}

// completeRule gives a rule its conclusions, and notes what can make it due, so that an agent examines it only then.
func (b *Builder) completeRule(row *runtime.Rule, rule *combs.Rule) {
	row.Concludes = b.conclusions(rule.Concludes...)
	b.dependOnTerm(row, &b.program.Terms[row.When])
	for _, conclusion := range rule.Concludes {
		if value := conclusion.Value; value.Source == combs.MyVariable || value.Source == combs.ItsVariable {
			b.dependOnVariable(row, value.Name)
		}
	}
}

func (b *Builder) dependOnTerm(rule *runtime.Rule, term *runtime.Term) {
	terms := b.program.Terms
	switch term.Op {
	case "true", "not", "and", "or", "<", "<=", "=", "!=", ">=", ">", "same", "different",
		"number", "threshold", "word", "me", "bound", "abs", "+", "-", "*", "/":
	case "some", "id":
		rule.OfBodies = true
	case "present", "exists", "variable":
		rule.OfBodies = rule.OfBodies || terms[term.Args[0]].Op != "me"
		if term.Op == "variable" {
			b.dependOnVariable(rule, term.Text)
		}
	default:
		rule.OfFacts = true
	}
	for _, arg := range term.Args {
		b.dependOnTerm(rule, &terms[arg])
	}
}

func (b *Builder) dependOnVariable(rule *runtime.Rule, name string) {
	if belief := b.belief(name); belief != none {
		rule.Beliefs = lists.AppendOnce(rule.Beliefs, belief)
	} else {
		rule.OfFacts = true
	}
}
