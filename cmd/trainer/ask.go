package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project/output"
	"understudy/internal/report"
	"understudy/scene/tracks"
)

func askCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "ask TAKE...",
		Short: "Stage the scene that tells apart the combs that fit some takes, and take your answer",
		Example: "  trainer ask take.csv\n  trainer ask take.csv --answer go -o answer.csv\n" +
			"  trainer learn -o car.comb take.csv answer.csv",
		Args: arguments(1, -1),
	}
	command.Flags().StringP("output", "o", "", "the `FILE` to write the staged scene to, as a take")
	answer, l := command.Flags().String("answer", "", "the `ACTION` that is right at the end of that scene, or nothing"), newLesson(command)
	command.RunE = func(command *cobra.Command, paths []string) error {
		file := outputFile(command, "output", output.Take, paths...)
		if *answer != "" && file.Path == "" {
			return usageError(command, "-o must name the take that is to hold the answer")
		}
		if err := file.Check(); err != nil {
			return err
		}
		readings, err := l.learn(command, paths, file.Path)
		if err != nil {
			return err
		}
		question, err := readings[0].Question(command.Context())
		if err != nil {
			return err
		}
		if question == nil {
			if file.Path != "" {
				warn(command, []string{file.Path + " is not written, as there is no question."})
			}
			return report.Lines(command.OutOrStdout(), []string{"No other comb fits nearly as well, so there is nothing to ask."})
		}
		var answers []string
		for _, action := range question.Actions {
			answers = append(answers, cmp.Or(action, "nothing"))
		}
		take, last := question.Scene, "Answer with --answer and one of: "+strings.Join(answers, ", ")+"."
		if at := slices.Index(answers, *answer); at >= 0 {
			take, last = question.Answer(question.Actions[at]), fmt.Sprintf("Learn again with %s among the takes.", file.Path)
		} else if *answer != "" {
			return &diag.Error{Cause: fmt.Sprintf("%q is not one of the answers", *answer), Remedy: prose.Suggest(*answer, answers, last)}
		}
		if file.Path != "" {
			if err := file.Write(tracks.Format(take)); err != nil {
				return err
			}
		}
		return report.Lines(command.OutOrStdout(), []string{question.Text, last})
	}
	return command
}
