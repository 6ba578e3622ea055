package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project/setting"
	"understudy/internal/project/store"
	"understudy/playback"
	"understudy/playback/script"
)

// A Project is an opened project folder. Its takes are read when they are needed.
// Its methods do not change it, so they may run at the same time.
type Project struct {
	Name    string
	Setting setting.Setting // empty if it has none
	Folder  store.Folder
	Kinds   []*Kind                // in the file's order
	Scenes  []*Scene               // at least one: the first scene, then the others by name
	Combs   map[string]*combs.Comb // by kind, for those that have a behaviour

	LookFiles []string // that its models and pictures were read from
	Takes     *TakeLibrary
	Renames   []Rename // from the oldest

	variables  playback.Variables // the world's, in every scene
	worldHolds declared
	scripts    map[string]*script.Script // by file, as scenes may share one
}

// Open reads the project in a folder. It also accepts the path of the project.yaml.
func Open(dir string) (*Project, error) {
	if filepath.Base(dir) == store.ProjectFile {
		dir = filepath.Dir(dir)
	}
	info, err := os.Stat(dir)
	if err != nil {
		return nil, diag.FileError(dir, err)
	}
	if !info.IsDir() {
		return nil, &diag.Error{File: dir, Cause: "this is a file, and a project is a folder",
			Remedy: "Name the folder that holds " + store.ProjectFile + "."}
	}
	if err := store.OnDisk(dir).FinishSaves(); err != nil {
		return nil, err
	}
	p, err := OpenFolder(store.OnDisk(dir))
	if err != nil {
		return nil, errors.Join(err, store.OnDisk(dir).ForeignSave())
	}
	return p, nil
}

// OpenFS reads a project that cannot be saved. Messages call its folder by the label.
func OpenFS(files fs.FS, label string) (*Project, error) {
	return OpenFolder(store.Folder{Label: label, FS: files})
}

func newProject(folder store.Folder) *Project {
	p := &Project{Folder: folder, Combs: map[string]*combs.Comb{}, scripts: map[string]*script.Script{}}
	p.Takes = &TakeLibrary{project: p}
	return p
}

// OpenFolder reads a project, and changes no file.
func OpenFolder(folder store.Folder) (*Project, error) {
	p, files := newProject(folder), folder.FS
	if _, err := fs.Stat(files, store.ProjectFile); errors.Is(err, fs.ErrNotExist) {
		if _, err := fs.Stat(files, "project.yml"); err == nil {
			return nil, &diag.Error{File: p.Folder.Cite("project.yml"), Cause: "a project's file must be called " + store.ProjectFile,
				Remedy: "Rename it."}
		}
		return nil, &diag.Error{File: folder.Label, Cause: "this folder has no " + store.ProjectFile,
			Remedy: `Name a project's folder, or create one with "trainer new".`}
	}
	l := &loader{project: p}
	firstScene, err := l.readProjectFile()
	if err != nil {
		return nil, err
	}
	if err := l.readScenes(firstScene); err != nil {
		return nil, err
	}
	if err := l.readCombs(); err != nil {
		return nil, err
	}
	return p, nil
}

// Kind returns the kind with the given name, or nil.
func (p *Project) Kind(name string) *Kind {
	if i := slices.IndexFunc(p.Kinds, func(kind *Kind) bool { return kind.Name == name }); i >= 0 {
		return p.Kinds[i]
	}
	return nil
}

// Scene returns the scene with the given name, or the first scene if the name is empty.
func (p *Project) Scene(name string) (*Scene, error) {
	names := p.SceneNames()
	if i := slices.Index(names, cmp.Or(name, names[0])); i >= 0 {
		return p.Scenes[i], nil
	}
	return nil, p.unknown("scene", name, names)
}

// TraineeKind returns the kind that a scene teaches.
func (p *Project) TraineeKind(s *Scene) *Kind { return p.Kind(s.Role(s.Trainee).Kind.Name) }

// UnknownKind is the error for a name that no kind has.
func (p *Project) UnknownKind(name string) error { return p.unknown("kind", name, p.kindNames()) }

func (p *Project) unknown(what, name string, known []string) error {
	return &diag.Error{File: p.Folder.Label, Cause: fmt.Sprintf("the project has no %s %q", what, name),
		Remedy: prose.Suggest(name, known, "Use one of: "+strings.Join(known, ", ")+".")}
}

func (p *Project) kindNames() (names []string) {
	for _, kind := range p.Kinds {
		names = append(names, kind.Name)
	}
	return names
}

// SceneNames lists the scenes in their order.
func (p *Project) SceneNames() (names []string) {
	for _, s := range p.Scenes {
		names = append(names, s.Name)
	}
	return names
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
