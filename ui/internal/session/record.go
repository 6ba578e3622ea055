package session

// teaching is the part of a session that outlasts each run.
type teaching struct {
	slowness    int                // how many times slower than life the stage moves; 0 is as 1
	breakpoints map[[2]string]bool // by kind and tooth
}

func (s *Session) recording() bool { return s.run.taping }

// Record starts the scene with the designer at the controls. It does nothing while a lesson is unsettled.
func (s *Session) Record() error {
	if s.Unsettled() {
		return nil
	}
	if err := s.stage(production{activity: Recording, set: s.scene, agent: s.run.agent}); err != nil {
		return err
	}
	s.run.taping = true
	s.takeControls(s.scene.StartsWith)
	s.Resume()
	return nil
}

// Stop freezes the stage. If it ends a recording, learning begins.
func (s *Session) Stop() {
	r := s.run
	if r == nil {
		return
	}
	if s.Pause(); !r.taping {
		return
	}
	r.taping = false
	s.revision++
	r.tape.Capture()
	if take := r.tape.Take(); take.Duration() >= shortestTake {
		s.learn(take)
	} else {
		s.news = "That take was too short to learn from."
	}
}
