package welcome

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/scene"
)

// picture shows a moment of a sample. It is blank if that cannot be played, and choosing the sample then says why.
func picture(sample string, at scene.Time, fromAbove bool, size fyne.Size) *canvas.Image {
	const sharpness = 1.5
	shown := &canvas.Image{FillMode: canvas.ImageFillCover, CornerRadius: 6}
	shown.SetMinSize(size)
	if still, err := still(sample, at, fromAbove, int(size.Width*sharpness), int(size.Height*sharpness)); err == nil {
		shown.Image = still
	}
	return shown
}

func still(sample string, at scene.Time, fromAbove bool, width, height int) (image.Image, error) {
	const planHeight = 20 // metres
	p, err := project.OpenSample(sample)
	if err != nil {
		return nil, err
	}
	first := p.Scenes[0]
	world, err := p.World(first, nil, 0)
	for err == nil && world.Frame().Time < at && !world.Done() {
		err = world.Step()
	}
	if err != nil {
		return nil, err
	}
	trainee := world.Frame().Body(first.Trainee)
	camera := render.Chase(trainee)
	if fromAbove {
		camera = render.TopDown(trainee.Position, planHeight)
	}
	return render.Still(width, height, p.Snapshot(first, world.Frame()), camera), nil
}
