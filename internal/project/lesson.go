package project

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"understudy/condnet/inventory"
	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/tracks"
)

// Takes lists the takes that teach a kind, in order of their files' names, each with a "lesson" note.
// A draft, if not nil, is an unsaved take that is listed as it would be once kept.
// Once a lesson has a take by the user, its scripted takes are set aside.
func (p *Project) Takes(kind string, draft *scene.Take) ([]*scene.Take, error) {
	byFile, err := p.readTakes()
	if err != nil {
		return nil, err
	}
	if draft != nil {
		draft = p.Stamped(draft)
		file := takeFile(draft, tracks.Format(draft))
		byFile[file] = withLesson(*draft, file)
	}
	var all, takes []*scene.Take
	for _, file := range sortedKeys(byFile) {
		all = append(all, byFile[file])
	}
	byUser := map[string]bool{}
	for _, take := range p.Names().Respell(all) {
		taught, err := kindTaught(take)
		if err != nil {
			return nil, err
		}
		if taught == kind {
			takes = append(takes, take)
			byUser[take.Notes["lesson"]] = byUser[take.Notes["lesson"]] || !Scripted(take)
		}
	}
	return slices.DeleteFunc(takes, func(take *scene.Take) bool { return Scripted(take) && byUser[take.Notes["lesson"]] }), nil
}

// Scripted reports whether a program, and not a person, drove a take.
func Scripted(take *scene.Take) bool { return take.Notes["driver"] == "scripted" }

// AddTake saves a take, and replaces no file. It names the file from the project's folder, and reports whether that is new.
func (p *Project) AddTake(take *scene.Take) (file string, fresh bool, err error) {
	data := tracks.Format(p.Stamped(take))
	file = takeFile(take, data)
	switch old, err := p.readIfThere(file); {
	case err != nil:
		return "", false, err
	case old == nil:
		return file, true, p.write(file, data)
	case !bytes.Equal(old, data):
		return "", false, &diag.Error{File: file, Cause: "this take was kept before, and its file has been changed since",
			Remedy: "Rename that file to keep both."}
	}
	return file, false, nil
}

func (p *Project) readTakes() (map[string]*scene.Take, error) {
	files, err := p.list(takesFolder, ".csv")
	if err != nil {
		return nil, err
	}
	takes := map[string]*scene.Take{}
	for _, file := range files {
		take, err := p.readTake(file)
		if err != nil {
			return nil, err
		}
		takes[file] = withLesson(*take, file)
	}
	return takes, nil
}

func (p *Project) readTake(file string) (*scene.Take, error) {
	data, err := p.read(file)
	if err != nil {
		return nil, err
	}
	return p.parseTake(file, data)
}

// Names lists those that the project and its behaviours use. Takes are read with their spelling.
func (p *Project) Names() *inventory.Inventory {
	names := p.inventory(nil, p.Scenes...)
	for _, comb := range p.Combs {
		names.AddComb(comb)
	}
	for _, kind := range p.Kinds {
		for _, value := range kind.Variables.Start {
			names.Add(inventory.WordName, value.Word)
		}
	}
	return names
}

func withLesson(take scene.Take, file string) *scene.Take {
	notes := map[string]string{}
	maps.Copy(notes, take.Notes)
	notes["lesson"] = cmp.Or(notes["lesson"], notes["scene"], stem(file))
	take.Notes = notes
	return &take
}

func kindTaught(take *scene.Take) (string, error) {
	id, err := take.Trainee("")
	return take.KindOf(id), err
}

// takeFile names a take after its lesson and its content, so that two branches never give two takes one name.
func takeFile(take *scene.Take, data []byte) string {
	words := strings.FieldsFunc(strings.ToLower(cmp.Or(take.Notes["lesson"], take.Notes["scene"])), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	digest := sha256.Sum256(data)
	return path.Join(takesFolder, fmt.Sprintf("%.40s-%x.csv", cmp.Or(strings.Join(words, "-"), "take"), digest[:5]))
}
