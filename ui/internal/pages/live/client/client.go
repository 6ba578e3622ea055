package client

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"understudy/internal/live"
	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

// longestSilence is more than the time between two updates at the slowest rate.
const longestSilence = 2 * time.Second

// A Visit is one connection to a live world.
type Visit struct {
	Address Address

	hangUp context.CancelFunc
	closed chan struct{}

	lock     sync.Mutex
	revision int
	nudge    func() // has the client's goroutine look at the wishes; nil until the world has come
	ended    error  // why the connection failed or broke
	faults   []error
	now      moment
	followed string
	focus    scene.Body // the followed one, as it last was
	news     string
	seating
	taping
	monitor Monitor
}

// A moment is the world as the client last had it. Nothing in it is changed afterwards.
type moment struct {
	project        *project.Project
	scene          *project.Scene
	frame          scene.Frame
	taken, awaited []string
	over, away     bool
}

// Begin connects in the background.
func Begin(address Address) *Visit {
	ctx, hangUp := context.WithCancel(context.Background())
	v := &Visit{Address: address, hangUp: hangUp, closed: make(chan struct{})}
	go func() {
		defer close(v.closed)
		err := v.stay(ctx)
		v.change(func() {
			v.ended, v.seating = reworded(err), seating{}
			v.endTake()
		})
	}()
	return v
}

// Connected reports whether the world has come or, if it never will, why not.
func (v *Visit) Connected() (bool, error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	if v.nudge != nil {
		return true, nil
	}
	return false, v.ended
}

// Leave gives up the agent and closes the connection, in the background. The channel is closed when that is done.
// A take that is not kept stays in the journal.
func (v *Visit) Leave() <-chan struct{} {
	v.change(func() {
		v.endTake()
		v.journal.Close()
		v.journal = nil
	})
	v.hangUp()
	return v.closed
}

// Revision changes whenever Snapshot would.
func (v *Visit) Revision() int {
	v.lock.Lock()
	defer v.lock.Unlock()
	return v.revision
}

// Fault reports each wish that failed, once.
func (v *Visit) Fault() (err error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	if len(v.faults) > 0 {
		err, v.faults = v.faults[0], v.faults[1:]
	}
	return err
}

func (v *Visit) change(work func()) {
	v.lock.Lock()
	defer v.lock.Unlock()
	v.revision++
	work()
}

// wish is change, for what the client's goroutine has to act on.
func (v *Visit) wish(work func()) {
	v.change(func() {
		if v.nudge != nil && !v.finished() {
			work()
			v.nudge()
		}
	})
}

func (v *Visit) finished() bool { return v.ended != nil || v.now.over }

func (v *Visit) stay(ctx context.Context) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the studio met a fault of its own: %v", fault)
		}
	}()
	link, err := v.Address.dial()
	if err != nil {
		return err
	}
	defer link.Close()
	client, err := live.Watch(ctx, link, v.Address.World)
	if err != nil {
		return err
	}
	attend := func() {
		v.takeSeat(ctx, client)
		v.change(func() { v.attend(client, link) })
	}
	v.change(func() {
		v.attend(client, link)
		v.nudge = func() { client.Do(attend) } // if too many wait, one of those serves
	})
	var polling sync.WaitGroup
	polls, stopPolling := context.WithCancel(ctx)
	polling.Go(func() { v.pollMonitor(polls, link) })
	defer polling.Wait()
	defer stopPolling()
	for {
		err := client.Run(ctx, func() {
			v.change(func() { v.unheeded = false })
			attend()
		})
		if err == nil || link.IsClosed() {
			v.change(func() { v.attend(client, link) })
			return err
		}
		// Only the agent has failed, so the designer goes on as a viewer.
		v.change(func() { v.seating, v.faults = seating{}, append(v.faults, err) })
	}
}

// attend runs on the client's goroutine, under the lock.
func (v *Visit) attend(client *live.Client, link *bus.Link) {
	frame := scene.Frame{Time: client.Frame().Time, Bodies: slices.Clone(client.Frame().Bodies)}
	v.now = moment{client.Project, client.Scene, frame, slices.Clone(client.Taken()), slices.Clone(client.Awaited()),
		client.Over(), client.Silence() > longestSilence || !link.IsConnected()}
	if frame.Body(v.followed) == nil {
		v.follow(v.now.likeliest())
	}
	if body := frame.Body(v.followed); body != nil {
		v.focus = *body
	}
	v.steer(client.Agent())
	v.capture(client)
}

// Follow turns the camera and the monitor to an agent. Any other id is ignored.
func (v *Visit) Follow(id string) {
	v.change(func() {
		if body := v.now.frame.Body(id); stage.IsAgent(v.now.project, body) {
			v.focus = *body
			v.follow(id)
		}
	})
}

func (v *Visit) follow(id string) {
	if id != v.followed {
		v.followed, v.monitor = id, Monitor{}
	}
}

func (m *moment) kindOf(id string) *project.Kind {
	if body := m.frame.Body(id); body != nil && m.project.Kind(body.Kind) != nil {
		return m.project.Kind(body.Kind)
	}
	return new(project.Kind)
}

// likeliest is the agent that the designer has most likely come for.
func (m *moment) likeliest() string {
	if len(m.awaited) > 0 && !slices.Contains(m.awaited, m.scene.Trainee) {
		return m.awaited[0]
	} else if m.frame.Body(m.scene.Trainee) != nil {
		return m.scene.Trainee
	}
	for i := range m.frame.Bodies {
		if stage.IsAgent(m.project, &m.frame.Bodies[i]) {
			return m.frame.Bodies[i].ID
		}
	}
	return ""
}
