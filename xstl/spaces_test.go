package xstl_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/xstl"
)

func TestAnySpaceMayStandBeforeAUnit(t *testing.T) {
	const text = "a car is within 3 m and faster than 2 m/s and reached within 1.5 s"
	for _, space := range []string{"\u00a0", "\u202f", "\t"} {
		formula, err := xstl.Parse(strings.ReplaceAll(text, " ", space))
		require.NoError(t, err, "%q", space)
		assert.Equal(t, text, formula.String())
	}
}
