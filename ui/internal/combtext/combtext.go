// Package combtext is the panel in which a behaviour is edited as text. The text applies as soon as it is valid.
package combtext

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/condnet"
	"understudy/scene/diag"
	"understudy/ui/internal/look"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session"
)

// lull is how long typing must stop before the text is tried.
const lull = 700 * time.Millisecond

// A Panel edits the text of a comb.
type Panel struct {
	Content fyne.CanvasObject

	page   *page
	status *widget.Label
	plate  *look.Plate
	revert *widget.Button
	write  func(kind, text string) error
	known  func() *menus.Lexicon

	kind      string
	comb      *condnet.Comb
	inForce   string            // the text of the behaviour that runs
	unapplied map[string]string // by kind, for those that are not on show
	tried     string
	typed     string
	typedAt   time.Time
	writing   bool
}

// New makes an empty panel. Write must call Show before it returns. Typing is called as the text takes the keys.
func New(write func(kind, text string) error, known func() *menus.Lexicon, typing func()) *Panel {
	p := &Panel{write: write, known: known, status: look.Paragraph(""), plate: look.NewPlate(look.Clear, look.Clear, 6), unapplied: map[string]string{}}
	p.page = newPage(typing, p.Flush)
	p.revert = widget.NewButton("Revert the text", func() { p.load(p.inForce) })
	p.Content = container.NewBorder(nil, container.NewStack(p.plate, container.NewVBox(p.status, p.revert)), nil, nil, p.page.content)
	return p
}

// Show gives the panel a kind's behaviour, which may be nil. Text that is not yet valid is never overwritten.
func (p *Panel) Show(kind string, comb *condnet.Comb) {
	if kind == p.kind && comb == p.comb {
		return
	}
	text := string((&condnet.Comb{Kind: kind}).Format())
	if comb != nil {
		text = string(comb.Format())
	}
	if typed := p.page.entry.Text; !p.writing && typed != p.inForce {
		p.unapplied[p.kind] = typed
	}
	unchanged := kind == p.kind && p.comb != nil && text == string(p.comb.Format())
	if p.kind, p.comb = kind, comb; p.writing || unchanged {
		delete(p.unapplied, kind)
		return
	}
	p.inForce = text
	waiting, has := p.unapplied[kind]
	if delete(p.unapplied, kind); !has {
		p.load(text)
		return
	}
	p.load(waiting)
	p.tell(errors.New("the behaviour has changed since this was typed. Type on to replace it, or revert"))
}

func (p *Panel) load(text string) {
	p.tried, p.typed = text, text
	p.page.entry.SetText(text)
	p.tell(nil)
}

// Tick tries the text once typing has stopped for a moment.
func (p *Panel) Tick(now time.Time) {
	if text := p.page.entry.Text; text != p.typed {
		p.typed, p.typedAt = text, now
	} else if now.Sub(p.typedAt) >= lull {
		p.Flush()
	}
}

// Flush tries the text now, if it has changed.
func (p *Panel) Flush() {
	text := p.page.entry.Text
	if text == p.tried {
		return
	}
	p.tried, p.writing = text, true
	err := p.write(p.kind, text)
	if p.writing = false; err == nil {
		p.inForce = text
	}
	p.tell(err)
}

func (p *Panel) tell(err error) {
	text, fill, line, column := "In force. A change applies once it is valid.", look.Clear, 0, 0
	if err != nil {
		text, fill = menus.Complaint(err), look.Alarmed
	} else if p.comb != nil {
		if doubt := p.known().Doubt(p.comb); doubt != "" {
			text, fill = "In force. "+doubt, look.Lit
		}
	}
	if fault := (*diag.Error)(nil); errors.As(err, &fault) && fault.Line > 0 {
		if strings.HasSuffix(filepath.ToSlash(fault.File), session.CombFile(p.kind)) {
			text, line, column = fmt.Sprintf("Line %d: %s", fault.Line, text), fault.Line, fault.Column
		} else {
			text = fmt.Sprintf("Line %d of %s: %s", fault.Line, filepath.Base(fault.File), text)
		}
	}
	p.status.SetText(text)
	p.plate.Paint(fill, look.Clear)
	look.SetVisible(p.revert, err != nil)
	p.Content.Refresh()
	p.page.markFault(line, column)
}
