package farm

import (
	"bytes"
	"context"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/internal/verify"
)

const (
	testVersion = "1.2.3 (abc)"
	patience    = time.Minute // it only ends a test that has failed
)

var key = bus.Key("a key for these tests only")

// street is a project whose car hits the walker in some runs.
func street(t *testing.T) *project.Project {
	p, err := project.OpenFS(fstest.MapFS{
		"project.yaml": {Data: []byte(
			"format: 1\nkinds:\n  car: {size: [4, 2, 1.5], actions: {go: {key: W, speed: 9}}}\n  pedestrian: {size: [0.5, 0.5, 1.8]}\n")},
		"scenes/street.yaml": {Data: []byte("format: 1\nduration: 3\ntrainee: me\ncast:\n  - {id: me, kind: car, at: [0, 0], speed: 9}\n" +
			"  - {id: walker, kind: pedestrian, at: [20, 6]}\nvary:\n  - {body: walker, left: [-6, 0]}\n")},
		"behaviours/car.comb": {Data: []byte("comb 1\nagent car\notherwise go\n")},
	}, "street")
	require.NoError(t, err)
	return p
}

// A rig is a server that demands credentials, and all that its dispatchers have told.
type rig struct {
	*testing.T
	hub   *bus.Hub
	mutex sync.Mutex
	lines []string
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	hub, err := bus.Listen(bus.Listening{Address: "127.0.0.1:0", Key: key, JetStream: true})
	require.NoError(t, err)
	t.Cleanup(hub.Close)
	return &rig{T: t, hub: hub}
}

func (r *rig) tell(line string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.lines = append(r.lines, line)
}

func (r *rig) told() string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return strings.Join(r.lines, "\n")
}

func (r *rig) connect(user string) *bus.Link {
	link, err := r.hub.Connect(user)
	require.NoError(r, err)
	r.Cleanup(link.Close)
	return link
}

func (r *rig) work(name, version string) {
	link, ended := r.connect(bus.Worker), make(chan error)
	go func() {
		ended <- Work(r.Context(), link, Working{Name: name, Version: version, Slots: 2, Tell: r.tell})
	}()
	r.Cleanup(func() { assert.NoError(r, <-ended) })
}

func (r *rig) dispatch(link *bus.Link, wait time.Duration) *Dispatcher {
	d, err := Dispatch(r.Context(), link, street(r.T), Sharing{Version: testVersion, Wait: wait, Tell: r.tell})
	require.NoError(r, err)
	r.Cleanup(func() { d.giveUp(nil); d.watching.Wait() })
	return d
}

// verify starts a verification, and returns what waits for its report.
func (r *rig) verify(ctx context.Context, d *Dispatcher, options verify.Options) func() (string, error) {
	var text bytes.Buffer
	p, ended := street(r.T), make(chan error, 1)
	if d != nil {
		options.Elsewhere = d.Play
	}
	go func() {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		found, err := verify.Project(ctx, p, options)
		if err == nil {
			err = found.WriteJSON(&text)
		}
		ended <- err
	}()
	return func() (string, error) { err := <-ended; return text.String(), err }
}

// expect starts a verification, and returns what demands the report of one machine from it.
func (r *rig) expect(d *Dispatcher, options verify.Options) func() {
	shared := r.verify(r.Context(), d, options)
	return func() {
		want, err := r.verify(r.Context(), nil, options)()
		require.NoError(r, err)
		got, err := shared()
		require.NoError(r, err, r.told())
		assert.Equal(r, want, got)
	}
}

func (r *rig) awaitJobs(d *Dispatcher, count uint64) {
	stream, _, err := d.queue.open(r.Context(), 1)
	require.NoError(r, err)
	require.Eventually(r, func() bool {
		info, err := stream.Info(r.Context())
		return err == nil && info.State.Msgs == count
	}, patience, 10*time.Millisecond)
}

// take gets a job as a worker does.
func (r *rig) take(d *Dispatcher) jetstream.Msg {
	_, consumer, err := d.queue.open(r.Context(), 1)
	require.NoError(r, err)
	message, err := consumer.Next(jetstream.FetchMaxWait(patience))
	require.NoError(r, err)
	return message
}
