package conformance

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
	"understudy/scene/takefile"
	"understudy/scene/tracks"
)

// expected is what a replay script must print for a take's file: the lines of "trainer replay", and those with the acts and the mind
// between them.
func expected(t *testing.T, comb *combs.Comb, file []byte, seed int64) (actions, withActs string) {
	t.Helper()
	take, err := tracks.Parse("take.csv", file)
	require.NoError(t, err)
	trainee, err := take.Trainee("")
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	var short, long strings.Builder
	phase, i, known := "", 0, knownIn(t, comb, take, trainee, seed)
	require.NoError(t, playback.ReplayEach(net, take, trainee, seed, func(decision condnet.Decision) {
		line := row(take.Frames[i].Time.String(), decision.Action())
		short.WriteString(line)
		long.WriteString(line)
		i++
		if decision.Phase != "" {
			phase = decision.Phase
		}
		for _, act := range decision.Cancelled {
			long.WriteString("  " + told(comb, "cancel", phase, act))
		}
		for _, act := range decision.Acts {
			long.WriteString("  " + told(comb, map[bool]string{true: "begin", false: "continue"}[act.Begins], phase, act))
		}
		if decision.Motion != nil {
			long.WriteString("  " + toldMotion(comb, decision))
		}
		long.WriteString(known[i-1])
	}))
	return short.String(), long.String()
}

// knownIn gives the lines of --mind for each frame.
func knownIn(t *testing.T, comb *combs.Comb, take *scene.Take, agent string, seed int64) []string {
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	var observer scene.Observer
	lines, automaton, phase := make([]string, len(take.Frames)), net.NewAutomaton(agent, seed), ""
	for i := 0; comb.HasMind() && i < len(take.Frames); i++ {
		if me := take.Frames[i].Body(agent); me != nil && me.Phase != phase && !me.Unattended {
			phase = me.Phase
			_ = automaton.SetPhase(phase)
		}
		_, err := automaton.Step(observer.Observe(&take.Frames[i]))
		require.NoError(t, err)
		for _, body := range take.Frames[i].Bodies {
			if known := automaton.View().Body(body.ID); known != nil {
				cells := []string{map[bool]string{true: "remembered", false: "sensed"}[known.Remembered()], body.ID}
				for _, belief := range comb.Beliefs {
					if value, has := known.Vars[belief.Name]; has {
						cells = append(cells, belief.Name+" "+cmp.Or(value.Word, scene.Seconds(value.Number).String()))
					}
				}
				lines[i] += "  " + row(cells...)
			}
		}
	}
	return lines
}

func told(comb *combs.Comb, status, phase string, act condnet.Act) string {
	cells := []string{status, act.Action, act.Channel, fmt.Sprint(act.Run), "", phase, act.Target}
	if act.Tooth != "" {
		cells[4] = comb.Tooth(act.Tooth).Name
	}
	if act.HasPlace {
		cells = append(cells, fmt.Sprintf("at %v %v %v", scene.Seconds(act.Place.X), scene.Seconds(act.Place.Y), scene.Seconds(act.Place.Z)))
	}
	if act.Unseen != "" {
		cells = append(cells, "unseen "+act.Unseen)
	}
	for i := 0; status != "cancel" && i < len(act.Targets); i++ {
		cells = append(cells, "for "+act.Targets[i])
	}
	for _, given := range slices.SortedFunc(slices.Values(act.With), func(a, b condnet.Given) int { return strings.Compare(a.Name, b.Name) }) {
		if given.Value.Word == "" {
			given.Value.Word = scene.Seconds(given.Value.Number).String()
		}
		cells = append(cells, given.Name+" "+given.Value.Word)
	}
	return row(cells...)
}

// toldMotion works out the leading tooth by the comb's own order.
func toldMotion(comb *combs.Comb, decision condnet.Decision) string {
	m, leading := decision.Motion, ""
	for _, tooth := range slices.Backward(comb.Ranked().Teeth) {
		if tooth.ID == m.Tooth || slices.ContainsFunc(decision.Acts, func(act condnet.Act) bool { return act.Tooth == tooth.ID }) {
			leading = tooth.Name
		}
	}
	cells := []string{"move", leading, fmt.Sprintf("velocity %s %s %s", exactly(m.Velocity.X), exactly(m.Velocity.Y), exactly(m.Velocity.Z))}
	if m.Faces {
		cells = append(cells, "facing "+exactly(m.Facing))
	}
	return row(cells...)
}

// exactly writes a number as a whole one and a power of two. No engine prints a sign before 0, so Go must not give one.
func exactly(x float64) string {
	halvings := new(big.Rat).SetFloat64(x).Denom().BitLen() - 1
	return fmt.Sprintf("%.0fp%d", math.Ldexp(x, halvings), -halvings)
}

func row(cells ...string) string {
	var line strings.Builder
	for i := 1; i < len(cells); i++ {
		cells[i] = takefile.Guard(cells[i])
	}
	_ = csv.NewWriter(&line).WriteAll([][]string{cells}) // writing to memory cannot fail
	return line.String()
}

// requireNoFormula reads CSV as a spreadsheet does, which runs a cell that begins with a sign and is no number.
func requireNoFormula(t *testing.T, text string) {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true // for the notes
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	for _, cell := range slices.Concat(rows...) {
		if strings.IndexAny(cell, "=+-@\t\r") == 0 {
			_, err := strconv.ParseFloat(cell, 64)
			require.NoError(t, err, "a spreadsheet would run %q", cell)
		}
	}
}

// requireSameLines shows the first line that differs, and the frame that it belongs to.
func requireSameLines(t *testing.T, want, got string, about string) {
	t.Helper()
	wanted, printed, frame := strings.Split(want, "\n"), strings.Split(got, "\n"), ""
	for i := range min(len(wanted), len(printed)) {
		if !strings.HasPrefix(wanted[i], " ") && strings.HasPrefix(printed[i], strings.Split(wanted[i], ",")[0]) {
			frame = wanted[i]
		}
		require.Equal(t, wanted[i], printed[i], "line %d, in the frame %s, of %s", i+1, frame, about)
	}
	require.Len(t, printed, len(wanted), about)
}
