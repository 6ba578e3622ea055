package combs_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/xstl"
)

const spacedComb = `comb 1
agent monk # who prays
  near 3 m
  define close = within 2 m
  senses sight 12 m, field 120 degrees
tooth mend
  when a shrine is near and my health < 30 #	not #door
  do walk at #shrine until I am there then go to it at 3 m/s until I am within 2 m of there or a guard is close
  hold until done
otherwise keep 3 m left of and 2 m behind the abbot, at up to 6 m/s
`

func TestAnySpaceOutsideQuotesReadsAsAPlainOne(t *testing.T) {
	clean, err := condnet.Parse("a.comb", []byte(spacedComb))
	require.NoError(t, err)
	for _, space := range []string{"\u00a0", "\u202f", "\u2009", "\u3000", "\t"} {
		pasted, err := condnet.Parse("a.comb", []byte(strings.ReplaceAll(spacedComb, " ", space)))
		require.NoError(t, err, "%q", space)
		assert.Equal(t, clean.SealOf(&clean.Teeth[0]), pasted.SealOf(&pasted.Teeth[0]), "%q", space)
		assert.Equal(t, strings.Fields(string(clean.Format())), strings.Fields(string(pasted.Format())), "%q", space)

		lines, err := pasted.Respelling("shrine", "altar", xstl.KindName)
		require.NoError(t, err)
		assert.Contains(t, lines[7], "an"+space+"altar")
	}
}

func TestASpaceInQuotesStaysAsItIs(t *testing.T) {
	comb, err := condnet.Parse("a.comb", []byte("tooth\u00a0\"give\u00a0way\"\nwhen true\ndo\u00a0“hold\u00a0on”\notherwise go"))
	require.NoError(t, err)
	assert.Equal(t, "give\u00a0way", comb.Teeth[0].Name)
	assert.Equal(t, "hold\u00a0on", comb.Teeth[0].Do[0].Action)
}
