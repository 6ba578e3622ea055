package tracks_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
	"understudy/scene/tracks"
)

func TestATakePastALimitIsRefusedAtItsLine(t *testing.T) {
	many, named := strings.Repeat, ""
	for i := range 1001 {
		named += fmt.Sprintf("%d,a,0,0,n%[1]d\n", i)
	}
	for want, text := range map[string]string{
		":4000002: the take has more than 4000000 rows":        "t,id,x,y\n" + many("0,a,0,0\n", 4_000_001),
		"take.csv: the take has more than 4000000 rows":        "t,id,x,y" + many("\r", 5_000_000),
		":1002: the take has more than 1000 different kinds":   "t,id,x,y,kind\n" + named,
		":1002: the take has more than 1000 different actions": "t,id,x,y,action\n" + named,
		":82: the take has more than 8000000 values":           "t,id,x,y,events\n" + many("0,a,0,0,"+many("e+", 99_999)+"e\n", 81),
		":202: the take has more than 20000000 points":         "t,id,x,y,path\n" + many("0,a,0,0,"+many("|", 99_999)+"\n", 201),
		":1: the take has more than 1000 columns":              "t,id,x,y" + many(",a", 1000) + "\n",
		":2: the take has more than 1 MB in one row":           "t,id,x,y\n0,a,0," + many("0", 1<<20),
		":10001: the rows do not begin within":                 many("#\n", 10_001),
		":2: the XML is nested more than 20 deep":              "<fcd-export>\n<timestep time='0'><vehicle id='a' x='0' y='0'>" + many("<a>", 20),
		":3: the take has more than 1 MB in one row":           "<fcd-export>\n\n<a" + many(" a=''", 1<<18) + ">",
		"take.csv:1: the take has more than 4000000 row":       "<fcd-export>" + many("<v/>", 4_000_000),
	} {
		_, err := tracks.Parse("take.csv", []byte(text))
		var fault *diag.Error
		require.ErrorAs(t, err, &fault, want)
		assert.Contains(t, err.Error(), want)
		assert.NotEmpty(t, fault.Remedy, want)
	}
}

func TestRowsInAnyOrderGiveTheSameFrames(t *testing.T) {
	var rows []string
	for i := range 500 {
		rows = append(rows, fmt.Sprintf("%d,a,%d,0,%d\n", i, i, i))
	}
	want := parse(t, "t,id,x,y,world.w\n"+strings.Join(rows, ""))
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	assert.Equal(t, want, parse(t, "t,id,x,y,world.w\n"+strings.Join(rows, "")))
}
