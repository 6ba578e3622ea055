package export

import (
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
)

// chooseVisitor finds the kind that the agent most plainly reacts to. A tooth counts for a kind if its stimulus speaks of no other,
// as a starter shows one at a time. Of equals, it is the one with the most urgent tooth.
func (b *behaviour) chooseVisitor() {
	var candidates []string
	teeth := map[string]int{}
	for i := range b.Program.Teeth {
		if kinds := kindsIn(b.Program, b.Program.Teeth[i].When.Term, nil); len(kinds) == 1 {
			candidates = lists.AppendOnce(candidates, kinds[0])
			teeth[kinds[0]]++
		}
	}
	for i, kind := range append(candidates, b.Kinds...) {
		if i == 0 || teeth[kind] > teeth[b.Visitor] {
			b.Visitor = kind
		}
	}
}

// kindsIn appends the kinds that a term looks for, but for "any body".
func kindsIn(p *runtime.Program, row int, kinds []string) []string {
	if row < 0 {
		return kinds
	}
	term := &p.Terms[row]
	if kind := scene.BareKind(term.Text); term.Op == "some" && kind != "" {
		kinds = lists.AppendOnce(kinds, kind)
	}
	for _, arg := range term.Args {
		kinds = kindsIn(p, arg, kinds)
	}
	return kinds
}
