package playback

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
)

// A Route is a named one-way line. With their branches, a scene's routes form a graph.
type Route struct {
	Name     string
	Points   []r3.Vector // under a body's base, so that bodies of any height can share it
	Branches []Branch    // with none, a body stops at its end
}

// A Branch leads from the end of one route to the start of another, or of the same.
type Branch struct {
	To     string
	Weight float64     // its share of the traffic; with 0, only a role that names it goes there
	Via    []r3.Vector // the points between the two
}

// TurnVariable names the variable in which a body has its turn at the next junction: left, right or straight.
const TurnVariable = "turn"

const (
	straight    = "straight"
	leastTurn   = 30   // degrees
	shortestLeg = 1e-3 // metres
)

// A leg is one straight part of a route. All the bodies of a world share those of its graph.
type leg struct {
	from, to, direction r3.Vector
	length              float64
	after               float64 // from its end to a dead end of the same route; otherwise endless
	exits               []exit
}

type exit struct {
	leg    *leg
	weight float64
	*signpost
}

// A signpost is apart from its exit, as most exits of a large graph have the blank one.
type signpost struct {
	route string // the one that it leads to, if this is a branch
	turn  string // empty unless it is part of a junction
}

var blank signpost

func signFor(turn string) *signpost {
	if turn == "" {
		return &blank
	}
	return &signpost{turn: turn}
}

// A network is a scene's graph, ready to follow.
type network struct {
	routes    map[string][]*leg
	junctions bool
}

// chain makes the legs through some points, each leading to the next.
func chain(points []r3.Vector, turn string) (legs []*leg) {
	for i, from := 1, 0; i < len(points); i++ {
		way := points[i].Sub(points[from])
		if length := way.Norm(); length > shortestLeg {
			legs = append(legs, &leg{from: points[from], to: points[i], direction: advanced(r3.Vector{}, way, 1/length),
				length: length, after: math.Inf(1)})
			from = i
		}
	}
	for i := 1; i < len(legs); i++ {
		legs[i-1].exits = []exit{{leg: legs[i], weight: 1, signpost: signFor(turn)}}
	}
	return legs
}

func endChain(legs []*leg) {
	after := 0.0
	for _, l := range slices.Backward(legs) {
		l.after, after = after, after+l.length
	}
}

// link adds a way from one leg to another, by some points.
func link(from *leg, via []r3.Vector, way exit) {
	if between := chain(slices.Concat([]r3.Vector{from.to}, via, []r3.Vector{way.leg.from}), way.turn); len(between) > 0 {
		between[len(between)-1].exits = []exit{{leg: way.leg, weight: 1, signpost: signFor(way.turn)}}
		way.leg = between[0]
	}
	from.exits = append(from.exits, way)
}

func newNetwork(routes []Route) (*network, error) {
	n := &network{routes: make(map[string][]*leg, len(routes))}
	for _, route := range routes {
		legs := chain(route.Points, "")
		if len(legs) == 0 || n.routes[route.Name] != nil {
			return nil, &diag.Error{Cause: fmt.Sprintf("the route %q cannot be laid", route.Name),
				Remedy: "Give each route a name of its own, and two points that differ."}
		}
		n.routes[route.Name] = legs
	}
	for _, route := range routes {
		legs := n.routes[route.Name]
		if len(route.Branches) == 0 {
			endChain(legs)
		}
		for _, branch := range route.Branches {
			next, err := n.route(branch.To)
			if err != nil {
				return nil, err
			}
			last := legs[len(legs)-1]
			turn := turnBetween(last, next[0])
			if len(route.Branches) == 1 && (turn == straight || branch.To == route.Name) {
				turn = "" // the route merely goes on
			}
			n.junctions = n.junctions || turn != ""
			link(last, branch.Via, exit{leg: next[0], weight: branch.Weight, signpost: &signpost{branch.To, turn}})
		}
	}
	return n, nil
}

func (n *network) route(name string) ([]*leg, error) {
	if legs := n.routes[name]; legs != nil {
		return legs, nil
	}
	return nil, &diag.Error{Cause: fmt.Sprintf("there is no route %q", name),
		Remedy: prose.Suggest(name, slices.Sorted(maps.Keys(n.routes)), "Add it to the scene's routes.")}
}

func turnBetween(from, to *leg) string {
	switch degrees := wrapped(bearing(to.direction, 0) - bearing(from.direction, 0)); {
	case degrees >= leastTurn:
		return "left"
	case degrees <= -leastTurn:
		return "right"
	}
	return straight
}

// ownLegs lays a role's own list of points. It returns the first leg, or nil.
func ownLegs(role *Role) *leg {
	if len(role.Route) == 0 {
		return nil
	}
	legs := chain(append([]r3.Vector{role.Position}, role.Route...), "")
	if len(legs) == 0 {
		return nil
	}
	again := legs[0] // with a single point, a loop leads there and back
	if len(legs) > 1 && legs[0].to == role.Route[0] {
		again = legs[1]
	}
	if role.Loop {
		link(legs[len(legs)-1], nil, exit{leg: again, weight: 1, signpost: &blank})
	} else {
		endChain(legs)
	}
	return legs[0]
}
