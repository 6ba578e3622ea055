package learning

// A stretch of a take that a later lesson contradicts teaches nothing more. A correction lists such stretches in a note, so that it
// goes on winning until it is removed. A change with additions or deletions lists them in the comb, as its take need not be kept.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/recorder/learn"
	"understudy/scene"
)

const (
	// OverrulesNote lists stretches of other takes, as in "a.csv 3.2 5.1 / b.csv 0 2". The learner gives a take that has it more weight.
	OverrulesNote = "overrules"
	noteSeparator = " / " // which no file's name can hold
	// agreed begins a note that the designer chose, or kept when told of it. Release 0.1.0 wrote one whenever it was at a loss.
	agreed = "agreed"
	// lateRelease covers the designer's reaction time, by which the keys follow a moment.
	lateRelease = 500 * scene.Millisecond
)

// ParseOverrules reads such a note, and passes over what it cannot read.
func ParseOverrules(note string) (stretches []combs.Overruled) {
	for entry := range strings.SplitSeq(note, noteSeparator) {
		words := strings.Split(entry, " ")
		if n := len(words); n > 2 {
			from, fromErr := strconv.ParseFloat(words[n-2], 64)
			if to, err := strconv.ParseFloat(words[n-1], 64); err == nil && fromErr == nil {
				stretches = append(stretches,
					combs.Overruled{File: strings.Join(words[:n-2], " "), From: scene.Seconds(from), To: scene.Seconds(to)})
			}
		}
	}
	return stretches
}

// overruledBy returns the note of a kept take. One that replaces it inherits that, as the behaviour no longer shows the mistake.
func overruledBy(p *project.Project, kind, name string) string {
	if kept := keptTake(p, kind, name); kept != nil {
		return kept.Notes[OverrulesNote]
	}
	return ""
}

func noteOf(stretches []combs.Overruled) string {
	entries := []string{agreed}
	for _, o := range stretches {
		entries = append(entries, fmt.Sprintf("%s %.1f %.1f", o.File, o.From.Seconds(), o.To.Seconds()))
	}
	return strings.Join(entries, noteSeparator)
}

// WithoutOverruled excludes from each take the stretches that the others overrule, and those that a comb does. That may be nil.
func WithoutOverruled(takes []*scene.Take, comb *combs.Comb) []*scene.Take {
	var stretches []combs.Overruled
	if comb != nil {
		stretches = slices.Clone(comb.Overrules)
	}
	for _, correction := range takes {
		stretches = append(stretches, ParseOverrules(correction.Notes[OverrulesNote])...)
	}
	takes = slices.Clone(takes)
	for _, stretch := range stretches {
		if i := placeOf(stretch, takes); i >= 0 {
			takes[i] = excluding(takes[i], stretch)
		}
	}
	return takes
}

// Departures gives the stretches in which a tooth contradicts some takes. What the designer did there instead is part of them.
func Departures(contradictions, unexplained []learn.Moment, takes []*scene.Take) (stretches []combs.Overruled) {
	for _, m := range contradictions {
		stretches = append(stretches, stretchOf(m, takes))
		for _, beside := range unexplained {
			if overlap([]learn.Moment{m}, []learn.Moment{beside}) > 0 {
				stretches = append(stretches, stretchOf(beside, takes))
			}
		}
	}
	return stretches
}

// Overrule has a comb prevail over some stretches of its takes.
func Overrule(comb *combs.Comb, stretches []combs.Overruled) {
	comb.Overrules = joined(slices.Concat(comb.Overrules, stretches))
}

// placeOf finds the take that a stretch is of, or returns -1.
func placeOf(stretch combs.Overruled, takes []*scene.Take) int {
	return slices.IndexFunc(takes, func(take *scene.Take) bool { return fileOf(take) == disk.Composed(stretch.File) })
}

func fileOf(take *scene.Take) string { return disk.Composed(filepath.Base(take.Name)) }

func stretchOf(m learn.Moment, takes []*scene.Take) combs.Overruled {
	return combs.Overruled{File: fileOf(takes[m.Take]), From: max(0, m.From), To: max(m.To, 100*scene.Millisecond)}
}

// joined puts stretches in order, and makes one of those that touch.
func joined(stretches []combs.Overruled) (all []combs.Overruled) {
	slices.SortFunc(stretches, func(a, b combs.Overruled) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.From, b.From))
	})
	for _, o := range stretches {
		if last := len(all) - 1; last >= 0 && all[last].File == o.File && o.From <= all[last].To+lateRelease {
			all[last].To = max(all[last].To, o.To)
		} else {
			all = append(all, o)
		}
	}
	return all
}

