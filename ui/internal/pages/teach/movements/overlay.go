package movements

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/drawing/guides"
	"understudy/internal/drawing/render"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/viewport"
)

// Commands are what the overlay asks of the studio.
type Commands struct {
	Hold   func() (release func()) // keeps the scene still
	Change func(tooth *combs.Tooth, change menus.Change)
	Redraw func()
}

// An Overlay is the drawing, for a viewport.
type Overlay struct {
	do     Commands
	shown  []shown
	hidden bool // its layer is left out
	cursor render.Cursor
	drag   *drag
}

// A grip names one guide of one shown movement.
type grip struct{ movement, guide int }

// A drag is a guide that is being pulled.
type drag struct {
	shown
	guide   guides.Guide
	index   int
	from    render.Cursor
	pulled  combs.Movement
	release func()
}

// New makes one that shows nothing.
func New(commands Commands) *Overlay { return &Overlay{do: commands} }

// Show draws the movements of a moment.
func (o *Overlay) Show(m stage.Moment, selection Selection) {
	if o.drag == nil {
		o.shown = sketches(m, selection)
		o.do.Redraw()
	}
}

// Hide draws none, and drops a drag that is under way.
func (o *Overlay) Hide() { o.shown, o.drag = nil, nil }

// under finds the guide that a press at a cursor would take hold of.
func (o *Overlay) under(cursor render.Cursor) (nearest grip, found bool) {
	least := float64(render.Reach)
	for i := 0; i < len(o.shown) && !o.hidden && cursor.Size.X > 0; i++ {
		for j, guide := range o.shown[i].Guides(o.shown[i].Movement) {
			if miss := guide.Miss(cursor); guide.CanPull() && miss <= least {
				nearest, found, least = grip{i, j}, true, miss
			}
		}
	}
	return nearest, found
}

// Hover lights up the guide that a press would take.
func (o *Overlay) Hover(p viewport.Pointer) {
	before, was := o.under(o.cursor)
	o.cursor = p.Cursor
	if now, is := o.under(o.cursor); now != before || is != was {
		o.do.Redraw()
	}
}

// Down takes a press on a guide that stands for a number.
func (o *Overlay) Down(p viewport.Pointer) bool {
	held, found := o.under(p.Cursor)
	if !found {
		return false
	}
	own := o.shown[held.movement]
	guide := own.Guides(own.Movement)[held.guide]
	o.drag = &drag{shown: own, guide: guide, index: held.guide, from: p.Cursor, pulled: own.Movement, release: o.do.Hold()}
	return true
}

// Drag shows what the movement would become.
func (o *Overlay) Drag(p viewport.Pointer) {
	d := o.drag
	if d == nil {
		return
	}
	if pulled, ok := d.guide.Pull(d.Movement, d.from, p.Cursor); ok {
		d.pulled = pulled
	}
}

// Up makes the edit, if a number has changed.
func (o *Overlay) Up(p viewport.Pointer) {
	d := o.drag
	if d == nil {
		return
	}
	o.drag, o.cursor = nil, p.Cursor
	if d.pulled != d.Movement {
		o.do.Change(d.tooth, menus.SetMovement(d.tooth, d.place, d.Movement, d.pulled))
	}
	d.release()
}

// Decorate adds the guides to a picture.
func (o *Overlay) Decorate(picture *render.Snapshot) {
	o.hidden = picture.Without&render.MovementsLayer != 0
	hot, isHot := o.under(o.cursor)
	drawn := slices.Clip(picture.Overlay.Guides)
	for i, own := range o.shown {
		movement, isDragged := own.Movement, o.drag != nil && o.drag.shown == own
		if isDragged {
			movement = o.drag.pulled
		}
		for j, guide := range own.Guides(movement) {
			guide.Hot = isDragged && j == o.drag.index
			if o.drag == nil && isHot && hot == (grip{i, j}) {
				guide.Hot, guide.Text = true, guide.Text+": drag to change"
			}
			drawn = append(drawn, guide.Guide)
		}
	}
	picture.Overlay.Guides = drawn
}
