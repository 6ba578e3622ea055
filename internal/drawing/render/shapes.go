package render

import (
	"maps"
	"slices"

	"github.com/golang/geo/r3"
)

// A shape is a built-in model.
type shape struct {
	fine, coarse *mesh         // coarse serves for shadows and from afar; both are nil for a flat shape
	levels       []detailLevel // of an imported model, from fine to coarse
	colour       rgb           // zero to derive one from the kind's name
	spotted      bool          // it is easily missed in a plan, which draws a spot beneath it

	// In a flat scene it is drawn this many times as tall as it is wide; pressed flat, nobody would know it.
	tallness float64

	character bool // whatever its look says
	// Its own length, width and height, which a character keeps in proportion. Zero if it always fills its box.
	proportions r3.Vector

	// A shape on a pole has its head above Z = 0.5. The head is this many times as tall as the
	// body is wide, and the pole takes the height that is left.
	headHeight float64
}

var (
	boxShape    = modelled(shape{}, buildBox)
	markerShape = modelled(shape{spotted: true}, buildMarker)
	personShape = modelled(shape{colour: 0xf07830, spotted: true, tallness: 2.6, character: true, proportions: vec(0.56, 0.6, 1.8)},
		buildPerson)
	zebraShape = &shape{colour: paintColour}
	zoneShape  = &shape{colour: 0xf5c542}
	lightShape = modelled(shape{colour: 0x2b3038, spotted: true, headHeight: 2.4}, buildLight)

	houseShape  = modelled(shape{colour: 0xf0e2c8, tallness: 0.7}, buildHouse)
	barrelShape = modelled(shape{colour: 0x9a6432, tallness: 1.3}, buildBarrel)
	wreckShape  = modelled(shape{}, buildWreck)

	shapes = map[string]*shape{
		"balloon": modelled(shape{colour: 0xf2b134}, buildBalloon),
		"ball":    modelled(shape{colour: 0xf25c05, spotted: true, tallness: 1}, buildBall),
		"barrel":  barrelShape,
		"dog":     modelled(shape{colour: 0x9a6230, tallness: 1.6}, buildDog),
		"flag":    modelled(shape{colour: 0xe9b824, tallness: 2.5}, buildFlag),
		"monster": modelled(shape{colour: 0xc8372d, spotted: true, tallness: 2}, buildMonster),
		"shrine":  modelled(shape{colour: 0x2fbf8f, tallness: 0.9}, buildShrine),
		"box":     boxShape,
		"car":     modelled(shape{tallness: 0.8, character: true}, buildCar),
		"drone":   modelled(shape{colour: 0xf0542d, spotted: true, character: true}, buildDrone),
		"person":  personShape,
		"tree":    modelled(shape{colour: 0x4f9a52, tallness: 1.5}, buildTree),
		"house":   houseShape,
		"zebra":   zebraShape,
		"zone":    zoneShape,
		"light":   lightShape,
		"sign":    modelled(shape{colour: 0xd6322e, spotted: true, headHeight: 1}, buildSign),
	}
)

// Shapes lists in alphabetical order the names that a Look can give.
func Shapes() []string { return slices.Sorted(maps.Keys(shapes)) }

func modelled(s shape, build func(m *mesh, fine bool)) *shape {
	s.fine, s.coarse = new(mesh), new(mesh)
	build(s.fine, true)
	build(s.coarse, false)
	return &s
}

var bothSides = [2]float64{-1, 1}

func buildBox(m *mesh, _ bool) { m.block(ownColour, vec(-1, -1, 0), vec(1, 1, 1)) }

var ironBand = plain(0x3a3d42)

func buildBarrel(m *mesh, _ bool) {
	ring := func(radius, z float64) []r3.Vector { return hoop(12, radius, radius, z) }
	m.loft(ownColour, ring(0.8, 0), ring(0.96, 0.25))
	m.loft(ironBand, ring(0.96, 0.25), ring(0.98, 0.31))
	m.loft(ownColour, ring(0.98, 0.31), ring(1, 0.5), ring(0.98, 0.69))
	m.loft(ironBand, ring(0.98, 0.69), ring(0.96, 0.75))
	m.loft(ownColour, ring(0.96, 0.75), ring(0.8, 1))
}

// buildWreck is a broken barrel: its foot, and staves that have fallen outwards.
func buildWreck(m *mesh, _ bool) {
	m.loft(ironBand, hoop(12, 0.5, 0.5, 0), hoop(12, 0.55, 0.55, 0.12))
	for _, out := range hoop(7, 1, 1, 0) {
		side := vec(-out.Y, out.X, 0).Mul(0.17)
		stave := func(z float64) []r3.Vector {
			near, far := out.Mul(0.6).Add(vec(0, 0, z)), out.Mul(1.4).Add(vec(0, 0, z))
			return []r3.Vector{near.Sub(side), far.Sub(side), far.Add(side), near.Add(side)}
		}
		m.loft(ownColour, stave(0), stave(0.06))
	}
}

func buildMarker(m *mesh, _ bool) {
	m.loft(ownColour, hoop(4, 0, 0, 0), hoop(4, 1.4, 1.4, 0.5), hoop(4, 0, 0, 1))
}
