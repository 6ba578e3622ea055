package live

import (
	"encoding/json"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheProtocolsExamplesAreItsMessages(t *testing.T) {
	page, err := os.ReadFile("../../docs/protocol.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```json\n(.*?)```").FindAllSubmatch(page, -1)
	messages := []any{new(update), new(decision), new(decision), new(answer)}
	require.Len(t, examples, len(messages))
	for i, message := range messages {
		require.NoError(t, json.Unmarshal(examples[i][1], message))
		again, err := json.Marshal(message)
		require.NoError(t, err)
		assert.JSONEq(t, string(examples[i][1]), string(again))
	}
}
