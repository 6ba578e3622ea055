package render

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	steepest   = 80  // degrees; the most that a camera climbs to look over a wall
	sightSteps = 16  // along the ground from the body to the camera
	sightCone  = 0.4 // a wall counts from so many metres aside, for each metre from the body
	headroom   = 0.1 // metres between the line of sight and a wall
)

// Unblocked keeps a body in a camera's sight. The camera climbs round the body until it looks over the walls between them, and comes
// nearer if one is still in the way, as a roof may be. It keeps its heading, and the body keeps its place in the picture.
//
// The climb begins as a wall nears the line of sight, and so is smooth, though nothing is remembered from frame to frame.
func (s *Snapshot) Unblocked(camera Camera, body *scene.Body) Camera {
	subject := dress(body, s)
	target := subject.box.Centre
	back := camera.Eye.Sub(target)
	reach, ground := back.Norm(), math.Hypot(back.X, back.Y)
	if !finite(back) || ground == 0 || camera.FieldOfView <= 0 {
		return camera
	}
	var walls []scene.Box
	for i := range s.Bodies {
		other := &s.Bodies[i]
		if other.Position.Distance(target) < reach+other.Size.Norm()/2+wallHeight && other.ID != body.ID {
			if f := dress(other, s); f.wall {
				walls = append(walls, f.box)
			}
		}
	}
	away, was := vec(back.X/ground, back.Y/ground, 0), math.Atan2(back.Z, ground)
	angle := was
	for i := range walls {
		angle = max(angle, min(steepest*math.Pi/180, was+climbOver(&walls[i], target, away, ground, was)))
	}
	sin, cos := math.Sincos(angle)
	way := away.Mul(cos).Add(r3.Vector{Z: sin})
	for i := range walls {
		if enters, leaves := pierce(&walls[i], target, way, 3); enters > 0 && enters <= leaves {
			reach = min(reach, max(enters/2, enters-2*nearPlane))
		}
	}
	if angle > was || reach < back.Norm() {
		camera.Eye, camera.Pitch = target.Add(way.Mul(reach)), min(90, camera.Pitch+(angle-was)*180/math.Pi)
	}
	return camera
}

// climbOver is how far, in radians, a line from a target must rise above its usual angle to pass over a wall along its way.
// A wall that the line only comes near asks for a share of that.
func climbOver(wall *scene.Box, target, away r3.Vector, ground, usual float64) (climb float64) {
	rise := wall.Centre.Z + wall.Half.Z + headroom - target.Z
	enters, leaves := pierce(wall, target, away, 2)
	if overhead := wall.Centre.Z-wall.Half.Z > target.Z; overhead || rise <= headroom || enters == 0 && leaves > 0 {
		return 0
	}
	try := func(along float64) {
		at := wall.Local(target.Add(away.Mul(along))).Abs()
		if aside := math.Hypot(max(0, at.X-wall.Half.X), max(0, at.Y-wall.Half.Y)); along > 0 && aside < sightCone*along {
			climb = max(climb, (math.Atan2(rise, along)-usual)*(1-aside/(sightCone*along)))
		}
	}
	if enters <= leaves {
		try(min(ground, enters))
	}
	for _, corner := range footprint(wall) { // the line comes nearest to a wall abreast of a corner, which the steps might miss
		try(min(ground, lift(corner, 0).Sub(target).Dot(away)))
	}
	for step := 1; step <= sightSteps; step++ {
		try(ground * float64(step) / sightSteps)
	}
	return climb
}
