package compiler

// Release 0.1 kept a name's accents as the comb had them, composed or apart from their letters. Names are now composed as they
// are read, so a state that it saved may have other fingerprints and other words than today's.

import (
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
)

// mostMixed bounds the names whose two forms are tried in every combination. Of more, all are taken to have had the same form.
const mostMixed = 8

// A fingerprinter hashes a net, with each name as spell writes it.
type fingerprinter func(spell func(name string) string) uint32

func composed(name string) string { return name }

// apart lists the fingerprints of the combs that differ only by having some accents apart.
func (hash fingerprinter) apart() (all []uint32) {
	var names []string
	hash(func(name string) string {
		if !norm.NFD.IsNormalString(name) {
			names = lists.AppendOnce(names, name)
		}
		return name
	})
	if len(names) > mostMixed {
		return []uint32{hash(norm.NFD.String)}
	}
	for chosen := 1; chosen < 1<<len(names); chosen++ {
		all = append(all, hash(func(name string) string {
			if at := slices.Index(names, name); at >= 0 && chosen>>at&1 == 1 {
				return norm.NFD.String(name)
			}
			return name
		}))
	}
	return all
}

// SavingForExport is the program's Saving, with what exported code needs to know accents that stand apart.
func (n *Net) SavingForExport() runtime.Saving {
	saving := n.Program().Saving
	for _, fingerprint := range fingerprinter(n.layout.fingerprint).apart() {
		saving.Apart = append(saving.Apart, float64(fingerprint))
	}
	for _, word := range literalsOf(n.Program()) {
		if written := norm.NFD.String(word); written != word {
			saving.Words = append(saving.Words, runtime.Spelling{Written: written, Meant: word})
		}
	}
	return saving
}

// literalsOf lists the words and the ids that a program spells out.
func literalsOf(p *runtime.Program) (words []string) {
	for i := range p.Terms {
		if term := &p.Terms[i]; term.Op == "word" || term.Op == "id" {
			words = lists.AppendOnce(words, term.Text)
		}
	}
	for _, conclusion := range p.Conclusions {
		if conclusion.Value.From == runtime.FromLiteral {
			words = lists.AppendOnce(words, conclusion.Value.Text)
		}
	}
	return words
}

// nameInJSON matches each string of a state, and each of the names that a string joins with "+".
var nameInJSON = regexp.MustCompile(`[^"+]+`)

// withComposedNames composes the comb's own names in a state. Other ids and words stay as the game wrote them.
func (n *Net) withComposedNames(state []byte) []byte {
	if norm.NFC.IsNormal(state) {
		return state
	}
	p := n.Program()
	own := slices.Concat(p.Saving.Kinds, p.Saving.States, p.Saving.Variables, p.Saving.Values, literalsOf(p))
	return nameInJSON.ReplaceAllFunc(state, func(written []byte) []byte {
		name := norm.NFC.String(string(written))
		if slices.ContainsFunc(own, func(other string) bool { return scene.BareKind(other) == scene.BareKind(name) }) {
			return []byte(name)
		}
		return written
	})
}
