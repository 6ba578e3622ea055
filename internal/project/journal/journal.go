package journal

// Every take that is not yet kept, be it a lesson's, a performance or a live one, has a journal of its own. No file of one is ever
// written over: a journal begins a new file, and removes its former one only once the disk holds the new.

import (
	"crypto/rand"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"reflect"
	"time"

	"github.com/gofrs/flock"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project/store"
	"understudy/recorder/learn"
	"understudy/scene"
)

// journalEvery is the most of a recording, by the clock, that a crash can lose.
const journalEvery = 250 * time.Millisecond

// A Journal keeps on disk a take that is not yet kept, so that it outlives a crash.
// A nil Journal keeps nothing.
type Journal struct {
	folder disk.Folder
	stem   string       // with which the names of its files begin
	name   string       // of the file that holds the take; empty if there is none
	lock   *flock.Flock // nil if the project's claim covers it

	file    *os.File
	encoder *gob.Encoder
	frames  []scene.Frame // as written
	annex   Annex         // as written
	dueAt   time.Time
	failed  bool // and has said so
}

// New starts one of a sort, such as that of a lesson, in a project that the caller has claimed.
func New(home store.Folder, sort string) *Journal {
	return &Journal{folder: home.Root(), stem: home.JournalPath(sort)}
}

// An Annex is what belongs to a lesson that is not yet kept.
type Annex struct {
	Answers   []*scene.Take // to the learner's questions
	Replaces  string        // the base name of the kept take whose place it takes, or empty
	Change    learn.Change
	Comb      string // the text of what it taught, if the designer has edited that or chosen it
	IsReading bool   // that text is the chosen reading of a correction, and has no edits
	Overrules string // the OverrulesNote that goes with that text
	Kind      string // that is learned again from all its takes, if the lesson has no take of its own
}

// An instalment replaces the take's frames from one of them on.
type instalment struct {
	Notes  map[string]string
	From   int
	Frames []scene.Frame
	Annex  []Annex // one, if it has changed
}

// Due is for each step of a recording. It reports, a few times a second, that it is time to write.
func (j *Journal) Due(now time.Time) bool {
	if j == nil || now.Before(j.dueAt) {
		return false
	}
	j.dueAt = now.Add(journalEvery)
	return true
}

// Write brings the journal up to a take. It appends only the frames that are new or have changed.
// After an error it writes no more until it is cleared, so that there is one complaint for each take.
func (j *Journal) Write(take *scene.Take, annex Annex) error {
	if j == nil || j.failed {
		return nil
	}
	var err error
	if j.file == nil {
		err = j.begin(take, annex)
	} else if err = j.append(take, annex); err == nil {
		go func(file *os.File) { _ = file.Sync() }(j.file) // against a power cut, and a slow disk must not stall the scene
	}
	if err == nil {
		return nil
	}
	j.closeFile()
	j.failed = true
	return errors.Join(errors.New("this take will not outlive a crash until it is kept"), diag.FileError(j.folder.Path(j.stem), err))
}

// newName sorts after those that were given before.
func (j *Journal) newName(ending string) string {
	return fmt.Sprintf("%s-%s-%.4s%s", j.stem, time.Now().UTC().Format("20060102-150405.000"), rand.Text(), ending)
}

func (j *Journal) begin(take *scene.Take, annex Annex) error {
	name := j.newName(store.JournalEnding)
	file, err := j.folder.Create(name)
	if err != nil {
		return err
	}
	j.file, j.encoder, j.annex = file, gob.NewEncoder(file), Annex{}
	err = j.append(take, annex)
	if err == nil && j.name != "" {
		err = file.Sync()
	}
	if err != nil {
		j.closeFile()
		_ = j.folder.Remove(name) // at worst it is told of as damaged
		return err
	}
	j.removeFile()
	j.name = name
	return nil
}

func (j *Journal) append(take *scene.Take, annex Annex) error {
	from := 0
	for from < min(len(j.frames), len(take.Frames)) && reflect.DeepEqual(&j.frames[from], &take.Frames[from]) {
		from++
	}
	next := instalment{Notes: take.Notes, From: from, Frames: take.Frames[from:]}
	if !reflect.DeepEqual(annex, j.annex) {
		next.Annex, j.annex = []Annex{annex}, annex
	}
	j.frames = append(j.frames[:from], take.Frames[from:]...)
	return j.encoder.Encode(next)
}

// Clear forgets the take, once it is kept or discarded. The journal can then serve another.
func (j *Journal) Clear() {
	if j != nil {
		j.closeFile()
		j.removeFile()
		j.failed = false
	}
}

// Close leaves the take, unless it has been cleared, for the next window to recover.
func (j *Journal) Close() {
	if j != nil {
		j.closeFile()
		j.unlock()
	}
}

func (j *Journal) removeFile() {
	if j.name != "" {
		_ = j.folder.Remove(j.name) // at worst the take is offered again
	}
	j.name = ""
}

func (j *Journal) closeFile() {
	if j.file != nil {
		_ = j.file.Close() // every write has been checked
	}
	j.file, j.frames = nil, nil
}
