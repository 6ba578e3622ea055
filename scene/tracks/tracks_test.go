package tracks_test

import (
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/tracks"
)

const clean = `t,id,kind,x,y,heading,action,var.health
0,me,vélo,1.5,2,90,slow+blink,40
0,p,pedestrian,3,4,,,
0.5,me,vélo,2.5,2,90,,calm
`

func parse(t *testing.T, text string) *scene.Take {
	t.Helper()
	take, err := tracks.Parse("take.csv", []byte(text))
	require.NoError(t, err)
	return take
}

func TestReadsRowsIntoFrames(t *testing.T) {
	frames := parse(t, clean).Frames
	require.Len(t, frames, 2)
	assert.Equal(t, scene.Body{ID: "me", Kind: "vélo", Position: r3.Vector{X: 1.5, Y: 2}, Heading: 90,
		Action: "blink+slow", Vars: map[string]scene.Value{"health": {Number: 40}}}, frames[0].Bodies[0])
	assert.True(t, frames[0].Bodies[1].NoHeading)
	assert.Equal(t, 500*scene.Millisecond, frames[1].Time)
	assert.Equal(t, "calm", frames[1].Bodies[0].Vars["health"].Word)
}

func TestAFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	lines := strings.SplitAfter(clean, "\n")
	for name, text := range map[string]string{
		"byte order mark and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":                   utf16,
		"decomposed accents":       strings.ReplaceAll(clean, "é", "e\u0301"),
		"decimal commas":           strings.NewReplacer(",", ";", ".5", ",5").Replace(clean),
		"tabs":                     strings.ReplaceAll(clean, ",", "\t"),
		"spaces and capitals":      strings.ReplaceAll(strings.Replace(clean, "t,id", "T,ID", 1), ",", ", "),
		"comments and empty rows":  "# from the tracker\n\n" + clean + ",,,,,,,\n\n",
		"unsorted":                 lines[0] + lines[3] + lines[1] + lines[2],
		"a column of bookkeeping":  strings.Replace(strings.ReplaceAll(clean, "\n", ",7\n"), ",7", ",row", 1),
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, parse(t, clean).Frames, parse(t, text).Frames) })
	}
}

