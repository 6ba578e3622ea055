package project

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/inventory"
	"understudy/internal/base/disk"
	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/scene/takefile"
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

// renames returns them from the oldest. The file has the newest first.
func (r reader) renames(written []*schema.Rename) (renames []Rename) {
	for _, item := range slices.Backward(written) {
		rename := Rename{To: item.To}
		for _, sort := range Renamable {
			if from := r.At(item.From(sort)); from.Present() {
				if rename.Sort != "" {
					from.Key().Fail("one item renames two things", "Make it two items.")
				}
				rename.Sort, rename.From = sort, from.Text()
			}
		}
		if rename.From == "" {
			r.At(item).Fail("this does not say what was renamed", "Write it as in: {kind: car, to: vehicle}.")
		}
		renames = append(renames, rename)
	}
	return renames
}

// Stamped notes in a new take that its names are today's, so that a former name which is in use again is left alone.
func (l *TakeLibrary) Stamped(take *scene.Take) *scene.Take {
	if len(l.project.Renames) == 0 {
		return take
	}
	var labels []string
	for _, rename := range l.project.Renames {
		labels = append(labels, rename.label())
	}
	stamped := *take
	stamped.Notes = map[string]string{}
	maps.Copy(stamped.Notes, take.Notes)
	stamped.Notes[renamedNote] = strings.Join(labels, " + ")
	return &stamped
}

// Load reads a tracks file from anywhere, under today's names.
func (l *TakeLibrary) Load(path string) (*scene.Take, error) {
	data, err := disk.ReadFile(path, takefile.MostBytes)
	if err != nil {
		return nil, err
	}
	return l.parse(path, data)
}

// parse makes a variable of an extra column only if the project has one of that name, as it would refuse a comb that used another.
func (l *TakeLibrary) parse(name string, data []byte) (*scene.Take, error) {
	declared := l.variableNames()
	take, err := tracks.ParseDeclared(name, data, func(column string) bool {
		return slices.ContainsFunc(declared, func(variable string) bool { return strings.EqualFold(variable, column) })
	})
	if err != nil {
		return nil, err
	}
	return l.UpToDate(take), nil
}

// variableNames lists the variables that the kinds have or once had.
func (l *TakeLibrary) variableNames() (names []string) {
	for _, kind := range l.project.Kinds {
		names = append(names, sortedKeys(kind.holds)...)
	}
	for _, rename := range l.project.Renames {
		if rename.Sort == xstl.VariableName {
			names = append(names, rename.From)
		}
	}
	return names
}

// UpToDate applies to a take that has just been read the renames that came after it.
func (l *TakeLibrary) UpToDate(take *scene.Take) *scene.Take {
	earlier := scene.Split(take.Notes[renamedNote])
	for at, rename := range l.project.Renames {
		if i := slices.Index(earlier, rename.label()); i >= 0 {
			earlier = slices.Delete(earlier, i, i+1)
		} else {
			l.apply(at, take)
		}
	}
	return l.Stamped(take)
}

// apply makes one rename in a take that has no note of it, and remarks on it where the take could be read either way.
func (l *TakeLibrary) apply(at int, take *scene.Take) {
	rename, held := l.project.Renames[at], inventory.NamesIn(take)
	isFormer := func(name xstl.Name) bool {
		ofSort := name.Sort == rename.Sort || name.Sort == xstl.WorldName && rename.Sort == xstl.VariableName
		return ofSort && (name.Text == rename.From || strings.EqualFold(name.Text, rename.From) && !l.spells(name))
	}
	former := maps.Clone(held)
	maps.DeleteFunc(former, func(name xstl.Name, _ int) bool { return !isFormer(name) })
	if len(former) == 0 {
		return
	}
	inUse := l.project.Names().Has(rename.Sort, rename.From)
	if l.cameAfter(at, held) {
		if !inUse {
			take.Remarks = append(take.Remarks, fmt.Sprintf(
				"the %s %q is not read as %q, as the take has newer names too. If they are one, spell them alike.",
				rename.Sort, rename.From, rename.To))
		}
		return
	}
	inventory.ReplaceNames(take, func(sort xstl.Sort, name string) string {
		if former[xstl.Name{Sort: sort, Text: name}] > 0 {
			return rename.To
		}
		return name
	})
	if inUse && take.Notes["scene"] == "" { // a take from the studio has the note unless it is older
		take.Remarks = append(take.Remarks, fmt.Sprintf(`read the %s %q in its former sense, as %q. If it means today's, add "# %s: %s".`,
			rename.Sort, rename.From, rename.To, renamedNote, rename.label()))
	}
}

// spells reports whether a name is one of the project's, today's or former, to the letter.
func (l *TakeLibrary) spells(name xstl.Name) bool {
	return slices.ContainsFunc(l.project.Renames, func(r Rename) bool { return r.From == name.Text || r.To == name.Text }) ||
		l.project.Names().Has(name.Sort, name.Text)
}

// cameAfter reports whether a take's names show that it is later than a rename:
// it holds the new name, or one that a further rename brought into the project.
func (l *TakeLibrary) cameAfter(at int, held map[xstl.Name]int) bool {
	name := xstl.Name{Sort: l.project.Renames[at].Sort, Text: l.project.Renames[at].To}
	if held[name] > 0 {
		return true
	}
	former := map[string]bool{}
	for i, rename := range l.project.Renames {
		if rename.Sort != name.Sort {
			continue
		}
		former[rename.From] = true
		if i > at && rename.From == name.Text {
			name.Text = rename.To
			if held[name] > 0 && !former[name.Text] {
				return true
			}
		}
	}
	return false
}

// Names lists the names that the project's takes hold today.
func (l *TakeLibrary) Names() ([]xstl.Name, error) {
	takes, err := l.readAll()
	all := map[xstl.Name]int{}
	for _, take := range takes {
		maps.Copy(all, inventory.NamesIn(take))
	}
	return slices.Collect(maps.Keys(all)), err
}

// Renamed copies a stamped take that is in no file yet, with today's names, as if it had been kept before they changed.
func (l *TakeLibrary) Renamed(take *scene.Take) (*scene.Take, error) {
	if take.Notes[renamedNote] == l.Stamped(take).Notes[renamedNote] {
		return take, nil
	}
	return l.parseCached("the unkept take", tracks.Format(take))
}
