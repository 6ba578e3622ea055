package teeth

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/scene"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

const twoTeeth = `agent car
tooth "**give** way"
  when a pedestrian is on my path and near
  do stop
tooth "take care"
  when a pedestrian is on my path and within 25 m
  do slow
otherwise go
`

// A bench is the panel on a real session.
type bench struct {
	*Panel
	t      *testing.T
	work   *session.Session
	screen fyne.Canvas
}

func newBench(t *testing.T, p *project.Project, comb string) *bench {
	uitest.App(t)
	work, err := session.New(p, func() time.Time { return time.Time{} })
	require.NoError(t, err)
	if comb != "" {
		require.NoError(t, work.CombEditor.WriteComb("car", comb))
	}
	b := &bench{t: t, work: work}
	b.Panel = New(Commands{Lexicon: work.CombEditor.Lexicon, PauseWhen: work.Stage.PauseWhenToothFires, Typing: work.Stage.Pause,
		Visit: func(e teaching.Exhibit) { require.NoError(t, work.Scale.ShowExhibit(e)) },
		Change: func(file string, change menus.Change) error {
			defer b.refresh()
			return work.CombEditor.Change(file, change)
		}})
	b.screen = uitest.Window(t, b.Content)
	b.refresh()
	return b
}

func (b *bench) refresh() { b.Show(b.work.Snapshot().Comb) }

func (b *bench) tap(labels ...string) {
	for _, label := range labels {
		b.Content.Refresh()
		uitest.Tap(b.t, b.screen, label)
	}
}

func (b *bench) names() (names []string) {
	for _, tooth := range b.shown.Teeth {
		names = append(names, tooth.Name)
	}
	return names
}

func TestCardsReadAsWordsAndPauseTheSceneAsTheyLightUp(t *testing.T) {
	b := newBench(t, uitest.Untaught(t), twoTeeth)
	assert.Contains(t, uitest.Text(b.screen), "**give** way\nEdit\nWhen a pedestrian is on my path and near, stop.")
	b.tap("Pause when it fires")
	assert.True(t, b.work.Stage.PausesWhenToothFires("**give** way"))
	require.NoError(t, b.work.Stage.Seek(scene.Second))
	b.refresh()
	assert.Contains(t, uitest.Text(b.screen), "otherwise go\nacting")
}

func TestADraggedCardMovesItsToothInOneUndoableEdit(t *testing.T) {
	b := newBench(t, uitest.Untaught(t), twoTeeth)
	below, _ := uitest.Find(b.screen, "otherwise go")
	dragged := b.cards[0]
	dragged.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: below.AddXY(0, 100)}})
	dragged.DragEnd()
	assert.Equal(t, []string{"take care", "**give** way", "otherwise"}, b.names())
	assert.Equal(t, "Move “**give** way”", b.work.History().Undo)
	require.NoError(t, b.work.Undo())
	b.refresh()
	assert.Equal(t, "**give** way", b.names()[0])
}

func TestAFirstToothIsMadeByMenusAlone(t *testing.T) {
	b := newBench(t, uitest.Untaught(t), "")
	b.tap("Add a tooth", "a pedestrian is", "a light", "as long as that is so", "for a set time")
	assert.Contains(t, uitest.Text(b.screen), "When a light is near, go for 2 s.")
	b.tap("Delete tooth")
	assert.Equal(t, []string{"always"}, b.names())
	assert.Contains(t, uitest.Text(b.screen), "Add a tooth")
}

func TestABoxAppliesWhenLeftAndARefusalSaysWhy(t *testing.T) {
	b := newBench(t, uitest.Untaught(t), twoTeeth)
	b.edit("take care")
	retype := func(old, text string) {
		all := test.LaidOutObjects(b.Content)
		at := slices.IndexFunc(all, func(o fyne.CanvasObject) bool { typed, is := o.(*box); return is && typed.Text == old })
		require.GreaterOrEqual(t, at, 0, uitest.Text(b.screen))
		b.screen.Focus(all[at].(*box))
		all[at].(*box).SetText(text)
		b.screen.Unfocus()
	}
	retype("25", "12,5 m")
	assert.Contains(t, uitest.Text(b.screen), "within 12.5 m, slow.")
	retype("12.5", "far away")
	assert.Contains(t, uitest.Text(b.screen), `Not changed. "far away" is not a number`)
	assert.Contains(t, uitest.Text(b.screen), "\n12.5\n")
}

