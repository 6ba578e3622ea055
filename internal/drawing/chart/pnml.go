package chart

import (
	"context"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet/check"
	"understudy/condnet/drawing"
	"understudy/condnet/petri"
	"understudy/condnet/pnml"
	"understudy/engines/export"
	"understudy/internal/drawing/chart/internal/layered"
	"understudy/playback/procedure"
)

// pnml writes the flat net. A place/transition net has no end, and a checker would call ours a deadlock,
// so a last transition leads from the end back to the start. The net is then live and safe if the procedure's is sound.
func (f *flatNet) pnml(program *procedure.Program) ([]byte, error) {
	page := &pnml.Page{Name: f.source.Name, Comment: export.Notice}
	again := petri.EventInfo{Name: "(begin again)", Pre: f.final}
	for i, info := range f.Conditions {
		c := petri.Condition(i)
		about := pnml.About{Role: "place", End: slices.Contains(f.final, c)}
		if f.holders[c] {
			about.Role = "subnet"
		}
		if info.Marked {
			again.Post = append(again.Post, c)
		}
		page.Places = append(page.Places, &pnml.Node{ID: f.placeIDs[i], Name: info.Name, Marked: info.Marked, About: about})
	}
	for i, step := range f.steps {
		page.Transitions = append(page.Transitions, transitionOf(f.stepIDs[i], step))
	}
	page.Transitions = append(page.Transitions, &pnml.Node{ID: "begin_again", Name: again.Name, About: pnml.About{Role: "world"}})
	join(page, append(slices.Clip(f.Events), again))
	data, err := page.Text()
	if err != nil || checksAlike(data, program) {
		return data, err
	}
	page.Omits = "Who may act, resets and the stop at the end. The verdicts of this net may not be the procedure's."
	return page.Text()
}

// checksAlike reports whether a net is known to pass or fail as its procedure does, and to have a deadlock just if that has.
func checksAlike(data []byte, program *procedure.Program) bool {
	options := check.Options{Memory: 32 << 20} // an export should not take long
	want, err := program.Check(context.Background(), options)
	if err != nil {
		return false
	}
	net, err := pnml.Parse("", data)
	if err != nil {
		return false
	}
	got, err := net.Check(context.Background(), options)
	if err != nil || (len(got.Faults) == 0) != (len(want.Faults) == 0) {
		return false
	}
	return got.Deadlock == nil || *got.Deadlock == *want.Deadlock
}

func transitionOf(id string, step *procedure.Step) *pnml.Node {
	about := pnml.About{Role: "step", Sensor: sortOf(step), Action: step.Action, Target: step.Target,
		As: step.As, Margin: step.Margin, Next: string(step.Next)}
	if step.When != nil {
		about.When = step.When.String()
	}
	return &pnml.Node{ID: id, Name: step.Name, About: about, By: step.By, Effects: effects(step)}
}

// join adds the arcs, and lays the page out with room for each name on one line beside its node.
func join(page *pnml.Page, events []petri.EventInfo) {
	const side, nameRoom = 30, 400
	all := slices.Concat(page.Places, page.Transitions)
	nodes := make([]layered.Node, len(all))
	for i, n := range all {
		name := style(13, drawing.Ink, nameRoom, 1).Label(n.Name)
		nodes[i] = layered.Node{Size: drawing.Pt(side, side), Label: drawing.Pt(name.Size.X, 2*side),
			Place: i < len(page.Places), Start: n.Marked, End: n.About.End}
	}
	var arcs []layered.Arc
	for i, e := range events {
		for _, c := range slices.Concat(e.Reads, e.Pre) {
			arcs = append(arcs, layered.Arc{From: int(c), To: len(page.Places) + i})
		}
		for _, c := range slices.Concat(e.Reads, e.Post) {
			arcs = append(arcs, layered.Arc{From: len(page.Places) + i, To: int(c)})
		}
	}
	layered.Lay(nodes, arcs)
	for i, n := range all {
		n.At, n.Size = nodes[i].At, drawing.Pt(side, side)
		n.NameAt = drawing.Pt((side+nodes[i].Label.X)/2+4, 0)
	}
	for _, a := range arcs {
		page.Arcs = append(page.Arcs, pnml.Arc{Source: all[a.From].ID, Target: all[a.To].ID, Bends: bendsOf(a.Path)})
	}
}

// bendsOf keeps the ends of the upright runs by which an arc passes rows.
func bendsOf(path []r2.Point) (points []r2.Point) {
	for i := 2; i < len(path)-1; i++ {
		if path[i-1].X == path[i].X {
			points = append(points, path[i-1], path[i])
		}
	}
	return slices.Compact(points)
}
