package farm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"understudy/internal/live/bus"
)

// Working says how a worker works.
type Working struct {
	Name    string
	Version string // of the program
	Slots   int    // runs at once
	Tell    func(line string)
}

type worker struct {
	Working
	queue *queue
	shelf shelf
	busy  chan struct{} // has a value for each slot that is taken
	tasks sync.WaitGroup
}

// Work plays jobs until the context ends, and then returns to the queue those that it has not finished.
func Work(ctx context.Context, link *bus.Link, working Working) error {
	q, err := newQueue(link, working.Version, bus.Worker)
	if err == nil {
		err = q.check(ctx)
	}
	if err != nil {
		return err
	}
	w := &worker{Working: working, queue: q, busy: make(chan struct{}, working.Slots),
		shelf: shelf{link: link, tell: working.Tell, loans: map[string]*loan{}}}
	w.Tell(fmt.Sprintf("%s waits for runs from %s, and plays %d at once.", w.Name, link.ConnectedUrlRedacted(), w.Slots))
	ctx, stop := context.WithCancel(ctx)
	w.tasks.Go(func() { w.announce(ctx) })
	var consumer jetstream.Consumer
	for ; ctx.Err() == nil && err == nil; err = q.refusal() {
		if consumer == nil {
			consumer = w.findConsumer(ctx)
		} else if !w.pull(ctx, consumer) {
			consumer = nil
		}
	}
	stop()
	w.tasks.Wait()
	_ = link.FlushTimeout(time.Second) // or the jobs return a little later
	return err
}

func (w *worker) announce(ctx context.Context) {
	message, _ := json.Marshal(presence{w.Name, w.Version}) // it is two strings
	for ok := true; ok; ok = pause(ctx, beat) {
		_ = w.queue.link.Publish(workerSubject, message) // the next will do
		w.shelf.tidy()
	}
}

// findConsumer returns nil, after a pause, until a verification has opened the queue.
func (w *worker) findConsumer(ctx context.Context) jetstream.Consumer {
	brief, cancel := briefly(ctx)
	defer cancel()
	consumer, err := w.queue.js.Consumer(brief, streamName, w.queue.consumerName())
	if err != nil {
		pause(ctx, beat/2)
		return nil
	}
	return consumer
}

// pull asks for no more jobs than it can begin at once, so none waits here while another worker is idle.
// It reports whether the consumer is known to be there still.
func (w *worker) pull(ctx context.Context, consumer jetstream.Consumer) (there bool) {
	select {
	case w.busy <- struct{}{}:
		<-w.busy
	case <-ctx.Done():
		return false
	}
	brief, cancel := briefly(ctx)
	defer cancel()
	batch, err := consumer.Fetch(cap(w.busy)-len(w.busy), jetstream.FetchContext(brief))
	if err == nil {
		for message := range batch.Messages() {
			w.busy <- struct{}{}
			w.tasks.Go(func() { w.handle(ctx, message); <-w.busy })
		}
		err = batch.Error()
	}
	if err != nil {
		pause(ctx, beat/2)
	}
	return err == nil
}

// handle settles a job. If the queue does not hear how, it gives the job out again, which does no harm.
func (w *worker) handle(ctx context.Context, message jetstream.Msg) {
	held, release := context.WithCancel(ctx)
	defer release()
	go func() {
		for pause(held, beat) {
			_ = message.InProgress()
		}
	}()
	verification := message.Subject()[strings.LastIndexByte(message.Subject(), '.')+1:]
	switch err := w.fulfil(ctx, verification, message); {
	case err == nil:
		_ = message.Ack()
	case errors.Is(err, nats.ErrNoResponders): // its verification has ended, or will queue it again when it is back
		w.shelf.drop(verification)
		_ = message.Term()
	case errors.Is(err, errNoJob):
		_ = message.Term()
	case ctx.Err() != nil:
		_ = message.Nak()
	default:
		_ = message.NakWithDelay(beat)
	}
}

var errNoJob = errors.New("the message is not a job")

// fulfil returns nil once the dispatcher has the job's result.
func (w *worker) fulfil(ctx context.Context, verification string, message jetstream.Msg) error {
	var j job
	delivery, err := message.Metadata()
	if _, valid := bus.Name(verification); err != nil || !valid || json.Unmarshal(message.Data(), &j) != nil {
		return errNoJob
	}
	r := result{Number: j.Number, Worker: w.Name, Attempt: delivery.NumDelivered}
	if r.Attempt > mostAttempts {
		r.HandedBack = fmt.Sprintf("it was given out %d times and never finished", mostAttempts)
	} else if borrowed, err := w.shelf.borrow(ctx, verification); err != nil {
		return err
	} else if r.Answer, err = borrowed.play(ctx, j); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		r.HandedBack = fmt.Sprintf("%.1000s", err)
	}
	text, err := json.Marshal(r)
	if err == nil {
		_, err = w.queue.link.Ask(ctx, resultSubject(verification), text)
	}
	return err
}
