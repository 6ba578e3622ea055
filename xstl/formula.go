package xstl

import (
	"errors"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// A Formula is an XSTL assertion. It never changes once it is read.
type Formula struct {
	text       *syntax.Text
	source     string // as it was typed, for messages
	vocabulary Vocabulary
}

// Parse reads a formula in the standard vocabulary, in ASCII or in the paper's symbols.
// An error is a *diag.Error with a column.
func Parse(source string) (*Formula, error) { return Vocabulary{}.Parse(source) }

// Parse reads a formula that may use v's phrases.
func (v Vocabulary) Parse(source string) (*Formula, error) {
	text, err := syntax.Parse(source, v.all())
	for i := 0; err == nil && i < len(text.Settings); i++ {
		err = checkSetting(&text.Settings[i])
	}
	if err != nil {
		return nil, quoting(source, err)
	}
	return &Formula{text: text, source: source, vocabulary: v}, nil
}

// quoting shows the text in which a fault was found.
func quoting(source string, err error) error {
	if fault := (*diag.Error)(nil); errors.As(err, &fault) {
		fault.Excerpt = strings.ReplaceAll(source, "\n", " ")
	}
	return err
}

// String prints the formula in ASCII.
func (f *Formula) String() string { return syntax.ASCII.Text(f.text) }

// Symbols prints the formula in the paper's symbols.
func (f *Formula) Symbols() string { return syntax.Symbols.Text(f.text) }

// Words tells the formula in plain English.
func (f *Formula) Words() string { return syntax.Words(f.text.Root) }

// Subject returns the kind of body that the formula is about, if it begins "a KIND is".
func (f *Formula) Subject() (kind string, has bool) {
	root := f.text.Root
	if root.Op == syntax.And {
		root = root.Args[0]
	}
	return root.Text, root.Op == syntax.Some
}

// About gives a formula that speaks of "it" a subject of the given kind. Other formulas stay as they are.
func (f *Formula) About(kind string) *Formula {
	root := f.text.Root
	if !root.SpeaksOfSubject() {
		return f
	}
	if root.Op == syntax.Is && root.Args[0].Op == syntax.It {
		root = root.Args[1]
	}
	return f.withRoot(&syntax.Node{Op: syntax.Some, Text: kind, Args: []*syntax.Node{root}, Column: root.Column})
}

// Lately returns a formula that holds while f does, and for the given number of seconds after.
func (f *Formula) Lately(seconds float64) *Formula {
	bound := &syntax.Node{Op: syntax.Number, Number: seconds, Text: "s"}
	return f.withRoot(&syntax.Node{Op: syntax.Once, Hi: bound, Args: []*syntax.Node{f.text.Root}})
}

// And returns a formula that holds where both do, and has f's subject. The other must use no phrases or thresholds of its own.
func (f *Formula) And(other *Formula) *Formula {
	parts := []*syntax.Node{f.text.Root}
	if f.text.Root.Op == syntax.And {
		parts = slices.Clip(f.text.Root.Args)
	}
	return f.withRoot(&syntax.Node{Op: syntax.And, Args: append(parts, other.text.Root)})
}

// Or returns a formula that holds where either does. The other must use no phrases or thresholds of its own.
func (f *Formula) Or(other *Formula) *Formula {
	return f.withRoot(&syntax.Node{Op: syntax.Or, Args: []*syntax.Node{f.text.Root, other.text.Root}})
}

func (f *Formula) withRoot(root *syntax.Node) *Formula {
	changed, text := *f, *f.text
	text.Root, changed.text = root, &text
	return &changed
}

// Filled returns a formula that means the same with no thresholds or vocabulary beside it.
func (f *Formula) Filled(thresholds Thresholds) (*Formula, error) {
	used, err := f.Uses(thresholds)
	if err != nil {
		return nil, err
	}
	text := syntax.Text{Definitions: slices.Concat(f.vocabulary.added(), f.text.Definitions), Root: f.text.Root}
	for _, threshold := range used {
		text.Settings = append(text.Settings, syntax.Setting(threshold))
	}
	return Parse(syntax.ASCII.Text(&text))
}

// Uses lists the thresholds on which the formula depends, with the values that they have in it.
func (f *Formula) Uses(thresholds Thresholds) (Thresholds, error) {
	formula, settings, err := f.resolve(thresholds)
	if err != nil {
		return nil, err
	}
	var used Thresholds
	for i, setting := range settings {
		if formula.Root.Contains(func(n *core.Node) bool {
			return n.Op == core.Threshold && n.Slot == i || n.Op == core.Variable && setting.IsName() && n.Text == setting.Name
		}) {
			used = append(used, Threshold(setting))
		}
	}
	return used, nil
}

// NeedsEvent reports whether the formula holds only while its subject or the agent emits an event.
func (f *Formula) NeedsEvent(thresholds Thresholds) bool {
	formula, _, err := f.resolve(thresholds)
	return err == nil && formula.Root.NeedsEvent()
}

// resolve checks the formula. Its own thresholds come before the agent's, whatever the kind.
func (f *Formula) resolve(thresholds Thresholds) (core.Formula, []syntax.Setting, error) {
	settings := slices.Clone(f.text.Settings)
	for _, setting := range thresholds.settings() {
		if !slices.ContainsFunc(f.text.Settings, func(own syntax.Setting) bool { return own.Name == setting.Name && own.For == "" }) {
			settings = append(settings, setting)
		}
	}
	formula, err := core.Resolve(f.text.Root, settings)
	return formula, settings, quoting(f.source, err)
}
