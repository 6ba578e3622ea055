package verify

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/scene"
)

// A blank is one field of a requirement. Its choices can also be typed over.
type blank struct {
	label   string
	field   func(*schema.Requirement) *string
	choices func(p *project.Project, own string) []string
}

// kinds lists the agent's own last, as a requirement is mostly about others.
func kinds(p *project.Project, own string) (names []string) {
	for _, kind := range p.Kinds {
		if !kind.Scenery && kind.Name != own {
			names = append(names, kind.Name)
		}
	}
	return append(names, own)
}

func situations(p *project.Project, own string) (phrases []string) {
	for _, kind := range kinds(p, own) {
		subject := prose.Article(kind) + kind + " is "
		if strings.ContainsAny(kind, " -") {
			subject = prose.Article(kind) + strconv.Quote(kind) + " is "
		}
		phrases = append(phrases, subject+"near", subject+"approaching and near", subject+"on my path and near")
		for _, state := range statesOf(p, kind) {
			phrases = append(phrases, subject+strconv.Quote(state))
		}
	}
	return phrases
}

// statesOf lists those that the bodies of a kind begin in, take in their patterns, or show by their actions.
func statesOf(p *project.Project, kind string) []string {
	var states []string
	for _, action := range p.Kind(kind).Actions {
		own, _ := action.Effect.States()
		states = append(states, own...)
	}
	for _, set := range p.Scenes {
		for _, role := range set.Cast {
			if role.Kind.Name != kind {
				continue
			}
			states = append(states, role.State)
			for _, move := range role.Pattern {
				states = append(states, move.State)
			}
		}
	}
	return scene.Split(scene.Join(states...))
}

func conduct(p *project.Project, own string) []string {
	phrases := []string{"I am still"}
	for _, action := range p.Kind(own).Actions {
		phrases = append(phrases, "I am doing "+strconv.Quote(action.Name))
	}
	return phrases
}

var within = blank{"Within", func(r *schema.Requirement) *string { return &r.Within },
	func(*project.Project, string) []string { return []string{"soon", "5 s", "10 s"} }}

func ownFormula(*project.Project, string) []string {
	return []string{"always (a body is near implies I am still)"}
}

var templates = []struct {
	label  string
	blanks []blank
}{
	{"It never touches something", []blank{{"Never touches", func(r *schema.Requirement) *string { return &r.NeverTouches }, kinds}}},
	{"It reacts in time", []blank{{"When", func(r *schema.Requirement) *string { return &r.When }, situations},
		{"Then", func(r *schema.Requirement) *string { return &r.Then }, conduct}, within}},
	{"It reaches something in time", []blank{{"Reaches", func(r *schema.Requirement) *string { return &r.Reaches }, kinds}, within}},
	{"Something never happens", []blank{{"Never", func(r *schema.Requirement) *string { return &r.Never }, situations}}},
	{"A formula of my own", []blank{{"XSTL", func(r *schema.Requirement) *string { return &r.XSTL }, ownFormula}}},
}

// A Form asks for a new requirement.
type Form struct {
	Content fyne.CanvasObject
	kind    string
	name    *widget.Entry
	blanks  []blank
	entries []*widget.SelectEntry
}

// NewForm offers the words of a project, for the trainees of a kind.
func NewForm(p *project.Project, kind string) *Form {
	f := &Form{kind: kind, name: &widget.Entry{PlaceHolder: "optional"}}
	rows, choice := widget.NewForm(), widget.NewSelect(nil, nil)
	for _, template := range templates {
		choice.Options = append(choice.Options, template.label)
	}
	choice.OnChanged = func(string) {
		f.blanks, f.entries, rows.Items = templates[choice.SelectedIndex()].blanks, nil, nil
		rows.Refresh()
		for _, b := range f.blanks {
			choices := b.choices(p, kind)
			entry := widget.NewSelectEntry(choices)
			f.entries = append(f.entries, entry)
			if len(choices) > 0 {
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

// Requirement is what the form says now.
func (f *Form) Requirement() *schema.Requirement {
	r := &schema.Requirement{Kind: f.kind}
	var words []string
	for i, b := range f.blanks {
		if text := strings.TrimSpace(disk.Composed(f.entries[i].Text)); text != "" {
			*b.field(r) = text
			words = append(words, strings.ToLower(b.label), text)
		}
	}
	r.Name = cmp.Or(strings.TrimSpace(disk.Composed(f.name.Text)), strings.Join(words, " "))
	return r
}
