package learning

import (
	"context"
	"fmt"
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
	Overrules string // the OverrulesNote with which to keep the draft, or empty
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
	return append(takes, lesson.Answers...), err
}

// Teach learns what a take that is not yet kept changes in a kind's behaviour. It saves nothing.
// Of the options it heeds Change, Without and Progress.
//
// For new teeth, the draft's lesson is learned again from all its takes, and the teeth of other lessons stay as they are.
// With no draft all lessons are learned again. Teeth that were pinned or edited always stay.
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
	takes = WithoutOverruled(takes)
	corrects := at >= 0 && options.Change == learn.NewTeeth && p.Combs[kind] != nil && IsCorrection(draft)
	options.Channels, options.Into = taught.Channels(), p.Combs[kind]
	options.World = WorldOf(p)
	for _, action := range taught.Actions {
		if action.External {
			options.External = append(options.External, action.Name)
		}
	}
	switch {
	case options.Into == nil:
	case draft == nil || options.Change == learn.Relearn:
		options.Change = learn.Relearn
	case options.Change == learn.NewTeeth:
		takes = forLesson(project.WithLesson(*draft, "take").Notes["lesson"], takes, &options)
	default:
		takes = append([]*scene.Take{project.WithLesson(*draft, "take")}, lesson.Answers...)
	}
	result, err := learn.Learn(ctx, takes, options)
	found := &Taught{Result: result}
	if err == nil && corrects {
		found, err = prevail(ctx, found, takes, at, options)
	}
	if err != nil {
		return nil, err
	}
	found.Overrules = strings.TrimPrefix(strings.TrimSuffix(inherited+noteSeparator+found.Overrules, noteSeparator), noteSeparator)
	return found, nil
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
	isLearned := func(t combs.Tooth) bool { return !t.Pinned && t.From == "" && !whole.Edited(&t) }
	// With one lesson, thresholds and the default are its own too. A correction may be about a tooth of any lesson.
	if options.Earlier == nil || slices.ContainsFunc(own, IsCorrection) {
		options.Change = learn.Relearn
		return takes
	}
	options.Into = whole.Clone()
	options.Into.Teeth = slices.DeleteFunc(options.Into.Teeth, func(t combs.Tooth) bool { return t.Lesson == lesson && isLearned(t) })
	return own
}

// IsCorrection reports whether the designer took over for a stretch of a take, or marked an action in it as wrong.
func IsCorrection(take *scene.Take) bool {
	return slices.ContainsFunc(take.Frames, func(frame scene.Frame) bool {
		return slices.ContainsFunc(frame.Bodies, func(body scene.Body) bool { return body.Unattended || body.Mark == scene.NotHere })
	})
}
