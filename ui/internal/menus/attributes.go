package menus

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
)

// optionRows show the attributes that the table puts under "More". Those that are a single box come last.
func (f toothForm) optionRows() (rows []Row) {
	var last []Row
	for _, attribute := range combs.Attributes {
		if attribute.Edit == "" || attribute.OfBody && !f.hasBody() {
			continue
		}
		a := attributeForm{f.toothEditor, &attribute, fmt.Sprintf(attribute.Edit, f.title())}
		switch {
		case attribute.Menu != "":
			rows = append(rows, row(0, words(attribute.Menu), f.choiceCell(a.name, a.choices()...)))
		case len(attribute.Settings) > 1:
			rows = append(rows, a.boxes()...)
		default:
			last = append(last, a.boxes()...)
		}
	}
	pin := f.edit(map[bool]string{false: "Pin ", true: "Unpin "}[f.tooth.Pinned]+f.title(), func(t *combs.Tooth) { t.Pinned = !t.Pinned })
	return slices.Concat(rows, last, []Row{row(0, Cell{Text: "Pinned: lessons leave it alone", Ticked: f.tooth.Pinned, Tick: &pin})})
}

// An attributeForm edits one attribute of a tooth.
type attributeForm struct {
	toothEditor
	*combs.Attribute
	name string // of a change to it
}

// choices offers the usual, each setting that is only its phrase, and then for each variable those that name one.
func (a attributeForm) choices() []choice {
	choices := []choice{{a.UsualMenu, true, a.Clear}}
	var naming []combs.Setting
	var variables []string
	for _, setting := range a.Settings {
		if setting.Field == nil {
			continue
		}
		if variable, names := setting.Value(a.tooth).(string); names {
			naming, variables = append(naming, setting), append(variables, variable)
			continue
		}
		choices = append(choices, choice{setting.Menu, setting.Has(a.tooth), func(t *combs.Tooth) {
			a.Clear(t)
			setting.Raise(t)
		}})
	}
	for _, option := range a.options["its number"] {
		variables = append(variables, plain(option))
	}
	slices.Sort(variables)
	for _, variable := range slices.DeleteFunc(slices.Compact(variables), isBlank) {
		for _, setting := range naming {
			label := strings.Replace(setting.Menu, "%s", variable, 1)
			choices = append(choices, choice{label, setting.Value(a.tooth) == variable, func(t *combs.Tooth) {
				a.Clear(t)
				if field, names := setting.Field(t).(*string); names {
					*field = variable
				}
			}})
		}
	}
	return choices
}

// boxes gives each setting one to type in or to tick, up to the one that the tooth has.
func (a attributeForm) boxes() (rows []Row) {
	for _, setting := range a.Settings {
		rows = append(rows, row(0, a.box(setting)...))
		if setting.Has(a.tooth) {
			break
		}
	}
	return rows
}

func (a attributeForm) box(setting combs.Setting) []Cell {
	number := func(value float64, unit string) []Cell {
		return append([]Cell{words(setting.Menu)}, numberBox(value, unit, func(x float64) Change {
			return a.edit(a.name, func(t *combs.Tooth) {
				switch field := setting.Field(t).(type) {
				case *scene.Time:
					*field = scene.Seconds(x)
				case *int:
					*field = int(x)
				}
			})
		})...)
	}
	switch field := setting.Field(a.tooth).(type) {
	case *scene.Time:
		return number(field.Seconds(), "s")
	case *int:
		return number(float64(*field), "")
	}
	ticked := setting.Has(a.tooth)
	return []Cell{{Text: setting.Menu, Ticked: ticked, Tick: new(a.edit(a.name, func(t *combs.Tooth) {
		a.Clear(t)
		if !ticked {
			setting.Raise(t)
		}
	}))}}
}
