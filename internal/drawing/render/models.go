package render

import "github.com/golang/geo/r3"

var (
	glass  = plain(0x2c3f55)
	rubber = plain(0x24262b)
	steel  = plain(0xaab1ba)
)

// deck is a level outline of a car, with its corners cut.
func deck(back, front, halfWidth, z float64) []r3.Vector {
	const cut = 0.08
	end := halfWidth - 2*cut
	return []r3.Vector{
		vec(back, -end, z), vec(back+cut, -halfWidth, z), vec(front-cut, -halfWidth, z), vec(front, -end, z),
		vec(front, end, z), vec(front-cut, halfWidth, z), vec(back+cut, halfWidth, z), vec(back, end, z),
	}
}

func buildCar(m *mesh, fine bool) {
	const waist, eaves = 0.6, 0.95
	sill, roof := slab(-0.7, 0.46, 0.86, waist), slab(-0.48, 0.16, 0.7, eaves)
	m.loft(glass, sill, roof)
	brake := finish{colour: 0xff2a1f, lamp: brakeLamp}
	if !fine {
		m.block(ownColour, vec(-0.98, -0.96, 0.08), vec(0.98, 0.96, waist))
		m.panel(ownColour, slab(-0.48, 0.16, 0.7, eaves+0.02)...)
		m.panel(brake, vec(-1, -0.8, 0.4), vec(-1, 0.8, 0.4), vec(-1, 0.8, 0.54), vec(-1, -0.8, 0.54))
		return
	}
	m.loft(ownColour, deck(-0.98, 0.98, 0.96, 0.16), deck(-0.98, 0.98, 0.96, 0.5), deck(-0.93, 0.86, 0.88, waist))
	m.loft(ownColour, slab(-0.49, 0.17, 0.72, eaves), slab(-0.44, 0.1, 0.62, 1))
	m.loft(plain(0x3a3e46), deck(-1, 1, 0.97, 0.14), deck(-1, 1, 0.97, 0.26))
	m.panel(plain(0xf4efd8), vec(-0.99, -0.24, 0.3), vec(-0.99, 0.24, 0.3), vec(-0.99, 0.24, 0.4), vec(-0.99, -0.24, 0.4))
	m.panel(rubber, vec(0.99, -0.34, 0.32), vec(0.99, 0.34, 0.32), vec(0.99, 0.34, 0.44), vec(0.99, -0.34, 0.44))
	for _, side := range bothSides {
		for _, pillar := range [][4]float64{{-0.71, -0.58, -0.49, -0.41}, {-0.16, -0.11, -0.17, -0.13}, {0.41, 0.47, 0.13, 0.17}} {
			low, high := 0.88*side, 0.72*side
			m.panel(ownColour, vec(pillar[0], low, waist), vec(pillar[1], low, waist), vec(pillar[3], high, eaves), vec(pillar[2], high, eaves))
		}
		for _, axle := range [2]float64{-0.6, 0.62} {
			disc := func(y, size float64) []r3.Vector {
				return oval(10, vec(axle, y*side, 0.21), vec(0.155*size, 0, 0), vec(0, 0, 0.22*size))
			}
			m.loft(rubber, disc(0.7, 1), disc(0.99, 1))
			m.panel(steel, disc(1, 0.55)...)
		}
		m.block(brake, vec(-1, 0.42*side, 0.41), vec(-0.91, 0.86*side, 0.55))
		m.block(finish{colour: 0xfff6d0, lamp: headLamp}, vec(0.9, 0.46*side, 0.39), vec(0.995, 0.84*side, 0.52))
	}
}

func buildPerson(m *mesh, fine bool) {
	skin, trousers := plain(0xdba67f), plain(0x34425c)
	m.loft(ownColour, hoop(8, 0.42, 0.62, 0.47), hoop(8, 0.52, 0.76, 0.78), hoop(8, 0.3, 0.5, 0.84))
	for _, side := range bothSides {
		limb := func(x, y, radius, z float64) []r3.Vector {
			return oval(4, vec(x*side, y*side, z), vec(radius, 0, 0), vec(0, radius, 0))
		}
		m.loft(trousers, limb(0.5, 0.3, 0.28, 0), limb(0, 0.29, 0.4, 0.49))
		if fine {
			m.loft(ownColour, limb(-0.36, 0.86, 0.2, 0.53), limb(0, 0.78, 0.26, 0.81))
			m.loft(skin, limb(-0.44, 0.87, 0.16, 0.46), limb(-0.36, 0.86, 0.17, 0.53))
			m.block(rubber, vec(0.5*side-0.24, 0.08*side, 0), vec(0.5*side+0.46, 0.52*side, 0.04))
		}
	}
	if !fine {
		m.block(skin, vec(-0.36, -0.34, 0.85), vec(0.36, 0.34, 1))
		return
	}
	m.ball(skin, 8, vec(0.04, 0, 0.91), vec(0.45, 0.42, 0.08))
	m.ball(plain(0x4a3225), 8, vec(-0.07, 0, 0.94), vec(0.49, 0.47, 0.065))
}

func buildTree(m *mesh, fine bool) {
	m.loft(plain(0x7d5a3c), hoop(5, 0.15, 0.15, 0), hoop(5, 0.1, 0.1, 0.4))
	if !fine {
		m.ball(ownColour, 8, vec(0, 0, 0.63), vec(0.98, 0.98, 0.38))
		return
	}
	lighter := finish{colour: 0xd8e86a, own: 215}
	m.ball(ownColour, 10, vec(0, 0, 0.6), vec(0.9, 0.9, 0.31))
	m.ball(lighter, 8, vec(0.12, -0.1, 0.81), vec(0.62, 0.62, 0.2))
	m.ball(lighter, 8, vec(-0.45, 0.38, 0.55), vec(0.55, 0.55, 0.19))
	m.ball(ownColour, 8, vec(0.45, -0.4, 0.5), vec(0.55, 0.55, 0.18))
}

