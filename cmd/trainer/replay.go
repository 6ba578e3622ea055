package main

import (
	"encoding/csv"
	"io"

	"github.com/spf13/cobra"

	"understudy/condnet"
	"understudy/playback"
	"understudy/scene"
	"understudy/scene/takefile"
)

func replayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "replay FILE.comb TAKE",
		Short: "Print what a behaviour would do in each frame of a take",
		Args:  arguments(2, 2),
	}
	agent, seed := agentFlag(command), seedFlag(command)
	command.Flags().Lookup("seed").Usage += " (default the take's own seed, or else 0)"
	command.RunE = func(command *cobra.Command, args []string) error {
		comb, err := condnet.ParseFile(args[0])
		if err != nil {
			return err
		}
		net, err := condnet.Compile(comb)
		if err != nil {
			return err
		}
		reader, err := readerFor(command, comb, args[0])
		if err != nil {
			return err
		}
		take, trainee, err := takeAndTrainee(reader, args[1], *agent)
		if err != nil {
			return err
		}
		reader.TellMisfits([]*scene.Take{take}, trainee)
		if !command.Flags().Changed("seed") {
			*seed = take.Seed()
		}
		actions, err := playback.Replay(net, take, trainee, *seed)
		if err != nil {
			return err
		}
		return printByFrame(command.OutOrStdout(), take, actions)
	}
	return command
}

func seedFlag(command *cobra.Command) *int64 {
	return command.Flags().Int64("seed", 0, "fixes the random choices")
}

// printByFrame prints "t,value" for each frame.
func printByFrame(out io.Writer, take *scene.Take, values []string) error {
	rows := make([][]string, len(values))
	for i, value := range values {
		rows[i] = []string{take.Frames[i].Time.String(), takefile.Guard(value)}
	}
	return csv.NewWriter(out).WriteAll(rows)
}
