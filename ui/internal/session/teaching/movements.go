package teaching

import (
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/moves"
	"understudy/scene"
	"understudy/ui/internal/background"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// A MovementFinder parts the take on the stage into movements, and finds the readings of its selected stretch, in the background.
type MovementFinder struct {
	stage  *stage.Stage
	status *status.Status

	subject   subject
	moved     bool // it is the trainee of a take that was moved freely
	parting   *background.Job[[]stage.Span]
	stretches []stage.Span

	reading  *background.Job[[]*combs.Movement]
	read     stage.Stretch // that the job or the readings are of
	readings []*combs.Movement
}

// A subject is all that the stretches depend on.
type subject struct {
	take  *scene.Take
	agent string
	comb  *combs.Comb
}

// NewMovementFinder follows a stage.
func NewMovementFinder(stage *stage.Stage, status *status.Status) *MovementFinder {
	return &MovementFinder{stage: stage, status: status}
}

// Collect cancels the work that the stage has superseded, starts what it now needs, and takes up what is done. It never waits.
func (f *MovementFinder) Collect() {
	if r := f.stage.Run(); f.subject != (subject{r.Take, r.Agent, f.stage.Comb()}) {
		f.part(r)
	}
	if f.parting.Done() {
		stretches, err := f.parting.Result()
		f.parting, f.stretches = nil, stretches
		f.status.Failed(err)
		f.status.Touch()
	}
	f.collectReadings()
}

// part starts afresh. The stretches of the same take stay on show meanwhile.
func (f *MovementFinder) part(r *stage.Run) {
	now := subject{r.Take, r.Agent, f.stage.Comb()}
	f.Stop()
	if now.take != f.subject.take || now.agent != f.subject.agent {
		f.stretches = nil
	}
	f.subject, f.moved = now, r.Take != nil && r.Take.IsMovedFreely() && !r.Asks && !r.WatchesOther()
	if !f.moved {
		return
	}
	f.status.Touch()
	f.parting = background.Start("finding the movements", func(ctx context.Context, _ func(float64)) (spans []stage.Span, err error) {
		stretches, err := moves.Stretches(ctx, now.take, now.agent, now.comb)
		for _, s := range stretches {
			if start := now.take.Frames[0].Time; s.Movement != nil {
				spans = append(spans, stage.MovementSpan(s.Movement, s.From-start, s.To-start))
			}
		}
		return spans, err
	})
}

// collectReadings lets a cancelled job end before it starts another, as a drag changes the selection in every frame.
func (f *MovementFinder) collectReadings() {
	chosen, of := f.stage.Run().Selection, f.subject
	if chosen != f.read {
		f.reading.Cancel()
		f.read, f.readings = stage.Stretch{}, nil
	}
	switch {
	case f.reading.Done():
		readings, err := f.reading.Result()
		f.reading = nil
		if f.read.To > 0 && !f.status.Failed(err) {
			f.readings = readings
		}
		f.status.Touch()
	case f.reading == nil && f.moved && chosen != f.read:
		f.read = chosen
		f.reading = background.Start("reading the stretch", func(ctx context.Context, _ func(float64)) ([]*combs.Movement, error) {
			start := of.take.Frames[0].Time
			return moves.Readings(ctx, of.take, of.agent, start+chosen.From, start+chosen.To)
		})
	}
}

// Stop abandons the work that is under way.
func (f *MovementFinder) Stop() {
	f.parting.Cancel()
	f.reading.Cancel()
	f.parting, f.reading, f.read, f.readings = nil, nil, stage.Stretch{}, nil
}

// Describe adds to a timeline what has been found of its take.
func (f *MovementFinder) Describe(timeline *stage.Timeline) {
	r := f.stage.Run()
	if !f.moved || r.Take != f.subject.take || r.Agent != f.subject.agent {
		return
	}
	timeline.Moved, timeline.Finding, timeline.Relabels = f.stretches, f.parting != nil, true
	if r.Selection == f.read {
		timeline.Readings = slices.Clone(f.readings)
	}
}
