package rehearse

import (
	"fmt"
	"math"
	"slices"

	"understudy/scene"
)

const (
	window  = 3 * second // in which a distance is judged
	farther = 1.4        // times the designer's distance is still about as near
)

// distancesKept finds the windows in which a body would have been lost, or come close, had the designer stood still.
func (t *track) distancesKept() []*journey {
	var near, away []candidate
	for from := 0; from+window < len(t.points); from += second {
		s := stretch{from, from + window}
		if !t.teachesIn(s) {
			continue
		}
		for _, b := range t.trails {
			if b.first > s.from || b.last() < s.to || b.body(s.from).Position.Distance(b.body(s.to).Position) < t.leeway/2 {
				continue
			}
			nearest, farthest := b.extremes(stretch{s.from, s.to + second}) // the agent is not as late as the designer
			least, most := b.gap(nearest), b.gap(farthest)
			stoodLeast, stoodMost := t.gapsIfStanding(b, s)
			// A body that it never parts from is carried, and one that it goes from is doing the following.
			if limit := farther*most + t.leeway/2; stoodMost > limit && most > t.size/4 && t.meanAim(b, s) > -0.2 {
				near = append(near, candidate{t.keeps(b, s, "stayed within %s of %s", most, 0, limit), most})
			} else if least > t.leeway/2 && stoodLeast < least/2 {
				away = append(away, candidate{t.keeps(b, s, "stayed %s or more from %s", least, least/2, math.Inf(1)), least})
			}
		}
	}
	return append(t.followings(habits(nearestOf(near, overlap))), habits(nearestOf(away, overlap))...)
}

func (t *track) gapsIfStanding(b *trail, s stretch) (least, most float64) {
	least = math.Inf(1)
	for i := s.from; i <= s.to; i++ {
		apart := gap(t.point(s.from).me, b.body(i))
		least, most = min(least, apart), max(most, apart)
	}
	return least, most
}

func (t *track) meanAim(b *trail, s stretch) (mean float64) {
	for i := s.from; i < s.to; i++ {
		mean += t.aim(b, i) / float64(s.to-s.from)
	}
	return mean
}

// keeps asks the agent to keep its gap to a body between two limits. The deed tells the designer's own gap.
func (t *track) keeps(b *trail, s stretch, deed string, shown, least, most float64) *journey {
	j := t.journey(s, deed+b.kind, fmt.Sprintf(deed, metres(shown), b.id), func() watcher {
		kept := true
		return func(frame *scene.Frame, me *scene.Body) bool {
			if body := frame.Body(b.id); body != nil && kept {
				apart := gap(me, body)
				kept = apart >= least && apart <= most
			}
			return kept
		}
	})
	j.lasting, j.by = true, b
	return j
}

// habits leaves out the kinds from which a distance was seldom kept. That comes about by chance among any bodies that move.
func habits(kept []*journey) []*journey {
	counts := map[string]int{}
	for _, j := range kept {
		counts[j.topic]++
	}
	return slices.DeleteFunc(kept, func(j *journey) bool { return counts[j.topic] < habit })
}

// followings adds that the agent must never run into what it stays near, if the designer never did.
func (t *track) followings(near []*journey) []*journey {
	shunned := t.shunned()
	for _, j := range near {
		j.meant = true
		if shunned[j.by.kind] {
			safe := t.clearOf(j.by, j.stretch)
			safe.meant, safe.doubtful = true, false
			near = append(near, safe)
		}
	}
	return near
}
