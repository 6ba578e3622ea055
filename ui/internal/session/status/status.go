package status

// A Status is shared by the parts of one session. Its zero value is ready.
type Status struct {
	revision int
	news     string
	faults   []error
}

// Touch notes that the window is out of date.
func (s *Status) Touch() { s.revision++ }

// Revision changes whenever the window is out of date.
func (s *Status) Revision() int { return s.revision }

// Tell replaces the news, which says what the last command did if the stage does not show it.
func (s *Status) Tell(news string) {
	s.news = news
	s.Touch()
}

// News is what was last told.
func (s *Status) News() string { return s.news }

// Failed queues an error that no command is waiting for, and reports whether there was one.
func (s *Status) Failed(err error) bool {
	if err != nil {
		s.faults = append(s.faults, err)
	}
	return err != nil
}

// NextFault takes the oldest error off the queue.
func (s *Status) NextFault() error {
	if len(s.faults) == 0 {
		return nil
	}
	first := s.faults[0]
	s.faults = s.faults[1:]
	return first
}
