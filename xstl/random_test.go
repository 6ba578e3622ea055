package xstl_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A drawer makes random formulas, with brackets around every part, and random takes.
type drawer struct {
	*rand.Rand
	// wild also draws what lies outside the monitorable fragment.
	wild bool
}

func newDrawer(seed uint64, wild bool) drawer { return drawer{rand.New(rand.NewPCG(seed, 7)), wild} }

func (d drawer) one(choices ...string) string { return choices[d.IntN(len(choices))] }

// fill replaces each $ in a pattern with a new part.
func fill(pattern string, part func() string) string {
	pieces := strings.Split(pattern, "$")
	for i := 1; i < len(pieces); i++ {
		pieces[i] = "(" + part() + ")" + pieces[i]
	}
	return strings.Join(pieces, "")
}

func (d drawer) bounds() string {
	return d.one("", "", "[0.5 s]", "[soon]", "[0.3 s, 1 s]", "[0.7 s, ...]", "[0 s]")
}

// formula speaks of "it" only if it has a subject.
func (d drawer) formula(depth int, subject bool) string {
	same := func() string { return d.formula(depth-1, subject) }
	about := func() string { return d.formula(depth-1, true) }
	if depth <= 0 {
		return d.atom(subject)
	}
	switch d.IntN(10) {
	case 0, 1:
		return fill(d.one("$ and $", "$ or $", "not $", "$ implies $", "$ and $ and $"), same)
	case 2, 3:
		return fill(d.one("a cat is $", "a cat is $", `no "tall dog" is $`, "every cat is $", "a body is $", "#b1 is $",
			"I am $", "my friend is $"), about)
	case 4, 5:
		return fill(d.one("once"+d.bounds()+" $", "historically"+d.bounds()+" $", "$ since"+d.bounds()+" $",
			"$ for at least 0.4 s", "$ within the last 1 s", "$ after $"), same)
	case 6:
		deepest := 3
		if d.wild { // these walks are searched point by point
			deepest = 2
		}
		return fmt.Sprintf("(%s %s) |= (%s)", d.one("me", "me", "#b2"), d.one("", "centre", "lattice 3"), d.walk(min(depth, deepest), subject))
	case 7:
		if d.wild {
			return fill(d.one("eventually"+d.bounds()+" $", "always"+d.bounds()+" $", "$ until"+d.bounds()+" $", "$ unless"+d.bounds()+" $",
				"let t = now in eventually ($ and now - t > 0.5 s)", "let t = now in once (gap(me, #b1)@t < gap(me, #b1) - 1 m and $)"), same)
		}
	}
	return d.formula(depth-1, subject)
}

func (d drawer) atom(subject bool) string {
	if !subject {
		if d.IntN(3) == 0 {
			return d.one("true", "false", "my health < 50", "world's noise > 0.5", `my mood = "calm"`, "speed(me) * 2 s > -(1 m - 4 m)",
				"#b1's health >= my health / 2")
		}
		return d.one("a cat is ", `a "tall dog" is `, "#b1 is ") + "(" + d.atom(true) + ")"
	}
	return d.one("ahead", "behind", "left", "right", "above", "in front", "partly left", "partly right", "wholly ahead", "wholly left", "near",
		"within 4 m", "beyond 3 m", "moving", "approaching", "leaving", "closing", "reached soon", "going left", "going right", "going back",
		`"red"`, `doing "run"`, `emitting "ring"`, "its health > 40", "it = my friend", "on a cat", "on my path", "about to cross my path",
		"facing me", "left of a cat", "(within 3 m) of #b2")
}

func (d drawer) step() string {
	return d.one("e1+", "e1-", "e2+", "e2-", "e1", "e2", "e3", "e3+") + d.one("", "", "", "[3 m]", "[1 m, 5 m]", "[2 m, ...]")
}

