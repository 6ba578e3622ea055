package xstl

import (
	"context"

	"understudy/scene"
	"understudy/xstl/explain"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/plain"
)

// LooksThroughTime reports whether the formula's value can depend on other frames than the present.
func (f *Formula) LooksThroughTime(thresholds Thresholds) bool {
	formula, _, err := f.resolve(thresholds)
	return err == nil && formula.Root.Contains(func(n *core.Node) bool { return n.Op == core.Until && n.Axis.Index == 0 })
}

// Checklist goes through the formula phrase by phrase at the last of the views, in plain words.
// Of several bodies it tells of the one that comes closest to satisfying it, and of favoured if that is as close as any.
// It is empty if the agent is not there.
func (f *Formula) Checklist(ctx context.Context, views []*scene.View, agent, favoured string,
	thresholds Thresholds) (checks []explain.Check, err error) {
	formula, settings, err := f.resolve(thresholds)
	if err != nil || len(views) == 0 || views[len(views)-1].Body(agent) == nil {
		return nil, err
	}
	values, parameters := table(settings)
	return plain.New(formula, values, parameters, views, agent).Checklist(ctx, len(views)-1, favoured)
}
