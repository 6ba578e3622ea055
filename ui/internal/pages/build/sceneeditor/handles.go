package sceneeditor

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/scene"
)

const (
	turnArm     = 30  // pixels from a body's front to the handle that turns it
	leastLength = 0.1 // metres
)

type handle struct {
	at   point
	look render.Handle
	help string
	grab func(Pointer) *drag
}

// handles are those of the selection. They keep their distance on the screen, so they depend on the scale.
func (e *Editor) handles(scale float64) (handles []handle) {
	if e.tool != Select {
		return nil
	}
	if l := e.selectedLine(); l != nil {
		handles = l.handles(scale)
	}
	only := e.only()
	if only == nil {
		return handles
	} else if e.project.IsSideOn() {
		return append(handles, only.sideHandles(scale)...)
	}
	body := bodyOf(only.role)
	handles = append(handles, handle{turnHandle(body, scale), render.Handle{Colour: turnColour}, "Drag to turn",
		func(Pointer) *drag { return only.turnDrag() }})
	if max(body.Size.X, body.Size.Y) < reach*scale {
		return handles // corners would hide it
	}
	for _, corner := range []point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: -1, Y: 1}} {
		at := onBody(body, corner.X*(body.Size.X/2+reach*scale), corner.Y*(body.Size.Y/2+reach*scale))
		handles = append(handles, handle{at, render.Handle{Square: true}, "Drag to resize",
			func(from Pointer) *drag { return only.resizeDrag(corner, from) }})
	}
	return handles
}

func turnHandle(body scene.Body, scale float64) point {
	return onBody(body, body.Size.X/2+turnArm*scale, 0)
}

func (e *Editor) handleAt(p Pointer) (found *handle) {
	for _, h := range e.handles(p.Scale) {
		if p.touches(h.at) && (found == nil || distance(p.At, h.at) < distance(p.At, found.at)) {
			found = &h
		}
	}
	return found
}

func (b *body) turnDrag() *drag {
	role := b.role
	turned := func(to Pointer) scene.Body {
		body := bodyOf(role)
		body.Heading = b.grid.heading(to.At.Sub(flat(role.Position)), to)
		return body
	}
	return &drag{click: func() {},
		preview: func(to Pointer, s *sketch) {
			s.add(turned(to))
			s.note = written(turned(to).Heading) + "°"
		},
		release: func(to Pointer) error { return b.turnTo(turned(to).Heading) }}
}

// resizeDrag moves one corner, and leaves the opposite one where it is.
func (b *body) resizeDrag(corner point, from Pointer) *drag {
	role := b.role
	return b.reshapeDrag(func(to Pointer) scene.Body {
		body, forward, by := bodyOf(role), towards(role.Heading), to.At.Sub(from.At)
		grown := b.grid.nudged(flat(role.Size), point{X: corner.X * by.Dot(forward), Y: corner.Y * by.Dot(forward.Ortho())}, to)
		size := r3.Vector{X: math.Max(grown.X, leastLength), Y: math.Max(grown.Y, leastLength), Z: role.Size.Z}
		if b.slides() == nil {
			centre := onBody(body, corner.X*(size.X-role.Size.X)/2, corner.Y*(size.Y-role.Size.Y)/2)
			body.Position.X, body.Position.Y = centre.X, centre.Y
		}
		body.Size = size
		return body
	})
}

func (b *body) reshapeDrag(resized func(to Pointer) scene.Body) *drag {
	return &drag{click: func() {},
		preview: func(to Pointer, s *sketch) {
			s.add(resized(to))
			s.note = b.measures(resized(to))
		},
		release: func(to Pointer) error {
			body := resized(to)
			b.entry.Size = sizeOf(body.Size)
			if b.slides() == nil {
				b.entry.At = movedTo(b.entry.At, flat(body.Position))
			}
			return b.commit("Resize " + b.role.ID)
		}}
}

// measures tells the two that the picture shows.
func (w *workingCopy) measures(body scene.Body) string {
	across := body.Size.Y
	if w.project.IsSideOn() {
		across = body.Size.Z
	}
	return written(tidy(body.Size.X)) + " m by " + written(tidy(across)) + " m"
}
