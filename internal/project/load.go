package project

import (
	"cmp"
	"fmt"
	"image/color"
	"path/filepath"
	"slices"

	"github.com/golang/geo/r3"
	"golang.org/x/image/colornames"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/internal/project/setting"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
)

// A loader reads a project's files into it, and counts what they hold.
type loader struct {
	project *Project
	load    int // see mostLoad
}

// A reader gives one decoded file its meaning. Its document keeps the first fault.
type reader struct {
	*yamlfile.Document
	*loader
}

// Decode reads a YAML file into one of the types of package schema. It fails if the file is not YAML within the limits, or is in
// another format than this program's. Any other fault is the document's.
func Decode(file string, data []byte, into any) (*yamlfile.Document, error) {
	text, err := disk.DecodeExactly(file, data)
	if err != nil {
		return nil, err
	}
	doc, root, err := yamlfile.Read(file, disk.Composed(text))
	if err != nil {
		return nil, cmp.Or(store.CheckNotNewer(file, data), err)
	}
	switch format := root.Get("format"); {
	case !format.Present():
		root.Fail("the file does not give its format", `Make its first line "format: `+schema.Version+`".`)
	case store.IsLater(format.Text()):
		newer := store.NewerFormat(file, format.Text())
		format.Fail(newer.Cause, newer.Remedy)
	case format.Text() != schema.Version:
		format.Fail(fmt.Sprintf("there is no format %.20q", format.Text()), `Write "format: `+schema.Version+`".`)
	}
	if doc.Fault != nil {
		return nil, doc.Fault
	}
	root.Decode(into)
	return doc, nil
}

// open decodes one of the project's files, and fails at any fault in it.
func (l *loader) open(file string, into any) (reader, error) {
	data, err := l.project.Folder.Read(file)
	if err != nil {
		return reader{}, err
	}
	doc, err := Decode(l.project.Folder.Cite(file), data, into)
	if err != nil {
		return reader{}, err
	}
	return reader{doc, l}, doc.Err()
}

// readProjectFile returns where the first scene is named, as the scenes are not yet known.
func (l *loader) readProjectFile() (firstScene yamlfile.Node, err error) {
	var file schema.Project
	r, err := l.open(store.ProjectFile, &file)
	if err != nil {
		return firstScene, err
	}
	p := l.project
	p.Name = cmp.Or(file.Name, folderName(p.Folder.Label))
	p.Setting = setting.Setting(r.At(&file.Setting).OneOf("setting", setting.Names()))
	p.Renames = r.renames(file.Renamed)
	p.variables, p.worldHolds = r.variables(file.Variables, playback.Variables{}, nil)
	r.kinds(file.Kinds)
	return r.At(&file.FirstScene), r.Err()
}

func folderName(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return filepath.Base(dir)
}

func (l *loader) readScenes(first yamlfile.Node) error {
	p := l.project
	files, err := p.Folder.List(store.ScenesFolder, ".yaml", ".yml")
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return &diag.Error{File: p.Folder.Cite(store.ScenesFolder), Cause: "the project has no scenes",
			Remedy: `Add a .yaml file to this folder. "trainer new" makes a project with one to copy.`}
	}
	if len(files) > mostScenes {
		return &diag.Error{File: p.Folder.Cite(store.ScenesFolder), Cause: fmt.Sprintf("there are more than %d scenes", mostScenes),
			Remedy: "Split them over several projects."}
	}
	named := map[string]bool{}
	for _, file := range files {
		if named[store.Stem(file)] {
			return &diag.Error{File: p.Folder.Cite(file), Cause: fmt.Sprintf("two scenes are called %q", store.Stem(file)),
				Remedy: "Rename one of the files."}
		}
		named[store.Stem(file)] = true
		if err := l.readScene(file); err != nil {
			return err
		}
	}
	if i := slices.Index(p.SceneNames(), first.OneOf("scene", p.SceneNames())); i > 0 {
		p.Scenes = slices.Concat(p.Scenes[i:i+1], p.Scenes[:i], p.Scenes[i+1:])
	}
	return first.Err()
}

// kindName reads a field that must name a kind.
func (r reader) kindName(name *string) string {
	if r.project.Kind(*name) == nil {
		r.At(name).OneOf("kind", r.project.kindNames())
	}
	return *name
}

// colour is zero if absent, which leaves the choice to the renderer.
func (r reader) colour(word *string) color.RGBA {
	colour, ok := render.ParseColour(*word)
	if at := r.At(word); at.Present() && !ok {
		at.Fail(fmt.Sprintf("%.40q is not a colour", *word),
			prose.Suggest(*word, colornames.Names, `Write a name such as teal, or "#2a9d8f" in quotes.`))
	}
	return colour
}

func flagOr(flag *bool, otherwise bool) bool { return *cmp.Or(flag, &otherwise) }

// lineOf gives a point that has no height that of the one before it.
func lineOf(points []schema.Point, height float64) (line []r3.Vector) {
	for _, point := range points {
		line = append(line, point.Vector(height))
		height = point.Vector(height).Z
	}
	return line
}

// carry adds to the project's load.
func (l *loader) carry(file string, load int) *diag.Error {
	l.load += load
	if l.load > mostLoad {
		return &diag.Error{File: file, Line: 1, Cause: fmt.Sprintf("with this file, the project holds more than %d values", mostLoad),
			Remedy: "Split it into several projects."}
	}
	return nil
}

// The most that there may be of some things. Package schema has the limits of each file.
const (
	mostScenes  = 1000
	mostSubnets = 500

	// mostLoad bounds the memory that an open project holds. It counts the values in each scene and its procedure,
	// and by these rates the text of combs and scripts, and the points that tiles repeat.
	mostLoad      = 1_000_000
	bytesInValue  = 2
	pointsInValue = 8
)
