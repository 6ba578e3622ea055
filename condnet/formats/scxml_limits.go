package formats

import (
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
)

// checkChartable refuses what the chart has no region for. Senses need none, as its host judges the stimuli.
func (n *Net) checkChartable() error {
	what := ""
	for i := range n.comb.Teeth {
		t := &n.comb.Teeth[i]
		refused := isRandomInTime(combs.Mode{Parts: t.Do})
		for _, setting := range t.Settings() {
			refused = refused || setting.NotInSCXML
		}
		if refused {
			what = fmt.Sprintf("the workframe %q", t.Name)
		} else if (combs.Mode{Parts: t.Do}).HasGoals() {
			what = fmt.Sprintf(`the step with "until" in the tooth %q`, t.Name)
		}
		if (combs.Mode{Parts: t.Do}).Movements() != nil {
			what = fmt.Sprintf("the movement in the tooth %q", t.Name)
		}
	}
	switch {
	case len(n.comb.Beliefs) > 0:
		what = "beliefs"
	case n.world.PartOf("", "turn") != none:
		what = "teeth of equal priority"
	case isRandomInTime(combs.Mode{Parts: n.comb.Otherwise}):
		what = "a random time"
	case combs.Mode{Parts: n.comb.Otherwise}.HasGoals():
		what = `a step with "until"`
	case combs.Mode{Parts: n.comb.Otherwise}.Movements() != nil:
		what = `the movement in "otherwise"`
	case n.comb.Rate > 0:
		what = "a rate of deciding"
	case what == "":
		return nil
	}
	return &diag.Error{Cause: "SCXML cannot carry " + what, Remedy: "Export it to an engine, or as JSON."}
}

func isRandomInTime(m combs.Mode) bool {
	return m.UpTo > 0 || slices.ContainsFunc(m.Parts, isRandomInTime)
}
