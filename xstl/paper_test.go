package xstl_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

// The formulas of section 2 of Interactive Training of Virtual Agents. A formula is judged at the first frame.
// Formula 6 follows the prose, and 18 and 19 ask for a strict change.
func TestThePapersFormulas(t *testing.T) {
	r, q := dot("r", 0, 0), block("q", 0, 0, 2, 2)
	with := func(bodies ...scene.Body) *scene.Take { return still(append(bodies, r)...) }
	// path moves p through the given places, one a second, while q and r stand still.
	path := func(places ...[2]float64) *scene.Take {
		return film(len(places), scene.Second, func(t float64) []scene.Body {
			return []scene.Body{q, r, block("p", places[int(t)][0], places[int(t)][1], 1, 1)}
		})
	}
	drive := func(heading, vx, vy float64) *scene.Take {
		return film(3, scene.Second, func(t float64) []scene.Body {
			moved := block("q", vx*t, vy*t, 2, 2)
			moved.Heading = heading
			return []scene.Body{moved, block("p", 20, 0, 1, 1)}
		})
	}
	ahead, aheadLeft, behindLeft, on := [2]float64{5, 0}, [2]float64{5, 5}, [2]float64{-5, 5}, [2]float64{0, 0}

	for _, c := range []struct {
		number, formula string
		holds, fails    *scene.Take
	}{
		{"1", `(#r) ⊨ #p`, with(block("p", 0.4, 0, 1, 1)), with(block("p", 0.6, 0, 1, 1))},
		{"2", `(#r) ⊨ ◇e₁⁺ #p`, with(block("p", 5, 0, 1, 1)), with(block("p", -5, 0, 1, 1))},
		{"3", `(#r) ⊨ □e₁⁺ ¬#p`, with(block("p", 5, 2, 1, 1)), with(block("p", 5, 0, 1, 1))},
		{"3, bounded", `(#r) ⊨ □e₁⁺[4 m] #p`, with(block("p", 2, 0, 5, 1)), with(block("p", 1, 0, 5, 1))},
		{"4", `(#r) ⊨ #p unt e₁⁺ #q`,
			with(block("p", 2, 0, 4, 1), block("q", 5, 0, 2, 1)), with(block("p", 2, 0, 4, 1), block("q", 5.01, 0, 2, 1))},
		{"5", `(#r) ⊨ ◇e₁⁺ □e₂⁻[6 m] (#p ∨ #q)`,
			with(block("p", 5, -1, 2, 4), block("q", 6, -5, 2, 4)), with(block("p", 5, -1, 2, 4), block("q", 7.1, -5, 2, 4))},
		{"6", `(#r) ⊨ ◇e₁⁺ ◇e₂⁺ ◇e₂⁻ #p`, with(block("p", 5, -30, 1, 1)), with(block("p", -5, 30, 1, 1))},
		{"7", `(#q) ⊨ #p`, still(q, block("p", 0.5, 0, 3, 3)), still(q, block("p", 0.6, 0, 3, 3))},
		{"8", `(#q) ⊨ ◇e₁⁺ ◇e₂⁺ #p`, path(aheadLeft), path(ahead)},
		{"9", `¬(#q) ⊨ ¬◇e₁⁺ ◇e₂⁺ #p`, path(ahead), path(behindLeft)},
		{"10", `◇ₜ (#r) ⊨ #p`, path(ahead, ahead, on), path(ahead, aheadLeft, ahead)},
		{"11", `□ₜ (#r) ⊨ ◇e₁⁺ #p`, path(ahead, on, ahead), path(ahead, ahead, aheadLeft)},
		{"12", `((#r) ⊨ ◇e₁⁺ #p) untₜ (#r) ⊨ #p`, path(ahead, ahead, on, behindLeft), path(ahead, aheadLeft, on)},
		{"12, never", `((#r) ⊨ ◇e₁⁺ #p) untₜ (#r) ⊨ #p`, path(on), path(ahead, ahead)},
		{"12, weak", `((#r) ⊨ ◇e₁⁺ #p) wuntₜ (#r) ⊨ #p`, path(ahead, ahead), path(ahead, aheadLeft, on)},
		{"13", `(#q) ⊨ ◇e₁⁺ ◇e₂⁺ #p ∧ ◇ₜ (#q) ⊨ ◇e₁⁻ ◇e₂⁺ #p`, path(aheadLeft, ahead, behindLeft), path(behindLeft, aheadLeft)},
		{"14", `(#q centre) ⊨ v.(◇ₜ ‖v − centre(#p)‖ < 17 m)`, drive(0, 2, 0), drive(0, 1, 0)},
		{"15", `(#r) ⊨ v.(◇e₁⁺ ◇e₂⁺ v2.(#p))`, path(aheadLeft), path(behindLeft)},
		{"16", `(#r) ⊨ v.(◇e₁⁺ ◇e₂⁺ v2.(#p ∧ ‖v − v2‖ ≤ near))`, path([2]float64{7.5, 7.5}), path([2]float64{7.7, 7.7})},
		{"17", `ta.(◇ₜ tb.((#r) ⊨ #p ∧ abs(ta − tb) ≤ soon))`, path(ahead, ahead, on), path(ahead, ahead, ahead, on)},
		{"18", `ta.((#q) ⊨ vq.((#p) ⊨ vp.(◇ₜ tb.(‖vq@tb − vp@tb‖ < ‖vq@ta − vp@ta‖))))`, drive(0, 2, 0), drive(0, 0, 0)},
		{"18, leaving", `ta.((#q) ⊨ vq.((#p) ⊨ vp.(◇ₜ tb.(‖vq@tb − vp@tb‖ < ‖vq@ta − vp@ta‖))))`, drive(90, 2, 0), drive(0, -2, 0)},
		{"19", `ta.((#q) ⊨ vq.(◇ₜ (vq@ta) ⊨ ◇e₁⁺[0.01 m, ∞] at vq))`, drive(0, 2, 0), drive(0, 0, 0)},
		{"19, in its own axes", `ta.((#q) ⊨ vq.(◇ₜ (vq@ta) ⊨ ◇e₁⁺[0.01 m, ∞] at vq))`, drive(90, 0, 2), drive(180, 2, 0)},
	} {
		t.Run(c.number, func(t *testing.T) {
			for _, text := range []string{c.formula, parse(t, c.formula).String()} {
				assert.True(t, judged(t, text, c.holds)[0], text)
				assert.False(t, judged(t, text, c.fails)[0], text)
				assert.True(t, valuesOf(t, over(t, text, c.holds).Literally(), c.holds)[0], text)
				assert.False(t, valuesOf(t, over(t, text, c.fails).Literally(), c.fails)[0], text)
			}
		})
	}
}

