package drive

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

func TestNamesMatchInEitherFormAndIDsComeBackAsTheyWereSent(t *testing.T) {
	comb, err := condnet.Parse("", []byte("agent cat\ntooth t\n when a Bär is \"müde\" and near\n do face\notherwise sit\n"))
	require.NoError(t, err)
	for written, id := range map[string]string{"ä": "ä", "a\u0308": "a\u0308", `a\u0308`: "a\u0308"} {
		var out bytes.Buffer
		frame := frameOf(0, "me", `,{"id":"`+written+`","kind":"B`+written+`r","state":["mu\u0308de"],"x":1,"y":0}`)
		require.NoError(t, Serve(comb, strings.NewReader(frame), &out, io.Discard))
		assert.Contains(t, out.String(), `"targets":{"face":"`+id+`"}`)
		assert.Contains(t, out.String(), `"target":"`+id+`"`)
	}
}

func TestALineThatIsNotUTF8GetsAnError(t *testing.T) {
	replies, err := serve(t, strings.NewReader(frameOf(0, "me", `,{"id":"`+"\xe4"+`","x":1,"y":0}`)+frameOf(1, "me", "")))
	require.NoError(t, err)
	require.Len(t, replies, 2)
	assert.Contains(t, replies[0].Error, "line 1: the text is not UTF-8")
	assert.Equal(t, "sit", replies[1].Action)
}
