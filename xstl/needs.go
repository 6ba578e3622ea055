package xstl

import (
	"slices"
	"strings"

	"understudy/scene"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// The sorts that only Needs gives.
const (
	WordName Sort = "word"    // that a variable holds, or is compared with
	Memory   Sort = "memory"  // of bodies of the kind, as in "last seen"
	Size     Sort = "size"    // of the body; it has no text
	Heading  Sort = "heading" // likewise
)

// A Need is something that a formula reads of a body. With none of Own, Kind and ID, it may be any body.
type Need struct {
	Sort Sort
	Text string

	Own      bool // it is read of the agent
	Kind, ID string
}

var readSorts = map[core.Op]Sort{core.State: StateName, core.Doing: ActionName, core.Emitting: EventName, core.Variable: VariableName}

// Needs lists what the demand reads, and of whom, with its phrases written out.
func (d *Demand) Needs() (needs []Need) {
	kinds := map[int]string{} // by slot
	sensed := map[[2]any]bool{}
	add := func(sort Sort, text string, body *core.Node) {
		need := Need{Sort: sort, Text: text, Own: body.Op == core.Agent}
		switch body.Op {
		case core.Bound:
			need.Kind = kinds[body.Slot]
		case core.BodyID:
			need.ID = body.Text
		}
		if sort != "" && !slices.Contains(needs, need) {
			needs = append(needs, need)
		}
	}
	d.formula.Root.Contains(func(n *core.Node) bool {
		switch n.Op {
		case core.Some:
			kinds[n.Slot] = scene.BareKind(n.Text)
			// "known" is written out as the kind and then its memory, in one place of the text.
			place := [2]any{n.Origin.Column, kinds[n.Slot]}
			if strings.HasPrefix(n.Text, scene.LastSeen) && !sensed[place] {
				add(Memory, kinds[n.Slot], n)
			}
			sensed[place] = true
		case core.State, core.Doing, core.Emitting, core.Variable:
			add(readSorts[n.Op], n.Text, n.Args[0])
		case core.Word:
			add(WordName, n.Text, n)
		case core.Measured:
			for _, body := range n.Args {
				add(Sort(syntax.MeasureNamed(n.Text).Reads), "", body)
			}
		case core.At, core.Context:
			if n.Args[0].Type == core.Body && n.Points != 1 {
				add(Size, "", n.Args[0])
			}
		}
		return false
	})
	return needs
}
