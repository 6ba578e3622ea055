package editing

import (
	"errors"
	"path"
	"path/filepath"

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
	data := tracks.Format(d.project.Takes.Stamped(take))
	file := project.TakeFile(take, data)
	return d.project.Folder.Cite(file), d.PutFile(file, data)
}

// RemoveTake removes a take that the project listed.
func (d *Draft) RemoveTake(take *scene.Take) error {
	file := path.Join(store.TakesFolder, filepath.Base(take.Name))
	if _, err := d.ReadFile(file); err != nil {
		return d.fail(errors.New("that take is not in the project"))
	}
	return d.RemoveFile(file)
}
