package combs

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/lists"
	"understudy/xstl"
)

// An include is one such line of a comb.
type include struct {
	path   string
	phases []string
	group  string // if it is a group line
}

func (in include) line() string {
	if in.group != "" {
		return listLine("group", in.group)
	}
	if len(in.phases) > 0 {
		return listLine("include "+strconv.Quote(in.path)+" in", in.phases...)
	}
	return "include " + strconv.Quote(in.path)
}

// A library reads a comb and those that it includes.
type library struct {
	read  func(path string) ([]byte, error)
	check func(*Comb) error
	open  []string         // the files being read, the outermost first
	seen  map[string]*Comb // those that have been read

	bytes   int          // in all those files
	stimuli xstl.Stimuli // all that they have, so that together they keep to the limits

	group string // whose file is being read, if any
	heirs map[string][]string
}

func (r *reader) include(s *scanner, isGroup bool) string {
	start, in := *s, include{}
	if isGroup {
		in.group = s.name("a group's name")
		in.path = in.group + ".comb"
		if r.group != "" {
			r.heirs[in.group] = lists.AppendOnce(r.heirs[in.group], r.group)
		}
		defer func(outer string) { r.group = outer }(r.group)
		r.group = in.group
	} else {
		in.path = s.name(`a file's name in quotes, such as "common.comb"`)
		if s.accept("in") {
			in.phases = s.names("a phase")
		}
	}
	s.finish(`Write it as in: include "common.comb", or: group crew.`)
	if s.fault != nil {
		return ""
	}
	r.enter(includeSection)
	r.comb.includes = append(r.comb.includes, in)
	other, err := r.load(in.path)
	if fault := (*diag.Error)(nil); errors.As(err, &fault) && fault.Line > 0 {
		s.fault = fault
	} else if fault != nil {
		*s = start
		s.fail(fault.Cause, fault.Remedy)
	} else if other != nil {
		s.adopt(r.comb.borrow(other, in))
		r.toothLines = append(r.toothLines, slices.Repeat([]int{r.line}, len(r.comb.Teeth)-len(r.toothLines))...)
		r.ruleLines = append(r.ruleLines, slices.Repeat([]int{r.line}, len(r.comb.Rules)-len(r.ruleLines))...)
	}
	return in.line()
}

// load reads a file that the one in hand includes. One that has been included already comes without its teeth and rules.
func (l *library) load(written string) (*Comb, error) {
	// A comb written on Windows may have backslashes.
	path := filepath.Join(filepath.Dir(l.open[len(l.open)-1]), filepath.FromSlash(strings.ReplaceAll(written, `\`, "/")))
	switch at := slices.Index(l.open, path); {
	case at >= 0:
		return nil, &diag.Error{Cause: "these files include each other: " + strings.Join(append(slices.Clip(l.open[at:]), path), " includes "),
			Remedy: "Move the teeth that they share to a file of their own, and include that from both."}
	case l.seen[path] != nil:
		declarations := l.seen[path].Clone()
		declarations.Teeth, declarations.Rules = nil, nil
		return declarations, nil
	case l.read == nil:
		return nil, &diag.Error{Cause: "this comb was not read from a file, so it cannot include one",
			Remedy: "Copy the other comb's teeth here."}
	case len(l.seen)+len(l.open) > mostIncluded:
		return nil, &diag.Error{Cause: fmt.Sprintf("more than %d files are included", mostIncluded), Remedy: "Join some of them."}
	}
	data, err := l.read(path)
	if err != nil {
		fault := diag.FileError(path, err)
		errors.As(err, &fault)
		return nil, &diag.Error{Cause: fmt.Sprintf("%s cannot be included: %s", path, fault.Cause), Remedy: fault.Remedy}
	}
	return l.parse(path, data)
}

// borrow takes over another comb's teeth, and what they need that c lacks.
func (c *Comb) borrow(other *Comb, in include) (err error) {
	for _, t := range other.Thresholds {
		if !slices.ContainsFunc(c.Thresholds, func(own xstl.Threshold) bool { return own.Name == t.Name && own.For == t.For }) {
			c.Thresholds, c.borrowed = append(c.Thresholds, t), append(c.borrowed, t.String())
		}
	}
	for _, channel := range other.Channels {
		channel.Actions = slices.DeleteFunc(slices.Clone(channel.Actions),
			func(action string) bool { return c.ChannelOf(action) != MainChannel })
		if len(channel.Actions) > 0 {
			c.Channels, c.borrowed = append(c.Channels, channel), append(c.borrowed, channel.line())
		}
	}
	if c.Rate == 0 && other.Rate > 0 {
		c.Rate, c.borrowed = other.Rate, append(c.borrowed, rateLine(other.Rate))
	}
	if !c.Senses.Limited() && other.Senses.Limited() {
		c.Senses, c.borrowed = other.Senses, append(c.borrowed, sensesLine(other.Senses))
	}
	for _, belief := range other.Beliefs {
		if !slices.Contains(c.BeliefNames(), belief.Name) {
			c.Beliefs, c.borrowed = append(c.Beliefs, belief), append(c.borrowed, beliefLine(belief))
		}
	}
	for _, rule := range other.Rules {
		rule.From, rule.Group = in.path, cmp.Or(rule.Group, in.group)
		c.Rules = append(c.Rules, rule)
	}
	c.borrowNames("external", &c.External, other.External)
	c.borrowNames("phases", &c.Phases, other.Phases)
	for _, definition := range other.Vocabulary.Added() {
		if larger, clash := c.Vocabulary.Define(definition); clash == nil { // its teeth keep their own meaning of a phrase
			c.Vocabulary, c.borrowed = larger, append(c.borrowed, "define "+definition)
		}
	}
	for _, tooth := range other.Teeth {
		tooth.From, tooth.Group = in.path, cmp.Or(tooth.Group, in.group)
		if len(tooth.In) == 0 {
			tooth.In = in.phases
		}
		if c.Tooth(tooth.ID) != nil {
			err = &diag.Error{Cause: fmt.Sprintf("%s also has a tooth with the id %q", in.path, tooth.ID), Remedy: "Rename one of them."}
		}
		c.Teeth = append(c.Teeth, tooth)
	}
	return err
}

func (c *Comb) borrowNames(keyword string, own *[]string, others []string) {
	for _, name := range others {
		if !slices.Contains(*own, name) {
			*own, c.borrowed = append(*own, name), append(c.borrowed, listLine(keyword, name))
		}
	}
}
