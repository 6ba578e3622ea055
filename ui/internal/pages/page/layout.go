package page

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// A Side is one of a page's two columns.
type Side int

// The sides.
const (
	NoSide Side = iota
	LeftSide
	RightSide
)

// A fold is how a page makes room for a scene that moves.
type fold int

const (
	unfolded fold = iota
	folded        // the lesser side is out of sight
	swapped       // the lesser side is in the main one's place, as it has what matters to a take
)

const (
	usualSide   = 330 // the width of a main side, unless it is widened
	usualChrome = 230 // the height of the menus, the tabs, the views and the timeline
)

// An arrangement lays out a page. The main side reaches the foot of the window, with the keys under it, and the timeline stands beside it.
// So a fold changes nothing but the scene's width: the keys, the buttons and the timeline stay under the hand.
type arrangement struct {
	content                                *fyne.Container
	top, left, right, under, middle, strip *fyne.Container // the strip is the timeline; each is empty if the page has none
	main                                   Side
	fold                                   fold
}

func newArrangement(top fyne.CanvasObject, sides Sides) *arrangement {
	hold := func(object fyne.CanvasObject) *fyne.Container {
		if object == nil {
			return container.NewStack()
		}
		return container.NewStack(object)
	}
	a := &arrangement{top: hold(top), left: hold(sides.Left), right: hold(sides.Right), under: hold(sides.Under), middle: hold(sides.Middle),
		strip: hold(sides.Bottom), main: sides.Main}
	a.content = container.New(a, a.middle, a.under, a.top, a.strip, a.left, a.right)
	return a
}

// sides gives the main side and the lesser. With no main side, they are the right and the left.
func (a *arrangement) sides() (main, lesser *fyne.Container) {
	if a.main == LeftSide {
		return a.left, a.right
	}
	return a.right, a.left
}

// crowds reports whether both sides would leave the scene less than half of a window.
func (a *arrangement) crowds(window fyne.Size) bool {
	beside := window.Width - a.left.MinSize().Width - a.right.MinSize().Width - 6*theme.Padding()
	return a.main != NoSide && beside*(window.Height-usualChrome) < window.Width*window.Height/2
}

// setFold reports whether that is a change.
func (a *arrangement) setFold(to fold) bool {
	main, lesser := a.sides()
	if to == swapped && lesser.MinSize().IsZero() {
		to = folded
	}
	if to == a.fold {
		return false
	}
	a.fold, main.Hidden, lesser.Hidden = to, to == swapped, to == folded
	return true
}

// widths are those of the columns, each with the gap beside it.
func (a *arrangement) widths() (main, lesser float32) {
	first, second := a.sides()
	main, lesser = first.MinSize().Width, second.MinSize().Width
	if a.fold == swapped {
		main = max(lesser, min(main, usualSide))
	}
	if a.fold != unfolded {
		lesser = 0
	}
	if a.main != NoSide {
		main = max(main, a.under.MinSize().Width)
	}
	return spaced(main), spaced(lesser)
}

// spaced adds a gap to a length, unless there is nothing.
func spaced(length float32) float32 {
	if length == 0 {
		return 0
	}
	return length + theme.Padding()
}

func (a *arrangement) MinSize([]fyne.CanvasObject) fyne.Size {
	main, lesser := a.widths()
	top, strip, middle, under := a.top.MinSize(), a.strip.MinSize(), a.middle.MinSize(), a.under.MinSize()
	column := max(a.left.MinSize().Height, a.right.MinSize().Height)
	height := max(column, middle.Height+spaced(under.Height)) + spaced(strip.Height)
	if a.main == NoSide {
		middle.Width = max(middle.Width, under.Width)
	} else {
		height = max(max(column, middle.Height)+spaced(strip.Height), column+spaced(under.Height))
	}
	return fyne.NewSize(max(top.Width, strip.Width, main+middle.Width+lesser), spaced(top.Height)+height)
}

func (a *arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	// Places are given as if the main side were on the right.
	put := func(object fyne.CanvasObject, left, top, right, bottom float32) {
		if a.main == LeftSide {
			left, right = size.Width-right, size.Width-left
		}
		object.Move(fyne.NewPos(left, top))
		object.Resize(fyne.NewSize(max(0, right-left), max(0, bottom-top)))
	}
	// A row that wraps knows its height only once it has its width.
	heightAt := func(row fyne.CanvasObject, width float32) float32 {
		row.Resize(fyne.NewSize(width, row.Size().Height))
		return row.MinSize().Height
	}
	main, lesser := a.sides()
	mainWidth, lesserWidth := a.widths()
	gap, edge := theme.Padding(), size.Width-mainWidth
	head := heightAt(a.top, size.Width)
	put(a.top, 0, 0, size.Width, head)
	head += gap

	stripHeight := a.strip.MinSize().Height
	foot := size.Height - spaced(stripHeight)
	stripEdge, mainFoot, middleFoot := size.Width, foot, foot
	if a.main != NoSide && a.strip.MinSize().Width <= edge {
		stripEdge, mainFoot = edge, size.Height
	}
	put(a.strip, 0, size.Height-stripHeight, stripEdge, size.Height)

	if a.main == NoSide {
		height := heightAt(a.under, edge-lesserWidth)
		put(a.under, lesserWidth, foot-height, edge, foot)
		middleFoot -= spaced(height)
	} else {
		height := heightAt(a.under, mainWidth-gap)
		put(a.under, edge+gap, mainFoot-height, size.Width, mainFoot)
		mainFoot -= spaced(height)
	}
	put(a.middle, lesserWidth, head, edge, middleFoot)
	switch a.fold {
	case swapped:
		put(lesser, edge+gap, head, size.Width, mainFoot)
	case unfolded:
		put(lesser, 0, head, lesserWidth-gap, foot)
		fallthrough
	case folded:
		put(main, edge+gap, head, size.Width, mainFoot)
	}
}
