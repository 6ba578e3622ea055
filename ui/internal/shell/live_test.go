package shell

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/learning"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/pages/welcome"
	"understudy/ui/internal/uitest"
)

func (r shellRig) awaitText(words string) {
	r.await(func() bool { return strings.Contains(r.text(), words) })
}

func (r shellRig) connect(server *uitest.Server) {
	r.t.Cleanup(r.hangUp)
	r.choose("Connect…")
	r.dialling.form.Server.SetText(server.URL)
	r.tap("Connect")
	r.awaitText("Watching “main”")
}

func (r shellRig) recordLive() {
	r.tap("Record")
	until := r.live.visit.Snapshot().Stage.Time + scene.Second
	r.await(func() bool { return r.live.visit.Snapshot().Stage.Time > until })
}

func (r shellRig) looseTakes() []string {
	files, err := filepath.Glob(filepath.Join(r.takesFolder(), "*.csv"))
	require.NoError(r.t, err)
	return files
}

func TestALiveTakeGoesIntoTheOpenProject(t *testing.T) {
	p := uitest.Sample(t, "guard")
	kind := p.TraineeKind(p.Scenes[0]).Name
	before, err := p.Takes.Of(kind, nil)
	require.NoError(t, err)
	r := openShell(t, p.Folder.Dir)
	title := r.window.Title()
	r.connect(uitest.Serve(t, p, nil))
	assert.LessOrEqual(t, r.window.Content().MinSize().Width, float32(1200))
	r.recordLive()
	r.tap("Leave")
	r.tap("Cancel")
	assert.Contains(t, r.text(), "is not kept yet")
	r.tap("Leave")
	r.tap("Keep")
	assert.Equal(t, title, r.window.Title())
	assert.Contains(t, r.text(), "Teach")

	saved, err := project.Open(p.Folder.Dir)
	require.NoError(t, err)
	after, err := saved.Takes.Of(kind, nil)
	require.NoError(t, err)
	assert.Len(t, after, len(before)+1)
	_, err = learning.Teach(t.Context(), saved, kind, learning.Lesson{}, learn.Options{})
	assert.NoError(t, err, "a take that nobody drove spoils no learning")
}

func TestALiveTakeThatDoesNotFitBecomesAFile(t *testing.T) {
	r := openShell(t, bareFolder(t))
	server := uitest.Serve(t, uitest.Sample(t, "barrel"), nil)
	r.connect(server)
	r.recordLive()
	server.End()
	r.awaitText("is not kept yet")
	require.NoError(t, os.WriteFile(r.takesFolder(), nil, 0o600))
	r.tap("Keep the take")
	assert.Contains(t, r.text(), "That did not work")
	r.tap("OK")
	require.NoError(t, os.Remove(r.takesFolder()))
	r.tap("Keep the take")
	assert.Contains(t, r.text(), "has no kind “resident”. The take is kept as")
	assert.Len(t, r.looseTakes(), 1)
}

func TestTheFormOutlastsAFaultAndATakeOutlastsTheWindow(t *testing.T) {
	r := openShell(t, "")
	server := uitest.Serve(t, uitest.Sample(t, "barrel"), nil)
	r.tap("Connect to a live world…")
	r.dialling.form.Server.SetText(server.URL)
	r.dialling.form.World.SetText("attic")
	r.tap("Connect")
	r.awaitText(`No world called "attic"`)
	r.tap("Cancel")
	r.connect(server)
	r.tap("red")
	r.awaitText("Monitor of “red”")
	r.recordLive()
	other := startShell(t, r.home, "")
	assert.NotContains(t, other.text(), "recovered", "the take is still the first window's")
	r.hangUp()

	r = startShell(t, r.home, "")
	r.tap("Ask me next time")
	r = startShell(t, r.home, "")
	assert.Contains(t, r.text(), "of “red”")
	r.tap("Keep")
	assert.Len(t, r.looseTakes(), 1)
	left, err := os.ReadDir(string(r.liveJournals()))
	require.NoError(t, err)
	assert.Empty(t, left)
}

// victimSettings tells a copy of this test program that it is the one to be killed, and where the user's settings are.
const victimSettings = "UNDERSTUDY_TEST_VICTIM"

func TestAKillLosesNoLiveTake(t *testing.T) {
	if recent := os.Getenv(victimSettings); recent != "" {
		r := startShell(t, welcome.Home{RecentFile: disk.Setting(recent)}, "")
		r.connect(&uitest.Server{URL: os.Getenv(victimSettings + "_SERVER")})
		r.recordLive()
		r.recordLive() // a second longer, as it records already
		fmt.Println("recording")
		time.Sleep(time.Hour)
	}
	p := uitest.Sample(t, "guard")
	home := welcome.Home{Projects: t.TempDir(), RecentFile: disk.Setting(t.TempDir() + "/recent")}
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=2m")
	victim.Env = append(os.Environ(), victimSettings+"="+string(home.RecentFile), victimSettings+"_SERVER="+uitest.Serve(t, p, nil).URL)
	output, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	line, _ := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, victim.Process.Kill())
	require.Error(t, victim.Wait())
	require.Equal(t, "recording\n", line)

	r := startShell(t, home, p.Folder.Dir)
	before := len(r.studio.session.Snapshot().Library.Takes)
	r.awaitText("A live take is recovered")
	r.tap("Keep")
	assert.Contains(t, r.text(), "The take is kept in")
	assert.Len(t, r.studio.session.Snapshot().Library.Takes, before+1)
}
