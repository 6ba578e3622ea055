package rename

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/xstl"
)

// In the den, the wolf's own names are in capitals. Both kinds have them, in lower case.
func markedDen() folder {
	return folder{
		"project.yaml": `format: 1
variables: {vigour: 1}
kinds:
  wolf:
    variables: {VIGOUR: 9, NERVE: 2}
    actions:
      WALK: {key: W, latch: true, speed: 2}
      bite: {target: hero, add: {its vigour: -1, VIGOUR: world's vigour}}
  hero:
    variables: {vigour: 5, nerve: 1}
    actions:
      walk: {key: W, latch: true, speed: 1}
      hit: {target: wolf, add: {its VIGOUR: my vigour}}
`,
		"scenes/den.yaml": `format: 1
trainee: w
starts_with: WALK
script: hunt
procedure: drill
cast:
  - {id: w, kind: wolf, at: [0, 0], variables: {VIGOUR: 3}}
  - {id: h, kind: hero, at: [5, 0], variables: {vigour: 4}}
  - {id: p, kind: hero, at: [9, 0], pattern: [{until: {when: my vigour > 1 and a wolf is doing WALK}}, {set: {w's VIGOUR: my vigour}}]}
vary:
  - {body: w, variables: {VIGOUR: [1, 2]}}
  - {body: h, variables: {vigour: [1, 2]}}
  - {variables: {vigour: [1, 2]}}
`,
		"behaviours/wolf.comb": `agent wolf
  parameter NERVE 2
  channel legs: WALK
  define weak = its vigour < 2
  define spent = my VIGOUR < NERVE
include "../parts/pack"
tooth "hero: WALK"
  id chase
  when a hero is weak and doing walk and its vigour < my VIGOUR and not spent
  do WALK until its vigour > 3
  hold while its vigour < #w's VIGOUR
otherwise WALK
`,
		"parts/pack": "tooth pack\n when a wolf named mate is doing WALK and mate's VIGOUR > world's vigour\n do WALK\n" +
			" target least VIGOUR\notherwise halt",
		"behaviours/hero.comb": `agent hero
  parameter nerve 1
tooth "wolf: walk"
  id flee
  when a known wolf is doing WALK and its VIGOUR > my vigour + nerve and I am doing walk
  do walk with speed its VIGOUR
otherwise walk
`,
		project.RequirementsFile: `format: 1
requirements:
  - {name: a, kind: wolf, never: spent and my VIGOUR < 1}
  - {name: b, kind: hero, xstl: always (my vigour > 0 or eventually a wolf is doing WALK)}
  - {name: c, when: a hero is doing walk, then: I am doing WALK}
`,
		"scripts/hunt.script": `script 1
scenario main
  waitfor my VIGOUR > #h's vigour and a hero is doing walk
  waitfor seen by #h: my vigour > 1 and a wolf is its VIGOUR > 1
  set #w's VIGOUR = #h's vigour
  create wolf at [1, 1] with VIGOUR = 2
  reserve everyone
  tell all wolf to WALK with speed my VIGOUR for 1 s
  tell #h to walk for 1 s
end
`,
		"procedures/drill.yaml": `format: 1
actors: {w: [lead], h: [trail]}
start: a
end: c
steps:
  one: {from: a, to: b, action: WALK, by: lead}
  two: {from: b, to: c, action: walk, by: trail, as: w, when: my VIGOUR > 1}
`,
		"takes/old.csv": "# trainee: w\nt,id,kind,x,y,action,why,var.vigour,world.vigour\n" +
			"0,w,wolf,0,0,walk,my vigour,9,1\n0,h,hero,1,1,walk,,5,\n",
	}
}

// denWith gives the wolf's three names.
func denWith(walk, vigour, nerve string) folder {
	files := markedDen()
	for name := range files {
		files.replace(name, "WALK", walk, "VIGOUR", vigour, "NERVE", nerve)
	}
	return files
}

func den() folder { return denWith("walk", "vigour", "nerve") }

