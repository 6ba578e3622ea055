package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"understudy/internal/base/diag"
	"understudy/internal/drawing/render"
	"understudy/internal/live"
	"understudy/internal/live/bus"
	"understudy/internal/project/output"
	"understudy/scene"
	"understudy/scene/tracks"
)

func watchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "watch",
		Short:   "Watch a live world with no window: its changes, an agent's monitor, a take or a picture",
		Example: "  trainer watch --agent blue --monitor\n  trainer watch --agent blue --seconds 20 -o take.csv",
		Args:    arguments(0, 0),
	}
	flags, world, dialling := command.Flags(), worldFlag(command), diallingFlags(command, localServer)
	id := flags.String("agent", "", "the `ID` of the agent to follow (default the scene's trainee)")
	monitor := flags.Bool("monitor", false, "print that agent's messages and knowledge, in place of the world's changes")
	seconds := flags.Float64("seconds", 0, "how long to watch (default until the world ends, or Ctrl+C)")
	path := flags.StringP("output", "o", "", "the `FILE` to write: a .csv take, or a .png of what the agent has before it at the end")
	command.RunE = func(command *cobra.Command, _ []string) error {
		format := strings.ToLower(filepath.Ext(*path))
		if !(*seconds >= 0) || *path != "" && format != ".csv" && format != ".png" {
			return usageError(command, "--seconds must be above zero, and -o must end in .csv or .png")
		}
		file := outputFile(command, "output", output.Picture)
		if format == ".csv" {
			file.Sort = output.Take
		}
		if *path != "" { // a live take cannot be made again
			if err := file.Check(); err != nil {
				return err
			}
		}
		ctx, stop := untilInterrupted(command)
		defer stop()
		client, link, err := visit(ctx, dialling, *world)
		if err != nil {
			return err
		}
		defer link.Close()
		w := &watcher{Client: client, agent: cmp.Or(*id, client.Scene.Trainee), tell: teller(command)}
		if client.Frame().Body(w.agent) == nil {
			return &diag.Error{Cause: fmt.Sprintf("the scene %q has no body %q", client.Scene.Name, w.agent),
				Remedy: "Name one of its cast with --agent."}
		}
		w.tell("Watching " + client.Scene.Name)
		if *monitor {
			defer w.follow(ctx, link, *world)()
		} else {
			client.Log.Tell = func(m live.Message) { w.tell(m.String()) }
		}
		if err := w.watch(ctx, scene.Seconds(*seconds), format == ".csv"); err != nil || *path == "" {
			return err
		}
		return w.save(file)
	}
	return command
}

type watcher struct {
	*live.Client
	agent string
	tell  func(string)
	tape  *live.Tape
}

func (w *watcher) watch(ctx context.Context, duration scene.Time, records bool) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	began := w.Frame().Time
	if records {
		w.tape = w.NewTape(w.agent)
		w.tape.Capture(w.Client)
	}
	err := w.Run(ctx, func() {
		if records && !w.tape.Capture(w.Client) || duration > 0 && w.Frame().Time-began >= duration {
			stop()
		}
	})
	w.tell(endOf(w.Client))
	return err
}

// follow prints an agent's monitor until the function that it returns is called.
func (w *watcher) follow(ctx context.Context, link *bus.Link, world string) (finish func()) {
	ctx, stop := context.WithCancel(ctx)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		for after, knows := 0, ""; ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
			monitor, err := live.AskMonitor(ctx, link, world, w.agent, after)
			for _, m := range monitor.Messages {
				w.tell(m.String())
				after = m.Number
			}
			if now := knowledgeWords(monitor, err); now != knows && ctx.Err() == nil {
				w.tell(now)
				knows = now
			}
		}
	}()
	return func() {
		stop()
		<-finished
	}
}

func knowledgeWords(monitor live.Monitor, err error) string {
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return "         " + first
	}
	var bodies []string
	for _, known := range monitor.Knowledge {
		bodies = append(bodies, strings.TrimSpace(known.State+" "+known.ID)+map[bool]string{true: " (last seen)"}[known.LastSeen])
	}
	return "         knows of: " + strings.Join(bodies, ", ")
}

func (w *watcher) save(file output.File) error {
	if w.tape != nil {
		return file.Write(tracks.Format(w.Project.Takes.Stamped(w.tape.Take())))
	}
	body := w.Frame().Body(w.agent)
	if body == nil {
		return &diag.Error{Cause: fmt.Sprintf("%q has left the scene, so there is nothing before it", w.agent), Remedy: "Follow another agent."}
	}
	var picture bytes.Buffer
	snapshot := w.Project.Snapshot(w.Scene, w.Frame())
	camera := snapshot.Suited(snapshot.Unblocked(render.Chase(body), body), body.Position)
	if err := render.WritePNG(&picture, render.Still(1200, 675, snapshot, camera)); err != nil {
		return err
	}
	return file.Write(picture.Bytes())
}
