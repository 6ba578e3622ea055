package rename

// As in a comb, only the parser can say what a word stands for. So each place where the old name is typed
// gets a tag of its own, and those count whose tags the script then mentions as the wanted sort.

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/store"
	"understudy/playback"
	"understudy/playback/script"
	"understudy/xstl"
)

// readScripts leaves those that do not load, which no scene can have.
func (plan *Plan) readScripts(p *project.Project) (files []*file, found names, err error) {
	scripts, _ := plan.draft.folder.Named(store.ScriptsFolder, ".script")
	for _, name := range scripts {
		f, err := plan.draft.add(name)
		if err != nil {
			return nil, nil, err
		}
		if mentioned, err := plan.namesInScript(f.text, p); err == nil {
			files, found = append(files, f), append(found, mentioned...)
		} else {
			plan.leave(name, err)
		}
	}
	return files, found, nil
}

// namesInScript lets some other names stand for the old one as kinds.
func (plan *Plan) namesInScript(text string, p *project.Project, others ...string) (found names, err error) {
	var kinds []*playback.Kind
	for _, kind := range p.Kinds {
		kinds = append(kinds, &kind.Kind)
		for i := 0; kind.Name == plan.from && i < len(others); i++ {
			renamed := kind.Kind
			renamed.Name, kinds = others[i], append(kinds, &renamed)
		}
	}
	read, err := script.Parse("", []byte(text), kinds)
	if err != nil {
		return nil, err
	}
	_ = read.Check(&playback.Scene{}, func(name xstl.Name, _ *playback.Kind) *diag.Error { // it finds no fault
		found = append(found, name)
		return nil
	})
	return append(found, read.Introduces()...), nil
}

// mentioning keeps those of some offsets at which a script names the wanted sort.
// If their tags spoil it, as in a keyword, it tries each half.
func (plan *Plan) mentioning(text string, offsets []int, p *project.Project) (kept []int) {
	tagged, tags := &file{text: text}, make([]string, len(offsets))
	var edits []edit
	for i, offset := range offsets {
		tags[i] = "ǂ" + strconv.FormatInt(int64(i), 36) + "ǂ" // a letter, and one that no name is likely to have
		edits = append(edits, edit{offset, len(plan.from), tags[i]})
	}
	tagged.splice(edits...)
	found, err := plan.namesInScript(tagged.text, p, tags...)
	if half := len(offsets) / 2; err != nil && half > 0 {
		return append(plan.mentioning(text, offsets[:half], p), plan.mentioning(text, offsets[half:], p)...)
	}
	mentioned := map[string]bool{}
	for _, name := range found.of(plan.sorts...) {
		mentioned[name] = true
	}
	for i, offset := range offsets {
		if mentioned[tags[i]] {
			kept = append(kept, offset)
		}
	}
	return kept
}

// offsetsOf finds a word wherever it is not part of a longer one, or of an escape.
func offsetsOf(word, text string) (offsets []int) {
	joins := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for at := 0; at+len(word) <= len(text); at++ {
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at+len(word):])
		if strings.HasPrefix(text[at:], word) && before != '\\' && !joins(before) && !joins(after) {
			offsets = append(offsets, at)
			at += len(word) - 1
		}
	}
	return offsets
}

func inQuotes(text string, offset int) bool {
	before := strings.ReplaceAll(text[strings.LastIndexAny(text[:offset], "\r\n")+1:offset], `\"`, "")
	return (strings.Count(before, `"`)+strings.Count(before, "“")+strings.Count(before, "”"))%2 == 1
}

func (plan *Plan) editScript(f *file, p *project.Project) error {
	offsets := plan.mentioning(f.text, offsetsOf(plan.from, f.text), p)
	for _, spelling := range []string{plan.to, strconv.Quote(plan.to)} {
		var edits []edit
		for _, offset := range offsets {
			edits = append(edits, edit{offset, len(plan.from), spelling})
			if inQuotes(f.text, offset) {
				edits[len(edits)-1].text = plan.to
			}
		}
		renamed := &file{text: f.text}
		renamed.splice(edits...)
		if found, err := plan.namesInScript(renamed.text, p, plan.to); err == nil && !found.have(plan.from, plan.sorts...) &&
			(edits == nil || found.have(plan.to, plan.sorts...)) {
			f.text = renamed.text
			return nil
		}
	}
	return &diag.Error{File: plan.draft.folder.Cite(f.name), Cause: fmt.Sprintf("%q cannot stand for %q in this script", plan.to, plan.from),
		Remedy: "Choose one plain word that scripts do not use themselves."}
}
