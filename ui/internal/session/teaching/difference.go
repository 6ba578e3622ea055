package teaching

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/internal/project/learning"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

const mostDoubts = 4

// A Line is one thing to know about a lesson.
type Line struct {
	Sort LineSort
	Text string
}

// A LineSort says what a Line is about.
type LineSort int

// The sorts of lines.
const (
	Note LineSort = iota
	Added
	Removed
	Changed
	Doubt
	Able   // the agent can do the lesson by itself
	Unable // it cannot
)

// weigh tells how a learned comb differs from the kept one, and which takes it does not fit. What is lost comes first.
func weigh(ctx context.Context, p *project.Project, comb *combs.Comb, unkept learning.Lesson, overrules string) (*finding, error) {
	if _, err := p.World(p.Scenes[0], comb, 0); err != nil { // a take from elsewhere may have actions that the kind lacks
		return nil, err
	}
	kept, err := p.Takes.Of(comb.Kind, nil)
	if err != nil {
		return nil, err
	}
	takes, err := learning.TakesWith(p, comb.Kind, unkept)
	if err != nil {
		return nil, err
	}
	f, before := &finding{comb: comb, overrules: overrules}, p.Combs[comb.Kind]
	for _, take := range kept {
		if take.Name != unkept.Replaces && indexOf(takes, take) < 0 {
			f.setAside++
		}
	}
	var losses, others []Line
	for _, change := range report.Diff(before, comb) {
		switch change.Sort {
		case report.Removed:
			losses = append(losses, Line{Removed, change.Words})
		case report.Added:
			others = append(others, Line{Added, change.Words})
		case report.Threshold, report.Margin, report.Channel, report.External:
			if before != nil { // in a first behaviour they would bury the teeth
				others = append(others, Line{Changed, change.Words})
			}
		default:
			others = append(others, Line{Changed, change.Words})
		}
	}
	f.removed, f.same = len(losses), len(losses)+len(others) == 0
	if f.setAside > 0 {
		f.lines = []Line{{Doubt, setAsideWords(f, unkept.Draft.Notes["lesson"])}}
	}
	if words := overruledWords(overrules, kept); words != "" {
		others = append(others, Line{Doubt, words})
	}
	if before != nil && !slices.Equal(before.Overrules, comb.Overrules) {
		others = append(others, Line{Note, "Where your takes show otherwise than this change, they no longer teach."})
	}
	doubts, err := doubtsAbout(ctx, before, comb, named(takes, kept), overrules != "", learn.Options{Channels: p.Kind(comb.Kind).Channels()})
	if err != nil {
		return nil, err
	}
	f.lines, f.doubted = slices.Concat(f.lines, losses, others, doubts), len(doubts) > 0
	if at := slices.IndexFunc(takes, func(take *scene.Take) bool { return take.Name == draftName }); at >= 0 {
		takes[at] = stage.Noted(takes[at], learning.OverrulesNote, overrules)
	}
	f.rehearsal, err = rehearsalOf(ctx, p, comb, named(learning.WithoutOverruled(takes, comb), kept), unkept.Draft)
	if f.same {
		f.tellUnchanged(unkept.Draft)
	}
	return f, err
}

// tellUnchanged claims no success for a take that was meant to change the behaviour, and did not.
func (f *finding) tellUnchanged(draft *scene.Take) {
	var what string
	switch {
	case draft != nil && learning.IsCorrection(draft):
		what = "Your correction"
	case draft != nil && f.doubted:
		what = "This take"
	default:
		f.lines = append(f.lines, Line{Note, "No tooth changes."})
		return
	}
	f.ineffective = true
	told := Line{Doubt, what + " changed nothing: the agent acts as it did before. Show it for longer, or show it again."}
	if f.rehearsal.Sort == Unable {
		f.lines = append(f.lines, told)
	} else {
		f.rehearsal = told
	}
}

// rehearsalOf tells whether the agent can do the draft's lesson by itself. A correction, or no draft, bears on all lessons.
func rehearsalOf(ctx context.Context, p *project.Project, comb *combs.Comb, takes []*scene.Take, draft *scene.Take) (Line, error) {
	if draft != nil && !learning.IsCorrection(draft) {
		takes = slices.DeleteFunc(takes, func(take *scene.Take) bool { return take.Notes["lesson"] != draft.Notes["lesson"] })
	}
	verdicts, err := learn.Rehearse(ctx, comb, takes, learn.Options{World: learning.WorldOf(p)})
	told := report.Rehearsal(verdicts, takes)
	line := Line{Note, strings.Join(told.Lines(), "\n")}
	if told.Can {
		line.Sort = Able
	} else if told.Not {
		line.Sort = Unable
	}
	return line, err
}

func setAsideWords(f *finding, lesson string) string {
	words := fmt.Sprintf("Your take replaces %s of the lesson “%s”", prose.Count(f.setAside, "scripted take", "scripted takes"), lesson)
	if f.removed > 0 {
		return words + ", and " + prose.Count(f.removed, "tooth is", "teeth are") + " lost."
	}
	return words + "."
}

func overruledWords(note string, kept []*scene.Take) string {
	var names []string
	stretches := learning.ParseOverrules(note)
	for i, label := range report.TakeLabels(kept) {
		if slices.ContainsFunc(stretches, func(o combs.Overruled) bool { return o.File == baseName(kept[i]) }) {
			names = append(names, "“"+label+"”")
		}
	}
	if names == nil {
		return ""
	}
	return "Your correction overrules " + prose.List(names, "and") + ", where you did otherwise. Those moments no longer teach."
}

// named copies takes under the names that the library gives those that are kept.
func named(takes, kept []*scene.Take) (copies []*scene.Take) {
	labels := report.TakeLabels(kept)
	for _, take := range takes {
		copied := *take
		if i := indexOf(kept, take); i >= 0 {
			copied.Name = "“" + labels[i] + "”"
		}
		copies = append(copies, &copied)
	}
	return copies
}

// doubtsAbout lists the kept takes that a change contradicts, and the conflicts and unexplained actions of the new take.
func doubtsAbout(ctx context.Context, before, after *combs.Comb, takes []*scene.Take, overrules bool,
	options learn.Options) (lines []Line, err error) {
	evidence, err := learn.Weigh(ctx, after, takes, options)
	if err != nil {
		return nil, err
	}
	var doubts []string
	now := report.Case{Comb: after, Takes: takes, Evidence: evidence}
	if before != nil {
		old, err := learn.Weigh(ctx, before, takes, options)
		if err != nil {
			return nil, err
		}
		doubts = slices.DeleteFunc(now.Broken(old), func(line string) bool { return strings.Contains(line, draftName+" from") })
	}
	if draft := slices.IndexFunc(takes, func(take *scene.Take) bool { return take.Name == draftName }); draft >= 0 {
		evidence.Unexplained = slices.DeleteFunc(evidence.Unexplained, func(m learn.Moment) bool { return m.Take != draft })
		evidence.Conflicts = slices.DeleteFunc(evidence.Conflicts,
			func(c learn.Conflict) bool { return c.One.Take != draft && c.Other.Take != draft })
	}
	if overrules { // which settles them
		evidence.Conflicts = nil
	}
	doubts = append(now.Doubts(), doubts...)
	if len(doubts) > mostDoubts {
		doubts = append(doubts[:mostDoubts], fmt.Sprintf("And %d more like these.", len(doubts)-mostDoubts))
	}
	for _, doubt := range doubts {
		lines = append(lines, Line{Doubt, doubt})
	}
	return lines, nil
}
