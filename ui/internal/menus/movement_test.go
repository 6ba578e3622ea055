package menus

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
)

func guardWho(t *testing.T, does string) *combs.Comb {
	return mustParse(t, "agent guard\ntooth a\nwhen an intruder is near\ndo "+does+"\notherwise watch")
}

func TestAMovementIsBuiltByMenus(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	l.add("state", "armed")
	l.kind.Speed = 3
	comb := choose(t, l, guardWho(t, "watch"), "a", "watch > Move > circle … clockwise at … m", "5 = 6,5 m", "+ as it moves > facing …",
		"+ as it moves > aiming ahead by …", "+ as it moves > flying", "higher > lower", "+ as it moves > Together with > shrug",
		"it > the nearest intruder", "the nearest intruder > In the state > armed", "the nearest armed intruder > Only one that is ahead",
		"circle > And then > a movement", "go to > And then > watch")
	assert.Equal(t, `circle the nearest "armed" intruder ahead clockwise at 6.5 m and 3 m/s, flying 5 m lower, facing it, aiming 0.5 s ahead`+
		` + shrug for 2 s then go to it at 3 m/s until I am there then watch`, comb.Teeth[0].Do[0].String())
}

func TestAnotherVerbKeepsWhatItCan(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	const circle = "circle #door at 7 m and 2 m/s, closing in 0.5 s, keeping pace, flying 4 m higher + watch for 9 s"
	for verb, want := range map[string]string{
		"Stay > stay … m from …":          "stay 7 m from #door, at up to 2 m/s, closing in 0.5 s, keeping pace, flying",
		"Keep up > keep a place beside …": "keep 7 m behind and 4 m above #door, at up to 2 m/s, closing in 0.5 s",
		"Keep up > follow …":              "follow #door 7 m and 1 s behind, at up to 2 m/s, closing in 0.5 s, flying",
		"Stay > stay between … and …":     "stay between #door and it, 7 m from #door, at up to 2 m/s, closing in 0.5 s, flying",
		"Stay > stand still":              "stand still, flying",
	} {
		comb := choose(t, l, guardWho(t, circle), "a", "circle > "+verb)
		assert.Equal(t, want+" + watch for 9 s", comb.Teeth[0].Do[0].String())
	}
	comb := mustParse(t, "agent guard\notherwise go to #door at 2 m/s until I am there then watch")
	assert.Equal(t, "stand still for 2 s then watch", choose(t, l, comb, "", "go to > Stay > stand still").Otherwise[0].String())
}

func TestNoChoiceInAStepThatMovesIsRefusedOrLosesTheMovement(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	l.options["kind"] = []string{`"stone pillar"`, `"ahead"`}
	l.options["state"], l.options["id"] = []string{`"lit"`}, []string{`"front door"`}
	steps := []string{"go to it at 2 m/s, aiming 1 s ahead until I am there then watch\ndo shrug",
		`stand still, facing the "lit" "stone pillar", aiming 1 s ahead + watch at #door with speed 2 until I am there`,
		"keep 1 m left of and 2 m above it, at up to 2 m/s, closing in 1 s, avoiding any crate within 1 m"}
	for i := range combs.Verbs {
		steps = append(steps, firstGuess{l.scopeOf(guardWho(t, "watch"), nil)}.withVerb(combs.Movement{}, &combs.Verbs[i]).String())
	}
	removes := []string{"Remove", "Remove the movement alone", "do nothing", "Act, and do not move", "Conclude", "Perform"}
	tried := map[string]bool{}
	for n, step := range steps {
		comb := mustParse(t, "agent guard\nchannel arms: shrug\ntooth a\nwhen an intruder is near\ndo "+step+"\notherwise watch")
		before, rows := string(comb.Format()), l.Form(comb, "a")
		from := slices.IndexFunc(rows, func(r Row) bool { return r.Heading == "Do" })
		to := slices.IndexFunc(rows, func(r Row) bool { return r.Heading == "Keep on" })
		for i, cell := range cellsOf(rows[from:to]) {
			eachChoice(cell.Text, cell.Menu, func(path string, change Change) {
				_, rest, _ := strings.Cut(path, " > ")
				choice, _, _ := strings.Cut(rest, " > ")
				if n > 3 && tried[rest] && !slices.Contains([]string{"Move", "Stay", "Keep up"}, choice) && cell.Text != "+ as it moves" {
					return
				}
				tried[rest] = true
				after, err := changed(comb, change)
				if isFirst := i == 0 || cell.Text == "go to"; isFirst && slices.Contains(removes, choice) {
					if err != nil {
						assert.ErrorContains(t, err, "does nothing", "%s: %s", step, path)
					}
				} else if assert.NoError(t, err, "%s: %s", step, path) {
					assert.NotEmpty(t, after.Movements(), "%s: %s", step, path)
				}
			})
		}
		assert.Equal(t, before, string(comb.Format()), "a change reached the comb that it was cloned from")
	}
}

