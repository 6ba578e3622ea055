package worklog

// Each agent has a band: a row of locations, and under it a row for each depth of its work. As in figure 9 of the paper on Brahms,
// a workframe is not drawn while it is interrupted, so that the one which interrupts it stands in its place, between two red bars.
// Whatever still overlaps, as on several channels, gets another row.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/playback/chronicle"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

const (
	rowHeight = 15
	bandGap   = 8
)

// A bar is a span, or the part of one between two interruptions.
type bar struct {
	chronicle.Span
	from, to scene.Time
	top      float64
}

type band struct {
	agent       string
	top, height float64
}

// A layout holds copies, as the chronicle goes on changing.
type layout struct {
	bands    []band
	bars     []bar
	breaks   []bar // interruptions and impasses
	thoughts []chronicle.Thought
	messages []chronicle.Message
	height   float64
}

func layOut(c stage.Chronicle) (l layout) {
	if c.Chronicle == nil {
		return l
	}
	byAgent := map[string][]*chronicle.Span{}
	for _, span := range c.Spans {
		byAgent[span.Agent] = append(byAgent[span.Agent], span)
	}
	for _, agent := range c.Agents {
		l.addBand(agent, byAgent[agent])
	}
	l.thoughts, l.messages = slices.Clone(c.Thoughts), slices.Clone(c.Messages)
	return l
}

func isBreak(span *chronicle.Span) bool {
	return span.Sort == chronicle.Interruption || span.Sort == chronicle.Impasse
}

func (l *layout) addBand(agent string, spans []*chronicle.Span) {
	top, breaks, byDepth := l.height+bandGap/2, map[string][]*chronicle.Span{}, map[int][]bar{}
	for _, span := range spans {
		if isBreak(span) {
			breaks[span.Tooth] = append(breaks[span.Tooth], span)
		}
	}
	for _, span := range spans {
		switch span.Sort {
		case chronicle.Location:
			l.bars = append(l.bars, bar{*span, span.From, span.To, top})
		case chronicle.Activity:
			byDepth[span.Depth] = append(byDepth[span.Depth], bar{Span: *span, from: span.From, to: span.To})
		case chronicle.Workframe, chronicle.Composite:
			byDepth[span.Depth] = append(byDepth[span.Depth], between(span, breaks[span.Tooth])...)
		}
	}
	next, depthTops := top+rowHeight, map[int]float64{}
	for _, depth := range slices.Sorted(maps.Keys(byDepth)) {
		depthTops[depth] = next
		next += l.pack(byDepth[depth], next)
	}
	for _, span := range spans {
		if at, has := depthTops[span.Depth]; has && isBreak(span) {
			l.breaks = append(l.breaks, bar{*span, span.From, span.To, at})
		}
	}
	l.bands = append(l.bands, band{agent, l.height, max(next, top+2*rowHeight) + bandGap/2 - l.height})
	l.height += l.bands[len(l.bands)-1].height
}

// between cuts some breaks, which are in order, out of a span.
func between(span *chronicle.Span, breaks []*chronicle.Span) (parts []bar) {
	from := span.From
	first, _ := slices.BinarySearchFunc(breaks, from, func(b *chronicle.Span, t scene.Time) int { return cmp.Compare(b.To, t+1) })
	for _, b := range breaks[first:] {
		if b.From >= span.To {
			break
		} else if b.From > from {
			parts = append(parts, bar{Span: *span, from: from, to: b.From})
		}
		from = b.To
	}
	if from < span.To || span.From == span.To {
		parts = append(parts, bar{Span: *span, from: from, to: span.To})
	}
	return parts
}

// pack puts each bar in the first row that has room, and returns the height of the rows.
func (l *layout) pack(bars []bar, top float64) float64 {
	slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(a.from, b.from) })
	ends := []scene.Time{0}
	for _, b := range bars {
		row := slices.IndexFunc(ends, func(end scene.Time) bool { return end <= b.from })
		if row < 0 {
			row, ends = len(ends), append(ends, 0)
		}
		ends[row], b.top = b.to, top+float64(row)*rowHeight
		l.bars = append(l.bars, b)
	}
	return float64(len(ends)) * rowHeight
}

func (l *layout) band(agent string) (band, bool) {
	if at := slices.IndexFunc(l.bands, func(b band) bool { return b.agent == agent }); at >= 0 {
		return l.bands[at], true
	}
	return band{}, false
}

// ear is where the lines of messages meet a band.
func (b band) ear() float64 { return b.top + bandGap/2 + 1.5*rowHeight }

// brow is where its thoughts stand.
func (b band) brow() float64 { return b.top + bandGap/2 + 0.5*rowHeight }

func (b *bar) label() string {
	if b.Target != "" {
		return b.Label + " → " + b.Target
	}
	return b.Label
}

var endings = map[string]string{"finish": " It was finished.", "release": " It was released.", "abort": " It was aborted.",
	"complete": " It was counted as done.", "leave": " Its activity ended."}

func (b *bar) details() string {
	what := map[chronicle.Sort]string{chronicle.Location: "%s is in “%s”", chronicle.Workframe: "%s works on “%s”",
		chronicle.Composite: "%s performs “%s”",
		chronicle.Activity:  "%s does “%s”", chronicle.Interruption: "%s is interrupted in “%s”",
		chronicle.Impasse: "%s is at an impasse in “%s”"}[b.Sort]
	if b.Open {
		return fmt.Sprintf(what+", since %.1f s.", b.Agent, b.label(), b.From.Seconds())
	}
	return fmt.Sprintf(what+", from %.1f s to %.1f s.%s", b.Agent, b.label(), b.From.Seconds(), b.To.Seconds(), endings[b.Ending])
}

func thoughtDetails(t chronicle.Thought) string {
	belief := "its " + t.Name
	if t.Body != t.Agent {
		belief = t.Body + "’s " + t.Name
	}
	return fmt.Sprintf("At %.1f s %s concludes that %s is %s, by “%s”.", t.Time.Seconds(), t.Agent, belief, t.Value, t.By)
}

func messageDetails(m chronicle.Message) string {
	return fmt.Sprintf("At %.1f s %s says “%s” to %s, and is heard by %s.", m.Time.Seconds(), m.From, m.Words(), cmp.Or(m.To, "all"),
		cmp.Or(strings.Join(m.HeardBy, ", "), "nobody"))
}
