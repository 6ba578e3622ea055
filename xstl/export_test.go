package xstl

import (
	"context"

	"understudy/xstl/explain"
	"understudy/xstl/internal/syntax"
)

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
	bare.Definition = nil
	if n.Definition != nil {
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

// Shortfall explains a formula that is false at the frame with the given index. It is zero for one that holds.
func (e *Evaluation) Shortfall(ctx context.Context, frame int) (explain.Shortfall, error) {
	if holds, err := e.Holds(ctx, frame); holds || err != nil {
		return explain.Shortfall{}, err
	}
	return e.plain.Shortfall(ctx, frame)
}

// Margin tells how far the formula is from changing its value at a frame, in the units of the
// comparison that comes nearest. It is at least zero where the formula holds, and at most zero where it does not.
func (e *Evaluation) Margin(ctx context.Context, frame int) (float64, error) {
	return e.plain.Margin(ctx, frame)
}
