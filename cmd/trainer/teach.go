package main

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"understudy/internal/commands/teaching"
	"understudy/internal/report"
	"understudy/internal/verify"
)

func teachCommand() *cobra.Command {
	command := &cobra.Command{Use: "teach", Short: "Learn from takes that were recorded in a game's editor, and keep or check them",
		Args: cobra.NoArgs}
	command.RunE = func(command *cobra.Command, _ []string) error {
		return usageError(command, `"learn", "keep", "discard" or "check" is missing`)
	}
	learn := teachStep("learn", "Propose what the new takes change, and print the rehearsal and the difference", teachLearn)
	learn.Flags().String("from", "", "the comb `FILE` to start from, if the folder has none")
	keep := teachStep("keep", "Make the proposal the behaviour, and keep the new takes", teachKeep)
	keep.Flags().Int("reading", 1, "the `NUMBER` of the reading to keep")
	command.AddCommand(learn, keep, teachStep("discard", "Set the new takes aside", teachDiscard),
		teachStep("check", "Check the folder's requirements on its takes", teachCheck))
	return command
}

// A teachAnswer is what a step prints: the value as JSON, or else the lines.
type teachAnswer struct {
	value any
	lines []string
	exit  error
}

func teachStep(name, short string, step func(*cobra.Command, *teaching.Folder) (teachAnswer, error)) *cobra.Command {
	command := &cobra.Command{Use: name + " DIR", Short: short, Args: arguments(1, 1)}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(command *cobra.Command, args []string) error {
		folder, err := teaching.Open(args[0])
		if err != nil {
			return err
		}
		answer, err := step(command, folder)
		switch {
		case err != nil:
		case *asJSON:
			err = json.NewEncoder(command.OutOrStdout()).Encode(answer.value)
		default:
			err = report.Lines(command.OutOrStdout(), answer.lines)
		}
		if err != nil {
			return err
		}
		return answer.exit
	}
	return command
}

func teachLearn(command *cobra.Command, folder *teaching.Folder) (teachAnswer, error) {
	proposal, err := folder.Learn(command.Context(), command.Flag("from").Value.String())
	if err != nil {
		return teachAnswer{}, err
	}
	var lines []string
	for i, reading := range proposal.Readings {
		if len(proposal.Readings) > 1 {
			lines = append(lines, fmt.Sprintf("--reading %d", i+1))
		}
		lines = slices.Concat(lines, reading.Rehearsal, reading.Changes, reading.Doubts)
	}
	return teachAnswer{value: proposal, lines: append(lines, proposal.Warnings...)}, nil
}

func teachKeep(command *cobra.Command, folder *teaching.Folder) (teachAnswer, error) {
	number, err := command.Flags().GetInt("reading")
	if err != nil {
		return teachAnswer{}, err
	}
	resource, notes, err := folder.Keep(number)
	value := map[string]any{"resource": resource, "notes": append([]string{}, notes...)}
	return teachAnswer{value: value, lines: append(notes, resource)}, err
}

func teachDiscard(_ *cobra.Command, folder *teaching.Folder) (teachAnswer, error) {
	takes, err := folder.Discard()
	return teachAnswer{value: map[string]any{"takes": append([]string{}, takes...)}, lines: takes}, err
}

func teachCheck(command *cobra.Command, folder *teaching.Folder) (teachAnswer, error) {
	findings, err := folder.Check(command.Context())
	answer, worst := teachAnswer{value: map[string]any{"findings": findings}}, verify.Passed
	for _, finding := range findings {
		answer.lines = append(answer.lines, fmt.Sprintf("%s: %s", finding.Status, finding.Requirement))
		for _, line := range finding.Lines {
			answer.lines = append(answer.lines, "  "+line)
		}
		if worst != verify.Failed && finding.Status != verify.Passed {
			worst = finding.Status
		}
	}
	answer.exit = exitOf(worst)
	return answer, err
}
