package reading

import (
	"slices"
	"strings"

	"understudy/condnet/inventory"
	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

// TellMisfits names what the comb expects and none of the takes has. A take may well lack a kind or a state,
// so those are named only if it has one nearly like it that the comb does not know.
func (r *Reader) TellMisfits(takes []*scene.Take, agent string) {
	held, known := &inventory.Inventory{}, &inventory.Inventory{}
	known.AddComb(r.comb)
	var files, phases []string
	for _, take := range takes {
		trainee, _ := take.Trainee(agent) // it has been found before
		files = append(files, take.Name)
		if r.isOfOtherKind(take, trainee) {
			r.warnf("%s: the trainee is of the kind %q, but the comb is for %q. Name another with --agent, if that is not meant.",
				take.Name, take.KindOf(trainee), r.comb.Kind)
		}
		for i := range take.Frames {
			held.AddFrame(&take.Frames[i], trainee)
			if me := take.Frames[i].Body(trainee); me != nil && me.Phase != "" && !slices.Contains(phases, me.Phase) {
				phases = append(phases, me.Phase)
			}
		}
	}
	cited := prose.FirstFew(files, 3)
	for _, name := range r.comb.Names() {
		if name.IsVariable() || name.Sort == xstl.BodyName {
			r.warn(held.Warnings(cited, []xstl.Name{name}))
			continue
		}
		strangers := slices.DeleteFunc(held.Texts(name.Sort), func(text string) bool { return known.Has(name.Sort, text) })
		if question := prose.Suggest(name.Text, strangers, ""); question != "" && !held.Has(name.Sort, name.Text) {
			r.warnf("%s: there is no %s %q, which the comb speaks of. %s", cited, name.Sort, name.Text, question)
		}
	}
	for _, phase := range phases {
		if len(r.comb.Phases) > 0 && !slices.Contains(r.comb.Phases, phase) {
			r.warnf("%s: the comb has no phase %q, so it stays in the one that it is in. %s", cited, phase,
				prose.Suggest(phase, r.comb.Phases, "Use one of: "+strings.Join(r.comb.Phases, ", ")+"."))
		}
	}
}
