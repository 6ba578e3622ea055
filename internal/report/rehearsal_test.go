package report_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/report"
	"understudy/recorder/rehearse"
	"understudy/scene"
)

func TestAMissInSteeringTellsHowTheAgentMoved(t *testing.T) {
	for text, told := range map[string]string{
		"stand still":                   "at 3.0 s you reached coin-2, but the agent stood still",
		`go to the "old tree" at 3 m/s`: "at 3.0 s you reached coin-2, but the agent tried to go to the old tree at 3 m/s",
	} {
		movement, err := combs.ParseMovement(text)
		require.NoError(t, err)
		miss := rehearse.Miss{At: 3 * scene.Second, Deed: "reached coin-2", Movement: movement}
		assert.Equal(t, told, report.Failure(&rehearse.Verdict{Misses: []rehearse.Miss{miss}}))
	}
}
