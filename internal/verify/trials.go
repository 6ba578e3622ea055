package verify

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback/falsify"
)

// A ToothUse tells whether a tooth acted in any run.
type ToothUse struct {
	Kind  string `json:"kind"`
	ID    string `json:"id"`
	Name  string `json:"name"`
	Fired bool   `json:"fired"`
}

func (r *Report) runTrials(ctx context.Context, pl *plan, options Options) error {
	reports, err := runAll(ctx, pl.trials, options)
	if err != nil {
		return err
	}
	fired, played, judged := map[[2]string]bool{}, map[string]bool{}, map[string]bool{}
	results := map[string][]result{} // by requirement
	for i, t := range pl.trials {
		found := reports[i]
		r.Scenes = append(r.Scenes, sceneRunOf(t.scene.Name, found))
		maps.Copy(fired, found.Fired)
		maps.Copy(played, found.Played)
		for j, verdict := range found.Verdicts {
			requirement := t.Requirements[j]
			kind := cmp.Or(requirement.Kind, r.project.TraineeKind(t.scene).Name)
			results[requirement.Name] = append(results[requirement.Name], result{t.scene.Name, kind, verdict.Coverage})
			judged[kind] = judged[kind] || verdict.Judged
			if verdict.Tried() || verdict.Open != nil {
				r.Checks = append(r.Checks, t.checkOf(requirement.Name, verdict, found.Random))
			}
		}
	}
	r.Checks = append(r.Checks, pl.unplayable...)
	for _, requirement := range pl.requirements {
		r.noteCoverage(pl, requirement, results[requirement.Name])
	}
	r.noteBehaviours(pl, fired, played)
	for _, kind := range slices.Sorted(maps.Keys(played)) {
		if !judged[kind] {
			r.Remarks = append(r.Remarks, fmt.Sprintf(`The %s was played, but no requirement was about it. Give one "kind: %[1]s".`, kind))
		}
	}
	return nil
}

// A result is how far one scene put a requirement to the test.
type result struct {
	scene, kind string
	falsify.Coverage
}

// noteCoverage tells of a requirement that nothing put to the test. That one about lights is idle in a scene with none is no news,
// if another scene tries it on the same kind of agent, unless the requirement names that scene.
func (r *Report) noteCoverage(pl *plan, requirement project.Requirement, results []result) {
	byKind := map[string]falsify.Coverage{}
	for _, found := range results {
		sum := byKind[found.kind]
		sum.Add(found.Coverage)
		byKind[found.kind] = sum
		if requirement.Scenes != nil && !found.Tried() && found.Open == nil {
			r.Checks = append(r.Checks, notChecked(Requirements, found.scene, requirement.Name, untried(found.Coverage, found.kind)))
		}
	}
	if requirement.Scenes == nil {
		for _, kind := range slices.Sorted(maps.Keys(byKind)) {
			r.noteKind(pl, requirement, kind, byKind[kind], results)
		}
	}
	if results == nil {
		r.noteUnapplied(pl, requirement)
	}
}

func (r *Report) noteKind(pl *plan, requirement project.Requirement, kind string, sum falsify.Coverage, results []result) {
	told := slices.ContainsFunc(results, func(found result) bool { return found.kind == kind && (found.Tried() || found.Open != nil) })
	switch {
	case !sum.Judged && !pl.whole: // its agents are in other scenes
	case !sum.Tried():
		r.Checks = append(r.Checks, notChecked(Requirements, kind, requirement.Name, untried(sum, kind)))
	case !told:
		r.Checks = append(r.Checks, Check{Section: Requirements, Subject: kind, Name: requirement.Name, Status: Passed,
			Summary: "it held, and each of its premises arose in some scene"})
	}
}

func untried(c falsify.Coverage, kind string) *falsify.Gap {
	if !c.Judged {
		return &falsify.Gap{Cause: fmt.Sprintf("no behaviour or procedure ran a body of the kind “%s”", kind),
			Remedy: "Give the kind a behaviour, and put one with no pattern into a scene."}
	}
	return &falsify.Gap{Cause: c.Lack(), Remedy: "Add a scene in which it is put to the test, or let a scene vary so that it is."}
}

