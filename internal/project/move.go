package project

import (
	"cmp"
	"errors"

	"understudy/condnet/inventory"
	"understudy/internal/base/diag"
	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// move reads all of one but its journey.
func (r *sceneReader) move(m *schema.Move, s *scope) playback.Move {
	if r.At(&m.Rate).Present() && m.To == nil {
		r.Need(m, &m.Wait, "2")
	}
	if r.At(&m.For).Present() {
		r.Need(m, &m.Do, "attack")
	}
	var actions []string
	for _, action := range s.self.Actions {
		actions = append(actions, action.Name)
	}
	return playback.Move{
		Do:      r.At(&m.Do).OneOf("action", actions),
		For:     scene.Seconds(m.For.Or(0)),
		Until:   r.cue(cmp.Or(m.Until, &schema.Cue{})),
		Wait:    scene.Seconds(m.Wait.Or(0)),
		State:   scene.Join(m.State...),
		Emit:    m.Emit,
		Message: s.message(m, &m.Emit, &m.Changes),
		Changes: s.changes(&m.Changes),
	}
}

func (r *sceneReader) cue(c *schema.Cue) playback.Cue {
	cue := playback.Cue{
		Time:   scene.Seconds(c.Time.Or(0)),
		Body:   r.bodyID(r.At(&c.Body)),
		Within: c.Within.Or(0),
		Beyond: c.Beyond.Or(0),
		Event:  c.Event,
		When:   r.stimulus(r.At(&c.When)),
	}
	switch {
	case cue.Within > 0 && cue.Beyond >= cue.Within:
		r.At(&c.Beyond).Fail("no gap is both that wide and that narrow", "Make them two moves, one after the other.")
	case cue.Within > 0 || cue.Beyond > 0:
		r.Need(c, &c.Body, "me")
	case cue.Body != "" && cue.Event == "":
		r.At(c).Fail("the cue does not say what the body must do", `Add "within", "beyond" or "event".`)
	}
	return cue
}

// A formulaReader reads a file that has stimuli in it.
type formulaReader struct {
	reader
	stimuli  []placedFormula
	together xstl.Stimuli // all of those, so that together they keep to the limits
}

// A placedFormula is one with the place where it is written.
type placedFormula struct {
	at      yamlfile.Node
	formula *xstl.Formula
}

// stimulus keeps the formula for later, when all the names that it may use are known.
func (r *formulaReader) stimulus(n yamlfile.Node) *xstl.Formula {
	if !n.Present() || n.Failed() {
		return nil
	}
	formula, err := xstl.Parse(n.Text())
	if err == nil {
		_, err = r.together.Add(formula, nil)
	}
	if err != nil {
		fault := &diag.Error{Cause: err.Error()}
		errors.As(err, &fault)
		n.Fail(fault.Cause, fault.Remedy)
		return nil
	}
	r.stimuli = append(r.stimuli, placedFormula{n, formula})
	return formula
}

// checkStimuli refuses one that could never come, as it names something that the scene lacks.
func (r *formulaReader) checkStimuli(known *inventory.Inventory) {
	for _, cue := range r.stimuli {
		for _, name := range cue.formula.Names() {
			if fault := known.Check(name); fault != nil {
				cue.at.Fail(fault.Cause, fault.Remedy)
				return
			}
		}
	}
}
