package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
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

// variedComb has each kind of release, and modes on one, two and all channels.
const variedComb = `comb 1
agent car
  channel pedals: go, slow, stop
  channel signals: blink, hoot
  phases asleep, awake, busy
tooth "stop sign"
  when a sign is ahead and near
  do stop
  hold for 3.5 s
tooth "warn"
  when a pedestrian is ahead
  do slow for 1 s then stop for 2 s
  do hoot for 1 s
  hold until a pedestrian is behind
tooth "keep clear of other cars on the road"
  when a car is near
  do blink
  hold while a car is ahead
tooth "linger"
  when a dog is near
  do halt
  hold 2 s longer
tooth "greet"
  when a friend is near
  do hoot for 1 s
  hold until done
tooth "wake"
  in asleep
  when a friend is near
  once each
  cooldown 5 s
  enter awake
  do hoot for 1 s
  afterwards asleep
tooth "doze"
  when no friend is near
  enter asleep
otherwise go
`

func pictureOf(t *testing.T, text string) (*condnet.Comb, *NetPicture) {
	t.Helper()
	comb, err := condnet.Parse("test.comb", []byte(text))
	require.NoError(t, err)
	picture, err := NewNetPicture(comb, 1)
	require.NoError(t, err)
	return comb, picture
}

func TestWholeNetIsDrawnWithNothingOverlapping(t *testing.T) {
	for _, text := range []string{simpleComb, variedComb, "comb 1\nagent car\notherwise halt\n"} {
		_, picture := pictureOf(t, text)
		l, arcs := picture.layout, 0
		for _, event := range l.net.Events {
			arcs += len(event.Reads) + len(event.Pre) + len(event.Post)
		}
		assert.Len(t, l.arcs, arcs)
		assert.Len(t, l.nodes, len(l.net.Conditions)+len(l.net.Events)+len(l.standIns))
		for i, n := range l.nodes {
			assert.True(t, n.at.X > 0 && n.at.Y > 0 && n.at.X < l.size.X && n.at.Y < l.size.Y, n.label)
			for _, other := range l.nodes[:i] {
				assert.Greater(t, n.at.Sub(other.at).Norm(), n.radius()+other.radius(), "%v and %v", n.label, other.label)
			}
			for _, a := range l.arcs {
				for path := a.path(); len(path) > 1 && a.from != n && a.to != n; path = path[1:] {
					run := path[1].Sub(path[0])
					part := stretch{from: path[0], along: run.Normalize(), length: run.Norm()}
					assert.Greater(t, part.distance(n.at), n.radius(), "%v to %v crosses %v", a.from.label, a.to.label, n.label)
				}
			}
		}
	}
}

func TestTokensFollowTheAutomaton(t *testing.T) {
	comb, picture := pictureOf(t, simpleComb)
	net, err := comb.Compile()
	require.NoError(t, err)
	automaton := net.NewAutomaton("me", 1)
	decision, err := automaton.Step(new(scene.Observer).Observe(&scene.Frame{Bodies: []scene.Body{
		standing("me", "car", 0, 0, 0, 4, 2, 1.5), standing("walker", "pedestrian", 3, 0, 0, 0.5, 0.5, 1.8),
	}}))
	require.NoError(t, err)
	require.Equal(t, "stop", decision.Action())
	playing, start := picture.Draw(automaton.Marked), picture.Draw(nil)
	for c, n := range picture.layout.conditions {
		x, y, info := int(n.at.X), int(n.at.Y), picture.layout.net.Conditions[c]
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

func TestWrapKeepsWordsInOrderAndMarksWhatItCuts(t *testing.T) {
	var letters lettering
	text := "a pedestrian is ahead and near and on a zebra, or a car is approaching from the right"
	lines := letters.wrap(text, 12, 100, 20)
	assert.Greater(t, len(lines), 3)
	assert.Equal(t, text, strings.Join(lines, " "))
	cut := letters.wrap(text, 12, 100, 2)
	require.Len(t, cut, 2)
	assert.True(t, strings.HasSuffix(cut[1], "…"))
}
