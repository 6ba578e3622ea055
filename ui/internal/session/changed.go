package session

import (
	"bytes"

	"understudy/condnet/combs"
)

// projectChanged has an edit take effect at once: the stage is played again to the same moment.
func (s *Session) projectChanged() {
	set, err := s.project.Scene(s.scene.Name)
	if err != nil {
		s.Stop()
		set = s.project.Scenes[0]
	}
	s.scene = set
	s.readTakes()
	if l := s.lesson; l != nil {
		if l.replaces != nil && l.kind == s.kind().Name && indexOf(s.takes, l.replaces) < 0 {
			l.replaces = nil
		}
		if !sameComb(l.base, s.project.Combs[l.kind]) {
			s.restudy()
			s.leaveQuestion()
		}
	}
	s.refresh()
}

func sameComb(a, b *combs.Comb) bool {
	return a == b || a != nil && b != nil && bytes.Equal(a.Format(), b.Format())
}

// refresh gives the run again with the present scene and behaviours. A take that is being made is left to finish.
func (s *Session) refresh() {
	if s.recording() {
		return
	}
	s.holdWholePerformance()
	p, moment := s.run.production, s.run.Frame().Time
	if s.orphaned() || p.take == nil && p.set.Name != s.scene.Name {
		s.Pause()
		p, moment = production{activity: Ready, agent: p.agent}, 0
	}
	if p.take == nil && p.set != nil && p.set.Trainee != s.scene.Trainee {
		p.agent, p.newcomer = "", "" // the designer means to teach the new trainee
	}
	if !p.found {
		p.set = s.scene
	}
	s.failed(s.replay(p, moment))
}

// orphaned reports whether the stage shows a take that is no longer the lesson's or the project's.
func (s *Session) orphaned() bool {
	r := s.run
	switch {
	case r.take == nil || r.imported:
		return false
	case r.asks || r.take.Name == draftName:
		return s.lesson == nil
	}
	return !r.watchesOther() && indexOf(s.takes, r.take) < 0
}

// watchesOther reports whether the watched body of a take is not its trainee.
func (r *run) watchesOther() bool {
	trainee, _ := r.take.Trainee("") // with none, any body is another
	return trainee != r.agent
}
