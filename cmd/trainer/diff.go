package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"understudy/internal/report"
)

func diffCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "diff OLD.comb NEW.comb",
		Short:   "Tell in plain words how two behaviours differ",
		Example: "  git difftool -y -x 'trainer diff' main -- '*.comb'",
		Args:    arguments(2, 2),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	includes := command.Flags().String("includes", "", "a `DIR` in which to look for included files that are not beside a comb")
	command.RunE = func(command *cobra.Command, args []string) error {
		files, out := report.Comparison{Before: args[0], After: args[1], Includes: *includes}, command.OutOrStdout()
		// git difftool hands over temporary copies, and says in BASE what they are copies of.
		if base := os.Getenv("BASE"); base != "" && os.Getenv("GIT_DIFFTOOL_EXTCMD") != "" {
			files.Includes = cmp.Or(*includes, filepath.Dir(base))
			if !*asJSON {
				fmt.Fprintln(out, report.Printable(base))
			}
		}
		changes, err := files.Diff()
		if err != nil {
			return err
		}
		for _, missing := range files.Missing {
			fmt.Fprintf(command.ErrOrStderr(), "warning: the included file %s was not found, so its teeth are left out\n", report.Printable(missing))
		}
		if *asJSON {
			return report.ChangesJSON(out, changes)
		}
		return report.Changes(out, changes)
	}
	return command
}
