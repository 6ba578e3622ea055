package project

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback/procedure"
	"understudy/scene"
)

// FormatProcedure writes a procedure's file.
func FormatProcedure(p *procedure.Procedure) []byte { return yamlfile.Format(WrittenProcedure(p)) }

// WrittenProcedure is a procedure as its file has it.
func WrittenProcedure(p *procedure.Procedure) *schema.Procedure {
	file := &schema.Procedure{Format: schema.Version, About: p.About, Reach: schema.UnlessZero(p.Reach), Net: writtenNet(&p.Net)}
	for _, role := range p.Roles {
		file.Roles = append(file.Roles, schema.Holder{Named: schema.Named{Name: role.Name}, Has: role.Assignments})
	}
	for _, actor := range p.Actors {
		file.Actors = append(file.Actors, schema.Holder{Named: schema.Named{Name: actor.ID}, Has: actor.Has})
	}
	return file
}

func writtenNet(n *procedure.Net) schema.Net {
	net := schema.Net{Start: n.Start, End: n.End}
	for _, step := range n.Steps {
		net.Steps = append(net.Steps, writtenStep(&step))
	}
	for _, subnet := range n.Subnets {
		net.Subnets = append(net.Subnets, schema.Subnet{Named: schema.Named{Name: subnet.Place}, Net: writtenNet(&subnet.Net)})
	}
	return net
}

func writtenStep(step *procedure.Step) schema.Step {
	written := schema.Step{Named: schema.Named{Name: step.Name}, From: step.From, To: step.To,
		Action: step.Action, Target: step.Target, By: step.By, Skip: step.Skip, Next: string(step.Next)}
	if step.When != nil {
		written.When, written.As, written.Margin = step.When.String(), step.As, schema.UnlessZero(step.Margin)
	}
	for _, effect := range step.Effects {
		written.Effects = append(written.Effects, writtenEffect(&effect))
	}
	return written
}

func writtenEffect(e *procedure.Effect) schema.StepEffect {
	point := func(v r3.Vector) schema.Point { return schema.Point{v.X, v.Y, math.Round(1000*v.Z) / 1000} }
	switch {
	case e.Create != nil:
		return schema.StepEffect{Create: e.Create.ID, Kind: e.Create.Kind.Name, At: point(e.Create.Position),
			Heading: schema.UnlessZero(e.Create.Heading), State: scene.Split(e.Create.State)}
	case e.Remove:
		return schema.StepEffect{Remove: e.Body}
	case e.Grant != nil:
		return schema.StepEffect{Grant: e.Grant, To: e.Body, Having: e.Having}
	case e.Withdraw != nil:
		return schema.StepEffect{Withdraw: e.Withdraw, From: e.Body, Having: e.Having}
	case e.Order == nil:
		return schema.StepEffect{Body: e.Body, State: scene.Split(e.State)}
	case e.Order.Place == nil:
		return schema.StepEffect{Body: e.Body, Do: e.Order.Do.String()}
	}
	return schema.StepEffect{Body: e.Body, Place: point(*e.Order.Place), Speed: schema.UnlessZero(e.Order.Speed)}
}
