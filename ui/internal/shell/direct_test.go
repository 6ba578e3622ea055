package shell

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/ui/internal/pages/direct/directeditor"
	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/dialogs"
)

func (r *rig) tapNode(node directeditor.Node) {
	r.frame()
	at, found := r.direct.Chart.Locate(node)
	require.True(r.t, found, node.Name)
	test.TapCanvas(r.window.Canvas(), at)
	r.frame()
}

func TestEditingAProcedureInItsNet(t *testing.T) {
	r := open(t, uitest.Sample(t, "mould-change"))
	r.tap("Procedure")
	r.tapNode(directeditor.Node{Name: "stop the press", IsStep: true})
	r.tap("After")
	assert.Contains(t, r.text(), "The step “step 1”")
	assert.Equal(t, "Undo add a step after “stop the press”", r.undoItem.Label)

	r.tapNode(directeditor.Node{Name: "place 1"})
	r.tap("Put a subnet in it")
	r.tapNode(directeditor.Node{Name: "place 1"})
	r.tapNode(directeditor.Node{Name: "step 2", IsStep: true})
	r.tap("Delete this step")
	r.tap("mould-change") // in the breadcrumb
	r.tapNode(directeditor.Node{Name: "running"})
	r.tap("stop the press")
	r.tap("uncouple the hoses")
	r.await(func() bool { return strings.Contains(r.text(), "The check has found a fault") })
	assert.Contains(t, r.text(), "The procedure can get stuck.")
	assert.Contains(t, r.text(), "1. setter: stop the press")
}

func TestAScriptShowsItsErrorAndIsNotLost(t *testing.T) {
	p := uitest.Sample(t, "museum")
	r := open(t, p)
	r.tap("Direct")
	r.tap("Script")
	for _, object := range test.LaidOutObjects(r.direct.Script.Content) {
		if _, is := object.(dialogs.Typist); is {
			test.Type(object.(fyne.Focusable), "half a thought ")
		}
	}
	r.tap("Learn")
	r.tap("Script")
	assert.Contains(t, r.text(), "Line 1: ")
	typed, _ := r.session.Document.Typed(project.ScriptFile("visit"))
	assert.Contains(t, typed, "half a thought script 1")
	r.tap("Revert the text")
	assert.Empty(t, r.session.Document.TypedFiles())
}

func TestTheTimelineShowsAScriptsLanesAndFoldsThem(t *testing.T) {
	r := open(t, uitest.Sample(t, "museum"))
	r.tap("Play")
	require.NoError(t, r.session.Stage.Seek(r.session.Stage.Scene().Duration))
	r.frame()
	lanes := r.session.Snapshot().Timeline.Lanes
	require.Greater(t, len(lanes), 12)
	r.tap(fmt.Sprint(len(lanes), " lanes"))
	r.tap("Show a few")
	assert.Contains(t, r.text(), "supervision4")
	assert.Contains(t, r.text(), "The statuette is on its pedestal")
	r.tap(fmt.Sprint(len(lanes), " lanes"))
	r.tap("Fold them away")
	assert.NotContains(t, r.text(), "supervision4")
}

func TestEachLeafOfDirectFitsASmallScreen(t *testing.T) {
	for _, sample := range []string{"mould-change", "museum"} {
		r := open(t, uitest.Sample(t, sample))
		r.window.Resize(fyne.NewSize(1024, 600))
		r.tap("Direct")
		require.NoError(t, r.session.Input.PlayAs(r.session.Stage.Scene().Trainee))
		for _, leaf := range []string{"Procedure", "Script", "Learn", "Play"} {
			r.tap(leaf)
			r.frame()
			least := r.window.Content().MinSize()
			assert.True(t, least.Width <= 1024 && least.Height <= 600, "%s of %s needs %v", leaf, sample, least)
		}
	}
}

func TestClosingFromAnotherPageAsksAboutAPerformance(t *testing.T) {
	for answer, kept := range map[string]int{"Keep": 1, "Discard": 0} {
		p := uitest.Sample(t, "mould-change")
		r := open(t, p)
		require.NoError(t, r.session.Input.PlayAs("setter"))
		require.NoError(t, r.session.Input.Attempt("stop the press"))
		for range 8 {
			r.frame()
		}
		r.tap("Build")
		r.quit()
		r.tap("Cancel")
		require.False(t, r.closed)
		r.quit()
		r.tap(answer)
		assert.True(t, r.closed)
		saved, err := p.Takes.Performances(p.Scenes[0])
		require.NoError(t, err)
		assert.Len(t, saved, kept, answer)
	}
}
