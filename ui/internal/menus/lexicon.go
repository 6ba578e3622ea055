package menus

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// A Lexicon is what the menus can offer an agent of one kind.
type Lexicon struct {
	project *project.Project
	kind    *project.Kind
	options map[string][]string // by the name of a blank, as a formula writes them
}

// NewLexicon gathers the names in a project, and in takes that may come from a game with others.
func NewLexicon(p *project.Project, kind *project.Kind, takes []*scene.Take) *Lexicon {
	l := &Lexicon{project: p, kind: kind,
		options: map[string][]string{"comparison": {"<", "<=", "=", "!=", ">=", ">"}, "equality": {"=", "!="}}}
	l.addVariables("my", kind.Variables.Start)
	for _, other := range p.Kinds {
		if other.Scenery {
			continue
		}
		l.add("kind", other.Name)
		l.addVariables("its", other.Variables.Start)
		l.add("its body", other.VariablesHolding("body")...)
		for _, action := range other.Actions {
			own, given := action.Effect.States()
			l.add("action", action.Name)
			l.add("state", slices.Concat(own, scene.Split(action.Effect.From), given)...)
			l.add("event", action.Effect.Event())
		}
	}
	for _, name := range kind.VariablesHolding("body") {
		l.add("my body", name)
	}
	for _, set := range p.Scenes {
		l.addScene(set)
	}
	for _, take := range takes {
		l.addTake(take)
	}
	return l
}

func (l *Lexicon) addTake(take *scene.Take) {
	const stride = 10 // frames; a kind or a state lasts longer, and an event does not
	for i, frame := range take.Frames {
		for j := range frame.Bodies {
			body := &frame.Bodies[j]
			if i%stride == 0 {
				l.add("kind", body.Kind)
				l.add("state", scene.Split(body.State)...)
			}
			for _, event := range body.Events {
				l.add("event", event.Name)
			}
		}
	}
}

// Doubt tells of the first kind, state or event in a comb that the lexicon lacks. The real game may have it, so it is no error.
func (l *Lexicon) Doubt(comb *combs.Comb) string {
	for _, name := range comb.Names() {
		var known []string
		if name.Sort == xstl.KindName {
			name.Text = scene.BareKind(name.Text)
		}
		for _, option := range l.options[string(name.Sort)] {
			known = append(known, plain(option))
		}
		if undeclared := name.Sort == xstl.KindName || name.Sort == xstl.StateName || name.Sort == xstl.EventName; undeclared &&
			!slices.Contains(known, name.Text) {
			return fmt.Sprintf("No scene or take has the %s %q. %s", name.Sort, name.Text, prose.Suggest(name.Text, known, "Check its spelling."))
		}
	}
	return ""
}

func (l *Lexicon) addScene(set *project.Scene) {
	l.addVariables("world", set.Variables.Start)
	if set.SideOn != nil {
		l.add("event", playback.Fell)
	}
	for _, route := range set.Routes {
		l.add("route", route.Name)
	}
	for _, role := range set.Cast {
		if role.Kind.Scenery {
			continue
		}
		l.add("id", role.ID)
		l.add("state", scene.Split(role.State)...)
		for _, move := range role.Pattern {
			l.add("state", scene.Split(move.State)...)
			l.add("event", move.Emit)
		}
	}
}

func (l *Lexicon) add(blank string, names ...string) {
	for _, name := range names {
		if quoted := strconv.Quote(name); name != "" && !slices.Contains(l.options[blank], quoted) {
			l.options[blank] = append(l.options[blank], quoted)
		}
	}
}

func (l *Lexicon) addVariables(owner string, start map[string]scene.Value) {
	for _, name := range slices.Sorted(maps.Keys(start)) {
		if word := start[name].Word; word != "" {
			l.add(owner+" word", name)
			l.add("word", word)
		} else {
			l.add(owner+" number", name)
		}
	}
}

var blankUnits = map[string]string{"length": "m", "time": "s", "speed": "m/s", "number": ""}

// choices lists what can fill a blank, beside a number.
func (l *Lexicon) choices(blank string, comb *combs.Comb) (choices []string) {
	if unit, numeric := blankUnits[blank]; numeric {
		return thresholdsIn(slices.Concat(xstl.DefaultThresholds(), comb.Thresholds), unit)
	}
	if blank != "body" {
		return l.options[blank]
	}
	for _, kind := range l.options["kind"] {
		choices = append(choices, article(kind)+kind)
	}
	return append(choices, l.named(comb)...)
}

// named lists the bodies that have an id or are a parameter.
func (l *Lexicon) named(comb *combs.Comb) []string {
	bodies := thresholdsIn(comb.Thresholds, "body")
	for _, id := range l.options["id"] {
		bodies = append(bodies, "#"+id)
	}
	return bodies
}

func thresholdsIn(thresholds xstl.Thresholds, unit string) (names []string) {
	for _, t := range thresholds {
		if t.Unit == unit && !slices.Contains(names, t.Name) {
			names = append(names, t.Name)
		}
	}
	return names
}

var signWords = map[string]string{"<": "is below", "<=": "is at most", "=": "is", "!=": "is not", ">=": "is at least", ">": "is above"}

// plain shows a piece of a formula without its quotes and signs.
func plain(text string) string {
	if words, isSign := signWords[text]; isSign {
		return words
	}
	return quotedPattern.ReplaceAllStringFunc(strings.TrimPrefix(text, "#"), func(quoted string) string {
		name, _ := strconv.Unquote(quoted) // it was printed by Quote
		return name
	})
}

func article(kind string) string { return prose.Article(plain(kind)) }
