package scaling

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
	"understudy/condnet/pnml"
)

// ringOf has one token, which goes round so many places.
func ringOf(places int) []byte {
	data := []byte(`<pnml><net id="n"><page id="g">`)
	for i := range places {
		data = fmt.Appendf(data, `<place id="p%d"><initialMarking><text>%d</text></initialMarking></place><transition id="t%[1]d"/>
			<arc id="a%[1]d" source="p%[1]d" target="t%[1]d"/><arc id="b%[1]d" source="t%[1]d" target="p%[3]d"/>`, i, max(0, 1-i), (i+1)%places)
	}
	return append(data, "</page></net></pnml>"...)
}

func BenchmarkPNML(b *testing.B) {
	tenfold(b, "read", 500, func(n int) func() error {
		data := ringOf(n)
		return func() error {
			_, err := pnml.Parse("ring.pnml", data)
			return err
		}
	})
	tenfold(b, "check", 500, func(n int) func() error {
		net, err := pnml.Parse("ring.pnml", ringOf(n))
		require.NoError(b, err)
		return func() error {
			_, err := net.Check(b.Context(), check.Options{})
			return err
		}
	})
}
