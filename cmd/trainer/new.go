package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"understudy/internal/base/filename"
	"understudy/internal/project"
	"understudy/internal/project/setting"
)

func newCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "new DIR",
		Short:   "Create a project: empty, from a starting point, or from a sample",
		Example: "  trainer new dungeon --setting top-down\n  trainer new school --sample driving-school",
		Args:    arguments(1, 1),
	}
	sample := command.Flags().String("sample", "", "the `NAME` of the sample to copy")
	start := command.Flags().String("setting", "", "the `NAME` of a starting point: "+strings.Join(setting.Names(), ", "))
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := filename.CheckPath(args[0]); err != nil {
			return err
		}
		var err error
		switch {
		case !command.Flags().Changed("setting"):
			_, err = project.Create(args[0], *sample)
		case *sample != "":
			err = usageError(command, "a project starts from --sample or from --setting, and not from both")
		default:
			_, err = project.CreateFor(args[0], setting.Setting(*start))
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(command.OutOrStdout(), "Created %s. Open it with: trainer studio %q\n", args[0], args[0])
		return err
	}
	return command
}
