package importer

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// A span is a stretch of time with both of its ends.
type span struct{ from, to scene.Time }

// window returns the time to keep, and the time that becomes 0.
func (j *job) window() (kept span, zero scene.Time, err error) {
	all, common := span{math.MaxInt64, math.MinInt64}, span{math.MinInt64, math.MaxInt64}
	var latest, earliest string
	for _, take := range j.sources {
		from, to := take.Frames[0].Time, take.Frames[len(take.Frames)-1].Time
		all = span{min(all.from, from), max(all.to, to)}
		if from > common.from {
			common.from, latest = from, take.Name
		}
		if to < common.to {
			common.to, earliest = to, take.Name
		}
	}
	apart := fmt.Sprintf("%s ends %v s before %s begins", earliest, common.from-common.to, latest)
	kept = all
	switch {
	case common.from > common.to && j.Overlap:
		return kept, 0, &diag.Error{Cause: apart, Remedy: "Check that the files share a clock, or leave out --overlap."}
	case common.from > common.to:
		j.tell("%s; check that they share a clock", apart)
	case j.Overlap:
		kept = common
	case (common.to-common.from)*10 < (all.to-all.from)*9:
		j.tell("the files cover %v s, but all of them only %v s (--overlap keeps just that)", all.to-all.from, common.to-common.from)
	}
	const hour = 3600 * scene.Second
	if kept.from > hour || kept.from < 0 {
		zero, j.notes["clock"] = kept.from, kept.from.String()
		j.tell("t = 0 is %v s on the recording's clock", zero)
	}
	if j.From > 0 {
		kept.from = max(kept.from, zero+scene.Seconds(j.From))
	}
	if j.To > 0 {
		kept.to = min(kept.to, zero+scene.Seconds(j.To))
	}
	return kept, zero, nil
}

// ticks returns the times of the take's frames: the recorded ones if the bodies share them, or else even ones.
func (j *job) ticks(stretches []*track, trainee *track) ([]scene.Time, error) {
	var recorded []scene.Time
	var steps []scene.Time
	for _, t := range stretches {
		for _, s := range t.samples {
			recorded = append(recorded, s.time)
		}
		if step := t.step(); step > 0 {
			steps = append(steps, step)
		}
	}
	slices.Sort(recorded)
	recorded = slices.Compact(recorded)
	var between []scene.Time
	for i := 1; i < len(recorded); i++ {
		between = append(between, recorded[i]-recorded[i-1])
	}
	step, anchor := float64(quantile(steps, 0.1)), recorded[0]
	shared := j.Rate == 0 && (float64(quantile(between, 0.02)) >= 0.75*step || len(stretches) == 1 || j.together(recorded))
	if trainee != nil && !shared {
		step, anchor = cmp.Or(float64(trainee.step()), step), trainee.first()
	}
	if j.Rate > 0 {
		step = float64(scene.Second) / j.Rate
	}
	if step == 0 {
		return recorded, nil
	}
	rows := 0.0
	for _, t := range stretches {
		rows += float64(t.last()-t.first()) / step
	}
	if err := j.checkRows(rows); err != nil {
		return nil, err
	}
	if shared {
		return withDropouts(recorded, stretches, step), nil
	}
	j.tell("put the bodies on one clock, of %.4g frames a second", float64(scene.Second)/step)
	var ticks []scene.Time
	for _, t := range stretches {
		from, to := math.Round(float64(t.first()-anchor)/step), math.Round(float64(t.last()-anchor)/step)
		for n := range int(to-from) + 1 {
			ticks = append(ticks, anchor+scene.Time(math.Round((from+float64(n))*step)))
		}
	}
	slices.Sort(ticks)
	return slices.Compact(ticks), nil
}

// together reports whether most rows follow the same body's row in the frame before, however uneven the frames are.
func (j *job) together(recorded []scene.Time) bool {
	rows, skips := 0, 0
	for _, t := range j.tracks {
		for i := 1; i < len(t.samples); i++ {
			at, _ := slices.BinarySearch(recorded, t.samples[i].time)
			rows++
			if recorded[at-1] != t.samples[i-1].time {
				skips++
			}
		}
	}
	return skips*10 < rows
}

// withDropouts adds frames where a body is to be bridged and no other was recorded either.
func withDropouts(recorded []scene.Time, stretches []*track, step float64) []scene.Time {
	ticks, bridged := slices.Clone(recorded), make([]bool, len(recorded))
	for _, t := range stretches {
		from, _ := slices.BinarySearch(recorded, t.first())
		to, _ := slices.BinarySearch(recorded, t.last())
		for i := from; i < to; i++ {
			gap := float64(recorded[i+1] - recorded[i])
			if parts := math.Round(gap / step); !bridged[i] && gap > 1.9*step {
				for n := 1.0; n < parts; n++ {
					ticks = append(ticks, recorded[i]+scene.Time(math.Round(gap*n/parts)))
				}
			}
			bridged[i] = true
		}
	}
	slices.Sort(ticks)
	return ticks
}
