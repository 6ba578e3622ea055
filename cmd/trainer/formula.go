package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"understudy/internal/report"
	"understudy/xstl"
)

func formulaCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "formula FORMULA",
		Short: "Check an XSTL formula, and print it in ASCII, in symbols and in plain words",
		Args:  arguments(1, 1),
	}
	combPath := combFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		comb, err := optionalComb(*combPath)
		if err != nil {
			return err
		}
		formula, err := comb.Vocabulary.Parse(args[0])
		if err == nil {
			_, err = formula.Uses(comb.Thresholds)
		}
		if err != nil {
			return err
		}
		out := command.OutOrStdout()
		fmt.Fprintf(out, "ASCII    %s\nsymbols  %s\nwords    %s\n", formula, formula.Symbols(), report.Printable(formula.Words()))
		if _, err := new(xstl.Stimuli).Add(formula, comb.Thresholds); err != nil {
			fmt.Fprintf(out, "\nIt can be judged on a take, but cannot be a stimulus.\n%v\n", err)
		}
		return nil
	}
	return command
}
