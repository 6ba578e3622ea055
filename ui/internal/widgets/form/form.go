// Package form describes a panel of fields without its widgets. The Build and Direct pages make forms, and package inspector shows them.
package form

import (
	"cmp"
	"fmt"

	"understudy/internal/base/diag"
)

// A Form is what the inspector shows about the selection.
type Form struct {
	Title    string
	Sections []Section
}

// A Section is some fields under a title. One with a key folds, and shows its fields only while it is open.
type Section struct {
	Title  string
	Key    string
	Open   bool
	Fields []Field
}

// Group makes a section that does not fold. Its title may be empty.
func Group(title string, fields ...Field) Section { return Section{Title: title, Fields: fields} }

// Fold makes one that does.
func Fold(title, key string, fields ...Field) Section {
	return Section{Title: title, Key: key, Fields: fields}
}

// Opened is the key of the one section that is unfolded, or empty.
type Opened string

// Toggle opens a section and closes the others, or closes it if it is open.
func (o *Opened) Toggle(key string) {
	if string(*o) == key {
		key = ""
	}
	*o = Opened(key)
}

// Unfolded marks which sections are open.
func (f Form) Unfolded(opened Opened) Form {
	for i, section := range f.Sections {
		f.Sections[i].Open = section.Key == "" || section.Key == string(opened)
	}
	return f
}

// A Sort is how a field is shown.
type Sort int

// The sorts of fields.
const (
	TextField    Sort = iota // a line to type
	LinesField               // a few lines to type
	ColourField              // a colour to type or to pick
	ChoiceField              // one of the options
	FlagField                // "true" or "false"
	ButtonsField             // one for each option
	NoteField                // the label alone
	WarningField             // the label alone, on red
	MenuField                // some of the options, or with no label a command for each
	ItemField                // something to start, outlined if the value is "true", with a button for each option
)

// A Field is one thing to read, change or press.
type Field struct {
	Sort    Sort
	Label   string
	Value   string
	Blank   string // what no value means
	Options []string
	Ticked  []string // the options of a menu that are chosen
	Main    string   // the button that is the likely next step
	Set     func(value string) error
}

// Or says what no value means.
func (f Field) Or(meaning string) Field {
	f.Blank = meaning
	return f
}

// WithMain marks the button that is the likely next step.
func (f Field) WithMain(label string) Field {
	f.Main = label
	return f
}

// OnLines gives a text several lines.
func (f Field) OnLines() Field {
	f.Sort = LinesField
	return f
}

// AsColour gives a text a colour picker.
func (f Field) AsColour() Field {
	f.Sort = ColourField
	return f
}

// OrNone gives a choice or a menu a first option that stands for no value.
func (f Field) OrNone(none string) Field {
	set := f.Set
	f.Value = cmp.Or(f.Value, none)
	f.Options, f.Ticked = append([]string{none}, f.Options...), []string{f.Value}
	f.Set = func(option string) error {
		if option == none {
			option = ""
		}
		return set(option)
	}
	return f
}

// Refuse makes the error of a form that will not take a value.
func Refuse(remedy, format string, args ...any) error {
	return &diag.Error{Cause: fmt.Sprintf(format, args...), Remedy: remedy}
}
