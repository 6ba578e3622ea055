package tracks

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// SUMO records its options in a comment.
var geoOption = regexp.MustCompile(`fcd-output\.geo\s+value=["']true`)

// readFCD reads SUMO's floating car data, as a table with a row for each element in a time step.
func (r *reader) readFCD(text string) *diag.Error {
	room, fault := countElements(text)
	if fault != nil {
		return fault
	}
	r.recording.reserve(room)
	r.numbers.plain = true
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil } // decode has done it
	var attributes []string
	now, geographic, depth := "", false, 0
	for {
		token, err := decoder.Token()
		r.file.table.line, _ = decoder.InputPos()
		var fault *diag.Error
		switch token := token.(type) {
		case xml.Comment:
			geographic = geographic || geoOption.Match(token)
		case xml.EndElement:
			depth--
		case xml.StartElement:
			depth++
			switch {
			case depth == 1 && token.Name.Local != "fcd-export":
				fault = &diag.Error{Cause: fmt.Sprintf("this is XML, but <%.40s> is not SUMO's <fcd-export>", token.Name.Local),
					Remedy: "Record with sumo --fcd-output, or save the tracks as CSV."}
			case depth == 1 && attributes == nil:
				attributes = r.header.beginFCD(geographic)
			case depth > deepestXML:
				fault = tooDeep()
			case depth == 2:
				now = attribute(token, "time")
			case depth == 3:
				fault = r.readElement(token, now, attributes)
			}
		}
		switch {
		case errors.Is(err, io.EOF) && len(r.recording.rows) > 0:
			return nil
		case errors.Is(err, io.EOF):
			fault = &diag.Error{Cause: "no time step holds a vehicle or a person",
				Remedy: "Record with sumo --fcd-output while something is on the road."}
		case err != nil:
			fault = &diag.Error{Cause: "the XML is broken: " + err.Error(),
				Remedy: "Let SUMO finish, so that it closes the file, or record it again."}
		}
		if fault != nil {
			fault.Line = cmp.Or(fault.Line, r.file.table.line)
			return fault
		}
	}
}

// beginFCD sets up the columns, and returns the attribute for each.
func (h *header) beginFCD(geographic bool) (attributes []string) {
	sources := map[string]string{"t": "time", "id": "id", "kind": "type", "x": "x", "y": "y", "z": "z", "heading": "angle"}
	if geographic {
		sources["longitude"], sources["latitude"] = "x", "y"
	}
	maps.Copy(sources, h.file.Columns)
	if sources["longitude"] != "" {
		sources["x"], sources["y"] = "", ""
	}
	for _, column := range slices.Sorted(maps.Keys(sources)) {
		if source := sources[column]; source != "" {
			f := field{meaning: meaning{column, chosen}, label: source, scale: 1}
			switch column {
			case "t", "heading":
				f.unit = quantityIn(column).usual
			case "x":
				f.unit = h.file.LengthUnit
			}
			h.columns, attributes = append(h.columns, f), append(attributes, source)
		}
	}
	// The format is fixed, whatever the flags say of other files.
	h.file.Axes, h.file.Headings, h.file.Decimal = "z-up", "compass", "point"
	h.file.notes["positions"] = "front"
	h.file.tell("read as SUMO's floating car data, which gives the front of each body and no sizes")
	return attributes
}

func (r *reader) readElement(element xml.StartElement, now string, attributes []string) *diag.Error {
	cells := make([]string, len(attributes))
	for i, name := range attributes {
		cells[i] = attribute(element, name)
		switch r.header.columns[i].column {
		case "t":
			cells[i] = now
		case "kind":
			cells[i] = cmp.Or(defaultKinds[cells[i]], cells[i], defaultKinds[element.Name.Local], element.Name.Local)
		}
		if cells[i] == "" && r.header.isRequired(r.header.columns[i].column) {
			return &diag.Error{Cause: fmt.Sprintf("<%.40s> has no %q", element.Name.Local, name),
				Remedy: "Record with x, y, angle and type among SUMO's --fcd-output.attributes."}
		}
	}
	if attribute(element, "vehicle") != "" { // a passenger is part of the vehicle
		return nil
	}
	return r.readRow(cells)
}

var defaultKinds = map[string]string{"DEFAULT_VEHTYPE": "car", "DEFAULT_PEDTYPE": "pedestrian",
	"DEFAULT_BIKETYPE": "bicycle", "person": "pedestrian"}

func attribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return disk.Composed(strings.TrimSpace(attribute.Value)) // an accent may have been written as a number
		}
	}
	return ""
}
