package project

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/project/yamledit"
	"understudy/playback/procedure"
)

// FormatProcedure writes a procedure's file.
func FormatProcedure(p *procedure.Procedure) ([]byte, error) {
	var top, roles, actors fields
	for _, role := range p.Roles {
		roles = append(roles, yamledit.Field{Key: role.Name, Value: append([]string{}, role.Assignments...)})
	}
	for _, actor := range p.Actors {
		actors = append(actors, yamledit.Field{Key: actor.ID, Value: append([]string{}, actor.Has...)})
	}
	top = top.with("about", p.About).with("reach", p.Reach).with("roles", roles)
	top = append(append(top, yamledit.Field{Key: "actors", Value: yamledit.Fields(actors)}), netFields(&p.Net)...)
	text, err := "format: "+formatVersion+"\n", error(nil)
	for i := 0; err == nil && i < len(top); i++ {
		text, err = yamledit.Set(text, top[i].Value, top[i].Key)
	}
	return []byte(text), err
}

type fields yamledit.Fields

// with leaves out what is empty, and writes a list of one word as that word.
func (f fields) with(key string, value any) fields {
	switch v := value.(type) {
	case fields:
		if value = yamledit.Fields(v); len(v) == 0 {
			return f
		}
	case []string:
		if len(v) == 0 {
			return f
		} else if len(v) == 1 {
			value = v[0]
		}
	case string, float64, bool:
		if v == "" || v == 0.0 || v == false {
			return f
		}
	}
	return append(f, yamledit.Field{Key: key, Value: value})
}

func netFields(n *procedure.Net) fields {
	var steps, subnets fields
	for i := range n.Steps {
		steps = steps.with(n.Steps[i].Name, StepFields(&n.Steps[i]))
	}
	for i := range n.Subnets {
		subnets = subnets.with(n.Subnets[i].Place, netFields(&n.Subnets[i].Net))
	}
	return fields{}.with("start", n.Start).with("end", n.End).with("steps", steps).with("subnets", subnets)
}

// StepFields is a step as its file has it, under its name.
func StepFields(step *procedure.Step) yamledit.Fields {
	f := fields{}.with("from", step.From).with("to", step.To).with("action", step.Action).with("target", step.Target).with("by", step.By)
	if step.When != nil {
		f = f.with("when", step.When.String()).with("as", step.As).with("margin", step.Margin)
	}
	var effects []any
	for i := range step.Effects {
		effects = append(effects, yamledit.Fields(effectFields(&step.Effects[i])))
	}
	if f = f.with("skip", step.Skip).with("next", string(step.Next)); effects != nil {
		f = f.with("effects", effects)
	}
	return yamledit.Fields(f)
}

func effectFields(e *procedure.Effect) (f fields) {
	point := func(v r3.Vector) []float64 { return []float64{v.X, v.Y, math.Round(1000*v.Z) / 1000} }
	switch {
	case e.Create != nil:
		return f.with("create", e.Create.ID).with("kind", e.Create.Kind.Name).with("at", point(e.Create.Position)).
			with("heading", e.Create.Heading).with("state", e.Create.State)
	case e.Remove:
		return f.with("remove", e.Body)
	case e.Grant != nil:
		return f.with("grant", e.Grant).with("to", e.Body).with("having", e.Having)
	case e.Withdraw != nil:
		return f.with("withdraw", e.Withdraw).with("from", e.Body).with("having", e.Having)
	case e.Order == nil:
		return f.with("body", e.Body).with("state", e.State)
	case e.Order.Place == nil:
		return f.with("body", e.Body).with("do", e.Order.Do.String())
	}
	return f.with("body", e.Body).with("to", point(*e.Order.Place)).with("speed", e.Order.Speed)
}
