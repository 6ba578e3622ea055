package learn_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"understudy/condnet/combs"
)

// misled is the reference with a body that does not matter in each of its movements.
func (c *movingCourse) misled(t testing.TB) *combs.Comb {
	comb := combOf(t, c.reference)
	for _, movement := range comb.Movements() {
		if movement.Body.IsSet() {
			movement.Body = combs.Whom{Kind: "marker", Several: true}
		}
	}
	return comb
}

func TestRehearsalPassesEachMovingReferenceAndFailsOneThatStandsOrIsMisled(t *testing.T) {
	eachMovingCourse(t, func(t *testing.T, c *movingCourse) {
		for _, with := range []device{stick, eightKeys, trackedStick} {
			assert.True(t, passesRehearsal(t, combOf(t, c.reference), c.take(uint64(with), with)), "the reference passes with device %d", with)
		}
		take := c.take(0, stick)
		assert.False(t, passesRehearsal(t, combOf(t, standsStill), take), "standing still fails")
		assert.False(t, passesRehearsal(t, c.misled(t), take), "moving by the wrong body fails")
	})
}

// BenchmarkMovementRehearsal reads a take of a minute, and rehearses the reference in it, in each course.
func BenchmarkMovementRehearsal(b *testing.B) {
	const seconds = 60
	var slowest time.Duration
	for b.Loop() {
		slowest = 0
		for _, c := range chosenMovingCourses(b) {
			take, comb := c.takeOf(seconds, 0, stick), combOf(b, c.reference)
			start := time.Now()
			passesRehearsal(b, comb, take)
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(seconds/slowest.Seconds(), "times-real-time")
	if seconds/slowest.Seconds() < 600 {
		b.Error("the target is 600 times real time")
	}
}
