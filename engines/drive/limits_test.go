package drive

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

func serve(t *testing.T, in io.Reader) (replies []reply, err error) {
	t.Helper()
	comb, err := condnet.Parse("cat.comb", []byte("agent cat\notherwise sit\n"))
	require.NoError(t, err)
	var out bytes.Buffer
	err = Serve(comb, in, &out, io.Discard)
	for line := range bytes.Lines(out.Bytes()) {
		replies = append(replies, reply{})
		require.NoError(t, json.Unmarshal(line, &replies[len(replies)-1]))
	}
	return replies, err
}

func frameOf(seconds int, agent, more string) string {
	return fmt.Sprintf(`{"t":%d,"agent":%q,"bodies":[{"id":%[2]q,"x":0,"y":0}%s]}`+"\n", seconds, agent, more)
}

func TestABadFrameGetsAnErrorAndChangesNothing(t *testing.T) {
	for want, more := range map[string]string{
		"with no NaN or Infinity":                              `,{"id":"b","x":NaN,"y":0}`,
		`x" cannot be the number 1e999, which is out of range`: `,{"id":"b","x":1e999,"y":0}`,
		"body 2: its place, size, heading or pat":              `,{"id":"b","x":0,"y":0,"path":[[1e300,0]]}`,
		`two bodies have the id "me"`:                          `,{"id":"me","x":1,"y":0}`,
		`body 2: it lacks "id"`:                                `,null`,
		"more than 10000 bodies":                               strings.Repeat(",null", mostBodies),
		"longer than 4 MB":                                     strings.Repeat(" ", longestLine),
	} {
		replies, err := serve(t, strings.NewReader(frameOf(0, "me", "")+frameOf(9, "me", more)+frameOf(1, "me", "")))
		require.NoError(t, err)
		require.Len(t, replies, 3)
		assert.Regexp(t, "^line 2: ", replies[1].Error)
		assert.Contains(t, replies[1].Error, want)
		assert.Equal(t, "continue", replies[2].Acts[0].Status, want)
	}
}

type spaces struct{}

func (spaces) Read(into []byte) (int, error) {
	return copy(into, bytes.Repeat([]byte(" "), len(into))), nil
}

func TestALineWithNoEndEndsTheProgram(t *testing.T) {
	_, err := serve(t, spaces{})
	assert.ErrorContains(t, err, "standard input:1: the line has not ended after 256 MB")
}

func TestAgentsThatHaveLongBeenSilentMakeRoom(t *testing.T) {
	var frames strings.Builder
	for i := range mostLoad.agents + 1 {
		frames.WriteString(frameOf(0, fmt.Sprint(i), ""))
	}
	replies, err := serve(t, strings.NewReader(frames.String()+frameOf(30, "0", "")+frameOf(61, "late", "")+frameOf(62, "0", "")))
	require.NoError(t, err)
	replies = replies[mostLoad.agents-1:]
	assert.Empty(t, replies[0].Error)
	assert.Contains(t, replies[1].Error, "more than 20000 agents")
	assert.Equal(t, "begin", replies[3].Acts[0].Status)
	assert.Equal(t, "continue", replies[4].Acts[0].Status, "one that was heard from is kept")
}