// renameOf takes a rename as in "wolf action walk prowl".
func renameOf(t *testing.T, dir, rename string) (*Plan, error) {
	t.Helper()
	words := strings.Fields(rename)
	plan, err := Prepare(open(t, dir), project.Rename{Of: words[0], Sort: xstl.Sort(words[1]), From: words[2], To: words[3]})
	if err == nil {
		require.NoError(t, editing.Change(open(t, dir), applying(plan)))
	}
	return plan, err
}

func applyOf(t *testing.T, dir string, renames ...string) folder {
	t.Helper()
	for _, rename := range renames {
		_, err := renameOf(t, dir, rename)
		require.NoError(t, err, rename)
	}
	files := contents(t, dir)
	files["project.yaml"], _, _ = strings.Cut(files["project.yaml"], heading)
	return files
}

func TestOneKindsNamesChangeWhereverTheyAreThatKinds(t *testing.T) {
	dir := den().save(t)
	assert.Equal(t, denWith("prowl", "blood", "pluck"),
		applyOf(t, dir, "wolf action walk prowl", "wolf variable vigour blood", "wolf variable nerve pluck"))
	assert.Contains(t, contents(t, dir)["project.yaml"], "- {action: walk, of: wolf, to: prowl}")
	takes, err := open(t, dir).Takes.Of("wolf", nil)
	require.NoError(t, err)
	frame := takes[0].Frames[0]
	w, h := frame.Body("w"), frame.Body("h")
	assert.Equal(t, []string{"prowl", "my blood", "9", "walk", "5", "1"},
		[]string{w.Action, w.Why, w.Vars["blood"].String(), h.Action, h.Vars["vigour"].String(), frame.Vars["vigour"].String()})
	assert.Empty(t, takes[0].Remarks)

	assert.Equal(t, den(), applyOf(t, dir, "wolf action prowl walk", "wolf variable blood vigour", "wolf variable pluck nerve"),
		"they can take the names that another kind has")
}

func TestWithNoKindANameChangesInEveryKindThatHasIt(t *testing.T) {
	after := apply(t, den().save(t), "action walk amble", "variable vigour pep")
	for name, text := range after {
		if text, _, _ = strings.Cut(text, heading); name != "takes/old.csv" {
			assert.NotRegexp(t, "walk|vigour", text, name)
		}
	}
	assert.Contains(t, apply(t, den().save(t), "action bite hit")["project.yaml"], "{action: bite, of: wolf, to: hit}")
}

func TestTheWorldsVariableIsItsOwn(t *testing.T) {
	want, dir := den(), den().save(t)
	for name := range want {
		want.replace(name, "world's vigour", "world's night", "\nvariables: {vigour", "\nvariables: {night",
			"- {variables: {vigour", "- {variables: {night")
	}
	assert.Equal(t, want, applyOf(t, dir, project.TheWorld+" variable vigour night"))
	takes, err := open(t, dir).Takes.Of("wolf", nil)
	require.NoError(t, err)
	frame := takes[0].Frames[0]
	assert.Equal(t, []string{"1", "9"}, []string{frame.Vars["night"].String(), frame.Body("w").Vars["vigour"].String()})
}

func TestAPlaceThatCannotBeToldApartRefusesTheRename(t *testing.T) {
	const either = "may be said here of the wolf or of the hero"
	for _, c := range []struct{ file, old, with, rename, want string }{
		{"behaviours/hero.comb", "a known wolf", "a body", "wolf action walk prowl", "hero.comb:5: nothing was renamed"},
		{"behaviours/hero.comb", "otherwise", "include \"../parts/pack\"\notherwise", "wolf action walk prowl", "pack:3"},
		{"behaviours/hero.comb", "  parameter", "  belief vigour\n  parameter", "wolf variable vigour blood", either},
		{"behaviours/wolf.comb", "and not spent", "and a wolf is weak", "wolf variable vigour blood", "wolf.comb:4"},
		{"behaviours/hero.comb", "do walk with", "do hit at #h then walk with", "wolf variable vigour blood", "project.yaml:13"},
		{"project.yaml", "target: wolf, ", "", "wolf variable vigour blood", either},
		{"scripts/hunt.script", "all wolf", "all wolf + all hero", "wolf action walk prowl", "hunt.script:8"},
		{"procedures/drill.yaml", ", by: lead", "", "wolf action walk prowl", either},
		{"project.yaml", "bite: {", "bite: {emit: vigour, ", "wolf variable vigour blood", "is also an event"},
		{"behaviours/hero.comb", "a known wolf is doing walk", "a body is doing bite", "wolf action bite hit", `the hero's "hit" too`},
		{"", "", "", "wolf action walk bite", `is taken: the kind "wolf"`},
		{"", "", "", "wolf action hit slap", `the kind "wolf" has no action "hit"`},
		{"", "", "", "wolff action walk prowl", `Did you mean "wolf"`},
		{"", "", "", "wolf kind hero knight", "only an action or a variable"},
	} {
		files := den()
		if c.file != "" {
			require.Contains(t, files[c.file], c.old)
			files.replace(c.file, c.old, c.with)
		}
		_, err := renameOf(t, files.save(t), c.rename)
		assert.ErrorContains(t, err, c.want, c)
	}
}

