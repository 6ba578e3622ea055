package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"understudy/internal/project/store"
)

func recoverCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "recover PROJECT",
		Short: "Take as your own the unsaved work that came with a project, after it was moved or left by release 0.1",
		Args:  arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := store.AdoptForeignWork(args[0]); err != nil {
				return err
			}
			_, err := fmt.Fprintln(command.OutOrStdout(), "Any unfinished save has been taken back. The studio will bring back the unsaved work.")
			return err
		},
	}
}
