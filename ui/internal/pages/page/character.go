package page

import "understudy/internal/project/character"

// AddCharacter first lets a field make the edit that was typed in it.
func (f *Frame) AddCharacter(c character.Character) {
	f.Canvas().Unfocus()
	f.Run.Settle("before you add a character", f.Run.Command(func() error { return f.work.AddCharacter(c) }))
}
