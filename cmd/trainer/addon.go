package main

import (
	"github.com/spf13/cobra"

	"understudy/engines/export"
	"understudy/internal/report"
)

func addonCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "addon GAME",
		Short: "Install the addon in a Godot 4 game or a Unity project, or bring it up to date",
		Args:  arguments(1, 1),
	}
	command.Long = command.Short + ". GAME is the folder that has project.godot, or Assets."
	command.RunE = func(command *cobra.Command, args []string) error {
		if export.IsUnityProject(args[0]) {
			return installInUnity(command, args[0])
		}
		done, err := export.InstallAddon(args[0])
		if err != nil {
			return err
		}
		done.NoteTrainer()
		if err := report.Lines(command.ErrOrStderr(), done.Notes); err != nil {
			return err
		}
		return report.Lines(command.OutOrStdout(), done.Lines())
	}
	return command
}
