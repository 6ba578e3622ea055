package main

import (
	"github.com/spf13/cobra"

	"understudy/engines/export"
	"understudy/internal/report"
)

func installInUnity(command *cobra.Command, project string) error {
	folder, notes, err := export.InstallUnityPackage(project)
	if err != nil {
		return err
	}
	if err := report.Lines(command.ErrOrStderr(), notes); err != nil {
		return err
	}
	return report.Lines(command.OutOrStdout(), []string{
		"Installed the package in " + folder + ". It is untested in the engine.",
		`Export a behaviour to the target "program" below Assets, and drag it into a character's Understudy > Agent.`})
}
