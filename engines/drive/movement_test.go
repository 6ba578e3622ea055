package drive

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

func TestAnAnswerHasTheWantedMotionAndTheMostUrgentTooth(t *testing.T) {
	comb, err := condnet.Parse("a.comb", []byte(`agent guard
		tooth shout
		  when a thief is present
		  do shout
		tooth flee
		  when a wasp is present
		  do move away from it at 4 m/s
		tooth wave
		  when a friend is present
		  do wave
		tooth wait
		  when a bus is present
		  do stand still
		tooth rest
		  when a bench is present
		  do halt
		otherwise go to the nearest coin at 3 m/s`))
	require.NoError(t, err)
	north := func(kind string) string { return `{"id":"` + kind + `","kind":"` + kind + `","x":1,"y":9}` }
	const fleeing = `"velocity":[0,-4,0],"facing":-90,"movement":"move away from it at 4 m/s"`
	for i, c := range []struct {
		fields string
		kinds  []string
		want   string
	}{
		{"", []string{"coin"}, `{"action":"","velocity":[0,3,0],"facing":90,"movement":"go to the nearest coin at 3 m/s"}`},
		{"", []string{"bus"}, `{"action":"","tooth":"wait","velocity":[0,0,0],"movement":"stand still"}`},
		{"", []string{"bench"}, `{"action":""}`},
		{"", []string{"wasp", "friend"}, `{"action":"wave","tooth":"flee","targets":{"wave":"friend"},` + fleeing},
		{"", []string{"wasp", "thief"}, `{"action":"shout","tooth":"shout","targets":{"shout":"thief"},` + fleeing},
		{`"frozen":true,`, []string{"wasp", "friend"}, `{"action":"wave","tooth":"wave","targets":{"wave":"friend"},"acts"`},
	} {
		var bodies []string
		for _, kind := range c.kinds {
			bodies = append(bodies, north(kind))
		}
		lines := []string{line(0, "a", "", bodies...), line(1, "a", c.fields, bodies...), line(2, "a", "", bodies...)}
		var out strings.Builder
		require.NoError(t, Serve(comb, strings.NewReader(strings.Join(lines, "\n")), &out, io.Discard))
		told := strings.Split(out.String(), "\n")
		assert.True(t, strings.HasPrefix(told[1], c.want), "%d: %s", i, told[1])
		assert.Equal(t, strings.Contains(told[0], "velocity"), strings.Contains(told[2], "velocity"), "%d: once it is thawed", i)
	}
}
