package main

import (
	"github.com/spf13/cobra"

	"understudy/ui"
)

func studioCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "studio [PROJECT]",
		Short: "Open the window, on a project or on the welcome page",
		Args:  arguments(0, 1),
		RunE:  runStudio,
	}
}

func runStudio(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return ui.Run("")
	}
	return ui.Run(args[0])
}
