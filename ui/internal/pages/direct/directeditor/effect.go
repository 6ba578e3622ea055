package directeditor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/scene"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

// The effects.
const (
	setsState = "Set a body's state"
	movesBody = "Move a body"
	startsAct = "Have a body act"
	creates   = "Create a body"
	removes   = "Remove a body"
	grants    = "Grant assignments"
	withdraws = "Withdraw assignments"
)

func effectKey(index int) string { return fmt.Sprint("effect ", index) }

func (s stepEditor) effectSections() []form.Section {
	sections := []form.Section{form.Group("What it does")}
	for i := range s.step.Effects {
		title, fields := effectEditor{s, i}.fields()
		sections = append(sections,
			form.Section{Title: title, Key: effectKey(i), Fields: append(fields, form.Button("Remove this effect", func() error {
				s.opened = ""
				return s.change("the effects", func(step *procedure.Step) { step.Effects = slices.Delete(step.Effects, i, i+1) })
			}))})
	}
	return append(sections,
		form.Group("", commands("Add an effect", []string{setsState, movesBody, startsAct, creates, removes, grants, withdraws}, s.addEffect)))
}

// props are the bodies that can be removed.
func (s stepEditor) props() []string {
	kept := append(stage.ActorsOf(s.procedure()), s.work.Stage.Scene().Trainee)
	return slices.DeleteFunc(s.choices().bodies(), func(id string) bool { return slices.Contains(kept, id) })
}

// orDoer offers, before some bodies, the words that need an actor to have taken the step.
func (s stepEditor) orDoer(ids []string, words ...procedure.Continuum) []string {
	var first []string
	for _, word := range words {
		if s.step.Action != "" || word == procedure.Anyone {
			first = append(first, string(word))
		}
	}
	return union(first, ids)
}

func (s stepEditor) receivers() []string {
	return s.orDoer(stage.ActorsOf(s.procedure()), procedure.Doer, procedure.Others, procedure.Anyone)
}

func (s stepEditor) actionsOfBody(id string) []string {
	if id == string(procedure.Doer) {
		return s.choices().actionsOf(stage.ActorsOf(s.procedure())...)
	}
	return s.choices().actionsOf(id)
}

func (s stepEditor) firstOrder(id string) *playback.Order {
	return &playback.Order{Do: combs.Mode{Action: firstOf(s.actionsOfBody(id)), For: scene.Second}}
}

func (s stepEditor) addEffect(sort string) error {
	e := procedure.Effect{Body: firstOf(union(s.props(), s.choices().bodies()))}
	if slices.Contains(s.props(), s.step.Target) {
		e.Body = s.step.Target
	}
	switch role := s.choices().role(e.Body); sort {
	case setsState:
		e.State = "done"
	case movesBody:
		e.Order = &playback.Order{Place: new(role.Position), Speed: 1}
	case startsAct:
		e.Body = s.choices().agents()[0] // the trainee, at least
		e.Order = s.firstOrder(e.Body)
	case creates:
		e = procedure.Effect{Create: &playback.Role{ID: form.Unused("new "+role.Kind.Name, s.choices().bodies()), Kind: role.Kind,
			Position: r3.Vector{Z: role.Kind.Size.Z / 2}}}
	case removes:
		e.Remove = true
		if len(s.props()) == 0 {
			return form.Refuse("Place another body on the Build page.", "the scene has only actors, which cannot be removed")
		}
	default:
		rights := s.choices().rights()
		if len(rights) == 0 {
			return form.Refuse("Click beside the net, and add a role.", "the procedure has no assignments yet")
		}
		e = (procedure.Effect{Body: s.receivers()[0], Grant: rights[:1]})
		if sort == withdraws {
			e.Grant, e.Withdraw = nil, e.Grant
		}
	}
	s.opened = form.Opened(effectKey(len(s.step.Effects)))
	return s.change("the effects", func(step *procedure.Step) { step.Effects = append(step.Effects, e) })
}

// An effectEditor makes the fields of one effect of a step.
type effectEditor struct {
	stepEditor
	index int
}

func (f effectEditor) set(change func(*procedure.Effect)) error {
	return f.change("an effect", func(step *procedure.Step) { change(&step.Effects[f.index]) })
}

func setter[T any](f effectEditor, of func(*procedure.Effect) *T) func(T) error {
	return func(value T) error { return f.set(func(e *procedure.Effect) { *of(e) = value }) }
}

