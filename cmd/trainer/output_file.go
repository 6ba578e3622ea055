package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"understudy/internal/project/output"
	"understudy/internal/report"
)

// outputFile is the file that a flag names. It must be none of the inputs, nor the file of any other flag.
func outputFile(command *cobra.Command, flag string, sort output.Sort, inputs ...string) output.File {
	file := output.File{Path: command.Flag(flag).Value.String(), Sort: sort, Others: inputs, Tell: outputTeller(command)}
	command.Flags().Visit(func(other *pflag.Flag) {
		// A comb is changed in place by naming it after both --into and -o.
		if placeholder, _ := pflag.UnquoteUsage(other); placeholder == "FILE" && other.Name != flag && other.Name != "into" {
			file.Others = append(file.Others, other.Value.String())
		}
	})
	return file
}

func outputTeller(command *cobra.Command) func(string) {
	return func(news string) { fmt.Fprintln(command.ErrOrStderr(), report.Printable(news)) }
}
