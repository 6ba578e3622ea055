package combs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/prose"
	"understudy/xstl"
)

func (r *reader) toothStatement(keyword string, s *scanner, t *Tooth) (canonical string) {
	if keyword != "do" && keyword != "detect" && slices.Contains(r.given, keyword) {
		s.fail(fmt.Sprintf("the tooth already has a %q line", keyword), `Join the two, or start another tooth above this line: tooth "its name".`)
	}
	switch {
	case s.accept("id"):
		t.ID = s.name("an id")
		canonical = "id " + nameText(t.ID)
	case s.accept("lesson"):
		t.Lesson = s.name("the lesson's name")
		canonical = "lesson " + nameText(t.Lesson)
	case s.accept("seal"):
		t.Seal = s.name("the seal")
		canonical = listLine(keyword, t.Seal)
	case s.accept("pinned"):
		t.Pinned, canonical = true, keyword
	case s.accept("resume"):
		t.Resumes, canonical = true, keyword
	case s.accept("when"):
		if t.When = r.stimulus(s, func(f *xstl.Formula) *xstl.Formula { return f }); s.fault == nil {
			canonical = "when " + t.When.String()
		}
	case s.accept("do"):
		t.Do = append(t.Do, s.wholeMode())
		canonical = "do " + t.Do[len(t.Do)-1].String()
	case s.accept("hold"):
		if t.Hold = r.hold(s); s.fault == nil {
			canonical = t.Hold.line()
		}
	case s.accept("detect"):
		if t.Detects = append(t.Detects, r.detectable(s)); s.fault == nil {
			canonical = t.Detects[len(t.Detects)-1].line()
		}
	case s.accept("target"):
		canonical = s.target(t)
	case s.accept("for"):
		canonical = s.binding(t)
	case s.accept("within"):
		t.Within = s.name("an activity")
		canonical = listLine(keyword, t.Within)
	case s.accept("priority"):
		value, _ := s.literal()
		if t.Priority = int(value.Number); float64(t.Priority) != value.Number || t.Priority == 0 {
			s.fail("a priority is a whole number other than 0", "Write it as in: priority 5. A tooth with none has 0.")
		}
		canonical = "priority " + strconv.Itoa(t.Priority)
	case s.accept("repeat"):
		t.Cooldown, canonical = AtOnce, keyword
	case s.accept("once"):
		if t.OnceEach, canonical = true, "once each"; !s.accept("each") {
			s.expected(`"each"`, "The line is: once each.")
		}
	case s.accept("cooldown"):
		t.Cooldown = s.duration()
		canonical = "cooldown " + t.Cooldown.String() + " s"
	case s.accept("in"):
		t.In = s.names("a phase")
		canonical = listLine(keyword, t.In...)
	case s.accept("enter"):
		t.Enter = s.name("a phase")
		canonical = listLine(keyword, t.Enter)
	case s.accept("afterwards"):
		t.Afterwards = s.name("a phase")
		canonical = listLine(keyword, t.Afterwards)
	default:
		s.expected("a line of a tooth", prose.Suggest(keyword, append([]string{"tooth", "workframe", "rule", "otherwise"}, toothKeywords...),
			"Begin it with one of: "+strings.Join(toothKeywords, ", ")+"."))
	}
	s.finish(`Put a name of several words in quotes: "give way".`)
	return canonical
}

func (s *scanner) binding(t *Tooth) (canonical string) {
	if t.Each = s.accept("each"); t.Each {
		return "for each"
	}
	if t.All = s.accept("all"); !t.All {
		s.expected(`"each" or "all"`, "A time belongs on the line of its action, as in: do stop for 2 s.")
	}
	return "for all"
}

func (s *scanner) target(t *Tooth) (canonical string) {
	switch {
	case s.accept("first"):
		t.First = true
		return "target first"
	case s.accept("least"):
		t.Least = s.name("a variable")
		return listLine("target least", t.Least)
	case s.accept("most"):
		t.Most = s.name("a variable")
		return listLine("target most", t.Most)
	case !s.accept("nearest"):
		s.expected(`"nearest", "first", "least" or "most"`, `To aim an action at something else, write it as in: do run at #door.`)
	}
	return "target nearest"
}

// stimulus reads the rest of the line as a formula, and checks that an agent can perceive it.
func (r *reader) stimulus(s *scanner, complete func(*xstl.Formula) *xstl.Formula) *xstl.Formula {
	formula, err := r.comb.Vocabulary.Parse(s.rest)
	if err == nil {
		_, err = r.stimuli.Add(complete(formula), r.comb.Thresholds)
	}
	s.adopt(err)
	return formula
}

func (r *reader) hold(s *scanner) (h Hold) {
	const remedy = `Write "hold for 3 s", "hold 3 s longer", "hold while ...", "hold until ..." or "hold until done".`
	switch {
	case s.accept("for"):
		return Hold{Release: After, Time: s.duration()}
	case s.accept("while"):
		return Hold{Release: While, Stimulus: r.stimulus(s, aboutAnyBody)}
	case s.accept("until"):
		if s.rest == "done" && s.accept("done") {
			return Hold{Release: WhenDone}
		}
		return Hold{Release: Until, Stimulus: r.stimulus(s, aboutAnyBody)}
	case !s.startsNumber():
		s.expected("how long to hold", remedy)
	}
	if h = (Hold{Release: Longer, Time: s.duration()}); !s.accept("longer") {
		s.expected(`"longer"`, remedy)
	}
	return h
}
