package verify

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFailureNamesAThresholdByTheWordsOfACard(t *testing.T) {
	for demand, says := range map[string]string{
		"always: a post is about to cross my path": "“about to” is 5 s",
		"reaches: post, within: late":              "within 5 s",
	} {
		p := roadWith(t, "{name: r, "+demand+"}", "project.yaml", "format: 1\nkinds: {car: {}, post: {}}",
			"scenes/road.yaml", "format: 1\nduration: 8\ntrainee: me\ncast: [{id: me, kind: car, at: [0, 0]}, {kind: post, at: [12, 0]}]",
			"behaviours/car.comb", "comb 1\nagent car\notherwise stand still\n")
		r, err := Project(t.Context(), p, Options{Runs: 1})
		require.NoError(t, err)
		assert.Contains(t, told(t, r), says)
		assert.NotContains(t, told(t, r), "“late”")
	}
}
