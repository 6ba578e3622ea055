package teach

import (
	"understudy/condnet/combs"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/pages/teach/movements"
	"understudy/ui/internal/session/stage"
)

// selection is the tooth that is open in the editor, or chosen under Why.
func (b *Behaviour) selection() (s movements.Selection) {
	switch b.chosen {
	case teethTab:
		s.Tooth, s.IsSet = b.teeth.Edited()
	case whyTab:
		s.Tooth, s.IsSet = b.Why.Chosen()
	}
	return s
}

// showMovements draws none while the designer acts or is asked, as the pointer is theirs and the drawing would give an answer away.
func (b *Behaviour) showMovements() {
	b.selected = b.selection()
	run, moment := b.work.Stage.Run(), b.work.Inspector.Moment()
	if run.Activity == stage.Recording || run.Activity == stage.Driving || run.Asks {
		b.movements.Hide()
		return
	}
	if run.Activity == stage.Ready {
		moment.Decision.Motion = nil
	}
	b.movements.Show(moment, b.selected)
}

// holdStill pauses a moving scene until the function that it returns is called.
func (b *Behaviour) holdStill() (release func()) {
	if !b.work.Stage.Run().Moving {
		return func() {}
	}
	b.work.Stage.Pause()
	return b.frame.Run.Action(b.work.Stage.Resume)
}

// changeTooth edits the comb that a tooth stands in. The tooth is nil for "otherwise".
func (b *Behaviour) changeTooth(tooth *combs.Tooth, change menus.Change) {
	b.frame.Run.Do(func() error {
		editor, file := b.work.CombEditor, ""
		if tooth != nil {
			home, _ := editor.Lexicon().Home(b.work.Stage.Comb(), tooth.ID)
			file = home.File
		}
		return editor.Change(file, change)
	})
}
