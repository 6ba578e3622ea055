package directeditor

import (
	"slices"
	"strconv"
	"strings"

	"understudy/internal/project"
	"understudy/playback/procedure"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/widgets/form"
	"understudy/xstl"
)

var (
	relations = []string{"touching", "on", "near", "above"}
	motions   = []string{"moving", "still"}
)

// A claim is a condition that menus can state: a body is in a state, moves or not, or stands so to another.
type claim struct{ body, is, other string }

func (c claim) text() string {
	text := project.Mention(c.body) + " is "
	switch state, isState := strings.CutPrefix(c.is, stateWords); {
	case isState:
		return text + strconv.Quote(state)
	case c.other != "":
		return text + c.is + " " + project.Mention(c.other)
	}
	return text + c.is
}

const stateWords = "in the state "

func (c choices) predicates() []string {
	words := union(relations, motions)
	for _, state := range c.states() {
		words = append(words, stateWords+state)
	}
	return words
}

// claimIn finds the claim that a formula states, among those about the bodies that it names.
func (c choices) claimIn(when *xstl.Formula) (claim, bool) {
	ids := []string{""}
	for _, name := range when.Names() {
		if name.Sort == xstl.BodyName {
			ids = append(ids, name.Text)
		}
	}
	if len(ids) > 3 {
		return claim{}, false
	}
	for _, is := range c.predicates() {
		for _, body := range ids[1:] {
			for _, other := range ids {
				candidate := claim{body, is, other}
				if stated, err := xstl.Parse(candidate.text()); err == nil && stated.String() == when.String() {
					return candidate, true
				}
			}
		}
	}
	return claim{}, false
}

func (c choices) usualCondition() (*xstl.Formula, error) {
	return xstl.Parse(claim{body: c.scene.Trainee, is: "moving"}.text())
}

func (s stepEditor) setCondition(when *xstl.Formula) error {
	return s.change("the condition", func(step *procedure.Step) { step.When = when })
}

func (s stepEditor) typeCondition(text string) error {
	when, err := xstl.Parse(text)
	if err != nil {
		return form.Refuse("", "%s", menus.Complaint(err))
	}
	return s.setCondition(when)
}

func (s stepEditor) conditionFields() (fields []form.Field) {
	bodies := s.choices().bodies()
	if c, simple := s.choices().claimIn(s.step.When); simple {
		fields = append(fields,
			oneOf("The body", c.body, bodies, func(id string) error { return s.typeCondition(claim{id, c.is, c.other}.text()) }),
			oneOf("Is", c.is, s.choices().predicates(), func(is string) error {
				other := ""
				if slices.Contains(relations, is) {
					other = firstOf(replaced(union([]string{c.other}, replaced(bodies, c.body), bodies), ""))
				}
				return s.typeCondition(claim{c.body, is, other}.text())
			}))
		if c.other != "" {
			fields = append(fields,
				oneOf("The other body", c.other, bodies, func(id string) error { return s.typeCondition(claim{c.body, c.is, id}.text()) }))
		}
	}
	text := form.Text("The condition, which can also be typed", s.step.When.String(), s.typeCondition).OnLines()
	return append(fields, text,
		oneOrNone("“I” and “me” are", s.step.As, "nobody", bodies, func(id string) error {
			return s.change("the condition", func(step *procedure.Step) { step.As = id })
		}),
		form.Number("Margin before it ends, m", s.step.Margin, func(metres float64) error {
			return s.change("the margin", func(step *procedure.Step) { step.Margin = metres })
		}))
}
