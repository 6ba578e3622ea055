package project_test

import (
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

const (
	goodProject = `format: 1
kinds:
  car:
    colour: "#ff0000"
    size: [4, 2, 1.5]
    actions:
      go: {key: w, latch: true, speed: 9}
      chase: {key: space, approach: 3, target: piéton}
  piéton: {shape: person, size: [1, 1, 2]}
  tree: {scenery: true}
`
	goodScene = `format: 1
trainee: me
starts_with: go
cast:
  - {id: me, kind: car, at: [0, 0], route: [[50, 0]]}
  - id: 007
    kind: piéton
    at: &kerb [20, -5]
    pattern:
      - until: {body: me, within: 15}
      - {to: [20, 5], speed: 1.5}
      - {wait: 2, to: *kerb}
  - {kind: tree, at: [9, 9]}
  - {id: tree-1, kind: tree, at: [9, 19]}
`
)

func openTexts(settings, street string) (*project.Project, error) {
	return project.OpenFS(fstest.MapFS{
		"project.yaml":         {Data: []byte(settings)},
		"scenes/street.yaml":   {Data: []byte(street)},
		"scenes/._street.yaml": {Data: []byte{0, 5, 22, 7}},
	}, "")
}

func TestAProjectReadsAsWritten(t *testing.T) {
	p, err := openTexts(goodProject, goodScene)
	require.NoError(t, err)
	assert.Equal(t, color.RGBA{R: 255, A: 255}, p.Kind("car").Colour)
	assert.Equal(t, []playback.Action{
		{Name: "go", Key: "W", Channel: "motion", Latch: true, Effect: playback.Effect{Verb: playback.Reach, Amount: 9}},
		{Name: "chase", Key: "Space", Channel: "motion", Effect: playback.Effect{Verb: playback.Approach, Amount: 3}, Target: "piéton"},
	}, p.Kind("car").Actions)

	s, err := p.Scene("")
	require.NoError(t, err)
	assert.Equal(t, []r3.Vector{{X: 50, Z: 0.75}}, s.Role("me").Route)
	assert.Equal(t, []playback.Move{
		{Until: playback.Cue{Body: "me", Within: 15}},
		{To: &r3.Vector{X: 20, Y: 5, Z: 1}, Speed: 1.5},
		{Wait: 2 * scene.Second, To: &r3.Vector{X: 20, Y: -5, Z: 1}, Speed: 1.5},
	}, s.Role("007").Pattern)
	assert.Equal(t, "tree-2", s.Cast[2].ID)

	_, err = p.Scene("stret")
	assert.ErrorContains(t, err, `Did you mean "street"?`)
}

func TestAKindNeedsNoActionsToBeSteered(t *testing.T) {
	p, err := openTexts("format: 1\nkinds: {dog: {}, cart: {wheeled: true}, bat: {speed: 7}, car: {actions: {go: {speed: 9}}}}",
		"format: 1\ntrainee: me\ncast: [{id: me, kind: dog, at: [0, 0], route: [[5, 5]]}]")
	require.NoError(t, err)
	for name, speed := range map[string]float64{"dog": 4, "cart": 10, "bat": 7, "car": 9} {
		assert.Equal(t, speed, p.Kind(name).Speed, name)
		assert.Equal(t, name != "cart", p.Kind(name).IsAgent(), name)
		assert.Equal(t, name == "cart", p.Kind(name).Wheeled, name)
	}
}

func TestAProjectSavedOnWindowsReadsTheSame(t *testing.T) {
	clean, err := openTexts(goodProject, goodScene)
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(goodScene)
	require.NoError(t, err)
	saved, err := openTexts("\ufeff---\r\n"+strings.ReplaceAll(goodProject, "\n", "\r\n"), wide)
	require.NoError(t, err)
	assert.Equal(t, clean.Kinds, saved.Kinds)
	assert.Equal(t, clean.Scenes, saved.Scenes)
}

func TestAFaultHasAPlaceACauseAndARemedy(t *testing.T) {
	for _, c := range []struct{ good, bad, place, says string }{
		{"format: 1\nkinds", "format: 2\nkinds", "project.yaml:1:", "newer Understudy"},
		{goodProject, "", "project.yaml:1:", "format: 1"},
		{"colour:", "color:", "project.yaml:4:5:", `Did you mean "colour"?`},
		{`"#ff0000"`, "#ff0000", "project.yaml:4:", "in quotes"},
		{`"#ff0000"`, "purpel", "project.yaml:4:", `Did you mean "purple"?`},
		{"[4, 2, 1.5]", "[4, 2]", "project.yaml:5:", "[length, width, height]"},
		{"speed: 9", "speed: 9 m/s", "project.yaml:7:", "no unit"},
		{"speed: 9", "speed: .nan", "project.yaml:7:", "not a number"},
		{"speed: 9", "speed: 9, turn: 3", "project.yaml:7:", "two effects"},
		{"key: space", "key: W", "project.yaml:8:", `already the key of "go"`},
		{"chase:", "go:", "project.yaml:8:", "already defined"},
		{"chase:", "a+b:", "project.yaml:8:", "cannot be a name"},
		{"shape: person", "shape: persn", "project.yaml:9:", `Did you mean "person"?`},
		{"  tree:", "  ../tree:", "project.yaml:10:", "cannot be a name"},
		{"kinds:", "first_scene: streat\nkinds:", "project.yaml:2:", `Did you mean "street"?`},
		{"trainee: me", "trainee: 007", "street.yaml:2:", "has a pattern"},
		{"shape: person", "shape: person, speed: 0", "project.yaml:9:", "more than 0"},
		{"shape: person", "shape: person, speed: 5000", "project.yaml:9:", "more than 1000 m/s"},
		{"trainee: me\n", "", "street.yaml:1:", `"trainee" is missing`},
		{"with: go", "with: chase", "street.yaml:3:", "Use one of: go."},
		{"kind: car", "kind: cart", "street.yaml:5:", `Did you mean "car"?`},
		{"at: [0, 0], ", "", "street.yaml:5:", `"at" is missing`},
		{"[[50, 0]]", "[50, 0]", "street.yaml:5:", "must be a list"},
		{"id: 007", "id: me", "street.yaml:6:", "two bodies"},
		{"    kind: piéton", "\tkind: piéton", "street.yaml:7:", "Indent with spaces"},
		{"body: me", "body: tree-1", "street.yaml:10:", "Use one of: me, 007."},
		{"body: me, ", "", "street.yaml:10:", `"body" is missing`},
		{", speed: 1.5", "", "street.yaml:11:", `"speed" is missing`},
		{"*kerb", "*curb", "street.yaml:12:", "no anchor"},
		{"at: [9, 9]", "at: [9, 9], route: [[1, 1]]", "street.yaml:13:", "a pattern too"},
		{"[9, 19]}\n", "[9, 19]}\n---\nformat: 1\n", "street.yaml:16:", "second document"},
	} {
		_, err := openTexts(strings.Replace(goodProject, c.good, c.bad, 1), strings.Replace(goodScene, c.good, c.bad, 1))
		assertExplained(t, err, c.bad, c.place, c.says)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(goodProject, goodScene)
	f.Add(castle["project.yaml"], castle["scenes/field.yaml"])
	f.Fuzz(func(t *testing.T, project, street string) {
		p, err := openTexts(project, street)
		if err != nil {
			require.ErrorAs(t, err, new(*diag.Error))
			return
		}
		world, err := p.World(p.Scenes[0], nil, 0)
		require.NoError(t, err)
		require.NoError(t, world.Control(p.Scenes[0].Trainee, p.Scenes[0].StartsWith))
		require.NoError(t, world.Step())
	})
}

// assertExplained checks that the error for a bad input gives its place, its cause and a remedy.
func assertExplained(t *testing.T, err error, bad, place, says string) {
	t.Helper()
	var fault *diag.Error
	if assert.ErrorAs(t, err, &fault, bad) {
		assert.ErrorContains(t, err, place)
		assert.ErrorContains(t, err, says)
		assert.NotEmpty(t, fault.Remedy, bad)
	}
}
