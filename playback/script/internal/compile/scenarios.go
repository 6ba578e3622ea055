package compile

import (
	"fmt"

	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
)

// scenarios are those of a script.
type scenarios struct {
	byName  map[string]*machine.Scenario
	current *machine.Scenario // being read
}

// announce reads the first line of each scenario, so that one can use another that is written later.
// It returns the call that starts the script.
func (s *scenarios) announce(lines []*source.Line) (first *machine.Call) {
	for _, line := range lines {
		if l := *line; l.Accept("scenario") {
			at, scenario := l.Spot(), &machine.Scenario{Name: l.Name("the scenario's name")}
			if s.byName[scenario.Name] != nil {
				at.Fail(fmt.Sprintf("two scenarios are called %q", scenario.Name), "Give each a name of its own.")
			}
			parameters(&l, func(_ string, _ source.Spot, t expr.Type) { scenario.Takes = append(scenario.Takes, t) })
			s.byName[scenario.Name] = scenario
			if first != nil {
				continue
			}
			first = (&machine.Call{Scenario: scenario, Label: scenario.Name, Tie: machine.Tie{At: at, Awaited: true}})
			if scenario.Takes != nil {
				at.Fail("the first scenario starts with the scene, so it cannot have parameters",
					`Put one above it that has the line "use `+scenario.Name+`(...)".`)
			}
		}
	}
	return first
}

func parameters(l *source.Line, each func(name string, at source.Spot, t expr.Type)) {
	const remedy = "Write it as in: scenario cross(who: actor, goal: place). A name of several words goes in quotes."
	if l.Accept("(") {
		for more := !l.Begins(")"); more; more = l.Accept(",") {
			name, at := expr.NewName(l)
			l.Expect(":", remedy)
			each(name, at, expr.Type(oneOf(l, "type", expr.Types())))
		}
		l.Expect(")", remedy)
	}
	l.Finish(remedy)
}
