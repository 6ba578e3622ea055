package film

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/output"
	"understudy/internal/report"
	"understudy/internal/verify"
	"understudy/playback"
	"understudy/recorder/learn"
)

// What the demo shows of its sample.
const (
	demoSample = "driving-school"
	demoScene  = "town"
	demoStar   = "blue"
	demoRuns   = 70
)

// Demo does the whole job on the sample: it learns from the takes, plays
// a scene that none of them shows, verifies, and writes the comb and its pictures to dir. It returns how verification came out.
func Demo(ctx context.Context, dir string, out io.Writer) (verify.Status, error) {
	if err := output.MakeFolder(dir); err != nil {
		return "", err
	}
	files := []struct {
		output.File
		about string
		make  func(Shoot, context.Context) ([]byte, error)
	}{
		{output.File{Path: filepath.Join(dir, "car.comb"), Sort: output.Comb}, "the behaviour, as text", Shoot.combText},
		{output.File{Path: filepath.Join(dir, "net.png"), Sort: output.Picture}, "its condition-event net", Shoot.netPNG},
		{output.File{Path: filepath.Join(dir, "town.gif"), Sort: output.Picture}, "the scene being played", Shoot.gif},
	}
	for _, file := range files {
		if err := file.Check(); err != nil {
			return "", err
		}
	}
	shoot, err := demoShoot(ctx, out)
	if err != nil {
		return "", err
	}
	fmt.Fprintf(out, "\nPlaying the scene %q, which no take shows:\n\n", demoScene)
	if err := shoot.Tell(ctx, out); err != nil {
		return "", err
	}
	found, err := demoVerification(ctx, shoot, out)
	if err != nil {
		return "", err
	}
	fmt.Fprintln(out)
	for _, file := range files {
		file.Tell = func(news string) { fmt.Fprintln(out, news) }
		data, err := file.make(shoot, ctx)
		if err == nil {
			err = file.Write(data)
		}
		if err != nil {
			return "", err
		}
		fmt.Fprintf(out, "Wrote %s: %s.\n", file.Path, file.about)
	}
	return found.Status(), nil
}

func (s Shoot) combText(context.Context) ([]byte, error) { return s.Comb.Format(), nil }

func demoVerification(ctx context.Context, shoot Shoot, out io.Writer) (*verify.Report, error) {
	fmt.Fprint(out, "\nVerifying it:\n\n")
	taught := *shoot.Project
	taught.Combs = map[string]*combs.Comb{shoot.Comb.Kind: shoot.Comb}
	found, err := verify.Project(ctx, &taught, verify.Options{Runs: demoRuns})
	if err != nil {
		return nil, err
	}
	return found, found.WriteText(out)
}

func demoShoot(ctx context.Context, out io.Writer) (shoot Shoot, err error) {
	shoot = Shoot{Follow: demoStar, Chase: true}
	if shoot.Project, err = project.OpenSample(demoSample); err != nil {
		return shoot, err
	}
	if shoot.Scene, err = shoot.Project.Scene(demoScene); err != nil {
		return shoot, err
	}
	kind := shoot.Project.TraineeKind(shoot.Scene)
	takes, err := shoot.Project.Takes.Of(kind.Name, nil)
	if err != nil {
		return shoot, err
	}
	fmt.Fprintf(out, "Learning to drive from %d takes by a scripted driver:\n\n", len(takes))
	if shoot.Comb, err = learn.Comb(ctx, takes, learn.Options{Channels: kind.Channels()}); err != nil {
		return shoot, err
	}
	return shoot, report.Teeth(out, shoot.Comb)
}

// netPNG pictures the comb's net, marked as it is when a tooth first acts for the watched body.
func (s Shoot) netPNG(ctx context.Context) ([]byte, error) {
	net, err := condnet.Compile(s.Comb)
	if err != nil {
		return nil, err
	}
	automaton, acted := net.NewAutomaton(s.watched(), s.Seed), errors.New("a tooth acts")
	_, err = s.play(ctx, func(world *playback.World) error {
		var decision condnet.Decision
		if decision, err = automaton.Step(world.View()); err == nil && decision.FirstTooth() != "" {
			return acted
		}
		return err
	})
	if err != nil && !errors.Is(err, acted) {
		return nil, err
	}
	picture, err := render.NewNetPicture(s.Comb, 1)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = render.WritePNG(&file, picture.Draw(automaton.Marked))
	return file.Bytes(), err
}
