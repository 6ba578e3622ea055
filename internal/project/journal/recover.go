package journal

import (
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"understudy/internal/base/disk"
	"understudy/internal/project/store"
	"understudy/scene"
	"understudy/scene/tracks"
)

// damagedEnding is added to the name of a journal that could not be read to its end, so that nothing replaces it or reads it again.
const damagedEnding = ".damaged"

// An Unkept is what a journal held.
type Unkept struct {
	Take    *scene.Take // nil if the annex is all
	Annex   Annex
	Journal *Journal // which holds it until it is cleared
}

// journalsOf lists the journals whose names begin with a stem, the oldest first.
func journalsOf(folder disk.Folder, stem string) (journals []*Journal) {
	entries, _ := fs.ReadDir(folder, path.Dir(stem)) // what cannot be read holds none
	for _, entry := range entries {
		if name := path.Join(path.Dir(stem), entry.Name()); strings.HasPrefix(name, stem) && strings.HasSuffix(name, store.JournalEnding) {
			journals = append(journals, &Journal{folder: folder, stem: stem, name: name})
		}
	}
	return journals
}

// Recover gives what a project's journals of one sort hold, and a sentence for each that it could not bring back whole.
func Recover(home store.Folder, sort string) (all []Unkept, losses []string) {
	return recoverAll(journalsOf(home.Root(), home.JournalPath(sort)))
}

// recoverAll gives what some journals hold, and a sentence for each that it could not bring back whole.
func recoverAll(journals []*Journal) (all []Unkept, losses []string) {
	for _, j := range journals {
		unkept, damage := j.read()
		empty := unkept.Take == nil && (unkept.Annex.Comb == "" || path.Base(j.stem) != store.LessonJournal)
		switch {
		case damage != nil && empty:
			losses = append(losses, "The journal of a take is damaged, and none of it could be read. It is in "+j.setAside()+".")
		case damage != nil:
			losses = append(losses, "The journal of a take is damaged, so its end is missing. It is in "+j.setAside()+".")
			if err := j.Write(cmp.Or(unkept.Take, new(scene.Take)), unkept.Annex); err != nil {
				losses = append(losses, err.Error())
			}
		case empty:
			losses = append(losses, "A take had only just begun, so there is nothing of it to bring back.")
			j.Clear()
		}
		if empty {
			j.Close()
		} else {
			all = append(all, unkept)
		}
	}
	return all, losses
}

// read returns all that was written whole, and why it could not read on, unless that was all.
func (j *Journal) read() (unkept Unkept, damage error) {
	unkept.Journal = j
	file, err := j.folder.Open(j.name)
	if err != nil {
		return unkept, err
	}
	defer func() { _ = file.Close() }()
	take, decoder := &scene.Take{Name: "the recovered take"}, gob.NewDecoder(io.LimitReader(file, store.LargestJournal))
	for {
		var next instalment
		damage = decoder.Decode(&next)
		if damage != nil {
			break
		}
		if next.From < 0 || next.From > len(take.Frames) {
			damage = errors.New("frames are missing")
			break
		}
		take.Notes, take.Frames = next.Notes, append(take.Frames[:next.From], next.Frames...)
		if len(next.Annex) > 0 {
			unkept.Annex = next.Annex[0]
		}
	}
	if len(take.Frames) >= 2 {
		take.Frames = slices.Clip(take.Frames)
		unkept.Take = take
	}
	if errors.Is(damage, io.EOF) {
		return unkept, nil
	}
	return unkept, damage
}

// SetAside lets go of the journal's file, and returns its path.
func (j *Journal) setAside() string {
	aside := SetAside(j.folder, j.name)
	j.name = ""
	return aside
}

// SetAside gives a damaged file a name that nothing has, if it can, and returns its path.
func SetAside(folder disk.Folder, name string) string {
	aside := name + damagedEnding
	for number := 2; ; number++ {
		if _, err := folder.Lstat(aside); err != nil {
			break
		}
		aside = fmt.Sprint(name, "-", number, damagedEnding)
	}
	if folder.Rename(name, aside) != nil {
		return folder.Path(name)
	}
	return folder.Path(aside)
}

// Rescue is for a recovered take that the project has no place for. It makes a tracks file of it, with its answers and its edited
// teeth beside that, and returns the path. The journal can then serve another take. After an error its file is left for the next time.
func (j *Journal) Rescue(take *scene.Take, annex Annex) (string, error) {
	j.closeFile()
	stem := j.newName("")
	files := store.Contents{stem + ".csv": tracks.Format(take)}
	for i, answer := range annex.Answers {
		files[fmt.Sprint(stem, "-answer-", i+1, ".csv")] = tracks.Format(answer)
	}
	if annex.Comb != "" {
		files[stem+".comb"] = []byte(annex.Comb)
	}
	err := j.folder.WriteFiles(files)
	if err == nil {
		j.removeFile()
	}
	j.name = ""
	return j.folder.Path(stem + ".csv"), err
}
