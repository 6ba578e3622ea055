package combs

// One word can be a kind, an action and a phrase in the same line, so only the parser can say which
// to replace. Each place where the word stands is tried in turn, and the change is kept
// if the line then reads as before, but for one name of the wanted sort.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

// Respelling tells how the file that the comb was read from must change for a name of the given sorts to become another.
// It gives the new text of each line that changes, by its number, with no space at its end.
func (c *Comb) Respelling(from, to string, sorts ...xstl.Sort) (lines map[int]string, err error) {
	lines, change := map[int]string{}, respelling{from, to, sorts}
	c.eachLine(func(r remark, code string, read lineReader) {
		respelt := change.line(code, read)
		if r.keyword == "tooth" || r.keyword == "workframe" {
			respelt = change.title(code, &c.Teeth[r.section-1])
		}
		if slices.ContainsFunc(read(respelt), change.concerns) && err == nil {
			err = &diag.Error{Line: r.line, Cause: fmt.Sprintf("%q cannot stand for %q in this line", to, from),
				Remedy: "Choose one plain word that combs do not use themselves."}
		}
		if respelt != code {
			lines[r.line] = respelt + r.typed[len(code):]
		}
	})
	return lines, err
}

type respelling struct {
	from, to string
	sorts    []xstl.Sort
}

func (r respelling) concerns(name xstl.Name) bool {
	return name.Text == r.from && slices.Contains(r.sorts, name.Sort)
}

func (r respelling) line(code string, read lineReader) string {
	quotedFrom := regexp.QuoteMeta(strconv.Quote(r.from))
	written := regexp.MustCompile(quotedFrom + "|“" + regexp.QuoteMeta(r.from) + "”|" + regexp.QuoteMeta(r.from))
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
func (r respelling) attempt(code string, read lineReader, places ...[]int) string {
	spellings := []string{nameText(r.to), strconv.Quote(r.to)}
	if code[places[0][0]:places[0][1]] != r.from && nameText(r.from) == r.from { // quotes that were not needed are the author's style
		spellings = spellings[1:]
	}
	for _, spelling := range spellings {
		respelt := code
		for _, place := range places {
			head := respelt[:place[0]]
			if slices.Contains(r.sorts, xstl.KindName) && len(places) == 1 {
				head = withArticleFor(r.to, head)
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
func (r respelling) replacesOne(before, after []xstl.Name) bool {
	byText := func(a, b xstl.Name) int { return cmp.Or(cmp.Compare(a.Text, b.Text), cmp.Compare(a.Sort, b.Sort)) }
	slices.SortFunc(after, byText)
	for i, name := range before {
		if r.concerns(name) {
			wanted := slices.Clone(before)
			wanted[i].Text = r.to
			slices.SortFunc(wanted, byText)
			if slices.Equal(wanted, after) {
				return true
			}
		}
	}
	return false
}

var articlePattern = regexp.MustCompile(`([\s\pZ(])an?([\s\pZ]+)$`)

func withArticleFor(noun, head string) string {
	return articlePattern.ReplaceAllString(head, "${1}"+strings.TrimSpace(prose.Article(noun))+"$2")
}

// title follows the name in a title that the learner gave, such as "red light: stop". Others are the author's own words.
func (r respelling) title(code string, t *Tooth) string {
	topic, action, learned := strings.Cut(t.Name, ": ")
	if !learned || t.ID == t.Name || !slices.ContainsFunc(append(t.Names(), Mode{Parts: t.Do}.mentions()...), r.concerns) {
		return code
	}
	part := &topic
	if slices.Contains(r.sorts, xstl.ActionName) {
		part = &action
	}
	word := regexp.MustCompile(`(^|[ +])` + regexp.QuoteMeta(r.from) + `($|[ +])`)
	if at := word.FindStringSubmatchIndex(*part); at != nil {
		*part = (*part)[:at[3]] + r.to + (*part)[at[4]:]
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
