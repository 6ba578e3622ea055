package film

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"understudy/condnet"
	"understudy/internal/disk"
	"understudy/internal/project"
	"understudy/internal/render"
	"understudy/internal/report"
	"understudy/internal/verification"
	"understudy/playback"
	"understudy/recorder/learn"
	"understudy/scene/diag"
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
func Demo(ctx context.Context, dir string, out io.Writer) (verification.Status, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", diag.FileError(dir, err)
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
	for _, file := range []struct {
		name, about string
		make        func(context.Context) ([]byte, error)
	}{
		{"car.comb", "the behaviour, as text", func(context.Context) ([]byte, error) { return shoot.Comb.Format(), nil }},
		{"net.png", "its condition-event net", shoot.netPNG},
		{"town.gif", "the scene being played", shoot.gif},
	} {
		path := filepath.Join(dir, file.name)
		data, err := file.make(ctx)
		if err == nil {
			err = disk.WriteFile(path, data)
		}
		if err != nil {
			return "", err
		}
		fmt.Fprintf(out, "Wrote %s: %s.\n", path, file.about)
	}
	return found.Status(), nil
}

func demoVerification(ctx context.Context, shoot Shoot, out io.Writer) (*verification.Report, error) {
	fmt.Fprint(out, "\nVerifying it:\n\n")
	taught := *shoot.Project
	taught.Combs = map[string]*condnet.Comb{shoot.Comb.Kind: shoot.Comb}
	found, err := verification.Project(ctx, &taught, verification.Options{Runs: demoRuns})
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
	takes, err := shoot.Project.Takes(kind.Name, nil)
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
	net, err := s.Comb.Compile()
	if err != nil {
		return nil, err
	}
	automaton, acted := net.NewAutomaton(s.watched(), s.Seed), errors.New("a tooth acts")
	_, err = s.play(ctx, func(world *playback.World) error {
		var decision condnet.Decision
		if decision, err = automaton.Step(world.View()); err == nil && len(decision.Acts) > 0 && decision.Acts[0].Tooth != "" {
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
