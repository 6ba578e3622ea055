package project

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"understudy/condnet/inventory"
	"understudy/internal/base/diag"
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

// Of lists the takes that teach a kind, in order of their files' names, each with a "lesson" note.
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
		draft = l.Stamped(draft)
		file := TakeFile(draft, tracks.Format(draft))
		byFile[file] = WithLesson(*draft, file)
	}
	var all []*scene.Take
	for _, file := range sortedKeys(byFile) {
		all = append(all, byFile[file])
	}
	byKind := map[string][]*scene.Take{}
	for _, take := range l.project.Names().Respell(all) {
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
	data := tracks.Format(l.Stamped(take))
	file = TakeFile(take, data)
	switch old, err := l.project.Folder.ReadIfThere(file); {
	case err != nil:
		return "", false, err
	case old == nil:
		return file, true, l.project.Folder.Write(file, data)
	case !bytes.Equal(old, data):
		return "", false, &diag.Error{File: file, Cause: "this take was kept before, and its file has been changed since",
			Remedy: "Rename that file to keep both."}
	}
	return file, false, nil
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

// TakeFile names a take after its lesson and its content, so that two branches never give two takes one name.
func TakeFile(take *scene.Take, data []byte) string {
	words := strings.FieldsFunc(strings.ToLower(cmp.Or(take.Notes["lesson"], take.Notes["scene"])), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	digest := sha256.Sum256(data)
	return path.Join(store.TakesFolder, fmt.Sprintf("%.40s-%x.csv", cmp.Or(strings.Join(words, "-"), "take"), digest[:5]))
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
	files, _ := l.project.Folder.List(store.TakesFolder, ".csv")
	var takes []*scene.Take
	for _, file := range files {
		if take, err := l.readOne(file); err == nil {
			takes = append(takes, take)
		}
	}
	takes = l.project.Names().Respell(takes)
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
