package layout

import (
	"testing"

	"github.com/golang/geo/r2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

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

func distance(p, from, to r2.Point) float64 {
	run := to.Sub(from)
	return p.Sub(from.Add(run.Mul(max(0, min(1, p.Sub(from).Dot(run)/run.Dot(run)))))).Norm()
}

func assertWholeAndClear(t *testing.T, l *Layout) {
	t.Helper()
	const legendNodes, legendArcs = 6, 1
	arcs := 0
	for _, event := range l.Structure.Events {
		arcs += len(event.Reads) + len(event.Pre) + len(event.Post)
	}
	assert.Len(t, l.Arcs, arcs+legendArcs)
	assert.Len(t, l.Nodes, len(l.Structure.Conditions)+len(l.Structure.Events)+len(l.StandIns)+legendNodes)
	for i, n := range l.Nodes {
		assert.True(t, n.At.X > 0 && n.At.Y > 0 && n.At.X < l.Size.X && n.At.Y < l.Size.Y, n.Name)
		for _, other := range l.Nodes[:i] {
			assert.Greater(t, n.At.Sub(other.At).Norm(), n.Radius()+other.Radius(), "%v and %v", n.Name, other.Name)
		}
		for _, a := range l.Arcs[:arcs] {
			for path := a.Path; len(path) > 1 && a.From != n && a.To != n; path = path[1:] {
				assert.Greater(t, distance(n.At, path[0], path[1]), n.Radius(), "%v to %v crosses %v", a.From.Name, a.To.Name, n.Name)
			}
		}
	}
}

func TestWholeNetIsDrawnWithNothingOverlapping(t *testing.T) {
	for _, text := range []string{"tooth stop\nwhen a car is near\ndo stop\notherwise go\n", variedComb,
		"comb 1\nagent car\notherwise halt\n"} {
		comb, err := condnet.Parse("test.comb", []byte(text))
		require.NoError(t, err)
		for _, narrow := range []bool{false, true} {
			l, err := OfComb(comb, narrow)
			require.NoError(t, err)
			assertWholeAndClear(t, l)
		}
	}
}
