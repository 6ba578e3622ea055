package formats

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"understudy/condnet/drawing"
	"understudy/condnet/petri"
	"understudy/xstl"
)

// jsonVersion is that of both schemas. A change that an older reader would misread needs a new version, and so a new schema file.
const jsonVersion = 1

// A JSONHeader begins each JSON file.
type JSONHeader struct {
	Schema  string `json:"$schema"` // the name of its file
	Comment string `json:"comment"`
	Format  string `json:"format"`
	Version int    `json:"version"`
	Name    string `json:"name"`
}

// NewJSONHeader takes the name of a format, such as "understudy-net".
func NewJSONHeader(format, heading, name string) JSONHeader {
	return JSONHeader{fmt.Sprintf("%s-%d.schema.json", format, jsonVersion), heading, format, jsonVersion, name}
}

// FillSchema puts the heading into the text of a schema.
func (h JSONHeader) FillSchema(schema string) []byte {
	heading, _ := json.Marshal(h.Comment) // text always can be
	return []byte(strings.Replace(schema, `"HEADING"`, string(heading), 1))
}

// JSON writes a file, indented, and with <, > and & as they are.
func JSON(file any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(file)
	return out.Bytes(), err
}

// A JSONNode is a condition or an event, and where the picture has it.
type JSONNode struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
}

// NodeOf rounds a node's place to whole pixels.
func NodeOf(n *drawing.Node) JSONNode {
	return JSONNode{n.ID, n.Name, int(math.Round(n.At.X)), int(math.Round(n.At.Y))}
}

// JSONArcs are those of an event, as the ids of conditions.
type JSONArcs struct {
	Reads []string `json:"reads"`
	Pre   []string `json:"pre"`
	Post  []string `json:"post"`
}

// ArcsOf is given the id of each condition.
func ArcsOf(e petri.EventInfo, ids []string) JSONArcs {
	return JSONArcs{IDs(ids, e.Reads), IDs(ids, e.Pre), IDs(ids, e.Post)}
}

// IDs picks those of some conditions. It is never nil, so that an empty list is written as one.
func IDs[C ~int](all []string, conditions []C) []string {
	ids := make([]string, len(conditions))
	for i, c := range conditions {
		ids[i] = all[c]
	}
	return ids
}

// A JSONFormula is one formula in its three spellings.
type JSONFormula struct {
	XSTL    string `json:"xstl"`
	Symbols string `json:"symbols"`
	Words   string `json:"words"`
}

// FormulaOf is nil for nil.
func FormulaOf(f *xstl.Formula) *JSONFormula {
	if f == nil {
		return nil
	}
	return &JSONFormula{f.String(), f.Symbols(), f.Words()}
}
