package importform

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/scene"
	"understudy/scene/importer"
	"understudy/ui/internal/widgets/dialogs"
	"understudy/ui/internal/widgets/look"
)

// A field stands for one of the importer's flags, which its messages name.
type field struct {
	flag, label, example string
	choices              []string
}

const sharedTime = "what all files cover"

var fields = []field{
	{flag: "--agent", label: "Trainee", example: "its id"},
	{flag: "--kind", label: "Kind", example: "if it has none"},
	{flag: "--size", label: "Size", example: "4.5x1.8x1.5"},
	{flag: "--fps", label: "Frames a second", example: "such as 30"},
	{flag: "--time-unit", label: "Time unit", choices: []string{"s", "ms", "us", "ns", "min"}},
	{flag: "--length-unit", label: "Length unit", choices: []string{"m", "cm", "mm", "km", "ft", "in", "yd"}},
	{flag: "--angle-unit", label: "Angle unit", choices: []string{"degrees", "radians"}},
	{flag: "--axes", label: "Axes", choices: []string{"z-up", "y-up (Godot)", "y-up-left (Unity)", "z-up-left (Unreal)"}},
	{flag: "--headings", label: "Heading 0", choices: []string{"east", "north", "west", "south", "clockwise", "compass"}},
	{flag: "--origin", label: "Origin", example: "latitude,longitude"},
	{flag: "--overlap", label: "Time to keep", choices: []string{"all of it", sharedTime}},
	{flag: "--column", label: "Columns", example: "x=PosX, y=PosZ"},
	{flag: "--encoding", label: "Encoding", choices: []string{"UTF-8", "windows-1252 (Western)", "windows-1250 (Central European)",
		"windows-1251 (Cyrillic)", "windows-1253 (Greek)", "windows-1254 (Turkish)", "windows-1255 (Hebrew)", "windows-1256 (Arabic)",
		"shift_jis (Japanese)", "gbk (Simplified Chinese)", "big5 (Traditional Chinese)", "euc-kr (Korean)"}},
}

// A Form asks for files, and for what they leave unsaid.
type Form struct {
	Content fyne.CanvasObject
	File    *widget.Entry // a path on each line

	entries map[string]*widget.Entry
	message *widget.Label
	plate   *look.Plate // behind it
	busy    *widget.ProgressBarInfinite
	attempt int // a result from an earlier one is dropped
}

// Ask opens the form in a dialog, which closes once done has accepted a take.
func Ask(d *dialogs.Dialogs, title, label string, done func(take *scene.Take, assumptions []string) error) {
	var form *Form
	var box dialog.Dialog
	form = New(func() { d.ChooseFile("Choose a recording", func(file string) { Add(form.File, file) }) })
	box = d.Form(title, form.Content, label, func() {
		form.Import(func(take *scene.Take, assumptions []string) error {
			err := done(take, assumptions)
			if err == nil {
				box.Hide()
			}
			return err
		})
	})
	box.SetOnClosed(form.Cancel)
	d.Window.Canvas().Focus(form.File)
}

// New makes an empty form, with a button that browses for a file.
func New(browse func()) *Form {
	f := &Form{File: &widget.Entry{PlaceHolder: "CSV or text files of positions over time,\none on each line. They become one take.",
		MultiLine: true}, entries: map[string]*widget.Entry{},
		message: look.Paragraph("Fill in the rest only if the files leave it unsaid. You will be told what was assumed."),
		busy:    widget.NewProgressBarInfinite(),
		plate:   look.NewPlate(look.Clear, look.Clear, 6)}
	f.busy.Hide()
	f.File.SetMinRowsVisible(3)
	columns := [2]*widget.Form{widget.NewForm(), widget.NewForm()}
	for i, field := range fields {
		entry := widget.NewSelectEntry(field.choices)
		var shown fyne.CanvasObject = entry
		f.entries[field.flag] = &entry.Entry
		if field.choices == nil {
			f.entries[field.flag] = &widget.Entry{PlaceHolder: field.example}
			shown = f.entries[field.flag]
		}
		columns[2*i/len(fields)].Append(field.label, shown)
	}
	f.Content = container.NewVBox(container.NewBorder(nil, nil, nil, container.NewVBox(widget.NewButton("Add a file…", browse)), f.File),
		container.NewStack(f.plate, f.message), container.NewGridWithColumns(2, columns[0], columns[1]), f.busy)
	return f
}

// Add names one more file in a form's list.
func Add(list *widget.Entry, path string) {
	if paths := pathsIn(list); !slices.Contains(paths, path) {
		list.SetText(strings.Join(append(paths, path), "\n"))
	}
}

