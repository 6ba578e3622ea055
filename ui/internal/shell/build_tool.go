package shell

import (
	"fyne.io/fyne/v2"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/build/sceneeditor"
	"understudy/ui/internal/widgets/viewport"
)

// A benchTool hands the viewport's pointer and keys to the bench.
type benchTool struct{ s *Studio }

func benchPointer(p viewport.Pointer) sceneeditor.Pointer {
	return sceneeditor.Pointer{At: p.Ground, Body: p.Body, Scale: p.MetresPerPixel,
		Add: p.Modifiers&fyne.KeyModifierShift != 0, Free: p.Modifiers&(fyne.KeyModifierAlt|fyne.KeyModifierShortcutDefault) != 0}
}

func (t benchTool) Down(p viewport.Pointer) bool {
	if p.OnGround {
		t.s.build(func() error { return t.s.bench.Down(benchPointer(p)) })
	}
	return p.OnGround
}

func (t benchTool) Drag(p viewport.Pointer) {
	if p.OnGround {
		t.s.bench.Drag(benchPointer(p))
	}
}

func (t benchTool) Up(p viewport.Pointer) {
	t.s.build(func() error {
		if !p.OnGround {
			return t.s.bench.Key(string(fyne.KeyEscape))
		}
		return t.s.bench.Up(benchPointer(p))
	})
}

func (t benchTool) Hover(p viewport.Pointer) {
	if p.OnGround {
		t.s.bench.Hover(benchPointer(p))
	} else {
		t.s.bench.Leave()
	}
}

func (t benchTool) Key(key fyne.KeyName, modifiers fyne.KeyModifier) {
	if modifiers&^fyne.KeyModifierShift == 0 {
		t.s.build(func() error { return t.s.bench.Key(string(key)) })
	}
}

func (t benchTool) Decorate(picture *render.Snapshot) { t.s.bench.Decorate(picture) }
