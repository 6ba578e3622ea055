package farm

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"understudy/internal/live/bus"
	"understudy/internal/project"
)

// Sharing says how a verification is shared out.
type Sharing struct {
	Version string        // of the program
	Wait    time.Duration // for a worker, or for the queue, before giving up
	Tell    func(line string)
}

// A Dispatcher shares out the runs of one verification.
type Dispatcher struct {
	Sharing
	queue         *queue
	id            string
	subscriptions []*nats.Subscription
	stream        jetstream.Stream
	replicas      int

	alive    context.Context // its cause says why it has given up
	giveUp   context.CancelCauseFunc
	watching sync.WaitGroup

	mutex                  sync.Mutex
	numbered               int
	pending                map[int]pendingJob
	lastResult, lastWorker time.Time
	told                   map[string]bool
	played                 map[string]int // by worker
	retried, handedBack    int
}

type pendingJob struct {
	message []byte
	answer  chan<- []byte
}

// Dispatch offers a project to the workers, and opens the queue.
func Dispatch(ctx context.Context, link *bus.Link, p *project.Project, sharing Sharing) (*Dispatcher, error) {
	files, err := p.Playable()
	if err != nil {
		return nil, err
	}
	parcel, err := bus.Pack(files)
	if err != nil {
		return nil, err
	}
	d := &Dispatcher{Sharing: sharing, id: rand.Text(), pending: map[int]pendingJob{}, told: map[string]bool{}, played: map[string]int{}}
	if d.queue, err = newQueue(link, sharing.Version, bus.Designer); err != nil {
		return nil, err
	}
	d.alive, d.giveUp = context.WithCancelCause(ctx)
	for subject, handler := range map[string]nats.MsgHandler{projectSubject(d.id): parcel.Answer, resultSubject(d.id): d.onResult,
		workerSubject: d.onPresence} {
		subscription, err := link.Subscribe(subject, handler)
		if err != nil {
			d.Close()
			return nil, err
		}
		d.subscriptions = append(d.subscriptions, subscription)
	}
	if err := d.openQueue(); err != nil {
		d.Close()
		return nil, err
	}
	d.watching.Go(func() { d.giveUp(d.watch()) })
	return d, nil
}

func (d *Dispatcher) subject() string { return jobSubject(d.Version, d.id) }

// Play is for [verification.Options.Elsewhere].
func (d *Dispatcher) Play(ctx context.Context, scene string, orders [][]byte) ([][]byte, error) {
	awaited := make([]chan []byte, len(orders))
	for i, order := range orders {
		awaited[i] = make(chan []byte, 1)
		if err := d.submit(job{Scene: scene, Order: order}, awaited[i]); err != nil {
			return nil, err
		}
	}
	answers := make([][]byte, len(orders))
	for i := range answers {
		select {
		case answers[i] = <-awaited[i]:
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-d.alive.Done():
			return nil, context.Cause(d.alive)
		}
	}
	return answers, nil
}

func (d *Dispatcher) submit(j job, answer chan<- []byte) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.numbered++
	j.Number = d.numbered
	message, err := json.Marshal(j)
	if err != nil {
		return err
	}
	if len(message) > largestJob {
		d.handedBack++
		d.tellOnce(fmt.Sprintf("So much varies in the scene %q that its runs do not fit the queue. They are played here.", j.Scene))
		answer <- nil
		return nil
	}
	d.pending[j.Number] = pendingJob{message, answer}
	_ = d.queue.link.Publish(d.subject(), message) // watch finds a job that did not arrive
	return nil
}

func (d *Dispatcher) onResult(message *nats.Msg) {
	var r result
	if json.Unmarshal(message.Data, &r) != nil {
		return
	}
	if bus.IsInbox(message.Reply) {
		_ = message.Respond(nil) // without it the job is only played once more
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	waiting, found := d.pending[r.Number]
	if !found {
		return
	}
	delete(d.pending, r.Number)
	d.lastResult, d.lastWorker = time.Now(), time.Now()
	if r.Attempt > 1 {
		d.retried++
	}
	if r.Answer == nil {
		d.handedBack++
		why, _, _ := strings.Cut(r.HandedBack, "\n")
		d.tellOnce(fmt.Sprintf("The worker %.80s has handed back a run, to be played here: ", r.Worker), fmt.Sprintf("%.300s", why))
	} else {
		d.played[fmt.Sprintf("%.80s", r.Worker)]++
		d.tellOnce(fmt.Sprintf("The worker %.80s has joined.", r.Worker))
	}
	waiting.answer <- r.Answer
}

func (d *Dispatcher) onPresence(message *nats.Msg) {
	var p presence
	if json.Unmarshal(message.Data, &p) != nil {
		return
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if p.Version == d.Version {
		d.lastWorker = time.Now()
	} else {
		d.tellOnce(fmt.Sprintf("The worker %.80s gets no runs, as its version is %.80s and this is %s.", p.Worker, p.Version, d.Version))
	}
}

// tellOnce tells a line only the first time, whatever details follow it. It needs the mutex.
func (d *Dispatcher) tellOnce(line string, details ...string) {
	const mostLines = 200
	if !d.told[line] && len(d.told) < mostLines {
		d.told[line] = true
		d.Tell(line + strings.Join(details, ""))
	}
}

// Summary tells who played how many runs.
func (d *Dispatcher) Summary() string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	var shares []string
	for _, worker := range slices.Sorted(maps.Keys(d.played)) {
		shares = append(shares, fmt.Sprintf("%d by %s", d.played[worker], worker))
	}
	if d.handedBack > 0 {
		shares = append(shares, fmt.Sprintf("%d here", d.handedBack))
	}
	summary := "Runs played: " + cmp.Or(strings.Join(shares, ", "), "none") + "."
	if d.retried > 0 {
		summary += fmt.Sprintf(" %d had to be given out again.", d.retried)
	}
	return summary
}

// Close takes this verification's jobs out of the queue.
func (d *Dispatcher) Close() {
	d.giveUp(nil)
	d.watching.Wait()
	for _, subscription := range d.subscriptions {
		_ = subscription.Unsubscribe() // it fails only with the connection
	}
	if d.stream != nil {
		ctx, cancel := briefly(context.Background())
		defer cancel()
		_ = d.stream.Purge(ctx, jetstream.WithPurgeSubject(d.subject())) // workers drop what stays, as nobody answers for it
	}
}
