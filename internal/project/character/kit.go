package character

import (
	"bytes"
	"cmp"
	"embed"
	"io/fs"
	"math"
	"path"
	"slices"
	"text/template"

	"github.com/golang/geo/r2"

	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/setting"
	"understudy/scene"
)

//go:embed files
var files embed.FS

// names fill the templates.
type names struct {
	Name               string // of the character
	Player, PlayerKind string
	Foe                string // the kind of an enemy, or empty
	SideOn             bool
}

// A kit is all that a character brings.
type kit struct {
	name   string
	sideOn bool
	kinds  []*schema.Kind
	scene  schema.Scene
	script []byte
}

func kitOf(c Character, s setting.Setting, n names) (k *kit, err error) {
	fill := func(ending string) ([]byte, error) {
		file := path.Join("files", c.folder, string(s)+ending)
		if _, err := fs.Stat(files, file); err != nil {
			file = path.Join("files", c.folder, "usual"+ending)
		}
		source, err := template.ParseFS(files, file)
		if err != nil {
			return nil, err
		}
		var text bytes.Buffer
		err = source.Execute(&text, n)
		return text.Bytes(), err
	}
	decode := func(ending string, into any) error {
		text, err := fill(ending)
		if err != nil {
			return err
		}
		doc, err := project.Decode(c.folder+ending, text, into)
		if err != nil {
			return err
		}
		return doc.Err()
	}
	var declared schema.Project
	k = &kit{name: n.Name, sideOn: n.SideOn}
	k.script, err = fill(".script")
	if err = cmp.Or(err, decode(".kinds", &declared), decode(".scene", &k.scene)); err != nil {
		return nil, err
	}
	k.kinds = slices.DeleteFunc(declared.Kinds, func(kind *schema.Kind) bool {
		return kind.Name != n.PlayerKind && !slices.ContainsFunc(k.scene.Cast, func(b *schema.Body) bool { return b.Kind == kind.Name })
	})
	return k, nil
}

// stage puts the kit's bodies in a scene, clear of what the designer has built there.
func (k *kit) stage(written *schema.Scene, obstacles []scene.Box) {
	written.Trainee, written.StartsWith, written.Script = k.name, "", k.name
	written.About, written.Duration = cmp.Or(written.About, k.scene.About), k.scene.Duration
	var ids []string
	for _, body := range written.Cast {
		ids = append(ids, body.ID)
	}
	for _, body := range k.scene.Cast {
		at := k.clearPlace(body.At.Flat(), obstacles)
		body.ID, body.At = unused(body.ID, ids), schema.Point{at.X, at.Y}
	}
	written.Cast = append(k.scene.Cast, written.Cast...)
}

func obstaclesOf(s *project.Scene) (boxes []scene.Box) {
	for _, role := range s.Cast {
		if role.Kind.Solid && role.ID != s.Player {
			boxes = append(boxes, new(scene.Body{Position: role.Position, Heading: role.Heading, Size: role.Size}).Box())
		}
	}
	return boxes
}

// clearPlace is the nearest to a wanted one, in whole metres from it, that has room for a character. With none, it is the wanted one.
func (k *kit) clearPlace(wanted r2.Point, obstacles []scene.Box) r2.Point {
	const farthest, room = 8, 0.6 // metres
	best, least := wanted, math.Inf(1)
	for x := -farthest; x <= farthest; x++ {
		for y := -farthest; y <= farthest; y++ {
			shift := r2.Point{X: float64(x), Y: float64(y)}
			spot := new(scene.Body{}).Box()
			spot.Centre.X, spot.Centre.Y = wanted.X+shift.X, wanted.Y+shift.Y
			if k.sideOn { // it keeps to its level
				shift.Y, spot.Centre.Y, spot.Centre.Z = 0, 0, wanted.Y+2*room
			}
			if shift.Norm() < least && !slices.ContainsFunc(obstacles, func(box scene.Box) bool { return box.Gap(&spot) < room }) {
				best, least = wanted.Add(shift), shift.Norm()
			}
		}
	}
	return best
}
