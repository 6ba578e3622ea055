package xstl

import (
	"slices"
	"strings"

	"understudy/xstl/internal/syntax"
)

// A Clause is what a formula says of one subject, in ASCII.
type Clause struct {
	Subject string   // such as "a car is", "no car is" or "I am"; empty if the one phrase stands alone
	Phrases []string // all of them must hold
}

// Clauses takes the formula apart at each "and". It returns nil if Join would not give the same formula back.
func (f *Formula) Clauses() (clauses []Clause) {
	for _, part := range conjuncts(f.text.Root) {
		clauses = append(clauses, clauseOf(part))
	}
	if again, err := f.vocabulary.Join(clauses); err != nil || again.String() != f.String() {
		return nil
	}
	return clauses
}

func clauseOf(n *syntax.Node) (clause Clause) {
	if n.Op != syntax.Some && n.Op != syntax.No && n.Op != syntax.Every && n.Op != syntax.Is {
		return Clause{Phrases: []string{syntax.ASCII.Formula(n)}}
	}
	last := len(n.Args) - 1
	bare := *n
	bare.Args = slices.Concat(n.Args[:last], []*syntax.Node{{Op: syntax.True}})
	clause.Subject = strings.TrimSuffix(syntax.ASCII.Formula(&bare), " true")
	for _, phrase := range conjuncts(n.Args[last]) {
		clause.Phrases = append(clause.Phrases, syntax.ASCII.Formula(phrase))
	}
	return clause
}

func conjuncts(n *syntax.Node) []*syntax.Node {
	if n.Op == syntax.And {
		return n.Args
	}
	return []*syntax.Node{n}
}

// Join makes the formula that all the clauses hold. With none it is always true.
func (v Vocabulary) Join(clauses []Clause) (*Formula, error) {
	all := func(parts []string) string { return "((" + strings.Join(parts, ") and (") + "))" }
	var parts []string
	for _, clause := range clauses {
		parts = append(parts, clause.Subject+" "+all(clause.Phrases))
	}
	if parts == nil {
		return v.Parse("true")
	}
	bracketed, err := v.Parse(all(parts))
	if err != nil {
		return nil, err
	}
	return v.Parse(bracketed.String()) // so that a later message quotes it as it is printed
}
