package tracks

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/scene"
	"understudy/scene/takefile"
)

// A column gives one cell for a body in a frame.
type column struct {
	name string
	cell func(*scene.Frame, *scene.Body) string
}

func textColumn(name string, text func(*scene.Body) string) column {
	return column{name, func(_ *scene.Frame, b *scene.Body) string { return takefile.Guard(text(b)) }}
}

func numberColumn(name string, number func(*scene.Body) float64) column {
	return column{name, func(_ *scene.Frame, b *scene.Body) string { return numberText(number(b)) }}
}

var fixedColumns = []column{
	{"t", func(f *scene.Frame, _ *scene.Body) string { return f.Time.String() }},
	textColumn("id", func(b *scene.Body) string { return b.ID }),
	textColumn("kind", func(b *scene.Body) string { return b.Kind }),
	numberColumn("x", func(b *scene.Body) float64 { return b.Position.X }),
	numberColumn("y", func(b *scene.Body) float64 { return b.Position.Y }),
	numberColumn("z", func(b *scene.Body) float64 { return b.Position.Z }),
	{"heading", func(_ *scene.Frame, b *scene.Body) string {
		if b.NoHeading {
			return ""
		}
		return numberText(b.Heading)
	}},
	numberColumn("length", func(b *scene.Body) float64 { return b.Size.X }),
	numberColumn("width", func(b *scene.Body) float64 { return b.Size.Y }),
	numberColumn("height", func(b *scene.Body) float64 { return b.Size.Z }),
	textColumn("state", func(b *scene.Body) string { return b.State }),
	textColumn("action", func(b *scene.Body) string { return b.Action }),
	textColumn("events", func(b *scene.Body) string {
		var names []string
		for _, event := range b.Events {
			names = append(names, event.Name)
		}
		return strings.Join(names, "+")
	}),
}

// optionalColumns are written only if some row needs them.
var optionalColumns = []column{
	textColumn("event_to", func(b *scene.Body) string { return eventCell(b.Events, func(e scene.Event) string { return e.To }) }),
	{"event_value", eventValueCell},
	textColumn("target", func(b *scene.Body) string { return b.Target }),
	textColumn("done", func(b *scene.Body) string { return outcomeCell(b, false) }),
	textColumn("failed", func(b *scene.Body) string { return outcomeCell(b, true) }),
	textColumn("path", pathCell),
	textColumn("hidden_from", func(b *scene.Body) string { return b.HiddenFrom }),
	textColumn("arrived_as", func(b *scene.Body) string { return b.Arrival }),
	textColumn("controls", func(b *scene.Body) string {
		if b.Unattended {
			return behaviourControls
		}
		return ""
	}),
	textColumn("phase", func(b *scene.Body) string { return b.Phase }),
	textColumn("tooth", func(b *scene.Body) string { return b.Tooth }),
	textColumn("mark", func(b *scene.Body) string { return b.Mark }),
	textColumn("why", func(b *scene.Body) string { return b.Why }),
}

func eventValueCell(_ *scene.Frame, b *scene.Body) string {
	cell := eventCell(b.Events, func(e scene.Event) string {
		if !e.HasValue {
			return ""
		}
		return e.Value.String()
	})
	if len(b.Events) == 1 && b.Events[0].Value.Word == "" { // a negative number stays a number
		return cell
	}
	return takefile.Guard(cell)
}

func outcomeCell(b *scene.Body, failed bool) string {
	var actions []string
	for _, outcome := range b.Outcomes {
		if outcome.Failed == failed {
			actions = append(actions, outcome.Action)
		}
	}
	return strings.Join(actions, "+")
}

// Format writes a take so that Parse reads it back unchanged.
func Format(take *scene.Take) []byte {
	var out bytes.Buffer
	out.WriteString(versionLine)
	for _, name := range slices.Sorted(maps.Keys(take.Notes)) {
		fmt.Fprintf(&out, "# %s: %s\n", oneCell.Replace(name), noteText(take.Notes[name]))
	}
	columns, writer := columnsOf(take), csv.NewWriter(&out)
	cells := make([]string, len(columns))
	for i, c := range columns {
		cells[i] = oneLine.Replace(c.name)
	}
	_ = writer.Write(cells) // writing to memory cannot fail
	for frame, body := range rowsOf(take) {
		for i, c := range columns {
			cells[i] = c.cell(frame, body)
		}
		_ = writer.Write(cells)
	}
	writer.Flush()
	return out.Bytes()
}

func rowsOf(take *scene.Take) iter.Seq2[*scene.Frame, *scene.Body] {
	return func(yield func(*scene.Frame, *scene.Body) bool) {
		for i := range take.Frames {
			for j := range take.Frames[i].Bodies {
				if !yield(&take.Frames[i], &take.Frames[i].Bodies[j]) {
					return
				}
			}
		}
	}
}

func columnsOf(take *scene.Take) []column {
	columns, needed := slices.Clone(fixedColumns), make([]bool, len(optionalColumns))
	own, world := map[string]scene.Value{}, map[string]scene.Value{}
	for frame, body := range rowsOf(take) {
		for i, c := range optionalColumns {
			needed[i] = needed[i] || c.cell(frame, body) != ""
		}
		maps.Copy(own, body.Vars)
		maps.Copy(world, frame.Vars)
	}
	for i, c := range optionalColumns {
		if needed[i] {
			columns = append(columns, c)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		columns = append(columns, column{varPrefix + name, func(_ *scene.Frame, b *scene.Body) string { return valueCell(b.Vars, name) }})
	}
	for _, name := range slices.Sorted(maps.Keys(world)) {
		columns = append(columns, column{worldPrefix + name, func(f *scene.Frame, _ *scene.Body) string { return valueCell(f.Vars, name) }})
	}
	return columns
}

func valueCell(vars map[string]scene.Value, name string) string {
	value, has := vars[name]
	if has && value.Word == "" {
		return numberText(value.Number)
	}
	return takefile.Guard(value.Word)
}

// oneLine is for the names of the columns, which the reader looks for line by line.
var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

// oneCell keeps the name of a note, which an imported file may have chosen, from spanning lines or spreadsheet cells.
var oneCell = strings.NewReplacer(",", " ", ";", " ", "\t", " ", "\r", " ", "\n", " ")

// noteText quotes a note that would otherwise span lines or spreadsheet cells.
func noteText(value string) string {
	quoted := strings.NewReplacer(",", `\x2c`, ";", `\x3b`).Replace(strconv.Quote(value))
	if quoted == `"`+strings.TrimSpace(value)+`"` && !strings.ContainsAny(value, "'`") {
		return value
	}
	return quoted
}

func numberText(x float64) string {
	if x == 0 {
		return "0" // and never "-0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
