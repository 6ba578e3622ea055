package teaching

import (
	"context"
	"fmt"
	"path"
	"slices"

	"understudy/condnet/combs"
	"understudy/engines/export"
	"understudy/internal/base/diag"
	"understudy/internal/commands/reading"
	"understudy/internal/project/learning"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
)

const resourceTarget = "godot-resource"

// A Proposal is what the new takes teach.
type Proposal struct {
	Readings []Reading `json:"readings"` // a correction may have several
	Warnings []string  `json:"warnings"`
}

// A Reading is one behaviour that could be kept.
type Reading struct {
	Rehearsal []string `json:"rehearsal"` // the verdict, and then its details
	Can       bool     `json:"can"`       // it does all of the lesson by itself
	Changes   []string `json:"changes"`
	Doubts    []string `json:"doubts"`
	Resource  string   `json:"resource"` // within the folder, for the game to try
}

// Learn proposes what the new takes change. A folder with no comb starts from the file that is given, if any is.
func (f *Folder) Learn(ctx context.Context, start string) (*Proposal, error) {
	basis, err := f.basis()
	if err != nil {
		return nil, err
	}
	before, err := f.comb(start)
	if err != nil {
		return nil, err
	}
	proposal := &Proposal{Warnings: []string{}}
	takes, options, err := f.lesson(before, func(warnings []string) { proposal.Warnings = append(proposal.Warnings, warnings...) })
	if err != nil {
		return nil, err
	}
	results, err := learning.Readings(ctx, takes, options)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{basisFile: basis}
	for i, result := range results {
		told, err := tell(ctx, before, result, takes)
		if err != nil {
			return nil, err
		}
		comb := f.proposedComb(i + 1)
		resource, err := export.FilesFor(f.dir.Path(path.Dir(comb)), result.Comb, f.dir.Path(comb), resourceTarget)
		if err != nil {
			return nil, err
		}
		told.Resource = path.Join(path.Dir(comb), resource[0].Name)
		files[comb], files[told.Resource] = result.Comb.Format(), resource[0].Data
		proposal.Readings = append(proposal.Readings, told)
	}
	if err := f.dropProposal(); err != nil {
		return nil, err
	}
	return proposal, f.dir.WriteFiles(files)
}

func (f *Folder) proposedComb(number int) string {
	return path.Join(proposedFolder, fmt.Sprint(number), f.combFile())
}

// lesson reads the takes. A correction changes as little as it can, and so does a lesson for a comb that has teeth from elsewhere.
// Any other is learned together with the takes that were kept.
func (f *Folder) lesson(before *combs.Comb, warn func([]string)) (takes []*scene.Take, options learn.Options, err error) {
	reader, err := reading.For(before, warn)
	if err != nil {
		return nil, options, err
	}
	if takes, err = f.lessonsIn(newFolder, reader); err != nil {
		return nil, options, err
	}
	if len(takes) == 0 {
		return nil, options, &diag.Error{File: f.dir.Path(newFolder), Cause: "there is no new take", Remedy: "Press Teach, and record one."}
	}
	kept, err := f.lessonsIn(keptFolder, reader)
	if err != nil {
		return nil, options, err
	}
	options.Into = before
	switch {
	case before == nil:
		takes = slices.Concat(kept, takes)
	case slices.ContainsFunc(takes, learning.IsCorrection) || !comesFrom(before, kept):
		options.Earlier = kept
	default:
		options.Change, takes = learn.Relearn, slices.Concat(kept, takes)
	}
	return reader.Teaching(takes, ""), options, nil
}

func (f *Folder) lessonsIn(folder string, reader *reading.Reader) ([]*scene.Take, error) {
	names, err := f.takesIn(folder)
	if err != nil || names == nil {
		return nil, err
	}
	return reader.Lessons(f.paths(names), "")
}

// comesFrom reports whether learning again from some takes would forget no other lesson of a comb.
func comesFrom(comb *combs.Comb, takes []*scene.Take) bool {
	return len(takes) > 0 && !slices.ContainsFunc(comb.Teeth, func(tooth combs.Tooth) bool {
		isShown := slices.ContainsFunc(takes, func(take *scene.Take) bool { return take.Notes["lesson"] == tooth.Lesson })
		return !isShown && !tooth.Pinned && !comb.Edited(&tooth)
	})
}

// isBookkeeping reports whether a change says nothing about what a first behaviour does.
func isBookkeeping(change report.Change) bool {
	return change.Sort == report.Agent || change.Sort == report.Margin || change.Sort == report.Channel ||
		change.Sort == report.Threshold && len(change.Affects) == 0
}

func tell(ctx context.Context, before *combs.Comb, result *learn.Result, takes []*scene.Take) (Reading, error) {
	const mostDoubts = 3
	named := labelled(takes)
	rehearsed := report.Rehearsal(result.Rehearsal, named)
	told := Reading{Rehearsal: append([]string{}, rehearsed.Lines()...), Can: rehearsed.Can, Changes: []string{}}
	for _, change := range report.Diff(before, result.Comb) {
		if before != nil || !isBookkeeping(change) {
			told.Changes = append(told.Changes, change.Words)
		}
	}
	evidence, err := learn.Weigh(ctx, result.Comb, learning.WithoutOverruled(takes, result.Comb), learn.Options{})
	if err != nil {
		return told, err
	}
	doubts := report.Case{Comb: result.Comb, Takes: named, Evidence: evidence}.Doubts()
	told.Doubts = append([]string{}, doubts[:min(len(doubts), mostDoubts)]...)
	return told, nil
}
