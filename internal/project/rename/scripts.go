package rename

// As in a comb, only the parser can say what a word stands for. So each place where the old name is typed
// gets a tag of its own, and those count whose tags the script then mentions as the wanted sort.

import (
	"cmp"
	"fmt"
	"slices"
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
func (plan *Plan) readScripts() (files []*file, err error) {
	scripts, _ := plan.draft.folder.Named(store.ScriptsFolder, ".script")
	for _, name := range scripts {
		f, err := plan.draft.add(name)
		if err != nil {
			return nil, err
		}
		if found, err := plan.mentionsInScript(f, f.text); err == nil {
			files = append(files, f)
			plan.remember(found)
		} else {
			plan.leave(name, err)
		}
	}
	return files, nil
}

// mentionsInScript reads a text in place of a script's. It lets some other names stand for the old one as kinds.
func (plan *Plan) mentionsInScript(f *file, text string, others ...string) (found []mention, err error) {
	var kinds []*playback.Kind
	for _, kind := range plan.project.Kinds {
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
	seen := viewpoint{scenes: plan.scenesWhere(func(s *project.Scene) bool { return project.ScriptFile(s.ScriptName()) == f.name })}
	seen.me = traineesOf(seen.scenes)
	places := read.Places()
	for _, name := range read.Introduces() {
		places = append(places, xstl.Place{Name: name})
	}
	for _, place := range places {
		found = append(found, mention{Place: place, seen: seen, file: f.cited})
	}
	return found, nil
}

// mentioning keeps those of some offsets at which a script names what is renamed.
// If their tags spoil it, as in a keyword, it tries each half.
func (plan *Plan) mentioning(f *file, offsets []int) (kept []int, err error) {
	tagged, tags := &file{text: f.text}, make([]string, len(offsets))
	var edits []edit
	for i, offset := range offsets {
		tags[i] = "ǂ" + strconv.FormatInt(int64(i), 36) + "ǂ" // a letter, and one that no name is likely to have
		edits = append(edits, edit{offset, len(plan.from), tags[i]})
	}
	tagged.splice(edits...)
	found, err := plan.mentionsInScript(f, tagged.text, tags...)
	if half := len(offsets) / 2; err != nil && half > 0 {
		first, firstErr := plan.mentioning(f, offsets[:half])
		second, err := plan.mentioning(f, offsets[half:])
		return append(first, second...), cmp.Or(firstErr, err)
	}
	kinds := map[string][]string{} // by tag. One in a definition is said of all whom the phrase is used for
	for _, m := range found {
		if slices.Contains(plan.sorts, m.Sort) {
			kinds[m.Text] = append(kinds[m.Text], plan.kindsOf(m.Place, m.seen)...)
		}
	}
	for i, offset := range offsets {
		owners := kinds[tags[i]]
		if owners == nil || plan.ofOneKind() && !slices.Contains(owners, plan.of) {
			continue
		}
		if plan.ofOneKind() && len(plan.rivals(owners)) > 0 {
			return nil, plan.unclear(f.cited, len(linesOf(f.text[:offset+1])), plan.rivals(owners))
		}
		kept = append(kept, offset)
	}
	return kept, nil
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

func (plan *Plan) editScript(f *file) error {
	offsets, err := plan.mentioning(f, offsetsOf(plan.from, f.text))
	if err != nil {
		return err
	}
	isNew := func(m mention) bool { return m.Text == plan.to && slices.Contains(plan.sorts, m.Sort) }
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
		if found, err := plan.mentionsInScript(f, renamed.text, plan.to); err == nil && !slices.ContainsFunc(found, plan.changes) &&
			(edits == nil || slices.ContainsFunc(found, isNew)) {
			f.text = renamed.text
			return nil
		}
	}
	return &diag.Error{File: plan.draft.folder.Cite(f.name), Cause: fmt.Sprintf("%q cannot stand for %q in this script", plan.to, plan.from),
		Remedy: "Choose one plain word that scripts do not use themselves."}
}
