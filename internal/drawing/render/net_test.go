package render

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/scene"
)

const simpleComb = `comb 1
agent car
tooth "give way"
  when a pedestrian is ahead and near
  do stop
tooth "crossroad"
  when a car is right and approaching
  do stop
otherwise go
`

func pictureOf(t *testing.T, text string) (*combs.Comb, *NetPicture) {
	t.Helper()
	comb, err := condnet.Parse("test.comb", []byte(text))
	require.NoError(t, err)
	picture, err := NewNetPicture(comb, 1)
	require.NoError(t, err)
	return comb, picture
}

func TestTokensFollowTheAutomaton(t *testing.T) {
	comb, picture := pictureOf(t, simpleComb)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	automaton := net.NewAutomaton("me", 1)
	decision, err := automaton.Step(new(scene.Observer).Observe(&scene.Frame{Bodies: []scene.Body{
		standing("me", "car", 0, 0, 0, 4, 2, 1.5), standing("walker", "pedestrian", 3, 0, 0, 0.5, 0.5, 1.8),
	}}))
	require.NoError(t, err)
	require.Equal(t, "stop", decision.Action())
	playing, start := picture.Draw(automaton.Marked), picture.Draw(nil)
	for i, info := range picture.Conditions() {
		c := petri.Condition(i)
		way := picture.Way(c, func(petri.Condition) bool { return false })
		x, y := int(way[len(way)-1].X), int(way[len(way)-1].Y)
		assert.Equal(t, automaton.Marked(c), toRGB(playing.RGBAAt(x, y)) == 0, info.Name)
		assert.Equal(t, info.Marked, toRGB(start.RGBAAt(x, y)) == 0, info.Name)
	}
}

func TestTeethThatShareAnIDAreRefused(t *testing.T) {
	comb, _ := pictureOf(t, simpleComb)
	comb.Teeth[1].ID = comb.Teeth[0].ID
	_, err := NewNetPicture(comb, 1)
	assert.ErrorContains(t, err, "id")
}
