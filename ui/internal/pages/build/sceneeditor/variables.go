package sceneeditor

import (
	"cmp"
	"slices"
	"strconv"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/ui/internal/widgets/form"
	"understudy/xstl"
)

// variables are those that a kind declares or, with no kind, the world.
type variables struct {
	*Editor
	owner string
	list  *[]*schema.Variable
}

var sortsOfValue = []string{"number", "word", "body", "route"}

func holds(declared *schema.Variable) string {
	if declared.Start != "" && !declared.Start.IsNumber() {
		return cmp.Or(declared.Holds, "word")
	}
	return cmp.Or(declared.Holds, "number")
}

func (v variables) sections() (sections []form.Section) {
	for _, declared := range *v.list {
		sections = append(sections, v.section(declared))
	}
	return sections
}

func (v variables) section(declared *schema.Variable) form.Section {
	name, sort, its := declared.Name, holds(declared), v.behaviour(v.owner)
	s := sheet{v.Editor, name}
	part := func(label string, field *schema.Literal) form.Field {
		return form.Text(label, string(*field), func(text string) error {
			*field, declared.Holds = literalOf(text), sort
			return s.put(label)
		}).Or("none")
	}
	fields := []form.Field{
		v.renameField("Name", xstl.VariableName, cmp.Or(v.owner, project.TheWorld), name),
		form.Choice("Holds", sort, sortsOfValue, func(sort string) error {
			start := map[string]schema.Literal{"number": "0", "word": "none"}[sort]
			*declared = schema.Variable{Named: declared.Named, Holds: sort, Start: start}
			return s.put("Holds")
		})}
	switch sort {
	case "number":
		fields = append(fields, part("Starts at", &declared.Start),
			part("Least", (*schema.Literal)(&declared.Min)), part("Most", (*schema.Literal)(&declared.Max)))
	case "word":
		fields = append(fields, part("Starts as", &declared.Start))
	default:
		fields = append(fields, form.Note("Select a body to choose its "+name+"."))
	}
	title := name + ", a " + sort
	if its.hasParameter(name) {
		title += " and a parameter"
	}
	if v.owner != "" && sort != "word" && v.project.Kind(v.owner).IsAgent() {
		fields = append(fields, form.Flag("Parameter of the behaviour", its.hasParameter(name), func(on bool) error {
			return s.put("Parameter", its.setParameter(declared, on))
		}))
	}
	fields = append(fields, v.renameAllFields(xstl.VariableName, v.owner, name)...)
	fields = append(fields, form.Button("Delete variable", func() error { return v.delete(declared) }))
	return form.Fold(title, "variable "+name, fields...)
}

func (v variables) add(stem string, isParameter bool) error {
	declared := schema.Entry(v.list, unusedWord(stem, schema.Names(*v.list)))
	declared.Start = "0"
	var steps []step
	if isParameter {
		steps = append(steps, v.behaviour(v.owner).setParameter(declared, true))
	}
	return v.commitAndOpen("variable "+declared.Name, "Add "+declared.Name, steps...)
}

// unusedWord numbers a name so that a formula can hold it without quotes.
func unusedWord(stem string, taken []string) string {
	name := stem
	for n := 2; slices.Contains(taken, name); n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}

// delete also removes the values that bodies start with.
func (v variables) delete(declared *schema.Variable) error {
	*v.list = without(*v.list, declared)
	var steps []step
	if its := v.behaviour(v.owner); its.hasParameter(declared.Name) {
		steps = append(steps, its.setParameter(declared, false))
	}
	removeValues := func(s *schema.Scene) {
		for _, entry := range s.Cast {
			if entry.Kind == v.owner {
				entry.Variables = schema.Without(entry.Variables, declared.Name)
			}
		}
	}
	for _, name := range v.sceneNames() {
		steps = append(steps, func(d *editing.Draft) error { return d.EditScene(name, removeValues) })
	}
	return v.commit("Delete "+declared.Name, steps...)
}

// A changeable is a variable, as an action or a move speaks of it.
type changeable struct {
	name   string
	number bool
}

func changeables(prefix string, list []*schema.Variable) (found []changeable) {
	for _, declared := range list {
		found = append(found, changeable{prefix + declared.Name, holds(declared) == "number"})
	}
	return found
}

func (w *workingCopy) changeablesOf(kind string) []changeable {
	return append(changeables("", schema.Find(w.settings.Kinds, kind).Variables), changeables("world's ", w.settings.Variables)...)
}
