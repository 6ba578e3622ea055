package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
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
			"  trainer learn -o car.comb --into car.comb --change add honk.csv\n" +
			"  trainer learn -o new.comb --into car.comb --reading 2 correction.csv",
		Args: arguments(1, -1),
	}
	command.Flags().StringP("output", "o", "", "the comb `FILE` to write")
	chosen := command.Flags().Int("reading", 1, "the `NUMBER` of the reading to take, where a correction can be read in several ways")
	l := newLesson(command)
	command.RunE = func(command *cobra.Command, paths []string) error {
		file := outputFile(command, "output", output.Comb, paths...)
		if file.Path == "" {
			return usageError(command, "-o must name the comb file to write")
		}
		if *chosen < 1 || *chosen > 1 && l.into == "" {
			return usageError(command, "--reading counts from 1, and chooses among the readings of a correction of the comb that --into names")
		}
		if err := file.Check(); err != nil {
			return err
		}
		readings, err := l.learn(command, paths, file.Path)
		if err != nil {
			return err
		}
		if *chosen > len(readings) {
			count := prose.Count(len(readings), "reading", "readings")
			return &diag.Error{Cause: fmt.Sprintf("--reading is %d, but these takes have %s", *chosen, count),
				Remedy: "Run the command without it, and choose among those that it prints."}
		}
		result, inPlace := readings[*chosen-1], sameFile(file.Path, l.into)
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
		if err := l.tellOthers(command.OutOrStdout(), readings, *chosen, inPlace); err != nil {
			return err
		}
		return l.tellDoubts(command, result, *chosen == 1)
	}
	return command
}

// tellOthers prints what each reading but the chosen one would have changed.
func (l *lesson) tellOthers(out io.Writer, readings []*learn.Result, chosen int, inPlace bool) error {
	if len(readings) == 1 {
		return nil
	}
	advice := "To take another in its place, run the command again with its flag"
	if inPlace {
		advice += ", and with --into naming the .bak of the old comb"
	}
	fmt.Fprintf(out, "\nThat is reading %d of %d of your correction. %s.\n", chosen, len(readings), advice)
	for i, other := range readings {
		if i+1 == chosen {
			continue
		}
		fmt.Fprintf(out, "\n--reading %d\n", i+1)
		if err := report.Changes(out, report.Diff(l.Into, other.Comb)); err != nil {
			return err
		}
		if !slices.Equal(l.Into.Overrules, other.Comb.Overrules) {
			fmt.Fprintln(out, "It overrules earlier takes, where you did otherwise.")
		}
	}
	return nil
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

// tellDoubts also puts a question, if "trainer ask" would find the same one.
func (l *lesson) tellDoubts(command *cobra.Command, result *learn.Result, mayAsk bool) error {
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
	if !mayAsk || len(l.takes) > fewTakes { // looking for a question takes as long as learning
		return nil
	}
	question, err := result.Question(command.Context())
	if question != nil {
		fmt.Fprintf(command.ErrOrStderr(), "Other combs fit too. %s\nTo answer, run \"trainer ask\" on the same takes.\n",
			report.Printable(question.Text))
	}
	return err
}
