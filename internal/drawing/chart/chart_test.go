package chart

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/drawing"
	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/playback/procedure"
)

const sample, repair = "../../../samples/mould-change/procedures/mould-change.yaml", "testdata/repair.yaml"

func load(t *testing.T, file string) *procedure.Program {
	t.Helper()
	program, err := project.LoadProcedure(file)
	require.NoError(t, err)
	return program
}

func TestAChartHasOneLevelAndFindsItsNodes(t *testing.T) {
	c := Of(load(t, repair).Procedure(), "repairing", "sealing")
	require.Len(t, c.Nodes, 3)
	picture, _ := render.NetImage(c, 2)
	assert.InDelta(t, 2*c.Size.Y, picture.Rect.Dy(), 1)
	for i, name := range []string{"wet", "dry", "it dries"} {
		n := c.Nodes[i]
		assert.Equal(t, []any{name, i == 2}, []any{n.Name, n.IsEvent()})
		assert.Same(t, n, c.At(n.At))
		assert.Same(t, n, c.At(n.LabelBox().Center()))
	}
	start := c.Nodes[0].At.Mul(2)
	assert.Equal(t, color.RGBA{0xbf, 0xec, 0xcd, 0xff}, picture.RGBAAt(int(start.X), int(start.Y)))
	assert.Nil(t, c.At(drawing.Pt(1, 1)))
}

func TestAHalfMadeNetIsDrawn(t *testing.T) {
	p := &procedure.Procedure{Net: procedure.Net{Subnets: []procedure.Subnet{{Place: "empty"}},
		Steps: []procedure.Step{{}, {Name: "twice", From: []string{"a", "a"}, To: []string{"a", ""}, Effects: make([]procedure.Effect, 1)}}}}
	assert.Len(t, Of(p).Nodes, 5)
	assert.Len(t, Of(p).Arcs, 3)
	assert.Empty(t, Of(p, "empty").Nodes)
	assert.Empty(t, Of(p, "missing").Nodes)
	for _, path := range [][]string{nil, {"empty"}, {"missing"}} {
		picture, _ := render.NetImage(Of(p, path...), 1)
		assert.False(t, picture.Rect.Empty())
	}
}

func TestAStepTellsItsSensorContinuumAndEffects(t *testing.T) {
	told := map[string][]string{}
	for step := range load(t, repair).Procedure().AllSteps() {
		told[step.Name] = stepNode(step).Label.Whole[1:]
	}
	for name, want := range map[string][]string{
		"test":          {"test → pump · by tests", "anyone may go on"},
		"open the case": {"open · by anyone", "only the doer may go on"},
		"it leaks":      {"when #puddle is touching #pump"},
		"ready":         {"automatic"},
		"no form":       {"skip"},
		"pass":          {"sign · by papers", "withdraw tools from anyone with tools"},
		"drain it":      {"drain → pump · by anyone", "have ann do mop"},
	} {
		assert.Equal(t, want, told[name])
	}
	busy := &procedure.Step{Name: "busy"}
	for i := range 8 {
		busy.Effects = append(busy.Effects, procedure.Effect{Body: fmt.Sprint(i), Remove: true})
	}
	label := stepNode(busy).Label
	assert.Equal(t, "4 more effects", label.Lines[len(label.Lines)-1].Text)
	assert.Len(t, label.Whole, 2+8)
}

// BenchmarkOf lays out 200 steps, of which 50 jump between any two places.
func BenchmarkOf(b *testing.B) {
	p, random := &procedure.Procedure{Net: procedure.Net{Start: []string{"0"}, End: []string{"150"}}}, rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		from, to := i, i+1
		if i >= 150 {
			from, to = random.IntN(150), random.IntN(150)
		}
		p.Steps = append(p.Steps,
			procedure.Step{Name: fmt.Sprint("step ", i), Action: "press", From: []string{fmt.Sprint(from)}, To: []string{fmt.Sprint(to)}})
	}
	for b.Loop() {
		Of(p)
	}
}
