package xstl

import "understudy/xstl/internal/syntax"

// Literally turns the plain evaluator's shortcuts off.
func (e *Evaluation) Literally() *Evaluation {
	e.plain.Literal = true
	return e
}

// Tree returns the syntax tree without its columns.
func (f *Formula) Tree() *syntax.Node { return withoutColumns(f.text.Root) }

func withoutColumns(n *syntax.Node) *syntax.Node {
	if n == nil {
		return nil
	}
	bare := *n
	bare.Column, bare.Args, bare.Lo, bare.Hi = 0, nil, withoutColumns(n.Lo), withoutColumns(n.Hi)
	if bare.Definition = nil; n.Definition != nil {
		bare.Text = n.Definition.Name()
	}
	for _, arg := range n.Args {
		bare.Args = append(bare.Args, withoutColumns(arg))
	}
	return &bare
}

// Phrases lists the standard vocabulary.
func Phrases() (names []string) {
	for _, definition := range standardVocabulary().Definitions() {
		names = append(names, definition.Name())
	}
	return names
}
