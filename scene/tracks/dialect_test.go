package tracks_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/tracks"
)

func assertSameFrames(t *testing.T, want, got *scene.Take) {
	t.Helper()
	require.Len(t, got.Frames, len(want.Frames))
	for i, frame := range want.Frames {
		assert.Equal(t, frame.Time, got.Frames[i].Time)
		require.Len(t, got.Frames[i].Bodies, len(frame.Bodies))
		for j, body := range frame.Bodies {
			other := got.Frames[i].Bodies[j]
			assert.InDelta(t, 0, body.Position.Distance(other.Position), 1e-3, "%v", other.Position)
			assert.InDelta(t, body.Heading, other.Heading, 1e-2)
			other.Position, other.Heading = body.Position, body.Heading
			assert.Equal(t, body, other)
		}
	}
}

const plain = "t,id,kind,x,y,heading\n0,a,car,1219.2,3.048,90\n0.5,a,car,1524,0,45\n"

func TestWhatLeavesNoDoubtReadsDirectly(t *testing.T) {
	const rows = "0,a,car,1219.2,3.048,90\n0.5,a,car,1524,0,45\n"
	for name, text := range map[string]string{
		"synonyms":           "Time,Track ID,label,pos_x,Position.Y,yaw\n" + rows,
		"our name wins":      "t,id,kind,x,y,heading,type\n" + strings.ReplaceAll(rows, "\n", ",7\n"),
		"titles":             "sep=,\nTrack of x, y and time, by id\nExported,2025-01-01\n\n" + plain,
		"a code fence":       "```csv\n" + plain + "```\n",
		"spaces":             "t  id kind x (m) y (m) heading\n" + strings.ReplaceAll(rows, ",", "   "),
		"a missing word":     "t id kind x y heading action\n" + strings.ReplaceAll(rows, ",", " "),
		"names in a comment": "# framerate: 10 fps\n# frame id kind x/cm y/cm heading\n0\ta\tcar\t121920\t304.8\t90\n5\ta\tcar\t152400\t0\t45\n",
		"units in names":     "time_ms,id,kind,x [ft],y (ft),psi_rad\n0,a,car,4000,10,1.5708\n500,a,car,5000,0,0.7854\n",
		"wide brackets":      "t,id,kind,x（ft）,y（ft）,heading\n0,a,car,4000,10,90\n0.5,a,car,5000,0,45\n",
		"a row of units":     "t,id,kind,x,y,heading\nms,,,ft,ft,deg\n0,a,car,4000,10,90\n500,a,car,5000,0,45\n",
		"a line of units":    "Units: feet\nt,id,kind,x,y,heading\n0,a,car,4000,10,90\n0.5,a,car,5000,0,45\n",
		"thousands points":   "t;id;kind;x;y;heading\n0;a;car;1.219,2;3,048;90\n0,5;a;car;1.524;0;45\n",
		"thousands commas":   "t,id,kind,x,y,heading\n0,a,car,\"1,219.2\",3.048,90\n0.5,a,car,\"1,524\",0,45\n",
		"quoted commas":      "t,id,kind,x,y,heading\n0,a,car,\"1219,2\",\"3,048\",90\n\"0,5\",a,car,1524,0,45\n",
		"a clock":            "time,id,kind,x,y,bearing\n00:00:00,a,car,1219.2,3.048,0\n0:00.5,a,car,1524,0,45\n",
		"a date": "timestamp,id,kind,x,y,heading\n1970-01-01T01:00:00+01:00,a,car,1219.2,3.048,90\n" +
			"1970/01/01 00:00:00.5,a,car,1524,0,45\n",
		"dropouts":     plain + "0.2,a,car,,,\n0.3,a,car,NaN,NaN,NaN\n",
		"joined files": strings.Replace(plain, "90\n", "90\nt,id,kind,x,y,heading\n", 1),
		"SUMO": `<?xml version="1.0" encoding="UTF-8"?><fcd-export>
			<timestep time="0.00"><vehicle id="a" x="1219.2" y="3.048" angle="0" type="DEFAULT_VEHTYPE"/>
			<person id="rider" vehicle="a" x="1" y="1"/></timestep>
			<timestep time="0.50"><vehicle id="a" x="1524" y="0" angle="45" type="car"/></timestep></fcd-export>`,
	} {
		t.Run(name, func(t *testing.T) { assertSameFrames(t, parse(t, plain), parse(t, text)) })
	}
}

