package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"understudy/condnet/inventory"
	"understudy/internal/report"
	"understudy/recorder"
	"understudy/scene"
	"understudy/xstl"
)

var pointsPerSide = map[string]int{"centre": 1, "corners": 2, "lattice": 3}

func describeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "describe TAKE",
		Short:   "Tell a take as timed XSTL assertions, and in plain words",
		Example: "  trainer describe take.csv --about pedestrian",
		Args:    arguments(1, 1),
	}
	flags, agent, combPath := command.Flags(), agentFlag(command), combFlag(command)
	about := flags.StringArray("about", nil, "keep to the bodies with this kind or id; give it once for each `NAME`")
	points := flags.String("points", "centre", "the `POINTS` of the agent from which walkthroughs start: centre, corners or lattice")
	full := flags.Bool("full", false, "tell every body in every stretch, and not only those that changed")
	readSenses := sensesFlag(command, "those of --comb, or else of the take's note")
	asJSON := flags.Bool("json", false, "print JSON, with one whole formula for each stretch")
	command.RunE = func(command *cobra.Command, args []string) error {
		if pointsPerSide[*points] == 0 {
			return usageError(command, fmt.Sprintf("--points is %q, but must be centre, corners or lattice", *points))
		}
		if *full && *asJSON {
			warn(command, []string{"--full changes nothing, as --json always tells every body."})
		}
		comb, err := optionalComb(*combPath)
		if err != nil {
			return err
		}
		reader, err := readerFor(command, comb, *combPath)
		if err != nil {
			return err
		}
		take, trainee, err := takeAndTrainee(reader, args[0], *agent)
		if err != nil {
			return err
		}
		known := inventory.Of(take, trainee)
		for _, name := range *about {
			if !known.Has(xstl.BodyName, name) {
				warn(command, known.Warnings(take.Name, []xstl.Name{{Sort: xstl.KindName, Text: name}}))
			}
		}
		senses, err := readSenses()
		if err == nil && senses == nil && *combPath == "" {
			senses = new(scene.Senses)
			*senses, err = recorder.NotedSenses(take)
		}
		if err == nil {
			take, err = perceivedBy(comb, senses, take, trainee)
		}
		if err != nil {
			return err
		}
		describer := recorder.Describer{Agent: trainee, Thresholds: comb.Thresholds, Points: pointsPerSide[*points], About: *about}
		if *asJSON {
			return report.DescriptionJSON(command.OutOrStdout(), describer.Take(take))
		}
		return report.Description(command.OutOrStdout(), describer.Take(take), *full)
	}
	return command
}
