package background

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAJobReportsItsProgressAndEndsWhenCancelled(t *testing.T) {
	begun := make(chan struct{})
	job := Start("counting", func(ctx context.Context, progress func(float64)) (int, error) {
		progress(0.25)
		close(begun)
		<-ctx.Done()
		return 7, ctx.Err()
	})
	<-begun
	assert.False(t, job.Done())
	assert.InDelta(t, 0.25, job.Progress(), 0)

	job.Cancel()
	value, err := job.Result()
	assert.Equal(t, 7, value)
	assert.ErrorIs(t, err, context.Canceled)
	assert.True(t, job.Done())
}

func TestAPanicBecomesAnError(t *testing.T) {
	_, err := Start("counting", func(context.Context, func(float64)) (int, error) { panic("out of range") }).Result()
	assert.EqualError(t, err, "counting met a fault of its own: out of range")
}
