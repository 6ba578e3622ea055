package recorder

import (
	"errors"
	"fmt"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/scene"
)

// SensesNote is that of a take whose trainee had limited senses. It reads as a comb's line does.
const SensesNote = "senses"

// NotedSenses returns the senses that takes were recorded with. Those that have the note must agree.
func NotedSenses(takes ...*scene.Take) (senses scene.Senses, err error) {
	var first *scene.Take
	for _, take := range takes {
		if take.Notes[SensesNote] == "" {
			continue
		}
		own, err := combs.ParseSenses(take.Notes[SensesNote])
		if err != nil {
			fault := &diag.Error{Cause: err.Error()}
			errors.As(err, &fault)
			return senses, &diag.Error{File: take.Name, Cause: "in its note on senses, " + fault.Cause, Remedy: fault.Remedy}
		}
		if first == nil {
			first, senses = take, own
		} else if own != senses {
			return senses, &diag.Error{File: take.Name,
				Cause: fmt.Sprintf("it was recorded with the senses %q, but %s with %q", combs.FormatSenses(own), first.Name,
					combs.FormatSenses(senses)),
				Remedy: `Say which hold: with --senses, or in a "senses" line of the kind's comb.`}
		}
	}
	return senses, nil
}

// Perceived returns a take as an agent that runs a comb knew it, frame for frame: the bodies that it sensed or
// remembered, with its beliefs among their variables. For a comb with no mind, that is the take itself.
func Perceived(take *scene.Take, agent string, comb *combs.Comb) (*scene.Take, error) {
	if len(comb.Beliefs) == 0 || len(comb.Teeth)+len(comb.Rules) == 0 { // nothing is concluded
		return take.Sensed(agent, comb.Senses, comb.Beliefs), nil
	}
	net, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	var observer scene.Observer
	automaton, phase := net.NewAutomaton(agent, 0), ""
	own := &scene.Take{Name: take.Name, Notes: take.Notes, Frames: make([]scene.Frame, len(take.Frames))}
	for i := range take.Frames {
		if me := take.Frames[i].Body(agent); me != nil && me.Phase != phase && !me.Unattended {
			phase = me.Phase
			_ = automaton.SetPhase(phase) // a comb that lacks the phase acts as in any other
		}
		if _, err := automaton.Step(observer.Observe(&take.Frames[i])); err != nil {
			fault := &diag.Error{Cause: err.Error()}
			errors.As(err, &fault)
			fault.File = take.Name
			return nil, fault
		}
		own.Frames[i] = automaton.View().Frame()
	}
	return own, nil
}
