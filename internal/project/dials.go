package project

import (
	"fmt"

	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/playback/falsify"
	"understudy/scene"
)

// dials reads what may vary in the scene.
func (r *sceneReader) dials(variations []*schema.Variation) (dials []falsify.Dial) {
	roles := map[string]*playback.Role{}
	for i, role := range r.scene.Cast {
		roles[role.ID] = &r.scene.Cast[i]
	}
	for _, v := range variations {
		known := r.scene.Variables.Start
		if role := roles[yamlfile.OneKeyOf(r.At(&v.Body), "body", roles)]; role != nil {
			known = role.Kind.Variables.Start
		}
		for _, dial := range v.Dials() {
			r.checkDial(v, dial, known)
			dials = append(dials, dial)
		}
	}
	return dials
}

func (r *sceneReader) checkDial(v *schema.Variation, dial falsify.Dial, variables map[string]scene.Value) {
	switch dial.Aspect {
	case falsify.Variable:
		if value, has := variables[dial.Name]; !has || value.Word != "" {
			r.At(schema.Find(v.Variables, dial.Name)).Key().Fail(fmt.Sprintf("there is no variable %q that holds a number", dial.Name),
				"Declare it first, with a starting value.")
		}
	case falsify.Present:
		if dial.Most > 1 || v.Body == "" || v.Body == r.scene.Trainee {
			r.At(&v.Present).Fail("present is the chance, from 0 to 1, that a body other than the trainee is there",
				"Write it as in: {body: walker, present: 0.5}.")
		}
	default:
		if dial.Aspect != falsify.Wait {
			r.Need(v, &v.Body, "walker")
		}
		if span := r.At(v.RangeOf(dial.Aspect)); dial.Aspect != falsify.Forward && dial.Aspect != falsify.Left && dial.Least <= 0 {
			span.Fail(span.Name()+" is a factor, and must be above 0", "Write it as in: [0.8, 1.2].")
		}
	}
}
