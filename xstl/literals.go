package xstl

import "understudy/xstl/internal/syntax"

// Literals lists the words that the formula compares variables with, with those in the phrases that it uses.
func (f *Formula) Literals() (words []string) {
	entered := map[*syntax.Definition]bool{}
	var visit func(*syntax.Node)
	visit = func(n *syntax.Node) {
		if n.Op == syntax.Word {
			words = append(words, n.Text)
		}
		if n.Op == syntax.Phrase && !entered[n.Definition] {
			entered[n.Definition] = true
			n.Definition.Body.Walk(visit)
		}
	}
	f.text.Root.Walk(visit)
	return words
}
