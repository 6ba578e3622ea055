package main

import (
	"errors"

	"github.com/spf13/cobra"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/recorder"
	"understudy/scene"
)

// sensesFlag returns a function that gives nil unless the flag was set.
func sensesFlag(command *cobra.Command, otherwise string) func() (*scene.Senses, error) {
	text := command.Flags().String("senses", "",
		"the agent's `SENSES`, such as \"sight 12 m, memory 8 s\", or \"unlimited\" (default "+otherwise+")")
	return func() (*scene.Senses, error) {
		switch {
		case !command.Flags().Changed("senses"):
			return nil, nil
		case *text == "unlimited":
			return &scene.Senses{}, nil
		}
		senses, err := combs.ParseSenses(*text)
		if fault := (*diag.Error)(nil); errors.As(err, &fault) {
			return nil, &diag.Error{Cause: "in --senses, " + fault.Cause, Remedy: fault.Remedy}
		}
		return &senses, err
	}
}

// perceivedBy returns the take as an agent with the comb's mind knew it. Other senses may stand in for the comb's.
func perceivedBy(comb *combs.Comb, senses *scene.Senses, take *scene.Take, agent string) (*scene.Take, error) {
	if senses != nil {
		comb = comb.Clone()
		comb.Senses = *senses
	}
	if !comb.HasMind() {
		return take, nil
	}
	trainee, err := take.Trainee(agent)
	if err != nil {
		return nil, err
	}
	return recorder.Perceived(take, trainee, comb)
}
