package combs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"understudy/xstl"
)

const (
	endOfFile = "end of file"
	indent    = "  "
	always    = "true" // the stimulus of a tooth that has only its phases
)

var versionLine = fmt.Sprintf("comb %d", formatVersion)

// A remark is how one line was typed, so that saving keeps comments and leaves untouched lines alone.
type remark struct {
	section, line      int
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
	w := &writer{remarks: map[string][]remark{}}
	for _, r := range c.remarks {
		w.remarks[r.tooth] = append(w.remarks[r.tooth], r)
	}
	w.block("", versionLine)
	w.block("", c.agentLines()...)
	// An include stands where its teeth do, and first if it has none.
	for _, included := range c.includes {
		if !slices.ContainsFunc(c.Teeth, func(t Tooth) bool { return t.From == included.path }) {
			w.block("", included.line())
		}
	}
	for i := range c.Rules {
		if c.Rules[i].From == "" {
			w.block(c.Rules[i].key(), c.Rules[i].lines()...)
		}
	}
	for i := range c.Teeth {
		from := c.Teeth[i].From
		if at := slices.IndexFunc(c.includes, func(in include) bool { return in.path == from }); at < 0 {
			w.block(c.Teeth[i].ID, c.Teeth[i].lines()...)
		} else if slices.IndexFunc(c.Teeth, func(t Tooth) bool { return t.From == from }) == i {
			w.block("", c.includes[at].line())
		}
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
	add := func(line string) {
		if !slices.Contains(c.borrowed, line) {
			lines = append(lines, indent+line)
		}
	}
	addList := func(keyword string, names []string) {
		own := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(c.borrowed, listLine(keyword, name)) })
		if len(own) > 0 {
			add(listLine(keyword, own...))
		}
	}
	for _, threshold := range c.Thresholds {
		add(threshold.String())
	}
	if c.Margin != (xstl.Margin{}) {
		add(marginLine(c.Margin))
	}
	for _, channel := range c.Channels {
		add(channel.line())
	}
	if c.Rate > 0 {
		add(rateLine(c.Rate))
	}
	if c.Senses.Limited() {
		add(sensesLine(c.Senses))
	}
	for _, belief := range c.Beliefs {
		add(beliefLine(belief))
	}
	addList("external", c.External)
	addList("phases", c.Phases)
	for _, definition := range c.Vocabulary.Added() {
		add("define " + definition)
	}
	for _, stretch := range c.Overrules {
		add(stretch.line())
	}
	return lines
}

func marginLine(m xstl.Margin) string {
	line := fmt.Sprintf("margin %.6g%%", 100*m.Share)
	if m.Metres > 0 {
		line += " + " + strconv.FormatFloat(m.Metres, 'f', -1, 64) + " m"
	}
	return line
}

func listLine(keyword string, names ...string) string { return keyword + " " + listText(names) }

func (c Channel) line() string { return listLine("channel "+nameText(c.Name)+":", c.Actions...) }

func (t *Tooth) titleLine() string {
	if t.isWorkframe() {
		return "workframe " + strconv.Quote(t.Name)
	}
	return "tooth " + strconv.Quote(t.Name)
}

// isWorkframe is false for one that has been edited into something that the word would not read back as.
func (t *Tooth) isWorkframe() bool { return t.Workframe && t.Resumes && t.Hold.Release != WhenItEnds }

// needsWhen reports whether the tooth would make no sense without a stimulus.
func (t *Tooth) needsWhen() bool { return len(t.In) == 0 && t.Within == "" && !t.isWorkframe() }

// inFileOrder is the attributes in the order of their lines.
var inFileOrder = slices.SortedFunc(slices.Values(Attributes), func(a, b Attribute) int { return a.place - b.place })

func (t *Tooth) lines() []string {
	lines := []string{t.titleLine()}
	for _, attribute := range inFileOrder {
		for _, s := range attribute.Settings {
			if s.Phrase == "" || !s.Has(t) || s.implied != nil && s.implied(t) {
				continue
			}
			for _, line := range s.lines(t) {
				lines = append(lines, indent+line)
			}
		}
	}
	return lines
}

type writer struct {
	lines   []string
	remarks map[string][]remark // by tooth, those not yet written
}

// block writes the lines of one section, each with its remark.
func (w *writer) block(tooth string, lines ...string) {
	if len(w.lines) > 0 {
		w.lines = append(w.lines, "")
	}
	kept := make([]*remark, len(lines))
	for i, line := range lines {
		kept[i] = w.claim(tooth, func(r remark) bool { return r.canonical == strings.TrimSpace(line) })
	}
	for _, i := range typedOrder(kept) {
		line, r := lines[i], kept[i]
		if r != nil {
			line = r.typed
		} else {
			r = cmp.Or(w.claim(tooth, func(r remark) bool { return r.keyword == strings.Fields(line)[0] }), &remark{})
			if r.beside != "" {
				line += "  " + r.beside
			}
		}
		w.lines = append(append(w.lines, r.above...), line)
	}
	if tooth != "" {
		w.leftovers(tooth)
	}
}

// typedOrder gives the lines that are kept the order in which they were typed. New lines keep their places.
func typedOrder(kept []*remark) []int {
	order := make([]int, len(kept))
	var places []int
	for i, r := range kept {
		order[i] = i
		if r != nil {
			places = append(places, i)
		}
	}
	typed := slices.SortedFunc(slices.Values(places), func(a, b int) int { return kept[a].line - kept[b].line })
	for i, place := range places {
		order[place] = typed[i]
	}
	return order
}

func (w *writer) claim(tooth string, matches func(remark) bool) *remark {
	left := w.remarks[tooth]
	i := slices.IndexFunc(left, matches)
	if i < 0 {
		return nil
	}
	claimed := left[i]
	copy(left[1:], left[:i]) // it is usually the first
	w.remarks[tooth] = left[1:]
	return &claimed
}

// leftovers writes the comments of lines that are gone.
func (w *writer) leftovers(tooth string) {
	for _, r := range w.remarks[tooth] {
		w.lines = append(w.lines, r.above...)
		if r.beside != "" {
			w.lines = append(w.lines, r.beside)
		}
	}
}
