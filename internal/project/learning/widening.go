package learning

import (
	"cmp"
	"context"
	"math"
	"regexp"
	"slices"
	"strconv"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/playback"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/xstl"
)

// A designer who takes over to retreat sooner means the errand that the comb has, with another limit. They may well stop before they
// have shown all of it again, so learning that tooth afresh would lose its end.

// widen reads the correction so, if an errand begins with what the designer did first.
// It reports whether that mends the mistake, and leaves the agent able to do every lesson.
func (c *correction) widen(ctx context.Context) (bool, error) {
	if len(c.mistakes) == 0 {
		return false, nil
	}
	before := c.options.Into
	mistake := slices.MinFunc(c.mistakes, func(a, b learn.Moment) int { return cmp.Or(a.Take-b.Take, cmp.Compare(a.From, b.From)) })
	for i, t := range learn.InActions(before).Teeth {
		if !isLearned(before, before.Teeth[i]) || len(t.Do) != 1 || t.Do[0].Form != combs.Sequence || t.Do[0].Parts[0].Action != mistake.Shown {
			continue
		}
		comb := before.Clone()
		if own := &comb.Teeth[i]; c.setOffAt(comb, own, mistake) {
			own.Seal = comb.SealOf(own)
			return c.considerWidened(ctx, comb)
		}
	}
	return false, nil
}

var numberPattern = regexp.MustCompile(`"[^"]*"|\b\d+(\.\d+)?\b`)

// setOffAt changes one number of a tooth's stimulus so that it begins at a mistake, to the middle of the range that does.
func (c *correction) setOffAt(comb *combs.Comb, t *combs.Tooth, mistake learn.Moment) bool {
	const stride, strides, lateness = 1.06, 24, 1500 * scene.Millisecond // the last is how late a designer may take over
	text := t.When.String()
	for _, at := range numberPattern.FindAllStringIndex(text, -1) {
		own, err := strconv.ParseFloat(text[at[0]:at[1]], 64)
		var fitting []*xstl.Formula
		least := lateness
		for n := -strides; n <= strides && err == nil; n++ {
			limit := strconv.FormatFloat(prose.Round(own*math.Pow(stride, float64(n))), 'f', -1, 64)
			when, err := xstl.Parse(text[:at[0]] + limit + text[at[1]:])
			if err != nil {
				continue
			}
			off := c.onsetFrom(comb, when, mistake)
			if off < least {
				least, fitting = off, nil
			}
			if off == least {
				fitting = append(fitting, when)
			}
		}
		if fitting != nil {
			t.When = fitting[len(fitting)/2]
			return true
		}
	}
	return false
}

// onsetFrom is how far from the beginning of a mistake a stimulus first holds. It is endless if that never does.
func (c *correction) onsetFrom(comb *combs.Comb, when *xstl.Formula, mistake learn.Moment) scene.Time {
	probe := &combs.Comb{Kind: comb.Kind, Thresholds: comb.Thresholds, Senses: comb.Senses,
		Teeth: []combs.Tooth{{ID: "probe", Name: "probe", When: when, Do: []combs.Mode{{Action: "holds"}}}}}
	take := c.takes[mistake.Take]
	trainee, _ := take.Trainee("") // it has been weighed
	var actions []string
	if net, err := condnet.Compile(probe); err == nil {
		actions, _ = playback.Replay(net, take, trainee, 0) // one that cannot be played never holds
	}
	first := slices.Index(actions, "holds")
	if first < 0 {
		return math.MaxInt64
	}
	return max(take.Frames[first].Time-mistake.From, mistake.From-take.Frames[first].Time)
}

func (c *correction) considerWidened(ctx context.Context, comb *combs.Comb) (suffices bool, err error) {
	rehearsal, err := learn.Rehearse(ctx, comb, c.takes[c.at:c.end], c.options)
	if err != nil {
		return false, err
	}
	if err := c.consider(ctx, &learn.Result{Comb: comb, Rehearsal: rehearsal}, c.options, false); err != nil {
		return false, err
	}
	own := &c.readings[len(c.readings)-1]
	own.widens = true
	return own.mends && own.failures == 0, nil
}
