package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"understudy/condnet/combs"
	"understudy/condnet/inventory"
	"understudy/internal/project"
	"understudy/internal/report"
	"understudy/scene"
	"understudy/xstl"
)

func evalCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "eval FORMULA TAKE",
		Short: "Print whether an XSTL formula holds in each frame of a take",
		Example: "  trainer eval 'a pedestrian is in front and near' take.csv\n" +
			"  trainer eval 'always no pedestrian is touching' take.csv --why 0",
		Args: arguments(2, 2),
	}
	agent, combPath := agentFlag(command), combFlag(command)
	readSenses := sensesFlag(command, "those of --comb")
	why := command.Flags().Float64("why", 0, "explain the value at time `T`, in seconds, and print nothing else")
	command.RunE = func(command *cobra.Command, args []string) error {
		comb, err := optionalComb(*combPath)
		if err != nil {
			return err
		}
		formula, err := comb.Vocabulary.Parse(args[0])
		if err != nil {
			return err
		}
		reader, err := readerFor(command, comb, *combPath)
		if err != nil {
			return err
		}
		reader.Names.AddFormula(formula)
		take, err := reader.Take(args[1])
		if err != nil {
			return err
		}
		trainee, err := take.Trainee(*agent)
		if err != nil && *agent != "" { // a formula may need no trainee
			return err
		}
		senses, err := readSenses()
		if err != nil {
			return err
		}
		known, err := perceivedBy(comb, senses, take, *agent)
		if err != nil {
			return err
		}
		evaluation, err := formula.Over(known, *agent, comb.Thresholds)
		if err != nil {
			return err
		}
		warn(command, inventory.Of(take, trainee).Warnings(take.Name, slices.DeleteFunc(formula.Names(), comb.Believes)))
		if command.Flags().Changed("why") {
			if known == take {
				trainee = ""
			}
			return explain(command, evaluation, take, *why, trainee)
		}
		values := make([]string, len(take.Frames))
		for i := range values {
			holds, err := evaluation.Holds(command.Context(), i)
			if err != nil {
				return fmt.Errorf("at %v s: %w", take.Frames[i].Time, err)
			}
			values[i] = strconv.FormatBool(holds)
		}
		return printByFrame(command.OutOrStdout(), take, values)
	}
	return command
}

// explain names the agent through whose mind the take is seen, unless that is empty.
func explain(command *cobra.Command, evaluation *xstl.Evaluation, take *scene.Take, seconds float64, perceiver string) error {
	first, last := take.Frames[0].Time, take.Frames[len(take.Frames)-1].Time
	if !(seconds >= first.Seconds() && seconds <= last.Seconds()) {
		return usageError(command, fmt.Sprintf("--why is %g, but the take runs from %v s to %v s", seconds, first, last))
	}
	frame := take.FrameAt(scene.Seconds(seconds))
	reason, err := evaluation.Why(command.Context(), frame)
	if err != nil {
		return err
	}
	if perceiver != "" {
		perceiver = ", as " + report.Printable(perceiver) + " perceives it"
	}
	fmt.Fprintf(command.OutOrStdout(), "at %v s%s\n", take.Frames[frame].Time, perceiver)
	for line := range strings.SplitSeq(reason.String(), "\n") {
		fmt.Fprintln(command.OutOrStdout(), report.Printable(line))
	}
	return nil
}

func combFlag(command *cobra.Command) *string {
	return command.Flags().String("comb", "", "take the thresholds, phrases, senses and beliefs from this comb `FILE`")
}

// optionalComb gives the standard thresholds and vocabulary for an empty path.
func optionalComb(path string) (*combs.Comb, error) {
	if path == "" {
		return &combs.Comb{}, nil
	}
	return project.ReadCombFile(path)
}
