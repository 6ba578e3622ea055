package farm

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/live/bus"
	"understudy/internal/verify"
)

var oneRun = verify.Options{Runs: 1}

func TestTwoVerificationsAtOnceEachGetTheirOwnReport(t *testing.T) {
	r := newRig(t)
	r.work("ash", testVersion)
	r.work("elm", testVersion)
	one, other := r.dispatch(r.connect(bus.Designer), patience), r.dispatch(r.connect(bus.Designer), patience)
	first, second := r.expect(one, verify.Options{Runs: 60}), r.expect(other, verify.Options{Runs: 40, Seed: 7})
	first()
	second()
	assert.Regexp(t, `^Runs played: \d+ by (ash|elm)`, one.Summary())
	assert.NotContains(t, one.Summary()+other.Summary(), "here")
	r.awaitJobs(one, 0)
}

func TestTheJobOfASilentWorkerGoesToAnother(t *testing.T) {
	r := newRig(t)
	d := r.dispatch(r.connect(bus.Designer), patience)
	finish := r.expect(d, oneRun)
	r.take(d)
	r.work("ash", testVersion)
	finish()
	assert.Equal(t, "Runs played: 1 by ash. 1 had to be given out again.", d.Summary())
}

func TestAJobThatNoWorkerFinishesIsPlayedHere(t *testing.T) {
	r := newRig(t)
	d := r.dispatch(r.connect(bus.Designer), patience)
	finish := r.expect(d, oneRun)
	for range mostAttempts {
		require.NoError(t, r.take(d).Nak())
	}
	r.work("ash", testVersion)
	finish()
	assert.Contains(t, d.Summary(), "Runs played: 1 here.")
	assert.Contains(t, r.told(), "given out 2 times and never finished")
}

func TestALostJobIsQueuedAgain(t *testing.T) {
	r := newRig(t)
	d := r.dispatch(r.connect(bus.Designer), patience)
	finish := r.expect(d, oneRun)
	require.NoError(t, r.take(d).DoubleAck(t.Context()))
	r.work("ash", testVersion)
	finish()
}

func TestAJobPlayedTwiceCountsOnceAndRubbishIsDropped(t *testing.T) {
	r := newRig(t)
	link := r.connect(bus.Designer)
	d := r.dispatch(link, patience)
	finish := r.expect(d, verify.Options{Runs: 8})
	first := r.take(d)
	for _, data := range [][]byte{first.Data(), first.Data(), []byte("{"), []byte(`{"number":99,"scene":"moon","order":{}}`)} {
		require.NoError(t, link.Publish(d.subject(), data))
	}
	require.NoError(t, first.DoubleAck(t.Context()))
	require.NoError(t, link.Publish(resultSubject(d.id), []byte("{")))
	require.NoError(t, link.Publish(workerSubject, []byte("{")))
	r.work("ash", testVersion)
	finish()
	r.awaitJobs(d, 0)
	assert.Equal(t, "Runs played: 8 by ash.", d.Summary())
}

func TestWhatAWorkerCannotPlayIsHandedBack(t *testing.T) {
	r := newRig(t)
	r.work("ash", testVersion)
	d := r.dispatch(r.connect(bus.Designer), patience)
	answers, err := d.Play(t.Context(), "moon", [][]byte{[]byte("{}"), []byte(`"` + strings.Repeat("x", largestJob) + `"`)})
	require.NoError(t, err)
	assert.Equal(t, [][]byte{nil, nil}, answers)
	assert.Contains(t, r.told(), `has no scene "moon"`)
	assert.Contains(t, r.told(), "do not fit the queue")
}

func TestAWorkerOfAnotherVersionIsNoWorker(t *testing.T) {
	r := newRig(t)
	r.work("ash", "0.9")
	_, err := r.verify(t.Context(), r.dispatch(r.connect(bus.Designer), 3*time.Second), oneRun)()
	assert.ErrorContains(t, err, "no worker of version 1.2.3 (abc) has been there for 3 s")
	assert.Contains(t, r.told(), "The worker ash gets no runs, as its version is 0.9")
	assert.NotContains(t, r.told(), "Playing")
}

func TestAnInterruptedVerificationClearsOnlyItsOwnJobs(t *testing.T) {
	r := newRig(t)
	d, other := r.dispatch(r.connect(bus.Designer), patience), r.dispatch(r.connect(bus.Designer), patience)
	ctx, interrupt := context.WithCancel(t.Context())
	interrupted, finish := r.verify(ctx, d, verify.Options{Runs: 20}), r.expect(other, oneRun)
	r.awaitJobs(other, 11)
	interrupt()
	_, err := interrupted()
	assert.ErrorIs(t, err, context.Canceled)
	d.Close()
	r.awaitJobs(other, 1)
	r.work("ash", testVersion)
	finish()
}

func TestWorkersDropTheJobsOfAVerificationThatWasKilled(t *testing.T) {
	r := newRig(t)
	link := r.connect(bus.Designer)
	killed, other := r.dispatch(link, patience), r.dispatch(r.connect(bus.Designer), patience)
	r.verify(t.Context(), killed, verify.Options{Runs: 20})
	r.awaitJobs(other, 10)
	link.Close()
	r.work("ash", testVersion)
	r.awaitJobs(other, 0)
	assert.NotContains(t, r.told(), "Playing")
}

func TestAServerThatStaysAwayEndsTheVerification(t *testing.T) {
	r := newRig(t)
	d := r.dispatch(r.connect(bus.Designer), time.Second)
	r.hub.Close()
	_, err := r.verify(t.Context(), d, oneRun)()
	assert.ErrorContains(t, err, "the queue has been out of reach for 1 s")
}

func TestOtherCredentialsAreRefused(t *testing.T) {
	r := newRig(t)
	_, err := Dispatch(t.Context(), r.connect(bus.Worker), street(t), Sharing{Wait: patience, Tell: r.tell})
	assert.ErrorContains(t, err, `"trainer credentials designer"`)
	assert.ErrorContains(t, Work(t.Context(), r.connect(bus.Viewer), Working{Slots: 1, Tell: r.tell}), `"trainer credentials worker"`)
}

func TestAServerWithoutJetStreamIsRefused(t *testing.T) {
	hub, err := bus.Listen(bus.Listening{Address: "127.0.0.1:0"})
	require.NoError(t, err)
	t.Cleanup(hub.Close)
	r := &rig{T: t, hub: hub}
	_, err = Dispatch(t.Context(), r.connect(bus.Designer), street(t), Sharing{Wait: patience, Tell: r.tell})
	assert.ErrorContains(t, err, "has no JetStream")
	assert.ErrorContains(t, Work(t.Context(), r.connect(bus.Worker), Working{Slots: 1, Tell: r.tell}), "has no JetStream")
}
