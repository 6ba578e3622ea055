package main

import (
	"github.com/spf13/cobra"

	"understudy/engines/drive"
	"understudy/internal/project"
)

func driveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drive FILE.comb",
		Short: "Act for an outside simulator: a frame of JSON in, an action out",
		Args:  arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			comb, err := project.ReadCombFile(args[0])
			if err != nil {
				return err
			}
			return drive.Serve(comb, command.InOrStdin(), command.OutOrStdout(), command.ErrOrStderr())
		},
	}
}
