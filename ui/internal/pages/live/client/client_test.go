package client

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/disk"
	"understudy/internal/live"
	"understudy/internal/live/bus"
	"understudy/internal/project/learning"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

type guest struct {
	*Visit
	t *testing.T
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	require.Eventually(t, holds, 30*time.Second, 5*time.Millisecond, what)
}

func try(t *testing.T, address Address) (g guest, err error) {
	g = guest{Begin(address), t}
	t.Cleanup(func() { <-g.Leave() })
	eventually(t, "an answer", func() (connected bool) {
		connected, err = g.Connected()
		return connected || err != nil
	})
	return g, err
}

func arrive(t *testing.T, server *uitest.Server) guest {
	g, err := try(t, Address{Server: server.URL, World: "main"})
	require.NoError(t, err)
	return g
}

func (g guest) await(what string, holds func(Snapshot) bool) (now Snapshot) {
	g.t.Helper()
	eventually(g.t, what, func() bool {
		now = g.Snapshot()
		return holds(now)
	})
	return now
}

func (g guest) awaitStatus(words string) Snapshot {
	g.t.Helper()
	return g.await(words, func(now Snapshot) bool { return strings.Contains(now.Status.Text, words) })
}

func (g guest) awaitMessage(words string) Snapshot {
	g.t.Helper()
	return g.await(words, func(now Snapshot) bool {
		return slices.ContainsFunc(now.Monitor.Messages, func(m live.Message) bool { return strings.Contains(m.String(), words) })
	})
}

func (g guest) pass(span scene.Time) Snapshot {
	g.t.Helper()
	until := g.Snapshot().Stage.Time + span
	return g.await("time to pass", func(now Snapshot) bool { return now.Stage.Time >= until })
}

func knows(now Snapshot, id string) bool {
	return slices.ContainsFunc(now.Monitor.Knowledge, func(known live.Known) bool { return known.ID == id })
}

func TestTheMonitorsShowWhoKnowsOfTheBarrel(t *testing.T) {
	t.Parallel()
	server := uitest.Serve(t, uitest.Sample(t, "barrel"), nil, "blue", "red")
	g := arrive(t, server)
	now := g.awaitStatus("Waiting for blue, red to join")
	assert.Equal(t, []stage.Entry{{Name: "blue", Detail: "awaited", Selected: true}, {Name: "red", Detail: "awaited"}}, now.Agents)
	server.Join("red")
	g.RunHere()
	now = g.awaitMessage("copy → peers: barrel is broken")
	assert.True(t, knows(now, "barrel"))
	assert.Equal(t, "blue", now.Monitor.Knowledge[0].ID, "the nearest first")
	assert.Equal(t, []stage.Entry{{Name: "blue", Detail: "this window", Selected: true}, {Name: "red", Detail: "a client"}}, now.Agents)
	for i, m := range now.Monitor.Messages {
		require.Equal(t, i+1, m.Number, "none is lost or repeated")
	}

	g.Follow("red")
	now = g.awaitMessage("blue → copy: barrel is broken")
	assert.False(t, knows(now, "barrel"))
	assert.True(t, now.Stage.Picture.Overlay.Mind.Unsensed["barrel"])
	assert.Equal(t, "red", now.Stage.Focus.ID)
	assert.False(t, now.CanTake, "another client has her")
}

func TestBreakingTheBarrelByHandMakesATake(t *testing.T) {
	t.Parallel()
	p := uitest.Sample(t, "barrel")
	server := uitest.Serve(t, p, nil, "blue")
	g, other := arrive(t, server), arrive(t, server)
	g.TakeControls()
	g.Record()
	start := g.Snapshot().Stage.Focus.Position
	assert.Equal(t, start, g.pass(1500*scene.Millisecond).Stage.Focus.Position, "her comb would have gone to the barrel")
	assert.Equal(t, []string{"barrel"}, g.Targets())
	tap := func(key string) {
		g.KeyDown(key)
		g.KeyUp(key)
	}
	tap("B")
	g.awaitMessage("barrel is out of reach")
	tap("G")
	g.awaitMessage("move to barrel: done")
	tap("B")
	g.awaitMessage("break barrel: done")
	other.await("the viewer to see it", func(now Snapshot) bool {
		return (&scene.Frame{Bodies: now.Stage.Picture.Bodies}).Body("barrel").State == "broken"
	})
	g.pass(200 * scene.Millisecond)

	path, err := WriteTake(g.Stop(), t.TempDir())
	require.NoError(t, err)
	again, err := WriteTake(g.Stop(), filepath.Dir(path))
	require.NoError(t, err)
	assert.NotEqual(t, path, again)
	take, err := p.Takes.Load(path)
	require.NoError(t, err)
	var outcomes []scene.Outcome
	for _, frame := range take.Frames {
		outcomes = append(outcomes, frame.Body("blue").Outcomes...)
	}
	assert.Equal(t, []scene.Outcome{{Action: "break", Failed: true}, {Action: "move to"}, {Action: "break"}}, outcomes)
	last := take.Frames[len(take.Frames)-1]
	assert.Equal(t, []string{"broken", "blue"}, []string{last.Body("barrel").State, last.Body("red").HiddenFrom})
	assert.False(t, learning.IsCorrection(take))
	assert.Equal(t, p.Scenes[0].Name, take.Notes["lesson"])
	learned, err := learning.Teach(t.Context(), p, "resident", learning.Lesson{Draft: take}, learn.Options{})
	require.NoError(t, err)
	assert.Contains(t, string(learned.Comb.Format()), "do break")
	assert.Empty(t, Misfit(take, p))
	assert.Equal(t, "has no kind “resident”", Misfit(take, uitest.Untaught(t)))

	<-g.Leave()
	other.await("blue to be free", func(now Snapshot) bool { return now.CanTake })
}

