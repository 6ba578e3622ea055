package editing

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/xstl"
)

// DeclareParameters gives a comb's kind a variable for each number parameter that is new in it, so that a scene can set it for each body.
// The comb as it was before may be nil.
func (d *Draft) DeclareParameters(comb, before *combs.Comb) {
	kind := d.project.Kind(comb.Kind)
	for _, t := range comb.Thresholds {
		isOld := before != nil &&
			slices.ContainsFunc(before.Thresholds, func(old xstl.Threshold) bool { return old.Parameter && old.Name == t.Name })
		if kind != nil && t.Parameter && !isOld && t.Unit != project.HoldsBody && t.Unit != project.HoldsRoute && !kind.Declares(t.Name) {
			declare := func(k *schema.Kind) { schema.Entry(&k.Variables, t.Name).Holds = project.HoldsNumber }
			_ = d.EditKind(kind.Name, declare) // the draft keeps the fault
		}
	}
}
