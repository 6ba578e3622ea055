package schema

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/yamlfile"
	"understudy/playback"
)

func TestEveryVerbHasAFieldOfTheTypeThatItTakes(t *testing.T) {
	types := map[playback.Argument]any{playback.AnyNumber: new(Number), playback.NotNegative: new(Number), playback.Positive: new(Number),
		playback.TargetKind: new(string), playback.EventName: new(string), playback.OwnStates: new([]string), playback.StateChange: new(*Alter),
		playback.BlowShape: new(*Attack)}
	for _, verb := range playback.Verbs() {
		assert.IsType(t, types[verb.Info().Takes], new(Effects).Of(verb.Info().Key), verb.Info().Key)
	}
}

const yard = `format: 1
trainee: me
variables: {hour: {start: 9}}
routes:
  north: {points: [[0, 0], [0, 9]], then: north}   # one way
cast:
  - {kind: car, at: [0, 0], still: no}   # first
  - {id: dog, kind: pet, at: [1.50, 0]}   # second
  - id: cat   # third
    kind: pet
    route:
      - [1, 1]   # the gate
      - [2, 2]
`

func TestAChangeToAValueTouchesOnlyItsLines(t *testing.T) {
	for _, c := range []struct {
		change func(*Scene)
		pairs  []string
	}{
		{func(*Scene) {}, nil},
		{func(s *Scene) { s.Cast[0].ID = "007" }, []string{"{kind: car", `{id: "007", kind: car`}},
		{func(s *Scene) { s.Cast[0].Still = true }, []string{"still: no", "still: true"}},
		{func(s *Scene) { s.Cast[1].State = []string{"wet"} }, []string{"0]}   # second", "0], state: wet}   # second"}},
		{func(s *Scene) { s.Routes[0].Name = "south" }, []string{"north: {", "south: {"}},
		{func(s *Scene) { s.Routes = nil }, []string{"routes:\n  north: {points: [[0, 0], [0, 9]], then: north}   # one way\n", ""}},
		{func(s *Scene) { s.Variables[0].Max = "24" }, []string{"{start: 9}", "{start: 9, max: 24}"}},
		{func(s *Scene) { s.Cast[2].Route = slices.Insert(s.Cast[2].Route, 1, Point{5, 5}) }, []string{"- [2, 2]", "- [5, 5]\n      - [2, 2]"}},
		{func(s *Scene) {
			s.Cast[1].Kind = "wolf"
			s.Cast = append(s.Cast[1:], &Body{Kind: "car"})
		}, []string{"  - {kind: car, at: [0, 0], still: no}   # first\n", "", "pet, at", "wolf, at", "[2, 2]\n", "[2, 2]\n  - {kind: car}\n"}},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			saved := strings.NewReplacer("\n", lineEnd).Replace
			doc, root, err := yamlfile.Read("yard.yaml", saved(yard))
			require.NoError(t, err)
			var s Scene
			root.Decode(&s)
			require.NoError(t, doc.Err())
			before := yamlfile.Snapshot(&s)
			c.change(&s)
			text, err := before.Amend(saved(yard), &s)
			require.NoError(t, err)
			assert.Equal(t, saved(strings.NewReplacer(c.pairs...).Replace(yard)), text)
		}
	}
}
