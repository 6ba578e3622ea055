package export

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

func TestAStarterShowsTheKindThatTheAgentMostPlainlyReactsTo(t *testing.T) {
	const (
		walker   = "tooth a\nwhen a walker is on my path and near\ndo stop\n"
		again    = "tooth b\nwhen a walker is within medium\ndo slow\n"
		junction = "tooth c\nwhen a junction is near\ndo slow\ntooth d\nwhen a car is near and a junction is near\ndo stop\n"
	)
	for teeth, want := range map[string]string{walker + again + junction: "walker", junction + walker + again: "walker",
		walker + junction: "walker", junction: "junction", "": ""} {
		comb, err := condnet.Parse("car.comb", []byte("agent car\n"+teeth+"otherwise go\n"))
		require.NoError(t, err)
		b, err := behaviourOf(comb)
		require.NoError(t, err)
		assert.Equal(t, want, b.Visitor, teeth)
	}
}
