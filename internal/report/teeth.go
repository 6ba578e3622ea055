package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"understudy/condnet/combs"
)

// Teeth writes a comb in plain words: its senses, beliefs and rules, and then its teeth, the most urgent first.
func Teeth(w io.Writer, comb *combs.Comb) error {
	var out strings.Builder
	for _, line := range mindLines(comb) {
		fmt.Fprintln(&out, Printable(line))
	}
	comb = comb.Ranked()
	for i := range comb.Teeth {
		tooth := &comb.Teeth[i]
		fmt.Fprintf(&out, "%d. %s\n   when %s\n   then %s\n", i+1, Printable(tooth.Name), Printable(tooth.Situation()),
			Printable(tooth.Reaction()))
		if notes := append(standingOf(tooth), numbersOf(comb, tooth)...); notes != nil {
			fmt.Fprintf(&out, "   (%s)\n", strings.Join(notes, ", "))
		}
	}
	if len(comb.Teeth) > 0 {
		out.WriteString("Otherwise ")
	} else {
		out.WriteString("Always ")
	}
	_, err := fmt.Fprintf(w, "%s%s.\n", &out, Printable(comb.Default()))
	return err
}

// numbersOf gives the values of the thresholds that a tooth uses.
func numbersOf(comb *combs.Comb, tooth *combs.Tooth) (texts []string) {
	for _, part := range withDetectables(tooth) {
		for _, threshold := range comb.Numbers(&part) {
			threshold.For = ""
			if !slices.Contains(texts, threshold.Words()) {
				texts = append(texts, threshold.Words())
			}
		}
	}
	return texts
}

// Printable replaces the characters in a user's text that would move a terminal's cursor.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// TeethJSON writes a comb's teeth for programs. Each formula stands without the comb.
func TeethJSON(w io.Writer, comb *combs.Comb) error {
	type toothJSON struct {
		ID   string `json:"id"`
		Name string `json:"name"`
		When string `json:"when"`
		XSTL string `json:"xstl"`
		Do   string `json:"do"`
	}
	teeth := []toothJSON{}
	for _, tooth := range comb.Ranked().Teeth {
		filled, err := comb.Stimulus(&tooth).Filled(comb.Thresholds)
		if err != nil {
			return err
		}
		teeth = append(teeth, toothJSON{tooth.ID, tooth.Name, tooth.Situation(), filled.String(), tooth.Reaction()})
	}
	return writeJSON(w, struct {
		Teeth     []toothJSON `json:"teeth"`
		Otherwise string      `json:"otherwise"`
		Mind      []string    `json:"mind,omitempty"`
	}{teeth, comb.Default(), mindLines(comb)})
}
