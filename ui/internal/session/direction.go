package session

import (
	"slices"

	"understudy/internal/drawing/render"
	"understudy/playback/procedure"
)

// A Direction is how the scene's script and procedure stand. It is valid until the session next changes.
type Direction struct {
	Actors              []string // whose parts the designer can take
	Player              string
	Free                bool
	Begun, Moving, Over bool
	Recorded            bool // a kept performance is on the stage
	CanKeep             bool
	Roles, Assignments  []string
	Next, NotDue        []string // the steps that the player may take, and the others that have an action
	Doing               string   // the step that the player is at work on
	Awaited             []string // in words
	Report              *procedure.Report
	Remarks             []Remark
	Fault               error                                             // that stopped the run
	Token               func(path ...string) (held bool, actors []string) // nil unless the scene's procedure runs
}

// Direction describes the present moment.
func (s *Session) Direction() Direction {
	r := s.run
	d := Direction{Actors: s.Agents(), Player: r.playing(), Free: r.free, Begun: r.activity != Ready,
		Moving: r.moving, Over: r.Done(), Recorded: r.performed, Remarks: r.remarks(), Fault: r.fault}
	if d.Recorded && s.scene.Procedure != nil {
		d.Report = r.reportAt(0, func() procedure.Report { return s.scene.Procedure.Judge(r.take) })
	}
	if r.world == nil || procedure.In(r.world) == nil {
		return d
	}
	team := procedure.In(r.world)
	if d.Actors, d.CanKeep = ActorsOf(team.Program().Procedure()), r.record != nil && r.Frame().Time >= shortestTake; !r.free {
		told := 0
		if all := r.world.Remarks(); len(all) > 0 {
			told = all[len(all)-1].Number
		}
		d.Token, d.Report, d.Awaited = team.Token, r.reportAt(told, team.Report), awaited(team, d.Player)
		d.Assignments, d.Roles = team.Assignments(d.Player)
	}
	if d.Player != "" {
		r.describePart(team, &d)
	}
	return d
}

// reportAt makes a report only once something new has been told, as finding what is still to do is a search.
func (r *run) reportAt(told int, report func() procedure.Report) *procedure.Report {
	if r.report == nil || r.reported != told {
		r.report, r.reported = new(report()), told
	}
	return r.report
}

// ActorsOf lists the ids of a procedure's actors.
func ActorsOf(p *procedure.Procedure) (ids []string) {
	for _, actor := range p.Actors {
		ids = append(ids, actor.ID)
	}
	return ids
}

func awaited(team *procedure.Run, player string) (words []string) {
	for _, step := range team.Next("") {
		words = append(words, step.Name)
	}
	for _, id := range ActorsOf(team.Program().Procedure()) {
		for _, step := range team.Next(id) {
			if id != player {
				words = append(words, id+": "+step.Name)
			}
		}
	}
	return words
}

func (r *run) describePart(team *procedure.Run, d *Direction) {
	for _, step := range team.Next(d.Player) {
		d.Next = append(d.Next, step.Name)
	}
	for step := range team.Program().Procedure().AllSteps() {
		if step.Action != "" && !slices.Contains(d.Next, step.Name) && !r.free {
			d.NotDue = append(d.NotDue, step.Name)
		}
	}
	for _, passage := range r.world.Passages() {
		if passage.Open && passage.Lane == d.Player {
			d.Doing = passage.Label
		}
	}
}

// markTargets points out the bodies of the steps that the designer may take next, with a line to each, as it may be out of sight.
func (r *run) markTargets(picture *render.Snapshot) {
	if r.world == nil || r.free || procedure.In(r.world) == nil {
		return
	}
	player, frame := r.playing(), r.Frame()
	if player == "" {
		return
	}
	for _, step := range procedure.In(r.world).Next(player) {
		for i := range frame.Bodies {
			if body := &frame.Bodies[i]; body.ID == step.Target || body.Kind == step.Target && frame.Body(step.Target) == nil {
				picture.Marks.Highlighted = append(picture.Marks.Highlighted, body.ID)
				picture.Overlay.Causes = append(picture.Overlay.Causes, render.Cause{Agent: player, Body: body.ID})
			}
		}
	}
}
