package playback

import (
	"fmt"
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/internal/base/exact"
)

// Tiles repeat a scene in a grid, as the blocks of a city. The zero value repeats nothing.
//
// A branch leads to the copy of its route that starts nearest, so streets run on from tile to tile.
// A route from which every way leads off the grid is left out, with the bodies that start on it.
type Tiles struct {
	Columns, Rows int
	Size          r2.Point // of one tile
}

// A Tile is one copy of a scene.
type Tile struct {
	Offset r3.Vector
	Suffix string // of the names of its bodies and routes; empty for the scene as it is written

	column, row int
}

// All lists the tiles. The first is the scene as it is written, which lies in the middle.
func (t Tiles) All() []Tile {
	all := []Tile{{}}
	for row := -(t.Rows - 1) / 2; row <= t.Rows/2 && t.Rows > 0; row++ {
		for column := -(t.Columns - 1) / 2; column <= t.Columns/2; column++ {
			if column != 0 || row != 0 {
				offset := r3.Vector{X: exact.Mul(float64(column), t.Size.X), Y: exact.Mul(float64(row), t.Size.Y)}
				all = append(all, Tile{offset, suffixAt(column, row), column, row})
			}
		}
	}
	return all
}

func suffixAt(column, row int) string {
	if column == 0 && row == 0 {
		return ""
	}
	return fmt.Sprintf("@%d,%d", column, row)
}

// laidOut returns the scene with all its tiles, and itself if it has none.
func (s *Scene) laidOut() (*Scene, error) {
	if s.Tiles == (Tiles{}) {
		return s, nil
	}
	whole, tiles, ids := *s, s.Tiles.All(), map[string]bool{}
	whole.Tiles, whole.Routes, whole.Cast = Tiles{}, s.tiledRoutes(tiles), make([]Role, 0, len(tiles)*len(s.Cast))
	laid := make(map[string]bool, len(whole.Routes))
	for _, route := range whole.Routes {
		laid[route.Name] = true
	}
	for _, role := range s.Cast {
		ids[role.ID] = true
	}
	for _, tile := range tiles {
		for _, role := range s.Cast {
			role = tile.place(role, ids)
			if len(role.Routes) == 0 || laid[role.Routes[0]] {
				whole.Cast = append(whole.Cast, role)
			} else if role.ID == s.Trainee {
				return nil, &diag.Error{File: s.Name, Cause: fmt.Sprintf("every way from the trainee's route %q leads off the tiles", role.Routes[0]),
					Remedy: "Add more tiles, or a branch that turns back."}
			}
		}
	}
	return &whole, nil
}

func (s *Scene) tiledRoutes(tiles []Tile) (routes []Route) {
	starts := map[string]r3.Vector{}
	for _, route := range s.Routes {
		if len(route.Points) > 0 {
			starts[route.Name] = route.Points[0]
		}
	}
	for _, tile := range tiles {
		for _, route := range s.Routes {
			copied := Route{Name: route.Name + tile.Suffix, Points: tile.moved(route.Points)}
			for _, branch := range route.Branches {
				var way r3.Vector
				if len(route.Points) > 0 {
					way = route.Points[len(route.Points)-1].Sub(starts[branch.To])
				}
				across, along := int(math.Round(way.X/s.Tiles.Size.X)), int(math.Round(way.Y/s.Tiles.Size.Y))
				branch.To += suffixAt(tile.column+across, tile.row+along)
				if across != 0 || along != 0 {
					branch.Via = nil
				}
				branch.Via = tile.moved(branch.Via)
				copied.Branches = append(copied.Branches, branch)
			}
			routes = append(routes, copied)
		}
	}
	return withoutDeadEnds(routes)
}

// withoutDeadEnds drops each branch to a route that is not there, and each route that has lost all the branches that traffic takes.
func withoutDeadEnds(routes []Route) []Route {
	feeders, kept := map[string][]*Route{}, make(map[string]bool, len(routes))
	for i := range routes {
		kept[routes[i].Name] = true
		for _, branch := range routes[i].Branches {
			feeders[branch.To] = append(feeders[branch.To], &routes[i])
		}
	}
	var gone []string
	for name := range feeders {
		if !kept[name] {
			gone = append(gone, name)
		}
	}
	for ; len(gone) > 0; gone = gone[1:] {
		for _, feeder := range feeders[gone[0]] {
			feeder.Branches = slices.DeleteFunc(feeder.Branches, func(b Branch) bool { return b.To == gone[0] })
			if kept[feeder.Name] && !slices.ContainsFunc(feeder.Branches, func(b Branch) bool { return b.Weight > 0 }) {
				kept[feeder.Name], gone = false, append(gone, feeder.Name)
			}
		}
	}
	return slices.DeleteFunc(routes, func(route Route) bool { return !kept[route.Name] })
}

func (t *Tile) moved(points []r3.Vector) (moved []r3.Vector) {
	for _, point := range points {
		moved = append(moved, point.Add(t.Offset))
	}
	return moved
}

// place copies a role. Where it names a body or a route, the copy names that of its own tile.
func (t *Tile) place(role Role, ids map[string]bool) Role {
	if t.Suffix == "" {
		return role
	}
	role.ID, role.Position, role.Route = role.ID+t.Suffix, role.Position.Add(t.Offset), t.moved(role.Route)
	role.Routes = slices.Clone(role.Routes)
	for i := range role.Routes {
		role.Routes[i] += t.Suffix
	}
	if slices.ContainsFunc(role.Pattern, func(m Move) bool { return m.To != nil || m.Until.Body != "" }) {
		role.Pattern = slices.Clone(role.Pattern)
		for i := range role.Pattern {
			move := &role.Pattern[i]
			if move.To != nil {
				move.To = new(move.To.Add(t.Offset))
			}
			if move.Until.Body != "" {
				move.Until.Body += t.Suffix
			}
		}
	}
	written := role.Vars
	role.Vars = nil
	for name, value := range written {
		if ids[value.Word] {
			value.Word += t.Suffix
		}
		put(&role.Vars, name, value)
	}
	return role
}
