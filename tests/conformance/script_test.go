package conformance

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAReplayScriptReadsQuotedNotesAndRefusesWhatItCannotRead(t *testing.T) {
	t.Parallel()
	need(t, "lua5.4")
	folder := exported(t, parse(t, "agent cat\notherwise sit\n"), "cat", "lua")
	const take = "# trainee: \"it's\\x2c \\\\n\",,,\nt,id,x,y\n#a comment\n0,\"it's, \\n\",0,0\n0,dog,1,1\n"
	assert.Equal(t, "0,sit\n", run(t, folder, nil, "./replay", write(t, folder, "take.csv", []byte(take))))

	said, err := exec.CommandContext(t.Context(), filepath.Join(folder, "replay"),
		write(t, folder, "take.csv", []byte(take+"#REF!,dog,1,1\n"))).CombinedOutput()
	assert.Error(t, err)
	assert.Contains(t, string(said), `take.csv:6: "#REF!" is not a number`)

	said, err = exec.CommandContext(t.Context(), filepath.Join(folder, "replay"),
		write(t, folder, "take.csv", []byte("# understudy tracks: 2\n"+take))).CombinedOutput()
	assert.Error(t, err)
	assert.Contains(t, string(said), "take.csv:1: this export reads only format 1")
}
