package session

import (
	"slices"

	"understudy/scene"
)

// Recorded is what a game noted of its exported agent, in one frame of a take.
type Recorded struct {
	Tooth      string // empty if none acted
	ToothKnown bool   // the take names teeth
}

func byBehaviour(take *scene.Take) bool { return take.Notes["driver"] == "behaviour" }

func namesTeeth(take *scene.Take, agent string) bool {
	return slices.ContainsFunc(take.Frames, func(frame scene.Frame) bool {
		me := frame.Body(agent)
		return me != nil && me.Tooth != ""
	})
}

func (r *run) recorded() *Recorded {
	again, reviewing := r.performance.(*rerun)
	if !reviewing || !r.imported || !byBehaviour(r.take) {
		return nil
	}
	if me := again.frame.Body(r.agent); me != nil && me.Unattended {
		return &Recorded{me.Tooth, again.namesTeeth}
	}
	return nil
}
