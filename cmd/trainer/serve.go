package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"understudy/internal/live"
	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/internal/report"
	"understudy/scene"
)

func serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "serve PROJECT",
		Short:   "Serve a scene as a live world, for remote agents, trainees and viewers",
		Example: "  trainer serve house --remote blue,red",
		Args:    arguments(1, 1),
	}
	var serving live.Serving
	flags, seed, world, hosting := command.Flags(), seedFlag(command), worldFlag(command), hostingFlags(command, "the embedded one")
	flags.StringVar(&hosting.WebSocket, "websocket", "", "also listen for browsers on this `ADDRESS`")
	flags.StringSliceVar(&hosting.Origins, "origin", nil, "the `ORIGINS` of the pages that may connect there")
	name := flags.String("scene", "", "the `NAME` of the scene (default the project's first)")
	seconds := flags.Float64("seconds", 0, "how long the world lasts (default for ever)")
	flags.IntVar(&serving.Rate, "rate", live.UsualRate, "the `NUMBER` of updates a second, up to 50")
	flags.StringSliceVar(&serving.Remote, "remote", nil, "the `IDS` of agents that only clients run; time begins when all have joined")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if !(*seconds >= 0) || serving.Rate < 1 || serving.Rate > 50 {
			return usageError(command, "--seconds must be above zero, and --rate from 1 to 50")
		}
		serving.World, serving.Seed, serving.Duration, serving.Tell = *world, *seed, scene.Seconds(*seconds), teller(command)
		if serving.Project, err = project.Open(args[0]); err != nil {
			return err
		}
		if serving.Scene, err = serving.Project.Scene(*name); err != nil {
			return err
		}
		link, hub, err := hosting.open(command, bus.Host)
		if err != nil {
			return err
		}
		defer hangUp(link, hub)
		server, err := live.NewServer(link, serving)
		if err != nil {
			return err
		}
		where := link.ConnectedUrlRedacted()
		if hub != nil {
			where = hub.URL()
		}
		if hosting.WebSocket != "" {
			where += " and " + hub.WebSocketURL()
		}
		ctx, stop := untilInterrupted(command)
		defer stop()
		serving.Tell(fmt.Sprintf("Serving %s at %s", serving.Scene.Name, where))
		err = server.Run(ctx)
		serving.Tell(fmt.Sprintf("%d updates of %d bytes on average, and %d of them late", server.Figures.Updates,
			server.Figures.Bytes/server.Figures.Updates, server.Figures.Late))
		return err
	}
	return command
}

// teller prints lines that may hold what others have sent.
func teller(command *cobra.Command) func(string) {
	return func(line string) {
		fmt.Fprintln(command.OutOrStdout(), report.Printable(strings.ReplaceAll(line, "\n  ", ". "))) // a fault's remedy joins its cause
	}
}
