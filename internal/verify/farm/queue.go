package farm

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"understudy/internal/base/diag"
	"understudy/internal/live/bus"
)

const streamName = "understudy-verify"

// A queue is the stream, as one version of the program sees it.
type queue struct {
	link    *bus.Link
	js      jetstream.JetStream
	version string
	user    string // whose credentials it takes
}

func newQueue(link *bus.Link, version, user string) (*queue, error) {
	js, err := jetstream.New(link.Conn)
	return &queue{link, js, version, user}, err
}

// briefly bounds a request. A cluster that is choosing a leader does not answer at all.
func briefly(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, 2*time.Second)
}

// pause reports false if the context ends first.
func pause(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

func (q *queue) consumerName() string { return "workers-" + bus.Token(q.version) }

// check returns only a fault that waiting will not mend.
func (q *queue) check(ctx context.Context) error {
	ctx, cancel := briefly(ctx)
	defer cancel()
	if _, err := q.js.AccountInfo(ctx); errors.Is(err, jetstream.ErrJetStreamNotEnabled) ||
		errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
		return &diag.Error{Cause: "this NATS server has no JetStream, which holds the queue of runs",
			Remedy: `Start it with --jetstream, or let "trainer verify --listen ADDRESS" be the server.`}
	}
	return q.refusal()
}

func (q *queue) refusal() error {
	if err := q.link.LastError(); errors.Is(err, nats.ErrPermissionViolation) || q.link.IsClosed() && err != nil {
		return &diag.Error{Cause: "the server does not allow this with these credentials (" + err.Error() + ")",
			Remedy: `Give --credentials a file from "trainer credentials ` + q.user + `".`}
	}
	return nil
}

// open creates the stream and the workers' consumer if need be. It leaves as they are those that an operator has made.
func (q *queue) open(ctx context.Context, replicas int) (jetstream.Stream, jetstream.Consumer, error) {
	ctx, cancel := briefly(ctx)
	defer cancel()
	stream, err := q.js.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = q.js.CreateStream(ctx, jetstream.StreamConfig{Name: streamName, Subjects: []string{bus.Verification + ".job.*.*"},
			Retention: jetstream.WorkQueuePolicy, Storage: jetstream.MemoryStorage, Replicas: replicas,
			Discard: jetstream.DiscardNew, MaxBytes: 64 << 20, MaxMsgSize: largestJob, MaxAge: time.Hour})
	}
	if err != nil {
		return nil, nil, err
	}
	consumer, err := stream.Consumer(ctx, q.consumerName())
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		consumer, err = stream.CreateConsumer(ctx, jetstream.ConsumerConfig{Durable: q.consumerName(), FilterSubject: jobSubject(q.version, "*"),
			AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxAckPending: 10_000, MaxWaiting: 2000, InactiveThreshold: time.Hour})
	}
	return stream, consumer, err
}

// lacksNodes reports whether a stream was refused for its number of replicas.
func lacksNodes(err error) bool {
	const noPeers, noResources, notClustered = 10005, 10023, 10074
	var refusal *jetstream.APIError
	return errors.As(err, &refusal) && (refusal.ErrorCode == noPeers || refusal.ErrorCode == noResources || refusal.ErrorCode == notClustered)
}

// holds reports whether a job on a subject is still to be played.
func holds(ctx context.Context, stream jetstream.Stream, consumer jetstream.Consumer, subject string) (bool, error) {
	if state := consumer.CachedInfo(); state.NumPending == 0 && state.NumAckPending == 0 {
		return false, nil
	}
	ctx, cancel := briefly(ctx)
	defer cancel()
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(subject))
	return err == nil && info.State.Subjects[subject] > 0, err
}
