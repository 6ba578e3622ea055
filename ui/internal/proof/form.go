package proof

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/project"
)

// A blank is one key of a requirement. Its choices can also be typed over.
type blank struct {
	key, label string
	choices    func(p *project.Project) []string
}

func kinds(p *project.Project) (names []string) {
	for _, kind := range p.Kinds {
		if !kind.Scenery {
			names = append(names, kind.Name)
		}
	}
	return names
}

func situations(p *project.Project) (phrases []string) {
	for _, kind := range kinds(p) {
		if strings.ContainsAny(kind, " -") {
			kind = `"` + kind + `"`
		}
		phrases = append(phrases, "a "+kind+" is near", "a "+kind+" is on my path and near")
	}
	return phrases
}

func conduct(p *project.Project) []string {
	phrases := []string{"I am still"}
	for _, kind := range p.Kinds {
		for _, action := range kind.Actions {
			phrases = append(phrases, `I am doing "`+action.Name+`"`)
		}
	}
	return phrases
}

var within = blank{"within", "Within", func(*project.Project) []string { return []string{"soon", "late", "10 s"} }}

var templates = []struct {
	label  string
	blanks []blank
}{
	{"It never touches something", []blank{{"never_touches", "Never touches", kinds}}},
	{"It reacts in time", []blank{{"when", "When", situations}, {"then", "Then", conduct}, within}},
	{"It reaches something in time", []blank{{"reaches", "Reaches", kinds}, within}},
	{"Something never happens", []blank{{"never", "Never", situations}}},
	{"A formula of my own", []blank{{"xstl", "XSTL", func(*project.Project) []string { return []string{"always (a body is near implies I am still)"} }}}},
}

// A Form asks for a new requirement.
type Form struct {
	Content fyne.CanvasObject
	name    *widget.Entry
	blanks  []blank
	entries []*widget.SelectEntry
}

// NewForm offers the words of a project.
func NewForm(p *project.Project) *Form {
	f := &Form{name: &widget.Entry{PlaceHolder: "optional"}}
	rows, choice := widget.NewForm(), widget.NewSelect(nil, nil)
	for _, template := range templates {
		choice.Options = append(choice.Options, template.label)
	}
	choice.OnChanged = func(string) {
		f.blanks, f.entries, rows.Items = templates[choice.SelectedIndex()].blanks, nil, nil
		rows.Refresh()
		for _, b := range f.blanks {
			choices := b.choices(p)
			entry := widget.NewSelectEntry(choices)
			if f.entries = append(f.entries, entry); len(choices) > 0 {
				entry.SetText(choices[0])
			}
			rows.Append(b.label, entry)
		}
		rows.Append("Name", f.name)
	}
	choice.SetSelectedIndex(0)
	room := container.NewGridWrap(fyne.NewSize(0, 4*(f.name.MinSize().Height+8)), container.NewStack()) // for the longest template
	f.Content = container.NewVBox(choice, container.NewStack(room, rows))
	return f
}

// Requirement is what the form says now, for the trainees of a kind.
func (f *Form) Requirement(kind string) project.Fields {
	var demands project.Fields
	var words []string
	for i, b := range f.blanks {
		if text := strings.TrimSpace(f.entries[i].Text); text != "" {
			demands, words = append(demands, project.Fields{{Key: b.key, Value: text}}...), append(words, strings.ToLower(b.label), text)
		}
	}
	name := cmp.Or(strings.TrimSpace(f.name.Text), strings.Join(words, " "))
	return append(project.Fields{{Key: "name", Value: name}, {Key: "kind", Value: kind}}, demands...)
}
