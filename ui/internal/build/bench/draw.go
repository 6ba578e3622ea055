package bench

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/playback"
	"understudy/scene"
)

const (
	roadWidth    = 7   // metres
	walkingSpeed = 1.4 // m/s
)

// A fixture is what one of the tools lays. Its kind joins the project when it is first needed.
type fixture struct {
	name, shape, colour string
	size                r3.Vector
}

var (
	wall     = fixture{"wall", "box", "#9aa3ad", r3.Vector{X: 4, Y: 0.3, Z: 2.5}}
	zone     = fixture{"zone", "zone", "#6fb7d4", r3.Vector{X: 6, Y: 6}}
	area     = fixture{scene.AreaKind, "zone", "#5b8def", r3.Vector{X: 6, Y: 6}}
	crossing = fixture{"crossing", "zebra", "white", r3.Vector{X: 4, Y: roadWidth}}
)

func (b *Bench) sizeOf(f fixture) r3.Vector {
	if kind := b.project.Kind(f.name); kind != nil {
		return kind.Size
	}
	return f.size
}

func ghost(kind string, at point, heading float64, size r3.Vector) scene.Body {
	return scene.Body{Kind: kind, Position: r3.Vector{X: at.X, Y: at.Y, Z: size.Z / 2}, Heading: heading, Size: size}
}

func (b *Bench) lay(f fixture, bodies ...scene.Body) error {
	var steps []step
	if b.project.Kind(f.name) == nil {
		steps = append(steps,
			b.kindEntry(f.name).set(mapping("shape", f.shape, "colour", f.colour, "size", numbers(f.size.X, f.size.Y, f.size.Z))))
	}
	ids, before := b.bodyIDs(), len(b.scene.Cast)
	for _, body := range bodies {
		ids = append(ids, numbered(f.name, ids))
		steps = append(steps,
			b.script.get("cast").add(mapping("id", ids[len(ids)-1], "kind", f.name, "at", numbers(body.Position.X, body.Position.Y),
				"heading", unlessZero(body.Heading), "size", numbers(body.Size.X, body.Size.Y, body.Size.Z))))
	}
	return b.editThen(func() { b.chooseBodies(ids[before:]...) }, "Add "+f.name, steps...)
}

// crossingAt lies across the road under the pointer, if there is one.
func (b *Bench) crossingAt(p Pointer) scene.Body {
	body, nearest := ghost(crossing.name, b.snapped(p), 0, b.sizeOf(crossing)), math.Inf(1)
	for _, road := range b.scene.Roads {
		if on := footOn(road.Points, b.snapped(p)); on.away < min(nearest, road.Width) {
			body.Size.Y, nearest = road.Width, on.away
			body = ghost(crossing.name, on.at, headingOf(on.direction), body.Size)
		}
	}
	return body
}

func (b *Bench) addCrossing(p Pointer) error { return b.lay(crossing, b.crossingAt(p)) }

// zoneDrag spans a rectangle. A click lays one of the usual size.
func (b *Bench) zoneDrag(from Pointer) *drag {
	laid := zone
	if b.tool == Area {
		laid = area
	}
	spanned := func(to Pointer) scene.Body {
		corners, size := r2.RectFromPoints(b.snapped(from), b.snapped(to)), b.sizeOf(laid)
		if sides := corners.Size(); sides.X > 0 && sides.Y > 0 {
			size.X, size.Y = sides.X, sides.Y
		}
		return ghost(laid.name, corners.Center(), 0, size)
	}
	return &drag{
		preview: func(to Pointer, s *sketch) {
			s.add(spanned(to))
			s.note = measures(spanned(to))
		},
		release: func(to Pointer) error { return b.lay(laid, spanned(to)) }}
}

func (b *Bench) walls(course []point) (bodies []scene.Body) {
	for i := 1; i < len(course); i++ {
		size, leg := b.sizeOf(wall), course[i].Sub(course[i-1])
		size.X = leg.Norm() + size.Y // to close the corners
		bodies = append(bodies, ghost(wall.name, midway(course[i-1], course[i]), headingOf(leg), size))
	}
	return bodies
}

// continued is the selected body's own line if the tool draws that sort, or else just its place.
func (b *Bench) continued() []point {
	if b.tool != DrawRoute && b.tool != DrawPattern {
		return nil
	}
	l := b.bodyLine(b.only())
	if l.moves != (b.tool == DrawPattern) {
		return l.start
	}
	return l.course()
}

