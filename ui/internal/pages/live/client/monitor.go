package client

import (
	"context"
	"fmt"
	"slices"
	"time"

	"understudy/internal/live"
	"understudy/internal/live/bus"
)

const (
	pollEvery    = 200 * time.Millisecond
	mostMessages = 500
)

// A Monitor is what the followed agent's client tells of itself.
type Monitor struct {
	live.Monitor
	Agent string
	Note  string // why it is empty or out of date

	current bool // the client that told it still answers
}

func (v *Visit) pollMonitor(ctx context.Context, link *bus.Link) {
	beat := time.NewTicker(pollEvery)
	defer beat.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-beat.C:
			v.askMonitor(ctx, link)
		}
	}
}

func (v *Visit) askMonitor(ctx context.Context, link *bus.Link) {
	v.lock.Lock()
	agent, before, asks := v.followed, v.monitor, slices.Contains(v.now.taken, v.followed)
	v.monitor.current = v.monitor.current && slices.Contains(v.now.taken, agent)
	v.lock.Unlock()
	if !asks {
		return
	}
	after := 0
	if last := len(before.Messages) - 1; last >= 0 && before.current {
		after = before.Messages[last].Number
	}
	told, err := live.AskMonitor(ctx, link, v.Address.World, agent, after)
	if after > 0 && (len(told.Messages) == 0 || told.Messages[0].Number > after) { // otherwise another client has begun to count
		told.Messages = slices.Concat(before.Messages, told.Messages)
	}
	told.SortKnowledge(agent)
	told.Messages = told.Messages[max(0, len(told.Messages)-mostMessages):]
	v.change(func() {
		switch {
		case agent != v.followed || ctx.Err() != nil:
		case err != nil:
			v.monitor.current, v.monitor.Note = false, fmt.Sprintf("The client of “%s” does not answer.", agent)
		default:
			v.monitor = Monitor{Monitor: told, current: true}
		}
	})
}

func (v *Visit) monitorShown() Monitor {
	m := v.monitor
	m.Agent = v.followed
	switch {
	case v.finished():
		m.Note = "This is the last that was heard."
	case m.Agent == "":
		m.Note = "There is no agent in this world."
	case v.now.patterned(m.Agent):
		m.Note = fmt.Sprintf("“%s” acts out a pattern, so it has no messages or knowledge.", m.Agent)
	case !slices.Contains(v.now.taken, m.Agent):
		m.Note = fmt.Sprintf("No client runs “%s”. Choose “Run it here” to follow its messages and knowledge.", m.Agent)
	}
	return m
}
