package stage

import (
	"understudy/recorder/moves"
	"understudy/scene"
)

// Relabelled is the mark on a stretch whose movement the designer has named.
const Relabelled = "relabelled"

// labelsOf lists those stretches. The learner tells of a note that cannot be read.
func labelsOf(take *scene.Take) (spans []Span) {
	labels, _ := moves.Labels(take)
	for _, label := range labels {
		start := take.Frames[0].Time
		spans = append(spans, Span{Action: Relabelled, From: label.From - start, To: label.To - start})
	}
	return spans
}

// withLabelsFrom keeps the labels of an excerpt on their frames, whose times have been brought forward from a start.
func withLabelsFrom(excerpt *scene.Take, start scene.Time) *scene.Take {
	labels, _ := moves.Labels(excerpt)
	if labels == nil {
		return excerpt
	}
	shifted := Noted(excerpt, scene.RelabelledNote, "")
	for _, label := range labels {
		if from, to := max(0, label.From-start), min(excerpt.Duration(), label.To-start); from < to {
			moves.Relabel(shifted, from, to, label.Movement)
		}
	}
	return shifted
}
