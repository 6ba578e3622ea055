package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"understudy/internal/base/release"
	"understudy/internal/live/bus"
	"understudy/internal/verify/farm"
)

func workerCommand() *cobra.Command {
	const mostSlots = 1024
	command := &cobra.Command{
		Use:     "worker",
		Short:   `Play the runs that "trainer verify" shares out`,
		Example: "  trainer worker --nats nats://farm:4222 --credentials worker.json",
		Args:    arguments(0, 0),
	}
	flags, dialling := command.Flags(), diallingFlags(command, localServer)
	slots := flags.Int("workers", 0, "the `NUMBER` of runs at once (default one for each core)")
	name := flags.String("name", "", "the `NAME` that verifications know it by (default the machine's, and the process's number)")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if *slots < 0 || *slots > mostSlots {
			return usageError(command, fmt.Sprintf("--workers must be from 1 to %d", mostSlots))
		}
		machine, _ := os.Hostname() // the number will do without it
		working := farm.Working{Name: cmp.Or(*name, fmt.Sprint(machine, "-", os.Getpid())), Version: release.Version(),
			Slots: cmp.Or(*slots, runtime.GOMAXPROCS(0)), Tell: teller(command)}
		ctx, stop := untilInterrupted(command)
		defer stop()
		link, err := dialWhenThere(ctx, *dialling, working.Tell)
		if link == nil {
			return err
		}
		defer link.Close()
		return farm.Work(ctx, link, working)
	}
	return command
}

// dialWhenThere waits for the server, since an embedded one is there only while a verification lasts.
// Both results are nil if the context ends first.
func dialWhenThere(ctx context.Context, dialling bus.Dialling, tell func(string)) (*bus.Link, error) {
	for first := true; ; first = false {
		link, err := bus.Dial(dialling)
		if !errors.As(err, new(bus.Absent)) {
			return link, err
		}
		if first {
			tell("No server listens there yet. Waiting for one.")
		}
		select {
		case <-ctx.Done():
			return nil, nil
		case <-time.After(250 * time.Millisecond):
		}
	}
}
