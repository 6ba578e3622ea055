package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"understudy/condnet/combs"
	"understudy/condnet/inventory"
	"understudy/internal/commands/reading"
	"understudy/internal/report"
	"understudy/scene"
	"understudy/xstl"
)

// readerFor reads takes that are used with a comb, which may be nil, and with the project that one of the files lies in.
func readerFor(command *cobra.Command, comb *combs.Comb, files ...string) (*reading.Reader, error) {
	return reading.For(comb, func(warnings []string) { warn(command, warnings) }, files...)
}

func takeAndTrainee(reader *reading.Reader, path, agent string) (take *scene.Take, trainee string, err error) {
	if take, err = reader.Take(path); err == nil {
		trainee, err = take.Trainee(agent)
	}
	return take, trainee, err
}

// warnOfAbsent names what a flag names and no take has.
func warnOfAbsent(command *cobra.Command, flag string, sort xstl.Sort, names []string, takes []*scene.Take) {
	if len(names) == 0 {
		return
	}
	seen := &inventory.Inventory{}
	for _, take := range takes {
		for i := range take.Frames {
			seen.AddFrame(&take.Frames[i], "")
		}
	}
	for _, name := range names {
		warn(command, seen.Warnings(flag, []xstl.Name{{Sort: sort, Text: name}}))
	}
}

func warn(command *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(command.ErrOrStderr(), "warning: "+report.Printable(warning))
	}
}
