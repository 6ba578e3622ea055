package pnml

import (
	"encoding/xml"
	"fmt"
	"math"

	"github.com/golang/geo/r2"
)

// A Page is a net to be written, with its picture. It has no reference nodes or further pages, as many tools read no more.
type Page struct {
	Name                string
	Comment             string // for the top of the file; it must not hold "--"
	Places, Transitions []*Node
	Arcs                []Arc
	// Omits, unless it is empty, tells what the net lacks of the thing that it stands for. [Parse] refuses such a file.
	Omits string
}

// A Node is a place or a transition.
type Node struct {
	ID, Name         string
	At, Size, NameAt r2.Point // the last is relative to the first
	Marked           bool
	About            About
	By, Effects      []string // of a procedure's step
}

// About says what a node stands for in a comb or in a procedure.
type About struct {
	Role string `xml:"role,attr"`

	Tooth   string `xml:"tooth,attr,omitempty"`
	Channel string `xml:"channel,attr,omitempty"`
	Part    string `xml:"part,attr,omitempty"`

	End    bool    `xml:"end,attr,omitempty"`
	Sensor string  `xml:"sensor,attr,omitempty"`
	Action string  `xml:"action,attr,omitempty"`
	Target string  `xml:"target,attr,omitempty"`
	When   string  `xml:"when,attr,omitempty"`
	As     string  `xml:"as,attr,omitempty"`
	Margin float64 `xml:"margin,attr,omitempty"`
	Next   string  `xml:"next,attr,omitempty"`
}

// An Arc joins two nodes, by their ids.
type Arc struct {
	Source, Target string
	Bends          []r2.Point
}

type xmlFile struct {
	XMLName xml.Name `xml:"http://www.pnml.org/version-2009/grammar/pnml pnml"`
	Net     struct {
		ID   string `xml:"id,attr"`
		Type string `xml:"type,attr"`
		Name string `xml:"name>text"`
		Page struct {
			ID          string    `xml:"id,attr"`
			Places      []xmlNode `xml:"place"`
			Transitions []xmlNode `xml:"transition"`
			Arcs        []xmlArc  `xml:"arc"`
		} `xml:"page"`
		Labels *xmlLabels `xml:"toolspecific"`
	} `xml:"net"`
}

type xmlNode struct {
	ID        string     `xml:"id,attr"`
	Name      string     `xml:"name>text"`
	Offset    xmlPoint   `xml:"name>graphics>offset"`
	Position  xmlPoint   `xml:"graphics>position"`
	Dimension xmlPoint   `xml:"graphics>dimension"`
	Labels    xmlLabels  `xml:"toolspecific"`
	Marking   *xmlTokens `xml:"initialMarking"`
}

type xmlLabels struct {
	Tool    string   `xml:"tool,attr"`
	Version int      `xml:"version,attr"`
	About   *About   `xml:"about"`
	By      []string `xml:"by"`
	Effects []string `xml:"effect"`
	Omits   string   `xml:"omits,omitempty"`
}

type xmlTokens struct {
	Count int `xml:"text"`
}

type xmlArc struct {
	ID     string    `xml:"id,attr"`
	Source string    `xml:"source,attr"`
	Target string    `xml:"target,attr"`
	Bends  *xmlBends `xml:"graphics"`
}

type xmlBends struct {
	Points []xmlPoint `xml:"position"`
}

// An xmlPoint is in whole pixels, which some editors insist on.
type xmlPoint struct {
	X int `xml:"x,attr"`
	Y int `xml:"y,attr"`
}

func whole(p r2.Point) xmlPoint { return xmlPoint{int(math.Round(p.X)), int(math.Round(p.Y))} }

const ourTool = "Understudy"

// Text writes a place/transition net of ISO/IEC 15909-2. U+FFFD stands for a character that XML cannot hold.
func (p *Page) Text() ([]byte, error) {
	var file xmlFile
	net := &file.Net
	net.ID, net.Page.ID = "net", "page"
	net.Type = "http://www.pnml.org/version-2009/grammar/ptnet"
	net.Name = p.Name
	net.Page.Places = xmlNodes(p.Places)
	net.Page.Transitions = xmlNodes(p.Transitions)
	for i, a := range p.Arcs {
		net.Page.Arcs = append(net.Page.Arcs, xmlArc{fmt.Sprint("a", i+1), a.Source, a.Target, bendsOf(a)})
	}
	if p.Omits != "" {
		net.Labels = &xmlLabels{Tool: ourTool, Version: 1, Omits: p.Omits}
	}
	data, err := xml.MarshalIndent(file, "", "  ")
	return fmt.Appendf(nil, "%s<!-- %s -->\n%s\n", xml.Header, p.Comment, data), err
}

func xmlNodes(nodes []*Node) []xmlNode {
	written := make([]xmlNode, len(nodes))
	for i, n := range nodes {
		written[i] = xmlNode{ID: n.ID, Name: n.Name, Offset: whole(n.NameAt), Position: whole(n.At), Dimension: whole(n.Size),
			Labels: xmlLabels{Tool: ourTool, Version: 1, About: &n.About, By: n.By, Effects: n.Effects}}
		if n.Marked {
			written[i].Marking = &xmlTokens{1}
		}
	}
	return written
}

func bendsOf(a Arc) *xmlBends {
	if len(a.Bends) == 0 {
		return nil
	}
	bends := new(xmlBends)
	for _, point := range a.Bends {
		bends.Points = append(bends.Points, whole(point))
	}
	return bends
}