func TestNegationDoesNotDistributeOverAContext(t *testing.T) {
	partlyInLine := still(block("q", 0, 0, 2, 2), block("p", 5, 1, 1, 1))
	assert.True(t, judged(t, `not (#q) |= eventually e1+ at #p`, partlyInLine)[0])
	assert.False(t, judged(t, `(#q) |= not eventually e1+ at #p`, partlyInLine)[0])
}

func TestRepresentativePointsSetTheDetail(t *testing.T) {
	post := still(block("q", 0, 0, 2, 2), block("p", 5, 0.5, 0.2, 0.2))
	for points, clear := range map[string]bool{"centre": true, "corners": true, "lattice 3": true, "lattice 5": false} {
		assert.Equal(t, clear, judged(t, `(#q `+points+`) |= always e1+ not at #p`, post)[0], points)
	}
}

func TestAMarkedPointRidesOnTheBodyThatStandsOverIt(t *testing.T) {
	take := film(3, scene.Second, func(t float64) []scene.Body {
		return []scene.Body{dot("me", 0, 0), block("cart", 5+3*t, 0, 1, 1), block("floor", 0, 0, 50, 50)}
	})
	assert.True(t, judged(t, `(me) |= eventually e1+ let v = here in (at #cart and eventually distance(v, centre(me)) > 11 m)`, take)[0])
	assert.False(t, judged(t, `(me) |= eventually e1+[4 m] let v = here in eventually distance(v, centre(me)) > 4.1 m`, take)[0])
}

func TestAWalkSeesWhereBodiesWillBe(t *testing.T) {
	crossing := func(vy float64) *scene.Take {
		return film(5, scene.Second, func(t float64) []scene.Body { return []scene.Body{dot("me", 0, 0), block("p", 9+t, -4+vy*t, 0.5, 0.5)} })
	}
	const text = `(me) |= eventually e1+ eventually[3 s] at #p`
	assert.True(t, judged(t, text, crossing(2))[0])
	assert.False(t, judged(t, text, crossing(1))[0])
}
