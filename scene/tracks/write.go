package tracks

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/scene"
)

var fixedColumns = []string{"t", "id", "kind", "x", "y", "z", "heading", "length", "width", "height", "state", "action", "events"}

// Format writes a take so that Parse reads it back unchanged.
func Format(take *scene.Take) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s: %d\n", versionNote, formatVersion)
	for _, name := range slices.Sorted(maps.Keys(take.Notes)) {
		fmt.Fprintf(&out, "# %s: %s\n", name, noteText(take.Notes[name]))
	}
	variables := variablesOf(take)
	cells := slices.Clone(fixedColumns)
	for _, name := range variables {
		cells = append(cells, varPrefix+name)
	}
	writer := csv.NewWriter(&out)
	_ = writer.Write(cells) // writing to memory cannot fail
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			cells = appendBody(append(cells[:0], frame.Time.String()), &frame.Bodies[i], variables)
			_ = writer.Write(cells)
		}
	}
	writer.Flush()
	return out.Bytes()
}

// noteText quotes a note that would otherwise span lines or spreadsheet cells.
func noteText(value string) string {
	quoted := strings.NewReplacer(",", `\x2c`, ";", `\x3b`).Replace(strconv.Quote(value))
	if quoted == `"`+strings.TrimSpace(value)+`"` && !strings.ContainsAny(value, "'`") {
		return value
	}
	return quoted
}

func variablesOf(take *scene.Take) []string {
	names := map[string]bool{}
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			for name := range frame.Bodies[i].Vars {
				names[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func appendBody(cells []string, b *scene.Body, variables []string) []string {
	heading := ""
	if !b.NoHeading {
		heading = numberText(b.Heading)
	}
	var events []string
	for _, event := range b.Events {
		events = append(events, event.Name)
	}
	cells = append(cells, guard(b.ID), guard(b.Kind),
		numberText(b.Position.X), numberText(b.Position.Y), numberText(b.Position.Z), heading,
		numberText(b.Size.X), numberText(b.Size.Y), numberText(b.Size.Z),
		guard(b.State), guard(b.Action), guard(strings.Join(events, "+")))
	for _, name := range variables {
		value, has := b.Vars[name]
		cell := guard(value.Word)
		if has && value.Word == "" {
			cell = numberText(value.Number)
		}
		cells = append(cells, cell)
	}
	return cells
}

func numberText(x float64) string {
	if x == 0 {
		return "0" // and never "-0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// guard puts an apostrophe before text that a spreadsheet would run as a formula.
func guard(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

func unguard(cell string) string {
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

func looksLikeFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsRune("=+-@", rune(text[0]))
}
