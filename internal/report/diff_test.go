package report

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
)

const guard = `agent guard
  near 6 m
  parameter post body
  parameter patience 2 s
  channel signals: wave, shout
  external walk
  phases calm, wary
  define close = in front and near
  define threatening = close and moving
tooth "flee"
  id t1
  when an intruder is threatening
  do run
  do shout
tooth "greet"
  when a friend is near
  do wave
tooth "watch"
  when a crate is far
  do watch for patience
otherwise walk at post
`

func parsed(t *testing.T, text string) *combs.Comb {
	t.Helper()
	comb, err := condnet.Parse("a.comb", []byte(text))
	require.NoError(t, err)
	return comb
}

// edited compares the guard with himself after some replacements.
func edited(t *testing.T, pairs ...string) []Change {
	t.Helper()
	return Diff(parsed(t, guard), parsed(t, strings.NewReplacer(pairs...).Replace(guard)))
}

func TestLayoutIsNoDifference(t *testing.T) {
	assert.Empty(t, edited(t, "  near 6 m\n", "# how near\n\tnear = 6.0 m # metres\n\n", "wave, shout", `"shout",wave`,
		"do run\n  do shout", "do shout\n  do run\n  target nearest", "a friend is near", `∃ "friend" is (near)`))
}

func TestEachEditIsOneChange(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     Change
	}{
		{`"flee"`, `"run"`, Change{Renamed, "t1", `"flee" is now called "run".`, nil}},
		{`"greet"`, `"hello"`, Change{Renamed, "hello", `"greet" is now called "hello".`, nil}},
		{"id t1", "id t2", Change{Changed, "t2", `"flee": its id was: t1. Now: t2.`, nil}},
		{"do run", "do hide", Change{Changed, "t1", `"flee": what it does was: run, and meanwhile shout. Now: hide, and meanwhile shout.`, nil}},
		{"friend is near", "friend is far", Change{Changed, "greet", `"greet": its stimulus was: a friend is near. Now: a friend is far.`, nil}},
		{"friend is near", "friend is near where near = 2 m",
			Change{Changed, "greet", `"greet": its stimulus was: a friend is near. Now: a friend is near where near = 2 m.`, nil}},
		{"do wave", "do wave\nhold for 3 s", Change{Changed, "greet", `"greet": its hold was: while its stimulus lasts. Now: for 3 s.`, nil}},
		{"otherwise", "tooth nap\nwhen I am still\ndo nap\notherwise",
			Change{Added, "nap", `"nap" is new, after "watch": when I am still, nap.`, nil}},
		{"tooth \"greet\"\n  when a friend is near\n  do wave\n", "",
			Change{Removed, "greet", `"greet" is gone. It was: when a friend is near, wave.`, nil}},
		{"near 6 m", "near 7 m",
			Change{Threshold, "", `The threshold "near" was: 6 m. Now: 7 m. That affects "flee" and "greet".`, []string{"t1", "greet"}}},
		{"near 6 m", "near 6 m\nnear 2 m for friend",
			Change{Threshold, "", `The threshold "near" for friend was: 6 m (by default). Now: 2 m. That affects "greet".`, []string{"greet"}}},
		{"near 6 m", "near 6 m\nfar 60 m", Change{Threshold, "", `The threshold "far" was: 60 m (by default). Now: 60 m.`, nil}},
		{"patience 2 s", "patience 2 s to 4 s",
			Change{Parameter, "", `The parameter "patience" was: 2 s. Now: 2 s to 4 s. That affects "watch".`, []string{"watch"}}},
		{"post body", "post body\nparameter beat route", Change{Parameter, "", `The parameter "beat" is new: a route.`, nil}},
		{"near 6 m", "near 6 m\nmargin 3% + 0.2 m", Change{Margin, "", `The margin is new: 3% + 0.2 m.`, nil}},
		{"in front and near", "ahead and near",
			Change{Definition, "", `The phrase "close" was: in front and near. Now: ahead and near. That affects "flee".`, []string{"t1"}}},
		{"wave, shout", "wave, shout, nod", Change{Channel, "", `The channel "signals" was: shout and wave. Now: nod, shout and wave.`, nil}},
		{"external walk", "", Change{External, "", `The game no longer carries out "walk".`, nil}},
		{"calm, wary", "wary, calm", Change{Phases, "", `The phase that it begins in was: calm. Now: wary.`, nil}},
		{"agent guard", "agent sentry", Change{Agent, "", `The agent's kind was: guard. Now: sentry.`, nil}},
		{"walk at post", "halt", Change{Otherwise, "", `What it does otherwise was: walk at post. Now: do nothing.`, nil}},
	} {
		assert.Equal(t, []Change{c.want}, edited(t, c.from, c.to))
	}
}

