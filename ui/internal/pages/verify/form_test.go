package verify

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/uitest"
	"understudy/xstl"
)

func TestARequirementIsOfferedTheStatesOfOthersAndTheAgentsOwnActions(t *testing.T) {
	p := uitest.Porch(t)
	offered := situations(p, "host")
	assert.Equal(t, "a guest is near", offered[0])
	assert.Subset(t, offered, []string{`a guest is "cross"`, `a guest is "invited"`})
	for _, phrase := range offered {
		_, err := xstl.Parse(phrase)
		assert.NoError(t, err)
	}
	assert.Equal(t, []string{"I am still", `I am doing "stand"`, `I am doing "meet"`, `I am doing "hail"`}, conduct(p, "host"))
}
