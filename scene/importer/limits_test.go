package importer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene/importer"
	"understudy/scene/tracks"
)

func TestRecordingsTogetherHaveTheLimitsOfOneTake(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.csv")
	require.NoError(t, os.WriteFile(path, []byte(strings.Repeat("\n", 2_000_001)), 0o600))
	_, err := importer.Read([]string{path, path})
	assert.ErrorContains(t, err, "a.csv: with this recording, the take has more than 4000000 rows")
	_, err = importer.Read(slices.Repeat([]string{path}, 1001))
	assert.ErrorContains(t, err, "there are 1001 recordings, and the limit is 1000")
}

func TestAnImportThatCouldNotBeReadAgainIsRefused(t *testing.T) {
	long := strings.Repeat("x", 500_000)
	for want, text := range map[string]string{
		"more than 4000000 rows":   "t,id,x,y\n0,a,0,0\n3000,a,0,0\n0,b,0,0\n3000,b,0,0\n",
		"more than 384 MB of text": "t,id,x,y,kind\n0,a,0,0," + long + "\n1,a,0,0," + long + "\n",
	} {
		_, err := importer.Import([]importer.File{{Name: "a.csv", Data: []byte(text)}},
			importer.Options{Dialect: tracks.Dialect{TimeUnit: "s"}, Rate: 1000, Bridge: 3600})
		assert.ErrorContains(t, err, "a.csv: once it is imported, the take has "+want)
	}
}

func TestAFaultInARecordingIsToldAsInATake(t *testing.T) {
	for want, text := range map[string]string{
		`a.csv:3: x is "inf"`:                    "t,id,x,y\n0,a,0,0\n1,a,inf,0\n",
		`a.csv:3: "a" is already at t = 0`:       "t,id,x,y\n0,a,0,0\n0,a,1,0\n",
		`a.csv:1: the file has format "2"`:       "# understudy tracks: 2\nt,id,x,y\n0,a,0,0\n",
		`a.csv:2: x is "NaN", which is not a nu`: "<fcd-export>\n<timestep time='0'><vehicle id='a' x='NaN' y='0'/></timestep></fcd-export>",
	} {
		_, err := importer.Import([]importer.File{{Name: "a.csv", Data: []byte(text)}}, importer.Options{})
		assert.ErrorContains(t, err, want)
	}
}

func TestTooManyKindsCanBeImportedAsOne(t *testing.T) {
	text := "t,id,x,y,kind\n"
	for i := range 1001 {
		text += fmt.Sprintf("0,%d,%[1]d,0,car@%[1]d\n", i)
	}
	_, err := importer.Import([]importer.File{{Name: "a.csv", Data: []byte(text)}}, importer.Options{})
	assert.ErrorContains(t, err, "more than 1000 different kinds")
	take, _ := run(t, importer.Options{Kinds: []string{"car@*=car"}}, "a.csv", text)
	assert.Equal(t, "car", take.Frames[0].Bodies[1000].Kind)
}