func TestFaultsHaveALineACauseAndARemedy(t *testing.T) {
	for text, want := range map[string]string{
		"":                                             "take.csv:1: the file is empty",
		"t,id,x,y\n":                                   "take.csv:1: no rows follow",
		"# note\nt,id,x\n0,a,1\n":                      `take.csv:2: there is no column "y"`,
		"t,id,x,y,X\n":                                 `take.csv:1: two columns are called "x"`,
		"t,id,x,y\n0,a,1,2\n1,a,one,2\n":               `take.csv:3: x is "one", which is not a number`,
		"t,id,x,y\n0,a,NaN,2\n":                        `take.csv:2: x is "NaN"`,
		"t,id,x,y\n0,a,1,\n":                           `take.csv:2: the cell for "y" is empty`,
		"t,id,x,y\n0,a,1,2\n1,a":                       "take.csv:3: the row has 2 cells",
		"t,id,x,y,width\n0,a,1,2,-1\n":                 "take.csv:2: width is -1, which is out of range",
		"t,id,x,y\n0,a,1,2\n0,a,1,3\n":                 `take.csv:3: "a" is already at t = 0 on line 2`,
		"t,id,x,y\n0,\"a,1,2\n":                        "take.csv:2: a quotation mark",
		"t,id,x,y\n# a note\n#REF!,a,0,0\n":            `take.csv:3: t is "#REF!"`,
		"t,id,x,y,path\n0,a,0,0,1 2|3\n":               `take.csv:2: "3" is not a point of a path`,
		"t,id,x,y,event_to\n0,a,0,0,b\n":               `take.csv:2: "b" does not match the row's 0 events`,
		"t,id,x,y,mark\n0,a,0,0,wrong\n":               `take.csv:2: mark is "wrong"`,
		"t,id,x,y,controls\n0,a,0,0,me\n":              `take.csv:2: controls is "me"`,
		"# understudy tracks: 2\nt,id,x,y\n":           `take.csv:1: the file has format "2"`,
		"t,id,x,y\n0,a,1e999,2\n":                      `take.csv:2: x is "1e999"`,
		"t,id,x,y\nInf,a,1,2\n":                        `take.csv:2: t is "Inf"`,
		"t,id,x,y,heading\n0,a,1,2,-Infinity\n":        `take.csv:2: heading is "-Infinity"`,
		"t,id,x,y,path\n0,a,1,2,1 NaN\n":               `take.csv:2: path is "NaN"`,
		"t,id,x,y,var.a\n0,a,1,2,3\n1,a,1,2,inf\n":     "take.csv:3: var.a is inf, which is not a finite number",
		"t,id,x,y,world.a\n0,a,1,2,1e999\n1,a,1,2,3\n": "take.csv:2: world.a is 1e999, which is not a finite number",
		"# understudy tracks: 1\nt,id,x,y,var.a\n0,a,1,2,3\n1,a,1,2,NaN\n": "take.csv:4: var.a is NaN, which is not a finite number",
		"PK\x03\x04\x00\x00 a zipped worksheet ":                           "take.csv:1: this is not a text file",
	} {
		_, err := tracks.Parse("take.csv", []byte(text))
		var fault *diag.Error
		require.ErrorAs(t, err, &fault, text)
		assert.Contains(t, err.Error(), want)
		assert.NotEmpty(t, fault.Remedy, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("# seed: 3\nt;id;x;y;events\n0,5;a;1;2;ring+knock\n"))
	f.Add([]byte("A title\n# fps: 25\n# frame id x/cm y/cm yaw_rad\n1 a 1,5 2 3\n"))
	f.Add([]byte("time,name,lon,lat,course,var.a\ns,,deg,deg,deg,\n10:00:01,a,7,45,90,\"1,234\"\n"))
	f.Fuzz(readsOrExplains)
}

func readsOrExplains(t *testing.T, data []byte) {
	take, err := tracks.Parse("take.csv", data)
	if err != nil {
		require.ErrorAs(t, err, new(*diag.Error))
		return
	}
	require.Len(t, parse(t, string(tracks.Format(take))).Frames, len(take.Frames))
}

func TestEventsOutcomesPathsAndTheWorldSurviveSaving(t *testing.T) {
	take := &scene.Take{Name: "take.csv", Notes: map[string]string{},
		Frames: []scene.Frame{{Vars: map[string]scene.Value{"Alarm": {Number: -1}}, Bodies: []scene.Body{
			{ID: "a", Action: "chase", Target: "b", Outcomes: []scene.Outcome{{Action: "look"}, {Action: "go to", Failed: true}},
				Position: r3.Vector{Z: 1}, Path: []r3.Vector{{X: -1, Y: 2, Z: 1}, {X: 3, Y: 4, Z: 5}},
				Events: []scene.Event{{Name: "shout"}, {Name: "alert", To: "b+c", Value: scene.Value{Word: "50%"}, HasValue: true}}},
			{ID: "b", Events: []scene.Event{{Name: "bang", Value: scene.Value{Number: -3}, HasValue: true}}},
		}}}}
	assert.Equal(t, take, parse(t, string(tracks.Format(take))))
}

func TestControlsAndMarksSurviveSaving(t *testing.T) {
	take := parse(t, "t,id,x,y,controls,phase,mark,why,tooth\n0,me,0,0,Behavior,calm,Not here,,\"'=a+b, c\"\n1,me,0,0,designer,,ignore,dog,\n")
	assert.Equal(t, scene.Body{ID: "me", NoHeading: true, Unattended: true, Phase: "calm", Tooth: "=a+b, c", Mark: scene.NotHere},
		take.Frames[0].Bodies[0])
	assert.Equal(t, scene.Body{ID: "me", NoHeading: true, Mark: scene.Ignore, Why: "dog"}, take.Frames[1].Bodies[0])
	assert.Equal(t, take, parse(t, string(tracks.Format(take))))
}
