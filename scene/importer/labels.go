package importer

import (
	"iter"
	"math"
	"slices"

	"understudy/scene"
)

// label names the stretches in which a rate passes its threshold, upwards or downwards. They last until it is well back.
func (t *track) label(motions []motion, up, down string, measure func(motion) (rate, threshold float64)) []string {
	const release = 0.6
	labels, rates := make([]string, len(motions)), make([]float64, len(motions))
	sign := 0.0
	for i, m := range motions {
		rate, threshold := measure(m)
		if math.Abs(rate) > threshold {
			sign = math.Copysign(1, rate)
		} else if sign*rate <= release*threshold {
			sign = 0
		}
		rates[i] = sign * rate
		if sign > 0 {
			labels[i] = up
		} else if sign < 0 {
			labels[i] = down
		}
	}
	// Smoothing spreads a sudden change both ways, which would put an action before its cause. It began at half its height.
	const spread = scene.Time(leastReach * float64(scene.Second))
	for from, to := range runs(labels) {
		for _, edge := range [][2]int{{from, 1}, {to - 1, -1}} {
			end, inwards, peak := edge[0], edge[1], 0.0
			for i := end; i >= from && i < to && scene.Time(inwards)*(t.samples[i].time-t.samples[end].time) <= spread; i += inwards {
				peak = max(peak, rates[i])
			}
			for i := end; rates[i] < peak/2; i += inwards {
				labels[i] = ""
			}
		}
	}
	return labels
}

// dropSways forgets turns that are too slight to change where the body is going.
func (t *track) dropSways(steering []string, motions []motion) {
	const leastTurn = 30 // degrees
	for from, to := range runs(steering) {
		turned := 0.0
		for i := max(1, from); i < to; i++ {
			turned += motions[i].turn * (t.samples[i].time - t.samples[i-1].time).Seconds()
		}
		if math.Abs(turned) < leastTurn {
			fill(steering[from:to], "")
		}
	}
}

// steady lets an action go on through whatever follows it too briefly.
func (t *track) steady(labels []string) {
	settled, step := -1, t.step() // where the latest run that was long enough ends
	for from, to := range runs(slices.Clone(labels)) {
		long := t.samples[to-1].time-t.samples[from].time+step >= leastDuration
		switch {
		case settled >= 0 && !long:
			fill(labels[from:to], labels[settled])
		case settled < 0 && (long || to == len(labels)):
			fill(labels[:from], labels[from])
		}
		if long {
			settled = to - 1
		}
	}
}

func fill[T any](labels []T, label T) {
	for i := range labels {
		labels[i] = label
	}
}

// runs yields the start and the end of each stretch of equal labels.
func runs[T comparable](labels []T) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from, to := 0, 0; from < len(labels); from = to {
			for to < len(labels) && labels[to] == labels[from] {
				to++
			}
			if !yield(from, to) {
				return
			}
		}
	}
}
