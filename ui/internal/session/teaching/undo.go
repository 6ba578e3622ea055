package teaching

import (
	"understudy/condnet"
	"understudy/recorder/learn"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
)

// A teethEdit is what a lesson taught, as the designer has edited it. It stands in place of what the learner finds.
type teethEdit struct {
	*finding
	change learn.Change
}

// A state is a lesson as it was before a named change, or after one that was undone.
type state struct {
	name    string
	footage stage.Footage
	edit    *teethEdit
	reading *teethEdit
}

func (l *lesson) remember(name string) {
	l.earlier, l.later = append(l.earlier, state{name, l.footage, l.edit, l.reading}), nil
}

const changeTake = "Change the take"

// amend is revise, in a way that Undo can take back.
func (ls *Lessons) amend(name string, v stage.Footage) {
	ls.setEditAside(name)
	ls.current.reading = nil
	news := ls.status.News()
	ls.revise(v, ls.stage.Run().Frame().Time)
	ls.status.Tell(news)
}

// setEditAside is for a change after which the lesson is learned again.
func (ls *Lessons) setEditAside(name string) {
	l := ls.current
	l.remember(name)
	ls.status.Tell("")
	if l.edit != nil {
		l.edit = nil
		ls.status.Tell("Learning again has replaced your edits to the teeth. Undo brings them back.")
	}
}

// parseTeeth reads a text as a lesson's teeth. Its difference is found later.
func (ls *Lessons) parseTeeth(l *lesson, text []byte) (*teethEdit, error) {
	comb, err := ls.doc.Project().ParseComb(l.kind, text)
	if err != nil {
		return nil, err
	}
	if _, err := condnet.Compile(comb); err != nil {
		return nil, err
	}
	return &teethEdit{&finding{comb: comb}, l.change}, nil
}

// editTeeth changes the teeth that wait to be kept.
func (ls *Lessons) editTeeth(name string, text []byte) error {
	l, before := ls.current, ls.found()
	edit, err := ls.parseTeeth(l, text)
	if err != nil || document.SameComb(edit.comb, before.comb) {
		return err
	}
	edit.lines, edit.overrules = before.lines, before.overrules
	l.remember(name)
	ls.adopt(edit)
	return nil
}

func (ls *Lessons) adopt(edit *teethEdit) {
	ls.current.edit = edit
	ls.status.Tell("")
	ls.journal()
	ls.study()
	ls.leaveQuestion()
	ls.refresh()
}

// History names the changes to the lesson that Undo and Redo would take back and make again. Each is empty if there is none.
func (ls *Lessons) History() (undo, redo string) {
	if l := ls.current; l != nil && len(l.earlier) > 0 {
		undo = l.earlier[len(l.earlier)-1].name
	}
	if l := ls.current; l != nil && len(l.later) > 0 {
		redo = l.later[len(l.later)-1].name
	}
	return undo, redo
}

// Undo takes back the last change to the lesson that waits.
func (ls *Lessons) Undo() {
	if l := ls.current; l != nil {
		ls.shift(&l.earlier, &l.later)
	}
}

// Redo makes again the change that Undo took back.
func (ls *Lessons) Redo() {
	if l := ls.current; l != nil {
		ls.shift(&l.later, &l.earlier)
	}
}

func (ls *Lessons) shift(from, to *[]state) {
	l, last := ls.current, len(*from)-1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, state{next.name, l.footage, l.edit, l.reading})
	if next.edit != nil {
		l.change = next.edit.change
	}
	l.edit = next.edit
	if next.footage.Take == l.footage.Take {
		ls.adopt(next.edit)
	} else {
		l.reading = next.reading
		ls.revise(next.footage, ls.stage.Run().Frame().Time)
	}
}
