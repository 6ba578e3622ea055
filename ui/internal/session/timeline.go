package session

import (
	"understudy/condnet"
	"understudy/playback"
	"understudy/scene"
)

// A Timeline is what the trainee did in the run on the stage.
type Timeline struct {
	Now, Duration  scene.Time
	Shown, Learned []Span // by the designer, and by the behaviour
	Collisions     []scene.Time
}

// A Span is a stretch of one action.
type Span struct {
	Action   string
	From, To scene.Time
	Tint     Tint
}

func (s *Session) timeline() Timeline {
	r := s.run
	timeline := Timeline{Now: r.Frame().Time, Duration: r.set.Duration, Shown: s.tinted(r.shown), Learned: s.tinted(r.known())}
	if r.take != nil {
		timeline.Duration = r.take.Duration()
	}
	for _, collision := range r.Collisions() {
		timeline.Collisions = append(timeline.Collisions, collision.Time)
	}
	return timeline
}

func (s *Session) tinted(spans []Span) (copied []Span) {
	for _, span := range spans {
		span.Tint = s.tint(span.Action)
		copied = append(copied, span)
	}
	return copied
}

// extended adds a span, or lengthens the last. Doing nothing leaves a gap.
func extended(spans []Span, next Span) []Span {
	if next.Action == "" {
		return spans
	}
	if last := len(spans) - 1; last >= 0 && spans[last].Action == next.Action && spans[last].To == next.From {
		spans[last].To = next.To
		return spans
	}
	return append(spans, next)
}

func shownSpans(take *scene.Take, agent string) []Span {
	actions := make([]string, len(take.Frames))
	for i := range take.Frames {
		if body := take.Frames[i].Body(agent); body != nil {
			actions[i] = body.Action
		}
	}
	return spansOf(take, actions)
}

// learnedSpans tells what a behaviour would have done in a take.
func learnedSpans(comb *condnet.Comb, take *scene.Take, agent string) ([]Span, error) {
	net, err := comb.Compile()
	if err != nil {
		return nil, err
	}
	actions, err := playback.Replay(net, take, agent, 0)
	return spansOf(take, actions), err
}

func spansOf(take *scene.Take, actions []string) (spans []Span) {
	for i := 1; i < len(actions); i++ {
		start := take.Frames[0].Time
		spans = extended(spans, Span{Action: actions[i-1], From: take.Frames[i-1].Time - start, To: take.Frames[i].Time - start})
	}
	return spans
}

// known is the learned lane as far as it has ever been played.
func (r *run) known() []Span {
	if len(r.foreseen) > 0 && r.foreseen[len(r.foreseen)-1].To > r.Frame().Time {
		return r.foreseen
	}
	return r.learned
}
