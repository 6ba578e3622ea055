package condnet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

func TestACombKeepsWhatItOverrules(t *testing.T) {
	comb := &combs.Comb{Kind: "car", Otherwise: []combs.Mode{{Action: "go"}}, Overrules: []combs.Overruled{
		{File: "a \"# b\".csv", From: scene.Seconds(3.5), To: 9 * scene.Second}, {File: "to", To: scene.Second}}}
	read, err := condnet.Parse("car.comb", comb.Format())
	require.NoError(t, err)
	assert.Equal(t, comb.Overrules, read.Overrules)

	for line, cause := range map[string]string{`"a.csv" from 9 s to 3 s`: "ends before it begins", `"a.csv" from 9 s`: `"to"`, "": "file"} {
		_, err := condnet.Parse("car.comb", []byte("agent car\n overrules "+line+"\notherwise go"))
		assert.ErrorContains(t, err, "car.comb:2")
		assert.ErrorContains(t, err, cause)
	}
}
