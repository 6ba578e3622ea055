package prose_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/internal/base/prose"
)

func TestANumberIsRoundedAsAPersonWouldTypeIt(t *testing.T) {
	for x, want := range map[float64]string{0: "0", 0.287: "0.29", 0.68: "0.7", 1.23: "1.2", -2.96: "-3", 6.3: "6.5", 9.9: "10", 12.4: "12",
		47: "45", 1234: "1200"} {
		assert.Equal(t, want, fmt.Sprint(prose.Round(x)), x)
	}
}
