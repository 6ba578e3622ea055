package verify

import (
	"fmt"

	"understudy/internal/base/prose"
	"understudy/playback/falsify"
)

// A Rate is the share of distinct random runs that passed, of those that reached a verdict, with its 95% confidence interval.
type Rate struct {
	Passed int     `json:"passed"`
	Runs   int     `json:"runs"`
	Least  float64 `json:"least"`
	Most   float64 `json:"most"`
}

func rateOf(tally falsify.Tally) Rate {
	least, most := falsify.Interval(tally.Passed, tally.Runs)
	return Rate{tally.Passed, tally.Runs, least, most}
}

func (r Rate) String() string {
	switch {
	case r.Runs == 0:
		return "no random run could be judged in full"
	case r.Runs == 1 && r.Passed == 1:
		return "1 distinct run passed"
	case r.Runs == 1:
		return "1 distinct run failed"
	}
	return fmt.Sprintf("%d of %d distinct random runs passed (%.1f%% to %.1f%%)", r.Passed, r.Runs, 100*r.Least, 100*r.Most)
}

// A SceneRun is how a scene fared with all its requirements together.
type SceneRun struct {
	Name    string `json:"name"`
	Rate    Rate   `json:"rate"`
	Steered int    `json:"steered"` // distinct runs
	Repeats int    `json:"repeats"` // runs in which the same happened as in an earlier one

	unvaried bool // all its runs were the same
}

func sceneRunOf(name string, found *falsify.Report) SceneRun {
	distinct := found.Distinct + found.DistinctSteered
	repeats := found.Random + found.Steered - distinct
	return SceneRun{name, rateOf(found.Tally), found.DistinctSteered, repeats, distinct == 1 && repeats > 0}
}

func (s SceneRun) String() string {
	line := fmt.Sprintf("Scene %s: %v", s.Name, s.Rate)
	if s.Steered > 0 {
		line += fmt.Sprintf(", and %s steered towards failure", prose.Count(s.Steered, "more was", "more were"))
	}
	switch {
	case s.unvaried:
		return line + ". Every run of it was the same: say what may vary, to try more."
	case s.Repeats > 0:
		return fmt.Sprintf("%s. %s not counted.", line, prose.Count(s.Repeats, "repeat is", "repeats are"))
	}
	return line + "."
}
