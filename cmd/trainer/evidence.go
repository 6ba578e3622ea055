package main

import (
	"github.com/spf13/cobra"

	"understudy/internal/project"
	"understudy/internal/report"
	"understudy/recorder/learn"
)

func evidenceCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "evidence FILE.comb TAKE...",
		Short: "Show the moments of takes that support and contradict each tooth",
		Args:  arguments(2, -1),
	}
	agent, asJSON := agentFlag(command), command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		var c report.Case
		if c.Comb, err = project.ReadCombFile(args[0]); err != nil {
			return err
		}
		reader, err := readerFor(command, c.Comb, args[0])
		if err != nil {
			return err
		}
		if c.Takes, err = reader.Lessons(args[1:], *agent); err != nil {
			return err
		}
		if c.Takes, err = reader.Shown(c.Takes, *agent); err != nil {
			return err
		}
		reader.TellMisfits(c.Takes, *agent)
		if c.Evidence, err = learn.Weigh(command.Context(), c.Comb, c.Takes, learn.Options{Agent: *agent}); err != nil {
			return err
		}
		if *asJSON {
			return c.WriteJSON(command.OutOrStdout())
		}
		return c.Write(command.OutOrStdout())
	}
	return command
}