func TestEvidenceJumpsToItsMomentInTheTake(t *testing.T) {
	b := newBench(t, uitest.School(t), twoTeeth)
	scale := b.work.Scale
	require.Eventually(t, func() bool {
		evidence, changed := scale.News()
		b.evidence = evidence
		return changed && !evidence.Weighing
	}, time.Minute, time.Millisecond)
	b.ShowEvidence(b.evidence)
	assert.Contains(t, uitest.Text(b.screen), " unexplained")
	b.tap(b.cards[0].supports.Text, b.evidence.For["**give** way"][0].Words)
	b.refresh()
	assert.Equal(t, stage.Reviewing, b.work.Snapshot().Stage.Activity)
	assert.True(t, b.shown.Teeth[0].Acting)
}

func TestAnIncludedToothSaysWhereItComesFrom(t *testing.T) {
	b := newBench(t, uitest.Untaught(t), "")
	require.NoError(t,
		b.work.Document.Edit("Share", func(d *editing.Draft) error { return d.PutFile("behaviours/common.comb", []byte(twoTeeth)) }))
	require.NoError(t, b.work.CombEditor.WriteComb("car", "agent car\ninclude \"common.comb\"\notherwise go\n"))
	b.refresh()
	assert.Contains(t, uitest.Text(b.screen),
		"take care\nOpen its comb\nWhen a pedestrian is on my path and within 25 m, slow.\nIncluded from common.comb")
}

func TestANewParameterGivesTheKindAVariable(t *testing.T) {
	b := newBench(t, uitest.Untaught(t), twoTeeth)
	b.edit("take care")
	for _, row := range b.editor.rows {
		if last := len(row.Cells) - 1; last == 2 && row.Cells[0].Text == "within" {
			menu := row.Cells[last].Menu
			require.True(t, b.apply(menu[len(menu)-1].Change))
			break
		}
	}
	assert.Equal(t, []string{"reach"}, b.work.Document.Project().Kind("car").VariablesHolding("number"))
	require.NoError(t, b.work.Undo())
	assert.Empty(t, b.work.Document.Project().Kind("car").VariablesHolding("number"))
}

func TestAToothOfAGroupIsEditedInItsGroupsFile(t *testing.T) {
	b := newBench(t, uitest.Habitat(t), "")
	require.NoError(t, b.work.Stage.Seek(18*scene.Second))
	b.refresh()
	assert.Contains(t, uitest.Text(b.screen),
		"do my own work\ninterrupted\nEdit\nAt any time, perform lab work, to the end.\nFrom the group helper.")
	assert.Contains(t, uitest.Text(b.screen), "Priority 9. From the group commander, which this agent is not in.")
	before, err := b.work.Document.Project().Text("behaviours/helper.comb")
	require.NoError(t, err)
	b.edit("log the samples")
	b.tap("log samples", "wait")
	after, err := b.work.Document.Project().Text("behaviours/helper.comb")
	require.NoError(t, err)
	assert.Equal(t, strings.Replace(before, `do "log samples"`, "do wait", 1), after)
}

func TestRefusedWordsStayInTheirBox(t *testing.T) {
	uitest.App(t)
	inForce, typed := "old", ""
	var form *Form
	fill := func() {
		form.Fill([]menus.Row{{Cells: []menus.Cell{{Text: inForce, Wide: true, Type: func(text string) menus.Change {
			typed = text
			return menus.Change{}
		}}}}})
	}
	form = NewForm(func() {}, func(string, menus.Change) bool {
		if typed != "half a" {
			inForce = typed
		}
		fill()
		return inForce == typed
	})
	fill()
	screen, all := uitest.Window(t, form.Content), test.LaidOutObjects(form.Content)
	words := all[slices.IndexFunc(all, func(o fyne.CanvasObject) bool { _, is := o.(*box); return is })].(*box)
	for _, text := range []string{"half a", "half a thought"} {
		screen.Focus(words)
		words.SetText(text)
		screen.Unfocus()
		fill()
		assert.Equal(t, text, words.Text)
		assert.Equal(t, text != inForce, words.refused, text)
	}
}
