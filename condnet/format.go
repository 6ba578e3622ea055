package condnet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	endOfFile = "end of file"
	indent    = "  "
)

var versionLine = fmt.Sprintf("comb %d", formatVersion)

// A remark is how one line was typed, so that saving keeps comments and leaves untouched lines alone.
type remark struct {
	section            int
	tooth              string // the id, for a tooth's section
	keyword, canonical string
	typed, beside      string
	above              []string
}

// labelRemarks ties remarks to their teeth by id, which lasts when teeth are moved.
func (c *Comb) labelRemarks() {
	for i := range c.remarks {
		if r := &c.remarks[i]; r.section > 0 {
			r.tooth = c.Teeth[r.section-1].ID
		}
	}
}

// Format writes the comb as a file. Comments, and lines whose meaning has not changed, stay as they were typed.
func (c *Comb) Format() []byte {
	w := &writer{remarks: slices.Clone(c.remarks)}
	w.block("", versionLine)
	w.block("", c.agentLines()...)
	for i := range c.Teeth {
		w.block(c.Teeth[i].ID, c.Teeth[i].lines()...)
	}
	var last []string
	for _, mode := range c.Otherwise {
		last = append(last, "otherwise "+mode.String())
	}
	if last == nil {
		last = []string{"otherwise halt"}
	}
	w.block("", last...)
	w.leftovers("")
	return []byte(strings.Join(w.lines, "\n") + "\n")
}

func (c *Comb) agentLine() string {
	if c.Kind == "" {
		return "agent"
	}
	return "agent " + nameText(c.Kind)
}

func (c *Comb) agentLines() []string {
	lines := []string{c.agentLine()}
	for _, threshold := range c.Thresholds {
		lines = append(lines, indent+threshold.String())
	}
	for _, channel := range c.Channels {
		lines = append(lines, indent+channel.line())
	}
	for _, definition := range c.Vocabulary.Added() {
		lines = append(lines, indent+"define "+definition)
	}
	return lines
}

func (c Channel) line() string {
	return "channel " + nameText(c.Name) + ": " + strings.Join(namesOf(c.Actions), ", ")
}

func toothLine(name string) string { return "tooth " + strconv.Quote(name) }

func (t *Tooth) lines() []string {
	lines := []string{toothLine(t.Name)}
	add := func(wanted bool, line string) {
		if wanted {
			lines = append(lines, indent+line)
		}
	}
	add(t.ID != t.Name, "id "+nameText(t.ID))
	add(t.Lesson != "", "lesson "+nameText(t.Lesson))
	add(t.Pinned, "pinned")
	add(true, "when "+t.When.String())
	for _, mode := range t.Do {
		add(true, "do "+mode.String())
	}
	add(t.Hold.Release != WhenItEnds, t.Hold.line())
	add(t.Resumes, "resume")
	return lines
}

func (h Hold) line() string {
	switch h.Release {
	case While:
		return "hold while " + h.Stimulus.String()
	case Until:
		return "hold until " + h.Stimulus.String()
	case After:
		return "hold for " + h.Time.String() + " s"
	case Longer:
		return "hold " + h.Time.String() + " s longer"
	}
	return "hold until done"
}

type writer struct {
	lines   []string
	remarks []remark // those not yet written
}

// block writes the lines of one section, each with its remark.
func (w *writer) block(tooth string, lines ...string) {
	if len(w.lines) > 0 {
		w.lines = append(w.lines, "")
	}
	kept := make([]*remark, len(lines))
	for i, line := range lines {
		kept[i] = w.claim(func(r remark) bool { return r.tooth == tooth && r.canonical == strings.TrimSpace(line) })
	}
	for i, line := range lines {
		r := kept[i]
		if r != nil {
			line = r.typed
		} else if r = w.claim(func(r remark) bool { return r.tooth == tooth && r.keyword == strings.Fields(line)[0] }); r == nil {
			r = &remark{}
		} else if r.beside != "" {
			line += "  " + r.beside
		}
		w.lines = append(append(w.lines, r.above...), line)
	}
	if tooth != "" {
		w.leftovers(tooth)
	}
}

func (w *writer) claim(matches func(remark) bool) *remark {
	i := slices.IndexFunc(w.remarks, matches)
	if i < 0 {
		return nil
	}
	claimed := w.remarks[i]
	w.remarks = slices.Delete(w.remarks, i, i+1)
	return &claimed
}

// leftovers writes the comments of lines that are gone.
func (w *writer) leftovers(tooth string) {
	for _, r := range w.remarks {
		if r.tooth != tooth {
			continue
		}
		if w.lines = append(w.lines, r.above...); r.beside != "" {
			w.lines = append(w.lines, r.beside)
		}
	}
}
