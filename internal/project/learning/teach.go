package learning

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/store"
	"understudy/recorder/learn"
	"understudy/scene"
)

// Taught is what a lesson comes to.
type Taught struct {
	*learn.Result
	Overrules string    // the OverrulesNote with which to keep the draft, or empty
	Others    []*Taught // the next best readings of a correction
}

// A Lesson is what is not yet kept of one.
type Lesson struct {
	Draft    *scene.Take
	Answers  []*scene.Take // to the learner's questions, with the draft's "lesson" note
	Replaces string        // the name of a kept take whose place the draft takes, or empty
}

// TakesWith lists a kind's takes as they would be once a lesson is kept.
func TakesWith(p *project.Project, kind string, lesson Lesson) ([]*scene.Take, error) {
	takes, err := p.Takes.Of(kind, lesson.Draft)
	takes = slices.DeleteFunc(takes, func(take *scene.Take) bool { return lesson.Replaces != "" && take.Name == lesson.Replaces })
	replacing := lesson.succession(p, kind)
	for i, take := range takes {
		takes[i] = replacing.correction(take)
	}
	return append(takes, lesson.Answers...), err
}

// Teach learns what a take that is not yet kept changes in a kind's behaviour. It saves nothing.
// Of the options it heeds Change, Without and Progress.
//
// For new teeth, the draft's lesson is learned again from all its takes, and the teeth of other lessons stay as they are.
// A correction changes as few teeth as it can. With no draft all lessons are learned again. Teeth that were pinned or edited always stay.
func Teach(ctx context.Context, p *project.Project, kind string, lesson Lesson, options learn.Options) (*Taught, error) {
	taught, draft := p.Kind(kind), lesson.Draft
	if taught == nil {
		return nil, p.UnknownKind(kind)
	}
	takes, err := TakesWith(p, kind, lesson)
	if err != nil {
		return nil, err
	}
	if len(takes) == 0 {
		return nil, &diag.Error{File: p.Folder.Cite(store.TakesFolder), Cause: fmt.Sprintf("no take teaches the kind %q", kind),
			Remedy: "Record one in the studio, or put a tracks file in this folder."}
	}
	at := slices.IndexFunc(takes, func(take *scene.Take) bool { return draft != nil && take.Name == draft.Name })
	inherited := overruledBy(p, kind, lesson.Replaces)
	if at >= 0 {
		takes[at] = overruling(takes[at], inherited)
	}
	options.Channels, options.Into = taught.Channels(), lesson.succession(p, kind).comb(p.Combs[kind])
	options.World = WorldOf(p)
	for _, action := range taught.Actions {
		if action.External {
			options.External = append(options.External, action.Name)
		}
	}
	if options.Into, err = WithOldChanges(ctx, options.Into, takes, options); err != nil {
		return nil, err
	}
	found := &Taught{}
	if at >= 0 && options.Change == learn.NewTeeth && options.Into != nil && IsCorrection(draft) {
		c := &correction{takes: WithoutOverruled(takes, options.Into), at: at, end: at + 1, options: options}
		found, err = c.correct(ctx)
	} else {
		takes = forChange(lesson, takes, at, &options)
		found.Result, err = Learn(ctx, takes, options)
	}
	if err != nil {
		return nil, err
	}
	for _, reading := range append([]*Taught{found}, found.Others...) {
		p.Scale(reading.Comb)
		reading.Overrules = strings.TrimPrefix(strings.TrimSuffix(inherited+noteSeparator+reading.Overrules, noteSeparator), noteSeparator)
		if draft != nil {
			nameDraft(p, reading.Comb, overruling(draft, reading.Overrules), lesson.Replaces)
		}
	}
	return found, nil
}

// forChange returns the takes to learn from, and gives the options the others. The draft is at a place among them, or at -1.
func forChange(lesson Lesson, takes []*scene.Take, at int, options *learn.Options) []*scene.Take {
	switch {
	case options.Into == nil:
		options.Change = learn.NewTeeth
		return takes
	case at < 0 || options.Change == learn.Relearn:
		options.Change = learn.Relearn
		return takes
	case options.Change == learn.NewTeeth:
		return forLesson(takes[at].Notes["lesson"], takes, options)
	}
	kept := len(takes) - len(lesson.Answers)
	options.Earlier = slices.Delete(slices.Clone(takes[:kept]), at, at+1)
	return append([]*scene.Take{takes[at]}, lesson.Answers...)
}

// nameDraft has the comb speak of the draft by the file in which it will be kept.
func nameDraft(p *project.Project, comb *combs.Comb, draft *scene.Take, replaces string) {
	if draft.Notes[OverrulesNote] == "" {
		delete(draft.Notes, OverrulesNote)
	}
	for i, stretch := range comb.Overrules {
		if stretch.File == fileOf(draft) {
			file, _ := p.Takes.FileFor(draft)
			comb.Overrules[i].File = filepath.Base(cmp.Or(replaces, file))
		}
	}
}

// isLearned reports whether a tooth is the learner's to change.
func isLearned(comb *combs.Comb, t combs.Tooth) bool {
	return !t.Pinned && t.From == "" && !comb.Edited(&t)
}

// forLesson takes a lesson's own teeth out of the comb, and returns the takes from which to learn them again.
func forLesson(lesson string, takes []*scene.Take, options *learn.Options) (own []*scene.Take) {
	for _, take := range takes {
		if take.Notes["lesson"] == lesson {
			own = append(own, take)
		} else {
			options.Earlier = append(options.Earlier, take)
		}
	}
	whole := options.Into
	// With one lesson, thresholds and the default are its own too. A correction may be about a tooth of any lesson.
	if options.Earlier == nil || slices.ContainsFunc(own, IsCorrection) {
		options.Change, options.Earlier = learn.Relearn, nil
		return takes
	}
	options.Into = whole.Clone()
	options.Into.Teeth = slices.DeleteFunc(options.Into.Teeth, func(t combs.Tooth) bool { return t.Lesson == lesson && isLearned(whole, t) })
	return own
}

// IsCorrection reports whether the designer took over for a stretch of a take, or marked an action in it as wrong.
func IsCorrection(take *scene.Take) bool {
	return slices.ContainsFunc(take.Frames, func(frame scene.Frame) bool {
		return slices.ContainsFunc(frame.Bodies, func(body scene.Body) bool { return body.Unattended || body.Mark == scene.NotHere })
	})
}
