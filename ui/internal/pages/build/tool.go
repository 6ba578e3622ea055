package build

import (
	"fyne.io/fyne/v2"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/pages/build/sceneeditor"
	"understudy/ui/internal/widgets/viewport"
)

// A tool hands the viewport's pointer and keys to the editor.
type tool struct{ page *Page }

func editorPointer(p viewport.Pointer) sceneeditor.Pointer {
	return sceneeditor.Pointer{At: p.Ground, Body: p.Body, Scale: p.MetresPerPixel,
		Add: p.Modifiers&fyne.KeyModifierShift != 0, Free: p.Modifiers&(fyne.KeyModifierAlt|fyne.KeyModifierShortcutDefault) != 0}
}

func (t tool) Down(p viewport.Pointer) bool {
	if p.OnGround {
		t.page.do(func() error { return t.page.editor.Down(editorPointer(p)) })
	}
	return p.OnGround
}

func (t tool) Drag(p viewport.Pointer) {
	if p.OnGround {
		t.page.editor.Drag(editorPointer(p))
	}
}

func (t tool) Up(p viewport.Pointer) {
	t.page.do(func() error {
		if !p.OnGround {
			return t.page.editor.Key(string(fyne.KeyEscape))
		}
		return t.page.editor.Up(editorPointer(p))
	})
}

func (t tool) Hover(p viewport.Pointer) {
	if p.OnGround {
		t.page.editor.Hover(editorPointer(p))
	} else {
		t.page.editor.Leave()
	}
}

func (t tool) Key(key fyne.KeyName, modifiers fyne.KeyModifier) {
	if modifiers&^fyne.KeyModifierShift == 0 {
		t.page.do(func() error { return t.page.editor.Key(string(key)) })
	}
}

func (t tool) Decorate(picture *render.Snapshot) { t.page.editor.Decorate(picture) }