func TestTheProjectAdmitsEachVerbAndBodyThatIsOffered(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	comb, tried := guardWho(t, "go to it at 2 m/s"), 0
	for _, cell := range cellsOf(l.Form(comb, "a")) {
		eachChoice(cell.Text, cell.Menu, func(path string, change Change) {
			if regexp.MustCompile(`^(it|\+ as it moves|go to > (Move|Stay|Keep up)) >`).MatchString(path) {
				after, err := changed(comb, change)
				require.NoError(t, err, path)
				assert.NoError(t, l.project.Admit(after), path)
				tried++
			}
		})
	}
	assert.Greater(t, tried, len(combs.Verbs))
}

func TestANumberThatAMovementCannotHaveIsRefusedInPlainWords(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	comb, told := guardWho(t, "stay 7 m from it, at up to 2 m/s"), map[string]string{}
	for _, cell := range cellsOf(l.Form(comb, "a")) {
		if typed := map[string]string{"7": "-1", "2": "0"}[cell.Text]; typed != "" {
			_, err := changed(comb, cell.Type(typed))
			told[cell.Text] = Complaint(err)
		}
	}
	assert.Equal(t, map[string]string{"7": "This cannot be below zero. Type a number such as 2.5.",
		"2": "This must be more than zero. Type a number such as 2.5."}, told)
}

func TestAMovementOutlastsTheBodyOfItsStimulus(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "guard")
	comb := choose(t, l, guardWho(t, "go to it at 2 m/s, facing it"), "a", "an intruder is > I myself")
	assert.Equal(t, "go to the nearest intruder at 2 m/s, facing the nearest intruder", comb.Teeth[0].Do[0].String())
}

func TestANewToothOfAKindWithNoActionsMoves(t *testing.T) {
	l, _ := lexiconOf(t, "guard", "crate")
	l.kind.Speed = 7
	_, add := l.Add(&combs.Comb{Kind: "crate"})
	comb, err := changed(&combs.Comb{Kind: "crate"}, add)
	require.NoError(t, err)
	assert.Equal(t, "go to it at 7 m/s", comb.Teeth[0].Do[0].String())
}

func TestOneMovementIsSetAndTheOthersStay(t *testing.T) {
	comb := guardWho(t, "go to it at 2 m/s for 1 s then repeat (watch then go to it at 2 m/s for 1 s)")
	was := *comb.Movements()[1]
	faster := was
	faster.Speed = 4
	after, err := changed(comb, SetMovement(&comb.Teeth[0], 1, was, faster))
	require.NoError(t, err)
	assert.Equal(t, []*combs.Movement{&was, &faster}, after.Movements())
	assert.Equal(t, []*combs.Movement{&was, &was}, comb.Movements())
	_, err = changed(after, SetMovement(&comb.Teeth[0], 1, was, faster))
	assert.ErrorContains(t, err, "changed meanwhile")
}
