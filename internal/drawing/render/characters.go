package render

import "github.com/golang/geo/r3"

var (
	bone  = plain(0xf1e8d0)
	stone = plain(0xd9d4c7)
)

// buildMonster is hunched and horned, so that it is told from a person even from above.
func buildMonster(m *mesh, fine bool) {
	hide := finish{colour: 0x201018, own: 150}
	m.loft(ownColour, hoop(8, 0.5, 0.5, 0.3), hoop(8, 0.75, 0.78, 0.62), hoop(8, 0.45, 0.55, 0.78))
	m.ball(ownColour, 8, vec(0.35, 0, 0.79), vec(0.52, 0.38, 0.1))
	for _, side := range bothSides {
		limb := func(x, y, radius, z float64) []r3.Vector {
			return oval(4, vec(x, y*side, z), vec(radius, 0, 0), vec(0, radius, 0))
		}
		m.loft(hide, limb(0, 0.36, 0.34, 0), limb(0, 0.28, 0.34, 0.34))
		if fine {
			m.loft(hide, limb(0.7, 0.78, 0.26, 0.3), limb(0, 0.74, 0.3, 0.7))
			m.loft(bone, limb(0.35, 0.26, 0.16, 0.84), limb(0.7, 0.6, 0.01, 1))
			m.block(plain(0xffe14a), vec(0.72, 0.08*side, 0.79), vec(0.86, 0.22*side, 0.82))
		}
	}
}

func buildDog(m *mesh, fine bool) {
	dark := finish{colour: 0x20140a, own: 120}
	m.block(ownColour, vec(-0.7, -0.8, 0.36), vec(0.45, 0.8, 0.7))
	m.block(ownColour, vec(0.35, -0.7, 0.6), vec(0.76, 0.7, 0.9))
	for _, side := range bothSides {
		for _, x := range [2]float64{-0.68, 0.26} {
			m.block(ownColour, vec(x, 0.3*side, 0), vec(x+0.17, 0.8*side, 0.38))
		}
		if fine {
			m.block(dark, vec(0.38, 0.45*side, 0.74), vec(0.54, side, 1))
		}
	}
	if fine {
		m.block(bone, vec(0.76, -0.4, 0.62), vec(0.96, 0.4, 0.77))
		m.block(rubber, vec(0.93, -0.2, 0.72), vec(1, 0.2, 0.79))
		m.loft(dark, slab(-0.74, -0.6, 0.2, 0.64), slab(-1, -0.93, 0.12, 0.92))
	}
}

func buildBall(m *mesh, _ bool) { m.ball(ownColour, 10, vec(0, 0, 0.5), vec(1, 1, 0.5)) }

// buildFlag has a foot in its own colour, as the cloth is a mere line from above.
func buildFlag(m *mesh, _ bool) {
	m.loft(ownColour, hoop(10, 1, 1, 0), hoop(10, 0.9, 0.9, 0.04))
	m.loft(ironBand, hoop(5, 0.12, 0.12, 0.04), hoop(5, 0.12, 0.12, 1))
	m.loft(ownColour, slab(0.1, 0.14, 0.06, 0.68), slab(0.1, 1, 0.06, 0.83), slab(0.1, 0.14, 0.06, 0.98))
}

// buildShrine is a crystal over a low dais, on which a body can be seen to stand.
func buildShrine(m *mesh, _ bool) {
	m.loft(stone, hoop(8, 1, 1, 0), hoop(8, 0.95, 0.95, 0.08))
	m.loft(finish{colour: white, own: 150}, hoop(8, 0.72, 0.72, 0.08), hoop(8, 0.72, 0.72, 0.1))
	m.loft(ownColour, hoop(4, 0, 0, 0.25), hoop(4, 0.42, 0.42, 0.62), hoop(4, 0, 0, 1))
}
