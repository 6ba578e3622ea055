package session

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"understudy/condnet/combs"
	"understudy/internal/project"
)

// An ExportState is how one of the project's exports stands.
type ExportState int

// The states of an export.
const (
	Unexported ExportState = iota // not since the project was opened
	Unallowed                     // its folder waits for the designer's consent
	Exporting
	Exported
	Outdated // the behaviour has changed since
	ExportFailed
)

// An Export is one that the project remembers.
type Export struct {
	project.Export
	State       ExportState
	Destination string    // the whole path
	Untaught    bool      // its kind has no behaviour
	At          time.Time // when it was last written
	Files       []string
	Notes       []string // what the designer should know of the files that were there
	Fault       error
}

// A delivery is an export to be written from one version of the project, and then what came of that.
type delivery struct {
	project.Export
	from  *project.Project
	at    time.Time
	files []string
	notes []string
	fault error
}

// exporting writes one export at a time, in the background and in order, so that an older version never lands on a newer.
type exporting struct {
	consents  project.Consents
	due       []delivery // the first is being written
	written   chan delivery
	delivered map[project.Export]delivery
}

// AddExport has the project remember an export, and writes it. Choosing the folder is the designer's consent to it.
func (s *Session) AddExport(kind, target, folder string) error {
	e, err := s.project.NewExport(kind, target, folder)
	if err == nil {
		err = s.Edit("Add the export", func(d *project.Draft) error { return d.AddExport(e) })
	}
	if err != nil {
		return err
	}
	return s.AllowExport(e)
}

// RemoveExport has the project forget an export. Its files stay.
func (s *Session) RemoveExport(e project.Export) error {
	return s.Edit("Remove the export", func(d *project.Draft) error { return d.RemoveExport(e) })
}

// AllowExport lets the project write to an export's folder from now on, and does so.
func (s *Session) AllowExport(e project.Export) error {
	if err := s.consents.Give(s.project, e); err != nil {
		return err
	}
	s.ExportNow(e)
	return nil
}

// ExportNow begins to write those exports that are allowed, with any unsaved edits. It does not wait.
func (s *Session) ExportNow(exports ...project.Export) {
	for _, e := range exports {
		if !s.consents.Cover(s.project, e) {
			continue
		}
		next := delivery{Export: e, from: s.project}
		if len(s.due) == 0 {
			s.due = append(s.due, next)
			s.deliver()
		} else {
			waiting := slices.DeleteFunc(s.due[1:], func(d delivery) bool { return d.Export == e })
			s.due = slices.Concat(s.due[:1], waiting, []delivery{next})
		}
	}
	s.revision++
}

func (s *Session) deliver() {
	d, consents, written := s.due[0], s.consents, make(chan delivery, 1)
	s.written = written
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				d.fault = fmt.Errorf("the export met a fault of its own: %v", fault)
			}
			written <- d
		}()
		files, notes, err := d.from.WriteExport(d.Export, consents)
		for _, file := range files {
			d.files = append(d.files, file.Name)
		}
		d.notes, d.fault = notes, err
	}()
}

func (s *Session) collectExport() {
	select {
	case d := <-s.written:
		s.noteDelivered(d)
	default:
	}
}

// finishExports waits for them all, as the designer may save and quit at once.
func (s *Session) finishExports() {
	for len(s.due) > 0 {
		s.noteDelivered(<-s.written)
	}
}

func (s *Session) noteDelivered(d delivery) {
	const alarm = "An export failed: the Export page says why."
	if d.fault != nil && !strings.Contains(s.news, alarm) {
		s.news = strings.TrimSpace(s.news + " " + alarm)
	}
	d.at = s.now()
	s.delivered[d.Export] = d
	s.revision++
	if s.due = s.due[1:]; len(s.due) > 0 {
		s.deliver()
	} else if !slices.ContainsFunc(s.Exports(), func(e Export) bool { return e.State == ExportFailed }) {
		s.news = strings.TrimSpace(strings.Replace(s.news, alarm, "", 1))
	}
}

// Exports tells how each of the project's exports stands. It looks at the disk, so it is not for every frame.
func (s *Session) Exports() (exports []Export) {
	for _, listed := range s.project.Exports() {
		comb := s.project.Combs[listed.Kind]
		last, tried := s.delivered[listed]
		e := Export{Export: listed, Destination: s.project.Destination(listed), Untaught: comb == nil,
			At: last.at, Files: last.files, Notes: last.notes}
		switch {
		case slices.ContainsFunc(s.due, func(d delivery) bool { return d.Export == listed }):
			e.State = Exporting
		case !s.consents.Cover(s.project, listed):
			e.State = Unallowed
		case !tried:
		case last.fault != nil:
			e.State, e.Fault = ExportFailed, last.fault
		case sameBehaviour(comb, last.from.Combs[listed.Kind]):
			e.State = Exported
		default:
			e.State = Outdated
		}
		exports = append(exports, e)
	}
	return exports
}

// sameBehaviour also compares the included teeth, which a comb's own text leaves out.
func sameBehaviour(a, b *combs.Comb) bool {
	return sameComb(a, b) && (a == b || slices.EqualFunc(a.Teeth, b.Teeth, func(one, other combs.Tooth) bool {
		return one.Name == other.Name && one.Situation() == other.Situation() && one.Reaction() == other.Reaction()
	}))
}
