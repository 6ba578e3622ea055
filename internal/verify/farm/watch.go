package farm

// The dispatcher's care of the queue: that it is there, that it holds the jobs that have no result, and that someone works.

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"understudy/internal/base/diag"
)

// openQueue waits for a cluster that is still choosing its leader.
func (d *Dispatcher) openQueue() error {
	const nodesGather = 3 * time.Second
	d.replicas = 1
	if d.queue.link.ConnectedClusterName() != "" {
		d.replicas = 3
	}
	if err := d.queue.check(d.alive); err != nil {
		return err
	}
	var short time.Time // since when the cluster has lacked nodes
	for start := time.Now(); ; {
		stream, _, err := d.queue.open(d.alive, d.replicas)
		switch {
		case err == nil:
			d.stream = stream
			return nil
		case d.replicas > 1 && lacksNodes(err) && short.IsZero():
			short = time.Now()
		case d.replicas > 1 && lacksNodes(err) && time.Since(short) > nodesGather:
			d.replicas = 1
			d.tell("The cluster cannot keep three copies of the queue, so it keeps one.")
		}
		if err := d.outage(start, err); err != nil {
			return err
		}
		if !pause(d.alive, beat/2) {
			return d.alive.Err()
		}
	}
}

func (d *Dispatcher) tell(line string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.tellOnce(line)
}

// noticed is how long a wait lasts before it is told.
const noticed = 4 * beat

// outage returns an error once it is no use to wait for the queue.
func (d *Dispatcher) outage(since time.Time, why error) error {
	if err := d.queue.refusal(); err != nil {
		return err
	}
	if time.Since(since) > d.Wait {
		return &diag.Error{Cause: fmt.Sprintf("the queue has been out of reach for %g s: %v", d.Wait.Seconds(), why),
			Remedy: "See that the NATS server runs, or most nodes of its cluster, or allow longer with --wait SECONDS."}
	}
	if time.Since(since) > noticed && d.alive.Err() == nil {
		d.tell("Waiting for the queue, which is out of reach.")
	}
	return nil
}

// watch acts only while jobs wait and no result comes. It returns why the verification cannot go on.
func (d *Dispatcher) watch() error {
	reached, needed, warned := time.Now(), time.Now(), false
	for pause(d.alive, beat) {
		d.mutex.Lock()
		waiting, stalled, lastWorker := slices.Sorted(maps.Keys(d.pending)), time.Since(d.lastResult) > beat, d.lastWorker
		d.mutex.Unlock()
		if len(waiting) == 0 || !stalled {
			reached, needed, warned = time.Now(), time.Now(), false
			continue
		}
		if why := d.restore(waiting); why != nil {
			if err := d.outage(reached, why); err != nil {
				return err
			}
			needed = time.Now() // no worker could be heard either
			continue
		}
		reached = time.Now()
		switch alone := min(time.Since(needed), time.Since(lastWorker)); {
		case alone > max(d.Wait, noticed):
			return &diag.Error{Cause: fmt.Sprintf("no worker of version %s has been there for %g s", d.Version, d.Wait.Seconds()),
				Remedy: `Start "trainer worker --nats URL" on each machine, or allow longer with --wait SECONDS.`}
		case alone > noticed && !warned:
			d.mutex.Lock()
			d.Tell(fmt.Sprintf(`No worker is there. Waiting up to %g s for "trainer worker" to start.`, d.Wait.Seconds()))
			d.mutex.Unlock()
			warned = true
		}
	}
	return d.alive.Err()
}

// restore queues jobs again if the queue has none of ours left, as after a server's restart or a result that was lost.
func (d *Dispatcher) restore(numbers []int) error {
	stream, consumer, err := d.queue.open(d.alive, d.replicas)
	if err != nil {
		return err
	}
	if held, err := holds(d.alive, stream, consumer, d.subject()); held || err != nil {
		return err
	}
	for _, number := range numbers {
		d.mutex.Lock()
		waiting, found := d.pending[number]
		d.mutex.Unlock()
		if found {
			ctx, cancel := briefly(d.alive)
			_, err := d.queue.js.Publish(ctx, d.subject(), waiting.message)
			cancel()
			if err != nil {
				return err
			}
		}
	}
	return nil
}