// noteUnapplied tells of a requirement that no trial had.
func (r *Report) noteUnapplied(pl *plan, requirement project.Requirement) {
	applies := slices.ContainsFunc(pl.scenes, requirement.AppliesIn)
	var gap *falsify.Gap
	switch {
	case applies && requirement.Name == falsify.NoCollision && !r.project.MindsTouches(),
		applies && cannotCollide(r.project, requirement, requirement.Kind) && r.project.Kind(requirement.Kind).Solid:
		gap = &falsify.Gap{Cause: "no touch that it is about is a fault", Remedy: `Give a kind "touching: fault", or remove the requirement.`}
	case applies && cannotCollide(r.project, requirement, requirement.Kind):
		gap = &falsify.Gap{Cause: fmt.Sprintf("the kind “%s” is not solid, so it cannot collide", requirement.Kind),
			Remedy: "Make it solid, or name another kind."}
	case applies, !pl.whole: // its scenes have told why, or were not asked for
	case requirement.Formula == nil && requirement.Except != nil:
		r.Remarks = append(r.Remarks, fmt.Sprintf("Every scene is excused from “%s”.", requirement.Name))
	default:
		gap = &falsify.Gap{Cause: "it applies in no scene", Remedy: `Change its "scenes" or its "except", or add a scene for it.`}
	}
	if gap != nil {
		r.Checks = append(r.Checks, notChecked(Requirements, cmp.Or(requirement.Kind, "trainee"), requirement.Name, gap))
	}
}

func (r *Report) noteBehaviours(pl *plan, fired map[[2]string]bool, played map[string]bool) {
	r.Remarks = append(r.Remarks, r.project.Doubts()...)
	for _, kind := range r.project.Kinds {
		comb := r.project.Combs[kind.Name]
		if comb == nil {
			continue
		}
		if pl.whole && !played[kind.Name] {
			gap := &falsify.Gap{Cause: "no run played it",
				Remedy: fmt.Sprintf("Put a body of the kind “%s”, with no pattern, into a scene.", kind.Name)}
			r.Checks = append(r.Checks, notChecked(Coverage, kind.Name, "its behaviour", gap))
		}
		for _, tooth := range comb.Teeth {
			if does := (combs.Mode{Parts: tooth.Do}); len(does.Actions())+len(does.Movements()) > 0 {
				r.Teeth = append(r.Teeth, ToothUse{kind.Name, tooth.ID, tooth.Name, fired[[2]string{kind.Name, tooth.ID}]})
			}
		}
	}
}

func (t *trial) checkOf(name string, verdict falsify.Verdict, random int) Check {
	c := Check{Section: Requirements, Subject: t.scene.Name, Name: name, Status: Passed, Rate: new(rateOf(verdict.Tally))}
	c.Summary = c.Rate.String()
	switch f := verdict.Failure; {
	case f != nil:
		played := *t.scene
		played.Scene = *f.Scene
		c.Status, c.Sight = Failed, sightOf(&f.Breach, f.Take, &played)
		c.Sight.Seed, c.Sight.Changes = f.Seed, f.Changes
		how := "The scene as it stands shows it."
		if f.Changes != nil {
			how = "The simplest scene found that shows it: " + strings.Join(f.Changes, "; ") + "."
		}
		if f.Run > random {
			c.Summary += fmt.Sprintf(", but steered run %d failed", f.Run-random)
		}
		c.Details = append(strings.Split(f.Words, "\n"), how)
	case verdict.Open != nil:
		gap := cutShort(verdict.Open, "scene", "Lengthen the scene, or shorten the time allowed.")
		return notChecked(Requirements, t.scene.Name, name, gap)
	case c.Rate.Runs == 0:
		c.Summary = "it held, though no one random run put all of it to the test"
	}
	return c
}

func cutShort(open *falsify.Deadline, what, remedy string) *falsify.Gap {
	cause := fmt.Sprintf("the %s ends before a deadline that began for “%s” at %s", what, open.Agent, falsify.Seconds(open.From))
	if open.Left {
		cause = fmt.Sprintf("“%s” is gone before a deadline that began at %s", open.Agent, falsify.Seconds(open.From))
		remedy = fmt.Sprintf("Keep it in the %s for longer, or shorten the time allowed.", what)
	}
	return &falsify.Gap{Cause: cause, Remedy: remedy}
}
