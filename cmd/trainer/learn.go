package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"understudy/internal/project/learning"
	"understudy/internal/project/output"
	"understudy/internal/report"
	"understudy/recorder/learn"
)

func learnCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "learn -o FILE.comb TAKE...",
		Short: "Learn a behaviour from takes, or change one, and print its teeth",
		Example: "  trainer learn -o car.comb takes/*.csv\n" +
			"  trainer learn -o car.comb --into car.comb --change add honk.csv",
		Args: arguments(1, -1),
	}
	command.Flags().StringP("output", "o", "", "the comb `FILE` to write")
	l := newLesson(command)
	command.RunE = func(command *cobra.Command, paths []string) error {
		file := outputFile(command, "output", output.Comb, paths...)
		if file.Path == "" {
			return usageError(command, "-o must name the comb file to write")
		}
		if err := file.Check(); err != nil {
			return err
		}
		result, err := l.learn(command, paths, file.Path)
		if err != nil {
			return err
		}
		if len(result.Comb.Includes()) > 0 && !sameFile(filepath.Dir(file.Path), filepath.Dir(l.into)) {
			return usageError(command, fmt.Sprintf("%s includes other files, so -o must name a file in its folder", l.into))
		}
		if err := file.Write(result.Comb.Format()); err != nil {
			return err
		}
		if lines := report.Rehearsal(result.Rehearsal, l.takes).Lines(); lines != nil {
			if err := report.Lines(command.OutOrStdout(), append(lines, "")); err != nil {
				return err
			}
		}
		if err := report.Teeth(command.OutOrStdout(), result.Comb); err != nil {
			return err
		}
		if l.Into != nil {
			if err := l.tellChange(command, result); err != nil {
				return err
			}
		}
		return l.tellDoubts(command, result)
	}
	return command
}

func (l *lesson) tellChange(command *cobra.Command, result *learn.Result) error {
	out := command.OutOrStdout()
	fmt.Fprintln(out)
	if err := report.Changes(out, report.Diff(l.Into, result.Comb)); err != nil || len(l.Earlier) == 0 {
		return err
	}
	l.Earlier = learning.WithoutOverruled(l.Earlier, l.Into)
	before, err := learn.Weigh(command.Context(), l.Into, l.Earlier, learn.Options{Channels: l.Channels})
	if err != nil {
		return err
	}
	after, err := learn.Weigh(command.Context(), result.Comb, l.Earlier, learn.Options{Channels: l.Channels})
	if err != nil {
		return err
	}
	return report.Lines(out, report.Case{Comb: result.Comb, Takes: l.Earlier, Evidence: after}.Broken(before))
}

func (l *lesson) tellDoubts(command *cobra.Command, result *learn.Result) error {
	const mostTold, fewTakes = 5, 3
	evidence, err := learn.Weigh(command.Context(), result.Comb, learning.WithoutOverruled(l.takes, result.Comb), l.Options)
	if err != nil {
		return err
	}
	doubts := report.Case{Comb: result.Comb, Takes: l.takes, Evidence: evidence}.Doubts()
	if len(doubts) > mostTold {
		doubts = append(doubts[:mostTold], fmt.Sprintf(`And %d more. "trainer evidence" lists them.`, len(doubts)-mostTold))
	}
	warn(command, doubts)
	if len(l.takes) > fewTakes { // looking for a question takes as long as learning
		return nil
	}
	question, err := result.Question(command.Context())
	if question != nil {
		fmt.Fprintf(command.ErrOrStderr(), "Other combs fit too. %s\nTo answer, run \"trainer ask\" on the same takes.\n",
			report.Printable(question.Text))
	}
	return err
}
