package teaching

import (
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/learning"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/background"
	"understudy/ui/internal/session/document"
)

// A finding is what one way of changing the behaviour comes to.
type finding struct {
	comb          *combs.Comb
	rehearsal     Line   // whether the agent can do the lesson by itself
	lines         []Line // the difference, and the doubts
	removed       int    // teeth
	setAside      int    // scripted takes
	same, doubted bool
	ineffective   bool   // it was meant to change the behaviour, and does not
	overrules     string // the note that a correction is kept with
	question      *learn.Question
	readings      []*finding // of a correction, this one among them
}

// studied is a finding, and the way to the learner's question about it. That is nil if there can be none.
type studied struct {
	*finding
	ask func(context.Context) (*learn.Question, error)
}

func (l *lesson) stop() {
	l.job.Cancel()
	l.asking.Cancel()
	l.job, l.asking, l.percent = nil, nil, 0
}

// restudy forgets all that was learned for the lesson, and starts again.
func (ls *Lessons) restudy() {
	l := ls.current
	l.findings, l.base = map[learn.Change]*finding{}, ls.doc.Project().Combs[l.kind]
	ls.study()
}

// study starts to learn the chosen change, unless that is known. Teeth that the designer has edited are only weighed.
func (ls *Lessons) study() {
	l := ls.current
	l.stop()
	ls.status.Touch()
	if l.edit == nil && ls.found() != nil {
		return
	}
	p, kind, unkept := ls.doc.Project(), l.kind, l.unkept()
	if l.edit != nil {
		comb, overrules := l.edit.comb.Clone(), l.edit.overrules
		l.job = background.Start("the learner", func(ctx context.Context, _ func(float64)) (studied, error) {
			found, err := weigh(ctx, p, comb, unkept, overrules)
			return studied{finding: found}, err
		})
		return
	}
	options := learn.Options{Change: l.change}
	if unkept.Draft != nil {
		options.Without = scene.Split(unkept.Draft.Notes[withoutNote])
	}
	l.job = background.Start("the learner", func(ctx context.Context, progress func(float64)) (result studied, err error) {
		options.Progress = progress
		learned, err := learning.Teach(ctx, p, kind, unkept, options)
		if err != nil {
			return result, err
		}
		if unkept.Draft != nil {
			result.ask = learned.Question
		}
		result.finding, err = weighReadings(ctx, p, learned, unkept)
		return result, err
	})
}

// weighReadings returns the finding of the best.
func weighReadings(ctx context.Context, p *project.Project, best *learning.Taught, unkept learning.Lesson) (*finding, error) {
	var readings []*finding
	for _, taught := range append([]*learning.Taught{best}, best.Others...) {
		found, err := weigh(ctx, p, taught.Comb.Clone(), unkept, taught.Overrules)
		if err != nil {
			return nil, err
		}
		readings = append(readings, found)
	}
	for _, found := range readings {
		found.readings = readings
	}
	return readings[0], nil
}

// NextReading puts the next way to read a correction in the place of the one that is shown.
func (ls *Lessons) NextReading() {
	if f := ls.found(); f != nil && len(f.readings) > 1 {
		l := ls.current
		l.stop() // its question is about the first
		l.reading = &teethEdit{f.readings[(slices.Index(f.readings, f)+1)%len(f.readings)], l.change}
		l.findings[l.change] = l.reading.finding
		ls.journal()
		ls.leaveQuestion()
		ls.refresh()
		ls.status.Touch()
	}
}

// Collect takes up what the learner has found since the last call. It never waits.
func (ls *Lessons) Collect() {
	switch l := ls.current; {
	case l == nil:
	case l.job.Done():
		ls.collectFinding()
	case l.job != nil:
		if percent := int(95 * l.job.Progress()); percent != l.percent {
			l.percent = percent
			ls.status.Touch()
		}
	case l.asking.Done():
		question, err := l.asking.Result()
		l.asking = nil
		if !ls.status.Failed(err) {
			ls.found().question = question
		}
		ls.status.Touch()
	}
}

func (ls *Lessons) collectFinding() {
	l := ls.current
	result, err := l.job.Result()
	keep := l.keepSoon
	l.job, l.keepSoon = nil, false
	ls.status.Touch()
	if ls.status.Failed(err) {
		return
	}
	if l.edit != nil {
		result.comb = l.edit.comb
		l.edit.finding = result.finding
		return
	}
	l.findings[l.change] = result.finding
	if l.reading != nil && l.reading.change == l.change {
		ls.returnToReading()
	}
	if ask := result.ask; ask != nil && ls.found() == result.finding {
		l.asking = background.Start("the learner", func(ctx context.Context, _ func(float64)) (*learn.Question, error) { return ask(ctx) })
	}
	ls.refresh()
	if keep {
		ls.status.Failed(ls.Keep())
	}
}

// returnToReading shows the reading that was chosen before a crash or an undo. If the learner no longer offers it, it stays as an edit.
func (ls *Lessons) returnToReading() {
	l := ls.current
	readings := ls.found().readings
	if at := slices.IndexFunc(readings, func(f *finding) bool { return document.SameComb(f.comb, l.reading.comb) }); at >= 0 {
		l.findings[l.change] = readings[at]
		return
	}
	edit := l.reading
	l.reading = nil
	ls.adopt(edit)
}

// Choose picks the way in which the lesson changes the behaviour. It also starts again after CancelLearning.
func (ls *Lessons) Choose(change learn.Change) {
	if l := ls.current; l != nil && (change != l.change || ls.Verdict() == Unlearned) {
		if l.edit != nil {
			ls.setEditAside("Choose another change")
		}
		l.change = change
		ls.journal()
		ls.study()
		ls.leaveQuestion()
		ls.refresh()
	}
}

// CancelLearning stops the learner. The take still waits.
func (ls *Lessons) CancelLearning() {
	if l := ls.current; l != nil {
		l.stop()
		l.keepSoon = false
		ls.status.Touch()
	}
}
