package sceneeditor

import (
	"slices"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/widgets/form"
)

// A sheet makes the fields that stand for single values of the working copy. An emptied field removes its value.
type sheet struct {
	editor *Editor
	owner  string // for the names of edits
}

// put commits a change to the value with a label.
func (s sheet) put(label string, steps ...step) error {
	what, _, _ := strings.Cut(label, ",")
	return s.editor.commit("Set “"+what+"” for "+s.owner, steps...)
}

func setter[T any](s sheet, label string, field *T) func(T) error {
	return func(value T) error {
		*field = value
		return s.put(label)
	}
}

// literalOf is a number if the text reads as one.
func literalOf(text string) schema.Literal {
	if number, err := form.ParseNumber(text); err == nil {
		return schema.Literal(schema.NumberOf(number))
	}
	return schema.Literal(text)
}

func (s sheet) text(label string, field *string) form.Field {
	return form.Text(label, *field, setter(s, label, field))
}

func (s sheet) flag(label string, field *bool) form.Field {
	return form.Flag(label, *field, setter(s, label, field))
}

func (s sheet) option(label string, field *string, options []string) form.Field {
	return form.Choice(label, *field, options, setter(s, label, field)).OrNone(form.None)
}

func (s sheet) literal(label string, field *schema.Literal) form.Field {
	return form.Text(label, string(*field), func(text string) error { return setter(s, label, field)(literalOf(text)) })
}

func (s sheet) number(label string, field *schema.Number) form.Field {
	return form.Text(label, string(*field), func(text string) error {
		if _, err := form.ParseNumber(text); err != nil && text != "" {
			return err
		}
		return setter(s, label, field)(schema.Number(literalOf(text)))
	})
}

func (s sheet) states(label string, field *[]string) form.Field {
	return form.Text(label, strings.Join(*field, ", "), func(text string) error {
		return setter(s, label, field)(scene.Split(strings.ReplaceAll(text, ",", "+")))
	})
}

// parts has a field for each of the first few numbers of a point or a size.
func parts[T ~[]float64](s sheet, field *T, values []float64, labels ...string) (fields []form.Field) {
	for i, label := range labels {
		fields = append(fields, form.Number(label, values[i], func(number float64) error {
			return setter(s, label, field)(slices.Replace(slices.Clone(values), i, i+1, number))
		}))
	}
	return fields
}

func (s sheet) size(field *schema.Size, size r3.Vector) []form.Field {
	return parts(s, field, []float64{size.X, size.Y, size.Z}, "Length, m", "Width, m", "Height, m")
}

// changes shows what an action or a move does to variables, and offers the rest.
func (s sheet) changes(c *schema.Changes, variables []changeable) (fields []form.Field) {
	var offers []string
	adding := map[string]func() error{}
	for _, how := range []struct {
		list          *[]*schema.Change
		before, after string
	}{{&c.Set, "Sets ", " to"}, {&c.Add, "Adds to ", ""}, {&c.Rate, "Adds to ", " each second"}} {
		set := func(name, text string) error {
			schema.Entry(how.list, name).Value = literalOf(text)
			if text == "" {
				*how.list = schema.Without(*how.list, name)
			}
			return s.put(how.before + name + how.after)
		}
		for _, change := range *how.list {
			label := how.before + change.Name + how.after
			fields = append(fields, form.Text(label, string(change.Value), func(text string) error { return set(change.Name, text) }))
		}
		for _, variable := range variables {
			label, first := how.before+variable.name+how.after, "none"
			if variable.number {
				first = "1"
			}
			if schema.Find(*how.list, variable.name) == nil && adding[label] == nil && (variable.number || how.list == &c.Set) {
				offers = append(offers, label)
				adding[label] = func() error { return set(variable.name, first) }
			}
		}
	}
	if offers == nil {
		return fields
	}
	return append(fields, form.Choice("Also", "", offers, func(label string) error { return adding[label]() }).Or("Change a variable"))
}
