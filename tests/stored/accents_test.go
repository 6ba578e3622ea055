package stored

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

// Release 0.1.0 saved the states in this folder at 2 s, a second into the search. The bear's id has its accent apart too.
const accents = "testdata/accents/"

func TestAnAgentWhoseCombHadAccentsApartGoesOn(t *testing.T) {
	ranger := func(text []byte) *condnet.Automaton {
		comb, err := condnet.Parse("", text)
		require.NoError(t, err)
		net, err := condnet.Compile(comb)
		require.NoError(t, err)
		return net.NewAutomaton("me", 0)
	}
	text, state := read(t, accents+"ranger.comb"), read(t, accents+"agent.json")
	agent := ranger(text)
	require.NoError(t, json.Unmarshal(state, agent))
	var observer scene.Observer
	for i, want := range []string{"search", "rüsten", "rüsten"} {
		frame := &scene.Frame{Time: scene.Time(5+i) * scene.Second / 2, Bodies: []scene.Body{{ID: "me", Kind: "ranger"}}}
		decision, err := agent.Step(observer.Observe(frame))
		require.NoError(t, err)
		require.Equal(t, want, decision.Action())
		assert.Equal(t, "Ba\u0308r-1", decision.Acts[0].Unseen, "an id stays as the game wrote it")
	}

	other := ranger(bytes.Replace(text, []byte("grüßen"), []byte("gräßen"), 1))
	assert.ErrorContains(t, json.Unmarshal(state, other), "another behaviour")
}

func TestExportedCodeRestoresAnAgentWhoseCombHadAccentsApart(t *testing.T) {
	comb, err := condnet.ParseFile(accents + "ranger.comb")
	require.NoError(t, err)
	printed := restoreInLua(t, comb, accents+"resume.lua", accents+"exported.lua")
	assert.Equal(t, "search\ttrue\nrüsten\ttrue\nrüsten\ttrue\nrüsten\ttrue", printed)
}
