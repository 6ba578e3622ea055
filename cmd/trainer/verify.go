package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/output"
	"understudy/internal/verify"
	"understudy/scene/tracks"
)

func verifyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "verify PROJECT",
		Short: "Replay the lessons, test the requirements in varied scenes, and check the nets",
		Long: "Replay the lessons, test the requirements in varied scenes, and check the nets.\n\n" +
			"The exit status is 0 if everything was checked and held, 1 if something failed, 2 for input that cannot be read,\n" +
			"and 3 if nothing failed but something could not be checked. The report then says why, and what to do.",
		Example: "  trainer verify school --html report.html\n  trainer verify school --take from-my-game.csv\n" +
			"  trainer verify school --nats nats://farm:4222 --credentials designer.json",
		Args: arguments(1, 1),
	}
	var options verify.Options
	flags, seed, agent := command.Flags(), seedFlag(command), agentFlag(command)
	flags.IntVar(&options.Runs, "runs", verify.UsualRuns, "the `NUMBER` of runs that the scenes share")
	flags.IntVar(&options.Workers, "workers", 0, "the `NUMBER` of runs at once (default one for each core)")
	flags.StringArrayVar(&options.Scenes, "scene", nil, "keep to the scene of this `NAME`; with --take, the scene that the take shows")
	takePath := flags.String("take", "", "check only the requirements, on the take in this `FILE`")
	asJSON := flags.Bool("json", false, "print JSON")
	flags.String("junit", "", "also write JUnit XML to this `FILE`")
	flags.String("html", "", "also write a page with pictures to this `FILE`")
	failures := flags.String("failures", "", "write the take of each failed run into this `DIR`")
	sharing := sharingFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if options.Runs < 1 || options.Workers < 0 {
			return usageError(command, "--runs and --workers must be above zero")
		}
		if *takePath != "" && len(options.Scenes) > 1 {
			return usageError(command, "a take shows one --scene")
		}
		if *takePath == "" && *agent != "" {
			return usageError(command, `--agent goes only with --take. To judge other agents, give a requirement their "kind"`)
		}
		junit, html := outputFile(command, "junit", output.Report), outputFile(command, "html", output.Report)
		if err := cmp.Or(sharing.check(command), junit.Check(), html.Check()); err != nil {
			return err
		}
		options.Seed = *seed
		found, err := verified(command, args[0], *takePath, *agent, options, sharing)
		if err != nil {
			return err
		}
		write := found.WriteText
		if *asJSON {
			write = found.WriteJSON
		}
		err = errors.Join(write(command.OutOrStdout()), writeReport(junit, found.WriteJUnit), writeReport(html, found.WriteHTML),
			writeFailures(command, *failures, found))
		if err != nil {
			return err
		}
		return exitOf(found.Status())
	}
	return command
}

// exitOf needs no words, as the report has told what to do.
func exitOf(status verify.Status) error {
	switch status {
	case verify.Failed:
		return verdict{status: statusFault}
	case verify.NotChecked:
		return verdict{status: statusNoVerdict}
	}
	return nil
}

func verified(command *cobra.Command, dir, takePath, agent string, options verify.Options, sharing *sharing) (*verify.Report, error) {
	p, err := project.Open(dir)
	if err != nil {
		return nil, err
	}
	if takePath != "" {
		return verifiedTake(command, p, takePath, agent, options.Scenes)
	}
	if len(p.Combs) == 0 && !slices.ContainsFunc(p.Scenes, func(s *project.Scene) bool { return s.Procedure != nil }) {
		return nil, &diag.Error{File: dir, Cause: "no kind has a behaviour yet, so there is nothing to verify",
			Remedy: "Teach one in the studio first."}
	}
	var finish func()
	options.Progress, finish = progress("Verifying")
	defer finish()
	if sharing.wanted() {
		return sharing.verify(command, p, options, finish)
	}
	return verify.Project(command.Context(), p, options)
}

// verifiedTake takes the recording to show the first of the scenes, if any is named.
func verifiedTake(command *cobra.Command, p *project.Project, path, agent string, scenes []string) (*verify.Report, error) {
	reader, err := readerFor(command, nil)
	if err != nil {
		return nil, err
	}
	reader.Project = p
	take, trainee, err := takeAndTrainee(reader, path, agent)
	if err != nil {
		return nil, err
	}
	if scenes != nil {
		shown, err := p.Scene(scenes[0])
		if err != nil {
			return nil, err
		}
		take.Notes["scene"] = shown.Name
	}
	return verify.Take(command.Context(), p, take, trainee)
}

func writeReport(file output.File, write func(io.Writer) error) error {
	if file.Path == "" {
		return nil
	}
	var text bytes.Buffer
	if err := write(&text); err != nil {
		return err
	}
	return file.Write(text.Bytes())
}

func writeFailures(command *cobra.Command, dir string, found *verify.Report) error {
	count := 0
	for _, c := range found.Checks {
		if dir == "" || c.Sight == nil || !c.InVariedScene() {
			continue
		}
		if err := output.MakeFolder(dir); err != nil {
			return err
		}
		count++
		c.Sight.Take.Notes["failure"] = fmt.Sprintf("%s at %g s", c.Name, c.Sight.Seconds)
		file := output.File{Path: filepath.Join(dir, fmt.Sprintf("%s-%d.csv", c.Subject, count)), Sort: output.Take, Tell: outputTeller(command)}
		if err := file.Write(tracks.Format(c.Sight.Take)); err != nil {
			return err
		}
	}
	return nil
}
