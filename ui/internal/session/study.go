package session

import (
	"context"
	"fmt"
	"sync/atomic"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/recorder/learn"
	"understudy/scene"
)

// A finding is what one way of changing the behaviour comes to.
type finding struct {
	comb          *combs.Comb
	lines         []Line // the difference, and the doubts
	removed       int    // teeth
	setAside      int    // scripted takes
	same, doubted bool
	overrules     string // the note that a correction is kept with
	question      *learn.Question
}

// A job is the learner at work in the background. It sends its finding, and later its question.
type job struct {
	cancel  context.CancelFunc
	percent atomic.Int32
	shown   int32
	results chan result
}

type result struct {
	finding  *finding
	question *learn.Question
	err      error
}

func (j *job) stop() {
	if j != nil {
		j.cancel()
	}
}

// restudy forgets all that was learned for the lesson, and starts again.
func (s *Session) restudy() {
	l := s.lesson
	l.findings, l.base = map[learn.Change]*finding{}, s.project.Combs[l.kind]
	s.study()
}

// study starts to learn the chosen change, unless that is known.
func (s *Session) study() {
	l := s.lesson
	l.job.stop()
	s.revision++
	if l.job = nil; l.edit == nil && s.found() != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, results: make(chan result, 2)}
	options := learn.Options{Change: l.change, Progress: func(done float64) { j.percent.Store(int32(95 * done)) }}
	if l.take != nil {
		options.Without = scene.Split(l.take.Notes[withoutNote])
	}
	l.job = j
	p, unkept := s.project, l.unkept()
	if l.edit == nil {
		go j.run(func() { j.learn(ctx, p, l.kind, unkept, options) })
		return
	}
	comb, overrules := l.edit.comb.Clone(), l.edit.overrules
	go j.run(func() {
		found, err := weigh(ctx, p, comb, unkept, overrules)
		j.results <- result{finding: found, err: err}
	})
}

func (j *job) run(work func()) {
	defer j.cancel()
	defer close(j.results)
	defer func() {
		if fault := recover(); fault != nil {
			j.results <- result{err: fmt.Errorf("the learner failed through a fault of its own: %v", fault)}
		}
	}()
	work()
}

func (j *job) learn(ctx context.Context, p *project.Project, kind string, unkept project.Lesson, options learn.Options) {
	learned, err := p.Teach(ctx, kind, unkept, options)
	var found *finding
	if err == nil {
		found, err = weigh(ctx, p, learned.Comb.Clone(), unkept, learned.Overrules)
	}
	if j.results <- (result{finding: found, err: err}); err != nil || unkept.Draft == nil {
		return
	}
	question, err := learned.Question(ctx)
	j.results <- result{question: question, err: err}
}

func (s *Session) collectLesson() {
	l := s.lesson
	if l == nil || l.job == nil {
		return
	}
	if percent := l.job.percent.Load(); percent != l.job.shown {
		l.job.shown = percent
		s.revision++
	}
	select {
	case r, more := <-l.job.results:
		s.revision++
		switch {
		case !more || s.failed(r.err):
			l.job, l.keepSoon = nil, false
		case r.finding == nil:
			s.found().question = r.question
		case l.edit != nil:
			r.finding.comb = l.edit.comb
			l.edit.finding = r.finding
		default:
			l.findings[l.change] = r.finding
			if s.refresh(); l.keepSoon {
				s.failed(s.Keep())
			}
		}
	default:
	}
}

// Choose picks the way in which the lesson changes the behaviour. It also starts again after CancelLearning.
func (s *Session) Choose(change learn.Change) {
	if l := s.lesson; l != nil && (change != l.change || s.verdict() == Unlearned) {
		if l.edit != nil {
			s.setEditAside("Choose another change")
		}
		l.change = change
		s.journalLesson()
		s.study()
		s.leaveQuestion()
		s.refresh()
	}
}

// CancelLearning stops the learner. The take still waits.
func (s *Session) CancelLearning() {
	if l := s.lesson; l != nil {
		l.job.stop()
		l.job, l.keepSoon = nil, false
		s.revision++
	}
}
