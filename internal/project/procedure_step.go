package project

import (
	"errors"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/scene"
)

var continuums = []string{string(procedure.Doer), string(procedure.Others), string(procedure.Anyone)}

func (r *procedureReader) step(s *schema.Step) procedure.Step {
	step := procedure.Step{
		Name: s.Name, Line: s.Line, From: s.From, To: s.To, Action: s.Action, Target: s.Target, By: s.By,
		When: r.stimulus(r.At(&s.When)), As: r.body(r.At(&s.As)), Margin: s.Margin.Or(0),
		Skip: s.Skip, Next: procedure.Continuum(r.At(&s.Next).OneOf("continuum", continuums)),
	}
	if s.As != "" || s.Margin != "" {
		r.Need(s, &s.When, `"#hook is on a zone"`)
	}
	r.checkAction(r.At(&s.Action), r.At(&s.Target))
	for i := range s.Effects {
		step.Effects = append(step.Effects, r.effect(&s.Effects[i]))
	}
	return step
}

func (r *procedureReader) effect(e *schema.StepEffect) procedure.Effect {
	body := func(example string) string {
		r.Need(e, &e.Body, example)
		return r.body(r.At(&e.Body))
	}
	switch {
	case e.Create != "":
		r.Only(e, &e.Create, &e.Kind, &e.At, &e.Heading, &e.State)
		return procedure.Effect{Create: r.createdBody(e)}
	case e.Remove != "":
		r.Only(e, &e.Remove)
		return procedure.Effect{Body: r.body(r.At(&e.Remove)), Remove: true}
	case r.At(&e.Grant).Present():
		r.Only(e, &e.Grant, &e.To, &e.Having)
		r.Need(e, &e.To, "doer")
		r.At(&e.Place).Text() // refuses a point in place of an actor
		return procedure.Effect{Body: e.To, Grant: e.Grant, Having: e.Having}
	case r.At(&e.Withdraw).Present():
		r.Only(e, &e.Withdraw, &e.From, &e.Having)
		r.Need(e, &e.From, "doer")
		return procedure.Effect{Body: e.From, Withdraw: e.Withdraw, Having: e.Having}
	case r.At(&e.State).Present():
		r.Only(e, &e.Body, &e.State)
		return procedure.Effect{Body: body("doer"), State: scene.Join(e.State...)}
	case r.At(&e.Do).Present():
		r.Only(e, &e.Body, &e.Do)
		return procedure.Effect{Body: body("doer"), Order: &playback.Order{Do: r.mode(r.At(&e.Do), e.Body)}}
	case e.Place != nil || e.To != "":
		r.Only(e, &e.Body, &e.Place, &e.Speed)
		id := body("hook")
		r.At(&e.To).Items() // refuses a word in place of a point
		r.Need(e, &e.Speed, "0.5")
		return procedure.Effect{Body: id, Order: &playback.Order{Place: new(e.Place.Vector(r.heightOf(id))), Speed: e.Speed.Or(1)}}
	}
	r.At(e).Fail("the effect does nothing", `Give it one of "state", "do", "to", "create", "remove", "grant" and "withdraw".`)
	return procedure.Effect{}
}

func (r *procedureReader) createdBody(e *schema.StepEffect) *playback.Role {
	r.Need(e, &e.Kind, "crate")
	role := &playback.Role{ID: e.Create, Kind: &playback.Kind{Name: e.Kind}, Heading: e.Heading.Or(0), State: scene.Join(e.State...)}
	if r.project != nil {
		if known := r.project.Kind(r.kindName(&e.Kind)); known != nil {
			role.Kind, r.bodies[role.ID] = &known.Kind, known
		}
	}
	r.Need(e, &e.At, "[0, 0]")
	role.Position = e.At.Vector(role.Kind.Size.Z / 2)
	r.created = append(r.created, *role)
	return role
}

// heightOf is that of a body's centre as it enters the scene.
func (r *procedureReader) heightOf(id string) float64 {
	if r.scene != nil && r.scene.Role(id) != nil {
		return r.scene.Role(id).Position.Z
	}
	if at := slices.IndexFunc(r.created, func(role playback.Role) bool { return role.ID == id }); at >= 0 {
		return r.created[at].Position.Z
	}
	return 0
}

func (r *procedureReader) mode(n yamlfile.Node, body string) combs.Mode {
	mode, err := combs.ParseMode(n.Text())
	if fault := (*diag.Error)(nil); errors.As(err, &fault) {
		n.Fail(fmt.Sprintf("%s, in the mode %q", fault.Cause, n.Text()), fault.Remedy)
	}
	r.later(func() {
		for _, action := range mode.Actions() {
			if kind := r.bodies[body]; kind != nil && !slices.Contains(sortedKeys(kind.Channels()), action) {
				n.FailUnknown("action", action, sortedKeys(kind.Channels()))
			}
		}
	})
	return mode
}
