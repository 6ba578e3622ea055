package session

import (
	"context"
	"fmt"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/scene"
)

const shortestTake = scene.Second

// A Verdict is how far the newest take has come.
type Verdict int

// The verdicts.
const (
	Settled   Verdict = iota // no take waits
	Learning                 // in the background
	Learned                  // its teeth can be played, kept or discarded
	Unlearned                // learning failed, and the take alone can be kept
)

// A lesson is a take that is not yet in the project, and what was learned with it.
type lesson struct {
	take     *scene.Take
	source   *run // that recorded it
	verdict  Verdict
	comb     *condnet.Comb
	keepSoon bool // Keep came before the learner finished

	outcome <-chan outcome
	cancel  context.CancelFunc
}

type outcome struct {
	comb *condnet.Comb
	err  error
}

// Unsettled reports whether closing now would lose a take.
func (s *Session) Unsettled() bool { return s.lesson != nil || s.recording() }

func (s *Session) verdict() Verdict {
	if s.lesson == nil {
		return Settled
	}
	return s.lesson.verdict
}

func (s *Session) draft() *condnet.Comb {
	if s.lesson == nil {
		return nil
	}
	return s.lesson.comb
}

func (s *Session) learn(take *scene.Take) {
	ctx, cancel := context.WithCancel(context.Background())
	finished, p, kind := make(chan outcome, 1), s.project, s.kind().Name
	s.lesson = &lesson{take: take, source: s.run, verdict: Learning, outcome: finished, cancel: cancel}
	go func() {
		defer cancel()
		defer func() {
			if fault := recover(); fault != nil {
				finished <- outcome{err: fmt.Errorf("the learner failed through a fault of its own: %v", fault)}
			}
		}()
		comb, err := p.Learn(ctx, kind, take)
		finished <- outcome{comb, err}
	}()
}

func (s *Session) collectLesson() {
	if s.verdict() != Learning {
		return
	}
	l := s.lesson
	select {
	case result := <-l.outcome:
		s.revision++
		if s.failed(result.err) {
			l.verdict = Unlearned
			return
		}
		var err error
		l.verdict, l.comb = Learned, result.comb
		l.source.learned, err = learnedSpans(l.comb, l.take, l.source.agent)
		s.failed(err)
		if l.keepSoon {
			s.failed(s.Keep())
		}
	default:
	}
}

// Keep saves the lesson's take and its teeth, as soon as they are learned. After an error the lesson still waits.
func (s *Session) Keep() error {
	l := s.lesson
	if l == nil {
		return nil
	}
	if l.keepSoon = l.verdict == Learning; l.keepSoon {
		return nil
	}
	err := s.Edit("Keep the lesson", func(d *project.Draft) error {
		_, err := d.PutTake(l.take)
		if err == nil && l.comb != nil {
			err = d.PutComb(l.comb)
		}
		return err
	})
	if err == nil {
		err = s.Save()
	}
	if err != nil {
		return err
	}
	s.forgetJournal()
	s.lesson, s.news = nil, "The lesson is kept."
	if l.comb == nil {
		s.news = "The take is kept, and the behaviour is as it was."
	}
	s.revision++
	s.readTakes()
	if s.run.activity == Reviewing && s.takeIndex(s.run.take) < 0 { // the new take has set it aside
		return s.SelectScene(s.scene.Name)
	}
	return nil
}

// Discard forgets the lesson, and returns to the start of the scene.
func (s *Session) Discard() error {
	if s.lesson == nil {
		return nil
	}
	s.lesson.cancel()
	s.lesson = nil
	err := s.SelectScene(s.scene.Name)
	s.news = "The lesson is discarded."
	return err
}
