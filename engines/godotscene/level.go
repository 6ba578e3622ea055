package godotscene

import (
	"cmp"
	"embed"
	"fmt"
	"image/color"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/engines/export"
	"understudy/internal/base/spelling"
	"understudy/playback"
	"understudy/scene"
)

// Folder holds all the files, within that of the export.
const Folder = "ready/"

//go:embed scripts
var scripts embed.FS

// A Level is a scene of the studio, with what its export needs to know.
type Level struct {
	Scene  *playback.Scene
	Player string          // the id of the body that the keys move, if any
	Looks  map[string]Look // by kind
	// Paths lead from the folder "ready" of the export.
	Nodes      string            // to the folder of the nodes for Godot 4
	Behaviours map[string]string // by kind, to its resource
}

// File is the name of the level's own, within the folder of the export.
func (l *Level) File() string {
	return Folder + spelling.Snake(spelling.Stem(l.Scene.Name, "scene")) + "_level.tscn"
}

// Files gives the level, its characters and their scripts. Each is the designer's from then on, and is not replaced.
func (l *Level) Files() (files []export.File, err error) {
	b := &builder{Level: l, characters: map[string]character{}, bodies: map[string]*node{}, routes: map[string]*node{},
		variables: map[string]map[string]string{}}
	for _, role := range l.Scene.Cast {
		if _, made := b.characters[role.Kind.Name]; !made && role.Kind.IsAgent() {
			c, file := l.character(role.Kind, spelling.Snake(spelling.Stem(role.Kind.Name, "character"))+".tscn")
			b.characters[role.Kind.Name], files = c, append(files, file)
		}
	}
	b.build()
	sources, err := fs.Glob(scripts, "scripts/*")
	for i := 0; err == nil && i < len(sources); i++ {
		var text []byte
		text, err = scripts.ReadFile(sources[i])
		files = append(files, export.Starter(Folder+path.Base(sources[i]), text))
	}
	return append(files, b.file(l.File())), err
}

// Settings are those of a new game that begins with the level.
func (l *Level) Settings() []byte {
	return fmt.Appendf(nil, "config_version=5\n\n[application]\n\nconfig/name=%s\nrun/main_scene=%s\n\n[rendering]\n\n"+
		"renderer/rendering_method=\"gl_compatibility\"\n", spelt(l.Scene.Name), spelt("res://"+l.File()))
}

// Omissions names what the scene has and the level lacks.
func (l *Level) Omissions() (parts []string) {
	if len(l.Scene.Directors) > 0 {
		parts = append(parts, "its script or procedure")
	}
	for _, role := range l.Scene.Cast {
		isBeyond := func(m playback.Move) bool {
			return m.Until.When != nil || m.Changes != nil || m.To == nil && m.Speed > 0
		}
		if role.ID != l.Player && (role.Ghost != nil || slices.ContainsFunc(role.Pattern, isBeyond)) {
			parts = append(parts, fmt.Sprintf("some of what %q does", role.ID))
		}
	}
	return parts
}

type builder struct {
	*Level
	document
	root           *node
	characters     map[string]character         // by kind
	bodies, routes map[string]*node             // by id, and by name
	variables      map[string]map[string]string // by id: the names of the nodes of that body's
}

func (b *builder) build() {
	sideOn := b.Scene.SideOn != nil
	b.root = b.add(nil, b.Scene.Name, "Node3D").set("script", b.use("Script", "level.gd"), "side_on", sideOn)
	b.addSurroundings()
	for _, name := range b.addVariables(&b.document, b.root, b.Scene.Variables, slices.Sorted(maps.Keys(b.Scene.Variables.Start))) {
		b.change(b.root, name).set("of_the_world", true)
	}
	for _, route := range b.Scene.Routes {
		b.routes[route.Name] = b.addRoute(route.Name, route.Points)
	}
	for i := range b.Scene.Cast {
		b.bodies[b.Scene.Cast[i].ID] = b.addRole(&b.Scene.Cast[i])
	}
	for i := range b.Scene.Cast {
		b.direct(&b.Scene.Cast[i])
	}
	b.root.link("followed", b.bodies[cmp.Or(b.Player, b.Scene.Trainee)])
	if sideOn {
		b.root.set("view", r3.Vector{Y: 2, Z: 12})
	}
}

