package xstl_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPlainImplications(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"a car is in front and near", "a car is ahead and within medium"}:   true,
		{"a car is ahead and within medium", "a car is ahead and near"}:      false,
		{"a car is near", "a body is within far"}:                            true,
		{"a car is near", "a bus is near"}:                                   false,
		{"no car is within medium", "no car is near"}:                        true,
		{"a car is in line within 1 m", "a car is in line"}:                  true,
		{"a car is near", "(a car is near) lately"}:                          true,
		{"a car is (near for a while)", "a car is near"}:                     true,
		{"my health < 20", "my health <= 30"}:                                true,
		{"my health < 20", "not my health > 30"}:                             true,
		{"a car is near and a car is left", "a car is near and left"}:        false,
		{"a car is near and beyond medium", "a bus is near"}:                 true,
		{"a car is near and no car is within medium", "my health = 1"}:       true,
		{"a car is near and a car is beyond medium", "my health = 1"}:        false,
		{"a car is near where near = 40 m", "a car is within medium"}:        false,
		{"not my health > 30", "my health <= 30"}:                            false, // it may have no health
		{"a car named c is a bus is (near of c)", "a car is a bus is near"}:  false,
		{`a light is "red" and near`, `a light is "red" or a light is left`}: true,
	} {
		assert.Equal(t, want, parse(t, pair[0]).Implies(parse(t, pair[1]), nil), pair)
	}
}

func TestNoImplicationIsMadeUp(t *testing.T) {
	found := 0
	for seed := range 1500 * *effort {
		d := newDrawer(seed, false)
		shared := []string{d.formula(1, false), d.formula(2, false)}
		part := func() string {
			return d.one(shared[0], shared[1], "a cat is "+d.one("near", "within 4 m", "beyond 3 m", "in front", "ahead"))
		}
		shapes := []string{"$", "not $", "$ and $", "$ or $", "once[1 s] $", "$ for at least 0.4 s", "$ since $", "historically $"}
		one, other := fill(d.one(shapes...), part), fill(d.one(shapes...), part)
		f, g := parse(t, one), parse(t, other)
		claims := map[[2]bool]bool{{true, false}: f.Implies(g, nil), {true, true}: f.Excludes(g, nil), {false, false}: f.Covers(g, nil)}
		if !claims[[2]bool{true, false}] && !claims[[2]bool{true, true}] && !claims[[2]bool{false, false}] {
			continue
		}
		found++
		take := d.take(15, true)
		others := judged(t, other, take)
		for i, holds := range judged(t, one, take) {
			require.False(t, claims[[2]bool{holds, others[i]}], "seed %d: %s\n%s", seed, f, g)
		}
	}
	require.Greater(t, found, 200)
}
