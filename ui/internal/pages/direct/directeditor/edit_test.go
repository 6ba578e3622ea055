package directeditor

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/ui/internal/pages/build/sceneeditor"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

func commentsIn(text string) (comments []string) {
	for line := range strings.Lines(text) {
		if _, comment, has := strings.Cut(line, "# "); has {
			comments = append(comments, comment)
		}
	}
	return comments
}

func TestAnEditChangesOnlyItsOwnWords(t *testing.T) {
	d := open(t, "mould-change", ProcedureLeaf)
	before := d.text()
	d.pick("stop the press")
	d.set("Name", "halt: now")
	assert.Equal(t, strings.Replace(before, "stop the press:", `"halt: now":`, 1), d.text())
	assert.Equal(t, "Rename the step “stop the press”", d.work.History().Undo)
	require.NoError(t, d.work.Undo())
	assert.Equal(t, before, d.text())

	d.Click(Node{Name: "clamping"})
	d.set("Name", "fixing")
	assert.Equal(t, strings.NewReplacer(" clamping:", " fixing:", "[clamping", "[fixing").Replace(before), d.text())

	d.pick("lift the old mould out")
	d.Unfold(effectKey(0))
	d.press("Remove this effect")
	d.set("Add an effect", setsState)
	d.set("Or a new state", "lifted")
	d.pick("stop the press")
	d.Unfold(effectKey(0))
	d.set("State", "loose")
	d.Click(Node{})
	d.Unfold(roleKey(1))
	d.set("Name", "crane driver")
	assert.Equal(t, []string{"crane driver"}, d.procedure().Actors[1].Has)
	assert.Equal(t, commentsIn(before), commentsIn(d.text()))

	require.NoError(t, d.work.Document.Save())
	saved, err := project.Open(d.work.Document.Project().Folder.Dir)
	require.NoError(t, err)
	effects := stepIn(&saved.Scenes[0].Procedure.Procedure().Net, "lift the old mould out").Effects
	assert.Equal(t, []string{"old mould", "lifted"}, []string{effects[0].Body, effects[3].State})
}

// Each option of each menu makes an edit that opens, and that the form then shows.
func TestTheMenusOfAStepOfferOnlyWhatWorks(t *testing.T) {
	d := open(t, "mould-change", ProcedureLeaf)
	d.Click(Node{})
	d.press("Create another procedure")
	d.Click(Node{})
	d.press("Add a role")
	d.set("A new assignment", "lifting")
	d.pick("step 1")
	tryAll := func(labels ...string) {
		for _, label := range labels {
			for _, option := range d.field(label).Options {
				d.set(label, option)
				assert.Equal(t, option, d.field(label).Value)
			}
		}
	}
	tryAll("Action", "On", "Who may go on", "It fires")
	d.set("It fires", byCondition)
	tryAll("Is")
	d.set("Is", "touching")
	d.set("The body", "old mould")
	d.set("The other body", "store")
	assert.Equal(t, `#"old mould" is touching #store`, d.step("step 1").When.String())
	d.set("It fires", byAction)
	for _, effect := range d.field("Add an effect").Options {
		d.set("Add an effect", effect)
		assert.Equal(t, "Remove this effect", d.field("Remove this effect").Options[0])
	}
	assert.Len(t, d.step("step 1").Effects, 7)
}

func TestARefusedEditSaysWhyAndChangesNothing(t *testing.T) {
	d := open(t, "mould-change", ProcedureLeaf)
	d.pick("the winch enters the zone")
	const typed = "The condition, which can also be typed"
	for _, c := range [][3]string{
		{"Name", "tighten the left clamp", "is taken"},
		{"Name", "  ", "cannot be a name"},
		{"Takes one from", "winch coming", "must come from a place"},
		{typed, "#wench is still", `"winch"`},
		{typed, "#winch is", ""},
		{"Margin before it ends, m", "-1", "Nothing was changed"},
	} {
		assert.ErrorContains(t, d.field(c[0]).Set(c[1]), c[2])
	}
	assert.False(t, d.work.History().Dirty)
}

func TestAddingAndDeletingStepsKeepsANetSound(t *testing.T) {
	for seed := range uint64(4) {
		d, random := open(t, "mould-change", ProcedureLeaf), rand.New(rand.NewPCG(seed, 0))
		d.Form(d.work.Director.Direction())
		d.press("Create another procedure")
		var done []string
		for range 14 {
			net := d.procedure().Subnet(d.path...)
			acted := slices.DeleteFunc(namesOf(net.Steps), func(name string) bool { return !strings.HasPrefix(name, "step") })
			choice := []string{"After", "Beside", "Beside", "Instead", "Delete this step", "Put a subnet in it",
				"Add a step after it"}[random.IntN(7)]
			if places := net.Places(); strings.HasSuffix(choice, " it") {
				d.Click(Node{})
				d.Click(Node{Name: places[random.IntN(len(places))]})
				if net.Subnet(d.chosen.Name) != nil {
					continue
				}
			} else if d.pick(acted[random.IntN(len(acted))]); len(acted) == 1 && choice == "Delete this step" {
				continue
			}
			done = append(done, choice+" "+d.chosen.Name)
			d.press(choice)
			require.Empty(t, d.findings().Faults, "%q\n%s", done, d.text())
		}
	}
}

