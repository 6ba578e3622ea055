package project

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/project/schema"
	"understudy/xstl"
)

// VariablesHolding lists the kind's variables that hold a "number", a "word", a "body" or a "route".
func (k *Kind) VariablesHolding(sort string) []string {
	return slices.DeleteFunc(k.holds.names(), func(name string) bool { return k.holds[name] != sort })
}

// DeclareParameters gives a comb's kind a variable for each number parameter that is new in it, so that a scene can set it for each body.
// The comb as it was before may be nil.
func (d *Draft) DeclareParameters(comb, before *combs.Comb) {
	kind := d.project.Kind(comb.Kind)
	for _, t := range comb.Thresholds {
		isOld := before != nil &&
			slices.ContainsFunc(before.Thresholds, func(old xstl.Threshold) bool { return old.Parameter && old.Name == t.Name })
		if kind != nil && t.Parameter && !isOld && t.Unit != aBody && t.Unit != aRoute && kind.holds[t.Name] == "" {
			declare := func(k *schema.Kind) { schema.Entry(&k.Variables, t.Name).Holds = aNumber }
			_ = d.EditKind(kind.Name, declare) // the draft keeps the fault
		}
	}
}
