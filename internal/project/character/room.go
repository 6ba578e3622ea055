package character

import (
	"io/fs"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/internal/project/setting"
)

// A room is the scene that a setting starts with, and the kinds in it.
type room struct {
	setting setting.Setting
	files   fs.FS
	scene   *schema.Scene
	kinds   []*schema.Kind
}

// roomFor gives the top-down room to a setting that has none for characters.
func roomFor(s setting.Setting) (*room, error) {
	if s == "" || !s.Info().Characters {
		s = setting.TopDown
	}
	start, err := project.OpenStart(s)
	if err != nil {
		return nil, err
	}
	settings, err := editing.OpenSettings(start)
	if err != nil {
		return nil, err
	}
	first, err := editing.OpenScene(start, start.Scenes[0].Name)
	if err != nil {
		return nil, err
	}
	return &room{s, start.Folder.FS, first.Value, settings.Value.Kinds}, nil
}

func (r *room) player() *schema.Body {
	return r.scene.Cast[slices.IndexFunc(r.scene.Cast, func(b *schema.Body) bool { return b.ID == r.scene.Player })]
}

// build adds the room to a project as a scene, with whatever it needs that the project lacks.
func (r *room) build(d *editing.Draft, p *project.Project, name, playerKind string) error {
	schema.Find(r.kinds, r.player().Kind).Name = playerKind
	r.player().Kind = playerKind
	lacking := slices.DeleteFunc(r.kinds, func(kind *schema.Kind) bool { return p.Kind(kind.Name) != nil })
	if err := declare(d, lacking); err != nil {
		return err
	}
	if floor := r.scene.Background; floor != nil {
		if _, err := d.ReadFile(floor.Image); err != nil {
			picture, err := fs.ReadFile(r.files, floor.Image)
			if err != nil {
				return err
			}
			if err := d.PutFile(floor.Image, picture); err != nil {
				return err
			}
		}
	}
	if err := d.EditSettings(func(settings *schema.Project) { settings.FirstScene = p.Scenes[0].Name }); err != nil {
		return err
	}
	return d.PutScene(name, *r.scene)
}
