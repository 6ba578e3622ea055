package combs

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

const formatVersion = 1

// Read reads a comb's text. Errors cite name. It calls include, which may be nil, with the path of each included file,
// joined to name's folder. It calls check with the comb and with each that is included, and cites the file at fault.
func Read(name string, data []byte, include func(path string) ([]byte, error), check func(*Comb) error) (*Comb, error) {
	return (&library{read: include, check: check, seen: map[string]*Comb{}, heirs: map[string][]string{}}).parse(name, data)
}

func (l *library) parse(name string, data []byte) (*Comb, error) {
	l.bytes += len(data)
	if l.bytes > LargestComb {
		return nil, &diag.Error{File: name, Cause: fmt.Sprintf("the comb, with all that it includes, is larger than %d MB", LargestComb>>20),
			Remedy: "Remove what is not needed."}
	}
	text, err := disk.Decode(name, data)
	if err != nil {
		return nil, err
	}
	l.open = append(l.open, filepath.Clean(name))
	defer func() { l.open = l.open[:len(l.open)-1] }()
	r := &reader{comb: &Comb{}, library: l}
	if err = r.readLines(text); err == nil {
		l.seen[filepath.Clean(name)] = r.comb
		return r.comb, nil
	}
	fault := &diag.Error{Cause: err.Error()}
	errors.As(err, &fault)
	if fault.File == "" { // and otherwise it lies in an included file
		fault.File, fault.Line = name, max(1, r.line)
	}
	return nil, fault
}

type reader struct {
	*library
	comb          *Comb
	line          int
	section       section
	given         []string // the keywords met in this section
	toothLines    []int
	ruleLines     []int
	otherwiseLine int
}

// A section is a part of the file: 1, 2, 3 and so on for the teeth, or one of these.
type section int

const (
	topSection       section = 0
	agentSection     section = -1
	otherwiseSection section = -2
	includeSection   section = -3
	ruleSection      section = -4
)

func (r *reader) readLines(text string) error {
	var comments []string
	for line := range strings.SplitSeq(text, "\n") {
		r.line++
		code, comment := splitComment(line)
		if strings.TrimSpace(code) == "" {
			if comment != "" {
				comments = append(comments, strings.TrimRightFunc(line, unicode.IsSpace))
			}
			continue
		}
		s := newScanner(code)
		s.readFormula = func(part *scanner) *xstl.Formula { return r.stimulus(part, aboutAnyBody) }
		keyword := barePattern.FindString(s.rest)
		canonical := r.statement(keyword, s)
		if s.fault != nil {
			return s.fault
		}
		if err := r.comb.checkCounts(); err != nil {
			return err
		}
		r.comb.remarks = append(r.comb.remarks, remark{
			section: int(r.section), line: r.line, keyword: keyword, canonical: canonical,
			typed: strings.TrimRightFunc(line, unicode.IsSpace), above: comments, beside: comment,
		})
		if r.section == ruleSection {
			r.comb.remarks[len(r.comb.remarks)-1].tooth = r.comb.Rules[len(r.comb.Rules)-1].key()
		}
		comments, r.given = nil, lists.AppendOnce(r.given, keyword)
	}
	r.comb.remarks = append(r.comb.remarks, remark{keyword: endOfFile, above: comments})
	return r.finish()
}

// splitComment cuts a line at a "#" that begins it or stands alone, outside quotes. "#door" names a body.
func splitComment(line string) (code, comment string) {
	first := len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
	for at, closed := first, true; at < len(line); at++ {
		rest := line[at:]
		switch {
		case rest[0] == '"' && closed: // if one is never closed, neither is any after it
			size := len(quotedPattern.FindString(rest))
			at, closed = at+max(1, size)-1, size > 0
		case rest[0] == '#' && (at == first || len(rest) == 1 || strings.TrimLeftFunc(rest[1:], unicode.IsSpace) != rest[1:]):
			return line[:at], strings.TrimSpace(rest)
		}
	}
	return line, ""
}

