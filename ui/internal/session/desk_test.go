package session_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

// A desk is a session whose clock the test moves.
type desk struct {
	*session.Session
	t   testing.TB
	now time.Time
}

func open(t testing.TB, p *project.Project) *desk {
	d := &desk{t: t}
	var err error
	d.Session, err = session.New(p, func() time.Time { return d.now })
	require.NoError(t, err)
	return d
}

func (d *desk) pass(seconds float64) {
	for range int(seconds * 10) {
		d.now = d.now.Add(100 * time.Millisecond)
		require.NoError(d.t, d.Advance())
	}
}

func (d *desk) tap(key string) {
	d.Input.KeyDown(key)
	d.Input.KeyUp(key)
}

// teach records the whole scene with the scripted driver, and leaves the learner at work.
func (d *desk) teach() {
	require.NoError(d.t, d.Recorder.Record())
	for stage := d.Snapshot().Stage; stage.Moving; stage = d.Snapshot().Stage {
		key := uitest.KeyFor(&stage.Focus, stage.Picture.Bodies)
		d.pass(0.1)
		d.tap(key)
	}
}

func (d *desk) awaitLearner() (err error) {
	for deadline := time.Now().Add(time.Minute); d.Snapshot().Comb.Verdict == teaching.Learning; time.Sleep(time.Millisecond) {
		require.True(d.t, time.Now().Before(deadline), "the learner never finished")
		err = d.Advance()
	}
	return err
}

func (d *desk) await(holds func(session.Snapshot) bool) {
	for deadline := time.Now().Add(time.Minute); !holds(d.Snapshot()); time.Sleep(time.Millisecond) {
		require.True(d.t, time.Now().Before(deadline), "it never came")
		require.NoError(d.t, d.Advance())
	}
}

func (d *desk) acting() (names []string) {
	for _, tooth := range d.Snapshot().Comb.Teeth {
		if tooth.Acting {
			names = append(names, tooth.Name)
		}
	}
	return names
}

func actions(spans []stage.Span) (names []string) {
	for _, span := range spans {
		names = append(names, span.Action)
	}
	return names
}