func buildHouse(m *mesh, fine bool) {
	const wall, eaves = 0.92, 0.6
	m.block(ownColour, vec(-wall, -wall, 0), vec(wall, wall, eaves))
	m.loft(plain(0xbb6248), slab(-1, 1, 1, eaves), slab(-0.45, 0.45, 0, 0.97))
	if !fine {
		return
	}
	m.block(plain(0x9a8578), vec(0.2, 0.25, 0.7), vec(0.38, 0.43, 1))
	for _, out := range [4]r3.Vector{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		opening := func(f finish, at, halfWidth, low, high, proud float64) {
			corner := func(along, z float64) r3.Vector {
				return out.Mul(wall + proud).Add(vec(-out.Y*along, out.X*along, z))
			}
			m.panel(f, corner(at-halfWidth, low), corner(at+halfWidth, low), corner(at+halfWidth, high), corner(at-halfWidth, high))
		}
		for _, at := range [3]float64{-0.56, 0, 0.56} {
			if at == 0 && out.X == 1 {
				opening(plain(0x6b4a36), at, 0.13, 0, 0.4, 0.004)
				continue
			}
			opening(plain(white), at, 0.16, 0.2, 0.46, 0.004)
			opening(plain(0x5f86a8), at, 0.13, 0.22, 0.44, 0.008)
		}
	}
}

var signals = [3]struct {
	state string
	finish
}{
	{"red", finish{colour: 0xff3b30, lamp: redLamp}},
	{"amber", finish{colour: 0xffb81f, lamp: amberLamp}},
	{"green", finish{colour: 0x2fe673, lamp: greenLamp}},
}

// buildLight puts lamps on all four sides, so that the state can be read from anywhere.
func buildLight(m *mesh, _ bool) {
	m.loft(plain(0x6d747e), hoop(6, 0.26, 0.26, 0), hoop(6, 0.26, 0.26, 0.5))
	m.block(ownColour, vec(-0.94, -0.94, 0.5), vec(0.94, 0.94, 1))
	for _, out := range [4]r3.Vector{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		for i, signal := range signals {
			m.panel(signal.finish, oval(10, vec(out.X, out.Y, 0.905-0.155*float64(i)), vec(-out.Y, out.X, 0).Mul(0.68), vec(0, 0, 0.07))...)
		}
	}
}

func buildSign(m *mesh, _ bool) {
	plate := func(x, size float64) []r3.Vector {
		return oval(8, vec(x, 0, 0.75), vec(0, 1.08*size, 0), vec(0, 0, 0.27*size))
	}
	m.loft(steel, hoop(6, 0.14, 0.14, 0), hoop(6, 0.14, 0.14, 0.5))
	m.loft(plain(white), plate(-0.12, 1), plate(0.12, 1))
	for _, side := range bothSides {
		m.panel(ownColour, plate(0.16*side, 0.88)...)
		m.panel(plain(white), vec(0.2*side, -0.6, 0.715), vec(0.2*side, 0.6, 0.715), vec(0.2*side, 0.6, 0.785), vec(0.2*side, -0.6, 0.785))
	}
}

func buildDrone(m *mesh, fine bool) {
	m.loft(ownColour, slab(-0.36, 0.34, 0.16, 0.25), slab(-0.46, 0.52, 0.24, 0.55), slab(-0.3, 0.26, 0.15, 0.95))
	for _, x := range bothSides {
		for _, y := range bothSides {
			hub := func(radius, z float64) []r3.Vector {
				return oval(10, vec(0.6*x, 0.6*y, z), vec(radius, 0, 0), vec(0, radius, 0))
			}
			rotor := plain(0x3a4250)
			if x > 0 {
				rotor = plain(0xf4f6f8) // tells the front from the back
			}
			if !fine {
				m.block(rotor, vec(0.26*x, 0.26*y, 0.8), vec(0.94*x, 0.94*y, 0.9))
				continue
			}
			arm := func(at float64) []r3.Vector {
				return oval(4, vec(at*x, at*y, 0.55), vec(0.05*x, -0.05*y, 0), vec(0, 0, 0.12))
			}
			m.loft(ownColour, arm(0.12), arm(0.6))
			m.loft(rubber, hub(0.03, 0), hub(0.08, 0.45), hub(0.08, 1))
			m.loft(rotor, hub(0.4, 0.84), hub(0.4, 0.88))
		}
	}
	if fine {
		m.ball(glass, 8, vec(0.42, 0, 0.24), vec(0.12, 0.12, 0.22))
	}
}

func buildBalloon(m *mesh, fine bool) {
	sides := 8
	if fine {
		sides = 14
		m.loft(plain(white), hoop(sides, 1.01, 1.01, 0.58), hoop(sides, 1.01, 1.01, 0.66))
	}
	var rings [][]r3.Vector
	for _, ring := range [][2]float64{{0.16, 0.12}, {0.7, 0.33}, {0.92, 0.46}, {1, 0.62}, {0.92, 0.77}, {0.7, 0.9}, {0.3, 1}} {
		rings = append(rings, hoop(sides, ring[0], ring[0], ring[1]))
	}
	m.loft(ownColour, rings...)
	m.loft(plain(0x7d5a3c), hoop(4, 0.17, 0.17, 0), hoop(4, 0.2, 0.2, 0.12))
}
