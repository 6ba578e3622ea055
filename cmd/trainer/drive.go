package main

import (
	"github.com/spf13/cobra"

	"understudy/condnet"
	"understudy/engines/drive"
)

func driveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drive FILE.comb",
		Short: "Act for an outside simulator: a frame of JSON in, an action out",
		Args:  arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			comb, err := condnet.ParseFile(args[0])
			if err != nil {
				return err
			}
			return drive.Serve(comb, command.InOrStdin(), command.OutOrStdout(), command.ErrOrStderr())
		},
	}
}
