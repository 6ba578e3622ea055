package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"understudy/internal/base/release"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the program's version",
		Args:  arguments(0, 0),
		Run: func(command *cobra.Command, _ []string) {
			fmt.Fprintln(command.OutOrStdout(), "trainer", release.Version())
		},
	}
}
