package main

import (
	"github.com/spf13/cobra"

	"understudy/internal/commands/film"
)

func demoCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "demo",
		Short: "Learn the driving-school sample, play, verify and draw it, with no window",
		Args:  arguments(0, 0),
	}
	dir := command.Flags().StringP("output", "o", "understudy-demo", "the `DIR` to write to")
	command.RunE = func(command *cobra.Command, _ []string) error {
		status, err := film.Demo(command.Context(), *dir, command.OutOrStdout())
		if err != nil {
			return err
		}
		return exitOf(status)
	}
	return command
}
