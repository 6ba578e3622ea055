package menus

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnErrandMadeByMenusWaitsToArrive(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	comb := mustParse(t, "agent guard\ntooth a\nwhen an intruder is near\ndo chase\notherwise watch")
	comb = choose(t, l, comb, "a", "chase > And then > watch", "watch > Until > my health", "1 = 100")
	assert.Equal(t, "chase until I am there then watch until my health >= 100", comb.Teeth[0].Do[0].String())
	comb = choose(t, l, comb, "a", "until I am there > I am within … of there", "2 = 3", "until I am within > it, the same body …",
		"until > No condition")
	assert.Equal(t, "chase until I am within 3 m of there or it is near then watch", comb.Teeth[0].Do[0].String())
	assert.Equal(t, "watch until I am moving", choose(t, l, comb, "", "watch > Until > I myself …").Otherwise[0].String())
}

func TestAStepOfOneTickSaysSo(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	comb := mustParse(t, "agent guard\ntooth a\nwhen my health < 30\ndo chase then watch\notherwise watch")
	comb = choose(t, l, comb, "a", "for one tick > Until > I am there")
	assert.Equal(t, "chase until an intruder is within 0.5 m then watch", comb.Teeth[0].Do[0].String())
}

func TestValuesAreComparedAndCountedByMenus(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	comb := mustParse(t, "agent guard\nbelief hits starts 0\nbelief side starts \"red\"\ntooth a\n"+
		"when an intruder is emitting \"hit\" and its hits > 1 and its side = \"red\"\ndo conclude my hits = 3\notherwise watch")
	comb = choose(t, l, comb, "a", "number > my health", "the word > my side")
	assert.Equal(t, `an intruder is emitting "hit" and its hits > my health and its side = my side`, comb.Teeth[0].When.String())
	comb = choose(t, l, comb, "a", "my side > a word", "is > goes down by", "goes down by > One of that body’s > its hit")
	assert.Equal(t, "conclude my hits = my hits - its hit", comb.Teeth[0].Do[0].String())
}

func TestTheMindFormSetsARate(t *testing.T) {
	l, comb := lexiconOf(t, "guard", "guard")
	for _, cell := range cellsOf(l.MindForm(comb)) {
		if cell.Text == "Decides in every frame" {
			slower, err := changed(comb, *cell.Tick)
			require.NoError(t, err)
			comb = slower
		}
	}
	assert.Contains(t, string(comb.Format()), "  decides 5 times a second\n")
}
