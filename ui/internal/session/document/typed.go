package document

import (
	"bytes"
	"maps"
	"slices"

	"understudy/condnet/combs"
)

// A Text is a comb or a script, as it is shown for typing.
type Text struct {
	File, Text string
	Included   bool        // it is a comb that the behaviour includes
	Comb       *combs.Comb // the behaviour; nil if there is none
}

// Typed returns the text that was typed for a file and is not in force, if there is one.
func (doc *Document) Typed(file string) (text string, waits bool) {
	text, waits = doc.typed[file]
	return text, waits
}

// TypedFiles lists the files that have such a text.
func (doc *Document) TypedFiles() []string { return slices.Sorted(maps.Keys(doc.typed)) }

// HoldTyped keeps such a text until it is dropped, even past closing or a crash.
func (doc *Document) HoldTyped(file, text string) {
	if held, waits := doc.typed[file]; !waits || held != text {
		doc.typed[file] = text
		doc.protectTyped()
	}
}

// DropTyped forgets the texts of some files.
func (doc *Document) DropTyped(files ...string) {
	before := len(doc.typed)
	for _, file := range files {
		delete(doc.typed, file)
	}
	if len(doc.typed) < before {
		doc.protectTyped()
	}
}

func (doc *Document) protectTyped() {
	doc.status.Touch()
	if !doc.unprotected { // which has been told
		doc.unprotected = doc.status.Failed(doc.editor.ProtectTyped(doc.typed))
	}
}

// SameComb reports whether two combs, which may be nil, have the same text.
func SameComb(a, b *combs.Comb) bool {
	return a == b || a != nil && b != nil && bytes.Equal(a.Format(), b.Format())
}
