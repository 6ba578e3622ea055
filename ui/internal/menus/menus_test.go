package menus

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
)

func lexiconOf(t *testing.T, sample, kind string) (*Lexicon, *combs.Comb) {
	p, err := project.Create(t.TempDir(), sample)
	require.NoError(t, err)
	return NewLexicon(p, p.Kind(kind), nil), p.Combs[kind]
}

func parse(text string) (*combs.Comb, error) {
	return condnet.ParseIncluding("a.comb", []byte(text), func(path string) ([]byte, error) {
		if path != "common.comb" {
			return nil, fs.ErrNotExist
		}
		return []byte("agent car\ntooth x\nwhen true\ndo go\ntooth y\nwhen true\ndo go\notherwise go"), nil
	})
}

func mustParse(t *testing.T, text string) *combs.Comb {
	comb, err := parse(text)
	require.NoError(t, err)
	return comb
}

// changed goes through the file, as an edit does.
func changed(comb *combs.Comb, change Change) (*combs.Comb, error) {
	clone := comb.Clone()
	if err := change.Apply(clone); err != nil {
		return nil, err
	}
	return parse(string(clone.Format()))
}

func cellsOf(rows []Row) (cells []Cell) {
	for _, row := range rows {
		cells = append(cells, row.Cells...)
	}
	return cells
}

func eachChoice(path string, items []Item, visit func(path string, change Change)) {
	for _, item := range items {
		eachChoice(path+" > "+item.Label, item.Items, visit)
		if item.Change.Apply != nil {
			visit(path+" > "+item.Label, item.Change)
		}
	}
}

func TestEveryChoiceGivesACombThatTheMenusCanShowAgain(t *testing.T) {
	for _, kind := range []string{"guard", "car"} {
		l, comb := lexiconOf(t, map[string]string{"guard": "guard", "car": "driving-school"}[kind], kind)
		if kind == "car" { // for its states, and for a blank that takes a body
			comb = mustParse(t, "agent car\ntooth a\nwhen a light is near a car\ndo stop\notherwise go")
		}
		before, tried := string(comb.Format()), map[string]bool{}
		for _, tooth := range append(slices.Clip(comb.Teeth), combs.Tooth{}) {
			for _, cell := range cellsOf(l.Form(comb, tooth.ID)) {
				eachChoice(cell.Text, cell.Menu, func(path string, change Change) {
					_, choice, _ := strings.Cut(path, " > ")
					if tried[choice] {
						return
					}
					tried[choice] = true
					assert.LessOrEqual(t, strings.Count(choice, " > "), 1, path)
					after, err := changed(comb, change)
					if err != nil { // only by taking away what something else needs
						assert.Regexp(t, "does nothing|names none|uses this phase|never done|no target", err.Error(), path)
						return
					}
					assert.NotEmpty(t, change.Name, path)
					assert.False(t, slices.ContainsFunc(cellsOf(l.Form(after, tooth.ID)), func(c Cell) bool { return c.Text == "formula" }),
						"%s\n%s", path, after.Format())
				})
			}
		}
		assert.Greater(t, len(tried), 100)
		assert.Equal(t, before, string(comb.Format()), "a change reached the comb that it was cloned from")
	}
}

// choose follows a path such as "near > Distance > far", or types what follows " = ".
func choose(t *testing.T, l *Lexicon, comb *combs.Comb, id string, paths ...string) *combs.Comb {
	for _, wanted := range paths {
		var found []Change
		for _, cell := range cellsOf(l.Form(comb, id)) {
			if text, types := strings.CutPrefix(wanted, cell.Text+" = "); types && cell.Type != nil {
				found = append(found, cell.Type(text))
			}
			eachChoice(cell.Text, cell.Menu, func(path string, change Change) {
				if path == wanted {
					found = append(found, change)
				}
			})
		}
		require.NotEmpty(t, found, wanted)
		var err error
		comb, err = changed(comb, found[0])
		require.NoError(t, err, wanted)
	}
	return comb
}

func TestAToothIsBuiltByMenus(t *testing.T) {
	l, comb := lexiconOf(t, "guard", "guard")
	id, add := l.Add(comb)
	comb, err := changed(comb, add)
	require.NoError(t, err)
	comb = choose(t, l, comb, id, "new tooth = sneak up", "near > Distance > within …", "10 = 4", "+ and > Motion > approaching",
		"approaching > Not so",
		"approaching > For how long > for at least …", "+ and another body or a variable > Variable > my health", "is below > is at least",
		comb.Teeth[0].Do[0].Action+" > watch", "watch > And then > go to", "go to > Aimed at > at post", "go to > If it fails > shrug",
		"as long as that is so > until its steps are done", "any phase > calm", "keep the phase > enter wary")
	assert.Contains(t, string(comb.Format()), `tooth "sneak up"
  id "new tooth"
  in calm
  when an intruder is within 4 m and not approaching for at least 2 s and my health >= 1
  enter wary
  do watch for 2 s then ("go to" at post else shrug for 2 s)
  hold until done
`)
	assert.Contains(t, string(comb.Format()), "# Every guard runs this comb.")
}

func TestWhatTheMenusCannotExpressStaysAsItWasWritten(t *testing.T) {
	l, _ := lexiconOf(t, "driving-school", "car")
	const odd, whole = "(me centre) |= eventually e1+ at it", "a car is near where near = 3 m"
	comb := mustParse(t, "agent car\ntooth a\nwhen a car is near and (left or right and still) and "+odd+"\ndo stop\ntooth b\nwhen "+whole+
		"\ndo stop\notherwise go")
	comb = choose(t, l, comb, "a", "near > Distance > far", "left or right and still = left or behind")
	assert.Equal(t, "a car is far and (left or behind) and "+odd, comb.Teeth[0].When.String())
	assert.Equal(t, whole, choose(t, l, comb, "b", "stop > slow").Teeth[1].When.String())
	assert.Equal(t, "a car is far", choose(t, l, comb, "b", whole+" = a car is far").Teeth[1].When.String())
}

func TestIncludedTeethMoveTogether(t *testing.T) {
	comb := mustParse(t, "agent car\ntooth a\nwhen true\ndo go\ninclude \"common.comb\"\ntooth b\nwhen true\ndo go\notherwise go")
	for move, want := range map[[2]int]string{{0, 2}: "[x y a b]", {3, 2}: "[a b x y]", {2, 0}: "[x y a b]",
		{1, 4}: "[a b x y]", {3, 0}: "[b a x y]"} {
		after, err := changed(comb, Move(&comb.Teeth[move[0]], move[1]))
		require.NoError(t, err)
		var ids []string
		for _, tooth := range after.Teeth {
			ids = append(ids, tooth.ID)
		}
		assert.Equal(t, want, fmt.Sprint(ids), move)
	}
	_, err := changed(comb, Delete(&comb.Teeth[1]))
	assert.ErrorContains(t, err, "comes from common.comb")
}
