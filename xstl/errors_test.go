package xstl_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/xstl"
)

func faultIn(t *testing.T, text string) *diag.Error {
	t.Helper()
	formula, err := xstl.Parse(text)
	if err == nil {
		_, err = monitorOf(formula)
	}
	var fault *diag.Error
	require.ErrorAs(t, err, &fault, text)
	require.NotEmpty(t, fault.Remedy, text)
	return fault
}

// In each formula, ▶ stands before the place that the message must point at.
func TestAFaultIsShownWhereItIs(t *testing.T) {
	for marked, want := range map[string]string{
		`a car is ▶naer`:                                   `Did you mean "near"?`,
		`a car is ▶in frnot`:                               `Did you mean "in front"?`,
		`a car is near ▶adn still`:                         `Did you mean "and"?`,
		`a car is within ▶medum`:                           `Did you mean "medium"?`,
		`▶gapp(me, #p) < 3 m`:                              ``,
		`▶evntually a car is near`:                         `Did you mean "eventually"?`,
		`a light is ▶red`:                                  `put it in quotes`,
		`a stop ▶sign is near`:                             `goes in quotes`,
		`a car is near and▶`:                               `expected a formula, but found the end`,
		`▶(a car is near`:                                  `never closed`,
		`a car is near▶)`:                                  `closes nothing`,
		`a light is ▶"red`:                                 `never closed`,
		`◇ₜ ∃car is ▶§`:                                    `has no meaning`,
		`▶near`:                                            `nothing says which body`,
		`a car is left or ▶right`:                          `in brackets`,
		`▶eventually e1+ at a car`:                         `needs a body to start from`,
		`once ▶e1+ true`:                                   `no direction in space`,
		`▶gap(me, #p) < 2 s`:                               `a length cannot be compared with a time`,
		`▶speed(me) = "high"`:                              `a speed cannot be compared with a word`,
		`once[2 s, ▶1 s] true`:                             `nor end before it begins`,
		`once[▶3 m] true`:                                  `a time is needed`,
		`(me lattice ▶40) |= true`:                         `2 to 9 points`,
		`▶speed(me)@t > 1`:                                 `not a frozen time`,
		`define ▶near = true; true`:                        `already defined`,
		`▶eventually a car is near`:                        `looks forward without end`,
		`once ▶eventually[1 s] true`:                       `looks forward from inside`,
		`▶let t = now in true`:                             `whole past`,
		`(me) |= always e1+ ▶at a car`:                     `point by point`,
		`▶once[10 s, 10.01 s] true`:                        `too close together`,
		`a car named c is a bus is ▶once gap(c, it) < 1 m`: `every pair of bodies`,
	} {
		before, after, _ := strings.Cut(marked, "▶")
		fault := faultIn(t, before+after)
		assert.Contains(t, fault.Error(), want, marked)
		assert.Equal(t, len([]rune(before))+1, fault.Column, "%s: %v", marked, fault)
	}
}

func TestAFormulaNestedTooDeepIsRefused(t *testing.T) {
	const depth = 5000
	for _, text := range []string{
		strings.Repeat("(", depth) + "true" + strings.Repeat(")", depth),
		strings.Repeat("not ", depth) + "true",
		strings.Repeat("true until ", depth) + "true",
		strings.Repeat("true implies ", depth) + "true",
		strings.Repeat("a car is ", depth) + "near",
		strings.Repeat("-", depth) + "1 < 2",
		"1" + strings.Repeat(" + 1", depth) + " < 2",
		"true" + strings.Repeat(" lately", depth),
	} {
		assert.Contains(t, faultIn(t, text).Cause, "nested more than 200 deep", text[:20])
	}
	assert.True(t, judged(t, strings.Repeat("not ", 150)+"true", still(dot("me", 0, 0)))[0])
}

func TestPhrasesCannotMultiplyWithoutEnd(t *testing.T) {
	assert.Contains(t, faultIn(t, "true"+strings.Repeat(" for a while", 60)).Cause, "more than 20000 parts")
}

func TestALongEvaluationCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	take := film(2000, scene.Second, func(float64) []scene.Body { return []scene.Body{dot("me", 0, 0)} })
	_, err := over(t, `always ta.always tb.always now >= ta + tb - tb`, take).Holds(ctx, 0)
	assert.ErrorIs(t, err, context.Canceled)
}

func FuzzParse(f *testing.F) {
	for seed := range uint64(12) {
		formula := parse(f, newDrawer(seed, true).formula(2, false))
		f.Add(formula.String())
		f.Add(formula.Symbols())
	}
	f.Add(`define (f: formula) near (b: body) = f of b; a car named c is near where near = 3 m for car`)
	f.Add(`ta.((#q) ⊨ vq.(◇ₜ ‖vq@ta − here‖ ≤ 2 m))`)
	take := newDrawer(1, false).take(3, true)
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := xstl.Parse(text)
		if err != nil {
			require.ErrorAs(t, err, new(*diag.Error))
			require.NotEmpty(t, err.Error())
			return
		}
		for _, printed := range []string{formula.String(), formula.Symbols()} {
			again, err := xstl.Parse(printed)
			if err != nil && strings.Contains(err.Error(), "nested") { // brackets may take it over the limit
				return
			}
			require.NoError(t, err)
			require.Equal(t, formula.Tree(), again.Tree(), printed)
		}
		require.NotPanics(t, func() { formula.Words() })
		if monitor, err := monitorOf(formula); err == nil {
			evaluation, err := formula.Over(take, "me", nil)
			require.NoError(t, err)
			_, _ = evaluation.Why(t.Context(), 1)
			for _, view := range take.Views() {
				monitor.Update(view)
				monitor.Subjects(0, nil)
			}
		}
	})
}
