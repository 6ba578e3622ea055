package write

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
	"understudy/xstl"
)

// modeOf is mode, with the targets that the tooth's steps must name.
func (r *part) modeOf(t *model.Tooth) combs.Mode {
	if loop, tours := r.touring(t); tours {
		return loop
	}
	does := t.Draft().Routine
	for i := range does.Steps {
		own := &does.Steps[i]
		own.At = r.Aims.PlaceOf(t, i)
		isBound := t.When.Owner == fragment.Other && !t.When.Absent && t.When.Kind == own.Until.Kind
		if r.Moves != nil {
			if kind, moves := r.Moves.GoalOf(r.Actions[own.Action]); moves {
				isBound = kind != "" && kind == own.Until.Kind
			}
		}
		isGap := own.Until == fragment.Within(own.Until.Kind, own.Until.Limit)
		own.Arrives = own.Caused && isGap && isBound && own.At == "" // a game may lack a named body, and the step must still end
	}
	return r.mode(does)
}

func (r *part) mode(does model.Routine) combs.Mode {
	parts := make([]combs.Mode, len(does.Steps))
	for i, s := range does.Steps {
		parts[i] = combs.Mode{Action: scene.Join(r.Actions[s.Action], r.companions[r.Actions[s.Action]]), Percent: math.Round(100 * s.Share)}
		if !s.Awaited {
			parts[i].For = scene.Seconds(s.Seconds)
		}
		if s.Arrives {
			parts[i].Until = r.arrivalWithin(s.Until.Limit)
		} else if s.Caused {
			parts[i].Until.When = r.endingOf(&s.Until)
		}
		if s.At != "" {
			parts[i].At = bodyNamed(s.At)
		}
		if parts[i].Action == "" {
			parts[i].Channel = r.Channel.Name
		}
	}
	switch does.Form {
	case combs.Choice:
		parts[len(parts)-1].Percent = 0 // it gets what is left
		return combs.Mode{Form: combs.Choice, Parts: parts}
	case combs.Loop:
		return sequenceOf(append(parts[:does.Again:does.Again],
			combs.Mode{Form: combs.Loop, Parts: []combs.Mode{sequenceOf(parts[does.Again:]...)}})...)
	}
	return sequenceOf(parts...)
}

// arrivalWithin ends a step at a gap from its target. The usual one goes without saying.
func (r *part) arrivalWithin(gap float64) combs.Goal {
	if gap == measure.Arrival {
		return combs.Goal{Arrives: true}
	}
	return combs.Goal{Arrives: true, Within: gap}
}

func (r *part) endingOf(c *fragment.Clause) *xstl.Formula {
	text := c.Text(namesFor(c, r.thresholds), 0)
	if *c == fragment.Within(scene.AreaKind, c.Limit) && c.Limit <= measure.Arrival*r.Unit {
		text = "I am on an area" // and not at its edge
	}
	formula, _ := xstl.Parse(text) // a property test holds that a clause's text parses
	return formula
}

func (r *part) build(t *model.Tooth, thresholds xstl.Thresholds) (built combs.Tooth, err error) {
	built.Do, built.Hold = []combs.Mode{r.modeOf(t)}, combs.Hold{Release: t.Release, Time: scene.Seconds(t.Seconds)}
	built.Cooldown, built.OnceEach, built.Resumes = scene.Seconds(t.Rest), t.Once, t.Resumes || t.IsPlain() && built.Do[0].Form == combs.Loop
	if only := &built.Do[0]; t.IsPlain() && t.Steps[0].Caused && !only.Until.Arrives {
		built.Hold, only.Until = combs.Hold{Release: combs.Until, Stimulus: only.Until.When}, combs.Goal{}
	}
	var texts []string
	for _, c := range t.Clauses() {
		delay, names := 0.0, namesFor(c, thresholds)
		if c == &t.When {
			delay = t.Delay
		}
		switch {
		case c == &t.Keep && c.Owner == fragment.Other:
			built.Hold.Stimulus, err = xstl.Parse("it is " + c.Description(names))
		case c == &t.Keep:
			built.Hold.Stimulus, err = xstl.Parse(c.Text(names, 0))
		case *c == clauses.Always:
		case c.IsPhase():
			built.In = []string{c.Phase}
		case c.Owner == fragment.Other && !c.Absent && (t.When.Owner != fragment.Other || t.When.Absent):
			texts = slices.Insert(texts, 0, c.Text(names, delay)) // the body that the tooth is about comes first
		default:
			texts = append(texts, c.Text(names, delay))
		}
	}
	if err == nil {
		built.When, err = xstl.Parse(cmp.Or(strings.Join(texts, " and "), "true"))
	}
	return built, err
}