func TestStepsAfterBesideAndInstead(t *testing.T) {
	for where, next := range map[string][]string{"After": {"stop the press"}, "Beside": {"stop the press", "step 1"},
		"Instead": {"stop the press", "step 1"}} {
		d := open(t, "mould-change", ProcedureLeaf)
		d.pick("stop the press")
		d.press(where)
		d.set("Action", "sign")
		d.set("By an actor with", "controls")
		require.NoError(t, d.work.Input.PlayAs("setter"))
		assert.Equal(t, next, d.work.Director.Direction().Next, where)
		d.TurnTo(PlayLeaf)
		d.attempt("stop the press")
		assert.Equal(t, where != "Instead", slices.Contains(d.work.Director.Direction().Next, "step 1"), where)
		assert.Equal(t, where == "Instead", slices.Contains(d.work.Director.Direction().Next, "uncouple the hoses"), where)
	}
}

func TestADeadlockIsToldWithItsTraceAndMarked(t *testing.T) {
	d := open(t, "mould-change", ProcedureLeaf)
	assert.Empty(t, d.findings().Faults)
	d.pick("lift the old mould out")
	d.Unfold(effectKey(3))
	d.press("Remove this effect") // so that nobody gets the winch
	assert.True(t, d.work.Checker.Findings().Checking || len(d.work.Checker.Findings().Faults) > 0, "what was found before is not shown")
	fault := d.findings().Faults[0]
	assert.Contains(t, fault.Words, "“bring the new mould in” needs the assignment “winch”, which nobody has")
	assert.Contains(t, d.Findings().Sections[0].Fields[1].Label, "1. setter: stop the press")
	now := d.work.Director.Direction()
	assert.True(t, d.Hint(now).Warning)
	assert.Equal(t, "1", d.Net(now).Trace[Node{"stop the press", true}])
	assert.Equal(t, "7, 8", d.Net(now).Trace[Node{Name: "unclamping"}])
	d.Click(Node{Name: "unclamping"})
	d.Click(Node{Name: "unclamping"})
	assert.Len(t, d.Net(now).Trace, 2)
	require.NoError(t, d.work.Undo())
	assert.Empty(t, d.findings().Faults)
}

func TestCreatingAttachingAndDetaching(t *testing.T) {
	d := open(t, "guard", ProcedureLeaf)
	name := d.work.Stage.Scene().Name
	d.press("Create a procedure")
	assert.Empty(t, d.findings().Faults)
	d.Click(Node{})
	d.set("The scene follows", "(none)")
	assert.Nil(t, d.procedure())
	d.set("Or use this one", name)
	assert.Equal(t, name, d.procedure().Name)

	d.TurnTo(ScriptLeaf)
	d.press("Create a script")
	assert.Equal(t, project.NewScript(), d.work.Director.ScriptText().Text)
	require.NoError(t, d.ScriptMenu().Set("(none)"))
	assert.Empty(t, d.work.Director.ScriptText().File)
	assert.Equal(t, []string{name}, d.work.Document.Project().Scripts())
}

func TestExportingInEachFormat(t *testing.T) {
	d, dir := open(t, "mould-change", ProcedureLeaf), t.TempDir()
	d.AskFolder = func(then func(string) error) { require.NoError(t, then(dir)) }
	d.pick("stop the press")
	d.set("Name", "not saved yet")
	d.Click(Node{})
	for i, ending := range []string{"pnml", "json", "dot", "svg"} {
		d.set("Export it as", exportFormats[i])
		data, err := os.ReadFile(filepath.Join(dir, "mould-change."+ending))
		require.NoError(t, err)
		assert.Contains(t, string(data), "not saved yet")
		assert.Contains(t, d.Hint(d.work.Director.Direction()).Text, dir)
	}
}

func TestBuildFollowsARenamedBodyAndRefusesToDeleteOne(t *testing.T) {
	for sample, id := range map[string]string{"mould-change": "old mould", "museum": "robot"} {
		d := open(t, sample, PlayLeaf)
		b := sceneeditor.New(struct {
			*document.Document
			*stage.Stage
		}{d.work.Document, d.work.Stage})
		set := func(label, value string) error {
			for _, s := range b.Form().Sections {
				if at := slices.IndexFunc(s.Fields, func(f form.Field) bool { return f.Label == label }); at >= 0 {
					return s.Fields[at].Set(value)
				}
			}
			t.Fatalf("there is no field %q", label)
			return nil
		}
		require.NoError(t, set("Bodies", id))
		assert.ErrorContains(t, b.Delete(), "on the Direct page")
		require.NoError(t, set("Name", "the thing"))
		if p := d.procedure(); p != nil {
			assert.Contains(t, d.text(), `target: the thing`)
		} else {
			assert.Contains(t, d.work.Director.ScriptText().Text, `reserve #"the thing", #idol`)
		}
		b.PickKind(d.work.Stage.Scene().Role("the thing").Kind.Name)
		require.NoError(t, set("Name", "gadget"))
		assert.Equal(t, "gadget", d.work.Stage.Scene().Role("the thing").Kind.Name)
	}
}
