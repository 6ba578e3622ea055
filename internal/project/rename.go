package project

import (
	"maps"
	"slices"
	"strings"

	"understudy/scene"
	"understudy/scene/tracks"
	"understudy/xstl"
)

// Renamable lists the sorts of names that a Rename can have.
var Renamable = []xstl.Sort{xstl.KindName, xstl.StateName, xstl.ActionName, xstl.EventName, xstl.VariableName}

// A Rename is a former name, which takes from before it still hold.
type Rename struct {
	Sort     xstl.Sort
	From, To string
}

// renamedNote lists the renames that came before a take. A count would not do, as two branches may each add one.
const renamedNote = "after renaming"

func (r Rename) label() string { return string(r.Sort) + " " + strings.ReplaceAll(r.From, "+", " ") }

// IsName reports whether a word can name a kind, an action or the like.
func IsName(word string) bool { return namePattern.MatchString(word) }

// readRenames returns them from the oldest. The file has the newest first.
func readRenames(n node) (renames []Rename) {
	for _, item := range slices.Backward(n.items()) {
		rename, known := Rename{To: item.need("to", "vehicle").word()}, []string{"to"}
		for _, sort := range Renamable {
			if from := item.get(string(sort)); from.present() {
				if rename.Sort != "" {
					from.asKey().fail("one item renames two things", "Make it two items.")
				}
				rename.Sort, rename.From = sort, from.text()
			}
			known = append(known, string(sort))
		}
		if item.only(known...); rename.From == "" {
			item.fail("this does not say what was renamed", "Write it as in: {kind: car, to: vehicle}.")
		}
		renames = append(renames, rename)
	}
	return renames
}

// Stamped notes in a new take that its names are today's, so that a former name which is in use again is left alone.
func (p *Project) Stamped(take *scene.Take) *scene.Take {
	if len(p.Renames) == 0 {
		return take
	}
	var labels []string
	for _, rename := range p.Renames {
		labels = append(labels, rename.label())
	}
	stamped := *take
	stamped.Notes = map[string]string{}
	maps.Copy(stamped.Notes, take.Notes)
	stamped.Notes[renamedNote] = strings.Join(labels, " + ")
	return &stamped
}

// LoadTake reads a tracks file from anywhere, under today's names.
func (p *Project) LoadTake(path string) (*scene.Take, error) {
	take, err := tracks.Load(path)
	if err != nil {
		return nil, err
	}
	return p.upToDate(take), nil
}

// upToDate applies to a take that has just been read the renames that came after it.
func (p *Project) upToDate(take *scene.Take) *scene.Take {
	earlier := scene.Split(take.Notes[renamedNote])
	for at, rename := range p.Renames {
		if i := slices.Index(earlier, rename.label()); i >= 0 {
			earlier = slices.Delete(earlier, i, i+1)
		} else if !p.cameAfter(at, namesIn(take)) {
			replaceNames(take, func(sort xstl.Sort, name string) string {
				if name == rename.From && (sort == rename.Sort || sort == xstl.WorldName && rename.Sort == xstl.VariableName) {
					return rename.To
				}
				return name
			})
		}
	}
	return p.Stamped(take)
}

// cameAfter reports whether a take's names show that it is later than a rename:
// it holds the new name, or one that a further rename brought into the project.
func (p *Project) cameAfter(at int, held map[xstl.Name]bool) bool {
	name := xstl.Name{Sort: p.Renames[at].Sort, Text: p.Renames[at].To}
	if held[name] {
		return true
	}
	former := map[string]bool{}
	for i, rename := range p.Renames {
		if rename.Sort != name.Sort {
			continue
		}
		if former[rename.From] = true; i > at && rename.From == name.Text {
			if name.Text = rename.To; held[name] && !former[name.Text] {
				return true
			}
		}
	}
	return false
}

// NamesInTakes lists the names that the project's takes hold today.
func (p *Project) NamesInTakes() ([]xstl.Name, error) {
	takes, err := p.readTakes()
	all := map[xstl.Name]bool{}
	for _, take := range takes {
		maps.Copy(all, namesIn(take))
	}
	return slices.Collect(maps.Keys(all)), err
}

func namesIn(take *scene.Take) map[xstl.Name]bool {
	names := map[xstl.Name]bool{}
	replaceNames(take, func(sort xstl.Sort, name string) string {
		names[xstl.Name{Sort: sort, Text: name}] = true
		return name
	})
	return names
}

// replaceNames visits every place in a take where a name can stand.
func replaceNames(take *scene.Take, replace func(sort xstl.Sort, name string) string) {
	joined := func(sort xstl.Sort, text *string) {
		words := scene.Split(*text)
		for i, word := range words {
			if words[i] = replace(sort, word); words[i] != word {
				*text = scene.Join(words...)
			}
		}
	}
	keys := func(sort xstl.Sort, vars map[string]scene.Value) {
		for name, value := range vars {
			if other := replace(sort, name); other != name {
				delete(vars, name)
				vars[other] = value
			}
		}
	}
	for _, frame := range take.Frames {
		keys(xstl.WorldName, frame.Vars)
		for i := range frame.Bodies {
			body := &frame.Bodies[i]
			body.Kind = replace(xstl.KindName, body.Kind)
			joined(xstl.StateName, &body.State)
			joined(xstl.ActionName, &body.Action)
			keys(xstl.VariableName, body.Vars)
			for j := range body.Outcomes {
				body.Outcomes[j].Action = replace(xstl.ActionName, body.Outcomes[j].Action)
			}
			for j := range body.Events {
				body.Events[j].Name = replace(xstl.EventName, body.Events[j].Name)
			}
		}
	}
}
