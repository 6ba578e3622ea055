package session

import (
	"errors"
	"fmt"
	"maps"
	"path"

	"understudy/internal/project"
)

// guarding keeps a claimed project safe from crashes, other windows and other programs.
type guarding struct {
	watcher   *project.Watcher // nil until the project is claimed
	recovered project.Recovery
	putOff    project.Outside // what the designer was last asked about
}

// Claim makes this session the only one that edits the project, and brings back what a crash left unsaved.
// It fails if another window has the project. A second call does nothing.
func (s *Session) Claim() error {
	if s.watcher != nil {
		return nil
	}
	recovered, err := s.editor.Claim()
	if err != nil {
		return err
	}
	s.watcher, s.recovered = project.Watch(s.project.Dir), recovered
	maps.Copy(s.typed, recovered.Typed)
	s.unprotected = recovered.Trouble != nil
	s.failed(s.edited(recovered.Trouble))
	if recovered.Take != nil {
		s.recoverLesson(recovered.Take, recovered.Annex)
	} else if recovered.Annex.Comb != "" {
		s.recoverRelearning(recovered.Annex)
	}
	for _, unkept := range recovered.Performances {
		s.direct.unkept = append(s.direct.unkept, &unkeptPerformance{take: unkept.Take, journal: unkept.Journal})
	}
	return nil
}

// Recovered tells what Claim brought back.
func (s *Session) Recovered() project.Recovery { return s.recovered }

// Abandon is for closing without saving: the unsaved edits will not be recovered.
func (s *Session) Abandon() error { return s.editor.Abandon() }

// Close lets another window have the project. Unsaved work stays in the journals.
func (s *Session) Close() {
	s.Pause() // which journals the last moments
	for _, unkept := range s.direct.unkept {
		unkept.journal.Close()
	}
	s.finishExports()
	s.direct.check.stop()
	if s.watcher != nil {
		s.watcher.Close()
	}
	s.editor.Close()
	s.watcher = nil
}

// NoticeOutside loads what other programs have changed, if that loses nothing. Otherwise it returns,
// once, the changes that the designer must be asked about. It is cheap, and waits for a recording to end.
func (s *Session) NoticeOutside() (ask *project.Outside, err error) {
	if s.watcher == nil || s.recording() || !s.watcher.Stirred() {
		return nil, nil
	}
	if ask, err = s.CheckOutside(); ask == nil && err == nil {
		return nil, s.reloadLooks()
	} else if ask == nil || ask.Same(s.putOff) {
		return nil, err
	}
	s.putOff = *ask
	return ask, nil
}

func (s *Session) reloadLooks() error {
	s.watcher.Cover(s.project) // a folder may have been replaced
	changed, err := s.editor.ReloadLooks()
	if err != nil {
		return errors.Join(fmt.Errorf("another program has changed %s, and the window keeps the last version that it could read", changed[0]),
			err)
	} else if changed != nil {
		err = s.edited(nil)
		s.news = "“" + path.Base(changed[0]) + "” was changed outside this window, and has been loaded again."
	}
	return err
}

// CheckOutside is NoticeOutside at once, and returns changes that were put off too.
func (s *Session) CheckOutside() (ask *project.Outside, err error) {
	outside, err := s.editor.LookOutside()
	switch {
	case err != nil:
		return nil, err
	case len(outside.Files) == 0:
		s.putOff = outside
		return nil, nil
	case outside.Fault == nil && !s.editor.Dirty():
		return nil, s.Reload(outside)
	}
	return &outside, nil
}

// Reload takes the files as another program left them, in place of any unsaved edits. It can be undone.
func (s *Session) Reload(outside project.Outside) error {
	err := s.edited(s.editor.Reload(outside))
	if err == nil {
		s.news = "The project was changed outside this window, and has been loaded again."
	}
	return err
}

// KeepEdits takes what another program changed, except in files that have unsaved edits.
func (s *Session) KeepEdits(outside project.Outside) error {
	return s.edited(s.editor.KeepEdits(outside))
}
