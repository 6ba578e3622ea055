package directeditor

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"understudy/ui/internal/widgets/form"
)

func remark(text string, fault bool) form.Field {
	if fault {
		return form.Field{Sort: form.WarningField, Label: text}
	}
	return form.Note(text)
}

// buttons is a row of them. The main one may be empty.
func buttons(main string, press func(label string) error, labels ...string) form.Field {
	return form.Field{Sort: form.ButtonsField, Options: labels, Main: main, Set: press}
}

func mainButton(label string, press func() error) form.Field {
	return form.Button(label, press).WithMain(label)
}

func item(label string, lit bool, press func() error) form.Field {
	return form.Field{Sort: form.ItemField, Label: label, Value: strconv.FormatBool(lit), Set: func(string) error { return press() }}
}

// commands is a menu that keeps no choice.
func commands(title string, options []string, choose func(string) error) form.Field {
	return form.Field{Sort: form.MenuField, Blank: title, Options: options, Set: choose}
}

func oneOf(label, value string, options []string, set func(string) error) form.Field {
	return form.Field{Sort: form.MenuField, Label: label, Value: value, Options: options, Ticked: []string{value},
		Set: func(option string) error {
			if option == value {
				return nil
			}
			return set(option)
		}}
}

// oneOrNone has a first option that stands for no value.
func oneOrNone(label, value, none string, options []string, set func(string) error) form.Field {
	return oneOf(label, value, options, set).OrNone(none)
}

// someOf puts an option in a list, or takes it out.
func someOf(label string, values []string, none string, options []string, set func([]string) error) form.Field {
	return form.Field{Sort: form.MenuField, Label: label, Value: strings.Join(values, ", "), Blank: none,
		Options: union(options, values), Ticked: values,
		Set: func(option string) error { return set(toggled(values, option)) }}
}

// nameField takes any words for a name that is not taken.
func nameField(label, value string, taken []string, set func(string) error) form.Field {
	return form.Text(label, value, func(name string) error {
		name = strings.Join(strings.Fields(name), " ")
		switch {
		case name == value:
			return nil
		case name == "" || len(name) > 100 || name == newPlace || strings.ContainsFunc(name, unicode.IsControl):
			return form.Refuse("Type a few words, of up to 100 letters.", "%.40q cannot be a name", name)
		case slices.Contains(taken, name):
			return form.Refuse("Choose another.", "the name %q is taken", name)
		}
		return set(name)
	})
}

func toggled(values []string, value string) []string {
	if slices.Contains(values, value) {
		return replaced(values, value)
	}
	return union(values, []string{value})
}

// union keeps the order, and leaves out repeats.
func union(lists ...[]string) (all []string) {
	for _, word := range slices.Concat(lists...) {
		if !slices.Contains(all, word) {
			all = append(all, word)
		}
	}
	return all
}

// replaced puts some words, or none, where one stood.
func replaced(words []string, old string, fresh ...string) []string {
	at := slices.Index(words, old)
	if at < 0 {
		return words
	}
	return union(words[:at], fresh, words[at+1:])
}

// numbered gives a stem the first number that is free.
func numbered(stem string, taken []string) string {
	for n := 1; ; n++ {
		if name := stem + " " + strconv.Itoa(n); !slices.Contains(taken, name) {
			return name
		}
	}
}
