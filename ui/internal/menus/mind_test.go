package menus

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
)

const worker = `comb 1

agent astronaut
  senses sight 12 m, memory 5 s
  belief stage starts 0

workframe "help"
  priority 3
  when a known astronaut is near
  target least stage
  for each
  do wait for 1 s to 4 s then perform helping then conclude its stage = my stage
  detect it is beyond far then conclude my stage = 2 and impasse
  repeat

workframe "assist"
  within helping
  do assist for 2 s

otherwise halt
`

func TestAnEditOfAWorkframeChangesNothingElse(t *testing.T) {
	l, _ := lexiconOf(t, "eva-prep", "astronaut")
	for path, swap := range map[string][2]string{
		"wait > watch":                           {"do wait", "do watch"},
		"4 = 6":                                  {"to 4 s", "to 6 s"},
		"for > a number of seconds":              {" to 4 s", ""},
		"3 = 7":                                  {"priority 3", "priority 7"},
		"the least stage > the most stage":       {"least", "most"},
		"each in turn > all at once":             {"for each", "for all"},
		"helping = aiding":                       {"helping", "aiding"},
		"is my stage > that body itself":         {"= my stage", "= it"},
		"2 = done":                               {"stage = 2", `stage = "done"`},
		"set it aside until that ends > give up": {"impasse", "abort"},
		"near > Distance > far":                  {"is near", "is far"},
		"a known astronaut is > Last seen, and not sensed now > a last seen chair": {"known astronaut", "last seen chair"},
	} {
		assert.Equal(t, strings.ReplaceAll(worker, swap[0], swap[1]), string(choose(t, l, mustParse(t, worker), "help", path).Format()), path)
	}
}

func TestAWorkframeIsBuiltByMenus(t *testing.T) {
	l, _ := lexiconOf(t, "eva-prep", "astronaut")
	comb := mustParse(t, "agent astronaut\nbelief stage starts 0\ntooth a\nwhen a chair is near\ndo wait\notherwise halt")
	comb = choose(t, l, comb, "a", "wait > For how long > a random time", "wait > And then > conclude my stage",
		"wait > Perform > a new activity, with this as its first tooth", "new activity = resting", "+ watch for something > and then give up",
		"+ conclude > its stage")
	text := string(comb.Format())
	assert.Contains(t, text,
		"do perform resting then conclude my stage = 1\n  detect it is beyond medium then conclude its stage = 1 and abort\n")
	assert.Contains(t, text, "workframe \"first step\"\n  within resting\n  when a chair is near\n  do wait for 2 s to 4 s\n")
	assert.Empty(t, choose(t, l, comb, "a", "perform > watch").Activities(), "its teeth are set free")
}

func TestEveryChoiceOfTheHabitatGivesACombOrAReason(t *testing.T) {
	l, comb := lexiconOf(t, "eva-prep", "astronaut")
	forms := [][]Row{l.MindForm(comb), l.Form(comb, "have the boots put on"), l.Form(comb, "call whoever is furthest behind"),
		l.Form(comb, "prepare for the EVA")}
	homes, tried := map[string]*combs.Comb{"": comb}, map[string]bool{}
	for _, included := range l.project.Includes(comb) {
		homes[included.File] = included.Comb
	}
	for _, rows := range forms {
		for _, row := range rows {
			for _, cell := range row.Cells {
				assert.NotEqual(t, "formula", cell.Text)
				eachChoice("", cell.Menu, func(path string, change Change) {
					if tried[path] {
						return
					}
					tried[path] = true
					assert.LessOrEqual(t, strings.Count(path, " > "), 2, path)
					clone := homes[row.File].Clone()
					require.NoError(t, change.Apply(clone), path)
					if _, err := condnet.Compile(clone); err != nil {
						assert.Regexp(t,
							"names none|never done|would count in every tick|there is no belief|cannot speak of the past|needs a condition|within itself",
							err.Error(), path)
					}
				})
			}
		}
	}
	assert.Greater(t, len(tried), 200)
}

func TestEachPartOfAMindIsChangedInTheFileThatItComesFrom(t *testing.T) {
	l, comb := lexiconOf(t, "eva-prep", "astronaut")
	files := map[string]string{}
	for _, row := range l.MindForm(comb) {
		if len(row.Cells) > 0 {
			files[row.Cells[0].Text] = strings.TrimPrefix(row.File, "behaviours/")
		}
	}
	assert.Subset(t, files, map[string]string{"Sight": "habitant.comb", "suited": "habitant.comb", "stage": "crew.comb",
		"busy": "helper.comb", "Rule": "crew.comb", "New belief": ""})
}

func TestOnlyPeersChangePlaces(t *testing.T) {
	comb := mustParse(t,
		"agent car\ntooth a\nwhen true\ndo go\ntooth b\npriority 2\nwhen true\ndo go\ntooth c\nwhen true\ndo go\notherwise go")
	after, err := changed(comb, Reorder(comb, comb.Tooth("c"), 0))
	require.NoError(t, err)
	ranked := after.Ranked().Teeth
	assert.Equal(t, "bca", ranked[0].ID+ranked[1].ID+ranked[2].ID)
	_, err = changed(comb, Reorder(comb, comb.Tooth("b"), 3))
	assert.ErrorContains(t, err, "its priority")
}
