package form

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/project/yamlfile"
)

// None is the usual option for no value.
const None = "(none)"

// Note is text to read.
func Note(text string) Field { return Field{Sort: NoteField, Label: text} }

// Button is a row of one.
func Button(label string, press func() error) Field {
	return Field{Sort: ButtonsField, Options: []string{label}, Set: func(string) error { return press() }}
}

// Switch is a button that changes no file, and so cannot fail.
func Switch(label string, press func()) Field {
	return Button(label, func() error {
		press()
		return nil
	})
}

// Row puts buttons side by side.
func Row(buttons ...Field) Field {
	row := Field{Sort: ButtonsField}
	for _, button := range buttons {
		row.Options = append(row.Options, button.Options[0])
	}
	row.Set = func(label string) error { return buttons[slices.Index(row.Options, label)].Set(label) }
	return row
}

// Text is a line to type.
func Text(label, value string, set func(string) error) Field {
	return Field{Label: label, Value: value, Set: func(text string) error { return set(strings.TrimSpace(text)) }}
}

// Choice is one of some options.
func Choice(label, value string, options []string, set func(string) error) Field {
	return Field{Sort: ChoiceField, Label: label, Value: value, Options: options, Set: set}
}

// Flag is a box to tick.
func Flag(label string, value bool, set func(bool) error) Field {
	return Field{Sort: FlagField, Label: label, Value: strconv.FormatBool(value), Set: func(text string) error { return set(text == "true") }}
}

// Number is a number to type. It is shown to two decimals.
func Number(label string, value float64, set func(float64) error) Field {
	return Text(label, yamlfile.FormatNumber(math.Round(value*100)/100), func(text string) error {
		number, err := ParseNumber(text)
		if err != nil {
			return err
		}
		return set(number)
	})
}

// ParseNumber takes a decimal comma too, unless it might as well separate thousands.
func ParseNumber(text string) (float64, error) {
	plain := text
	if whole, fraction, found := strings.Cut(text, ","); found && len(fraction) != 3 {
		plain = whole + "." + fraction
	}
	number, err := strconv.ParseFloat(plain, 64)
	if err != nil || !(math.Abs(number) <= yamlfile.Largest) {
		return 0, Refuse("Type a plain number such as 12.5, with no unit.", "%.40q is not a number between minus and plus ten million", text)
	}
	return number, nil
}

// Quote keeps a name such as me from reading as part of a sentence.
func Quote(name string) string { return "“" + name + "”" }