// circle is a body that drives round at 5 m/s, written as another program would.
func circle(header string, row func(t, x, y, heading float64) string) string {
	for i := range 60 {
		turned := float64(i) / 20
		header += "\n" + row(float64(i)/10, 10*math.Sin(turned), 10-10*math.Cos(turned), turned*180/math.Pi)
	}
	return header
}

func TestADoubtNamesTheFlagThatSettlesIt(t *testing.T) {
	cells := func(t, x, y, z, heading float64) string {
		return fmt.Sprintf("%.4f,a,%.4f,%.4f,%.4f,%.4f", t, x, y, z, heading)
	}
	const ours = "t,id,x,y,z,heading"
	same := func(t, x, y, h float64) string { return cells(t, x, y, 1, h) }
	want := parse(t, circle(ours, same))
	for name, c := range map[string]struct {
		text, flag string
		dialect    tracks.Dialect
	}{
		"frames": {circle("frame,id,x,y,z,heading", func(t, x, y, h float64) string { return same(t*10, x, y, h) }),
			"--fps", tracks.Dialect{FPS: 10}},
		"milliseconds": {circle(ours, func(t, x, y, h float64) string { return same(t*1000, x, y, h) }), "--time-unit",
			tracks.Dialect{TimeUnit: "ms"}},
		"radians": {circle(ours, func(t, x, y, h float64) string { return same(t, x, y, h*math.Pi/180) }), "--angle-unit",
			tracks.Dialect{AngleUnit: "radians"}},
		"a compass": {circle(ours, func(t, x, y, h float64) string { return same(t, x, y, 90-h) }), "--headings compass",
			tracks.Dialect{Headings: "compass"}},
		"Godot": {circle(ours, func(t, x, y, h float64) string { return cells(t, x, 1, -y, h-90) }), "--axes y-up",
			tracks.Dialect{Axes: "y-up"}},
		"Unity": {circle(ours, func(t, x, y, h float64) string { return cells(t, x, 1, y, 90-h) }), "y-up-left",
			tracks.Dialect{Axes: "y-up-left"}},
		"pixels": {circle("t,id,x_px,y_px,z_px,heading", func(t, x, y, h float64) string { return cells(t, x*20, -y*20, 20, -h) }),
			"--length-unit", tracks.Dialect{LengthUnit: "0.05", Axes: "z-up-left"}},
		"other names": {circle("t,id,Ost,y,z,heading", same), "--column x=", tracks.Dialect{Columns: map[string]string{"x": "ost"}}},
		"no names": {circle("", same), "--column t=1",
			tracks.Dialect{Columns: map[string]string{"t": "1", "id": "2", "x": "3", "y": "4", "z": "5", "heading": "6"}}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := tracks.Parse("take.csv", []byte(c.text))
			var fault *diag.Error
			require.ErrorAs(t, err, &fault)
			assert.Contains(t, fault.Remedy, c.flag)
			assert.Positive(t, fault.Line)
			got, err := c.dialect.Parse("take.csv", []byte(c.text))
			require.NoError(t, err)
			assertSameFrames(t, want, got)
		})
	}
}

func TestNothingIsMisreadInSilence(t *testing.T) {
	for text, want := range map[string]string{
		"t;id;x;y\n0;a;1.234;2\n":                             `:2: x is "1.234", which may be 1.234 or 1234`,
		"t;id;x;y\n0,5;a;1.234;2\n":                           "--decimal",
		"t,id,x,y\n0.5,a,\"1,234\",2\n":                       "--decimal",
		"t,id,x,y,yaw\n0,a,0,0,0\n1,a,0,0,1.5\n":              `:3: "yaw" stays within`,
		"t,id,x,y,type,class\n0,a,0,0,b,c\n":                  `both "type" and "class"`,
		"t,id,x_ft,y_ft,length\n0,a,0,0,15\n":                 `"length" states no unit`,
		"t,id,x,z\n0,a,0,0\n":                                 "--axes y-up",
		"t,id,x,y\n1700000000000,a,0,0\n":                     "--time-unit",
		"t,id,x,y\n01/02/2025 10:00:00,a,0,0\n":               "only one way",
		"time,id,x,y\n0,a,11.57,48.13\n1,a,11.5701,48.1301\n": "--column longitude=x,latitude=y",
		"t,id,lon,lat\n0,a,11,48\n1,a,48,11\n":                ":3: latitude 11, longitude 48 is over 300 km",
		"t,id,x,y\n0,me,0,0\n1,Me,0,0\n":                      `:3: the id is "Me" here, but "me" on line 2`,
		"t,id,x,y,events\n0,a,,,ring\n":                       `the cell for "x" is empty`,
		"t,id,x,y\n0,a,1_0,0\n":                               "not a number",
		"t,id,x,y\n0,a\x00,1,0\n":                             ":2: this line holds a NUL",
		"<gpx></gpx>":                                         "is not SUMO's",
		"<fcd-export>\n<timestep time=\"0\">":                 ":2: the XML is broken",
		circle("t,id,x,y", func(t, x, y, _ float64) string { return fmt.Sprintf("%f,a,%f,%f\n%f,b,0,0", t, x, y, t+0.03) }): "on one clock",
	} {
		_, err := tracks.Parse("take.csv", []byte(text))
		assert.ErrorContains(t, err, want, text)
	}
}

