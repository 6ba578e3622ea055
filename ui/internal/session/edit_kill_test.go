package session

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
)

// victimFolder tells a copy of this test program that it is the one to be killed, and in which project.
const victimFolder = "UNDERSTUDY_TEST_VICTIM"

func claimFolder(t *testing.T, dir string, now func() time.Time) *Session {
	p, err := project.Open(dir)
	require.NoError(t, err)
	s, err := New(p, now)
	require.NoError(t, err)
	require.NoError(t, s.Claim())
	t.Cleanup(s.Close)
	return s
}

// killWhen runs the test again in a process of its own, and kills that once it is ripe.
// The victim prints numbers, and the last of them is returned.
func killWhen(t *testing.T, dir string, ripe func(number int64) bool) (last int64) {
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=2m")
	victim.Env = append(os.Environ(), victimFolder+"="+dir)
	output, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	killed := false
	for lines := bufio.NewScanner(output); lines.Scan(); {
		number, err := strconv.ParseInt(lines.Text(), 10, 64)
		if err != nil {
			t.Log(lines.Text())
		} else if last = number; !killed && ripe(last) {
			killed = victim.Process.Kill() == nil
		}
	}
	require.Error(t, victim.Wait())
	require.True(t, killed, "it ended by itself")
	return last
}

func TestAKillDuringARecordingLosesLessThanASecond(t *testing.T) {
	if dir := os.Getenv(victimFolder); dir != "" {
		var now time.Time
		s := claimFolder(t, dir, func() time.Time { return now })
		require.NoError(t, s.Document.Edit("Lengthen", func(d *editing.Draft) error {
			return d.EditScene("first", func(s *schema.Scene) { s.Duration = "3600" })
		}))
		require.NoError(t, s.Recorder.Record())
		s.Input.KeyDown("W")
		for ; ; now = now.Add(17 * time.Millisecond) {
			require.NoError(t, s.Advance())
			fmt.Println(int64(s.Snapshot().Timeline.Now))
		}
	}
	p, err := project.CreateBare(t.TempDir())
	require.NoError(t, err)
	reached := scene.Time(killWhen(t, p.Folder.Dir, func(now int64) bool {
		if scene.Time(now) < 5*scene.Second {
			return false
		}
		second, err := New(p, time.Now)
		require.NoError(t, err)
		assert.ErrorContains(t, second.Claim(), "another Understudy window")
		return true
	}))

	s := claimFolder(t, p.Folder.Dir, time.Now)
	assert.Equal(t, 3600*scene.Second, s.Document.Project().Scenes[0].Duration, "the unsaved edit is back")
	require.True(t, s.Lessons.Unsettled(), "the take waits as a lesson")
	require.NoError(t, s.Lessons.Keep())
	for deadline := time.Now().Add(time.Minute); s.Lessons.Unsettled(); time.Sleep(time.Millisecond) {
		require.NoError(t, s.Advance())
		require.True(t, time.Now().Before(deadline))
	}
	s.Close()

	s = claimFolder(t, p.Folder.Dir, time.Now)
	assert.Zero(t, s.Recovered)
	takes, err := s.Document.Project().Takes.Of("agent", nil)
	require.NoError(t, err)
	require.Len(t, takes, 1)
	t.Logf("killed at %v, and %v was recovered", reached, takes[0].Duration())
	assert.Less(t, reached-takes[0].Duration(), scene.Second)
	last := takes[0].Frames[len(takes[0].Frames)-1]
	assert.InDelta(t, 2*last.Time.Seconds(), last.Body("me").Position.X, 0.5, "it walked at 2 m/s")
}

const scenesSaved = 20

// saveForEver writes the number of each save into every scene.
func saveForEver(t *testing.T, dir string) {
	s := claimFolder(t, dir, time.Now)
	for number := 1; ; number++ {
		require.NoError(t, s.Document.Edit("Number the scenes", func(d *editing.Draft) error {
			for i := range scenesSaved {
				text := fmt.Sprintf("format: 1\nabout: %d\ntrainee: me\ncast: [{id: me, kind: agent, at: [0, 0]}]\n", number)
				_ = d.PutFile(fmt.Sprintf("scenes/s%02d.yaml", i), []byte(text))
			}
			return nil
		}))
		fmt.Println(number)
		require.NoError(t, s.Document.Save())
	}
}

func numbersIn(p *project.Project) (numbers []string) {
	for _, s := range p.Scenes[1:] {
		numbers = append(numbers, s.About)
	}
	return numbers
}

func TestAKillDuringASaveLeavesAllOrNothing(t *testing.T) {
	if dir := os.Getenv(victimFolder); dir != "" {
		saveForEver(t, dir)
	}
	for attempt, torn := 0, 0; torn < 3; attempt++ {
		require.Less(t, attempt, 100, "no kill fell between two files of a save")
		p, err := project.CreateBare(t.TempDir())
		require.NoError(t, err)
		last := killWhen(t, p.Folder.Dir, func(number int64) bool {
			for deadline := time.Now().Add(time.Minute); number > 1 && time.Now().Before(deadline); {
				if text, _ := os.ReadFile(filepath.Join(p.Folder.Dir, "scenes", "s02.yaml")); !strings.Contains(string(text), "about: 1\n") {
					return true
				}
				time.Sleep(100 * time.Microsecond) // Windows cannot replace a file that is always open
			}
			return false
		})
		asLeft, err := project.OpenFS(os.DirFS(p.Folder.Dir), p.Folder.Dir)
		require.NoError(t, err)
		if len(slices.Compact(numbersIn(asLeft))) == 1 {
			continue
		}
		torn++

		p, err = project.Open(p.Folder.Dir)
		require.NoError(t, err)
		assert.Equal(t, slices.Repeat([]string{fmt.Sprint(last - 1)}, scenesSaved), numbersIn(p), "on disk")
		files, err := os.ReadDir(filepath.Join(p.Folder.Dir, "scenes"))
		require.NoError(t, err)
		assert.Len(t, files, scenesSaved+1, "nothing half written is left")
		assert.Equal(t, slices.Repeat([]string{fmt.Sprint(last)}, scenesSaved),
			numbersIn(claimFolder(t, p.Folder.Dir, time.Now).Document.Project()), "in the window")
	}
}
