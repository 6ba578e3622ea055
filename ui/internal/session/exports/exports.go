package exports

import (
	"context"
	"slices"
	"strings"
	"time"

	"understudy/condnet/combs"
	"understudy/engines/export"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/exporting"
	"understudy/ui/internal/background"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/status"
)

// A State is how one of the project's exports stands.
type State int

// The states of an export.
const (
	Unexported State = iota // not since the project was opened
	Unallowed               // its folder waits for the designer's consent
	Exporting
	Exported
	Outdated // the behaviour has changed since
	Failed
)

// An Export is one that the project remembers.
type Export struct {
	project.Export
	State       State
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

	game      string // in place of an export: the Godot game that gets the addon
	installed *export.Installation
}

// An Exporter writes one export at a time and in order, so that an older version never lands on a newer.
type Exporter struct {
	doc       *document.Document
	status    *status.Status
	now       func() time.Time
	consents  exporting.Consents
	due       []delivery // the first is being written
	writing   *background.Job[delivery]
	delivered map[project.Export]delivery
	installed *export.Installation // that the designer has yet to be told of
}

// New makes the exporter of a document.
func New(doc *document.Document, status *status.Status, now func() time.Time) *Exporter {
	return &Exporter{doc: doc, status: status, now: now, consents: exporting.UsualConsents(), delivered: map[project.Export]delivery{}}
}

// Add has the project remember an export, and writes it. Choosing the folder is the designer's consent to it.
func (x *Exporter) Add(kind, target, folder string) error {
	e, err := exporting.New(x.doc.Project(), kind, target, folder)
	if err == nil {
		err = x.doc.Edit("Add the export", func(d *editing.Draft) error { return d.AddExport(e) })
	}
	if err != nil {
		return err
	}
	return x.Allow(e)
}

// Remove has the project forget an export. Its files stay.
func (x *Exporter) Remove(e project.Export) error {
	return x.doc.Edit("Remove the export", func(d *editing.Draft) error { return d.RemoveExport(e) })
}

// Allow lets the project write to an export's folder from now on, and does so.
func (x *Exporter) Allow(e project.Export) error {
	if err := x.consents.Give(x.doc.Project(), e); err != nil {
		return err
	}
	x.Write(e)
	return nil
}

// Write begins to write those exports that are allowed, with any unsaved edits. It does not wait.
func (x *Exporter) Write(exports ...project.Export) {
	for _, e := range exports {
		if !x.consents.Cover(x.doc.Project(), e) {
			continue
		}
		x.queue(delivery{Export: e, from: x.doc.Project()})
	}
	x.status.Touch()
}

// InstallAddon begins to put the addon in a Godot game. It takes its turn among the exports, as each looks for the nodes that the game has.
func (x *Exporter) InstallAddon(game string) {
	x.queue(delivery{game: game})
	x.status.Touch()
}

// Installing reports whether an addon is due.
func (x *Exporter) Installing() bool {
	return slices.ContainsFunc(x.due, func(d delivery) bool { return d.game != "" })
}

// TakeInstalled gives the last installation once, and otherwise nil.
func (x *Exporter) TakeInstalled() *export.Installation {
	installed := x.installed
	x.installed = nil
	return installed
}

func (x *Exporter) queue(next delivery) {
	if len(x.due) == 0 {
		x.due = append(x.due, next)
		x.deliver()
		return
	}
	waiting := slices.DeleteFunc(x.due[1:], func(d delivery) bool { return d.Export == next.Export && d.game == next.game })
	x.due = slices.Concat(x.due[:1], waiting, []delivery{next})
}

func (x *Exporter) deliver() {
	d := x.due[0]
	x.writing = background.Start("the export", func(context.Context, func(float64)) (delivery, error) {
		if d.game != "" {
			installed, err := export.InstallAddon(d.game)
			if err == nil {
				installed.NoteTrainer()
				d.installed = installed
			}
			return d, err
		}
		files, notes, err := exporting.Write(d.from, d.Export, x.consents)
		for _, file := range files {
			d.files = append(d.files, file.Name)
		}
		d.notes = notes
		return d, err
	})
}

// Collect notes an export that has been written, and begins the next. It never waits.
func (x *Exporter) Collect() {
	if x.writing.Done() {
		x.awaitDelivery()
	}
}

// Finish waits for them all, as the designer may save and quit at once.
func (x *Exporter) Finish() {
	for len(x.due) > 0 {
		x.awaitDelivery()
	}
}

func (x *Exporter) awaitDelivery() {
	const alarm = "An export failed: the Export page says why."
	d, err := x.writing.Result()
	x.writing = nil
	if x.due[0].game != "" {
		x.installed = d.installed
		x.status.Failed(err)
	} else {
		if err != nil && !strings.Contains(x.status.News(), alarm) {
			x.status.Tell(strings.TrimSpace(x.status.News() + " " + alarm))
		}
		d.at, d.fault = x.now(), err
		x.delivered[x.due[0].Export] = d
	}
	x.status.Touch()
	x.due = x.due[1:]
	if len(x.due) > 0 {
		x.deliver()
	} else if !slices.ContainsFunc(x.List(), func(e Export) bool { return e.State == Failed }) {
		x.status.Tell(strings.TrimSpace(strings.Replace(x.status.News(), alarm, "", 1)))
	}
}

// List tells how each of the project's exports stands. It looks at the disk, so it is not for every frame.
func (x *Exporter) List() (exports []Export) {
	for _, listed := range x.doc.Project().Exports() {
		comb := x.doc.Project().Combs[listed.Kind]
		last, tried := x.delivered[listed]
		e := Export{Export: listed, Destination: exporting.Destination(x.doc.Project(), listed), Untaught: comb == nil,
			At: last.at, Files: last.files, Notes: last.notes}
		switch {
		case slices.ContainsFunc(x.due, func(d delivery) bool { return d.Export == listed }):
			e.State = Exporting
		case !x.consents.Cover(x.doc.Project(), listed):
			e.State = Unallowed
		case !tried:
		case last.fault != nil:
			e.State, e.Fault = Failed, last.fault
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
	return document.SameComb(a, b) && (a == b || slices.EqualFunc(a.Teeth, b.Teeth, func(one, other combs.Tooth) bool {
		return one.Name == other.Name && one.Situation() == other.Situation() && one.Reaction() == other.Reaction()
	}))
}
