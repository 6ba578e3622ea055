package editing

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"regexp"

	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/store"
	"understudy/scene"
	"understudy/scene/tracks"
)

// PutPerformance adds one, which was stamped by the project in which it was played.
func (d *Draft) PutPerformance(take *scene.Take) error {
	data := tracks.Format(take)
	return d.PutFile(path.Join(store.PerformancesFolder, path.Base(project.TakeFile(take, data))), data)
}

// RemovePerformance removes one that the project listed.
func (d *Draft) RemovePerformance(take *scene.Take) error {
	return d.RemoveFile(path.Join(store.PerformancesFolder, filepath.Base(take.Name)))
}

// PutTake adds a take. Once applied, the project lists it under the name that is returned.
func (d *Draft) PutTake(take *scene.Take) (name string, err error) {
	if _, err := project.KindTaught(take); err != nil {
		return "", d.fail(err)
	}
	file, kept := d.project.Takes.FileFor(take)
	if _, changed := d.changes[file]; kept && !changed {
		return d.project.Folder.Cite(file), nil
	}
	return d.project.Folder.Cite(file), d.putNumbered(file, take, d.nextNumber(take, file))
}

func (d *Draft) putNumbered(file string, take *scene.Take, number int) error {
	return d.PutFile(file, tracks.Format(d.project.Takes.Stamped(take).Numbered(number)))
}

func (d *Draft) nextNumber(take *scene.Take, file string) int {
	if d.numbers == nil {
		d.numbers = map[project.Series]int{}
	}
	series := project.SeriesOf(project.WithLesson(*take, file))
	d.numbers[series] = max(d.numbers[series], d.project.Takes.LastNumber(series)) + 1
	return d.numbers[series]
}

// ReplaceTake puts a take in the file of one that the project listed. In the same lesson it has the same number too.
func (d *Draft) ReplaceTake(old, take *scene.Take) error {
	if _, err := project.KindTaught(take); err != nil {
		return d.fail(err)
	}
	file, err := d.fileOfTake(old)
	if err != nil {
		return err
	}
	take, number := project.WithLesson(*take, file), old.Number()
	if take.Notes["lesson"] != old.Notes["lesson"] {
		number = d.nextNumber(take, file)
	}
	if project.SeriesOf(take) != project.SeriesOf(old) {
		err = d.holdNumbersAfter(old)
	}
	return cmp.Or(err, d.putNumbered(file, take, number))
}

// RemoveTake removes a take that the project listed.
func (d *Draft) RemoveTake(take *scene.Take) error {
	file, err := d.fileOfTake(take)
	if err != nil {
		return err
	}
	return cmp.Or(d.holdNumbersAfter(take), d.RemoveFile(file))
}

func (d *Draft) fileOfTake(take *scene.Take) (string, error) {
	file := path.Join(store.TakesFolder, filepath.Base(take.Name))
	if _, err := d.ReadFile(file); err != nil {
		return "", d.fail(errors.New("that take is not in the project"))
	}
	return file, nil
}

// holdNumbersAfter notes their numbers in the takes that have them only by their order, and would move up as one leaves.
// It adds that one line, and changes nothing else.
func (d *Draft) holdNumbersAfter(leaving *scene.Take) (err error) {
	for _, take := range d.project.Takes.InSeries(project.SeriesOf(leaving)) {
		file := path.Join(store.TakesFolder, filepath.Base(take.Name))
		data, _ := d.ReadFile(file) // it may be going too
		if written, unread := tracks.Parse(file, data); unread != nil || written.Number() > 0 || take.Number() <= leaving.Number() {
			continue
		}
		text, _ := disk.DecodeExactly(file, data) // it has just been read
		lineEnd := cmp.Or(lineEndPattern.FindString(text), "\n")
		at := len(leadingNote.FindString(text))
		data = disk.EncodeLike(data, text[:at]+project.NumberLine(take.Number())+lineEnd+text[at:])
		if held, unread := tracks.Parse(file, data); unread == nil && held.Number() == take.Number() {
			err = cmp.Or(err, d.PutFile(file, data))
		}
	}
	return err
}

var (
	lineEndPattern = regexp.MustCompile(`\r\n|\r|\n`)
	leadingNote    = regexp.MustCompile(`^(#|sep=)[^\r\n]*(\r\n|\r|\n)`) // which must stay the first line
)
