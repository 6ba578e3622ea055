package combs

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

// An Attribute is one respect in which teeth differ, and a row of [Attributes].
type Attribute struct {
	Name, Usual string    // as a diff calls it, and tells of a tooth that has none of its settings; with no name a diff leaves it out
	Settings    []Setting // a tooth has one of them at most

	OfBody      bool // it makes sense only if the stimulus has a subject
	Unlearnable bool // no take can show it, so the learner leaves alone a tooth that has it

	// Edit names a change to it, with %s for the tooth. It puts the attribute under "More" on the tooth's form:
	// as one menu after the words Menu, or else as a box for each setting.
	Edit, Menu, UsualMenu string

	place  int    // among a tooth's lines, the least first
	remedy string // for a line that begins like several of its settings, and is none of them
}

// A Setting is one line that a tooth can have. In each of its texts, %s stands for its value.
type Setting struct {
	Phrase string // begins the line; empty for what a tooth gets from elsewhere
	// Field points into a tooth, and its type says what follows the phrase: nothing for a bool, a name for a string,
	// a whole number for an int, and seconds for a scene.Time. It is nil for a line that only states the usual.
	Field func(*Tooth) any

	Words, Note string // after the tooth's reaction, and in brackets below it
	Diff        string // if that is more than its value
	Menu        string
	JSON        string // its key in an export
	NotInSCXML  bool   // a statechart cannot carry it

	operand string            // what a name stands for
	implied func(*Tooth) bool // the file leaves the line out
}

// aVariable is the operand of a setting that names a number of the tooth's body, which a rename reaches.
const aVariable = "a variable"

// repeating is a cooldown, seen as the flag that it is AtOnce.
type repeating scene.Time

// A Wording prints a formula: [xstl.Formula.String] or [xstl.Formula.Words].
type Wording func(*xstl.Formula) string

// Settings goes through those that the tooth has.
func (t *Tooth) Settings() iter.Seq2[*Attribute, *Setting] {
	return func(yield func(*Attribute, *Setting) bool) {
		for i := range Attributes {
			a := &Attributes[i]
			for j := range a.Settings {
				if a.Settings[j].Has(t) && !yield(a, &a.Settings[j]) {
					return
				}
			}
		}
	}
}

// Clear takes all the attribute's settings from a tooth.
func (a *Attribute) Clear(t *Tooth) {
	for _, s := range a.Settings {
		if s.Field != nil {
			reflect.ValueOf(s.Field(t)).Elem().SetZero()
		}
	}
}

// Describe tells the attribute of a tooth for a diff.
func (a *Attribute) Describe(t *Tooth, wording Wording) string {
	for _, s := range a.Settings {
		if s.Has(t) {
			return s.Fill(cmp.Or(s.Diff, "%s"), t, wording)
		}
	}
	return a.Usual
}

// Has reports whether a tooth has the setting.
func (s *Setting) Has(t *Tooth) bool {
	if s.Field == nil {
		return false
	}
	switch field := s.Field(t).(type) {
	case *repeating:
		return scene.Time(*field) == AtOnce
	case *scene.Time:
		return *field > AtOnce
	case *Hold:
		return field.Release != WhenItEnds
	default:
		value := reflect.ValueOf(field).Elem()
		return !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0)
	}
}

// Value is the tooth's, with a time in seconds.
func (s *Setting) Value(t *Tooth) any {
	switch field := s.Field(t).(type) {
	case *repeating:
		return scene.Time(*field).Seconds()
	case *scene.Time:
		return field.Seconds()
	default:
		return reflect.ValueOf(field).Elem().Interface()
	}
}

// Raise gives a tooth a setting that is only its phrase.
func (s *Setting) Raise(t *Tooth) {
	switch field := s.Field(t).(type) {
	case *bool:
		*field = true
	case *repeating:
		*field = repeating(AtOnce)
	}
}

// Fill puts the tooth's value in one of the setting's texts, for a person to read.
func (s *Setting) Fill(text string, t *Tooth, wording Wording) string {
	var value string
	switch field := s.Field(t).(type) {
	case *string:
		value = *field
	case *[]string:
		value = strings.Join(slices.Sorted(slices.Values(*field)), " or ")
	case **xstl.Formula:
		value = wording(*field)
	case *[]Mode:
		value = ModesInWords(*field, wording)
	case *Hold:
		value = field.fill(Releases[field.Release].Diff, wording)
	case *[]Detectable:
		value = strings.Join(each(*field, func(d Detectable) string { return d.describe(wording) }), "; ")
	default:
		value = s.operands(t)[0]
	}
	return strings.Replace(text, "%s", value, 1)
}

// operands gives what follows the phrase in each of the setting's lines.
func (s *Setting) operands(t *Tooth) []string {
	switch field := s.Field(t).(type) {
	case *string:
		return []string{nameText(*field)}
	case *[]string:
		return []string{listText(*field)}
	case *int:
		return []string{strconv.Itoa(*field)}
	case *scene.Time:
		return []string{field.String() + " s"}
	case **xstl.Formula:
		return []string{(*field).String()}
	case *[]Mode:
		return each(*field, Mode.String)
	case *Hold:
		return []string{field.fill(Releases[field.Release].line, (*xstl.Formula).String)}
	case *[]Detectable:
		return each(*field, Detectable.text)
	}
	return []string{""}
}

func (s *Setting) lines(t *Tooth) []string {
	return each(s.operands(t), func(operand string) string { return strings.TrimSpace(s.Phrase + " " + operand) })
}

func (s *Setting) keyword() string {
	keyword, _, _ := strings.Cut(s.Phrase, " ")
	return keyword
}

func (d Detectable) describe(wording Wording) string {
	steps := append(each(d.Concludes, Conclusion.String), d.Then.String())
	return "if " + wording(d.When) + ", " + prose.List(steps, "and")
}

func each[T any](items []T, text func(T) string) (texts []string) {
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return texts
}
