package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"understudy/condnet/check"
	"understudy/condnet/pnml"
	"understudy/internal/project"
	"understudy/internal/report"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Explore every marking of a comb, a procedure or a PNML net",
		Long: `Explore every marking of a comb, a procedure or a PNML net.

A PNML file is refused if it holds something that may bear on what can fire and is not read, such as time, data or colours.
The exit status is 0 if it passes, 1 for a fault, 2 if the file is refused, and 3 if the budget runs out before a verdict.`,
		Args: arguments(1, 1),
	}
	flags := command.Flags()
	asJSON, only := flags.Bool("json", false, "print JSON"), flags.String("only", "", "with `deadlock`, skip quasi-liveness and liveness")
	megabytes := flags.Int64("memory", check.DefaultMemory>>20, "the budget, in `MB`")
	limit := flags.Duration("time", 0, "the budget in time, as in 90s (default none)")
	command.RunE = func(command *cobra.Command, args []string) error {
		switch {
		case *only != "" && *only != "deadlock":
			return usageError(command, fmt.Sprintf("--only is %q, but can only be deadlock", *only))
		case *megabytes < 1 || *megabytes > 1<<30 || *limit < 0:
			return usageError(command, "a budget must be above zero")
		}
		ctx := command.Context()
		if *limit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, *limit)
			defer cancel()
		}
		told := time.Now()
		result, err := checkFile(ctx, args[0], check.Options{Memory: *megabytes << 20, OnlyDeadlock: *only != "", Progress: func(states int) {
			if time.Since(told) > 3*time.Second {
				told = time.Now()
				fmt.Fprintf(command.ErrOrStderr(), "%d markings so far\n", states)
			}
		}})
		if result == nil {
			return err
		}
		write := report.Check
		if *asJSON {
			write = report.CheckJSON
		}
		return errors.Join(write(command.OutOrStdout(), result), verdictOf(len(result.Faults) > 0, err != nil, "Raise --memory or --time."))
	}
	return command
}

func checkFile(ctx context.Context, path string, options check.Options) (*check.Result, error) {
	if strings.EqualFold(filepath.Ext(path), ".comb") {
		comb, err := project.ReadCombFile(path)
		if err != nil {
			return nil, err
		}
		return check.Comb(ctx, comb, options)
	}
	if isProcedure(path) {
		program, err := project.LoadProcedure(path)
		if err != nil {
			return nil, err
		}
		return program.Check(ctx, options)
	}
	net, err := pnml.Load(path)
	if err != nil {
		return nil, err
	}
	return net.Check(ctx, options)
}

// A verdict ends a command whose check did not pass, with an exit status of its own.
type verdict struct {
	status int
	words  string
}

func (v verdict) Error() string { return v.words }

// verdictOf is nil for a check that passed. A fault is a verdict, even if the check could not finish.
func verdictOf(faulty, unfinished bool, remedy string) error {
	switch {
	case faulty && unfinished:
		return verdict{statusFault, "it found a fault, and then ran out of its budget. " + remedy}
	case faulty:
		return verdict{status: statusFault}
	case unfinished:
		return verdict{statusNoVerdict, "it ran out of its budget, so there is no verdict. " + remedy}
	}
	return nil
}
