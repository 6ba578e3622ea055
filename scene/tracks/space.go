package tracks

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/golang/geo/r3"
	"github.com/golang/geo/s2"

	"understudy/internal/base/diag"
)

// axes is how another program lays out space.
type axes struct {
	yUp, leftHanded bool
	headings        string // how such programs usually measure them
}

var axesByName = map[string]axes{
	"": {headings: "east"}, "z-up": {headings: "east"}, "z-up-left": {false, true, "east-cw"},
	"y-up": {true, false, "north"}, "y-up-left": {true, true, "compass"},
}

func (f *file) axes() axes { return axesByName[f.Axes] }

func (a axes) convert(p r3.Vector) r3.Vector {
	if a.yUp {
		p.Y, p.Z = -p.Z, p.Y
	}
	if a.leftHanded {
		p.Y = -p.Y
	}
	return p
}

// A bearing is a way to measure headings: where zero points once space is ours, and which way they grow.
type bearing struct{ zero, sense float64 }

var bearings = map[string]bearing{
	"east": {0, 1}, "north": {90, 1}, "west": {180, 1}, "south": {-90, 1},
	"east-cw": {0, -1}, "compass": {90, -1}, "west-cw": {180, -1}, "south-cw": {-90, -1},
}

func (b bearing) heading(degrees float64) float64 { return b.zero + b.sense*degrees }

func (h *header) headings() string {
	if f := h.field("heading"); f != nil && h.file.Headings == "" {
		if name, _ := cutUnit(f.label); h.geographic() && squeeze(name) == "heading" ||
			slices.Contains([]string{"bearing", "course", "azimuth"}, squeeze(name)) {
			return "compass"
		}
	}
	return cmp.Or(h.file.Headings, h.file.axes().headings)
}

func (r *recording) turnHeadings() {
	if name := r.header.headings(); name != "east" && r.header.field("heading") != nil {
		r.file.tell("read headings as --headings %s", name)
		for i := range r.bodies {
			if body := &r.bodies[i]; !body.NoHeading {
				body.Heading = math.Remainder(bearings[name].heading(body.Heading), 360)
			}
		}
	}
}

// place brings positions and paths into our space.
func (r *recording) place() *diag.Error {
	axes := r.file.axes()
	convert := axes.convert
	if r.header.geographic() {
		first := r.bodies[0].Position
		firstFix := fmt.Sprintf("%.7f %.7f", first.Y, math.Remainder(first.X, 360))
		r.file.notes["origin"] = strings.ReplaceAll(cmp.Or(r.file.Origin, firstFix), ",", " ")
		origin, _ := parseOrigin(r.file.notes["origin"])
		r.file.tell("x is metres east and y metres north of latitude %.7f, longitude %.7f", origin.Lat.Degrees(), origin.Lng.Degrees())
		convert, axes.yUp = mapAround(origin), false
	} else if r.file.Axes == "" && r.header.field("path") == nil {
		return nil
	}
	const widestMap = 300e3 // metres, at which distances are short by a thousandth
	for i := range r.bodies {
		body := &r.bodies[i]
		for j, point := range body.Path {
			if flat := math.IsNaN(point.Z); flat && axes.yUp {
				point.Y, point.Z = body.Position.Y, point.Y
			} else if flat {
				point.Z = body.Position.Z
			}
			body.Path[j] = convert(point)
		}
		given := body.Position
		body.Position = convert(given)
		if r.header.geographic() && !(math.Hypot(body.Position.X, body.Position.Y) < widestMap) {
			return &diag.Error{Line: r.rows[i].line,
				Remedy: "Remove the row if it is a false fix, or run trainer import with a nearer --origin LAT,LON.",
				Cause:  fmt.Sprintf("latitude %g, longitude %g is over 300 km from the origin at %s", given.Y, given.X, r.file.notes["origin"])}
		}
	}
	return nil
}

func parseOrigin(text string) (s2.LatLng, bool) {
	parts := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(parts) != 2 {
		return s2.LatLng{}, false
	}
	latitude, isLatitude := plainNumber(parts[0])
	longitude, isLongitude := plainNumber(parts[1])
	origin := s2.LatLngFromDegrees(latitude, longitude)
	return origin, isLatitude && isLongitude && origin.IsValid()
}

// mapAround projects longitude and latitude onto the plane that touches the WGS 84 ellipsoid at origin.
func mapAround(origin s2.LatLng) func(r3.Vector) r3.Vector {
	const radius, eccentricitySquared = 6378137, 6.69437999014e-3
	onEllipsoid := func(up r3.Vector) r3.Vector {
		scale := radius / math.Sqrt(1-eccentricitySquared*up.Z*up.Z)
		return r3.Vector{X: up.X, Y: up.Y, Z: up.Z * (1 - eccentricitySquared)}.Mul(scale)
	}
	up := s2.PointFromLatLng(origin).Vector
	east := r3.Vector{X: -math.Sin(origin.Lng.Radians()), Y: math.Cos(origin.Lng.Radians())}
	north, centre := up.Cross(east), onEllipsoid(up)
	return func(p r3.Vector) r3.Vector {
		there := s2.PointFromLatLng(s2.LatLngFromDegrees(p.Y, p.X)).Vector
		offset := onEllipsoid(there).Sub(centre)
		if there.Dot(up) < 0 { // the far side of the Earth would fold back onto the map
			return r3.Vector{X: radius}
		}
		// Rounding hides the last bits, in which processors differ.
		return r3.Vector{X: math.Round(offset.Dot(east)*1e4) / 1e4, Y: math.Round(offset.Dot(north)*1e4) / 1e4, Z: p.Z}
	}
}
