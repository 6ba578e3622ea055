package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"understudy/internal/project"
	"understudy/internal/project/output"
	"understudy/internal/project/rename"
	"understudy/internal/report"
	"understudy/scene/tracks"
	"understudy/xstl"
)

func renameCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "rename PROJECT kind|state|action|event|variable OLD NEW",
		Short: "Change a name throughout a project. Old takes still read",
		Example: "  trainer rename school kind car vehicle\n  trainer rename dungeon action walk prowl --kind wolf\n" +
			"  trainer rename school --take school/takes/old.csv -o today.csv",
	}
	flags := command.Flags()
	dryRun := flags.Bool("dry-run", false, "list the lines that would change, and write nothing")
	kind := flags.String("kind", "", "rename the action or the variable of this `KIND` alone")
	world := flags.Bool("world", false, "rename the variable of the world alone")
	take := flags.String("take", "", "rename nothing, but copy the take in `FILE` with the names that the project has today")
	copyPath := flags.StringP("output", "o", "", "the `FILE` to write that copy to")
	command.Args = func(command *cobra.Command, args []string) error {
		switch {
		case flags.Changed("kind") && (*kind == "" || *world):
			return usageError(command, "--kind needs the name of a kind, and does not go with --world")
		case *take == "" && *copyPath == "":
			return arguments(4, 4)(command, args)
		case *take == "" || *copyPath == "" || *dryRun || *kind != "" || *world:
			return usageError(command, "--take and -o go together, and with no other flag")
		}
		return arguments(1, 1)(command, args)
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		p, err := project.Open(args[0])
		if err != nil {
			return err
		}
		if *take == "" {
			change := project.Rename{Sort: xstl.Sort(args[1]), From: args[2], To: args[3], Of: *kind}
			if *world {
				change.Of = project.TheWorld
			}
			return runRename(command, p, change, *dryRun)
		}
		reader, err := readerFor(command, nil)
		if err != nil {
			return err
		}
		reader.Project = p
		current, err := reader.Take(*take)
		if err != nil {
			return err
		}
		return outputFile(command, "output", output.Take).Write(tracks.Format(current))
	}
	return command
}

func runRename(command *cobra.Command, p *project.Project, change project.Rename, dryRun bool) error {
	var plan *rename.Plan
	var err error
	if dryRun {
		plan, err = rename.Prepare(p, change)
	} else {
		// An interrupt must not come between two files.
		_, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		plan, err = rename.Save(p, change)
	}
	if err != nil {
		return err
	}
	for _, note := range plan.Notes {
		fmt.Fprintln(command.ErrOrStderr(), report.Printable(note))
	}
	return plan.Tell(command.OutOrStdout(), dryRun)
}
