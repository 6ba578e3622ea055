package takefile_test

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/scene/takefile"
	"understudy/scene/tracks"
)

func TestAMeterNeverFallsShortOfTheFile(t *testing.T) {
	const name = `="+%"`
	vars := map[string]scene.Value{"word": {Word: name}, "number": {Number: -1e40}}
	event := scene.Event{Name: name, To: name, Value: scene.Value{Word: name}, HasValue: true}
	full := scene.Body{Unattended: true, Heading: 1.0 / 3, Vars: vars, Events: []scene.Event{event, event},
		Outcomes: []scene.Outcome{{Action: name}, {Action: name, Failed: true}}, Path: []r3.Vector{{X: -0.25}, {Z: 1e-9}}}
	for _, field := range reflect.ValueOf(&full).Elem().Fields() {
		if field.Kind() == reflect.String {
			field.SetString(name)
		}
	}
	for _, body := range []scene.Body{{ID: "a"}, full} {
		frame := scene.Frame{Time: 1, Bodies: []scene.Body{body}, Vars: body.Vars}
		var meter takefile.Meter
		require.Nil(t, meter.Add(frame))
		first := meter.Size()
		require.Nil(t, meter.Add(frame))

		lines := slices.Collect(bytes.Lines(tracks.Format(&scene.Take{Frames: []scene.Frame{frame}})))
		assert.GreaterOrEqual(t, first.Columns, bytes.Count(lines[1], []byte(","))+1)
		assert.GreaterOrEqual(t, first.LongestRow, len(lines[2]))
		assert.GreaterOrEqual(t, meter.Size().Bytes-first.Bytes, len(lines[2]))
	}
}

func TestAMeterFindsEachLimit(t *testing.T) {
	wide := map[string]scene.Value{}
	for i := range takefile.MostColumns {
		wide[strconv.Itoa(i)] = scene.Value{}
	}
	for want, body := range map[string]scene.Body{
		"1000 columns":    {Vars: wide},
		"1 MB in one row": {Kind: string(make([]byte, takefile.LongestRow))},
		"384 MB of text":  {Kind: string(make([]byte, takefile.LongestRow/2))},
		"8000000 values":  {Outcomes: make([]scene.Outcome, 10_000)},
	} {
		frames := slices.Repeat([]scene.Frame{{Bodies: []scene.Body{body}}}, 1000)
		assert.ErrorContains(t, new(takefile.Meter).Add(frames...), want)
	}
}
