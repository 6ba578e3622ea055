package xstl_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

var effort = flag.Uint64("effort", 1, "multiplies the number of random cases")

// varied reports whether a formula was both true and false, so that agreeing on it shows something.
func varied(values []bool) int {
	if slices.Contains(values, true) && slices.Contains(values, false) {
		return 1
	}
	return 0
}

func TestParsingUndoesPrinting(t *testing.T) {
	for seed := range 800 * *effort {
		formula := parse(t, newDrawer(seed, true).formula(5, false))
		for _, text := range []string{formula.String(), formula.Symbols()} {
			require.Equal(t, formula.Tree(), parse(t, text).Tree(), "seed %d: %s", seed, text)
		}
		require.NotContains(t, formula.Words(), "%!")
	}
}

func TestTheMonitorAgreesWithThePlainEvaluator(t *testing.T) {
	telling := 0
	for seed := range 800 * *effort {
		d := newDrawer(seed, false)
		text, take := d.formula(4, false), d.take(25, seed%3 == 0)
		monitor, err := monitorOf(parse(t, text))
		if err != nil {
			require.ErrorContains(t, err, "an agent cannot perceive this")
			continue
		}
		want := judged(t, text, take)
		for i, view := range take.Views() {
			if i == 12 { // what it remembers must survive saving
				saved, err := json.Marshal(monitor)
				require.NoError(t, err)
				monitor, _ = monitorOf(parse(t, text))
				require.NoError(t, json.Unmarshal(saved, monitor))
			}
			monitor.Update(view)
			require.Equal(t, want[i], monitor.Holds(0), "seed %d, frame %d: %s", seed, i, parse(t, text))
		}
		telling += varied(want)
	}
	require.Greater(t, telling, 300)
}

// A forward formula is perceived when it completes, which is what the past formula beside it says.
func TestTheMonitorPerceivesAForwardFormulaWhenItCompletes(t *testing.T) {
	for seed := range 100 * *effort {
		d := newDrawer(seed, false)
		take := d.take(25, false)
		parts := strings.NewReplacer("F", "("+d.atom(false)+")", "G", "("+d.atom(false)+")", "H", "("+d.atom(false)+")")
		for forward, past := range map[string]string{
			"F and eventually[1 s] G":                                "G and once[1 s] F",
			"F and eventually[0.3 s, 1 s] (G and eventually[2 s] H)": "H and once[2 s] (G and once[0.3 s, 1 s] F)",
			"always[0.6 s] F":                                        "F for at least 0.6 s",
		} {
			require.Equal(t, judged(t, parts.Replace(past), take), monitored(t, parts.Replace(forward), take), "seed %d: %s", seed, forward)
		}
		until := parts.Replace("H and (F until[0.2 s, 1 s] G)")
		begun, completed := slices.Index(judged(t, until, take), true), slices.Index(monitored(t, until, take), true)
		require.Equal(t, begun >= 0, completed >= 0, "seed %d", seed)
		require.LessOrEqual(t, begun, completed, "seed %d", seed)
	}
}

func TestShortcutsChangeNothing(t *testing.T) {
	telling := 0
	for seed := range 200 * *effort {
		d := newDrawer(seed, true)
		text, take := d.formula(3, false), d.take(8, true)
		if seed%2 == 0 {
			text = "a cat is (me centre) |= (" + d.walk(3, true) + ")"
		}
		want := valuesOf(t, over(t, text, take).Literally(), take)
		require.Equal(t, want, judged(t, text, take), "seed %d: %s", seed, parse(t, text))
		telling += varied(want)
	}
	require.Greater(t, telling, 50)
}

// On turned boxes the grid may miss a sliver, but must find whatever is deeper than its resolution.
func TestTheGridFollowsTurnedBoxesToItsResolution(t *testing.T) {
	for seed := range 60 * *effort {
		d := newDrawer(seed, false)
		text, take := "(me centre) |= eventually "+d.step()+" eventually "+d.step()+" eventually e3 at #b1", d.take(1, false)
		take.Frames[0].Body("b1").Size.X += 0.3
		take.Frames[0].Body("b1").Size.Y += 0.3
		smaller := changed(take, func(b *scene.Body) { b.Size = b.Size.Sub(r3.Vector{X: 0.15, Y: 0.15}) })
		if valuesOf(t, over(t, text, take).Literally(), take)[0] {
			require.True(t, judged(t, text, take)[0], "seed %d: %s", seed, text)
		} else {
			require.False(t, judged(t, text, smaller)[0], "seed %d: %s", seed, text)
		}
	}
}

