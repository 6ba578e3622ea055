package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"understudy/internal/project"
	"understudy/internal/project/output"
	"understudy/internal/report"
	"understudy/internal/verify"
	"understudy/playback/procedure"
	"understudy/xstl"
)

func isProcedure(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

func procedureCommand() *cobra.Command {
	command := &cobra.Command{Use: "procedure", Short: "Learn a team's procedure from takes, or judge a take by one", Args: cobra.NoArgs}
	command.RunE = func(command *cobra.Command, _ []string) error {
		return usageError(command, `"learn" or "judge" is missing`)
	}
	command.AddCommand(learnProcedureCommand(), judgeCommand())
	return command
}

func learnProcedureCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "learn -o FILE.yaml TAKE...",
		Short: "Learn a procedure from performances of it, and print its steps",
		Args:  arguments(1, -1),
	}
	command.Flags().StringP("output", "o", "", "the `FILE` to write")
	ignored := command.Flags().StringSlice("ignore", nil, "the `ACTIONS` that are no steps, such as walking")
	command.RunE = func(command *cobra.Command, args []string) error {
		file := outputFile(command, "output", output.Procedure, args...)
		if !isProcedure(file.Path) {
			return usageError(command, "-o must name a .yaml file")
		}
		reader, err := readerFor(command, nil, file.Path)
		if err != nil {
			return err
		}
		reader.Names.Add(xstl.ActionName, *ignored...)
		takes, err := reader.Takes(args)
		if err != nil {
			return err
		}
		warnOfAbsent(command, "--ignore", xstl.ActionName, *ignored, takes)
		learned, err := procedure.Learn(strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path)), takes,
			func(action string) bool { return slices.Contains(*ignored, action) })
		if err != nil {
			return err
		}
		if err := file.Write(project.FormatProcedure(learned)); err != nil {
			return err
		}
		return report.Lines(command.OutOrStdout(), report.StepLines(learned))
	}
	return command
}

func judgeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "judge FILE.yaml TAKE",
		Short: "Report the steps that a take missed or took out of order",
		Args:  arguments(2, 2),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(command *cobra.Command, args []string) error {
		program, err := project.LoadProcedure(args[0])
		if err != nil {
			return err
		}
		reader, err := readerFor(command, nil, args[0])
		if err != nil {
			return err
		}
		for step := range program.Procedure().AllSteps() {
			reader.Names.Add(xstl.ActionName, step.Action)
			reader.Names.Add(xstl.KindName, step.Target)
			reader.Names.AddFormula(step.When)
		}
		take, err := reader.Take(args[1])
		if err != nil {
			return err
		}
		judged, write := program.Judge(take), report.Performance
		if *asJSON {
			write = report.PerformanceJSON
		}
		if err := write(command.OutOrStdout(), judged); err != nil {
			return err
		}
		if gap := verify.Unjudged(program, take); gap != nil && judged.Clean() {
			return verdict{statusNoVerdict, "not checked: " + gap.Cause + ". " + gap.Remedy}
		}
		return verdictOf(!judged.Clean(), false, "")
	}
	return command
}
