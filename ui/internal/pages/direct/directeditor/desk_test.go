package directeditor

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback/procedure"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/directing"
	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/form"
)

// A desk is a board whose forms the test works, and whose clock it moves.
type desk struct {
	*Board
	t   *testing.T
	now time.Time
}

func open(t *testing.T, sample string, leaf Leaf) *desk {
	d := &desk{t: t}
	work, err := session.New(uitest.Sample(t, sample), func() time.Time { return d.now })
	require.NoError(t, err)
	require.NoError(t, work.Director.Direct(true))
	t.Cleanup(work.Close)
	d.Board = New(work)
	d.TurnTo(leaf)
	return d
}

func (d *desk) fields() (fields []form.Field) {
	for _, s := range d.Form(d.work.Director.Direction()).Sections {
		if s.Open {
			fields = append(fields, s.Fields...)
		}
	}
	return fields
}

func (d *desk) words() string {
	var lines []string
	for _, f := range d.fields() {
		lines = append(lines, strings.TrimSpace(f.Label+" "+f.Value))
	}
	return strings.Join(lines, "\n")
}

// field finds the last with a label or a title, so that an open section comes before the form's own.
func (d *desk) field(label string) form.Field {
	for _, f := range slices.Backward(d.fields()) {
		if f.Label == label || f.Label == "" && f.Blank == label || f.Sort == form.ButtonsField && slices.Contains(f.Options, label) {
			return f
		}
	}
	require.Failf(d.t, "no such field", "%q is not among:\n%s", label, d.words())
	return form.Field{}
}

func (d *desk) set(label, value string) {
	d.t.Helper()
	f := d.field(label)
	if f.Sort == form.MenuField {
		require.Contains(d.t, f.Options, value)
	}
	require.NoError(d.t, f.Set(value), "%s: %s", label, value)
}

func (d *desk) press(label string) {
	d.t.Helper()
	if d.field(label).Sort == form.ItemField {
		d.set(label, "")
	} else {
		d.set(label, label)
	}
}

func (d *desk) pick(step string) {
	d.Click(Node{})
	d.Click(Node{step, true})
}

func (d *desk) step(name string) *procedure.Step {
	return stepIn(d.procedure().Subnet(d.path...), name)
}

func (d *desk) text() string {
	text, err := d.work.Document.Project().Text(project.ProcedureFile(d.procedure().Name))
	require.NoError(d.t, err)
	return text
}

func (d *desk) findings() directing.Findings {
	for deadline := time.Now().Add(time.Minute); d.work.Checker.Findings().Checking; time.Sleep(time.Millisecond) {
		require.True(d.t, time.Now().Before(deadline), "the check never finished")
	}
	return d.work.Checker.Findings()
}

// until plays on until something holds, or the scene stops.
func (d *desk) until(holds func(directing.Direction) bool) directing.Direction {
	for {
		d.now = d.now.Add(100 * time.Millisecond)
		require.NoError(d.t, d.work.Advance())
		if now := d.work.Director.Direction(); holds(now) || !now.Moving {
			return now
		}
	}
}

func (d *desk) pass(seconds int) directing.Direction {
	end := d.now.Add(time.Duration(seconds) * time.Second)
	return d.until(func(directing.Direction) bool { return !d.now.Before(end) })
}

func (d *desk) attempt(step string) {
	d.press(step)
	d.until(func(now directing.Direction) bool { return now.Doing == "" })
}

func never(directing.Direction) bool { return false }
