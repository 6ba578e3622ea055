package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"understudy/internal/project"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/tracks"
)

func learnCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "learn -o FILE.comb TAKE...",
		Short:   "Learn a behaviour from takes, and print its teeth",
		Example: "  trainer learn -o car.comb takes/*.csv",
		Args:    arguments(1, -1),
	}
	output, agent := command.Flags().StringP("output", "o", "", "the comb `FILE` to write"), agentFlag(command)
	command.RunE = func(command *cobra.Command, paths []string) (err error) {
		if *output == "" {
			return usageError(command, "-o must name the comb file to write")
		}
		takes := make([]*scene.Take, len(paths))
		for i, path := range paths {
			// The second happens when the comb's name is forgotten before *.csv.
			if sameFile(path, *output) || strings.EqualFold(filepath.Ext(*output), ".csv") {
				return usageError(command, fmt.Sprintf("-o names %s, which is a take and would be replaced", *output))
			}
			if takes[i], err = tracks.Load(path); err != nil {
				return err
			}
		}
		comb, err := learn.Comb(command.Context(), takes, learn.Options{Agent: *agent})
		if err != nil {
			return err
		}
		if err := project.WriteFile(*output, comb.Format()); err != nil {
			return err
		}
		return report.Teeth(command.OutOrStdout(), comb)
	}
	return command
}

func sameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