// statement reads one line, and returns it as Format would write it.
func (r *reader) statement(keyword string, s *scanner) string {
	c := r.comb
	switch {
	case strings.HasPrefix(s.rest, "<<<<<<<"), strings.HasPrefix(s.rest, "======="):
		s.fail("a merge left a conflict here", "Keep the lines that you want, and remove the marks.")
	case s.accept("comb"):
		const remedy = "The first line is: comb 1."
		if version := s.number("the format's version", remedy); version != formatVersion {
			s.fail(fmt.Sprintf("the file has format %g, and this program reads format %d", version, formatVersion),
				"Open it with a newer Understudy.")
		}
		s.finish(remedy)
		return versionLine
	case s.accept("agent"):
		if r.section != topSection {
			s.fail("the agent must be named once, before the teeth", "Move or remove this line.")
		}
		r.enter(agentSection)
		if s.rest != "" {
			c.Kind = s.name("the agent's kind")
		}
		s.finish("Put each threshold on a line of its own.")
		return c.agentLine()
	case s.accept("tooth"), s.accept("workframe"):
		name := s.name("the tooth's name")
		s.finish(`Put a name of several words in quotes, and "when" and "do" on lines of their own.`)
		t := Tooth{ID: name, Name: name}
		if keyword == "workframe" {
			t.Workframe, t.Resumes, t.Hold.Release = true, true, WhenDone
		}
		c.Teeth, r.toothLines = append(c.Teeth, t), append(r.toothLines, r.line)
		r.enter(section(len(c.Teeth)))
		return t.titleLine()
	case s.accept("rule"):
		name := s.name("the rule's name")
		s.finish("Put a name of several words in quotes.")
		if slices.ContainsFunc(c.Rules, func(other Rule) bool { return other.Name == name }) {
			s.fail(fmt.Sprintf("another rule is also called %q", name), "Rename one of them.")
		}
		c.Rules, r.ruleLines = append(c.Rules, Rule{Name: name}), append(r.ruleLines, r.line)
		r.enter(ruleSection)
		return "rule " + strconv.Quote(name)
	case s.accept("include"), s.accept("group"):
		return r.include(s, keyword == "group")
	case s.accept("otherwise"):
		r.enter(otherwiseSection)
		s.accept("do")
		c.Otherwise, r.otherwiseLine = append(c.Otherwise, s.wholeMode()), r.line
		return "otherwise " + c.Otherwise[len(c.Otherwise)-1].String()
	case r.section == ruleSection:
		return r.ruleStatement(keyword, s, &c.Rules[len(c.Rules)-1])
	case r.section > 0:
		return r.toothStatement(keyword, s, &c.Teeth[r.section-1])
	case slices.Contains(toothKeywords, keyword):
		s.fail(fmt.Sprintf("%q belongs to a tooth", keyword), `Put a line such as this above it: tooth "give way".`)
	case r.section == agentSection:
		return r.agentStatement(keyword, s)
	default:
		s.expected(`"agent", "tooth" or "otherwise"`,
			prose.Suggest(keyword, []string{"comb", "agent", "tooth", "workframe", "rule", "include", "group", "otherwise"},
				`Check that this is a comb file, such as "trainer learn" writes.`))
	}
	return ""
}

func (r *reader) enter(next section) { r.section, r.given = next, nil }

// finish makes the checks that need the whole file.
func (r *reader) finish() error {
	c, outlined := r.comb, r.comb.outlined()
	for i := range c.Teeth {
		r.line = r.toothLines[i]
		if t := &c.Teeth[i]; t.When == nil && !t.needsWhen() {
			t.When, _ = xstl.Parse(always)
		}
		if err := outlined.checkTooth(&c.Teeth[i]); err != nil {
			return err
		}
	}
	for i := range c.Rules {
		r.line = r.ruleLines[i]
		if err := outlined.checkRule(&c.Rules[i]); err != nil {
			return err
		}
	}
	r.line = cmp.Or(r.otherwiseLine, r.line)
	if r.otherwiseLine == 0 {
		// Every comb ends so, which shows up a file that was cut short.
		return &diag.Error{Cause: `the comb has no "otherwise" line`,
			Remedy: `End it with what the agent does when no tooth acts: "otherwise go", or "otherwise halt".`}
	}
	if len(r.heirs) > 0 {
		c.heirs = r.heirs
	}
	c.labelRemarks()
	r.comb = c.AwaitingArrivals(nil)
	return r.check(r.comb)
}
