package directing

import (
	"slices"

	"understudy/playback/procedure"
	"understudy/ui/internal/session/stage"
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
	Remarks             []stage.Remark
	Fault               error                                          // that stopped the run
	Token               func(path ...string) (h bool, actors []string) // nil unless the scene's procedure runs
}

// Direction describes the present moment.
func (dir *Director) Direction() Direction {
	r := dir.stage.Run()
	d := Direction{Actors: dir.inspector.Agents(), Player: r.Player(), Free: r.Free, Begun: r.Activity != stage.Ready,
		Moving: r.Moving, Over: r.Done(), Recorded: r.Performed, Remarks: r.Remarks(), Fault: r.Fault}
	if d.Recorded && dir.stage.Scene().Procedure != nil {
		d.Report = dir.reportAt(0, func() procedure.Report { return dir.stage.Scene().Procedure.Judge(r.Take) })
	}
	if r.World == nil || procedure.In(r.World) == nil {
		return d
	}
	team := procedure.In(r.World)
	d.Actors, d.CanKeep = stage.ActorsOf(team.Program().Procedure()), canKeep(r)
	if !r.Free {
		told := 0
		if all := r.World.Remarks(); len(all) > 0 {
			told = all[len(all)-1].Number
		}
		d.Token, d.Report, d.Awaited = team.Token, dir.reportAt(told, team.Report), awaited(team, d.Player)
		d.Assignments, d.Roles = team.Assignments(d.Player)
	}
	if d.Player != "" {
		describePart(r, team, &d)
	}
	return d
}

// reportAt makes a report only once something new has been told, as finding what is still to do is a search.
func (dir *Director) reportAt(told int, report func() procedure.Report) *procedure.Report {
	if r := dir.stage.Run(); r != dir.reportedIn || dir.reported != told {
		dir.reportedIn, dir.reported = r, told
		dir.report = new(report())
	}
	return dir.report
}

func awaited(team *procedure.Run, player string) (words []string) {
	for _, step := range team.Next("") {
		words = append(words, step.Name)
	}
	for _, id := range stage.ActorsOf(team.Program().Procedure()) {
		for _, step := range team.Next(id) {
			if id != player {
				words = append(words, id+": "+step.Name)
			}
		}
	}
	return words
}

func describePart(r *stage.Run, team *procedure.Run, d *Direction) {
	for _, step := range team.Next(d.Player) {
		d.Next = append(d.Next, step.Name)
	}
	for step := range team.Program().Procedure().AllSteps() {
		if step.Action != "" && !slices.Contains(d.Next, step.Name) && !r.Free {
			d.NotDue = append(d.NotDue, step.Name)
		}
	}
	for _, passage := range r.World.Passages() {
		if passage.Open && passage.Lane == d.Player {
			d.Doing = passage.Label
		}
	}
}
