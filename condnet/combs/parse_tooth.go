package combs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

var toothKeywords = func() (keywords []string) {
	for _, attribute := range inFileOrder {
		for _, setting := range attribute.Settings {
			if setting.Phrase != "" {
				keywords = lists.AppendOnce(keywords, setting.keyword())
			}
		}
	}
	return keywords
}()

// toothStatement reads one line of a tooth, and returns it as Format would write it.
func (r *reader) toothStatement(keyword string, s *scanner, t *Tooth) string {
	start := *s
	attribute, setting := s.setting()
	if setting == nil {
		return ""
	}
	key := fmt.Sprint(keyword, attribute.place) // two attributes may share a keyword
	if keyword != "do" && keyword != "detect" && slices.Contains(r.given, key) {
		*s = start
		s.fail(fmt.Sprintf("the tooth already has a %q line", keyword), `Join the two, or start another tooth above this line: tooth "its name".`)
	}
	r.given = lists.AppendOnce(r.given, key)
	if setting.Field != nil {
		r.operand(s, setting, t)
	}
	s.finish(`Put a name of several words in quotes: "give way".`)
	if setting.Field == nil || s.fault != nil {
		return setting.Phrase
	}
	lines := setting.lines(t)
	return lines[len(lines)-1]
}

// setting takes the phrase that begins a tooth's line. It returns nil after a fault.
func (s *scanner) setting() (*Attribute, *Setting) {
	keyword := barePattern.FindString(s.rest)
	if !slices.Contains(toothKeywords, keyword) {
		s.expected("a line of a tooth", prose.Suggest(keyword, append([]string{"tooth", "workframe", "rule", "otherwise"}, toothKeywords...),
			"Begin it with one of: "+strings.Join(toothKeywords, ", ")+"."))
		return nil, nil
	}
	s.accept(keyword)
	var wanted []string
	var remedy string
	for i := range Attributes {
		attribute := &Attributes[i]
		for j, setting := range attribute.Settings {
			first, second, _ := strings.Cut(setting.Phrase, " ")
			if first != keyword {
				continue
			}
			if second == "" || s.accept(second) {
				return attribute, &attribute.Settings[j]
			}
			wanted = append(wanted, strconv.Quote(second))
			if len(wanted) == 1 {
				remedy = "The line is: " + setting.Phrase + "."
			} else {
				remedy = cmp.Or(attribute.remedy, remedy)
			}
		}
	}
	s.expected(prose.List(wanted, "or"), remedy)
	return nil, nil
}

// operand reads what follows a setting's phrase into the tooth.
func (r *reader) operand(s *scanner, setting *Setting, t *Tooth) {
	switch field := setting.Field(t).(type) {
	case *string:
		*field = s.name(setting.operand)
	case *[]string:
		*field = s.names(setting.operand)
	case *int:
		value, _ := s.literal()
		*field = int(value.Number)
		if float64(*field) != value.Number || *field == 0 {
			s.fail(prose.Article(setting.Phrase)+setting.Phrase+" is a whole number other than 0",
				"Write it as in: "+setting.Phrase+" 5. A tooth with none has 0.")
		}
	case *scene.Time:
		*field = s.duration()
	case **xstl.Formula:
		*field = r.stimulus(s, asWritten)
	case *[]Mode:
		*field = append(*field, s.wholeMode())
	case *Hold:
		*field = r.hold(s)
	case *[]Detectable:
		*field = append(*field, r.detectable(s))
	default:
		setting.Raise(t)
	}
}

func asWritten(f *xstl.Formula) *xstl.Formula { return f }

// stimulus reads the rest of the line as a formula, and checks that an agent can perceive it.
func (r *reader) stimulus(s *scanner, complete func(*xstl.Formula) *xstl.Formula) *xstl.Formula {
	formula, err := r.comb.Vocabulary.Parse(s.rest)
	if err == nil {
		_, err = r.stimuli.Add(complete(formula), r.comb.Thresholds)
	}
	s.adopt(err)
	return formula
}
