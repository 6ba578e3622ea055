package session

import (
	"cmp"
	"slices"

	"understudy/scene"
)

// A Timeline is what the watched agent did in the run on the stage.
type Timeline struct {
	Now, Duration  scene.Time // Now is negative during a countdown
	Shows          scene.Time // if not 0, the lanes cover only so much of the duration
	Shown, Learned []Span     // by the designer, and by the behaviour
	Marks          []Span     // what the designer said of stretches of a take
	Collisions     []scene.Time
	Lanes          []Lane // of the script and the procedure
	Remarks        []Remark
	Directed       bool // the scene has either
	Directing      bool // only those lanes matter
	Selection      Stretch
	Slowness       int // how many times slower than life it moves

	Moving, CanResume, CanSeek, CanSelect bool
	CanUndo, CanRedo                      bool // a change to the take that waits
	Kept                                  bool // it is that of a kept take, and no lesson waits
}

// A Span is a stretch of one action.
type Span struct {
	Action   string
	From, To scene.Time
	Tint     Tint
}

func (s *Session) timeline() Timeline {
	r := s.run
	timeline := Timeline{Now: r.Frame().Time - r.countdown, Duration: r.set.Duration, Shown: s.tinted(r.shown), Learned: s.tinted(r.known()),
		Marks: r.marks, Selection: r.selection, Slowness: max(1, s.slowness), Moving: r.moving, CanResume: r.activity != Ready || s.canPlay(),
		CanSeek: !s.recording(), CanSelect: s.editable(), Kept: s.lesson == nil && s.keptOnStage() != nil}
	timeline.Lanes, timeline.Remarks, timeline.Directing = r.lanes(), r.remarks(), s.direct.on
	timeline.Directed = r.world != nil && (r.free || len(r.set.Directors) > 0)
	timeline.CanResume = timeline.CanResume || s.direct.on
	timeline.CanSelect = timeline.CanSelect && !s.direct.on
	if s.direct.on { // a directed scene often ends long before its time is up, so the lanes grow with it
		const stretch = 20 * scene.Second
		s.direct.furthest = max(s.direct.furthest, timeline.Now)
		timeline.Shows = min(timeline.Duration, (s.direct.furthest+stretch/4)/stretch*stretch+stretch)
	}
	if l := s.lesson; l != nil && timeline.CanSelect {
		timeline.CanUndo, timeline.CanRedo = len(l.earlier) > 0, len(l.later) > 0
	}
	collisions := r.Collisions()
	if r.take != nil {
		timeline.Duration, collisions = r.take.Duration(), r.collisions
		timeline.Shows = 0
	}
	for _, collision := range collisions {
		timeline.Collisions = append(timeline.Collisions, collision.Time)
	}
	return timeline
}

// tinted colours a span of several actions by those that begin with it or, after a gap, that end with it.
// So a signal shows beside a motion.
func (s *Session) tinted(spans []Span) (copied []Span) {
	for i, span := range spans {
		var beside string
		if i > 0 && spans[i-1].To == span.From {
			beside = spans[i-1].Action
		} else if i+1 < len(spans) && spans[i+1].From == span.To {
			beside = spans[i+1].Action
		}
		own := slices.DeleteFunc(scene.Split(span.Action), func(action string) bool { return scene.Has(beside, action) })
		span.Tint = s.tint(cmp.Or(scene.Join(own...), span.Action))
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

func shownIn(me *scene.Body) string {
	if me.Unattended {
		return ""
	}
	return me.Action
}

func markIn(me *scene.Body) string {
	switch {
	case me.Mark == scene.Ignore:
		return "excluded"
	case me.Mark == scene.NotHere:
		return "not here"
	case me.Why != "":
		return "because of " + me.Why
	}
	return ""
}

// spansOf tells something of one body throughout a take.
func spansOf(take *scene.Take, agent string, tell func(*scene.Body) string) []Span {
	words := make([]string, len(take.Frames))
	for i := range take.Frames {
		if body := take.Frames[i].Body(agent); body != nil {
			words[i] = tell(body)
		}
	}
	return spansBy(take, words)
}

func spansBy(take *scene.Take, actions []string) (spans []Span) {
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