func (f effectEditor) fields() (title string, fields []form.Field) {
	e := &f.step.Effects[f.index]
	setBody := setter(f, func(e *procedure.Effect) *string { return &e.Body })
	body := oneOf("Body", e.Body, f.orDoer(f.choices().bodies(), procedure.Doer), setBody)
	switch {
	case e.Create != nil:
		return "Create " + e.Create.ID, f.creationFields(e)
	case e.Remove:
		return "Remove " + e.Body, []form.Field{oneOf("Body", e.Body, f.props(), setBody)}
	case e.Grant != nil:
		return "Grant " + strings.Join(e.Grant, ", ") + " to " + e.Body, f.rightsFields(e, "To",
			func(e *procedure.Effect) *[]string { return &e.Grant })
	case e.Withdraw != nil:
		return "Withdraw " + strings.Join(e.Withdraw, ", ") + " from " + e.Body, f.rightsFields(e, "From",
			func(e *procedure.Effect) *[]string { return &e.Withdraw })
	case e.Order == nil:
		setState := setter(f, func(e *procedure.Effect) *string { return &e.State })
		return e.Body + " becomes " + e.State, []form.Field{body, oneOf("State", e.State, f.choices().states(), setState),
			nameField("Or a new state", "", nil, setState)}
	case e.Order.Place == nil:
		return e.Body + " does " + e.Order.Do.String(), f.orderFields(e)
	}
	fields = append([]form.Field{body}, f.pointFields(e, func(e *procedure.Effect) *r3.Vector { return e.Order.Place })...)
	return "Move " + e.Body, append(fields,
		form.Number("Speed, m/s", e.Order.Speed, setter(f, func(e *procedure.Effect) *float64 { return &e.Order.Speed })))
}

func (f effectEditor) pointFields(e *procedure.Effect, of func(*procedure.Effect) *r3.Vector) []form.Field {
	return []form.Field{
		form.Number("x, m", of(e).X, setter(f, func(e *procedure.Effect) *float64 { return &of(e).X })),
		form.Number("y, m", of(e).Y, setter(f, func(e *procedure.Effect) *float64 { return &of(e).Y })),
		form.Number("Height of its centre, m", of(e).Z, setter(f, func(e *procedure.Effect) *float64 { return &of(e).Z })),
		commands("Take x and y from a body", f.choices().bodies(), func(id string) error {
			return f.set(func(e *procedure.Effect) {
				of(e).X, of(e).Y = f.choices().role(id).Position.X, f.choices().role(id).Position.Y
			})
		})}
}

func (f effectEditor) creationFields(e *procedure.Effect) []form.Field {
	var kinds []string
	for _, kind := range f.work.Document.Project().Kinds {
		kinds = append(kinds, kind.Name)
	}
	return slices.Concat([]form.Field{
		nameField("Its id", e.Create.ID, f.choices().bodies(), setter(f, func(e *procedure.Effect) *string { return &e.Create.ID })),
		oneOf("Kind", e.Create.Kind.Name, kinds, func(name string) error {
			return f.set(func(e *procedure.Effect) {
				e.Create.Kind = &f.work.Document.Project().Kind(name).Kind
				e.Create.Position.Z = e.Create.Kind.Size.Z / 2
			})
		}),
		form.Text("State", e.Create.State, setter(f, func(e *procedure.Effect) *string { return &e.Create.State })),
		form.Number("Heading, degrees", e.Create.Heading, setter(f, func(e *procedure.Effect) *float64 { return &e.Create.Heading })),
	}, f.pointFields(e, func(e *procedure.Effect) *r3.Vector { return &e.Create.Position }))
}

func (f effectEditor) rightsFields(e *procedure.Effect, whom string, of func(*procedure.Effect) *[]string) []form.Field {
	return []form.Field{
		someOf("Assignments", *of(e), "", f.choices().rights(), func(chosen []string) error {
			if len(chosen) == 0 {
				return form.Refuse("Tick another first, or remove the effect.", "the effect needs an assignment")
			}
			return setter(f, of)(chosen)
		}),
		oneOf(whom, e.Body, f.receivers(), setter(f, func(e *procedure.Effect) *string { return &e.Body })),
		oneOrNone("Only those who had", e.Having, "anything", f.choices().assignments(),
			setter(f, func(e *procedure.Effect) *string { return &e.Having }))}
}

func (f effectEditor) orderFields(e *procedure.Effect) []form.Field {
	setMode := setter(f, func(e *procedure.Effect) *combs.Mode { return &e.Order.Do })
	return []form.Field{
		oneOf("Body", e.Body, f.orDoer(f.choices().agents(), procedure.Doer), func(id string) error {
			return f.set(func(e *procedure.Effect) {
				e.Body = id
				if len(union(f.actionsOfBody(id), e.Order.Do.Actions())) > len(f.actionsOfBody(id)) {
					e.Order = f.firstOrder(id)
				}
			})
		}),
		oneOf("Action", e.Order.Do.Action, f.actionsOfBody(e.Body),
			func(action string) error { return setMode(combs.Mode{Action: action, For: e.Order.Do.For}) }),
		form.Text("In full", e.Order.Do.String(), func(text string) error {
			mode, err := combs.ParseMode(text)
			if err != nil {
				return form.Refuse("", "%s", menus.Complaint(err))
			}
			return setMode(mode)
		})}
}
