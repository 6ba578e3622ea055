package project

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/inventory"
	"understudy/internal/base/disk"
	"understudy/internal/project/schema"
	"understudy/playback"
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
	Of       string // the one kind whose action or variable it is, or TheWorld. With none it is everyone's
}

// TheWorld stands for the owner of the world's variables. No kind can have this name.
const TheWorld = "(world)"

// Covers reports whether a sort of name is one that the rename changes.
func (r Rename) Covers(sort xstl.Sort) bool {
	if sort == xstl.WorldName {
		return r.Sort == xstl.VariableName && (r.Of == "" || r.Of == TheWorld)
	}
	return sort == r.Sort && r.Of != TheWorld
}

// Has reports whether a kind, or TheWorld, declares an action or a variable, or has a state by way of an action's name.
func (p *Project) Has(owner string, sort xstl.Sort, name string) bool {
	kind := p.Kind(owner)
	switch {
	case owner == TheWorld:
		return sort != xstl.ActionName && p.inventory(nil, p.Scenes...).Has(xstl.WorldName, name)
	case kind == nil:
		return false
	case sort == xstl.ActionName:
		return kind.Channels()[name] != ""
	case sort == xstl.StateName: // a swing shows the name of its attack, if the kind has several
		attacks := kind.Attacks()
		return len(attacks) > 1 && slices.ContainsFunc(attacks, func(a *playback.Action) bool { return a.Name == name })
	}
	return kind.holds[name] != ""
}

// renamedNote lists the renames that came before a take. A count would not do, as two branches may each add one.
const renamedNote = "after renaming"

func (r Rename) label() string {
	label := string(r.Sort) + " " + strings.ReplaceAll(r.From, "+", " ")
	if r.Of != "" {
		return r.Of + "'s " + label
	}
	return label
}

// renames returns them from the oldest. The file has the newest first.
func (r reader) renames(written []*schema.Rename) (renames []Rename) {
	for _, item := range slices.Backward(written) {
		rename := Rename{To: item.To, Of: item.Of}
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
		if item.Of != "" && (rename.Sort == xstl.KindName || rename.Sort == xstl.EventName) {
			r.At(&item.Of).Key().Fail(fmt.Sprintf("no %s belongs to a kind", rename.Sort), `Remove "of".`)
		}
		if item.OfWorld {
			rename.Of = TheWorld
			if item.Of != "" || rename.Sort != xstl.VariableName {
				r.At(&item.OfWorld).Key().Fail("only a variable that is no kind's belongs to the world", `Remove "of_world".`)
			}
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
	earlier, noted := scene.Split(take.Notes[renamedNote]), make([]bool, len(l.project.Renames))
	for at, rename := range l.project.Renames {
		if i := slices.Index(earlier, rename.label()); i >= 0 {
			earlier, noted[at] = slices.Delete(earlier, i, i+1), true
		}
	}
	for at := range l.project.Renames {
		if !noted[at] {
			l.apply(at, take, l.rowsOf(at, take, noted))
		}
	}
	return l.Stamped(take)
}

// ownerOf follows the kind that a rename is of through the later renames of that kind, as far as they have been made.
func (l *TakeLibrary) ownerOf(at int, made func(later int) bool) string {
	owner := l.project.Renames[at].Of
	for i, later := range l.project.Renames {
		if i > at && later.Sort == xstl.KindName && later.From == owner && made(i) {
			owner = later.To
		}
	}
	return owner
}

// rowsOf tells the kinds in a take that a rename is about. A take from another branch may have a later name for its kind.
func (l *TakeLibrary) rowsOf(at int, take *scene.Take, noted []bool) func(kind string) bool {
	owner := l.ownerOf(at, func(later int) bool { return noted[later] || l.cameAfter(later, inventory.NamesIn(take)) })
	verdicts := map[string]bool{owner: true}
	return func(kind string) bool {
		if _, known := verdicts[kind]; !known {
			verdicts[kind] = owner == "" || strings.EqualFold(kind, owner) && !l.spells(xstl.Name{Sort: xstl.KindName, Text: kind})
		}
		return verdicts[kind]
	}
}

// apply makes one rename in a take that has no note of it, and remarks on it where the take could be read either way.
func (l *TakeLibrary) apply(at int, take *scene.Take, among func(kind string) bool) {
	rename, held := l.project.Renames[at], inventory.NamesOf(take, among)
	isFormer := func(name xstl.Name) bool {
		return rename.Covers(name.Sort) && (name.Text == rename.From || strings.EqualFold(name.Text, rename.From) && !l.spells(name))
	}
	former := maps.Clone(held)
	maps.DeleteFunc(former, func(name xstl.Name, _ int) bool { return !isFormer(name) })
	if len(former) == 0 {
		return
	}
	inUse := l.project.Names().Has(rename.Sort, rename.From)
	if rename.Of != "" {
		inUse = l.project.Has(l.ownerOf(at, func(int) bool { return true }), rename.Sort, rename.From)
	}
	if l.cameAfter(at, held) {
		if !inUse {
			take.Remarks = append(take.Remarks, fmt.Sprintf(
				"the %s %q is not read as %q, as the take has newer names too. If they are one, spell them alike.",
				rename.Sort, rename.From, rename.To))
		}
		return
	}
	inventory.ReplaceNamesOf(take, among, func(sort xstl.Sort, name string) string {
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
	first := l.project.Renames[at]
	name := xstl.Name{Sort: first.Sort, Text: first.To}
	if first.Of == TheWorld {
		name.Sort = xstl.WorldName
	}
	if held[name] > 0 {
		return true
	}
	former := map[string]bool{}
	for i, rename := range l.project.Renames {
		if rename.Sort != first.Sort || rename.Of != "" && rename.Of != first.Of { // another kind may have had its new name all along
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

// Names lists the names that the project's takes hold today: of the world, and of one kind or, with none, of all.
func (l *TakeLibrary) Names(of string) ([]xstl.Name, error) {
	takes, err := l.readAll()
	all := map[xstl.Name]int{}
	for _, take := range takes {
		maps.Copy(all, inventory.NamesOf(take, func(kind string) bool { return of == "" || kind == of }))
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