func (d drawer) walk(depth int, subject bool) string {
	if depth <= 0 {
		if subject && d.IntN(2) == 0 {
			return d.one("at it", "at centre(it)")
		}
		return d.one("at #b1", "at a cat", "at #b3")
	}
	same := func() string { return d.walk(depth-1, subject) }
	if d.wild && d.IntN(3) == 0 && depth < 3 {
		return fill(d.one("always "+d.step()+" not $", "not $ until "+d.step()+" $", "$ and $", "(not (#b2) |= $) unless e2+ $"), same)
	}
	return fill(d.one("eventually "+d.step()+" $", "eventually "+d.step()+" $", "eventually "+d.step()+" $", "$ or $"), same)
}

// take draws bodies that wander, come and go. Square ones have sides along the axes, on a grid of half a metre.
func (d drawer) take(frames int, square bool) *scene.Take {
	vector := func(scale float64) r3.Vector {
		if square {
			return r3.Vector{X: float64(d.IntN(int(scale))), Y: float64(d.IntN(int(scale))), Z: float64(d.IntN(int(scale)) / 4)}
		}
		return r3.Vector{X: scale * d.Float64(), Y: scale * d.Float64(), Z: scale * d.Float64() / 5}
	}
	cast, away := make([]scene.Body, 5), make([]bool, 5)
	for i := range cast {
		cast[i] = scene.Body{ID: fmt.Sprint("b", i), Kind: d.one("cat", "cat", "tall dog"), Position: vector(10), Size: vector(6),
			Heading: 360 * d.Float64()}
		if square {
			cast[i].Heading = 90 * float64(d.IntN(4))
		}
	}
	cast[0].ID = "me"
	take, now := &scene.Take{}, scene.Time(0)
	for f := range frames {
		frame := scene.Frame{Time: now, Vars: map[string]scene.Value{"noise": {Number: d.Float64()}}}
		for i := range cast {
			body := &cast[i]
			body.Events = nil
			if d.IntN(4) == 0 || f == 0 {
				body.State, body.Action = d.one("", "red", "lit+red"), d.one("", "run")
				body.Vars = map[string]scene.Value{"health": {Number: 100 * d.Float64()}, "mood": {Word: d.one("calm", "cross")},
					"friend": {Word: d.one("b1", "b2")}}
			} else if d.IntN(6) == 0 {
				body.Events = []scene.Event{{Name: "ring", To: d.one("", "me", "b2")}}
			}
			body.Position = body.Position.Add(vector(2)).Sub(vector(2))
			away[i] = away[i] != (f > 0 && d.IntN(12) == 0)
			if !away[i] {
				frame.Bodies = append(frame.Bodies, *body)
			}
		}
		take.Frames, now = append(take.Frames, frame), now+scene.Time(1+d.IntN(3))*100*scene.Millisecond
	}
	return take
}

// changed returns a copy of the take in which each body has been changed.
func changed(take *scene.Take, change func(*scene.Body)) *scene.Take {
	copied := &scene.Take{}
	for _, frame := range take.Frames {
		frame.Bodies = append([]scene.Body(nil), frame.Bodies...)
		for i := range frame.Bodies {
			change(&frame.Bodies[i])
		}
		copied.Frames = append(copied.Frames, frame)
	}
	return copied
}

// crowd draws many bodies of very different sizes, some of which have a path.
func (d drawer) crowd(frames, bodies int) *scene.Take {
	take := d.take(frames, false)
	for i := 5; i < bodies; i++ {
		place := func(scale float64) r3.Vector {
			return r3.Vector{X: scale * d.NormFloat64(), Y: scale * d.NormFloat64()}
		}
		body, velocity := block(fmt.Sprint("b", i), 0, 0, []float64{0, 1, 1, 4, 12, 90}[d.IntN(6)], d.Float64()), place(3)
		body.Kind, body.Heading, body.Position = d.one("cat", "cat", "tall dog"), 360*d.Float64(), place(12)
		for range d.IntN(4) {
			body.Path = append(body.Path, place(12))
		}
		for f := range take.Frames {
			frame, moved := &take.Frames[f], body
			moved.Position = body.Position.Add(velocity.Mul(frame.Time.Seconds()))
			frame.Bodies = append(frame.Bodies, moved)
			if f%2 == 1 && f > 3 {
				frame.Bodies[0].Path = body.Path
			}
		}
	}
	return take
}
