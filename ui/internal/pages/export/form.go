package export

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/engines/export"
	"understudy/internal/project"
	"understudy/internal/project/exporting"
	"understudy/ui/internal/widgets/look"
)

// A form chooses a behaviour, a target and a folder.
type form struct {
	Content fyne.CanvasObject
	Folder  *widget.Entry

	behaviour       *widget.Select
	kinds           []string // as the menu lists them
	kind, target    string
	buttons         map[string]*widget.Button
	addon           *widget.Button
	untaught, about *widget.Label
	where           *widget.Label
	listed          *project.Project
}

// newForm makes the form, with no behaviours in it.
func newForm(submit func(kind, target, folder string), chooseFolder func(chosen func(string)), installAddon func()) *form {
	f := &form{Folder: widget.NewEntry(), buttons: map[string]*widget.Button{}, about: look.Small(""), where: look.Small(""),
		untaught: look.Small(
			"It has no behaviour yet. An export for Godot, Unity or three.js still has the recorder, so you can act out a lesson in your own game.")}
	f.behaviour = widget.NewSelect(nil, func(string) {
		if at := f.behaviour.SelectedIndex(); at >= 0 {
			f.choose(f.kinds[at], f.target)
		}
	})
	targets := container.NewGridWithColumns(3)
	for _, target := range export.Targets() {
		f.target = cmp.Or(f.target, target.Name)
		f.buttons[target.Name] = widget.NewButton(title(target.Name), func() { f.choose(f.kind, target.Name) })
		targets.Add(f.buttons[target.Name])
	}
	add := func() { submit(f.kind, f.target, f.Folder.Text) }
	f.Folder.OnSubmitted, f.Folder.OnChanged = func(string) { add() }, func(string) { f.showWhere() }
	browse := widget.NewButtonWithIcon("Browse…", theme.FolderOpenIcon(), func() { chooseFolder(f.setFolder) })
	steps := container.NewVBox(
		look.Heading("1. Which behaviour?"), container.NewStack(f.behaviour, look.NewPlate(look.Clear, look.Edge, 5)), f.untaught,
		look.Heading("2. For which engine or tool?"), targets, f.about,
		look.Heading("3. Into which folder?"), container.NewBorder(nil, nil, nil, browse, f.Folder), f.where)
	f.addon = widget.NewButtonWithIcon("Install the addon…", theme.DownloadIcon(), installAddon)
	steps.Add(container.NewBorder(nil, nil, nil, f.addon, look.Primary("Export now", theme.UploadIcon(), add)))
	f.Content = look.Column(look.FormScroll(steps), 400)
	return f
}

// Show lists a project's kinds. Until the designer chooses one, the usual kind is chosen.
func (f *form) Show(p *project.Project, usual string) {
	if f.listed == p {
		return
	}
	f.listed, f.kinds, f.behaviour.Options = p, nil, nil
	for _, taught := range []bool{true, false} {
		for _, kind := range p.Kinds {
			if (p.Combs[kind.Name] != nil) == taught && (!kind.Scenery || kind.Name == usual) {
				f.kinds = append(f.kinds, kind.Name)
				f.behaviour.Options = append(f.behaviour.Options, kind.Name+map[bool]string{false: " (no behaviour yet)"}[taught])
			}
		}
	}
	f.behaviour.SetSelectedIndex(max(0, slices.Index(f.kinds, cmp.Or(f.kind, usual))))
}

func (f *form) usualFolder() string { return path.Join("exports", f.kind+"-"+f.target) }

func (f *form) isUnnamed() bool { return f.Folder.Text == "" || f.Folder.Text == f.usualFolder() }

// choose moves the folder along, unless the designer has named one.
func (f *form) choose(kind, target string) {
	unnamed := f.isUnnamed()
	f.kind, f.target = kind, target
	if unnamed {
		f.Folder.SetText(f.usualFolder())
	}
	for _, t := range export.Targets() {
		button := f.buttons[t.Name]
		button.Importance = widget.MediumImportance
		if t.Name == target {
			button.Importance = widget.HighImportance
			look.SetText(f.about, t.About+".")
		}
		button.Refresh()
	}
	look.SetVisible(f.addon, strings.HasPrefix(target, "godot"))
	look.SetVisible(f.untaught, f.listed.Combs[kind] == nil)
	f.showWhere()
	f.Content.Refresh()
}

func (f *form) setFolder(folder string) {
	if e, err := exporting.New(f.listed, f.kind, f.target, folder); err == nil {
		f.Folder.SetText(e.Folder)
	}
}

func (f *form) showWhere() {
	words := "Name a folder, such as one inside your game."
	switch e, err := exporting.New(f.listed, f.kind, f.target, f.Folder.Text); {
	case err != nil && strings.TrimSpace(f.Folder.Text) != "":
		words = strings.ReplaceAll(err.Error(), "\n  ", ". ")
	case err != nil:
	case e.Folder == ".." || strings.HasPrefix(e.Folder, "../") || strings.Contains(e.Folder, ":"):
		words = "That is " + exporting.FolderOf(f.listed, e) + ". Each save will export there again."
	default:
		words = "That is inside this project. Choose a folder inside your game, and each save brings the game up to date."
	}
	look.SetText(f.where, words)
}
