package netview

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/petri"
	"understudy/ui/internal/uitest"
)

func TestATokenTravelsDownTheSpineToItsModeAtAnyZoom(t *testing.T) {
	uitest.App(t)
	comb, err := condnet.Parse("car.comb", []byte("agent car\ntooth a\nwhen a dog is near\ndo stop\notherwise go"))
	require.NoError(t, err)
	p, now := New(), time.Time{}
	screen := uitest.Window(t, p.Content)
	p.Draw(now)
	assert.Contains(t, uitest.Text(screen), "There is no net yet")
	p.Show(comb, nil)
	p.Draw(now)
	assert.InDelta(t, p.scroll.Size().Width, p.sheet.size.Width, 2)

	conditions := p.sheet.picture.Conditions()
	top := slices.IndexFunc(conditions, func(c petri.ConditionInfo) bool { return c.Part == "spine" })
	mode := slices.IndexFunc(conditions, func(c petri.ConditionInfo) bool { return c.Name == "go" })
	marking := make([]bool, len(conditions))
	marking[mode] = true
	p.Show(comb, marking)
	p.Draw(now)
	token := p.sheet.tokens[mode].disc
	setOut := token.Position()
	assert.False(t, p.sheet.tokens[top].disc.Visible())
	assert.InDelta(t, p.sheet.tokens[top].disc.Position().Y, setOut.Y, 6)
	p.Draw(now.Add(journey))
	assert.Greater(t, token.Position().Y, setOut.Y+100)
	assert.Greater(t, token.Position().X, setOut.X+100)

	arrived := token.Position()
	uitest.Tap(t, screen, "In")
	p.Draw(now.Add(journey))
	assert.InEpsilon(t, zoomStep*arrived.Y, p.sheet.tokens[mode].disc.Position().Y, 0.01)
}