func TestACarIsStoppedByHandAndHandedBack(t *testing.T) {
	t.Parallel()
	g := arrive(t, uitest.Serve(t, uitest.School(t), nil))
	does := func(action string) {
		g.await(action, func(now Snapshot) bool { return now.Stage.Focus.Action == action })
	}
	does("go")
	g.KeyDown("Space")
	assert.False(t, g.Snapshot().Controls.CanHandBack, "a stray key takes nothing from the server")
	g.KeyUp("Space")
	g.TakeControls()
	g.awaitStatus("You have the controls")
	g.Record()
	g.KeyDown("Space")
	does("stop")
	g.ReleaseKeys()
	g.HandBack()
	does("go")
	assert.True(t, learning.IsCorrection(g.Stop()))
	g.LetGo()
	g.await("the server to run it", func(now Snapshot) bool { return now.Agents[0].Detail == "the server" })
}

func TestATakeOutlastsTheWorldAndTheServer(t *testing.T) {
	for status, end := range map[string]func(*uitest.Server){
		"The world is over":  func(s *uitest.Server) { s.End() },
		"The server is away": func(s *uitest.Server) { s.Cut() },
	} {
		t.Run(status, func(t *testing.T) {
			t.Parallel()
			server := uitest.Serve(t, uitest.Sample(t, "guard"), nil)
			g := arrive(t, server)
			g.Record()
			g.pass(scene.Second / 2)
			end(server)
			now := g.awaitStatus(status)
			assert.False(t, now.Stage.Moving || now.CanTake)
			take := g.Stop()
			require.NotNil(t, take)
			assert.Equal(t, "behaviour", take.Notes["driver"])
			assert.NotEqual(t, take.Notes["scene"], take.Notes["lesson"])
			assert.False(t, g.Snapshot().Controls.CanRecord, "another would replace it")
		})
	}
}

func TestARestartEndsTheTakeAndLeavesTheControls(t *testing.T) {
	t.Parallel()
	server := uitest.Serve(t, uitest.Sample(t, "barrel"), nil, "blue")
	g := arrive(t, server)
	g.TakeControls()
	g.Record()
	g.pass(scene.Second / 2)
	server.Restart()
	assert.True(t, g.awaitStatus("The take has ended").Waits)
	g.awaitMessage("has joined again")
	g.KeyDown("W")
	g.await("her to walk", func(now Snapshot) bool { return now.Stage.Focus.Action == "walk" })
}

func TestFaultsSpeakOfTheForm(t *testing.T) {
	t.Parallel()
	key, dir := bus.Key("a key for this test alone"), t.TempDir()
	server := uitest.Serve(t, uitest.Sample(t, "barrel"), key)
	text, err := json.Marshal(key.Issue(bus.Viewer))
	require.NoError(t, err)
	viewer := filepath.Join(dir, "viewer.json")
	require.NoError(t, os.WriteFile(viewer, text, 0o600))
	for words, address := range map[string]Address{
		"the address is empty":      {World: "main"},
		"Under Credentials":         {Server: server.URL, World: "main"},
		"missing.json":              {Server: server.URL, World: "main", Credentials: filepath.Join(dir, "missing.json")},
		"this is not a certificate": {Server: server.URL, World: "main", Credentials: viewer, Certificate: viewer},
		"Check the world's name":    {Server: server.URL, World: "other", Credentials: viewer},
	} {
		_, err := try(t, address)
		assert.ErrorContains(t, err, words)
	}

	g, err := try(t, Address{Server: strings.TrimPrefix(server.URL, "nats://"), World: "main", Credentials: viewer})
	require.NoError(t, err)
	g.TakeControls()
	eventually(t, "a refusal", func() bool {
		err = g.Fault()
		return err != nil
	})
	assert.ErrorContains(t, err, `these credentials cannot act for "blue"`)
	assert.False(t, g.pass(scene.Second/10).Controls.CanHandBack)
}

func TestNoPasswordIsRemembered(t *testing.T) {
	file := filepath.Join(t.TempDir(), "connection")
	Address{Server: "nats://ann:secret@one:1,token@two:2", World: "yard"}.Remember(disk.Setting(file))
	assert.Equal(t, Address{Server: "nats://one:1,two:2", World: "yard"}, LastAddress(disk.Setting(file)))
}