func TestTurningAndShiftingTheSceneChangesNothing(t *testing.T) {
	for seed := range 150 * *effort {
		d := newDrawer(seed, true)
		text, take, degrees := d.formula(3, false), d.take(8, false), 360*d.Float64()
		ground := (&scene.Body{Heading: degrees, Position: r3.Vector{X: 900 * d.Float64(), Y: -500 * d.Float64(), Z: 40}}).Box()
		moved := changed(take, func(b *scene.Body) { b.Position, b.Heading = ground.World(b.Position), b.Heading+degrees })
		require.Equal(t, judged(t, text, take), judged(t, text, moved), "seed %d: %s", seed, parse(t, text))
	}
}

func TestMirroringSwapsLeftAndRight(t *testing.T) {
	swap, swapped := strings.NewReplacer("left", "right", "right", "left", "e2+", "e2-", "e2-", "e2+"), 0
	for seed := range 150 * *effort {
		d := newDrawer(seed, true)
		text, take := d.formula(3, false), d.take(8, false)
		mirrored := changed(take, func(b *scene.Body) { b.Position.Y, b.Heading = -b.Position.Y, -b.Heading })
		want := judged(t, text, take)
		require.Equal(t, want, judged(t, swap.Replace(text), mirrored), "seed %d: %s", seed, parse(t, text))
		if !slices.Equal(want, judged(t, text, mirrored)) {
			swapped++
		}
	}
	require.Greater(t, swapped, 10, "the test must meet formulas that a mirror changes")
}

func TestEveryValueHasAReason(t *testing.T) {
	for seed := range 200 * *effort {
		d := newDrawer(seed, true)
		text, take := d.formula(3, false), d.take(6, true)
		evaluation := over(t, text, take)
		reason, err := evaluation.Why(t.Context(), 3)
		require.NoError(t, err)
		require.Equal(t, valuesOf(t, evaluation, take)[3], reason.Holds, "seed %d", seed)
		require.NotContains(t, reason.String(), "%!")
	}
}

func TestAMarginHasTheSignOfTheValue(t *testing.T) {
	for seed := range 200 * *effort {
		d := newDrawer(seed, true)
		text, take := d.formula(3, false), d.take(6, true)
		evaluation := over(t, text, take)
		for i, holds := range valuesOf(t, evaluation, take) {
			margin, err := evaluation.Margin(t.Context(), i)
			require.NoError(t, err)
			require.True(t, holds && margin >= 0 || !holds && margin <= 0, "seed %d: %v with a margin of %g", seed, holds, margin)
		}
	}
}

// In a crowd the monitor searches an index, and takes measures only as exactly as it must.
func TestTheMonitorAgreesWithThePlainEvaluatorInACrowd(t *testing.T) {
	telling := 0
	for seed := range 80 * *effort {
		d := newDrawer(seed, false)
		limit := d.one("within 4 m", "near", "touching", "reached within 0.5 s", "on my path", "on my path and within 9 m",
			"crossing my path within 1 s",
			`on a "tall dog"`, "(within 3 m) of #b2", "gap(me, it) < my health / 10")
		text := fmt.Sprintf("a %s is (%s and (%s) and (%s))", d.one("cat", "body"), limit, d.atom(true), d.atom(true))
		take := d.crowd(6, 30)
		monitor, err := monitorOf(parse(t, text))
		require.NoError(t, err)
		for i, view := range take.Views() {
			monitor.Update(view)
			subjects, _ := monitor.Subjects(0, nil)
			if i != len(take.Frames)-1-int(seed%2) {
				continue
			}
			var want, got []string
			for _, body := range view.Bodies {
				_, clause, _ := strings.Cut(text, " is ")
				if body.ID != "me" && (body.Kind == "cat" || strings.HasPrefix(text, "a body")) {
					if holds, err := over(t, "#"+body.ID+" is "+clause, take).Holds(t.Context(), i); assert.NoError(t, err) && holds {
						want = append(want, body.ID)
					}
				}
			}
			for _, body := range subjects {
				got = append(got, body.ID)
			}
			require.ElementsMatch(t, want, got, "seed %d, frame %d: %s", seed, i, text)
			telling += min(1, len(want))
		}
	}
	require.Greater(t, telling, 12)
}
