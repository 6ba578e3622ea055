package chart

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/playback/procedure"
)

// A flatNet ties the net that runs to the procedure's places and steps, and gives each the id that it has in every file.
type flatNet struct {
	petri.Structure
	source *procedure.Procedure

	conditions        map[placeKey]petri.Condition
	holders           map[petri.Condition]bool
	steps             []*procedure.Step // by event
	placeIDs, stepIDs []string
	final             []petri.Condition
}

type placeKey struct {
	net  *procedure.Net
	name string
}

func flatten(program *procedure.Program) *flatNet {
	p := program.Procedure()
	f := &flatNet{Structure: program.Structure(), source: p, steps: slices.Collect(p.AllSteps()),
		conditions: map[placeKey]petri.Condition{}, holders: map[petri.Condition]bool{}}
	f.number(&p.Net)
	f.addFinal(&p.Net)
	taken := map[string]bool{}
	for _, info := range f.Conditions {
		f.placeIDs = append(f.placeIDs, claim(taken, "p "+info.Name))
	}
	for _, info := range f.Events {
		f.stepIDs = append(f.stepIDs, claim(taken, "s "+info.Name))
	}
	return f
}

// number goes by the order of compiling, as two places can have the same name once flat.
func (f *flatNet) number(net *procedure.Net) {
	for _, place := range net.Places() {
		c := petri.Condition(len(f.conditions))
		f.conditions[placeKey{net, place}], f.holders[c] = c, net.Subnet(place) != nil
	}
	for i := range net.Subnets {
		f.number(&net.Subnets[i].Net)
	}
}

func (f *flatNet) addFinal(net *procedure.Net) {
	for _, place := range net.End {
		if c := f.conditions[placeKey{net, place}]; !slices.Contains(f.final, c) {
			f.final = append(f.final, c)
			if f.holders[c] {
				f.addFinal(net.Subnet(place))
			}
		}
	}
}

func (f *flatNet) placeID(net *procedure.Net, place string) string {
	return f.placeIDs[f.conditions[placeKey{net, place}]]
}

func (f *flatNet) stepID(step *procedure.Step) string { return f.stepIDs[slices.Index(f.steps, step)] }

var idWord = regexp.MustCompile(`[a-z0-9]{1,24}`)

// claim makes an id that is not yet taken.
func claim(taken map[string]bool, name string) string {
	const mostWords = 9
	stem := strings.Join(idWord.FindAllString(strings.ToLower(name), mostWords), "_")
	id := stem
	for n := 2; taken[id]; n++ {
		id = fmt.Sprint(stem, "_", n)
	}
	taken[id] = true
	return id
}
