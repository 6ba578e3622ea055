package importer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/disk"
	"understudy/scene"
)

// A track is everything that was recorded of one body.
type track struct {
	id      string
	source  int      // the index of its file
	samples []sample // in order of time
}

type sample struct {
	time scene.Time
	*scene.Body
}

func (t *track) first() scene.Time { return t.samples[0].time }
func (t *track) last() scene.Time  { return t.samples[len(t.samples)-1].time }

func (t *track) acts() bool {
	return slices.ContainsFunc(t.samples, func(s sample) bool { return s.Action != "" })
}

// step is the usual time between samples, or 0 if there is only one.
func (t *track) step() scene.Time {
	var steps []scene.Time
	for i := 1; i < len(t.samples); i++ {
		steps = append(steps, t.samples[i].time-t.samples[i-1].time)
	}
	return quantile(steps, 0.5)
}

// quantile sorts values, and returns the one that the given share of them lie below.
func quantile[T cmp.Ordered](values []T, share float64) (value T) {
	slices.Sort(values)
	if len(values) > 0 {
		value = values[int(share*float64(len(values)-1))]
	}
	return value
}

// tracksOf returns a take's bodies in order of appearance. Their samples point into the take.
func tracksOf(take *scene.Take) (all []*track) {
	byID := map[string]*track{}
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			body := &frame.Bodies[i]
			t := byID[body.ID]
			if t == nil {
				t = &track{id: body.ID}
				byID[body.ID], all = t, append(all, t)
			}
			t.samples = append(t.samples, sample{frame.Time, body})
		}
	}
	return all
}

// gather lists the bodies of all files. An id that recurs is one body, unless it would be in two places at once.
func (j *job) gather() {
	byID, clash := map[string][]*track{}, false
	for i, take := range j.sources {
		for _, t := range tracksOf(take) {
			t.source = i
			clash = clash ||
				slices.ContainsFunc(byID[t.id], func(other *track) bool { return t.first() <= other.last() && other.first() <= t.last() })
			byID[t.id], j.tracks = append(byID[t.id], t), append(j.tracks, t)
		}
	}
	if clash {
		j.prefixIDs()
		return
	}
	parts := len(j.tracks)
	j.tracks = slices.DeleteFunc(j.tracks, func(t *track) bool {
		whole := byID[t.id][0]
		if whole != t {
			whole.samples = append(whole.samples, t.samples...)
		}
		return whole != t
	})
	if parts > len(j.tracks) {
		for _, t := range j.tracks {
			slices.SortFunc(t.samples, func(a, b sample) int { return cmp.Compare(a.time, b.time) })
		}
		j.tell("an id that goes on in another file is taken for the same body")
	}
}

func (j *job) prefixIDs() {
	files := make([]File, len(j.sources))
	for i, take := range j.sources {
		files[i].Name = take.Name
	}
	prefixes := idsFor(files)
	for _, t := range j.tracks {
		prefix := prefixes[t.source] + ":"
		t.id = prefix + t.id
		for _, s := range t.samples {
			references := []*string{&s.ID, &s.Target, &s.Why}
			for i := range s.Events {
				references = append(references, &s.Events[i].To)
			}
			hiddenFrom := scene.Split(s.HiddenFrom)
			for i := range hiddenFrom {
				hiddenFrom[i] = prefix + hiddenFrom[i]
			}
			s.HiddenFrom = scene.Join(hiddenFrom...)
			for _, id := range references {
				if *id != "" {
					*id = prefix + *id
				}
			}
		}
	}
	delete(j.notes, "trainee")
	j.tell("the files use the same ids at the same time, so each id begins with its file's name, as in %s", j.tracks[0].id)
}

// idsFor names a body after each file, without the words with which they all begin.
func idsFor(files []File) []string {
	ids := make([]string, len(files))
	name := func(of func(i int, path string) string) (distinct bool) {
		for i, file := range files {
			ids[i] = disk.Composed(strings.TrimSpace(of(i, file.Name)))
		}
		return !slices.Contains(ids, "") && len(slices.Compact(slices.Sorted(slices.Values(ids)))) == len(ids)
	}
	_ = name(func(_ int, path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }) ||
		name(func(_ int, path string) string { return filepath.Base(filepath.Dir(path)) }) ||
		name(func(i int, _ string) string { return "body" + strconv.Itoa(i+1) })
	for len(ids) > 1 {
		cut := strings.IndexAny(ids[0], "_-") + 1
		shared := ids[0][:cut]
		if cut == 0 || slices.ContainsFunc(ids, func(id string) bool { return !strings.HasPrefix(id, shared) || id == shared }) {
			break
		}
		for i := range ids {
			ids[i] = ids[i][cut:]
		}
	}
	return ids
}

// Summary says in a line what a take holds.
func Summary(take *scene.Take) string {
	var ids []string
	for _, t := range tracksOf(take) {
		ids = append(ids, t.id)
	}
	return fmt.Sprintf("%v s of %s; frames: %d", take.Duration(), firstFew(ids), len(take.Frames))
}