func TestOnlyTheToothThatJumpedHasMoved(t *testing.T) {
	before, after := parsed(t, guard), parsed(t, guard)
	after.Teeth = append(after.Teeth[2:], after.Teeth[:2]...)
	assert.Equal(t, []Change{{Moved, "watch", `"watch" is now more urgent than "flee" and "greet".`, nil}}, Diff(before, after))
	assert.Equal(t, []Change{{Moved, "watch", `"watch" is now less urgent than "flee" and "greet".`, nil}}, Diff(after, before))
}

func TestAToothWithANewNameAndStimulusIsKnownByItsSubjectAndAction(t *testing.T) {
	changes := edited(t, `"greet"`, `"hello"`, "friend is near", "friend is far")
	require.Len(t, changes, 2)
	assert.Equal(t, []Sort{Renamed, Changed}, []Sort{changes[0].Sort, changes[1].Sort})
}

// A field that is added to Tooth fails here until it has an aspect.
func TestEveryPlainFieldOfAToothIsCompared(t *testing.T) {
	for field := range reflect.TypeFor[combs.Tooth]().Fields() {
		after := parsed(t, guard)
		switch value := reflect.ValueOf(&after.Teeth[0]).Elem().FieldByName(field.Name); {
		case field.Name == "Seal", field.Name == "Workframe": // the word only stands for other lines
			continue
		case value.Kind() == reflect.Bool:
			value.SetBool(true)
		case value.Kind() == reflect.String:
			value.SetString("x")
		case value.CanInt():
			value.SetInt(1)
		case field.Type == reflect.TypeFor[[]string]():
			value.Set(reflect.ValueOf([]string{"x"}))
		default:
			continue
		}
		assert.Len(t, slices.DeleteFunc(Diff(parsed(t, guard), after), func(c Change) bool { return c.Sort == Moved }), 1, field.Name)
	}
}

func TestAChangedNumberOfAMovementIsToldAsThat(t *testing.T) {
	const text = "agent dog\ntooth herd\nwhen a ewe is near\ndo circle it at 6 m and 2 m/s for 3 s then stand still + bark\n" +
		"otherwise keep 3 m left of the farmer, at up to 5 m/s"
	for want, pairs := range map[string][]string{
		`"herd": in "circle it at 8 m and 2 m/s", the distance was: 6 m. Now: 8 m.`: {"6 m", "8 m"},
		`"herd": in "circle it at 6 m and 3 m/s, closing in 0.5 s", the speed was: 2 m/s. Now: 3 m/s. ` +
			`The closing time was: 1 s (by default). Now: 0.5 s.`: {"2 m/s", "3 m/s, closing in 0.5 s"},
		`What it does otherwise: in "keep 1 m right of the farmer, at up to 5 m/s", the place to the side was: 3 m left. Now: 1 m right.`: {
			"3 m left", "1 m right"},
		`"herd": what it does was: circle it at 6 m and 2 m/s for 3 s then stand still + bark. ` +
			`Now: circle it at 8 m and 2 m/s for 3 s then stand still + nip.`: {"6 m", "8 m", "bark", "nip"},
		`What it does otherwise was: keep 3 m left of the farmer, at up to 5 m/s. Now: keep 3 m left of the boy, at up to 4 m/s.`: {
			"farmer", "boy", "5 m/s", "4 m/s"},
	} {
		changes := Diff(parsed(t, text), parsed(t, strings.NewReplacer(pairs...).Replace(text)))
		require.Len(t, changes, 1, want)
		assert.Equal(t, want, changes[0].Words)
	}
	assert.Empty(t, Diff(parsed(t, text), parsed(t, text)))
}
