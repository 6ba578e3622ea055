package welcome

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/filename"
	"understudy/internal/project"
	"understudy/internal/project/setting"
	"understudy/samples"
	"understudy/ui/internal/widgets/look"
)

const fromNothing = "Nothing: an empty project"

// A Form asks for a new project's name and place. A save dialog will not do, as Fyne's empties the file that it names.
type Form struct {
	Content fyne.CanvasObject
	Name    *widget.Entry

	folder *widget.Entry
	start  *widget.Select
	note   *widget.Label
}

// NewForm takes a function that lets the designer browse from a folder, and one for the Enter key.
func NewForm(home Home, browse func(from string, chosen func(dir string)), submit func()) *Form {
	f := &Form{Name: widget.NewEntry(), folder: widget.NewEntry(), note: look.Paragraph("")}
	f.start = widget.NewSelect([]string{fromNothing}, nil)
	for _, s := range setting.All() {
		f.start.Options = append(f.start.Options, s.Info().Title)
	}
	f.start.Options = append(f.start.Options, samples.Names()...)
	f.start.Selected, f.Name.Text, f.folder.Text = fromNothing, home.freeName("My project", nil), Shortened(home.Projects)
	for _, entry := range []*widget.Entry{f.Name, f.folder} {
		entry.OnChanged, entry.OnSubmitted = func(string) { f.explain() }, func(string) { submit() }
	}
	choose := widget.NewButtonWithIcon("Choose…", theme.FolderOpenIcon(), func() { browse(f.parent(), f.folder.SetText) })
	f.Content = container.NewVBox(container.New(layout.NewFormLayout(),
		widget.NewLabel("Name"), f.Name,
		widget.NewLabel("Keep it in"), container.NewBorder(nil, nil, nil, choose, f.folder),
		widget.NewLabel("Start from"), f.start), f.note)
	f.explain()
	return f
}

func (f *Form) parent() string { return Lengthened(strings.TrimSpace(f.folder.Text)) }

func (f *Form) dir() string { return filepath.Join(f.parent(), strings.TrimSpace(f.Name.Text)) }

// objection is empty if the project can be made.
func (f *Form) objection() string {
	switch name := strings.TrimSpace(f.Name.Text); {
	case name == "":
		return "Give the project a name."
	case strings.ContainsAny(name, `/\`) || strings.HasPrefix(name, "."):
		return `A name cannot hold / or \, or begin with a dot.`
	case !filepath.IsAbs(f.parent()):
		return "Choose the folder to keep it in."
	case project.Exists(f.dir()):
		return "There is a project of that name there already. Choose another name."
	}
	if err := filename.CheckPath(f.dir()); err != nil {
		return strings.ReplaceAll(err.Error(), "\n  ", ". ")
	}
	return ""
}

func (f *Form) explain() {
	f.note.Text, f.note.Importance = f.objection(), widget.DangerImportance
	if f.note.Text == "" {
		f.note.Text, f.note.Importance = "It will be the folder "+Shortened(f.dir()), widget.MediumImportance
	}
	f.note.Refresh()
}

// Ready reports whether the form is filled in well. If not, it is showing why.
func (f *Form) Ready() bool {
	f.explain()
	return f.objection() == ""
}

// Create makes the project, and returns its folder and whether it is empty.
func (f *Form) Create() (dir string, empty bool, err error) {
	dir, empty = f.dir(), f.start.Selected == fromNothing
	switch at := slices.IndexFunc(setting.All(), func(s setting.Setting) bool { return s.Info().Title == f.start.Selected }); {
	case empty:
		_, err = project.CreateBare(dir)
	case at >= 0:
		_, err = project.CreateFor(dir, setting.All()[at])
	default:
		_, err = project.Create(dir, f.start.Selected)
	}
	return dir, empty, err
}
