//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"understudy/internal/live/bus"
)

// yard has guards on beats of their own, and an intruder who runs to and fro along each row of ten.
func yard(guards int) (text string, ids []string) {
	var routes, cast strings.Builder
	for i := range guards {
		x, y := i%10*18, i/10*30
		ids = append(ids, fmt.Sprint("guard-", i))
		fmt.Fprintf(&routes, "  beat-%d: {points: [[%d, %d], [%d, %[3]d], [%[4]d, %d], [%[2]d, %[5]d]], loop: true}\n", i, x, y, x+8, y+6)
		fmt.Fprintf(&cast, "  - {id: guard-%d, kind: guard, route: beat-%[1]d, along: %d, variables: {post: gate, beat: beat-%[1]d}}\n",
			i, i*5%28)
		if i%10 == 0 {
			fmt.Fprintf(&cast, "  - {kind: intruder, at: [-20, %d], pattern: [{to: [190, %[1]d], speed: 8}, {to: [-20, %[1]d], speed: 8}]}\n", y-4)
		}
	}
	return "format: 1\ntrainee: guard-0\nstarts_with: patrol\nroutes:\n" + routes.String() +
		"cast:\n  - {id: gate, kind: area, at: [-9, 0]}\n" + cast.String(), ids
}

// Each client is a process, and all share this machine with the server.
func BenchmarkHundredClients(b *testing.B) {
	const clients, seconds = 100, 30
	project := filepath.Join(b.TempDir(), "yard")
	succeed(b, "new", project, "--sample", "guard")
	text, ids := yard(clients)
	if err := os.WriteFile(filepath.Join(project, "scenes", "yard.yaml"), []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	world := serveWorld(b, project, "--scene", "yard", "--listen", "127.0.0.1:0", "--seconds", fmt.Sprint(seconds),
		"--remote", strings.Join(ids, ","))
	var agents []*process
	for _, id := range ids[:clients-1] {
		agents = append(agents, world.client("join", "--json", "--agent", id))
		world.await(id + " has joined")
	}
	link, subjects := dial(b, bus.Dialling{URL: world.url}), bus.WorldCalled("main")
	updates, err := link.SubscribeSync(subjects.Subject("update"))
	if err != nil {
		b.Fatal(err)
	}
	agents = append(agents, world.client("join", "--json", "--agent", ids[clients-1]))

	var began time.Time
	var changes, frames, sampled float64
	for t, count := int64(0), 0; t < seconds*1e6; {
		var u struct{ T int64 }
		message, err := updates.NextMsg(patience)
		if err != nil || json.Unmarshal(message.Data, &u) != nil {
			b.Fatal(err)
		}
		t = u.T
		if t == 0 {
			began = time.Now()
			continue
		}
		changes += float64(len(message.Data))
		count++
		if count%100 == 50 {
			whole, err := link.Ask(b.Context(), subjects.Subject("ask", "snapshot"), nil)
			if err != nil {
				b.Fatal(err)
			}
			frames, sampled = frames+float64(len(whole.Data)), sampled+1
		}
	}
	b.ReportMetric(seconds/time.Since(began).Seconds(), "x-real-time")
	b.ReportMetric(changes/seconds/1000, "kB/s-in")
	b.ReportMetric(frames/sampled*20/1000, "kB/s-whole-frames")
	reportClients(b, world, agents, seconds)
}

func reportClients(b *testing.B, world *liveWorld, agents []*process, seconds float64) {
	var latencies []float64
	var behind, sent float64
	var cpu time.Duration
	state := world.await(lastState)
	for _, agent := range agents {
		var figures struct {
			State             string
			Snapshots, Missed float64
			Sent              float64   `json:"bytes_out"`
			Latencies         []float64 `json:"latencies_ms"`
		}
		if agent.finish() != 0 || json.Unmarshal([]byte(agent.said()), &figures) != nil || figures.State != state {
			b.Fatalf("%v does not end in the state %s:\n%s", agent.Args, state, agent.said())
		}
		latencies, behind, sent = append(latencies, figures.Latencies...), behind+figures.Missed+figures.Snapshots-1, sent+figures.Sent
		cpu += agent.ProcessState.UserTime() + agent.ProcessState.SystemTime()
	}
	world.finish()
	slices.Sort(latencies)
	b.ReportMetric(behind, "updates-skipped")
	b.ReportMetric(sent/float64(len(agents))/seconds/1000, "kB/s-out")
	b.ReportMetric(float64(len(latencies)), "decisions")
	b.ReportMetric(latencies[len(latencies)/2], "ms-median")
	b.ReportMetric(latencies[len(latencies)*99/100], "ms-p99")
	b.ReportMetric(100*cpu.Seconds()/float64(len(agents))/seconds, "%core-client")
	b.ReportMetric(100*(world.ProcessState.UserTime()+world.ProcessState.SystemTime()).Seconds()/seconds, "%core-server")
	b.Log(world.await(`\d+ updates.*`))
}
