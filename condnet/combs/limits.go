package combs

import (
	"fmt"

	"understudy/internal/base/diag"
)

// LargestComb is the most bytes that a comb may have, with all that it includes.
const LargestComb = 1 << 20

// Its other limits.
const (
	longestLine  = 100_000 // characters
	mostIncluded = 200
)

// checkCounts is for after each line, so that no more of an oversized comb is read.
func (c *Comb) checkCounts() error {
	channelled := 0
	for _, channel := range c.Channels {
		channelled += len(channel.Actions)
	}
	for _, limit := range []struct {
		what        string
		count, most int
	}{
		{"teeth", len(c.Teeth), 1000}, {"rules", len(c.Rules), 1000},
		{"thresholds and parameters", len(c.Thresholds), 500}, {"beliefs", len(c.Beliefs), 500}, {"include lines", len(c.includes), mostIncluded},
		{"phases", len(c.Phases), 100}, {"channels", len(c.Channels), 100},
		{"actions on channels", channelled, 1000}, {"external actions", len(c.External), 1000},
	} {
		if limit.count > limit.most {
			return &diag.Error{Cause: fmt.Sprintf("the comb has more than %d %s", limit.most, limit.what),
				Remedy: "Remove some, or share them out among several kinds."}
		}
	}
	return nil
}
