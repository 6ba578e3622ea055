package condnet

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"understudy/scene/diag"
	"understudy/xstl"
)

// An include is one such line of a comb.
type include struct {
	path   string
	phases []string
}

func (in include) line() string {
	if len(in.phases) > 0 {
		return listLine("include "+strconv.Quote(in.path)+" in", in.phases...)
	}
	return "include " + strconv.Quote(in.path)
}

// A library reads a comb and those that it includes.
type library struct {
	read func(path string) ([]byte, error)
	open []string // the files being read, the outermost first
	seen []string
}

const mostIncluded = 200

func (r *reader) include(s *scanner) string {
	start := *s
	in := include{path: s.name(`a file's name in quotes, such as "common.comb"`)}
	if s.accept("in") {
		in.phases = s.names("a phase")
	}
	if s.finish(`Write it as in: include "common.comb".`); s.fault != nil {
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
	}
	return in.line()
}

// load reads a file that the one in hand includes. It is nil if it has been included already.
func (l *library) load(written string) (*Comb, error) {
	// A comb written on Windows may have backslashes.
	path := filepath.Join(filepath.Dir(l.open[len(l.open)-1]), filepath.FromSlash(strings.ReplaceAll(written, `\`, "/")))
	switch at := slices.Index(l.open, path); {
	case at >= 0:
		return nil, &diag.Error{Cause: "these files include each other: " + strings.Join(append(slices.Clip(l.open[at:]), path), " includes "),
			Remedy: "Move the teeth that they share to a file of their own, and include that from both."}
	case slices.Contains(l.seen, path):
		return nil, nil
	case l.read == nil:
		return nil, &diag.Error{Cause: "this comb was not read from a file, so it cannot include one", Remedy: "Copy the other comb's teeth here."}
	case len(l.seen) == mostIncluded:
		return nil, &diag.Error{Cause: fmt.Sprintf("more than %d files are included", mostIncluded), Remedy: "Join some of them."}
	}
	l.seen = append(l.seen, path)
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
		if channel.Actions = slices.DeleteFunc(channel.Actions, func(action string) bool { return c.ChannelOf(action) != mainChannel }); len(channel.Actions) > 0 {
			c.Channels, c.borrowed = append(c.Channels, channel), append(c.borrowed, channel.line())
		}
	}
	c.borrowNames("external", &c.External, other.External)
	c.borrowNames("phases", &c.Phases, other.Phases)
	for _, definition := range other.Vocabulary.Added() {
		if larger, clash := c.Vocabulary.Define(definition); clash == nil { // its teeth keep their own meaning of a phrase
			c.Vocabulary, c.borrowed = larger, append(c.borrowed, "define "+definition)
		}
	}
	for _, tooth := range other.Teeth {
		if tooth.From = in.path; len(tooth.In) == 0 {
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
