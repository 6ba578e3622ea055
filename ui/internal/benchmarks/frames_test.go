//go:build cgo && linux

package benchmarks

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/golang/geo/r2"
	"github.com/stretchr/testify/require"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/samples"
	_ "understudy/ui/internal/locale" // must run before Fyne starts
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/shell"
	"understudy/ui/internal/xvfb"
)

const agents = 200

func TestMain(m *testing.M) { xvfb.Main(m) }

// vanComb is what the first lesson teaches. The sample's car also watches every other car.
const vanComb = `comb 1
agent van
tooth "give way"
  when a pedestrian is on my path and near
  do stop
tooth "take care"
  when a pedestrian is on my path and within medium
  do slow
otherwise go
`

// traffic is a scene with the watched car, and before it rows of ten agents, and a pedestrian for every other row.
func traffic(kind string, others int) []byte {
	text := "format: 1\nduration: 300\ntrainee: me\ncast:\n  - {id: me, kind: car, at: [0, 0], speed: 9, route: [[3000, 0]]}\n"
	for i := range others {
		y := 3*float64(i%10) - 13.5
		text += fmt.Sprintf("  - {kind: %s, at: [%d, %g], speed: 9, route: [[3000, %g]]}\n", kind, 16+i/10*6, y, y)
		if i%20 == 0 {
			text += fmt.Sprintf("  - {kind: pedestrian, at: [%d, 17]}\n", 100+i/4)
		}
	}
	return []byte(text)
}

// useDisplay keeps the desktop's display if there is one, and otherwise starts a virtual one.
func useDisplay(b *testing.B) {
	b.Setenv("FYNE_SCALE", "1")
	b.Setenv("XDG_CONFIG_HOME", b.TempDir())
	if os.Getenv("DISPLAY") != "" {
		return
	}
	if _, err := exec.LookPath("Xvfb"); err != nil {
		b.Skipf("there is no display: %v", err)
	}
	xvfb.Start(b)
}

// framesPerSecond plays a scene, and counts the frames of the window that show a new moment of it.
func framesPerSecond(b *testing.B, work *session.Session, name string) float64 {
	const warmUp, length = 500 * time.Millisecond, 2 * time.Second
	var err error
	frames, revision := 0, 0
	counter := &fyne.Animation{Duration: time.Hour, Tick: func(float32) {
		if revision != work.Status.Revision() {
			frames, revision = frames+1, work.Status.Revision()
		}
	}}
	fyne.DoAndWait(func() {
		if err = work.Stage.SelectScene(name); err == nil {
			err = work.Play()
		}
	})
	require.NoError(b, err)
	time.Sleep(warmUp)
	var began time.Time
	var rate float64
	var stage stage.Picture
	fyne.DoAndWait(func() { began = time.Now(); counter.Start() })
	time.Sleep(length)
	fyne.DoAndWait(func() {
		counter.Stop()
		rate, stage = float64(frames)/time.Since(began).Seconds(), work.Snapshot().Stage
	})
	require.True(b, stage.Moving)
	if name == "city" { // it is far larger than the view, and must instead keep up with the clock
		require.Greater(b, stage.Time.Seconds(), 0.9*(warmUp+length).Seconds())
		return rate
	}
	for _, body := range stage.Picture.Bodies {
		pixel, _ := render.Chase(&stage.Focus).Project(body.Position, image.Pt(400, 300))
		require.True(b, r2.RectFromPoints(r2.Point{}, r2.Point{X: 400, Y: 300}).ContainsPoint(pixel), "%s is out of view", body.ID)
	}
	return rate
}

var windowUsed bool

// BenchmarkFrameRate plays an empty scene and three crowded ones in turns, so that other work on the machine slows both alike.
func BenchmarkFrameRate(b *testing.B) {
	const turns = 7
	if windowUsed {
		b.Skip("Fyne runs once in a process")
	}
	windowUsed = true
	useDisplay(b)
	p, err := project.Create(b.TempDir(), "driving-school")
	require.NoError(b, err)
	work, err := session.New(p, time.Now)
	require.NoError(b, err)
	require.NoError(b, work.Document.Edit("Add scenes", func(d *editing.Draft) error {
		require.NoError(b, d.PutFile(p.SceneFile("empty"), traffic("", 0)))
		require.NoError(b, d.PutFile(p.SceneFile("vans"), traffic("van", agents)))
		require.NoError(b, d.PutFile(p.SceneFile("cars"), traffic("car", agents)))
		settings, err := editing.OpenSettings(work.Document.Project())
		require.NoError(b, err)
		likeCar := func(k *schema.Kind) {
			named := k.Named
			*k = *schema.Find(settings.Value.Kinds, "car")
			k.Named = named
		}
		require.NoError(b, d.EditKind("van", likeCar))
		// The city's cars become a kind of their own, as they have two more teeth.
		taxis := strings.NewReplacer("kind: car", "kind: taxi", "agent car", "agent taxi", "a car", "a taxi")
		require.NoError(b, d.EditKind("taxi", likeCar))
		for from, to := range map[string]string{"scenes/city.yaml": p.SceneFile("city"), "behaviours/car.comb": "behaviours/taxi.comb"} {
			text, err := fs.ReadFile(samples.Files("city"), from)
			require.NoError(b, err)
			require.NoError(b, d.PutFile(to, []byte(taxis.Replace(string(text)))))
		}
		return d.PutFile("behaviours/van.comb", []byte(vanComb))
	}))
	started, closed := make(chan struct{}), make(chan struct{})
	xvfb.OnMain(func() {
		app.SetMetadata(fyne.AppMetadata{Name: "Understudy", Migrations: map[string]bool{"fyneDo": true}})
		application := app.New()
		(&fyne.Animation{Tick: func(done float32) {
			if done == 1 {
				close(started)
			}
		}, Duration: time.Second}).Start()
		shell.Start(application, work, "", nil)
		close(closed)
	})
	<-started
	defer func() { fyne.Do(fyne.CurrentApp().Quit); <-closed }()

	results := map[string][]float64{}
	for range turns {
		empty := framesPerSecond(b, work, "empty")
		results["empty-fps"] = append(results["empty-fps"], empty)
		for _, crowd := range []string{"vans", "cars", "city"} {
			results[crowd+"/empty"] = append(results[crowd+"/empty"], framesPerSecond(b, work, crowd)/empty)
		}
	}
	for unit, values := range results {
		b.Logf("%s in each turn: %.2f", unit, values)
		slices.Sort(values)
		b.ReportMetric(values[turns/2], unit)
	}
}
