package learn_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

func passesRehearsal(t testing.TB, comb *combs.Comb, take *scene.Take) bool {
	t.Helper()
	verdicts, err := learn.Rehearse(t.Context(), comb, []*scene.Take{take}, learn.Options{})
	require.NoError(t, err)
	return verdicts[0].Passed()
}

func TestRehearsalPassesEachTeacherAndFailsItWithoutAnyOneTooth(t *testing.T) {
	check := func(teacher string, take *scene.Take) {
		assert.True(t, passesRehearsal(t, combOf(t, teacher), take), teacher)
		for tooth := range combOf(t, teacher).Teeth {
			lacking := combOf(t, teacher)
			lacking.Teeth = slices.Delete(lacking.Teeth, tooth, tooth+1)
			assert.False(t, passesRehearsal(t, lacking, take), "without tooth %d: %s", tooth, teacher)
		}
	}
	for _, c := range furtherCourses {
		check(c.reference, c.take(0))
	}
	for _, c := range allCourses {
		check(c.teacher, c.takes(t, 1, 1)[0])
	}
}
