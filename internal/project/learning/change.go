package learning

import (
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

// Learn is learn.Learn, without what has been overruled. After a change with additions or deletions the comb overrules
// the stretches of the earlier takes that it now contradicts, so that learning again does not undo the change.
func Learn(ctx context.Context, takes []*scene.Take, options learn.Options) (result *learn.Result, err error) {
	all := slices.Concat(takes, options.Earlier)
	if options.Into, err = WithOldChanges(ctx, options.Into, all, options); err != nil {
		return nil, err
	}
	if options.Into == nil || options.Change == learn.Relearn {
		if result, err := reconciled(ctx, takes, options); result != nil || err != nil {
			return result, err
		}
	}
	all = WithoutOverruled(all, options.Into)
	takes, options.Earlier = all[:len(takes)], all[len(takes):]
	result, err = learn.Learn(ctx, takes, options)
	if err != nil || options.Into == nil {
		return result, err
	}
	if options.Change != learn.Additions && options.Change != learn.Deletions {
		return result, nil
	}
	stretches, err := contradicted(ctx, options.Into, result.Comb, all, options, func(take int) bool { return take >= len(takes) })
	if err != nil {
		return nil, err
	}
	result.Comb.Overrules = joined(slices.Concat(result.Comb.Overrules, stretches))
	if options.Change == learn.Deletions {
		return result, nil
	}
	if err := excuseOmissions(ctx, result.Comb, all, len(takes), options); err != nil {
		return nil, err
	}
	// The learner's own rehearsal took what is now excused for actions that the agent adds.
	result.Rehearsal, err = learn.Rehearse(ctx, result.Comb, WithoutOverruled(takes, result.Comb), options)
	return result, err
}

// excuseOmissions overrules the stretches of the first few takes in which the designer left out what the comb did already.
// A change with additions need not show that again.
func excuseOmissions(ctx context.Context, comb *combs.Comb, takes []*scene.Take, few int, options learn.Options) error {
	evidence, err := learn.Weigh(ctx, comb, takes, options)
	if err != nil {
		return err
	}
	for _, tooth := range evidence.Teeth {
		for _, m := range tooth.Contradicts {
			if m.Take < few && options.Into.Tooth(tooth.Tooth) != nil {
				comb.Overrules = append(comb.Overrules, stretchOf(m, takes))
			}
		}
	}
	comb.Overrules = joined(comb.Overrules)
	return nil
}

// WithOldChanges gives a comb, which may be nil, the "overrules" lines that release 0.1.0 did not write for a change by example.
// Such a change shows as a tooth that one take bears out, and whose seal fits the reaction of another.
func WithOldChanges(ctx context.Context, comb *combs.Comb, takes []*scene.Take, options learn.Options) (*combs.Comb, error) {
	isChanged := func(t combs.Tooth) bool { return t.Seal != "" && comb.Edited(&t) }
	if comb == nil || len(comb.Overrules) > 0 || len(takes) < 2 || !slices.ContainsFunc(comb.Teeth, isChanged) {
		return comb, nil
	}
	evidence, err := learn.Weigh(ctx, comb, takes, options)
	if err != nil {
		return nil, err
	}
	var stretches []combs.Overruled
	for i, tooth := range evidence.Teeth {
		for _, m := range tooth.Contradicts {
			if isBorneOut(tooth) && wasSealedAs(comb, comb.Teeth[i], m) {
				stretches = append(stretches, Departures([]learn.Moment{m}, evidence.Unexplained, takes)...)
			}
		}
	}
	if stretches == nil {
		return comb, nil
	}
	comb = comb.Clone()
	comb.Overrules = joined(stretches)
	return comb, nil
}

// isBorneOut reports whether some take agrees with a tooth nearly all the time that it acts.
func isBorneOut(tooth learn.ToothEvidence) bool {
	balance := map[int]scene.Time{} // by take
	for _, m := range tooth.Supports {
		balance[m.Take] += m.To - m.From
	}
	for _, m := range tooth.Contradicts {
		balance[m.Take] -= 4 * (m.To - m.From)
	}
	return slices.ContainsFunc(tooth.Supports, func(m learn.Moment) bool { return balance[m.Take] > 0 })
}

// wasSealedAs reports whether a tooth, as it was learned, did what the designer did at a moment that it now contradicts.
func wasSealedAs(comb *combs.Comb, tooth combs.Tooth, m learn.Moment) bool {
	at := slices.IndexFunc(tooth.Do, func(mode combs.Mode) bool { return slices.Contains(mode.Actions(), m.Done) })
	if at < 0 {
		return false
	}
	tooth.Do = slices.Delete(slices.Clone(tooth.Do), at, at+1)
	if m.Shown != "" {
		tooth.Do = slices.Insert(tooth.Do, at, combs.Mode{Action: m.Shown})
	}
	return !comb.Edited(&tooth)
}
