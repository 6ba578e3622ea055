package project

import (
	"encoding/gob"
	"io"
	"os"
	"reflect"
	"slices"

	"understudy/internal/disk"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/diag"
)

const takeJournalFile = "take.journal"

// A Journal keeps on disk the one take that is not yet in the project, so that it outlives a crash.
// A nil Journal keeps nothing.
type Journal struct {
	folder  disk.Folder
	name    string
	file    *os.File
	encoder *gob.Encoder
	frames  []scene.Frame // as written
	annex   Annex         // as written
}

// An Annex is what belongs to a take that is not yet kept.
type Annex struct {
	Answers   []*scene.Take // to the learner's questions
	Replaces  string        // the base name of the kept take whose place it takes, or empty
	Change    learn.Change
	Comb      string // the text of what it taught, if the designer has edited that
	Overrules string // the OverrulesNote that goes with that text
}

// An instalment replaces the take's frames from one of them on.
type instalment struct {
	Notes  map[string]string
	From   int
	Frames []scene.Frame
	Annex  []Annex // one, if it has changed
}

// Write brings the journal up to a take. It appends only the frames that are new or have changed.
func (j *Journal) Write(take *scene.Take, annex Annex) error {
	if j == nil {
		return nil
	}
	if j.file == nil {
		_ = j.folder.Remove(j.name) // if it stays, creating it says so
		file, err := j.folder.Create(j.name)
		if err != nil {
			return diag.FileError(j.folder.Path(j.name), err)
		}
		j.file, j.encoder, j.frames, j.annex = file, gob.NewEncoder(file), nil, Annex{}
	}
	from := 0
	for from < min(len(j.frames), len(take.Frames)) && reflect.DeepEqual(&j.frames[from], &take.Frames[from]) {
		from++
	}
	next := instalment{Notes: take.Notes, From: from, Frames: take.Frames[from:]}
	if !reflect.DeepEqual(annex, j.annex) {
		next.Annex, j.annex = []Annex{annex}, annex
	}
	if err := j.encoder.Encode(next); err != nil {
		j.close()
		return diag.FileError(j.folder.Path(j.name), err)
	}
	j.frames = append(j.frames[:from], take.Frames[from:]...)
	go func(file *os.File) { _ = file.Sync() }(j.file) // against a power cut, and a slow disk must not stall the scene
	return nil
}

// Clear forgets the take, once it is kept or discarded.
func (j *Journal) Clear() {
	if j != nil {
		j.close()
		_ = j.folder.Remove(j.name) // at worst the take is offered again
	}
}

func (j *Journal) close() {
	if j.file != nil {
		_ = j.file.Close() // every write has been checked
	}
	j.file, j.frames = nil, nil
}

// read returns all that was written whole, or nil.
func (j *Journal) read() (take *scene.Take, annex Annex) {
	file, err := j.folder.Open(j.name)
	if err != nil {
		return nil, annex
	}
	defer func() { _ = file.Close() }()
	take, decoder := &scene.Take{Name: "the recovered take"}, gob.NewDecoder(io.LimitReader(file, largestJournal))
	for {
		var next instalment
		if decoder.Decode(&next) != nil || next.From < 0 || next.From > len(take.Frames) {
			break
		}
		take.Notes, take.Frames = next.Notes, append(take.Frames[:next.From], next.Frames...)
		if len(next.Annex) > 0 {
			annex = next.Annex[0]
		}
	}
	if len(take.Frames) < 2 {
		return nil, Annex{}
	}
	take.Frames = slices.Clip(take.Frames)
	return take, annex
}
