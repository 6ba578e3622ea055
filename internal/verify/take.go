package verify

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/falsify"
	"understudy/scene"
)

// Take checks the requirements on a take from the user's own game. Its "scene" note tells which of them apply.
func Take(ctx context.Context, p *project.Project, take *scene.Take, agent string) (*Report, error) {
	requirements, err := p.Requirements()
	if err != nil {
		return nil, err
	}
	agent, err = take.Trainee(agent)
	if err != nil {
		return nil, err
	}
	r := newReport(p, 0)
	r.ofTake, r.Remarks = true, strangersIn(p, take)
	recording := &falsify.Recording{Take: take, Trainee: agent, Kinds: map[string]*playback.Kind{}, Combs: p.Combs}
	for _, kind := range p.Kinds {
		recording.Kinds[kind.Name] = &kind.Kind
	}
	shown := r.project.HomeOf(take)
	if shown != nil {
		recording.Scene = &shown.Scene
	}
	for _, requirement := range requirements {
		if shown != nil && !requirement.AppliesIn(shown) || cannotCollide(p, requirement, cmp.Or(requirement.Kind, take.KindOf(agent))) {
			continue
		}
		finding, err := r.judgeTake(ctx, requirement, recording, shown)
		if err != nil {
			return nil, err
		}
		r.Checks = append(r.Checks, checkOfTake(requirement, finding, take, shown))
	}
	return r, nil
}

func (r *Report) judgeTake(
	ctx context.Context, requirement project.Requirement, recording *falsify.Recording, shown *project.Scene,
) (falsify.Finding, error) {
	gap, err := r.project.Misnamed(&requirement, recording.Take)
	switch {
	case gap != nil || err != nil:
		return falsify.Finding{Gap: gap}, err
	case !requirement.AppliesIn(shown):
		return falsify.Finding{Gap: unplaced(recording.Take)}, nil
	case requirement.Name == falsify.AsDirected:
		return direction(ctx, r.project, shown, recording)
	}
	return recording.Judge(ctx, requirement.Requirement)
}

func unplaced(take *scene.Take) *falsify.Gap {
	cause := "it applies in some scenes only, and the take does not say which it shows"
	if name := take.Notes["scene"]; name != "" {
		cause = fmt.Sprintf("it applies in some scenes only, and the project lacks the take's scene “%s”", name)
	}
	return &falsify.Gap{Cause: cause, Remedy: `Name the scene with --scene, or in a line "# scene: NAME" at the top of the take.`}
}

func checkOfTake(requirement project.Requirement, finding falsify.Finding, take *scene.Take, shown *project.Scene) Check {
	c := Check{Section: Requirements, Subject: filepath.Base(take.Name), Name: requirement.Name, Status: Passed, Summary: "it held"}
	const another = "Check a take in which it is put to the test."
	var gap *falsify.Gap
	switch b := finding.Breach; {
	case b != nil:
		c.Status, c.Summary = Failed, fmt.Sprintf("it failed at %.1f s", b.Time.Seconds())
		c.Details, c.Sight = strings.Split(b.Words, "\n"), sightOf(b, take, shown)
	case finding.Gap != nil:
		gap = finding.Gap
	case !finding.Judged:
		gap = &falsify.Gap{Cause: fmt.Sprintf("the take has no agent of the kind “%s”", requirement.Kind), Remedy: another}
	case finding.Open != nil:
		gap = cutShort(finding.Open, "take", "Record for longer, or shorten the time allowed.")
	case !finding.Tried():
		gap = &falsify.Gap{Cause: finding.Lack(), Remedy: another}
	}
	if gap != nil {
		c = notChecked(Requirements, c.Subject, c.Name, gap)
	}
	c.File = take.Name
	return c
}

// strangersIn tells of the take's kinds that the project lacks.
func strangersIn(p *project.Project, take *scene.Take) (remarks []string) {
	kinds := map[string]bool{}
	for i := range take.Frames {
		for j := range take.Frames[i].Bodies {
			kinds[take.Frames[i].Bodies[j].Kind] = true
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		switch {
		case kind == "":
			remarks = append(remarks, "Some bodies have no kind, so only “a body” speaks of them.")
		case p.Kind(kind) == nil:
			remarks = append(remarks, fmt.Sprintf("The project has no kind “%s”, so only “a body” speaks of such bodies.", kind))
		}
	}
	return remarks
}
