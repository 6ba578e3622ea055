package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/importer"
	"understudy/scene/tracks"
)

// run imports files that are given as a name and a text each, and returns what was told.
func run(t *testing.T, options importer.Options, namesAndTexts ...string) (take *scene.Take, told string) {
	t.Helper()
	var files []importer.File
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, importer.File{Name: namesAndTexts[i], Data: []byte(namesAndTexts[i+1])})
	}
	options.Tell = func(assumption string) { told += assumption + "\n" }
	take, err := importer.Import(files, options)
	require.NoError(t, err)
	return take, told
}

// drive logs a body that goes along x at 10 m/s, in stretches from one time to another.
func drive(step, ahead float64, stretches ...[2]float64) string {
	text := "time,x,y\n"
	for _, stretch := range stretches {
		for t := stretch[0]; t < stretch[1]+step/2; t += step {
			text += fmt.Sprintf("%.3f,%.3f,0\n", t, 10*t+ahead)
		}
	}
	return text
}

func TestFilesWithClocksOfTheirOwnShareFrames(t *testing.T) {
	take, told := run(t, importer.Options{Agent: "b", Overlap: true, Bridge: 2},
		"run_a.csv", drive(0.25, 20, [2]float64{5000.03, 5010.03}), "run_b.csv", drive(0.1, 0, [2]float64{5002, 5020}))
	require.Equal(t, 81, len(take.Frames))
	for i, frame := range take.Frames {
		assert.Equal(t, scene.Time(i)*100*scene.Millisecond, frame.Time)
		assert.InDelta(t, 20, frame.Body("a").Position.X-frame.Body("b").Position.X, 1e-3)
		assert.Equal(t, "hold", frame.Body("b").Action)
	}
	assert.Equal(t, "5002", take.Notes["clock"])
	assert.Contains(t, told, "one clock, of 10 frames a second")
}

func TestShortDropoutsAreBridgedAndLongOnesLeft(t *testing.T) {
	take, told := run(t, importer.Options{Bridge: 2}, "a.csv",
		drive(0.5, 0, [2]float64{0, 3}, [2]float64{4.5, 6}, [2]float64{16, 18})+"19.5,9000,0\n")
	var times []string
	for _, frame := range take.Frames[:len(take.Frames)-1] {
		times = append(times, frame.Time.String())
		assert.InDelta(t, 10*frame.Time.Seconds(), frame.Bodies[0].Position.X, 1e-3)
	}
	assert.Equal(t, "0 0.5 1 1.5 2 2.5 3 3.5 4 4.5 5 5.5 6 16 16.5 17 17.5 18", strings.Join(times, " "))
	assert.Contains(t, told, "bridged dropouts: 1, the longest 1.5 s, of a")
	assert.Contains(t, told, "--bridge 2: 2, the longest 10 s, of a")
}

func TestResamplingKeepsEachEventOnceAndTurnsTheShortWay(t *testing.T) {
	const text = "t,id,x,y,heading,action,events,world.alarm\n0,a,0,0,170,go,,1\n1,a,0,0,-170,stop,ring,2\n1.1,a,0,0,-170,stop,knock,2\n"
	take, _ := run(t, importer.Options{Rate: 2, Bridge: 2}, "a.csv", text)
	require.Len(t, take.Frames, 3)
	assert.Equal(t, scene.Frame{Time: scene.Second / 2, Vars: map[string]scene.Value{"alarm": {Number: 1}},
		Bodies: []scene.Body{{ID: "a", Heading: 180, Action: "go"}}}, take.Frames[1])
	assert.Equal(t, []scene.Event{{Name: "ring"}, {Name: "knock"}}, take.Frames[2].Bodies[0].Events)
}

func TestAnIDInTwoFiles(t *testing.T) {
	take, _ := run(t, importer.Options{}, "cam_n.csv", "t,id,x,y,target\n0,1,0,0,1\n", "cam_s.csv", "t,id,x,y\n0,1,5,0\n")
	assert.Equal(t, "n:1", take.Frames[0].Body("n:1").Target)
	assert.NotNil(t, take.Frames[0].Body("s:1"))
	take, _ = run(t, importer.Options{}, "late.csv", "t,id,x,y\n1,1,0,0\n", "early.csv", "t,id,x,y\n0,1,5,0\n")
	assert.Equal(t, "1 s of 1; frames: 2", importer.Summary(take))
}

func TestKindsAndSizesFillWhatIsLacking(t *testing.T) {
	take, _ := run(t, importer.Options{Kinds: []string{"p*=pedestrian", "tree"}, Sizes: []string{"bus=12x2.5x3", "1x1"}},
		"a.csv", "t,id,x,y\n0,p1,0,0\n0,oak,0,0\n",
		"fcd.xml", `<fcd-export><timestep time="0"><vehicle id="b" type="bus" x="0" y="10" angle="0"/></timestep></fcd-export>`)
	assert.Equal(t, []scene.Body{
		{ID: "p1", Kind: "pedestrian", NoHeading: true, Size: r3.Vector{X: 1, Y: 1}},
		{ID: "oak", Kind: "tree", NoHeading: true, Size: r3.Vector{X: 1, Y: 1}},
		{ID: "b", Kind: "bus", Position: r3.Vector{Y: 4}, Heading: 90, Size: r3.Vector{X: 12, Y: 2.5, Z: 3}},
	}, take.Frames[0].Bodies)
}

func TestABodyFacesTheWayThatItWillGo(t *testing.T) {
	take, _ := run(t, importer.Options{}, "a.csv", "t,x,y\n0,0,0\n1,0,0\n2,0,0\n3,0,0\n4,0,0\n5,0,5\n6,0,10\n7,0,15\n")
	assert.InDelta(t, 90, take.Frames[0].Bodies[0].Heading, 0.1)
}

func FuzzImport(f *testing.F) {
	f.Add(drive(0.1, 0, [2]float64{0, 1}), drive(0.3, 5, [2]float64{0.05, 1}, [2]float64{2, 3}), "a", uint8(0), false)
	f.Add("frame;id;lon;lat;events\n1;a;7,1;45;ring\n9;a;7,1001;45;\n",
		"t,id,x,y,yaw_rad,world.w\n0,a,0,0,1,2\n1,b,1,1,2,3\n", "", uint8(4), true)
	f.Fuzz(func(t *testing.T, one, other, agent string, rate uint8, overlap bool) {
		take, err := importer.Import([]importer.File{{Name: "a.csv", Data: []byte(one)}, {Name: "b.csv", Data: []byte(other)}},
			importer.Options{Dialect: tracks.Dialect{FPS: 25}, Agent: agent, Rate: float64(rate % 8), Bridge: 2, Overlap: overlap})
		if err != nil {
			require.ErrorAs(t, err, new(*diag.Error))
			return
		}
		again, err := tracks.Parse("take.csv", tracks.Format(take))
		require.NoError(t, err)
		require.Len(t, again.Frames, len(take.Frames))
	})
}

func TestResamplingKeepsAnArrivalOnceAndInventsNoJourneyToIt(t *testing.T) {
	const text = "t,id,x,y,arrived_as\n0,a,0,0,\n1,a,50,0,Spawned\n2,a,52,0,\n"
	take, _ := run(t, importer.Options{Rate: 2, Bridge: 2}, "a.csv", text)
	var told []string
	for _, frame := range take.Frames {
		told = append(told, fmt.Sprint(frame.Bodies[0].Position.X, frame.Bodies[0].Arrival))
	}
	assert.Equal(t, []string{"0", "0", "50spawned", "51", "52"}, told)
}