func pathsIn(list *widget.Entry) (paths []string) {
	for line := range strings.Lines(list.Text) {
		if path := strings.Trim(line, "\" \t\r\n"); path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// Import reads the files, and then calls done on the window's goroutine. A fault, done's too, is shown in the form, to be mended there.
func (f *Form) Import(done func(take *scene.Take, assumptions []string) error) {
	options, err := f.options()
	if err != nil {
		f.fail(err)
		return
	}
	f.attempt++
	attempt, paths := f.attempt, pathsIn(f.File)
	f.busy.Show()
	go func() {
		take, assumptions, err := read(paths, options)
		fyne.Do(func() {
			if attempt != f.attempt {
				return
			}
			f.busy.Hide()
			if err == nil {
				err = done(take, assumptions)
			}
			if err != nil {
				f.fail(err)
			}
		})
	}()
}

// Cancel drops the import that is under way.
func (f *Form) Cancel() {
	f.attempt++
	f.busy.Hide()
}

func (f *Form) fail(err error) {
	f.plate.Paint(look.Alarmed, look.Clear)
	f.message.SetText(inFormWords(strings.ReplaceAll(err.Error(), "\n  ", "\n")))
}

func read(paths []string, options importer.Options) (take *scene.Take, assumptions []string, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the importer failed through a fault of its own: %v", fault)
		}
	}()
	if len(paths) == 0 {
		return nil, nil, &diag.Error{Cause: "No file is named.", Remedy: "Type its path, or press “Add a file”."}
	}
	files, err := filesAt(paths)
	if err != nil {
		return nil, nil, err
	}
	options.Tell = func(assumption string) { assumptions = append(assumptions, inFormWords(assumption)) }
	take, err = importer.Import(files, options)
	if err != nil {
		return nil, nil, err
	}
	if _, err := take.Trainee(""); err != nil {
		return nil, nil, &diag.Error{Cause: "The file does not say which body is the trainee.",
			Remedy: fmt.Sprintf("Give its id under --agent, such as %s.", take.Frames[0].Bodies[0].ID)}
	}
	return take, append([]string{importer.Summary(take)}, assumptions...), nil
}

// filesAt reads files. A path that names none may be a pattern, such as gps/*.csv.
func filesAt(paths []string) ([]importer.File, error) {
	var all []string
	for _, path := range paths {
		names, _ := filepath.Glob(path) // a bad pattern matches nothing
		if _, err := os.Stat(path); err == nil || names == nil {
			names = []string{path}
		}
		all = append(all, names...)
	}
	return importer.Read(all)
}

func (f *Form) options() (o importer.Options, err error) {
	text := func(flag string) string { return strings.TrimSpace(disk.Composed(f.entries[flag].Text)) }
	list := func(flag string) []string {
		return strings.FieldsFunc(strings.ReplaceAll(text(flag), ", ", ","), func(r rune) bool { return r == ',' })
	}
	o.Agent, o.Kinds, o.Sizes, o.Bridge = text("--agent"), list("--kind"), list("--size"), importer.UsualBridge
	o.TimeUnit, o.LengthUnit, o.AngleUnit, o.Headings = text("--time-unit"), text("--length-unit"), text("--angle-unit"), text("--headings")
	o.Origin, o.Overlap = text("--origin"), text("--overlap") == sharedTime
	o.Axes, _, _ = strings.Cut(text("--axes"), " (")
	o.Encoding, _, _ = strings.Cut(text("--encoding"), " (")
	o.FPS, err = strconv.ParseFloat(strings.ReplaceAll(cmp.Or(text("--fps"), "0"), ",", "."), 64)
	if err != nil {
		return o, &diag.Error{Cause: fmt.Sprintf("--fps cannot be %q.", text("--fps")), Remedy: "Give a number, such as 30."}
	}
	o.Columns = map[string]string{}
	for _, column := range list("--column") {
		ours, theirs, paired := strings.Cut(column, "=")
		if !paired {
			return o, &diag.Error{Cause: fmt.Sprintf("--column cannot be %q.", column), Remedy: "Write our name and then the file's, as in x=PosX."}
		}
		o.Columns[strings.TrimSpace(ours)] = strings.TrimSpace(theirs)
	}
	return o, nil
}

// inFormWords names the form's fields where a message names flags.
func inFormWords(message string) string {
	message = strings.NewReplacer("Run trainer import with", "Fill in", "run trainer import with", "fill in",
		"trainer import --", "--", "Widen --from and --to, or leave out --overlap.", "Set --overlap to all of it.").Replace(message)
	for _, field := range fields {
		message = strings.ReplaceAll(message, field.flag, "“"+field.label+"”")
	}
	return message
}
