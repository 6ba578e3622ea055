package inventory

import (
	"regexp"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// These sorts of names occur in takes and combs, and in no formula's Names.
const (
	PhaseName xstl.Sort = "phase"
	WordName            = xstl.WordName
)

// NamesIn counts how often a take holds each name.
func NamesIn(take *scene.Take) map[xstl.Name]int { return NamesOf(take, everyKind) }

func everyKind(string) bool { return true }

// NamesOf counts the names of the world, and those in the rows of some kinds.
func NamesOf(take *scene.Take, among func(kind string) bool) map[xstl.Name]int {
	counts := map[xstl.Name]int{}
	ReplaceNamesOf(take, among, func(sort xstl.Sort, name string) string {
		counts[xstl.Name{Sort: sort, Text: name}]++
		return name
	})
	return counts
}

// ReplaceNames visits every place in a take where a name stands, but for ids. It writes only where the name changes.
func ReplaceNames(take *scene.Take, replace func(sort xstl.Sort, name string) string) {
	ReplaceNamesOf(take, everyKind, replace)
}

// ReplaceNamesOf passes over the rows of other kinds, and the notes on a trainee of another kind.
func ReplaceNamesOf(take *scene.Take, among func(kind string) bool, replace func(sort xstl.Sort, name string) string) {
	r := replacer(replace)
	if phase := take.Notes["phase"]; r.one(PhaseName, &phase) {
		take.Notes["phase"] = phase
	}
	if choices := take.Notes[scene.ChoicesNote]; choices != "" {
		if trainee, _ := take.Trainee(""); among(take.KindOf(trainee)) { // one that has none has no kind
			r.joined(xstl.ActionName, &choices)
		}
		if choices != take.Notes[scene.ChoicesNote] {
			take.Notes[scene.ChoicesNote] = choices
		}
	}
	labels := take.Notes[scene.RelabelledNote]
	if replaced := quotedText.ReplaceAllStringFunc(labels, r.label); replaced != labels {
		take.Notes[scene.RelabelledNote] = replaced
	}
	for _, frame := range take.Frames {
		r.variables(xstl.WorldName, frame.Vars)
		for i := range frame.Bodies {
			if among(frame.Bodies[i].Kind) {
				r.body(&frame.Bodies[i])
			}
		}
	}
}

type replacer func(sort xstl.Sort, name string) string

var quotedText = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// label takes a movement in quotes. One that cannot be read stays as it is, for the learner to refuse.
func (r replacer) label(quoted string) string {
	text, _ := strconv.Unquote(quoted)
	m, err := combs.ParseMovement(text)
	if err != nil {
		return quoted
	}
	before := *m
	r.one(xstl.KindName, &m.Avoids)
	for _, whom := range m.Whoms() {
		r.one(xstl.KindName, &whom.Kind)
		r.one(xstl.StateName, &whom.State)
	}
	if *m == before {
		return quoted
	}
	return strconv.Quote(m.String())
}

func (r replacer) body(body *scene.Body) {
	r.one(xstl.KindName, &body.Kind)
	r.one(PhaseName, &body.Phase)
	r.joined(xstl.StateName, &body.State)
	r.joined(xstl.ActionName, &body.Action)
	r.variables(xstl.VariableName, body.Vars)
	if variable, isOwn := strings.CutPrefix(body.Why, scene.OwnCause); isOwn && r.one(xstl.VariableName, &variable) {
		body.Why = scene.OwnCause + variable
	}
	for i := range body.Outcomes {
		r.one(xstl.ActionName, &body.Outcomes[i].Action)
	}
	for i := range body.Events {
		r.one(xstl.EventName, &body.Events[i].Name)
		r.one(WordName, &body.Events[i].Value.Word)
	}
}

func (r replacer) one(sort xstl.Sort, name *string) (changed bool) {
	if *name == "" {
		return false
	}
	other := r(sort, *name)
	if other == *name {
		return false
	}
	*name = other
	return true
}

func (r replacer) joined(sort xstl.Sort, text *string) {
	if !strings.Contains(*text, "+") {
		r.one(sort, text)
		return
	}
	words := scene.Split(*text)
	for i := range words {
		if r.one(sort, &words[i]) {
			*text = scene.Join(words...)
		}
	}
}

func (r replacer) variables(sort xstl.Sort, vars map[string]scene.Value) {
	for name, value := range vars {
		if r.one(WordName, &value.Word) {
			vars[name] = value
		}
		if other := name; r.one(sort, &other) {
			delete(vars, name)
			vars[other] = value
		}
	}
}
