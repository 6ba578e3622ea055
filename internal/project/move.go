package project

import (
	"errors"

	"understudy/internal/base/diag"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// readMove reads all of a move but its journey.
func (c *casting) readMove(n node, s *scope) playback.Move {
	n.only(append([]string{"until", "wait", "state", "emit", "to", "speed"}, changeKeys...)...)
	if rate := n.get("rate"); rate.present() && !n.get("to").present() {
		n.need("wait", "2")
	}
	return playback.Move{
		Until:   c.readCue(n.get("until")),
		Wait:    scene.Seconds(n.get("wait").notNegative()),
		State:   n.get("state").states(),
		Emit:    n.get("emit").word(),
		Message: s.readMessage(n),
		Changes: s.readChanges(n),
	}
}

func (c *casting) readCue(n node) playback.Cue {
	n.only("time", "body", "within", "beyond", "event", "when")
	cue := playback.Cue{
		Time:   scene.Seconds(n.get("time").notNegative()),
		Body:   c.bodyID(n.get("body")),
		Within: n.get("within").positive(0),
		Beyond: n.get("beyond").positive(0),
		Event:  n.get("event").word(),
		When:   c.readStimulus(n.get("when")),
	}
	switch {
	case cue.Within > 0 && cue.Beyond >= cue.Within:
		n.get("beyond").fail("no gap is both that wide and that narrow", "Make them two moves, one after the other.")
	case cue.Within > 0 || cue.Beyond > 0:
		n.need("body", "me")
	case cue.Body != "" && cue.Event == "":
		n.fail("the cue does not say what the body must do", `Add "within", "beyond" or "event".`)
	}
	return cue
}

// readStimulus keeps the formula for later, when all the names that it may use are known.
func (c *casting) readStimulus(n node) *xstl.Formula {
	if !n.present() || n.doc.fault != nil {
		return nil
	}
	formula, err := xstl.Parse(n.text())
	if err == nil {
		_, err = c.together.Add(formula, nil)
	}
	if err != nil {
		fault := &diag.Error{Cause: err.Error()}
		errors.As(err, &fault)
		n.fail(fault.Cause, fault.Remedy)
		return nil
	}
	c.stimuli = append(c.stimuli, stimulus{n, formula})
	return formula
}

type stimulus struct {
	node
	formula *xstl.Formula
}

// checkStimuli refuses a cue that could never come, as it names something that the scene lacks.
func (c *casting) checkStimuli(p *Project, s *Scene) {
	if len(c.stimuli) == 0 {
		return
	}
	known := p.inventory(nil, s)
	for _, cue := range c.stimuli {
		for _, name := range cue.formula.Names() {
			if fault := known.Check(name); fault != nil {
				cue.fail(fault.Cause, fault.Remedy)
				return
			}
		}
	}
}
