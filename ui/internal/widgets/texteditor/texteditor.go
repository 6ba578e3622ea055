package texteditor

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/diag"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/widgets/look"
)

// lull is how long typing must stop before the text is tried.
const lull = 700 * time.Millisecond

// A Keeper holds text that is not in force, so that it outlasts the panel.
type Keeper interface {
	Typed(file string) (text string, waits bool)
	HoldTyped(file, text string)
	DropTyped(files ...string)
}

// Commands are what the panel asks of the studio.
type Commands struct {
	Keeper
	Write   func(text string) error // to the file on show; it calls Show before it returns
	Lexicon func() *menus.Lexicon
	Typing  func() // the text has taken the keys
	Back    func() // from an included comb
}

// A Panel edits the text of a comb or a script.
type Panel struct {
	Content fyne.CanvasObject

	do     Commands
	page   *page
	title  *widget.Label
	header fyne.CanvasObject
	status *widget.Label
	plate  *look.Plate
	revert *widget.Button

	shown   document.Text
	inForce string // the text of the behaviour that runs, as it was typed
	tried   string
	typed   string
	typedAt time.Time
	heldAt  time.Time // when the untried text was last held or, before that, begun; zero if there is none
	writing bool
	fault   error // that the text in force met as it ran
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{do: commands, title: look.Heading(""), status: look.Paragraph(""), plate: look.NewPlate(look.Clear, look.Clear, 6)}
	p.page = newPage(commands.Typing, p.Flush)
	p.revert = widget.NewButton("Revert the text", func() {
		p.do.DropTyped(p.shown.File)
		p.load(p.inForce)
	})
	p.header = container.NewBorder(nil, nil, widget.NewButtonWithIcon("Back", theme.NavigateBackIcon(), commands.Back), nil, p.title)
	p.Content = container.NewBorder(p.header, container.NewStack(p.plate, container.NewVBox(p.status, p.revert)), nil, nil, p.page.content)
	return p
}

// Show gives the panel a file. Text that is not yet valid is never overwritten.
func (p *Panel) Show(text document.Text) {
	before := p.shown
	p.shown = text
	if p.writing || text.File == before.File && text.Text == before.Text {
		return
	}
	if typed := p.page.entry.Text; typed != p.inForce {
		p.do.HoldTyped(before.File, typed)
	}
	p.title.SetText(path.Base(text.File) + ", for every behaviour that includes it")
	look.SetVisible(p.header, text.Included)
	p.inForce = text.Text
	waiting, has := p.do.Typed(text.File)
	if !has || waiting == text.Text {
		p.do.DropTyped(text.File)
		p.load(text.Text)
		return
	}
	p.load(waiting)
	p.tell(errors.New("this text was typed earlier, and is not in force. Type on to try it again, or revert"))
}

// ShowFault marks what went wrong as the text in force was run, or with nil nothing.
func (p *Panel) ShowFault(err error) {
	if fault, is := errors.AsType[*diag.Error](err); !is || !p.isOf(fault) {
		err = nil
	}
	if changed := !errors.Is(err, p.fault); changed {
		p.fault = err
		if p.page.entry.Text == p.inForce {
			p.tell(nil)
		}
	}
}

func (p *Panel) isOf(fault *diag.Error) bool {
	return strings.HasSuffix(filepath.ToSlash(fault.File), p.shown.File)
}

func (p *Panel) load(text string) {
	p.tried, p.typed, p.heldAt = text, text, time.Time{}
	p.page.entry.SetText(text)
	p.tell(nil)
}

// Tick tries the text once typing has stopped for a moment. Typing that does not stop is held as often, against a crash.
func (p *Panel) Tick(now time.Time) {
	text := p.page.entry.Text
	if text == p.typed {
		if now.Sub(p.typedAt) >= lull {
			p.Flush()
		}
		return
	}
	p.typed, p.typedAt = text, now
	if p.heldAt.IsZero() {
		p.heldAt = now
	} else if now.Sub(p.heldAt) >= lull {
		p.heldAt = now
		p.do.HoldTyped(p.shown.File, text)
	}
}

// Flush tries the text now, if it has changed.
func (p *Panel) Flush() {
	text := p.page.entry.Text
	if text == p.tried && p.heldAt.IsZero() {
		return
	}
	p.tried, p.writing, p.heldAt = text, true, time.Time{}
	err := p.do.Write(text)
	p.writing = false
	if err == nil || text == p.inForce {
		p.inForce = text
		p.do.DropTyped(p.shown.File)
	} else {
		p.do.HoldTyped(p.shown.File, text)
	}
	p.tell(err)
}

func (p *Panel) tell(err error) {
	text, fill, line, column := "In force. A change applies once it is valid.", look.Clear, 0, 0
	look.SetVisible(p.revert, err != nil)
	err = cmp.Or(err, p.fault)
	if err != nil {
		text, fill = menus.Complaint(err), look.Alarmed
	} else if p.shown.Comb != nil {
		if doubt := p.do.Lexicon().Doubt(p.shown.Comb); doubt != "" {
			text, fill = "In force. "+doubt, look.Lit
		}
	}
	if fault := (*diag.Error)(nil); errors.As(err, &fault) && fault.Line > 0 {
		if p.isOf(fault) {
			text, line, column = fmt.Sprintf("Line %d: %s", fault.Line, text), fault.Line, fault.Column
		} else {
			text = fmt.Sprintf("Line %d of %s: %s", fault.Line, filepath.Base(fault.File), text)
		}
	}
	p.status.SetText(text)
	p.plate.Paint(fill, look.Clear)
	p.Content.Refresh()
	p.page.markFault(line, column)
}
