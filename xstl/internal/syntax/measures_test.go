package syntax

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/runtime"
)

func TestEachMeasureIsKnownToTheRuntimeAndHasItsWords(t *testing.T) {
	for _, measure := range Measures {
		assert.GreaterOrEqual(t, runtime.MeasureNumber(measure.Name), 0, measure.Name)
		assert.Equal(t, measure.Bodies, strings.Count(measure.Words, "%s"), measure.Name)
		assert.NotEmpty(t, measure.Noun, measure.Name)
		assert.Positive(t, measure.Cost, measure.Name)
	}
}
