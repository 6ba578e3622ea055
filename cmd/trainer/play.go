package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"understudy/internal/commands/film"
	"understudy/internal/project"
	"understudy/scene"
)

func playCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "play PROJECT",
		Short:   "Play a scene with no window, into a take, a GIF or a PNG",
		Example: "  trainer play school --scene town --follow blue --chase -o town.gif",
		Args:    arguments(1, 1),
	}
	var shoot film.Shoot
	flags, seed := command.Flags(), seedFlag(command)
	name := flags.String("scene", "", "the `NAME` of the scene (default the project's first)")
	path := flags.StringP("output", "o", "",
		"the `FILE` to write: a .csv take, a .gif, a .png of the last moment, or .oworld events for an animator")
	seconds := flags.Float64("seconds", 0, "how long to play (default the scene's duration)")
	flags.StringVar(&shoot.Follow, "follow", "", "the `ID` of the body to watch (default the trainee)")
	flags.BoolVar(&shoot.Chase, "chase", false, "look from behind that body, and not from above")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if *seconds < 0 || math.IsNaN(*seconds) {
			return usageError(command, fmt.Sprintf("--seconds is %g, but must be above zero", *seconds))
		}
		shoot.Seed, shoot.Duration = *seed, scene.Seconds(*seconds)
		if shoot.Project, err = project.Open(args[0]); err != nil {
			return err
		}
		if shoot.Scene, err = shoot.Project.Scene(*name); err != nil {
			return err
		}
		warn(command, shoot.Project.Doubts())
		if *path != "" {
			if err := shoot.Save(command.Context(), outputFile(command, "output", "")); err != nil {
				return err
			}
		}
		return shoot.Tell(command.Context(), command.OutOrStdout())
	}
	return command
}
