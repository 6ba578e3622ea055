package conformance

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/unicode/norm"
)

func TestEveryEngineKnowsANameWhoseAccentsStandApart(t *testing.T) {
	comb := parse(t, `agent car
		tooth t
		when a Fußgänger is "müde" and emitting "öh" and its größe > 1
		do stop + go to the "grün" Tür at 2 m/s, avoiding any Säule within 6 m, facing my rückhalt
		otherwise go`)
	take := norm.NFD.String("t,id,kind,x,y,state,events,var.größe,var.rückhalt\n0,me,car,0,0,,,,b\n0,p,Fußgänger,3,0,müde,öh,2,\n" +
		"0,d,Tür,0,9,grün,,,\n0,s,Säule,0,1,,,,\n0,b,box,0,-5,,,,\n")
	inEachEngine(t, func(t *testing.T, e engine) {
		folder := exported(t, comb, "car", e.target)
		path := write(t, folder, "take.csv", []byte(take))
		assert.Equal(t, "0,stop,-2,0,0,-90\n", run(t, folder, e.environment, "./replay", path, "--agent", "me", "--motion"))
	})
}

func TestAReplayScriptRefusesATakeInALegacyEncoding(t *testing.T) {
	need(t, "iconv")
	folder := exported(t, parse(t, "agent cat\notherwise sit\n"), "cat", "lua")
	take := write(t, folder, "take.csv", []byte("t,id,x,y\n0,\xea\xee\xf2,0,0\n"))
	said, err := exec.CommandContext(t.Context(), filepath.Join(folder, "replay"), take).CombinedOutput()
	assert.Error(t, err)
	assert.Contains(t, string(said), "take.csv: the text is not UTF-8")
}
