package main

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"understudy/internal/live"
	"understudy/internal/live/bus"
)

func joinCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "join --agent ID",
		Short: "Run one agent of a live world, on a copy of that world",
		Args:  arguments(0, 0),
	}
	flags, world, dialling := command.Flags(), worldFlag(command), diallingFlags(command, localServer)
	id := flags.String("agent", "", "the `ID` of the agent")
	combFile := flags.String("comb", "", "run the comb in this `FILE`, and again whenever it is saved (default the served one)")
	asJSON := flags.Bool("json", false, "print no messages, and at the end what was measured")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if *id == "" {
			return usageError(command, "--agent is needed")
		}
		own, err := live.FollowComb(*combFile)
		if err != nil {
			return err
		}
		runtime.GOMAXPROCS(1) // one agent's work is in sequence, and waking a second thread for each update costs more than it saves
		ctx, stop := untilInterrupted(command)
		defer stop()
		client, link, err := visit(ctx, dialling, *world)
		if err != nil {
			return err
		}
		defer link.Close()
		agent, err := client.Join(ctx, *id)
		if err != nil {
			return err
		}
		tell, meter := teller(command), &meter{}
		if *asJSON {
			agent.Answered = meter.note
		} else {
			client.Log.Tell = func(m live.Message) { tell(m.String()) }
			tell(fmt.Sprintf("Joined %s as %s", client.Scene.Name, *id))
		}
		teach := func() {
			comb, err := own.Comb()
			agent.Teach(comb)
			if err != nil {
				warn(command, []string{"the agent keeps its comb: " + err.Error()})
			}
		}
		teach()
		if err := client.Run(ctx, teach); err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(command.OutOrStdout()).Encode(meter.figures(client, link))
		}
		tell(endOf(client))
		return nil
	}
	return command
}

func endOf(client *live.Client) string {
	return fmt.Sprintf("%5.1f s  the end, in the state %s", client.Frame().Time.Seconds(), client.Hash())
}

// A meter keeps the newest times that decisions took to be answered.
type meter struct{ milliseconds []float64 }

func (m *meter) note(latency time.Duration) {
	const kept = 10_000
	m.milliseconds = append(m.milliseconds[max(0, len(m.milliseconds)-kept):], float64(latency.Microseconds())/1000)
}

func (m *meter) figures(client *live.Client, link *bus.Link) map[string]any {
	traffic := link.Stats()
	return map[string]any{"state": client.Hash(), "seconds": client.Frame().Time.Seconds(), "snapshots": client.Snapshots,
		"missed":   client.Missed,
		"bytes_in": traffic.InBytes, "bytes_out": traffic.OutBytes, "latencies_ms": slices.Concat([]float64{}, m.milliseconds)}
}
