package film

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/drawing/guides"
	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/explain"
	"understudy/internal/project/output"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

const (
	width, height = 800, 450
	framePeriod   = 4 * playback.Tick
	endlessScene  = 30 * scene.Second
)

// A Shoot says what to play and how to look at it.
type Shoot struct {
	Project  *project.Project
	Scene    *project.Scene
	Comb     *combs.Comb // runs its kind in place of the project's, if not nil
	Seed     int64
	Duration scene.Time // zero for the scene's own
	Follow   string     // the id of the body to watch; empty for the trainee
	Chase    bool       // look from behind that body, and not from above
}

// play runs the scene and calls each for every step, the first and the last included.
func (s Shoot) play(ctx context.Context, each func(*playback.World) error) (*playback.World, error) {
	world, err := s.Project.World(s.Scene, s.Comb, s.Seed)
	if err == nil && world.Scene().Role(s.watched()) == nil {
		var ids []string
		for _, role := range s.Scene.Cast {
			ids = append(ids, role.ID)
		}
		return nil, &diag.Error{Cause: fmt.Sprintf("the scene %q has no body %q to follow", s.Scene.Name, s.watched()),
			Remedy: prose.Suggest(s.watched(), ids, "Use the id of one of its cast.")}
	}
	for ; err == nil; err = world.Step() {
		if err = each(world); err != nil || world.Frame().Time >= s.end() || s.Duration == 0 && world.Done() {
			break
		}
		if err = ctx.Err(); err != nil {
			break
		}
	}
	return world, err
}

func (s Shoot) end() scene.Time {
	switch {
	case s.Duration > 0:
		return s.Duration
	case s.Scene.Duration > 0:
		return s.Scene.Duration
	}
	return endlessScene
}

// watched is the id of the body that the shoot follows.
func (s Shoot) watched() string {
	if s.Follow != "" {
		return s.Follow
	}
	return s.Scene.Trainee
}

// behaviour returns the comb that runs a kind, or nil.
func (s Shoot) behaviour(kind string) *combs.Comb {
	if s.Comb != nil && s.Comb.Kind == kind {
		return s.Comb
	}
	return s.Project.Combs[kind]
}

// Save plays the scene into a file, whose ending decides its sort.
func (s Shoot) Save(ctx context.Context, file output.File) error {
	var film func(context.Context) ([]byte, error)
	switch strings.ToLower(filepath.Ext(file.Path)) {
	case ".csv":
		file.Sort, film = output.Take, s.take
	case ".gif":
		file.Sort, film = output.Picture, s.gif
	case ".png":
		file.Sort, film = output.Picture, s.png
	case ".oworld":
		file.Sort, film = output.Events, s.oworld
	default:
		return &diag.Error{File: file.Path, Cause: "the name does not say what to write",
			Remedy: "End it in .csv for a take, in .gif or .png, or in .oworld for an animator's events."}
	}
	if err := file.Check(); err != nil {
		return err
	}
	data, err := film(ctx)
	if err != nil {
		return err
	}
	return file.Write(data)
}

func (s Shoot) take(ctx context.Context) ([]byte, error) {
	var tape *recorder.Recorder
	_, err := s.play(ctx, func(world *playback.World) error {
		if tape == nil {
			tape = recorder.New(world)
			tape.Notes["driver"] = "behaviour"
		}
		tape.Capture()
		if fault, is := errors.AsType[*diag.Error](tape.Overflow()); is {
			return &diag.Error{Cause: fmt.Sprintf("after %v s, %s", tape.Take().Duration(), fault.Cause),
				Remedy: "Play less of it with --seconds, or give the scene fewer bodies."}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return tracks.Format(s.Project.Takes.Stamped(tape.Take())), nil
}

func (s Shoot) gif(ctx context.Context) ([]byte, error) {
	var file bytes.Buffer
	animation, renderer := render.NewGIF(&file), render.Renderer{Supersample: 2}
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	operator := s.newOperator()
	_, err := s.play(ctx, func(world *playback.World) error {
		operator.listen(world)
		if world.Frame().Time%framePeriod != 0 {
			return nil
		}
		snapshot, camera := s.shot(world, operator)
		renderer.Draw(picture, snapshot, camera)
		return animation.Add(picture, framePeriod)
	})
	if err == nil {
		err = animation.Close()
	}
	return file.Bytes(), err
}

// png pictures the scene's last moment.
func (s Shoot) png(ctx context.Context) ([]byte, error) {
	operator := s.newOperator()
	world, err := s.play(ctx, func(world *playback.World) error {
		operator.listen(world)
		return nil
	})
	if err != nil {
		return nil, err
	}
	snapshot, camera := s.shot(world, operator)
	var file bytes.Buffer
	err = render.WritePNG(&file, render.Still(width*3/2, height*3/2, snapshot, camera))
	return file.Bytes(), err
}

// shot shows the watched body with its thresholds, and says why it acts.
func (s Shoot) shot(world *playback.World, operator *operator) (*render.Snapshot, render.Camera) {
	body := world.Frame().Body(s.watched())
	snapshot, decision := s.Project.Snapshot(s.Scene, world.Frame()), world.Decision(body.ID)
	overlay := &snapshot.Overlay
	overlay.Agent = body.ID
	explain.Decision(overlay, body.ID, decision)
	overlay.Caption = fmt.Sprintf("%.1f s   %s", world.Frame().Time.Seconds(), s.reason(world, explain.Caption))
	if comb := s.behaviour(body.Kind); comb != nil {
		overlay.Near, overlay.Medium = comb.Thresholds.Value("near", ""), comb.Thresholds.Value("medium", "")
	}
	if automaton, _ := world.Behaviour(body.ID); automaton != nil && decision.Movement() != nil {
		sketch := guides.Acting(cmp.Or(automaton.View(), world.View()), body.ID, decision.Motion)
		for _, guide := range sketch.Guides(sketch.Movement) {
			overlay.Guides = append(overlay.Guides, guide.Guide)
		}
	}
	if operator.minds {
		s.showMinds(snapshot, world, &operator.voices)
	}
	if snapshot.SideOn {
		return snapshot, render.SideOf(operator.follower.Follow(body, world.Frame().Time).Position)
	}
	if s.Chase {
		return snapshot, snapshot.Unblocked(render.Chase(operator.follower.Follow(body, world.Frame().Time)), body)
	}
	return snapshot, render.TopDown(body.Position, s.planHeight())
}

// planHeight is how many metres a picture from above shows: fewer of a scene that is all within a room.
func (s Shoot) planHeight() float64 {
	const least, most = 14, 56
	bounds := r2.EmptyRect()
	for _, role := range s.Scene.Cast {
		bounds = bounds.AddPoint(r2.Point{X: role.Position.X, Y: role.Position.Y})
	}
	if len(s.Scene.Routes)+len(s.Scene.Roads) > 0 {
		return most
	}
	return max(least, min(most, 1.2*max(bounds.Size().Y, bounds.Size().X*height/width)))
}

// reason tells what the watched body does now, and why.
func (s Shoot) reason(world *playback.World, tell func(condnet.Decision, *combs.Comb) string) string {
	if errand := world.Errand(s.watched()); errand != nil && errand.Progress() == playback.Going {
		return cmp.Or(world.Decision(s.watched()).Brief(), "move or stand") + ", as directed"
	}
	return tell(world.Decision(s.watched()), s.behaviour(world.Frame().Body(s.watched()).Kind))
}
