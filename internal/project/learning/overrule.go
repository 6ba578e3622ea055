package learning

// Earlier takes are long and a correction is short, so where they disagree the learner would side with them.
// A correction that loses so is learned as a tooth that pays them little heed. The stretches of theirs that this tooth
// contradicts then teach nothing more. The correction lists them in a note, so that it goes on winning until it is removed.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder/learn"
	"understudy/scene"
)

const (
	// OverrulesNote lists stretches of other takes, as in "a.csv 3.2 5.1 / b.csv 0 2". The learner gives a take that has it more weight.
	OverrulesNote    = "overrules"
	noteSeparator    = " / "     // which no file's name can hold
	nothingOverruled = "nothing" // the note of a correction that needs only its weight
	// lateRelease covers the designer's reaction time, by which the keys follow a moment.
	lateRelease = 500 * scene.Millisecond
)

// An Overruled is a stretch of a take that a correction disagrees with.
type Overruled struct {
	File     string // the base name
	From, To scene.Time
}

// ParseOverrules reads such a note, and passes over what it cannot read.
func ParseOverrules(note string) (stretches []Overruled) {
	for entry := range strings.SplitSeq(note, noteSeparator) {
		words := strings.Split(entry, " ")
		if n := len(words); n > 2 {
			from, fromErr := strconv.ParseFloat(words[n-2], 64)
			if to, err := strconv.ParseFloat(words[n-1], 64); err == nil && fromErr == nil {
				stretches = append(stretches, Overruled{strings.Join(words[:n-2], " "), scene.Seconds(from), scene.Seconds(to)})
			}
		}
	}
	return stretches
}

// overruledBy returns the note of a kept take. One that replaces it inherits that, as the behaviour no longer shows the mistake.
func overruledBy(p *project.Project, kind, name string) string {
	kept, _ := p.Takes.Of(kind, nil) // they have just been read
	if i := slices.IndexFunc(kept, func(take *scene.Take) bool { return take.Name == name }); i >= 0 {
		return kept[i].Notes[OverrulesNote]
	}
	return ""
}

// WithoutOverruled excludes from each take the stretches that the others overrule.
func WithoutOverruled(takes []*scene.Take) []*scene.Take {
	takes = slices.Clone(takes)
	for _, correction := range slices.Clone(takes) {
		for _, stretch := range ParseOverrules(correction.Notes[OverrulesNote]) {
			if i := slices.IndexFunc(takes, func(take *scene.Take) bool { return filepath.Base(take.Name) == stretch.File }); i >= 0 {
				takes[i] = excluding(takes[i], stretch)
			}
		}
	}
	return takes
}

func excluding(take *scene.Take, stretch Overruled) *scene.Take {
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

func overruling(take *scene.Take, note string) *scene.Take {
	copied := *take
	copied.Notes = maps.Clone(take.Notes)
	copied.Notes[OverrulesNote] = note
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

// repeated is for how long a comb still goes wrong in some moments of a take. Unlike evidence, it excuses no near miss.
func repeated(comb *combs.Comb, take *scene.Take, mistakes []learn.Moment) (total scene.Time, err error) {
	net, err := condnet.Compile(comb)
	if err != nil {
		return 0, err
	}
	trainee, _ := take.Trainee("") // it has been learned from
	actions, err := playback.Replay(net, take, trainee, 0)
	if err != nil {
		return 0, err
	}
	for _, m := range mistakes {
		if m.Gesture {
			begins := slices.ContainsFunc(actions[take.FrameAt(m.From):take.FrameAt(m.To)+1],
				func(done string) bool { return scene.Has(done, cmp.Or(m.Shown, m.Done)) })
			if begins == (m.Shown == "") {
				total += m.To - m.From
			}
			continue
		}
		for i := take.FrameAt(m.From); i+1 < len(take.Frames) && take.Frames[i].Time < m.To; i++ {
			if m.Shown != "" && !scene.Has(actions[i], m.Shown) || m.Shown == "" && (actions[i] == m.Done || scene.Has(actions[i], m.Done)) {
				total += take.Frames[i+1].Time - take.Frames[i].Time
			}
		}
	}
	return total, nil
}

// prevail returns what was learned from all the takes if it mends most of what the one at a place corrects, and else overrules the others.
func prevail(ctx context.Context, fair *Taught, takes []*scene.Take, at int, options learn.Options) (*Taught, error) {
	correction, earlier := takes[at:at+1], slices.Delete(slices.Clone(takes), at, at+1)
	// All are weighed, as they tell the designer's reaction time. By itself a short take fits any comb at some delay.
	mistakes, _, err := wrongIn(ctx, options.Into, takes, options)
	mistakes = slices.DeleteFunc(mistakes, func(m learn.Moment) bool { return m.Take != at })
	if len(mistakes) == 0 {
		return fair, err
	}
	mends := func(comb *combs.Comb) (bool, error) {
		_, lucky, err := wrongIn(ctx, comb, takes, options)
		if err != nil {
			return false, err
		}
		left, err := repeated(comb, takes[at], mistakes)
		return err == nil && 2*(left+overlap(lucky, mistakes)) < overlap(mistakes, mistakes), err
	}
	if mended, err := mends(fair.Comb); mended || err != nil {
		return fair, err
	}
	options.Progress = nil
	insisting := options
	insisting.Change, insisting.Earlier, insisting.Overrule = learn.NewTeeth, earlier, true
	stacked, err := learn.Learn(ctx, correction, insisting)
	if err != nil {
		return nil, err
	}
	if mended, err := mends(stacked.Comb); !mended {
		return fair, err
	}
	note, err := contradicted(ctx, options.Into, stacked.Comb, takes, at, options)
	if err != nil {
		return nil, err
	}
	// Learning all again leaves no tooth that the new one has made idle.
	tidy, err := learn.Learn(ctx, WithoutOverruled(slices.Replace(slices.Clone(takes), at, at+1, overruling(takes[at], note))), options)
	if err != nil {
		return nil, err
	}
	if mended, err := mends(tidy.Comb); !mended {
		return &Taught{stacked, note}, err
	}
	return &Taught{tidy, note}, nil
}

// contradicted makes the note of the moments that one comb got right, and another gets wrong.
// The correction is weighed with the other takes, as it may be the only one to show that an action is a gesture.
func contradicted(ctx context.Context, before, after *combs.Comb, takes []*scene.Take, correction int,
	options learn.Options) (string, error) {
	old, _, err := wrongIn(ctx, before, takes, options)
	if err != nil {
		return "", err
	}
	now, _, err := wrongIn(ctx, after, takes, options)
	var entries []string
	for i, m := range now {
		if m.Take != correction && 2*overlap(now[i:i+1], old) < m.To-m.From {
			entries = append(entries, fmt.Sprintf("%s %.1f %.1f", filepath.Base(takes[m.Take].Name), m.From.Seconds(), m.To.Seconds()))
		}
	}
	return cmp.Or(strings.Join(entries, noteSeparator), nothingOverruled), err
}
