package stage

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
)

// A Timeline is what the watched agent did in the run on the stage.
type Timeline struct {
	Now, Duration  scene.Time // Now is negative during a countdown
	Shows          scene.Time // if not 0, the lanes cover only so much of the duration
	Shown, Learned []Span     // by the designer, and by the behaviour
	Channels       []Channel  // the same, parted into lanes
	Moved, Moves   []Span     // the movements that were found in a take, and the behaviour's
	Steered        bool       // there are rows for those
	Buttonless     bool       // and none for actions
	Taken          bool       // it is that of a take
	Marks          []Span     // what the designer said of stretches of a take
	Collisions     []scene.Time
	Lanes          []Lane // of the script and the procedure
	Remarks        []Remark
	Directed       bool // the scene has either
	Directing      bool // only those lanes matter
	Selection      Stretch
	Readings       []*combs.Movement // of the selection, the likeliest first; nil until they are found
	Slowness       int               // how many times slower than life it moves

	Moving, CanResume, CanSeek, CanSelect bool
	CanUndo, CanRedo                      bool // a change to the take that waits
	Relabels, Finding                     bool // the take was moved freely, and its movements are being found
	Kept                                  bool // it is that of a kept take, and no lesson waits
}

// A Span is a stretch of one action, or of one movement in words.
type Span struct {
	Action   string
	From, To scene.Time
	Tint     Tint
}

// A Stretch is a part of the timeline. The zero Stretch is none.
type Stretch struct{ From, To scene.Time }

// Timeline describes the run. What can be selected, undone and resumed from the start is not for the stage to say.
func (in *Inspector) Timeline() Timeline {
	s, r, known := in.stage, in.stage.run, in.stage.run.known()
	timeline := Timeline{Now: r.Frame().Time - r.Countdown, Duration: r.Set.Duration, Slowness: max(1, s.slowness),
		Shown: slices.Clone(r.Shown), Learned: slices.Clone(known.actions), Marks: r.marks, Selection: r.Selection,
		Lanes: r.lanes(), Remarks: r.Remarks(), Directed: r.World != nil && (r.Free || len(r.Set.Directors) > 0), Directing: s.directing,
		Moving: r.Moving, CanResume: r.Activity != Ready || s.directing, CanSeek: !r.Taping}
	timeline.Channels, timeline.Taken = channelsOf(r.Kind.Actions, r.Shown, known.actions), r.Take != nil
	timeline.Moves = slices.Clone(known.movements)
	timeline.Steered = s.steers(r.Kind) || hasMovements(s.Comb()) || r.Take != nil && r.Take.IsMovedFreely()
	timeline.Buttonless = timeline.Steered && len(r.Kind.Actions)+len(timeline.Shown)+len(timeline.Learned) == 0
	if s.directing { // a directed scene often ends long before its time is up, so the lanes grow with it
		const stretch = 20 * scene.Second
		s.furthest = max(s.furthest, timeline.Now)
		timeline.Shows = min(timeline.Duration, (s.furthest+stretch/4)/stretch*stretch+stretch)
	}
	collisions := r.Collisions()
	if r.Take != nil {
		timeline.Duration, timeline.Shows = r.Take.Duration(), 0
		collisions = r.TakeCollisions
	}
	for _, collision := range collisions {
		timeline.Collisions = append(timeline.Collisions, collision.Time)
	}
	return timeline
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
func spansOf(take *scene.Take, agent string, tell func(*scene.Body) string) (spans []Span) {
	for i := 1; i < len(take.Frames); i++ {
		if start, frame := take.Frames[0].Time, &take.Frames[i-1]; frame.Body(agent) != nil {
			spans = extended(spans, Span{Action: tell(frame.Body(agent)), From: frame.Time - start, To: take.Frames[i].Time - start})
		}
	}
	return spans
}

// known is the learned lane as far as it has ever been played.
func (r *Run) known() conduct {
	if r.foreseen.end() > r.Frame().Time {
		return r.foreseen
	}
	return r.learned
}

// Extent is how far the timeline has something to show.
func (r *Run) Extent() scene.Time {
	if r.Take != nil {
		return r.Take.Duration()
	}
	known := r.known()
	return max(r.Frame().Time, known.end())
}

// Overlaps reports whether a span has some time in common with the stretch.
func (s Stretch) Overlaps(span Span) bool { return span.From < s.To && s.From < span.To }
