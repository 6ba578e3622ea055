package conformance

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/unicode/norm"
)

func TestEveryEngineKnowsANameWhoseAccentsStandApart(t *testing.T) {
	comb := parse(t, "agent car\ntooth t\n when a Fußgänger is \"müde\" and emitting \"öh\" and its größe > 1\n do stop\notherwise go\n")
	take := norm.NFD.String("t,id,kind,x,y,state,events,var.größe\n0,me,car,0,0,,,\n0,p,Fußgänger,3,0,müde,öh,2\n")
	inEachEngine(t, func(t *testing.T, e engine) {
		folder := exported(t, comb, "car", e.target)
		assert.Equal(t, "0,stop\n", run(t, folder, e.environment, "./replay", write(t, folder, "take.csv", []byte(take)), "--agent", "me"))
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
