package verify

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/falsify"
	"understudy/playback/procedure"
	"understudy/scene"
)

// direction judges whether a take of a scene went as its procedure and its script direct.
func direction(ctx context.Context, p *project.Project, s *project.Scene, recording *falsify.Recording) (falsify.Finding, error) {
	take, trainee := recording.Take, recording.Trainee
	var gap *falsify.Gap
	if s.Procedure != nil {
		gap = Unjudged(s.Procedure, take)
		if fault := firstMistake(s.Procedure, take); fault != nil {
			return falsify.Misdirection(fault, trainee), nil
		}
	}
	if s.ScriptName() == "" {
		return falsify.Finding{Coverage: falsify.Coverage{Judged: true}, Gap: gap}, nil
	}
	finding, err := reenact(ctx, p, s, recording)
	finding.Gap = cmp.Or(gap, finding.Gap)
	return finding, err
}

func firstMistake(program *procedure.Program, take *scene.Take) *playback.Remark {
	judged := program.Judge(take)
	if judged.Clean() {
		return nil
	}
	fault := &playback.Remark{Time: take.Frames[len(take.Frames)-1].Time, Fault: true}
	for _, entry := range judged.Entries {
		if entry.Mistake != "" {
			fault.Time = min(fault.Time, entry.Time)
			fault.Words += entry.Words + "\n"
		}
	}
	switch name := program.Procedure().Name; {
	case judged.Missed != nil:
		fault.Words += fmt.Sprintf("The procedure “%s” missed %s.", name, quoted(judged.Missed))
	case !judged.Finished:
		fault.Words += fmt.Sprintf("The procedure “%s” was not finished.", name)
	default:
		fault.Words += fmt.Sprintf("The procedure “%s” was finished all the same.", name)
	}
	return fault
}

// Unjudged tells what a take lacks that the conditions of a procedure's steps read, or is nil.
// A step that waits until nobody is in the way would be free to go in such a take.
func Unjudged(program *procedure.Program, take *scene.Take) *falsify.Gap {
	for step := range program.Procedure().AllSteps() {
		if step.When == nil {
			continue
		}
		if gap := (&falsify.Recording{Take: take, Trainee: step.As}).Lacks(step.When); gap != nil {
			return &falsify.Gap{Cause: fmt.Sprintf("for the step “%s”, %s", step.Name, gap.Cause), Remedy: gap.Remedy}
		}
	}
	return nil
}

// reenact plays a scene with the controls that a take shows, since no take holds what a script reported.
// It returns the first fault, for as long as the world goes as the take does.
func reenact(ctx context.Context, p *project.Project, s *project.Scene, recording *falsify.Recording) (falsify.Finding, error) {
	seed, _ := strconv.ParseInt(recording.Take.Notes["seed"], 10, 64) // with the wrong one, the world goes another way
	var finding falsify.Finding
	for _, staged := range []*project.Scene{s, s.AsIn(recording.Take)} { // as "trainer play" has it, and as the studio does
		world, err := p.World(staged, nil, seed)
		if err != nil {
			return finding, err
		}
		fault, gap, err := playAlong(ctx, world, recording.Take, recording.Trainee)
		finding = falsify.Misdirection(fault, recording.Trainee)
		finding.Gap = gap
		if gap == nil || err != nil {
			return finding, err
		}
	}
	return finding, nil
}

func playAlong(ctx context.Context, world *playback.World, take *scene.Take, trainee string) (*playback.Remark, *falsify.Gap, error) {
	for i := range take.Frames {
		frame, controlled := &take.Frames[i], true
		for controlled && world.Frame().Time < frame.Time && !world.Done() {
			if err := cmp.Or(ctx.Err(), world.Step()); err != nil {
				return nil, nil, err
			}
			controlled = world.Frame().Time >= frame.Time || giveControls(world, take, trainee)
		}
		if !controlled || !giveControls(world, take, trainee) || !shows(frame, world, take.IsMovedFreely()) {
			cause := fmt.Sprintf("from %s on, the take is not what its scene plays, so the script cannot be followed",
				falsify.Seconds(frame.Time))
			return nil, &falsify.Gap{Cause: cause, Remedy: "Record the scene again as it is now, in the studio."}, nil
		}
		for _, remark := range world.Remarks() {
			if remark.Fault {
				return &remark, nil, nil
			}
		}
	}
	if team := procedure.In(world); !world.Done() && (team == nil || !team.Report().Finished) {
		cause := fmt.Sprintf("the take ends at %s, before its scene and its script do", falsify.Seconds(world.Frame().Time))
		return nil, &falsify.Gap{Cause: cause, Remedy: "Record the scene to its end."}, nil
	}
	return nil, nil, nil
}

// giveControls reports whether the trainee can have those that the take shows now.
func giveControls(world *playback.World, take *scene.Take, trainee string) bool {
	me := take.Frames[take.FrameAt(world.Frame().Time)].Body(trainee)
	if me != nil && !me.Unattended && take.Notes["driver"] != "behaviour" {
		return world.Reenact(take, trainee) == nil
	}
	if world.Controlled(trainee) {
		world.Release(trainee)
	}
	return true
}

// shows reports whether the world is as a frame shows it. Where a steered trainee was between two frames is known only roughly,
// and the others may have reacted to that.
func shows(frame *scene.Frame, world *playback.World, steered bool) bool {
	slack := 0.02 // metres
	if steered {
		slack = 0.2
	}
	for i := range frame.Bodies {
		recorded := &frame.Bodies[i]
		played := world.Frame().Body(recorded.ID)
		if played == nil || played.Position.Distance(recorded.Position) > slack || played.State != recorded.State {
			return false
		}
	}
	return world.Frame().Time == frame.Time
}
