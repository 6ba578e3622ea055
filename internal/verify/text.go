package verify

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/internal/report"
)

// Verdict sums the report up in a sentence.
func (r *Report) Verdict() string {
	failed, open, all := r.Count(Failed), r.Count(NotChecked), len(r.Checks)
	unchecked := prose.Count(open, "was", "were") + " not checked"
	switch {
	case all == 0:
		return "Nothing was checked, as no requirement applies."
	case failed > 0 && open > 0:
		return fmt.Sprintf("%d of %d checks failed, and %s.", failed, all, unchecked)
	case failed > 0:
		return fmt.Sprintf("%d of %d checks failed.", failed, all)
	case open > 0:
		return fmt.Sprintf("Nothing failed, but %d of %d could not be checked.", open, all)
	case r.Untried != nil:
		return fmt.Sprintf("All %d checks passed, with %s left out.", all, prose.Count(len(r.Untried), "scene", "scenes"))
	}
	return fmt.Sprintf("All %d checks passed.", all)
}

func quoted(names []string) string {
	const mostNamed = 5
	marked := make([]string, len(names))
	for i, name := range names {
		marked[i] = "“" + name + "”"
	}
	return prose.List(prose.AtMost(marked, mostNamed, "more"), "and")
}

// Headline says what failed, or was not checked.
func (c *Check) Headline() string {
	switch {
	case c.Status == NotChecked && c.Section == Nets:
		return fmt.Sprintf("Not checked: the net of the %s", c.Subject)
	case c.Status == NotChecked && c.Section == Lessons:
		return fmt.Sprintf("Not checked: the take “%s”", c.Name)
	case c.Status == NotChecked && c.Section == Coverage:
		return fmt.Sprintf("Not checked: %s (%s)", c.Name, c.Subject)
	case c.Status == NotChecked:
		return fmt.Sprintf("Not checked: “%s” (%s)", c.Name, c.Subject)
	case c.Section == Lessons:
		return fmt.Sprintf("The %s departs from the take “%s”", c.Subject, c.Name)
	case c.Section == Nets:
		return fmt.Sprintf("The net of the %s has a fault", c.Subject)
	case c.InVariedScene():
		return fmt.Sprintf("“%s” fails in the scene “%s”", c.Name, c.Subject)
	}
	return fmt.Sprintf("“%s” fails in %s", c.Name, c.Subject)
}

// Why tells in a sentence why it was not checked.
func (c *Check) Why() string { return prose.Capital(c.Summary) + "." }

// Notes tell what is worth a look, though no check is about it.
func (r *Report) Notes() []string {
	notes := slices.Clone(r.Remarks)
	for _, tooth := range r.Teeth {
		if !tooth.Fired {
			notes = append(notes, fmt.Sprintf(`The %s's tooth "%s" never acted in any run.`, tooth.Kind, tooth.Name))
		}
	}
	return notes
}

// Overview gives a line to the lessons, to each scene and to each net.
func (r *Report) Overview() (lines []string) {
	takes, followed, fired := 0, 0, 0
	for _, c := range r.Checks {
		if c.Section == Lessons {
			takes++
			if c.Status == Passed {
				followed++
			}
		}
	}
	if takes > 0 {
		lines = append(lines, fmt.Sprintf("Lessons: %d of %d takes are still followed.", followed, takes))
	}
	for _, s := range r.Scenes {
		lines = append(lines, s.String())
	}
	if r.Untried != nil {
		lines = append(lines, fmt.Sprintf("Left out, as asked: %s.", quoted(r.Untried)))
	}
	for _, tooth := range r.Teeth {
		if tooth.Fired {
			fired++
		}
	}
	if len(r.Teeth) > 0 {
		lines = append(lines, fmt.Sprintf("Teeth: %d of %d acted.", fired, len(r.Teeth)))
	}
	for _, c := range r.Checks {
		if c.Section == Nets {
			lines = append(lines, fmt.Sprintf("Net of the %s: %s, %s.", c.Subject, c.Summary, c.Status))
		} else if r.ofTake && c.Status != NotChecked {
			lines = append(lines, fmt.Sprintf("%s: %s.", c.Name, c.Summary))
		}
	}
	return lines
}

// WriteText tells the overview, each failure, what was not checked, and the verdict.
func (r *Report) WriteText(w io.Writer) error {
	lines := append(r.Overview(), r.Notes()...)
	for _, c := range r.Checks {
		if c.Status == Failed {
			lines = append(lines, "", fmt.Sprintf("FAILED %s, %s: %s", c.Subject, c.Name, c.Summary))
			for _, detail := range c.Details {
				lines = append(lines, "  "+detail)
			}
		}
	}
	for _, c := range r.Checks {
		if c.Status == NotChecked {
			lines = append(lines, "", fmt.Sprintf("NOT CHECKED %s, %s: %s", c.Subject, c.Name, c.Summary), "  "+c.Remedy)
		}
	}
	return report.Lines(w, append(lines, "", r.Verdict()))
}

// WriteJSON tells it to programs.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		Passed bool   `json:"passed"`
		Status Status `json:"status"`
		*Report
	}{r.Status() == Passed, r.Status(), r})
}

// WriteJUnit tells it to a CI server. What was not checked is an error, since servers show a skipped test as green.
func (r *Report) WriteJUnit(w io.Writer) error {
	type outcome struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
	type testCase struct {
		Class   string   `xml:"classname,attr"`
		Name    string   `xml:"name,attr"`
		Failure *outcome `xml:"failure"`
		Error   *outcome `xml:"error"`
	}
	suite := struct {
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Errors   int        `xml:"errors,attr"`
		Skipped  int        `xml:"skipped,attr"`
		Cases    []testCase `xml:"testcase"`
	}{r.Project, len(r.Checks), r.Count(Failed), r.Count(NotChecked), 0, nil}
	for _, c := range r.Checks {
		told := map[Status]*outcome{c.Status: {c.Summary, cmp.Or(strings.Join(c.Details, "\n"), c.Remedy)}}
		suite.Cases = append(suite.Cases, testCase{string(c.Section) + "." + c.Subject, c.Name, told[Failed], told[NotChecked]})
	}
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   any      `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}
