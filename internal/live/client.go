package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/live/bus"
	"understudy/internal/project"
)

// A Client keeps a copy of a world. Once it runs, use it only from the functions that Run and Do call.
type Client struct {
	Copy
	Log Log

	link     *bus.Link
	subjects bus.World
	messages chan *nats.Msg
	errands  chan func()
	updated  time.Time
	agent    *Agent // nil for a viewer

	Snapshots, Missed int64 // updates that it did not show, as it had fallen behind
}

// Watch gets a snapshot of a world, and its project.
func Watch(ctx context.Context, link *bus.Link, world string) (*Client, error) {
	const waiting = 256 // messages. NATS drops any more, and a snapshot is quicker than so many updates
	c := &Client{link: link, subjects: bus.WorldCalled(world), messages: make(chan *nats.Msg, waiting), errands: make(chan func(), 64)}
	for _, subject := range []string{c.subjects.Subject("update"), c.subjects.Subject("told", "*")} {
		if _, err := link.ChanSubscribe(subject, c.messages); err != nil {
			return nil, err
		}
	}
	err := c.catchUp(ctx)
	if errors.Is(err, nats.ErrNoResponders) {
		return nil, &diag.Error{Cause: fmt.Sprintf("no world called %q is being served there", world),
			Remedy: `Start "trainer serve", or name its world with --world.`}
	} else if err == nil {
		err = c.followEdition(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("the world %q cannot be watched: %w", world, err)
	}
	c.show(nil)
	c.observe("", nil)
	return c, nil
}

func (c *Client) catchUp(ctx context.Context) error {
	reply, err := c.link.Ask(ctx, c.subjects.Subject("ask", "snapshot"), nil)
	if err != nil {
		return err
	}
	var u update
	var fresh state
	if json.Unmarshal(reply.Data, &u) != nil || !u.Snapshot || fresh.apply(&u) != nil {
		return errors.New("its snapshot is damaged")
	}
	c.state, c.events, c.updated = fresh, nil, time.Now()
	c.Snapshots++
	return nil
}

func (c *Client) followEdition(ctx context.Context) error {
	if c.edition == c.Edition && c.Scene != nil && c.Scene.Name == c.header.Scene {
		return nil
	}
	parcel, err := c.link.Fetch(ctx, c.subjects.Subject("ask", "project"))
	if err != nil {
		return err
	}
	files, err := parcel.Files()
	if err != nil {
		return err
	}
	p, err := project.OpenFS(files, "the served project")
	if err != nil {
		return err
	}
	set, err := p.Scene(c.header.Scene)
	if err == nil {
		c.Project, c.Scene, c.edition = p, set, c.Edition
	}
	return err
}

// Do has Run call a function. Any goroutine may call it. It reports false if too many wait.
func (c *Client) Do(errand func()) bool {
	select {
	case c.errands <- errand:
		return true
	default:
		return false
	}
}

// Silence is how long it is since the server was last heard.
func (c *Client) Silence() time.Duration { return time.Since(c.updated) }

// Run keeps the copy up to date until the world is over or the context ends, and waits for a server that is away.
// It calls each after every update that it shows, and twice a second if there is none. Each may be nil.
func (c *Client) Run(ctx context.Context, each func()) error {
	beat := time.NewTicker(heartbeat / 2)
	defer beat.Stop()
	defer c.Leave()
	for !c.Over() {
		shown := false
		select {
		case <-ctx.Done():
			return nil
		case errand := <-c.errands:
			errand()
		case <-beat.C:
			shown = c.Silence() > heartbeat
			if c.link.IsClosed() {
				return &diag.Error{Cause: fmt.Sprintf("the NATS server has closed the connection: %v", c.link.LastError()),
					Remedy: "Check the credentials, and connect again."}
			}
			c.agent.beat()
		case message := <-c.messages:
			shown = c.receive(ctx, message)
			if shown {
				if err := c.present(); err != nil {
					return err
				}
				c.agent.beat()
				beat.Reset(heartbeat / 2) // while updates come, it need not wake up for that
			}
		}
		if shown && each != nil {
			each()
		}
	}
	return nil
}

// receive reports whether there is something new to show.
func (c *Client) receive(ctx context.Context, message *nats.Msg) bool {
	const behind = 64 // messages
	switch rest, ours := strings.CutPrefix(message.Subject, string(c.subjects)+"."); {
	case !ours:
		c.agent.hear(message)
	case rest == "update" && c.takeIn(ctx, message.Data):
		if len(c.messages) < behind || c.Over() {
			return true
		}
		c.Missed++
	case strings.HasPrefix(rest, "told."):
		c.hearPeer(strings.TrimPrefix(rest, "told."), message.Data)
	case strings.HasPrefix(rest, "monitor."):
		c.agent.answerMonitor(message)
	}
	return false
}

// takeIn leaves a copy that it cannot mend for the next update to try.
func (c *Client) takeIn(ctx context.Context, data []byte) bool {
	var u update
	if json.Unmarshal(data, &u) != nil || u.Snapshot || u.Epoch == c.epoch && u.Seq <= c.seq {
		return false
	}
	if err := c.apply(&u); err == nil {
		c.events, c.arrivals, c.updated = append(c.events, u.Events...), append(c.arrivals, u.Arrivals...), time.Now()
	} else if c.catchUp(ctx) == nil {
		c.note(TheServer, TheCopy, "a snapshot, as "+err.Error())
	} else {
		return false
	}
	return c.followEdition(ctx) == nil
}

func (c *Client) present() error {
	c.show(func(words string) { c.note(TheServer, TheCopy, words) })
	if c.agent == nil {
		c.observe("", nil)
		return nil
	}
	return c.agent.think()
}

func (c *Client) hearPeer(token string, data []byte) {
	var n notice
	peer, _ := bus.Name(token) // any other text is the id of no body
	peer = disk.Composed(peer)
	if len(data) > mostRequest || c.agent != nil && peer == c.agent.ID || c.frame.Body(peer) == nil || decode(data, &n) != nil {
		return
	}
	c.noteStates(peer, &n)
}
