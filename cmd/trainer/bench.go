package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"understudy/condnet/combs"
	"understudy/internal/commands/city"
	"understudy/playback"
	"understudy/scene"
)

func benchCommand() *cobra.Command {
	command := &cobra.Command{Use: "bench crowd --agents N", Short: "Measure how many trained agents this machine can run",
		Args: arguments(1, 1)}
	const mostAgents, mostWorkers = 1_000_000, 1024
	var options city.Options
	flags, seed := command.Flags(), seedFlag(command)
	flags.IntVar(&options.Agents, "agents", 10_000, "the city has at least `N` cars")
	flags.IntVar(&options.Workers, "workers", 0, "how many goroutines share the work (default one for each core)")
	flags.Float64Var(&options.Rate, "rate", 0, "each car decides `N` times a second (default in every step)")
	seconds := flags.Float64("seconds", 60, "how long to simulate")
	asJSON := flags.Bool("json", false, "print JSON")
	command.RunE = func(command *cobra.Command, args []string) error {
		switch {
		case args[0] != "crowd":
			return usageError(command, fmt.Sprintf("there is no benchmark %q", args[0]))
		case options.Agents < 1 || options.Agents > mostAgents:
			return usageError(command, fmt.Sprintf("--agents is %d, but must be from 1 to %d", options.Agents, mostAgents))
		case options.Workers < 0 || options.Workers > mostWorkers:
			return usageError(command, fmt.Sprintf("--workers is %d, but must be from 1 to %d", options.Workers, mostWorkers))
		case combs.CheckRate(options.Rate) != nil:
			return combs.CheckRate(options.Rate)
		case !(*seconds >= playback.Tick.Seconds()):
			return usageError(command, fmt.Sprintf("--seconds is %g, but must be at least one step of %v", *seconds, playback.Tick))
		}
		var finish func()
		options.Seed, options.Duration = *seed, scene.Seconds(*seconds)
		options.Progress, finish = progress("simulating")
		result, err := city.Measure(command.Context(), options)
		finish()
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(command.OutOrStdout()).Encode(result)
		}
		return result.Tell(command.OutOrStdout())
	}
	return command
}
