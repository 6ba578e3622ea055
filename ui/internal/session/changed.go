package session

// projectChanged follows each edit, undo, redo and reload, when s.project is already the new one.
func (s *Session) projectChanged() {
	if s.SelectScene(s.scene.Name) != nil {
		s.failed(s.SelectScene(""))
	}
	s.readTakes()
}