func (b *builder) addSurroundings() {
	sky := b.resource("Environment", "background_mode", 1, "background_color", color.RGBA{150, 195, 235, 255},
		"ambient_light_source", 2, "ambient_light_color", color.RGBA{255, 255, 255, 255}, "ambient_light_energy", 0.4)
	b.add(b.root, "Sky", "WorldEnvironment").set("environment", sky)
	b.add(b.root, "Sun", "DirectionalLight3D").set("rotation", r3.Vector{X: -1, Y: 0.5}, "light_energy", 0.6, "shadow_enabled", true)
	b.add(b.root, "Camera", "Camera3D").set("fov", 60.0)
	if b.Scene.SideOn != nil {
		return
	}
	const margin, thickness = 200, 1 // metres
	ground := r2.EmptyRect()
	for _, role := range b.Scene.Cast {
		for _, at := range append([]r3.Vector{role.Position}, role.Route...) {
			ground = ground.AddPoint(r2.Point{X: at.X, Y: at.Y})
		}
	}
	const border, headroom = 10, 2.5 // metres
	mapped := ground.ExpandedByMargin(border)
	b.root.set("mapped", literal(fmt.Sprintf("AABB(%s, -1, %s, %s, %v, %s)",
		spelt(mapped.X.Lo), spelt(-mapped.Y.Hi), spelt(mapped.Size().X), headroom, spelt(mapped.Size().Y))))
	size := r3.Vector{X: ground.Size().Y + margin, Y: ground.Size().X + margin, Z: thickness}
	centre := r3.Vector{X: ground.Center().X, Y: ground.Center().Y, Z: -thickness / 2.0}
	look := Look{Colour: color.RGBA{150, 155, 145, 255}}
	floor := b.add(b.root, "Floor", "StaticBody3D").set("position", place(centre))
	b.makeSolid(floor, look, size)
	b.draw(floor, look, size, false)
}

func (b *builder) addRoute(name string, points []r3.Vector) *node {
	route := b.add(b.root, name, "Node3D")
	for i, point := range points {
		b.add(route, fmt.Sprint("Point ", i+1), "Marker3D").set("position", place(point))
	}
	return route
}

func (b *builder) addRole(role *playback.Role) (host *node) {
	kind, size, at := role.Kind, cmp.Or(role.Size, role.Kind.Size), role.Position
	var body *node
	if c, isAgent := b.characters[kind.Name]; isAgent {
		at.Z += (standing(kind.Size).Z - size.Z) / 2
		host = b.instance(b.root, role.ID, c.file)
		body, b.variables[role.ID] = b.change(host, "Body"), c.variables
	} else {
		host, body = b.addThing(role, size)
	}
	host.set("position", place(at), "rotation", rotation(role.Heading))
	if body != nil {
		body.set("id", role.ID, "states", scene.Split(role.State))
	}
	return host
}

// addThing adds a body that is no agent. Scenery gets no node by which agents would see it.
func (b *builder) addThing(role *playback.Role, size r3.Vector) (host, body *node) {
	kind, sort := role.Kind, "Node3D"
	isSolid := kind.Solid && !b.isCarried(kind)
	if isSolid {
		sort = "StaticBody3D"
	}
	host = b.add(b.root, role.ID, sort)
	if isSolid {
		b.makeSolid(host, b.Looks[kind.Name], size)
	}
	b.draw(host, b.Looks[kind.Name], size, false)
	if kind.Scenery && role.Pattern == nil {
		return host, nil
	}
	host.groups = []string{kind.Name}
	body = b.addBody(&b.document, host, kind, size)
	b.variables[role.ID] = b.addVariables(&b.document, host, kind.Variables, b.variablesOf(kind))
	return host, body
}

func (b *builder) isCarried(kind *playback.Kind) bool {
	return slices.ContainsFunc(b.Scene.Cast, func(role playback.Role) bool {
		return slices.ContainsFunc(role.Kind.Actions, func(a playback.Action) bool {
			return a.Target == kind.Name && (a.Effect.Verb == playback.Get || a.Effect.Verb == playback.Throw)
		})
	})
}
