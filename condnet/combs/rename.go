package combs

// One word can be a kind, an action and a phrase in the same line, so only the parser can say which
// to replace. Each place where the word stands is tried in turn, and the change is kept
// if the line then reads as before, but for one name of the wanted sort.

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

// A Renaming makes a name of some sorts another.
type Renaming struct {
	From, To string
	Sorts    []xstl.Sort
	Only     func(xstl.Place) bool // the places where it does; nil for all
}

// Respelling tells how the file that the comb was read from must change for a name of the given sorts to become another.
// It gives the new text of each line that changes, by its number, with no space at its end.
func (c *Comb) Respelling(from, to string, sorts ...xstl.Sort) (lines map[int]string, err error) {
	return Renaming{From: from, To: to, Sorts: sorts}.Lines(c)
}

// Lines is as [Comb.Respelling].
func (r Renaming) Lines(c *Comb) (lines map[int]string, err error) {
	lines = map[int]string{}
	c.eachLine(func(at remark, code string, read lineReader) {
		respelt := r.line(code, read)
		if at.keyword == "tooth" || at.keyword == "workframe" {
			respelt = r.title(code, &c.Teeth[at.section-1])
		}
		if slices.ContainsFunc(r.written(read(respelt)), r.concerns) && err == nil {
			err = r.misfit(at.line)
		}
		if respelt != code {
			lines[at.line] = respelt + at.typed[len(code):]
		}
	})
	return lines, err
}

// Formula respells one that stands outside a comb.
func (r Renaming) Formula(text string, vocabulary xstl.Vocabulary) (string, error) {
	read := func(text string) []xstl.Place {
		if f, err := vocabulary.Parse(text); err == nil {
			return f.Places()
		}
		return nil
	}
	text = r.line(text, read)
	if slices.ContainsFunc(r.written(read(text)), r.concerns) {
		return "", r.misfit(0)
	}
	return text, nil
}

func (r Renaming) misfit(line int) error {
	return &diag.Error{Line: line, Cause: fmt.Sprintf("%q cannot stand for %q in this line", r.To, r.From),
		Remedy: "Choose one plain word that combs do not use themselves."}
}

func (r Renaming) concerns(place xstl.Place) bool {
	return place.Text == r.From && slices.Contains(r.Sorts, place.Sort) && (r.Only == nil || r.Only(place))
}

// written keeps the places in the line itself. Their owners count only where they tell them apart, as a kind's new name changes them.
func (r Renaming) written(places []xstl.Place) (kept []xstl.Place) {
	for _, place := range places {
		if r.Only == nil {
			place.Of = xstl.Owner{}
		}
		if place.Through == "" {
			kept = append(kept, place)
		}
	}
	return kept
}

func (r Renaming) line(code string, read lineReader) string {
	quotedFrom := regexp.QuoteMeta(strconv.Quote(r.From))
	written := regexp.MustCompile(quotedFrom + "|“" + regexp.QuoteMeta(r.From) + "”|" + regexp.QuoteMeta(r.From))
	for _, place := range slices.Backward(written.FindAllStringIndex(code, -1)) {
		code = r.attempt(code, read, place)
	}
	if !strings.Contains(code, "between") {
		return code
	}
	// "Stay between" writes its first body twice, and reads only if both change. A state and a kind of each body may lie between.
	const mostApart = 4
	places := written.FindAllStringIndex(code, -1)
	for i, later := range places {
		for _, earlier := range places[max(0, i-mostApart):i] {
			if respelt := r.attempt(code, read, later, earlier); respelt != code {
				return r.line(respelt, read)
			}
		}
	}
	return code
}

// attempt changes some places, which are given from the last to the first, if that renames one name.
func (r Renaming) attempt(code string, read lineReader, places ...[]int) string {
	spellings := []string{nameText(r.To), strconv.Quote(r.To)}
	if code[places[0][0]:places[0][1]] != r.From && nameText(r.From) == r.From { // quotes that were not needed are the author's style
		spellings = spellings[1:]
	}
	for _, spelling := range spellings {
		respelt := code
		for _, place := range places {
			head := respelt[:place[0]]
			if slices.Contains(r.Sorts, xstl.KindName) && len(places) == 1 {
				head = withArticleFor(r.To, head)
			}
			respelt = head + spelling + respelt[place[1]:]
		}
		if r.replacesOne(read(code), read(respelt)) {
			return respelt
		}
	}
	return code
}

// replacesOne reports whether two lists differ only in one name that has been renamed.
func (r Renaming) replacesOne(before, after []xstl.Place) bool {
	surplus := map[xstl.Place]int{}
	for _, place := range r.written(before) {
		surplus[place]++
	}
	for _, place := range r.written(after) {
		surplus[place]--
	}
	maps.DeleteFunc(surplus, func(_ xstl.Place, count int) bool { return count == 0 })
	for place, count := range surplus {
		renamed := place
		renamed.Text = r.To
		if len(surplus) == 2 && count == 1 && surplus[renamed] == -1 && r.concerns(place) {
			return true
		}
	}
	return false
}

var articlePattern = regexp.MustCompile(`(^|[\s\pZ(])an?([\s\pZ]+)$`)

func withArticleFor(noun, head string) string {
	return articlePattern.ReplaceAllString(head, "${1}"+strings.TrimSpace(prose.Article(noun))+"$2")
}

// title follows the name in a title that the learner gave, such as "red light: stop". Others are the author's own words.
func (r Renaming) title(code string, t *Tooth) string {
	topic, action, learned := strings.Cut(t.Name, ": ")
	part, places := &action, named(xstl.ActionName, Mode{Parts: t.Do}.Actions()...)
	if !slices.Contains(r.Sorts, xstl.ActionName) {
		part, places = &topic, t.deeds().mentions()
		for _, formula := range t.Formulas() {
			places = append(places, formula.Places()...)
		}
		places = append(places, named(xstl.VariableName, t.Least, t.Most)...)
	}
	if !learned || t.ID == t.Name || !slices.ContainsFunc(t.bound(places), r.concerns) {
		return code
	}
	word := regexp.MustCompile(`(^|[ +])` + regexp.QuoteMeta(r.From) + `($|[ +])`)
	if at := word.FindStringSubmatchIndex(*part); at != nil {
		*part = (*part)[:at[3]] + r.To + (*part)[at[4]:]
	}
	return strings.Replace(code, strconv.Quote(t.Name), strconv.Quote(topic+": "+action), 1)
}

// Resealing gives, as Respelling does, the new seal lines of a comb that is an earlier one respelt. A rename is no edit.
func (c *Comb) Resealing(earlier *Comb) map[int]string {
	lines := map[int]string{}
	for _, r := range c.remarks {
		if r.keyword != "seal" {
			continue
		}
		was, t := &earlier.Teeth[r.section-1], &c.Teeth[r.section-1]
		if seal := c.SealOf(t); was.Seal == earlier.SealOf(was) && seal != t.Seal {
			lines[r.line] = strings.Replace(r.typed, t.Seal, seal, 1)
		}
	}
	return lines
}
