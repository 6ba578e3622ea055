package main

import (
	"encoding/csv"
	"io"

	"github.com/spf13/cobra"

	"understudy/condnet"
	"understudy/internal/project"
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
	motion := command.Flags().Bool("motion", false, "adds the wanted velocity and facing to each line: t,action,vx,vy,vz,facing")
	command.RunE = func(command *cobra.Command, args []string) error {
		comb, err := project.ReadCombFile(args[0])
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
		var rows [][]string
		err = playback.ReplayEach(net, take, trainee, *seed, func(decision condnet.Decision) {
			row := frameRow(&take.Frames[len(rows)], decision.Action())
			if *motion {
				row = append(row, motionCells(decision.Motion)...)
			}
			rows = append(rows, row)
		})
		if err != nil {
			return err
		}
		return csv.NewWriter(command.OutOrStdout()).WriteAll(rows)
	}
	return command
}

// motionCells gives a velocity and a facing. They are empty where the agent has no wish.
func motionCells(m *condnet.Motion) []string {
	if m == nil {
		return make([]string, 4)
	}
	sixDecimals := func(x float64) string { return scene.Seconds(x).String() }
	facing := ""
	if m.Faces {
		facing = sixDecimals(m.Facing)
	}
	return []string{sixDecimals(m.Velocity.X), sixDecimals(m.Velocity.Y), sixDecimals(m.Velocity.Z), facing}
}

func seedFlag(command *cobra.Command) *int64 {
	return command.Flags().Int64("seed", 0, "fixes the random choices")
}

// printByFrame prints "t,value" for each frame.
func printByFrame(out io.Writer, take *scene.Take, values []string) error {
	rows := make([][]string, len(values))
	for i, value := range values {
		rows[i] = frameRow(&take.Frames[i], value)
	}
	return csv.NewWriter(out).WriteAll(rows)
}

func frameRow(frame *scene.Frame, value string) []string {
	return []string{frame.Time.String(), takefile.Guard(value)}
}
