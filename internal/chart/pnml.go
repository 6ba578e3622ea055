package chart

import (
	"context"
	"encoding/xml"
	"fmt"
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet"
	"understudy/condnet/check"
	"understudy/condnet/export"
	"understudy/condnet/pnml"
	"understudy/internal/chart/internal/layered"
	"understudy/internal/procedure"
)

type pnmlFile struct {
	XMLName xml.Name `xml:"http://www.pnml.org/version-2009/grammar/pnml pnml"`
	Net     struct {
		ID   string   `xml:"id,attr"`
		Type string   `xml:"type,attr"`
		Name string   `xml:"name>text"`
		Page pnmlPage `xml:"page"`
		Gap  *pnmlGap `xml:"toolspecific"`
	} `xml:"net"`
}

// A pnmlGap marks a net that must not be checked in place of its procedure. Package pnml refuses it.
type pnmlGap struct {
	Tool    string `xml:"tool,attr"`
	Version int    `xml:"version,attr"`
	Omits   string `xml:"omits"`
}

type pnmlPage struct {
	ID          string      `xml:"id,attr"`
	Places      []*pnmlNode `xml:"place"`
	Transitions []*pnmlNode `xml:"transition"`
	Arcs        []pnmlArc   `xml:"arc"`
}

type pnmlNode struct {
	ID        string    `xml:"id,attr"`
	Name      string    `xml:"name>text"`
	Offset    pnmlPoint `xml:"name>graphics>offset"`
	Position  pnmlPoint `xml:"graphics>position"`
	Dimension pnmlPoint `xml:"graphics>dimension"`
	Labels    struct {
		Tool    string `xml:"tool,attr"`
		Version int    `xml:"version,attr"`
		pnmlLabels
	} `xml:"toolspecific"`
	Marking *pnmlMarking `xml:"initialMarking"`
}

type pnmlLabels struct {
	About   pnmlAbout `xml:"about"`
	By      []string  `xml:"by"`
	Effects []string  `xml:"effect"`
}

type pnmlAbout struct {
	Role   string  `xml:"role,attr"`
	End    bool    `xml:"end,attr,omitempty"`
	Sensor string  `xml:"sensor,attr,omitempty"`
	Action string  `xml:"action,attr,omitempty"`
	Target string  `xml:"target,attr,omitempty"`
	When   string  `xml:"when,attr,omitempty"`
	As     string  `xml:"as,attr,omitempty"`
	Margin float64 `xml:"margin,attr,omitempty"`
	Next   string  `xml:"next,attr,omitempty"`
}

type pnmlMarking struct {
	Tokens int `xml:"text"`
}

type pnmlArc struct {
	ID     string     `xml:"id,attr"`
	Source string     `xml:"source,attr"`
	Target string     `xml:"target,attr"`
	Bends  *pnmlBends `xml:"graphics"`
}

type pnmlBends struct {
	Points []pnmlPoint `xml:"position"`
}

// A pnmlPoint is in whole pixels, which some editors insist on.
type pnmlPoint struct {
	X int `xml:"x,attr"`
	Y int `xml:"y,attr"`
}

func whole(p r2.Point) pnmlPoint { return pnmlPoint{int(math.Round(p.X)), int(math.Round(p.Y))} }

// pnml writes a place/transition net of ISO/IEC 15909-2. Such a net has no end, and a checker would call ours a deadlock,
// so a last transition leads from the end back to the start. The net is then live and safe if the procedure's is sound.
func (f *flatNet) pnml(program *procedure.Program) ([]byte, error) {
	var file pnmlFile
	file.Net.ID, file.Net.Type, file.Net.Name = "net", "http://www.pnml.org/version-2009/grammar/ptnet", f.source.Name
	page, again := &file.Net.Page, condnet.EventInfo{Name: "(begin again)", Pre: f.final}
	page.ID = "page"
	for i, info := range f.Conditions {
		c := condnet.Condition(i)
		place := newPNMLNode(f.placeIDs[i], info.Name, pnmlLabels{About: pnmlAbout{Role: "place", End: slices.Contains(f.final, c)}})
		if f.holders[c] {
			place.Labels.About.Role = "subnet"
		}
		if info.Marked {
			place.Marking, again.Post = &pnmlMarking{1}, append(again.Post, c)
		}
		page.Places = append(page.Places, place)
	}
	for i, step := range f.steps {
		page.Transitions = append(page.Transitions, newPNMLNode(f.stepIDs[i], step.Name, labelsOf(step)))
	}
	page.Transitions = append(page.Transitions, newPNMLNode("begin_again", again.Name, pnmlLabels{About: pnmlAbout{Role: "world"}}))
	page.join(append(slices.Clip(f.Events), again))
	data, err := file.text()
	if err != nil || checksAlike(data, program) {
		return data, err
	}
	file.Net.Gap = &pnmlGap{"Understudy", 1, "Who may act, resets and the stop at the end. The verdicts of this net may not be the procedure's."}
	return file.text()
}

func (file *pnmlFile) text() ([]byte, error) {
	data, err := xml.MarshalIndent(file, "", "  ")
	return fmt.Appendf(nil, "%s<!-- %s -->\n%s\n", xml.Header, export.Notice, data), err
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

func newPNMLNode(id, name string, labels pnmlLabels) *pnmlNode {
	n := &pnmlNode{ID: id, Name: name}
	n.Labels.Tool, n.Labels.Version, n.Labels.pnmlLabels = "Understudy", 1, labels
	return n
}

func labelsOf(step *procedure.Step) pnmlLabels {
	about := pnmlAbout{Role: "step", Sensor: sortOf(step), Action: step.Action, Target: step.Target, As: step.As, Margin: step.Margin, Next: string(step.Next)}
	if step.When != nil {
		about.When = step.When.String()
	}
	return pnmlLabels{about, step.By, effects(step)}
}

// join adds the arcs, and lays the page out with room for each name on one line beside its node.
func (page *pnmlPage) join(events []condnet.EventInfo) {
	const side, nameRoom = 30, 400
	all := slices.Concat(page.Places, page.Transitions)
	nodes := make([]layered.Node, len(all))
	for i, n := range all {
		var name label
		name.add(style{size: 13, mostLines: 1}, nameRoom, n.Name)
		nodes[i] = layered.Node{Size: pt(side, side), Label: pt(name.size.X, 2*side), Place: i < len(page.Places), Start: n.Marking != nil, End: n.Labels.About.End}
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
		n.Position, n.Dimension, n.Offset = whole(nodes[i].At), pnmlPoint{side, side}, whole(pt((side+nodes[i].Label.X)/2+4, 0))
	}
	for i, a := range arcs {
		page.Arcs = append(page.Arcs, pnmlArc{fmt.Sprint("a", i+1), all[a.From].ID, all[a.To].ID, bendsOf(a.Path)})
	}
}

// bendsOf keeps the ends of the upright runs by which an arc passes rows.
func bendsOf(path []r2.Point) *pnmlBends {
	var points []pnmlPoint
	for i := 2; i < len(path)-1; i++ {
		if path[i-1].X == path[i].X {
			points = append(points, whole(path[i-1]), whole(path[i]))
		}
	}
	if points == nil {
		return nil
	}
	return &pnmlBends{slices.Compact(points)}
}
