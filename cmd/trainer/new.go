package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"understudy/internal/base/filename"
	"understudy/internal/project"
)

func newCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "new DIR",
		Short:   "Create a project, empty or from a sample",
		Example: "  trainer new school --sample driving-school",
		Args:    arguments(1, 1),
	}
	sample := command.Flags().String("sample", "", "the `NAME` of the sample to copy")
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := filename.CheckPath(args[0]); err != nil {
			return err
		}
		if _, err := project.Create(args[0], *sample); err != nil {
			return err
		}
		_, err := fmt.Fprintf(command.OutOrStdout(), "Created %s. Open it with: trainer studio %q\n", args[0], args[0])
		return err
	}
	return command
}
