package tracks_test

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/scene/tracks"
)

// requireNoFormula reads CSV as a spreadsheet does, which runs a cell that begins with a sign and is no number.
func requireNoFormula(t *testing.T, text string) {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true // for the notes
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	for _, cell := range slices.Concat(rows...) {
		if strings.IndexAny(cell, "=+-@\t\r") == 0 {
			_, err := strconv.ParseFloat(cell, 64)
			require.NoError(t, err, "a spreadsheet would run %q", cell)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for _, name := range []string{"=1*2", "-x", "'-x", "''@x", "'", "@SUM(A1)", "\t=1", "\r=1", "a,=1", "a, \"b\"\nc",
		"a\rb", "a\n# seed: 1", "#", `<b>\n.*>`, "1,5", "Nan"} {
		word, part := scene.Value{Word: name}, strings.TrimSpace(name) // the parts of a list have no space round them
		column := strings.NewReplacer("\n", " ", "\r", " ").Replace(part)
		take := &scene.Take{Name: "take.csv", Notes: map[string]string{"lesson": name},
			Frames: []scene.Frame{{Vars: map[string]scene.Value{column: word}, Bodies: []scene.Body{
				{ID: name, Kind: name, State: part, Action: part, Target: name, HiddenFrom: part, Phase: name, Tooth: name, Why: name,
					Position: r3.Vector{X: -0.1}, Path: []r3.Vector{{X: -1, Y: -2}}, Vars: map[string]scene.Value{column: word},
					Outcomes: []scene.Outcome{{Action: part}}, Events: []scene.Event{{Name: part, To: name, Value: word, HasValue: true}}},
				{ID: "+other", Vars: map[string]scene.Value{column: {Number: -3}}, Events: []scene.Event{
					{Name: part, Value: scene.Value{Number: -3}, HasValue: true},
					{Name: "and", To: part, Value: scene.Value{Word: part}, HasValue: true}}},
			}}}}
		written := string(tracks.Format(take))
		requireNoFormula(t, written)
		assert.Equal(t, take, parse(t, written), "%q", name)
	}
}

func TestTheNameOfAnImportedNoteStaysInItsCell(t *testing.T) {
	requireNoFormula(t, string(tracks.Format(parse(t, "# a,=1*2: b\n"+clean))))
}

func TestANameOfSeveralWordsStaysWholeBetweenTabs(t *testing.T) {
	for _, names := range []string{"t,Track ID,x,y,var.a", "t,id,x,y,lane id", "Time (s),Track ID,x,y,speed x"} {
		text := names + "\n0,me,1,2,3\n"
		want, err := tracks.Parse("take.csv", []byte(text))
		require.NoError(t, err)
		for _, separator := range []string{"\t", "|"} {
			got, err := tracks.Parse("take.csv", []byte(strings.ReplaceAll(text, ",", separator)))
			require.NoError(t, err, names)
			assert.Equal(t, want, got)
		}
	}
}
