package xstl

import (
	"context"

	"understudy/xstl/internal/syntax"
)

// Invariant returns what a formula that begins with a boundless "always" demands of each frame, or nil.
func (f *Formula) Invariant() *Formula {
	if root := f.text.Root; root.Op == syntax.Always && root.Axis.Index == 0 && root.Lo == nil && root.Hi == nil {
		return f.withRoot(root.Args[0])
	}
	return nil
}

// Margin tells how far the formula is from changing its value at a frame, in the units of the
// comparison that comes nearest. It is at least zero where the formula holds, and at most zero where it does not.
func (e *Evaluation) Margin(ctx context.Context, frame int) (float64, error) {
	return e.plain.Margin(ctx, frame)
}
