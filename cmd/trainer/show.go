package main

import (
	"github.com/spf13/cobra"

	"understudy/internal/project"
	"understudy/internal/report"
)

func showCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "show FILE.comb",
		Short: "Print a behaviour's teeth in plain words",
		Args:  arguments(1, 1),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON, with each stimulus in XSTL too")
	command.RunE = func(command *cobra.Command, args []string) error {
		comb, err := project.ReadCombFile(args[0])
		switch {
		case err != nil:
			return err
		case *asJSON:
			return report.TeethJSON(command.OutOrStdout(), comb)
		}
		return report.Teeth(command.OutOrStdout(), comb)
	}
	return command
}
