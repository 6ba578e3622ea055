package shell

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/dialogs"
)

// typeInText types at the start of the comb's text.
func (r shellRig) typeInText(text string) {
	for _, object := range test.LaidOutObjects(r.studio.teach.Behaviour.Text.Content) {
		if _, is := object.(dialogs.Typist); is {
			test.Type(object.(fyne.Focusable), text)
			return
		}
	}
	r.t.Fatal("there is nothing to type in")
}

func TestTextThatIsNotValidOutlastsClosingAndACrash(t *testing.T) {
	dir := uitest.School(t).Folder.Dir
	r := openShell(t, dir)
	reopened := func() string {
		r.open(dir, nil)
		r.tap("OK")
		r.tap("Text")
		return r.text()
	}
	r.tap("Text")
	r.typeInText("half a thought ")
	r.choose("Close project")
	r.tap("Keep it for later")
	require.Nil(t, r.studio)
	assert.Contains(t, reopened(), "half a thought")

	r.typeInText("and more ")
	r.studio.teach.Behaviour.Text.Flush()
	r.vacate()
	assert.Contains(t, reopened(), "and more")

	r.choose("Close project")
	r.tap("Discard it")
	r.open(dir, nil)
	r.tap("Text")
	assert.NotContains(t, r.text(), "half a thought")
}

func TestAnIncludedCombIsOpenedFromItsToothAndEdited(t *testing.T) {
	r := openShell(t, uitest.Untaught(t).Folder.Dir)
	work := r.studio.session
	require.NoError(t, work.Document.Edit("Share", func(d *editing.Draft) error {
		return d.PutFile("behaviours/common.comb", []byte("agent car\ntooth wary\n  when a car is near\n  do slow\notherwise go\n"))
	}))
	require.NoError(t, work.CombEditor.WriteComb("car", "agent car\ninclude \"common.comb\"\notherwise go\n"))
	r.frame()
	r.tap("Open its comb")
	r.typeInText("oops ")
	assert.Contains(t, r.text(), "common.comb, for every behaviour")
	r.tap("Back")
	assert.Contains(t, r.text(), `include "common.comb"`)
	assert.Equal(t, []string{"behaviours/common.comb"}, work.Document.TypedFiles())

	r.tap("Teeth")
	r.tap("Open its comb")
	r.tap("Revert the text")
	require.NoError(t, work.CombEditor.WriteText("agent car\ntooth wary\n  when a car is near\n  do stop\notherwise go\n"))
	assert.Equal(t, "stop", work.Snapshot().Comb.Teeth[0].Then)
	assert.Empty(t, work.Document.TypedFiles())
}

func TestTypingThatNeverPausesOrLeavesThePageIsHeld(t *testing.T) {
	r := openShell(t, uitest.Untaught(t).Folder.Dir)
	held := func() string {
		text, _ := r.studio.session.Document.Typed(project.CombFile("car"))
		return text
	}
	r.tap("Text")
	for i, word := range []string{"on ", "and ", "on "} {
		r.typeInText(word)
		r.studio.teach.Behaviour.Text.Tick(time.Now().Add(time.Duration(i) * 500 * time.Millisecond))
	}
	assert.Contains(t, held(), "on and on ")
	r.typeInText("last ")
	r.tap("Build")
	assert.Contains(t, held(), "on and on last ")
}
