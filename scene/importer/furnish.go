package importer

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/internal/base/exact"
	"understudy/internal/base/prose"
)

// furnish gives bodies the kinds and sizes that the flags name.
func (j *job) furnish() error {
	for _, flag := range j.Kinds {
		if err := j.apply("--kind", flag, func(s sample) bool { return s.Kind == "" },
			func(s sample, kind string) { s.Kind = kind }); err != nil {
			return err
		}
	}
	for _, flag := range j.Sizes {
		size, ok := parseSize(flag[strings.LastIndex(flag, "=")+1:])
		if !ok {
			return &diag.Error{Cause: fmt.Sprintf("--size cannot be %q", flag),
				Remedy: "Give length, width and height in metres, as in 4.5x1.8x1.5 or car=4.5x1.8."}
		}
		if err := j.apply("--size", flag, func(s sample) bool { return s.Size == r3.Vector{} },
			func(s sample, _ string) { s.Size = size }); err != nil {
			return err
		}
	}
	var kindless, points []string
	delete(j.notes, "positions")
	for _, t := range j.tracks {
		if t.samples[0].Kind == "" {
			kindless = append(kindless, t.id)
		}
		if t.samples[0].Size == (r3.Vector{}) {
			points = append(points, t.id)
		}
		t.tidy(j.sources[t.source].Notes["positions"] == "front")
	}
	if kindless != nil {
		j.tell("no kind is known for %s (--kind gives one)", firstFew(kindless))
	}
	if points != nil {
		j.tell("no size is known for %s, so gaps are measured to a point (--size gives one)", firstFew(points))
	}
	return nil
}

// apply sets a value on the bodies whose id or kind matches the flag's pattern. With no pattern, it fills what is lacking.
func (j *job) apply(name, flag string, lacks func(sample) bool, set func(sample, string)) error {
	cut := strings.LastIndex(flag, "=")
	pattern, value, used := flag[:max(0, cut)], strings.TrimSpace(flag[cut+1:]), false
	matches := func(word string) bool {
		matched, _ := path.Match(pattern, word) // a broken pattern matches nothing, which is reported
		return matched || word == pattern
	}
	var known []string
	for _, t := range j.tracks {
		known = append(known, t.id, cmp.Or(t.samples[0].Kind, t.id))
		for _, s := range t.samples {
			if cut < 0 && lacks(s) || cut >= 0 && (matches(s.ID) || matches(s.Kind)) {
				set(s, value)
				used = true
			}
		}
	}
	if !used && cut >= 0 {
		slices.Sort(known)
		return &diag.Error{Cause: fmt.Sprintf("%s names %q, which is no body's id or kind", name, pattern),
			Remedy: prose.Suggest(pattern, known, "Use one of: "+firstFew(slices.Compact(known))+".")}
	} else if !used {
		j.tell("%s %s is not used, as no body lacks one ('*=%[2]s' replaces them)", name, value)
	}
	return nil
}

func parseSize(text string) (r3.Vector, bool) {
	var size [3]float64
	parts := strings.Split(strings.NewReplacer("×", "x", "X", "x").Replace(text), "x")
	for i, part := range parts[:min(3, len(parts))] {
		var err error
		if size[i], err = strconv.ParseFloat(strings.TrimSpace(part), 64); err != nil || !(size[i] >= 0 && size[i] < 1e6) {
			return r3.Vector{}, false
		}
	}
	return r3.Vector{X: size[0], Y: size[1], Z: size[2]}, len(parts) == 2 || len(parts) == 3
}

// tidy drops the stray digits that conversions leave, and moves a body that was located by its front.
func (t *track) tidy(byFront bool) {
	for _, s := range t.samples {
		if byFront {
			sin, cos := exact.SinCos(s.Heading)
			s.Position = s.Position.Sub(r3.Vector{X: cos, Y: sin}.Mul(s.Size.X / 2))
		}
		s.Position, s.Size, s.Heading = rounded(s.Position), rounded(s.Size), tidy(s.Heading)
	}
}

func firstFew(names []string) string { return prose.FirstFew(names, 5) }