func excluding(take *scene.Take, stretch combs.Overruled) *scene.Take {
	trainee, _ := take.Trainee("") // every listed take has one
	copied := *take
	copied.Frames = slices.Clone(take.Frames)
	for i := range copied.Frames {
		if frame := &copied.Frames[i]; frame.Time >= stretch.From && frame.Time <= stretch.To+lateRelease && frame.Body(trainee) != nil {
			frame.Bodies = slices.Clone(frame.Bodies)
			frame.Body(trainee).Mark = scene.Ignore
		}
	}
	return &copied
}

func overruling(take *scene.Take, note string) *scene.Take { return noted(take, OverrulesNote, note) }

func noted(take *scene.Take, name, value string) *scene.Take {
	copied := *take
	copied.Notes = map[string]string{}
	maps.Copy(copied.Notes, take.Notes)
	copied.Notes[name] = value
	return &copied
}

// wrongIn lists the moments of some takes that a comb gets wrong, and those that it gets right only by chance.
func wrongIn(ctx context.Context, comb *combs.Comb, takes []*scene.Take, options learn.Options) (wrong, lucky []learn.Moment, err error) {
	evidence, err := learn.Weigh(ctx, comb, takes, options)
	if err != nil {
		return nil, nil, err
	}
	for i, tooth := range evidence.Teeth {
		wrong = append(wrong, tooth.Contradicts...)
		if slices.ContainsFunc(comb.Teeth[i].Do, func(m combs.Mode) bool { return m.Form == combs.Choice }) {
			lucky = append(lucky, tooth.Supports...)
		}
	}
	return append(wrong, evidence.Unexplained...), lucky, nil
}

// overlap is the time that some moments share with others.
func overlap(moments, others []learn.Moment) (total scene.Time) {
	for _, m := range moments {
		for _, other := range others {
			if m.Take == other.Take {
				total += max(0, min(m.To, other.To)-max(m.From, other.From))
			}
		}
	}
	return total
}

// contradicted lists the stretches of the earlier takes that one comb got right, and another gets wrong.
// The new takes are weighed with them, as they may be the only ones to show that an action is a gesture.
func contradicted(ctx context.Context, before, after *combs.Comb, takes []*scene.Take, options learn.Options,
	isEarlier func(take int) bool) (stretches []combs.Overruled, err error) {
	old, _, err := wrongIn(ctx, before, takes, options)
	if err != nil {
		return nil, err
	}
	now, _, err := wrongIn(ctx, after, takes, options)
	for _, m := range now {
		// Another channel's mistake is no excuse.
		alike := slices.DeleteFunc(slices.Clone(old), func(other learn.Moment) bool { return other.Shown != m.Shown })
		if isEarlier(m.Take) && 2*overlap([]learn.Moment{m}, alike) < m.To-m.From {
			stretches = append(stretches, stretchOf(m, takes))
		}
	}
	return joined(stretches), err
}

// reconciled learns as if the corrections that nobody agreed to overruled nothing. It returns nil if there are none,
// or if the comb then goes wrong in one of them or in what they overrule.
func reconciled(ctx context.Context, takes []*scene.Take, options learn.Options) (*learn.Result, error) {
	var disputed []learn.Moment
	doubted := slices.Clone(takes)
	for i, take := range takes {
		note := take.Notes[OverrulesNote]
		if strings.Contains(note, agreed) || len(ParseOverrules(note)) == 0 {
			continue
		}
		doubted[i] = overruling(take, agreed)
		disputed = append(disputed, learn.Moment{Take: i, From: take.Frames[0].Time, To: take.Frames[0].Time + take.Duration()})
		for _, stretch := range ParseOverrules(note) {
			disputed = append(disputed, learn.Moment{Take: placeOf(stretch, takes), From: stretch.From, To: stretch.To})
		}
	}
	if disputed == nil {
		return nil, nil
	}
	doubted = WithoutOverruled(doubted, options.Into)
	result, err := learn.Learn(ctx, doubted, options)
	if err != nil {
		return nil, err
	}
	wrong, lucky, err := wrongIn(ctx, result.Comb, doubted, options)
	if err != nil || overlap(append(wrong, lucky...), disputed) > 2*lateRelease {
		return nil, err
	}
	return result, nil
}
