package condnet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
)

const canonical = `comb 1

agent "fire engine"
  near 8 m
  near 6.5 m for pedestrian
  channel signals: blink, "sound horn"
  define blocking = in front and still

tooth "give \"way\""
  id t1
  lesson crossing
  pinned
  when a pedestrian is blocking and near
  do "halt" for 1 s then (either 30% slow or (repeat (go for 1 s then halt for 2 s)))
  do blink + "sound horn"
  hold while it is within medium
  resume

tooth "sign"
  when #sign1 is near
  do halt on signals
  hold 2 s longer

otherwise go
`

func TestFormatWritesWhatParseRead(t *testing.T) {
	read := parse(t, canonical)
	fresh := combs.Comb{Kind: read.Kind, Thresholds: read.Thresholds, Vocabulary: read.Vocabulary,
		Channels: read.Channels, Teeth: read.Teeth, Otherwise: read.Otherwise}
	assert.Equal(t, canonical, string(fresh.Format()))
}

func TestSavingKeepsCommentsAndUntouchedLines(t *testing.T) {
	const typed = `# By the level team.
comb 1

agent car
    near = 8m   # measured

# Cats first.
tooth cat
    when a cat is (near)
    # Not too hard.
    do stop  # agreed

otherwise go
# The end.
`
	comb := parse(t, typed)
	assert.Equal(t, typed, string(comb.Format()))
	comb.Teeth[0].Do = []combs.Mode{{Action: "slow"}}
	assert.Equal(t, strings.Replace(typed, "    do stop", "  do slow", 1), string(comb.Format()))
}

func TestFaultsHaveAPlaceACauseAndARemedy(t *testing.T) {
	const tooth = "tooth t\nwhen a car is near\n"
	for text, want := range map[string]string{
		"":                                                  `:1: the comb has no "otherwise" line`,
		"comb 2":                                            "the file has format 2",
		"t,id,x,y":                                          `:1:1: expected "agent", "tooth" or "otherwise"`,
		"agent car\n  near 8 s":                             ":2:3: near must be in m",
		"agent car\nnear 8 m\nnear 9 m":                     ":3:1: near is set twice",
		"agent car\ntoth t":                                 `Did you mean "tooth"?`,
		"do stop":                                           `:1:1: "do" belongs to a tooth`,
		"tooth t\n  when a car is neer":                     `:2:17: "neer" is not in the vocabulary`,
		"tooth t\nwhen eventually a car is near":            ":2:6: an agent cannot perceive this",
		"tooth t\nwhen a car is within meduim":              `Did you mean "medium"?`,
		tooth + "when a bus is near":                        `:3:1: the tooth already has a "when" line`,
		tooth + "do look around":                            `:3:9: expected the end of the line, but found "around"`,
		tooth + "do stop for 3":                             `:3:14: expected the unit "s"`,
		tooth + "do either 70% a or 70% b":                  "the chances do not add up",
		tooth + "hlod for 3 s":                              `Did you mean "hold"?`,
		tooth + "<<<<<<< HEAD":                              ":3:1: a merge left a conflict",
		tooth + "otherwise go":                              ":1: the tooth does nothing",
		tooth + "do a\ndo b\notherwise go":                  `:1: two modes need the channel "main"`,
		tooth + "do halt on feet\notherwise go":             `:1: there is no channel "feet"`,
		tooth + "do a\nhold until done\notherwise go":       ":1: the tooth holds until it is done, but is never done",
		tooth + "do a\n" + tooth + "do b\notherwise go":     `:4: another tooth also has the id "t"`,
		"otherwise " + strings.Repeat("(", 99) + "go":       "nested more than 50 deep",
		"tooth t\nwhen true\ndo a\nhold while near\n" + end: `the tooth speaks of its body`,
	} {
		_, err := condnet.Parse("x.comb", []byte(text))
		var fault *diag.Error
		require.ErrorAs(t, err, &fault, text)
		assert.Contains(t, err.Error(), want)
		assert.True(t, fault.File == "x.comb" && fault.Line > 0 && fault.Remedy != "", err)
	}
}

const end = "otherwise go"

func FuzzParse(f *testing.F) {
	f.Add(canonical)
	f.Add("tooth t # note\nwhen a car is near\ndo a for 1 s\nhold until done\n" + end)
	f.Fuzz(func(t *testing.T, text string) {
		comb, err := condnet.Parse("x.comb", []byte(text))
		if err != nil {
			require.ErrorAs(t, err, new(*diag.Error))
			return
		}
		again := parse(t, string(comb.Format()))
		require.Len(t, again.Teeth, len(comb.Teeth))
		require.Equal(t, comb.Default(), again.Default())
	})
}