const duel = `format: 1
kinds:
  wolf:
    variables: &own {amount: 9}
    actions: {bite: {attack: {reach: 1, damage: 1}}, claw: {attack: {reach: 1, damage: 2}}}
  hero:
    variables: {health: 5}
    actions: {bite: {attack: {reach: 1, damage: 1}}, heal: {add: {its health: 1}}}
`

func duelWith(pairs ...string) folder {
	files := folder{"project.yaml": duel, "scenes/a.yaml": "format: 1\ntrainee: w\ncast: [{id: w, kind: wolf, at: [0, 0]}]\n",
		"behaviours/hero.comb": "agent hero\ntooth t\n when a wolf is \"bite\"\n do bite\notherwise halt",
		"takes/old.csv": "# trainee: w\nt,id,kind,x,y,state,action,var.amount,var.health\n" +
			"0,w,wolf,0,0,bite,bite,9,\n0,h,hero,1,1,,bite,,5\n"}
	files.replace("project.yaml", pairs...)
	return files
}

func TestASecondKindGetsHealth(t *testing.T) {
	dir := duelWith().save(t)
	plan, err := renameOf(t, dir, "wolf variable amount health")
	require.NoError(t, err)
	assert.Contains(t, strings.Join(plan.Notes, ""), `any body's "health" is now said of the wolf's too, in project.yaml`)
	takes, err := open(t, dir).Takes.Of("wolf", nil)
	require.NoError(t, err)
	assert.Equal(t, "9", takes[0].Frames[0].Body("w").Vars["health"].String(), "though the take has the hero's health too")

	_, err = renameOf(t, duelWith(", heal: {add: {its health: 1}}", "").save(t), "hero variable health life")
	assert.ErrorContains(t, err, `the wolf's action "bite" lowers the hero's "health"`)
	_, err = renameOf(t, duelWith("  hero:", "  cub: {variables: *own}\n  hero:").save(t), "wolf variable amount gold")
	assert.ErrorContains(t, err, "written once for several owners")
}

func TestTheStateThatShowsAnAttackFollowsItsName(t *testing.T) {
	dir := duelWith().save(t)
	assert.Contains(t, applyOf(t, dir, "wolf action bite snap")["behaviours/hero.comb"], "a wolf is \"snap\"\n do bite")
	takes, err := open(t, dir).Takes.Of("wolf", nil)
	require.NoError(t, err)
	assert.Equal(t, "snap", takes[0].Frames[0].Body("w").State)
}

func TestOldTakesFollowAKindThatIsRenamedAfterItsAction(t *testing.T) {
	dir := den().save(t)
	applyOf(t, dir, "wolf action walk prowl")
	apply(t, dir, "kind wolf warg")
	const head = "\nt,id,kind,x,y,action\n0,w,"
	for text, want := range map[string]string{
		"# scene: den" + head + "wolf,0,0,walk":                                     "prowl",
		"# after renaming: kind wolf" + head + "warg,0,0,walk":                      "prowl", // from another branch
		"# after renaming: wolf's action walk + kind wolf" + head + "warg,0,0,walk": "walk",
	} {
		file := filepath.Join(t.TempDir(), "take.csv")
		require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
		take, err := open(t, dir).Takes.Load(file)
		require.NoError(t, err)
		assert.Equal(t, want, take.Frames[0].Bodies[0].Action, text)
	}
}
