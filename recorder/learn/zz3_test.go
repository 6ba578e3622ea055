package learn_test

import (
	"os"
	"strconv"

	"understudy/scene"
)

func cut(takes []*scene.Take) []*scene.Take {
	n, _ := strconv.Atoi(os.Getenv("CUT"))
	if n > 0 {
		for _, t := range takes {
			t.Frames = t.Frames[:20*n]
		}
	}
	return takes
}
