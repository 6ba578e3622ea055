package recorder

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/prose"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
	"understudy/xstl"
)

// A Describer tells frames in the fragment of XSTL from which the learner draws its stimuli.
// A frame has exactly one description.
type Describer struct {
	Agent      string
	Thresholds xstl.Thresholds
	// Points is how many representative points the agent has along each side: 1 (or 0) for its centre, 2 for its corners.
	Points int
	// About keeps to the bodies with these kinds or ids. With none it takes all.
	About []string
}

// An Assertion says how one body stands to the agent.
type Assertion struct {
	Body  string // its id
	XSTL  string
	Words string
}

// Frame describes the agent itself, if it has a state, an event or a word in a variable,
// and then each body within far, in order of id. In a view that is [Perceived], that takes in the remembered ones.
func (d *Describer) Frame(view *scene.View) (assertions []Assertion) {
	me := view.Body(d.Agent)
	if me == nil {
		return nil
	}
	for i := range view.Bodies {
		body := &view.Bodies[i]
		kind := scene.BareKind(body.Kind)
		wanted := len(d.About) == 0 || slices.Contains(d.About, kind) || slices.Contains(d.About, body.ID)
		if body != me && wanted && me.Box.Gap(&body.Box) <= d.Thresholds.Value("far", kind) {
			assertions = append(assertions, d.other(view, me, body))
		}
	}
	slices.SortFunc(assertions, func(a, b Assertion) int { return cmp.Compare(a.Body, b.Body) })
	if own := qualitiesOf(me.Body, me.ID); len(own) > 0 {
		assertions = slices.Insert(assertions, 0, Assertion{me.ID, "I am " + own.text(), "I am " + own.words()})
	}
	return assertions
}

func (d *Describer) other(view *scene.View, me, body *scene.Seen) Assertion {
	points, sighting := max(1, d.Points), fragment.Sight(view, me, body, d.Thresholds.Value("still", body.Kind), 0)
	sighting.Traits &^= fragment.WhollyLeft | fragment.WhollyRight
	ways := fragment.Walkthroughs(&me.Box, &body.Box, points)
	if !slices.ContainsFunc(ways, func(way fragment.Walkthrough) bool { return way[2] != 0 }) {
		sighting.Traits &^= fragment.Above | fragment.Below // true of nearly any two centres, and news only if the way leads up or down
	}
	if body.Remembered() {
		sighting.Traits &^= fragment.Motions
	}
	list := qualitiesOf(body.Body, me.ID)
	slices.Sort(sighting.On)
	for _, ground := range slices.Compact(sighting.On) {
		on := "on " + prose.Article(ground)
		list = append(list, phrase{on + strconv.Quote(ground), on + ground})
	}
	for _, text := range d.placeAndMotion(&sighting, len(me.Path) > 0) {
		if text == "left" || text == "right" {
			list = append(list, phrase{text, "to the " + text})
		} else {
			list = append(list, phrase{text, text})
		}
	}
	subject, noun, verb := "a body is ", strings.TrimSpace(scene.BareKind(body.Kind)+" "+body.ID), "is"
	if body.Kind != "" {
		subject = fmt.Sprintf("%s%q is ", prose.Article(body.Kind), body.Kind)
	}
	if body.Remembered() {
		verb = "was last seen"
	}
	return Assertion{Body: body.ID,
		XSTL:  tidy(subject + list.text() + " and " + fragment.WalkText(ways, points)),
		Words: fmt.Sprintf("%s %s %s; %s", noun, verb, list.words(), fragment.WalkWords(ways))}
}

func (d *Describer) placeAndMotion(s *fragment.Sighting, hasPath bool) []string {
	limit := func(name string) float64 { return d.Thresholds.Value(name, scene.BareKind(s.Body.Kind)) }
	texts := s.Traits.Phrases()
	if s.OffLine <= limit("path") && s.Traits&fragment.Ahead != 0 {
		texts[0] = "in front"
	}
	if hasPath && s.OffPath <= limit("path") {
		texts = append(texts, "on my path")
	}
	if hasPath && s.Crossing <= limit("late") {
		texts = append(texts, "about to cross my path")
	}
	if s.Contact <= limit("soon") {
		texts = append(texts, "reached soon")
	}
	switch {
	case s.Gap <= limit("near"):
		return append(texts, "near")
	case s.Gap <= limit("medium"):
		return append(texts, "medium")
	}
	return append(texts, "far")
}

// tidy drops the quotes that a formula does not need.
func tidy(text string) string {
	if formula, err := xstl.Parse(text); err == nil {
		return formula.String()
	}
	return text
}

// A phrase is one thing that a body is, in XSTL and in plain words.
type phrase struct{ text, words string }

type phrases []phrase

func qualitiesOf(body *scene.Body, agent string) (list phrases) {
	for _, state := range scene.Split(body.State) {
		list = append(list, phrase{fmt.Sprintf("%q", state), state})
	}
	for _, event := range fragment.Heard(nil, body, agent) {
		list = append(list, phrase{fmt.Sprintf("emitting %q", event.Name), "emitting “" + event.Name + "”"})
	}
	for _, name := range slices.Sorted(maps.Keys(body.Vars)) {
		if word := body.Vars[name].Word; word != "" {
			list = append(list, phrase{fmt.Sprintf("its %q = %q", name, word), fmt.Sprintf("with %s “%s”", name, word)})
		}
	}
	return list
}

func (list phrases) text() string {
	var texts []string
	for _, p := range list {
		texts = append(texts, p.text)
	}
	return strings.Join(texts, " and ")
}

func (list phrases) words() string {
	var words []string
	for _, p := range list {
		words = append(words, p.words)
	}
	return prose.List(words, "and")
}
