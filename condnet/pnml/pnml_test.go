package pnml_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"understudy/condnet/check"
	"understudy/condnet/pnml"
	"understudy/internal/base/diag"
)

const paged = `<pnml xmlns="http://www.pnml.org/version-2009/grammar/pnml"><net id="n"><page id="one">
<arc id="a" source="p" target="t"/>
<place id="p"><name><text> Tür </text></name><initialMarking><text>1</text></initialMarking></place>
<page id="two"><transition id="t"/><referencePlace id="r" ref="p"/><arc id="b" source="t" target="r"/></page>
</page></net></pnml>`

var loop = &check.Net{Places: []check.Place{{Name: "Tür", Tokens: 1}},
	Transitions: []check.Transition{{Name: "t", Pre: []check.Arc{{Weight: 1}}, Post: []check.Arc{{Weight: 1}}}}}

func net(body string) string { return "<pnml><net>\n" + body + "</net></pnml>" }

func TestDialectsAndEncodingsGiveTheSameNet(t *testing.T) {
	latin, err := charmap.ISO8859_1.NewEncoder().String(`<?xml version="1.0" encoding="ISO-8859-1"?>` + paged)
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + paged)
	require.NoError(t, err)
	cyrillic, err := charmap.Windows1251.NewEncoder().String(`<pnml><net><place id="дверь"/></net></pnml>`)
	require.NoError(t, err)
	_, err = pnml.Parse("net.pnml", []byte("\n"+cyrillic))
	require.ErrorContains(t, err, "net.pnml:2: this line is not text in UTF-8")
	declared, err := pnml.Parse("net.pnml", []byte(`<?xml version="1.0" encoding="windows-1251"?>`+cyrillic))
	require.NoError(t, err)
	assert.Equal(t, "дверь", declared.Places[0].Name)

	for _, text := range []string{paged, `<?xml version="1.0" encoding="utf-16"?>` + paged, "\ufeff" + paged, latin, wide,
		net(`<place id="p"><name><value>Tür</value></name><initialMarking><value>Default,1,Red,0</value></initialMarking></place>
			<transition id="t"/>
			<arc source="p" target="t"><type value="read"/></arc>`),
		net(`<place id="p"><name><text>Tür</text></name><initialMarking><text>1</text></initialMarking></place><transition id="sub"/>
			<arc source="p" target="sub"/><page id="sub"><net><place id="p"/><transition id="t"/>
			<arc source="p" target="t"/><arc source="t" target="p"/></net></page>`),
	} {
		got, err := pnml.Parse("net.pnml", []byte(text))
		require.NoError(t, err)
		assert.Equal(t, loop, got)
	}
}

func TestFaultsHaveALineAndACause(t *testing.T) {
	const two = `<place id="p"/><transition id="t"/>`
	for text, want := range map[string]string{
		"":                                   "net.pnml:1: there is no <net>",
		"<pnml><net>\n<place id='p'></net>":  "net.pnml:2: this is not well-formed XML",
		`<?xml version="1.0" encoding="x"?>`: "net.pnml:1: this is not well-formed XML",
		"<pnml><net/>\n<net/></pnml>":        "net.pnml:2: the file holds 2 nets",
		`<pnml><net type="http://www.pnml.org/version-2009/grammar/symmetricnet"/></pnml>`: "this is a coloured net",
		net(`<place id="p"><initialMarking><value>Red,1,Blue,1</value></initialMarking></place>`): `:2: this is a coloured net: it has ` +
			`tokens "Red" and "Blue"`,
		net(`<place id="p"><initialMarking><text>-1</text></initialMarking></place>`): `:2: the initialMarking is "-1"`,
		net(two + `<place id="t"/>`): `the id "t" is used twice, first on line 2`,
		net(`<place/>`):              ":2: the place has no id",
		net(`<place id="p"><initialMarking><text>NaN</text></initialMarking></place>`):              `:2: the initialMarking is "NaN"`,
		net(two + `<arc source="p" target="t"><inscription><text>1e999</text></inscription></arc>`): `:2: the inscription is "1e999"`,
		net(two + `<arc source="p" target="x"/>`): `the arc's target is "x", ` +
			`and nothing has that id`,
		net(two + `<arc source="p" target="p"/>`): "joins two places",
		net(two + `<arc source="t" target="p"><type value="reset"/></arc>`): `the type "reset" from a transition ` +
			`cannot be checked`,
		net(two + `<referencePlace id="r" ref="r"/><arc source="r" target="t"/>`): "go round in a circle",
	} {
		_, err := pnml.Parse("net.pnml", []byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestANetPastALimitIsRefused(t *testing.T) {
	numbered := func(element string, count int) string {
		var text []byte
		for i := range count {
			text = fmt.Appendf(text, "<%s id='n%d'/>\n", element, i)
		}
		return string(text)
	}
	for want, body := range map[string]string{
		":20002: the net has more than 20000 places":      numbered("place", 20_001),
		":50002: the net has more than 50000 transitions": numbered("transition", 50_001),
		"more than 500000 arcs":                           strings.Repeat("<arc/>", 500_001),
		"more than 2000000 elements":                      strings.Repeat("<a/>", 2_000_000),
		"nested more than 200 deep":                       strings.Repeat("<page>", 200),
		":2: a tag or a text is longer than 4 MB":         "<a" + strings.Repeat(" a=''", 1<<20) + "/>",
	} {
		_, err := pnml.Parse("net.pnml", []byte(net(body)))
		assert.ErrorContains(t, err, want)
	}
	got, err := pnml.Parse("net.pnml", []byte(net(numbered("place", 20_000))))
	require.NoError(t, err)
	assert.Len(t, got.Places, 20_000)
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(paged))
	f.Add([]byte(net(`<place id="p"><capacity><value>1</value></capacity></place><transition id="t"/><arc source="p" target="t" ` +
		`type="inhibitor"/><arc source="t" target="p"><inscription><text>2</text></inscription></arc>`)))
	f.Fuzz(func(t *testing.T, data []byte) {
		n, err := pnml.Parse("net.pnml", data)
		if err != nil {
			require.ErrorAs(t, err, new(*diag.Error))
			return
		}
		result, _ := n.Check(t.Context(), check.Options{Memory: 1 << 20})
		require.NotNil(t, result)
	})
}
