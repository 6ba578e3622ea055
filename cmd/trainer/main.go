package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"understudy/internal/base/diag"
	"understudy/internal/base/release"
)

// The exit statuses.
const (
	statusFault     = 1
	statusBadInput  = 2
	statusNoVerdict = 3
)

func main() { os.Exit(run()) }

func run() (status int) {
	defer func() {
		if fault := recover(); fault != nil {
			fmt.Fprintf(os.Stderr, "trainer: internal error: %v\n  Your files are as they were. "+
				"Set UNDERSTUDY_TRACE=1 to see where it arose, and please report it.\n", fault)
			status = statusBadInput
			if os.Getenv("UNDERSTUDY_TRACE") != "" {
				debug.PrintStack()
			}
		}
	}()
	root, out := rootCommand(), &stdout{}
	root.SetOut(out)
	err := root.ExecuteContext(context.Background())
	if lost := out.fault.Load(); lost != nil {
		err = lost
	}
	if err != nil {
		if v := (verdict{}); errors.As(err, &v) {
			if v.words != "" {
				fmt.Fprintln(os.Stderr, "trainer: "+v.words)
			}
			return v.status
		}
		// A message about a file begins with its name, where editors look for it.
		if fault := (*diag.Error)(nil); !errors.As(err, &fault) || fault.File == "" {
			fmt.Fprint(os.Stderr, "trainer: ")
		}
		fmt.Fprintln(os.Stderr, strings.TrimSpace(err.Error()))
		return statusBadInput
	}
	return 0
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "trainer",
		Short: "Understudy learns a readable behaviour from a take or two",
		Long: "Understudy learns a readable behaviour from a take or two.\n" +
			`With no command it opens the studio. "trainer demo" shows the whole job with no window.`,
		Version:       release.Version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          runStudio,
	}
	root.PersistentPreRunE = composeArguments
	root.SetVersionTemplate("trainer {{.Version}}\n")
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error { return usageError(command, err.Error()) })
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows opens the studio
	root.AddCommand(studioCommand(), demoCommand(), newCommand(), importCommand(), describeCommand(), evalCommand(), formulaCommand(),
		learnCommand(), askCommand(), evidenceCommand(), showCommand(), diffCommand(), renameCommand(), recoverCommand(),
		procedureCommand(), teachCommand(), replayCommand(),
		serveCommand(), joinCommand(), watchCommand(), credentialsCommand(), verifyCommand(), workerCommand(), checkCommand(),
		exportCommand(), addonCommand(), driveCommand(), playCommand(), benchCommand(), versionCommand())
	return root
}

func usageError(command *cobra.Command, cause string) error {
	return &diag.Error{Cause: cause, Remedy: "Usage: " + command.UseLine()}
}

// arguments accepts from least to most arguments. A negative most sets no limit.
func arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(command, "an argument is missing")
		case most >= 0 && len(args) > most:
			return usageError(command, fmt.Sprintf("%q is one argument too many", args[most]))
		}
		return nil
	}
}

func agentFlag(command *cobra.Command) *string {
	return command.Flags().String("agent", "", "the `ID` of the trainee, if the take does not show which body it is")
}
