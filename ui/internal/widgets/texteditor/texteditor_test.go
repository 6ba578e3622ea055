package texteditor

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestTextAppliesOnceValidAndIsNeverOverwrittenBefore(t *testing.T) {
	uitest.App(t)
	work, err := session.New(uitest.Untaught(t), time.Now)
	require.NoError(t, err)
	var p *Panel
	show := func() { p.Show(work.CombEditor.Text()) }
	p = New(Commands{Keeper: work.Document, Lexicon: work.CombEditor.Lexicon, Typing: work.Stage.Pause, Write: func(text string) error {
		defer show()
		return work.CombEditor.WriteText(text)
	}})
	screen, now := uitest.Window(t, p.Content), time.Time{}
	show()
	write := func(text string) {
		p.page.entry.SetText(text)
		p.Tick(now)
		now = now.Add(lull)
		p.Tick(now)
	}

	const wrong, right = "agent car\ntooth a\n  when a car is near\n  do stpo\notherwise go", "agent car\n\n\notherwise   slow # mine"
	write(wrong)
	assert.Contains(t, uitest.Text(screen), `Line 4: "a" does "stpo", which is not an action of the kind "car". Did you mean "stop"?`)
	at, _ := p.page.place(3, 5)
	assert.Equal(t, at.X, p.page.word.Position().X)
	assert.Equal(t, at.Y, p.page.line.Position().Y)
	assert.Empty(t, work.History().Undo)

	write(right)
	assert.Equal(t, "slow", work.Snapshot().Comb.Teeth[0].Then)
	assert.Equal(t, right, p.page.entry.Text)
	assert.False(t, p.page.line.Visible())

	write(wrong)
	require.NoError(t, work.Undo())
	show()
	assert.Equal(t, wrong, p.page.entry.Text)
	uitest.Tap(t, screen, "Revert the text")
	assert.Contains(t, p.page.entry.Text, "otherwise halt")

	write("agent car\ntooth a\n  when a pedestrain is near\n  do stop\notherwise go")
	assert.Contains(t, uitest.Text(screen), `In force. No scene or take has the kind "pedestrain". Did you mean "pedestrian"?`)
}
