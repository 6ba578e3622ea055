package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"understudy/engines/export"
	"understudy/internal/report"
)

func addonCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "addon GAME",
		Short: "Install the addon in a Godot 4 game, or bring it up to date",
		Args:  arguments(1, 1),
	}
	command.Long = command.Short + ". GAME is the folder that has project.godot."
	command.RunE = func(command *cobra.Command, args []string) error {
		done, err := export.InstallAddon(args[0])
		if err != nil {
			return err
		}
		if err := export.NoteTrainer(); err != nil {
			done.Notes = append(done.Notes, fmt.Sprintf("The addon cannot be told where trainer is (%v). Put trainer on the PATH.", err))
		}
		if err := report.Lines(command.ErrOrStderr(), done.Notes); err != nil {
			return err
		}
		return report.Lines(command.OutOrStdout(), []string{
			"Installed and enabled the addon in " + done.Addon + ". The nodes are in " + done.Nodes + ".",
			"Open the game in Godot, or reload it if it is open. Then select a character, and press Teach in the Understudy dock."})
	}
	return command
}