// wholeStroke begins where the line that it continues ends.
func (b *Bench) wholeStroke() []point {
	before := b.continued()
	return slices.Concat(before[max(0, len(before)-1):], b.stroke)
}

// nextPoint is level with the last one if it nearly is, so that a line which is meant to be straight is.
func (b *Bench) nextPoint(p Pointer) point {
	course := b.wholeStroke()
	if len(course) == 0 {
		return b.snapped(p)
	}
	last := course[len(course)-1]
	return b.nudged(last, p.At.Sub(last), p)
}

// extendStroke ends the line at a second click on its last point, and so at a double click.
func (b *Bench) extendStroke(p Pointer) error {
	if course := b.wholeStroke(); len(course) > 0 {
		if last := course[len(course)-1]; p.touches(last) || b.nextPoint(p) == last {
			if len(b.stroke) == 0 || len(course) < 2 {
				return nil
			}
			return b.Finish()
		}
	}
	b.stroke = append(b.stroke, b.nextPoint(p))
	b.revision++
	return nil
}

// Finish ends the line that is being drawn.
func (b *Bench) Finish() error {
	b.catchUp()
	if !b.draws() || len(b.wholeStroke()) < 2 {
		return nil
	}
	switch role := b.only(); b.tool {
	case Road:
		roads := b.script.get("roads")
		return b.editThen(func() { b.choose(selection{road: len(roads.items()) + 1}) }, "Add road",
			roads.add(mapping("points", pairs(b.stroke), "width", roadWidth)))
	case Wall:
		return b.lay(wall, b.walls(b.stroke)...)
	case SharedRoute:
		routes := b.script.get("routes")
		name := numbered("route", routes.keys())
		return b.editThen(func() { b.choose(selection{route: name}) }, "Add "+name, routes.get(name).set(mapping("points", pairs(b.stroke))))
	case DrawRoute:
		route, _ := b.entry(role.ID).get("route").value.([]any)
		return b.setRoute(role, slices.Concat(route[:len(role.Route)], pairs(b.stroke)), b.facing(role))
	default:
		return b.extendPattern(role)
	}
}

// facing turns a body along the first leg that is drawn for it.
func (b *Bench) facing(role *playback.Role) step {
	if len(b.continued()) > 1 {
		return nil
	}
	return b.entry(role.ID).get("heading").set(unlessZero(headingOf(b.stroke[0].Sub(flat(role.Position)))))
}

// onRoute readies a body for a route: it may move, and if it has no actions a pattern sets its pace.
func (b *Bench) onRoute(role *playback.Role) step {
	entry := b.entry(role.ID)
	switch {
	case hasRoute(role):
		return nil
	case len(role.Kind.Actions) == 0:
		return all(entry.clear("still"), entry.get("pattern").set([]any{mapping("speed", usualSpeed(role))}))
	}
	return all(entry.clear("still", "pattern"), b.restarted(role, true))
}

func (b *Bench) setRoute(role *playback.Role, points []any, pose step) error {
	return b.editThen(func() { b.chooseBodies(role.ID) }, "Draw the route of "+role.ID,
		b.standing(role), b.onRoute(role), b.entry(role.ID).get("route").set(points), pose)
}

func (b *Bench) extendPattern(role *playback.Role) error {
	entry := b.entry(role.ID)
	steps := []step{b.standing(role), entry.clear("still", "route"), b.facing(role)}
	moves, added := entry.get("pattern").items(), len(b.stroke)
	paced := slices.ContainsFunc(moves, func(move spot) bool { return move.get("to").present() })
	if entry.get("route").present() { // its moves set a pace along that
		steps = append(steps, entry.clear("pattern"))
	}
	for _, to := range b.stroke {
		move := mapping("to", numbers(to.X, to.Y))
		if !paced {
			move, paced = with(move, "speed", usualSpeed(role)), true
		}
		steps = append(steps, entry.get("pattern").add(move))
	}
	return b.editThen(func() {
		b.chooseBodies(role.ID)
		b.opened = moveKey(len(b.entry(role.ID).get("pattern").items()) - added)
	}, "Draw the pattern of "+role.ID, steps...)
}

// usualSpeed is that of the body's first action that moves it.
func usualSpeed(role *playback.Role) float64 {
	for _, action := range role.Kind.Actions {
		if effect := action.Effect; (effect.Verb == playback.Reach || effect.Verb == playback.Follow) && effect.Amount > 0 {
			return effect.Amount
		}
	}
	return cmp.Or(role.Speed, walkingSpeed)
}
