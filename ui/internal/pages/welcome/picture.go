package welcome

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/character"
	"understudy/internal/project/editing"
	"understudy/internal/project/setting"
	"understudy/scene"
)

// A shot is a moment of a project's first scene, and where it is seen from.
type shot struct {
	open   func() (*project.Project, error)
	at     scene.Time
	camera func(trainee *scene.Body) render.Camera
}

func sampleShot(name string, at scene.Time, fromAbove bool) shot {
	const planHeight = 20 // metres
	s := shot{func() (*project.Project, error) { return project.OpenSample(name) }, at, render.Chase}
	if fromAbove {
		s.camera = func(trainee *scene.Body) render.Camera { return render.TopDown(trainee.Position, planHeight) }
	}
	return s
}

// startShot shows a starting point as it is once it has an enemy, whom the player has come up to.
func startShot(s setting.Setting) shot {
	taken := shot{open: func() (*project.Project, error) { return withEnemy(s) }, camera: render.Chase}
	from := func(camera render.Camera) func(*scene.Body) render.Camera {
		return func(*scene.Body) render.Camera { return camera }
	}
	switch s {
	case setting.TopDown:
		taken.at, taken.camera = 27*scene.Second, from(render.Orbit(r3.Vector{X: 3.6, Y: 5, Z: 0.9}, 150, 32, 5.5))
	case setting.Stealth:
		taken.camera = from(render.TopDown(r3.Vector{X: -1.5, Y: -1}, 15))
	case setting.SideOn:
		taken.camera = from(render.Side(r3.Vector{X: 8, Z: 3}, 9))
	case setting.Team:
		taken.camera = from(render.Orbit(r3.Vector{Y: -1}, 75, 25, 10))
	case setting.Driving:
		taken.at = 9 * scene.Second
	}
	return taken
}

func withEnemy(s setting.Setting) (*project.Project, error) {
	p, err := project.OpenStart(s)
	if err != nil || !s.Info().Characters {
		return p, err
	}
	editor, err := editing.New(p)
	if err != nil {
		return nil, err
	}
	err = editor.Apply(character.Enemy.Label, func(d *editing.Draft) error {
		_, err := character.Add(d, p, p.Scenes[0], character.Enemy)
		return err
	})
	return editor.Project(), err
}

// picture is blank if the scene cannot be played, and choosing its card then says why.
func (s shot) picture(size fyne.Size) *canvas.Image {
	const sharpness = 1.5
	shown := &canvas.Image{FillMode: canvas.ImageFillCover, CornerRadius: 6}
	shown.SetMinSize(size)
	if still, err := s.still(int(size.Width*sharpness), int(size.Height*sharpness)); err == nil {
		shown.Image = still
	}
	return shown
}

func (s shot) still(width, height int) (image.Image, error) {
	p, err := s.open()
	if err != nil {
		return nil, err
	}
	first := p.Scenes[0]
	world, err := p.World(first, nil, 0)
	for err == nil && world.Frame().Time < s.at && !world.Done() {
		err = world.Step()
	}
	if err != nil {
		return nil, err
	}
	snapshot := p.Snapshot(first, world.Frame())
	if comb := p.Combs[p.TraineeKind(first).Name]; comb != nil && p.Setting.Info().Senses {
		snapshot.Overlay.Agent, snapshot.Overlay.Mind.Senses, snapshot.Without = first.Trainee, comb.Senses, render.AreaNamesLayer
	}
	return render.Still(width, height, snapshot, s.camera(world.Frame().Body(first.Trainee))), nil
}
