package model

import (
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/stretches"
)

// unmatchedOnsets prices the times that an action begins in j.Does or in the takes, but not in both.
func (j *Judge) unmatchedOnsets() (cost float64) {
	for action := range j.Does {
		does := j.doneOrRested(action)
		onsets := does.Onsets(j.Inner, j.Acting)
		if j.HandsOver && j.TapLengths[action] == 0 {
			onsets = does.Late(1).Onsets(j.Inner, j.Acting)
		}
		if j.TapLengths[action] > 0 {
			cost += 2 * j.OnsetCostOf(action) * float64(j.falseStarts(action))
		}
		cost += j.OnsetCostOf(action) * float64(onsets.Count()+len(j.Starts[action])-2*stretches.Matched(onsets, j.Starts[action]))
	}
	return cost
}

// doneOrRested is where the last play does an action, but that a movement which rests where the designer stood counts as standing.
// Nobody could tell when the one gives way to the other.
func (j *Judge) doneOrRested(action int) bitset.Bits {
	if j.resting == nil || j.standing < 0 {
		return j.Does[action]
	}
	for i, word := range j.Does[action] {
		var rests uint64
		for _, own := range j.resting {
			rests |= j.Does[own][i] & j.Doing[j.standing][i] & j.Agreed[measure.AsIs][i]
		}
		j.free[i] = word &^ rests
		if action == j.standing {
			j.free[i] |= rests
		}
	}
	return j.free
}

// overruledOnsets prices the gestures of j.Does that earlier lessons lack. They are too short to count by their samples.
// Each costs less than the one before, so a phrase pays where it spares one of two, and not where it spares a few of many.
func (j *Judge) overruledOnsets() float64 {
	if j.say == 0 {
		return 0
	}
	count := 0.0
	for action, does := range j.Does {
		if j.TapLengths[action] > 0 {
			count += float64(does.Onsets(j.Faint, j.Acting).Without(j.Doing[action].Widened(measure.OnsetReach)).Count())
		}
	}
	return j.say * count / (count + 2)
}

// falseStarts counts the takes that the last play begins with a tap, and the designer does not. It would do so in every scene.
func (j *Judge) falseStarts(action int) (count int) {
	const settling = int(stretches.Settling / measure.SamplePeriod)
	for from := range j.Valid.Runs {
		teaches := j.Counted.Has(from) || j.Waiting.Has(from)
		if teaches && j.Does[action].Has(from) && j.Doing[action].Next(from, true) > from+settling {
			count++
		}
	}
	return count
}

// MissedTaps marks the designer's taps that the last play lacks.
func (j *Judge) MissedTaps() bitset.Bits {
	missing := j.Blank()
	for action, does := range j.Does {
		for _, start := range j.Starts[action] {
			if j.TapLengths[action] > 0 && does.Next(start-measure.OnsetReach, true) > start+measure.OnsetReach {
				missing.Fill(start, j.Doing[action].Next(start, false))
			}
		}
	}
	return missing.And(j.Counted)
}
