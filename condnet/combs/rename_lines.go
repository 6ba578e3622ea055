package combs

import (
	"strings"

	"understudy/scene"
	"understudy/xstl"
)

// IncludedFile is the sort of the path in an include line.
const IncludedFile xstl.Sort = "included file"

// Includes lists the comb's include lines, without that word.
func (c *Comb) Includes() (lines []string) {
	for _, in := range c.includes {
		lines = append(lines, strings.TrimPrefix(in.line(), "include "))
	}
	return lines
}

// Mentions lists the names that are written in the file that the comb was read from, as often as they are written.
func (c *Comb) Mentions() (names []xstl.Name) {
	c.EachPlace(func(_ int, place xstl.Place) { names = append(names, xstl.Written([]xstl.Place{place})...) })
	return names
}

// EachPlace visits the Mentions with their lines and owners, and the names in the phrases that the file uses.
func (c *Comb) EachPlace(visit func(line int, place xstl.Place)) {
	c.eachLine(func(r remark, code string, read lineReader) {
		for _, place := range read(code) {
			visit(r.line, place)
		}
	})
}

// Subject is the kind of the body that the tooth binds, if it binds one. It is empty for any kind.
func (t *Tooth) Subject() (kind string, has bool) {
	if kind, has = t.When.Subject(); !has {
		return "", false
	}
	return scene.BareKind(kind), true
}

// bound makes "it" the body of a tooth.
func (t *Tooth) bound(places []xstl.Place) []xstl.Place {
	kind, _ := t.Subject()
	for i := range places {
		if places[i].Of.Subject {
			places[i].Of = xstl.Owner{Kind: kind}
		}
	}
	return places
}

// A lineReader lists the names in one line with no comment. It lists none if the line cannot be read.
type lineReader func(code string) []xstl.Place

// eachLine visits the lines of the comb's own file, each with a reader that knows the phrases defined above it.
func (c *Comb) eachLine(visit func(r remark, code string, read lineReader)) {
	var defined xstl.Vocabulary
	for _, r := range c.remarks {
		vocabulary := c.Vocabulary
		if r.keyword == "define" {
			vocabulary = defined
			defined, _ = defined.Define(strings.TrimPrefix(r.canonical, "define ")) // it has been read before
		}
		code, _ := splitComment(r.typed)
		visit(r, code, func(code string) []xstl.Place {
			s := newScanner(code)
			s.formulasIn(vocabulary)
			places := s.mentions(vocabulary, section(r.section))
			switch {
			case s.fault != nil || s.rest != "":
				return nil
			case r.section > 0:
				return c.Teeth[r.section-1].bound(places)
			}
			return places
		})
	}
}

// mentions has a case for each line in which a name from the scene can stand.
func (s *scanner) mentions(vocabulary xstl.Vocabulary, in section) []xstl.Place {
	formula := func(before, after string) []xstl.Place {
		f, err := vocabulary.Parse(before + s.take(len(s.rest)) + after)
		if err != nil {
			return nil
		}
		return f.Places()
	}
	switch {
	case s.accept("agent"):
		return named(xstl.KindName, s.name("a kind"))
	case s.accept("include"):
		path := s.name("a file")
		s.rest = ""
		return named(IncludedFile, path)
	case s.accept("group"):
		return named(IncludedFile, s.name("a group")+".comb")
	case in == ruleSection && s.accept("when"):
		return formula("", "")
	case in == ruleSection && s.accept("conclude"):
		return modeOf([]Conclusion{s.conclusion()}).mentions()
	case in > 0 && s.accept("detect"):
		detected, d := s.detected()
		s.rest = detected.rest
		return append(formula("", ""), modeOf(d.Concludes).mentions()...)
	case s.accept("otherwise"):
		s.accept("do")
		return s.wholeMode().mentions()
	case in > 0 && s.accept("do"):
		return s.wholeMode().mentions()
	case in > 0 && (s.accept("when") || s.accept("hold") && (s.accept("while") || s.accept("until"))):
		return formula("", "")
	case in > 0:
		if _, setting := s.setting(); setting != nil && setting.operand == aVariable {
			return named(xstl.VariableName, s.name(aVariable))
		}
		return nil
	case in != agentSection, s.accept("phases"), s.accept("margin"), s.accept("comb"), s.accept("senses"):
		return nil
	case s.accept("belief"):
		name := s.name("a belief")
		s.rest = ""
		return named(xstl.VariableName, name)
	case s.accept("define"):
		return formula("define ", "; true")
	case s.accept("channel"):
		s.name("a channel")
		s.accept(":")
		return named(xstl.ActionName, s.names("an action")...)
	case s.accept("external"):
		return named(xstl.ActionName, s.names("an action")...)
	}
	return formula("true where ", "")
}

var referenceSorts = map[Source]xstl.Sort{MyVariable: xstl.OwnName, ItsVariable: xstl.VariableName, Parameter: xstl.ThresholdName}

func (m Mode) mentions() (names []xstl.Place) {
	m.each(func(part Mode) { names = append(names, named(xstl.ActionName, scene.Split(part.Action)...)...) })
	for _, name := range m.movementNames() {
		if name.Sort != xstl.StateName {
			names = append(names, xstl.Place{Name: name})
		}
	}
	for _, movement := range m.Movements() {
		for _, whom := range movement.Whoms() {
			if whom.State != "" {
				names = append(names, xstl.Place{Name: xstl.Name{Sort: xstl.StateName, Text: whom.State},
					Of: xstl.Owner{Kind: scene.BareKind(whom.Kind)}})
			}
		}
	}
	for _, formula := range m.Formulas() {
		names = append(names, formula.Places()...)
	}
	m.EachReference(func(r Reference) {
		if sort, has := referenceSorts[r.Source]; has {
			names = append(names, named(sort, r.Name)...)
		}
	})
	return names
}

// named gives names that stand outside formulas. There another body's variable is the subject's, and all else is the agent's.
func named(sort xstl.Sort, texts ...string) (names []xstl.Place) {
	for _, text := range texts {
		owner := xstl.Owner{Agent: sort != xstl.VariableName, Subject: sort == xstl.VariableName}
		names = append(names, xstl.Place{Name: xstl.Name{Sort: sort, Text: text}, Of: owner})
	}
	return names
}
