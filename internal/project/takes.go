package project

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"understudy/condnet/inventory"
	"understudy/internal/base/prose"
	"understudy/internal/project/store"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

// A TakeLibrary reads a project's takes and performances when they are needed, under today's names.
type TakeLibrary struct {
	Cache   *TakeCache // nil outside an editor
	project *Project
}

// Of lists the takes that teach a kind, by their files' names and within a lesson by number. Each has a "lesson" note and a number.
// A draft, if not nil, is an unsaved take that is listed as it would be once kept.
// Once a lesson has a take by the user, its scripted takes are set aside.
func (l *TakeLibrary) Of(kind string, draft *scene.Take) ([]*scene.Take, error) {
	byKind, err := l.byKind(draft)
	takes := byKind[kind]
	byUser := map[string]bool{}
	for _, take := range takes {
		byUser[take.Notes["lesson"]] = byUser[take.Notes["lesson"]] || !Scripted(take)
	}
	return slices.DeleteFunc(takes, func(take *scene.Take) bool { return Scripted(take) && byUser[take.Notes["lesson"]] }), err
}

// byKind sorts all the takes, and a draft if that is not nil, by the kinds that they teach.
func (l *TakeLibrary) byKind(draft *scene.Take) (map[string][]*scene.Take, error) {
	byFile, err := l.readAll()
	if err != nil {
		return nil, err
	}
	if draft != nil {
		file, _ := l.FileFor(draft)
		draft = WithLesson(*l.Stamped(draft), file)
		byFile[file] = draft.Numbered(l.LastNumber(SeriesOf(draft)) + 1)
	}
	var all []*scene.Take
	for _, file := range sortedKeys(byFile) {
		all = append(all, byFile[file])
	}
	byKind := map[string][]*scene.Take{}
	for _, take := range numbered(l.project.Names().Respell(all)) {
		kind, err := KindTaught(take)
		if err != nil {
			return nil, err
		}
		byKind[kind] = append(byKind[kind], take)
	}
	return byKind, nil
}

// Scripted reports whether a program, and not a person, drove a take.
func Scripted(take *scene.Take) bool { return take.Notes["driver"] == "scripted" }

// Add saves a take, and replaces no file. It names the file from the project's folder, and reports whether that is new.
func (l *TakeLibrary) Add(take *scene.Take) (file string, fresh bool, err error) {
	file, kept := l.FileFor(take)
	if kept {
		return file, false, nil
	}
	number := l.LastNumber(SeriesOf(WithLesson(*take, file))) + 1
	return file, true, l.project.Folder.Write(file, tracks.Format(l.Stamped(take).Numbered(number)))
}

// readable passes over the takes that cannot be read.
func (l *TakeLibrary) readable() (takes []*scene.Take) {
	files, _ := l.project.Folder.List(store.TakesFolder, ".csv")
	slices.Sort(files)
	for _, file := range files {
		if take, err := l.readOne(file); err == nil {
			takes = append(takes, take)
		}
	}
	return l.project.Names().Respell(takes)
}

func (l *TakeLibrary) readAll() (map[string]*scene.Take, error) {
	files, err := l.project.Folder.List(store.TakesFolder, ".csv")
	if err != nil {
		return nil, err
	}
	takes := map[string]*scene.Take{}
	for _, file := range files {
		take, err := l.readOne(file)
		if err != nil {
			return nil, err
		}
		takes[file] = WithLesson(*take, file)
	}
	return takes, nil
}

func (l *TakeLibrary) readOne(file string) (*scene.Take, error) {
	data, err := l.project.Folder.Read(file)
	if err != nil {
		return nil, err
	}
	return l.parseCached(file, data)
}

// WithLesson copies a take, and notes its lesson if it has none: its scene, or else its file's name.
func WithLesson(take scene.Take, file string) *scene.Take {
	notes := map[string]string{}
	maps.Copy(notes, take.Notes)
	notes["lesson"] = cmp.Or(notes["lesson"], notes["scene"], store.Stem(file))
	take.Notes = notes
	return &take
}

// HomeOf finds the scene in which a take was recorded. One from elsewhere has none.
func (p *Project) HomeOf(take *scene.Take) *Scene {
	for _, candidate := range p.Scenes {
		if candidate.Name == take.Notes["scene"] {
			return candidate
		}
	}
	return nil
}

// KindTaught is the kind of a take's trainee.
func KindTaught(take *scene.Take) (string, error) {
	id, err := take.Trainee("")
	return take.KindOf(id), err
}

// Unplayed lists the takes that teach a kind with no behaviour, or one that the project lacks.
func (l *TakeLibrary) Unplayed() (map[string][]*scene.Take, error) {
	byKind, err := l.byKind(nil)
	maps.DeleteFunc(byKind, func(kind string, _ []*scene.Take) bool { return l.project.Combs[kind] != nil })
	return byKind, err
}

// Performances lists those that were kept in a scene, and those whose scene the project no longer has.
func (l *TakeLibrary) Performances(s *Scene) (takes []*scene.Take, err error) {
	files, err := l.project.Folder.List(store.PerformancesFolder, ".csv")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		take, err := l.readOne(file)
		if err != nil {
			return takes, err
		}
		if home := take.Notes["scene"]; home == s.Name || !slices.Contains(l.project.SceneNames(), home) {
			takes = append(takes, take)
		}
	}
	return takes, nil
}

// remarks tells what the project's takes hold that teaches nothing, and what was guessed in reading them.
// It passes over a take that cannot be read.
func (l *TakeLibrary) remarks() []string {
	takes := l.readable()
	for i, take := range takes {
		trainee, err := take.Trainee("")
		if err != nil {
			continue
		}
		copied := *take
		copied.Name = path.Join(store.TakesFolder, filepath.Base(take.Name))
		copied.Remarks = slices.Concat(take.Remarks, recorder.ShareOf(take, trainee).Remarks())
		if kind := take.KindOf(trainee); kind == "" {
			copied.Remarks = append(copied.Remarks, "the trainee has no kind, so the take teaches none. Fill in the column kind.")
		} else if l.project.Kind(kind) == nil {
			copied.Remarks = append(copied.Remarks, fmt.Sprintf("the project lacks the trainee's kind %q, so the take teaches nothing. %s",
				kind, prose.Suggest(kind, l.project.kindNames(), "Add that kind, or move the take out.")))
		}
		takes[i] = &copied
	}
	return inventory.Remarks(takes)
}
