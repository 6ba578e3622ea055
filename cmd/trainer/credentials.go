package main

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"understudy/internal/base/diag"
	"understudy/internal/live/bus"
	"understudy/internal/project/output"
)

func credentialsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "credentials agent ID | viewer | designer | worker | host --key FILE -o FILE",
		Short:   "Make the file with which one client logs in",
		Example: "  trainer credentials agent blue --key world.key -o blue.json",
		Args:    arguments(1, 2),
	}
	keyFile := command.Flags().String("key", "", "the server's key `FILE`, which is created if need be")
	path := command.Flags().StringP("output", "o", "", "the `FILE` to write")
	configure := command.Flags().Bool("nats-config", false, "also print this user's entry for a NATS server of your own")
	command.RunE = func(command *cobra.Command, args []string) error {
		user := args[0]
		switch {
		case *keyFile == "" || *path == "":
			return usageError(command, "--key and -o are both needed")
		case user == "agent" && len(args) == 2:
			user = bus.AgentUser(args[1])
		case len(args) == 2 || !slices.Contains([]string{bus.Viewer, bus.Designer, bus.Worker, bus.Host}, user):
			return usageError(command, fmt.Sprintf("%q is not a user", args))
		}
		key, err := bus.LoadKey(*keyFile, true)
		if err != nil {
			return err
		}
		if _, err := bus.LoadKey(*path, false); err == nil {
			return &diag.Error{File: *path, Cause: "this file is there already, and may be a key", Remedy: "Name another with -o."}
		}
		credentials := key.Issue(user)
		text, _ := json.Marshal(credentials) // it is two strings
		if err := outputFile(command, "output", output.Credentials).Write(append(text, '\n')); err != nil {
			return err
		}
		if *configure {
			fmt.Fprint(command.OutOrStdout(), credentials.Configuration())
		}
		return nil
	}
	return command
}
