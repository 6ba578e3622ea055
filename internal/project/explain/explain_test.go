package explain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
)

func TestACaptionGivesTheCauseOfEachToothThatActs(t *testing.T) {
	dir := t.TempDir()
	_, err := project.Create(dir, "arena")
	require.NoError(t, err)
	p, err := project.Open(dir)
	require.NoError(t, err)
	comb := p.Combs["archer"]
	circles, shoots := &comb.Teeth[1], &comb.Teeth[2]
	movement, err := combs.ParseMovement("circle it clockwise at 6 m and 2.5 m/s")
	require.NoError(t, err)
	caption := func(mover, shooter string) string {
		return Caption(condnet.Decision{Motion: &condnet.Motion{Movement: movement, Tooth: mover},
			Acts: []condnet.Act{{Action: "shoot", Tooth: shooter}}}, comb)
	}
	near, still := ", because "+circles.When.Words(), ", because "+shoots.When.Words()
	require.NotEqual(t, near, still)
	assert.Equal(t, "circle"+near+"; shoot"+still, caption(circles.ID, shoots.ID))
	assert.Equal(t, "circle + shoot"+near, caption(circles.ID, circles.ID))
	assert.Equal(t, "shoot"+still+"; circle", caption("", shoots.ID), "what it does otherwise has no cause")
	assert.Equal(t, "do nothing", Caption(condnet.Decision{}, comb))
}
