package expr

import (
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/playback"
	"understudy/playback/script/internal/source"
	"understudy/xstl"
)

// A Variable is one of the script's own.
type Variable struct {
	Name        string
	Type        Type
	line        int
	depth, slot int
}

// Set gives it a value.
func (v *Variable) Set(f *Frame, value Value) { f.at(v.depth).Slots[v.slot] = value }

// A Mention is a name that the project must have, or that the script brings into it.
type Mention struct {
	xstl.Name
	At    source.Spot
	Owner string         // the id of the body whose action or variable it is, if that is written out
	Kind  *playback.Kind // or else its kind, if that is known
	Of    []xstl.Owner   // all that the text says of whose it is; with none it may be anyone's

	Optional bool // the script runs without it
}

// A Scope is what the line that is being read can name.
type Scope struct {
	Vocabulary xstl.Vocabulary
	Thresholds xstl.Thresholds
	Mentions   []Mention
	Words      []string // all that were written as values

	layouts   []*Layout // from the outermost
	variables []*Variable
	innermost int // the depth of the innermost variable that has been read
	nesting   int
	stimuli   xstl.Stimuli // all that were read, so that together they keep to the limits
}

// Routine reads lines whose variables are in a frame of their own.
func (s *Scope) Routine(read func(*Layout)) {
	layout := &Layout{depth: len(s.layouts)}
	s.layouts = append(s.layouts, layout)
	s.Block(func() { read(layout) })
	s.layouts = s.layouts[:layout.depth]
}

// Block reads lines whose variables end with them.
func (s *Scope) Block(read func()) {
	known := len(s.variables)
	read()
	s.variables = s.variables[:known]
}

// Layout is that of the routine that is being read.
func (s *Scope) Layout() *Layout { return s.layouts[len(s.layouts)-1] }

var reserved = strings.Fields(
	`a an all am and as at by every everyone false forever from I in is it its me my no nobody not now of or seen to true with world`)

// NewName reads the name for a variable.
func NewName(l *source.Line) (name string, at source.Spot) {
	if next := l.Peek(0); next.Class != source.Word {
		l.Expected("a name for a variable", "Use one plain word.")
	} else if slices.Contains(reserved, next.Text) {
		l.Spot().Fail(fmt.Sprintf("%q is a word of the language", next.Text), "Give the variable another name.")
	}
	at = l.Spot()
	return l.Next().Text, at
}

// MostVariables is how many variables, and how many thresholds, one line can choose from.
const MostVariables = 500

// Declare adds a variable.
func (s *Scope) Declare(name string, at source.Spot, t Type) *Variable {
	if old := s.find(name); old != nil {
		at.Fail(fmt.Sprintf("line %d already has a variable %q", old.line, name), `Choose another name, or change that one with "set".`)
	} else if s.isThreshold(name) {
		at.Fail(fmt.Sprintf("%q is a threshold", name), "Give the variable another name.")
	}
	if len(s.variables) >= MostVariables {
		at.Fail(fmt.Sprintf("there are more than %d variables here", MostVariables), "Move some lines to a scenario of their own.")
	}
	v := &Variable{Name: name, Type: t, line: at.Line, depth: s.Layout().depth, slot: s.Layout().Slot()}
	s.variables = append(s.variables, v)
	return v
}

func (s *Scope) isThreshold(name string) bool {
	return slices.ContainsFunc(slices.Concat(s.Thresholds, xstl.DefaultThresholds()), func(t xstl.Threshold) bool { return t.Name == name })
}

func (s *Scope) find(name string) *Variable {
	if i := slices.IndexFunc(s.variables, func(v *Variable) bool { return v.Name == name }); i >= 0 {
		return s.variables[i]
	}
	return nil
}

// Variable returns the one with a name, or fails.
func (s *Scope) Variable(name string, at source.Spot) *Variable {
	v := s.find(name)
	if v == nil {
		at.Fail(fmt.Sprintf("there is no variable %q here", name),
			s.suggest(name, fmt.Sprintf(`Make it first with "let". For a body write: #%[1]s. For a word write: "%[1]s".`, name)))
	}
	return v
}

func (s *Scope) suggest(name, otherwise string) string {
	var names []string
	for _, v := range s.variables {
		names = append(names, v.Name)
	}
	return prose.Suggest(name, names, otherwise)
}

// Read is the value of a variable.
func (s *Scope) Read(name string, at source.Spot) Expr {
	v := s.Variable(name, at)
	s.innermost = max(s.innermost, v.depth)
	return Expr{Type: v.Type, At: at, Eval: func(f *Frame) Value { return f.Stage.present(f.at(v.depth).Slots[v.slot]) }}
}

// MentionOf notes an action or a variable of an actor, or of a set.
func (s *Scope) MentionOf(name xstl.Name, at source.Spot, owner Expr) {
	s.Mentions = append(s.Mentions, Mention{Name: name, At: at, Owner: owner.Literal, Of: []xstl.Owner{owner.Who}})
}

// Mention notes a name that the project must have.
func (s *Scope) Mention(name xstl.Name, at source.Spot) {
	s.Mentions = append(s.Mentions, Mention{Name: name, At: at})
}

// descend counts one more level of brackets, until the function that it returns is called.
func (s *Scope) descend(l *source.Line) func() {
	const deepest = 50
	if s.nesting >= deepest {
		l.Spot().Fail(fmt.Sprintf("this is nested more than %d deep", deepest), `Give its parts names with "let".`)
	}
	s.nesting++
	return func() { s.nesting-- }
}
