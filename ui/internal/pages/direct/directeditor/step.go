package directeditor

import (
	"cmp"
	"slices"
	"strings"

	"understudy/playback/procedure"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

const newPlace = "A new place"

// The sensors.
const (
	byAction    = "when an actor acts"
	byCondition = "when a condition holds"
	byItself    = "at once"
	bySkipping  = "as a way round steps"
)

var continuums = []struct {
	procedure.Continuum
	words string
}{{procedure.Same, "the same as before"}, {procedure.Doer, "only who did this"}, {procedure.Others, "all but who did this"},
	{procedure.Anyone, "anyone"}}

// A stepEditor makes the fields of one step.
type stepEditor struct {
	*Board
	step *procedure.Step
}

func (s stepEditor) change(what string, change func(*procedure.Step)) error {
	return s.edit("Change "+what+" of "+form.Quote(s.step.Name),
		func(p *procedure.Procedure) { change(stepIn(p.Subnet(s.path...), s.step.Name)) })
}

func (b *Board) stepForm(step *procedure.Step) form.Form {
	s, name := stepEditor{b, step}, step.Name
	rename := nameField("Name", name, allStepNames(b.procedure()), func(fresh string) error {
		return b.editNet("Rename the step "+form.Quote(name), func(e editor) Node {
			stepIn(e.Net, name).Name = fresh
			return Node{fresh, true}
		})
	})
	add := buttons("", func(where string) error {
		how := map[string]func(editor, string, procedure.Step) Node{"After": editor.addAfter, "Beside": editor.addBeside,
			"Instead": editor.addInstead}[where]
		return b.editNet("Add a step "+strings.Replace(strings.ToLower(where), "instead", "instead of", 1)+" "+form.Quote(name),
			func(e editor) Node {
				return how(e, name, b.choices().usualStep(stage.ActorsOf(e.whole)))
			})
	}, "After", "Beside", "Instead")
	remove := form.Button("Delete this step", func() error {
		return b.editNet("Delete the step "+form.Quote(name), func(e editor) Node { return e.deleteStep(name) })
	})
	sections := []form.Section{form.Group("", rename),
		form.Group("Add a step after it, in parallel, or as a choice", add),
		form.Group("What sets it off", s.sensorFields()...),
		form.Group("Tokens", s.tokenFields()...)}
	return form.Form{Title: "The step " + form.Quote(name),
		Sections: slices.Concat(sections, s.effectSections(), []form.Section{form.Group("", remove)})}
}

func sensorOf(step *procedure.Step) string {
	switch {
	case step.Action != "":
		return byAction
	case step.When != nil:
		return byCondition
	case step.Skip:
		return bySkipping
	}
	return byItself
}

func (s stepEditor) setSensor(sensor string) error {
	usual := s.choices().usualStep(stage.ActorsOf(s.procedure()))
	if sensor == byAction && usual.Action == "" {
		return form.Refuse("Click beside the net, and choose some under Actors.", "the procedure has no actors")
	}
	when, err := s.choices().usualCondition()
	if err != nil {
		return err
	}
	return s.change("the sensor", func(step *procedure.Step) {
		step.Skip = sensor == bySkipping
		if sensor == byAction {
			step.Action, step.Target = usual.Action, usual.Target
			return
		}
		step.Action, step.Target, step.By = "", "", nil
		if step.Next != procedure.Anyone {
			step.Next = procedure.Same
		}
		step.When = cmp.Or(step.When, when)
		if sensor != byCondition {
			step.When = nil
		}
	})
}

func (s stepEditor) sensorFields() []form.Field {
	step, actors := s.step, stage.ActorsOf(s.procedure())
	fields := []form.Field{oneOf("It fires", sensorOf(step), []string{byAction, byCondition, byItself, bySkipping}, s.setSensor)}
	if step.Skip {
		return append(fields, form.Note("It fires when an actor goes on with what lies beyond it, or after 5 s in which nobody acts."))
	}
	if step.Action != "" {
		fields = append(fields,
			oneOf("Action", step.Action, s.choices().actionsOf(actors...), func(action string) error {
				return s.change("the action", func(step *procedure.Step) {
					if targets := s.choices().targetsOf(actors, action); !slices.Contains(targets, step.Target) {
						step.Target = firstOf(targets)
					}
					step.Action = action
				})
			}),
			oneOrNone("On", step.Target, "anything", s.choices().targetsOf(actors, step.Action), func(target string) error {
				return s.change("the target", func(step *procedure.Step) { step.Target = target })
			}),
			someOf("By an actor with", step.By, "any assignment", s.choices().assignments(), func(by []string) error {
				return s.change("the assignments", func(step *procedure.Step) { step.By = by })
			}),
			form.Flag("Only while a condition holds", step.When != nil, func(on bool) error {
				when, err := s.choices().usualCondition()
				if err != nil {
					return err
				} else if !on {
					when = nil
				}
				return s.setCondition(when)
			}))
	}
	if step.When != nil {
		fields = append(fields, s.conditionFields()...)
	}
	return fields
}

func (s stepEditor) tokenFields() []form.Field {
	net := editor{s.procedure().Subnet(s.path...), s.procedure()}
	places := func(label string, of func(*procedure.Step) *[]string) form.Field {
		return someOf(label, *of(s.step), "no place", append(net.Places(), newPlace), func(chosen []string) error {
			return s.change("the places", func(step *procedure.Step) { *of(step) = replaced(chosen, newPlace, net.freshPlace()) })
		})
	}
	var words []string
	chosen := ""
	for _, c := range continuums {
		if s.step.Action != "" || c.Continuum == procedure.Same || c.Continuum == procedure.Anyone {
			words = append(words, c.words)
		}
		if c.Continuum == s.step.Next {
			chosen = c.words
		}
	}
	return []form.Field{
		places("Takes one from", func(step *procedure.Step) *[]string { return &step.From }),
		places("Gives one to", func(step *procedure.Step) *[]string { return &step.To }),
		oneOf("Who may go on", chosen, words, func(option string) error {
			return s.change("the continuum", func(step *procedure.Step) {
				for _, c := range continuums {
					if c.words == option {
						step.Next = c.Continuum
					}
				}
			})
		})}
}