func TestASpreadsheetsSerialDatesAreNotTakenForSeconds(t *testing.T) {
	data := []byte("timestamp,id,x,y\n45730.5869097222,a,0,0\n45730.5869212963,a,1,0\n")
	_, err := tracks.Parse("take.csv", data)
	assert.ErrorContains(t, err, "--time-unit days")
	take, err := tracks.Dialect{TimeUnit: "days"}.Parse("take.csv", data)
	require.NoError(t, err)
	assert.InDelta(t, 1, take.Duration().Seconds(), 1e-4)
}

func TestOddButHonestTakesAreNotDoubted(t *testing.T) {
	for name, row := range map[string]func(t, x, y, heading float64) string{
		"a climb":       func(t, _, _, _ float64) string { return fmt.Sprintf("%f,a,%f,0,%f,0", t, 5*t, 4*t) },
		"a side step":   func(t, _, _, _ float64) string { return fmt.Sprintf("%f,a,0,%f,0,0", t, 5*t) },
		"a slight bend": func(t, _, _, _ float64) string { return fmt.Sprintf("%f,a,%f,%f,0,%f", t, 5*t, t*t/25, t) },
		"backing round": func(t, x, y, h float64) string { return fmt.Sprintf("%f,a,%f,%f,0,%f", t, x, y, h+180) },
		"ids a and A":   func(t, _, _, _ float64) string { return fmt.Sprintf("%f,a,0,0,0,0\n%[1]f,A,1,0,0,0", t) },
	} {
		_, err := tracks.Parse("take.csv", []byte(circle("t,id,x,y,z,heading", row)))
		assert.NoError(t, err, name)
	}
}

func TestLongitudeAndLatitudeBecomeMetres(t *testing.T) {
	// At 45° on WGS 84, a degree of latitude is 111,132 m and one of longitude 78,847 m.
	for _, text := range []string{
		"gps_time,id,lon,lat\n1:0,a,7,45\n1:1,a,0,0\n1:2,a,7.001,45.001\n",
		`<!-- <fcd-output.geo value="true"/> --><fcd-export><timestep time="604800"><person id="a" x="7" y="45"/></timestep>
		<timestep time="604802"><person id="a" x="7.001" y="45.001"/></timestep></fcd-export>`,
	} {
		take := parse(t, text)
		require.Len(t, take.Frames, 2)
		assert.Equal(t, scene.Seconds(604802), take.Frames[1].Time)
		assert.InDelta(t, 0, take.Frames[1].Bodies[0].Position.Distance(r3.Vector{X: 78.847, Y: 111.132}), 0.005)
		assert.Equal(t, "45.0000000 7.0000000", take.Notes["origin"])
	}
}

func TestNumbersAreReadToTheLastBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text, want := []byte("t,id,x,y\n"), []float64{}
	for i := range 5000 {
		cell := strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(8)), 'f', random.IntN(16), 64)
		number, _ := strconv.ParseFloat(cell, 64)
		text, want = fmt.Appendf(text, "%d,a,%s,0\n", i, cell), append(want, number)
	}
	for i, frame := range parse(t, string(text)).Frames {
		require.Equal(t, want[i], frame.Bodies[0].Position.X)
	}
}

func FuzzFCD(f *testing.F) {
	f.Add(`<timestep time="0"><vehicle id="a" x="1" y="2" angle="90" type="bus"/><person id="p" x="3" y="4" z="1"/></timestep>`, false)
	f.Add(`<timestep time="00:00:01.5"><vehicle id="a" x="11.5" y="48.1"/></timestep><timestep time="2"/>`, true)
	f.Fuzz(func(t *testing.T, steps string, geo bool) {
		readsOrExplains(t, fmt.Appendf(nil, `<!-- <fcd-output.geo value="%t"/> --><fcd-export>%s</fcd-export>`, geo, steps))
	})
}
