package takefile

import (
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene"
)

const ownColumns = 26 // those that are not variables, whether or not a take needs them

// A Meter measures the file of a take frame by frame, without writing it. It errs on the large side.
// The zero value is an empty take. A copy can try a frame, of which the original then keeps only the names.
type Meter struct {
	size       Size // with bytes that leave out the commas
	own, world map[string]bool
	names      Names
}

// Add counts frames. It returns an error once the take is past a limit.
func (m *Meter) Add(frames ...scene.Frame) *diag.Error {
	if m.own == nil {
		m.own, m.world = map[string]bool{}, map[string]bool{}
	}
	for i := range frames {
		frame := &frames[i]
		m.size.Values += len(frame.Vars)
		for j := range frame.Bodies {
			body := &frame.Bodies[j]
			bytes := numberBytes(frame.Time.Seconds()) + m.bodyBytes(body) + m.variableBytes(body.Vars, m.own) + m.variableBytes(frame.Vars, m.world)
			m.size.Rows++
			m.size.Kinds, m.size.Actions = m.names.Add(body)
			m.size.Bytes, m.size.LongestRow = m.size.Bytes+bytes, max(m.size.LongestRow, bytes)
			m.size.Values, m.size.Points = m.size.Values+len(body.Vars)+len(body.Events)+len(body.Outcomes), m.size.Points+len(body.Path)
		}
		if fault := m.Size().Check(); fault != nil {
			return fault
		}
	}
	return nil
}

// Size is that of the frames so far. It allows a row's room for the notes and the names of the columns.
func (m *Meter) Size() Size {
	size := m.size
	size.Columns = ownColumns + len(m.own) + len(m.world)
	size.Bytes, size.LongestRow = size.Bytes+size.Rows*size.Columns+LongestRow, size.LongestRow+size.Columns
	return size
}

func (m *Meter) variableBytes(vars map[string]scene.Value, names map[string]bool) (bytes int) {
	for name, value := range vars {
		names[name], bytes = true, bytes+m.valueBytes(value)
	}
	return bytes
}

func (m *Meter) bodyBytes(b *scene.Body) (bytes int) {
	for _, text := range []string{b.ID, b.Kind, b.State, b.Action, b.Target, b.HiddenFrom, b.Arrival, b.Phase, b.Tooth, b.Mark, b.Why} {
		bytes += m.textBytes(text)
	}
	for _, number := range []float64{b.Position.X, b.Position.Y, b.Position.Z, b.Heading, b.Size.X, b.Size.Y, b.Size.Z} {
		bytes += numberBytes(number)
	}
	if b.Unattended {
		bytes += len("behaviour")
	}
	for _, event := range b.Events { // in the cells that several share, a character may take three
		bytes += 3 * (1 + m.textBytes(event.Name) + m.textBytes(event.To) + m.valueBytes(event.Value))
	}
	for _, outcome := range b.Outcomes {
		bytes += 3 + m.textBytes(outcome.Action)
	}
	for _, point := range b.Path {
		bytes += numberBytes(point.X) + numberBytes(point.Y) + 2
		if point.Z != b.Position.Z {
			bytes += numberBytes(point.Z) + 1
		}
	}
	return bytes
}

func (m *Meter) valueBytes(value scene.Value) int {
	if value.Word != "" {
		return m.textBytes(value.Word)
	}
	return numberBytes(value.Number)
}

// textBytes allows for a guard and for quotes. Each line end counts as a row, as it does for the reader.
func (m *Meter) textBytes(text string) int {
	if text == "" {
		return 0
	}
	m.size.Rows += strings.Count(text, "\n") + strings.Count(text, "\r")
	return len(text) + strings.Count(text, `"`) + len(`"'"`)
}

func numberBytes(number float64) int {
	var room [32]byte
	return len(strconv.AppendFloat(room[:0], number, 'f', -1, 64))
}
