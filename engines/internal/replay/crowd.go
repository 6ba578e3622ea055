package replay

import "understudy/runtime"

// Runs the behaviour for every body of the trainee's kind that is in the first frame.
func (p *player) playAll() {
	t := p.take
	kind := ""
	for _, r := range t.rows {
		if t.text(r, "id") == t.trainee {
			kind = t.text(r, "kind")
		}
	}
	crowd := runtime.NewCrowd()
	ids := new(pieces)
	for _, r := range t.rows {
		if r.when == t.rows[0].when && t.text(r, "kind") == kind && crowd.Add(runtime.NewAgent(p.program, t.text(r, "id"), p.seed)) {
			ids.list = append(ids.list, t.text(r, "id"))
		}
	}
	next := 0
	for next < len(t.rows) && t.problem == "" {
		when := t.rows[next].when
		next = p.list(next)
		crowd.Step(p.scene)
		for i := range len(ids.list) {
			agent := crowd.Agents[i]
			if agent.Problem != "" {
				t.problem = t.path + ": at " + secondsText(when) + " s: " + agent.Problem
				return
			}
			printLine(secondsText(when) + "," + quoted(ids.list[i]) + "," + quoted(agent.Action()) + motionCells(agent))
		}
	}
}
