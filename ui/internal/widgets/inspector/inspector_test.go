package inspector

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/form"
)

// A badge is a form with one name, which may not be "bad".
type badge struct {
	*Panel
	screen      fyne.Canvas
	title, name string
	open        bool
	log         []string
}

func newBadge(t *testing.T) *badge {
	uitest.App(t)
	b := &badge{title: "A body", name: "first"}
	b.Panel = New(func(work func() error) {
		if err := work(); err != nil {
			b.log = append(b.log, err.Error())
		}
		b.refresh()
	}, func(string) {
		b.open = !b.open
		b.refresh()
	})
	b.screen = uitest.Window(t, b.Content)
	b.refresh()
	return b
}

func (b *badge) refresh() {
	b.Show(form.Form{Title: b.title, Sections: []form.Section{
		{Open: true, Fields: []form.Field{{Label: "Name", Value: b.name, Set: func(name string) error {
			if name == "bad" {
				return errors.New("refused")
			}
			b.name, b.log = name, append(b.log, name)
			return nil
		}}}},
		{Title: "More", Key: "more", Open: b.open,
			Fields: []form.Field{{Sort: form.ButtonsField, Options: []string{"Press"}, Set: func(label string) error {
				b.log = append(b.log, label)
				return nil
			}}}}}})
}

func (b *badge) retype(t *testing.T, text string) *entry {
	b.FocusFirst(b.screen)
	field, focused := b.screen.Focused().(*entry)
	require.True(t, focused)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	test.Type(field, text)
	return field
}

func TestAFieldEditsOnceAtEnterOrWhenLeft(t *testing.T) {
	b := newBadge(t)
	field := b.retype(t, "second")
	b.refresh()
	assert.Empty(t, b.log)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	b.retype(t, "third")
	b.screen.Unfocus()
	b.retype(t, "dropped").TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	b.retype(t, "bad").TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	assert.Equal(t, []string{"second", "third", "refused"}, b.log)
	b.refresh()
	assert.Equal(t, "bad", field.Text, "it stays to be mended")
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	assert.Equal(t, "third", field.Text)
}

func TestHalfTypedTextNeverReachesAnotherSubject(t *testing.T) {
	b := newBadge(t)
	b.retype(t, "half")
	b.title = "Another body"
	b.refresh()
	assert.Nil(t, b.screen.Focused())
	assert.Empty(t, b.log)
}

func TestASectionUnfoldsAndAButtonFollowsWhatWasTyped(t *testing.T) {
	b := newBadge(t)
	assert.NotContains(t, uitest.Text(b.screen), "Press")
	uitest.Tap(t, b.screen, "More")
	b.retype(t, "typed")
	b.list.Objects[2].(*fyne.Container).Objects[0].(fyne.Tappable).Tapped(nil) // in a real window the field keeps the focus
	assert.Equal(t, []string{"typed", "Press"}, b.log)
}
