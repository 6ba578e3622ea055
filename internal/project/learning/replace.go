package learning

// A take that is edited or recorded again keeps its file's name. What overrules it follows the footage:
// it stays with an edit, moves with a trim, and ends with a retake.

import (
	"cmp"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/scene"
)

// A succession is a kept take's giving way to another.
type succession struct {
	from, to     string // their files
	same         bool   // the new one is all or a part of the same footage
	start, lasts scene.Time
}

func successionOf(old, take *scene.Take, file string) succession {
	s := succession{from: fileOf(old), to: file}
	for at := 0; len(take.Frames) > 0 && at+len(take.Frames) <= len(old.Frames) && !s.same; at++ {
		s.start, s.lasts = old.Frames[at].Time-take.Frames[0].Time, take.Frames[len(take.Frames)-1].Time
		s.same = slices.EqualFunc(old.Frames[at:at+len(take.Frames)], take.Frames, func(a, b scene.Frame) bool {
			return a.Time-b.Time == s.start && slices.EqualFunc(a.Bodies, b.Bodies, func(a, b scene.Body) bool {
				return a.Position == b.Position && a.Action == b.Action
			})
		})
	}
	return s
}

func (s succession) stretches(all []combs.Overruled) (kept []combs.Overruled) {
	for _, o := range all {
		if disk.Composed(o.File) != s.from {
			kept = append(kept, o)
		} else if s.same && o.To > s.start && o.From-s.start <= s.lasts {
			kept = append(kept, combs.Overruled{File: s.to, From: max(0, o.From-s.start), To: o.To - s.start})
		}
	}
	return kept
}

// comb returns the same one, which may be nil, if it does not change.
func (s succession) comb(comb *combs.Comb) *combs.Comb {
	if comb == nil || slices.Equal(comb.Overrules, s.stretches(comb.Overrules)) {
		return comb
	}
	changed := comb.Clone()
	changed.Overrules = s.stretches(comb.Overrules)
	return changed
}

// correction returns the same take if its note does not change.
func (s succession) correction(take *scene.Take) *scene.Take {
	note := take.Notes[OverrulesNote]
	before := ParseOverrules(note)
	if slices.Equal(before, s.stretches(before)) {
		return take
	}
	changed := noteOf(s.stretches(before))
	if !strings.Contains(note, agreed) {
		changed = strings.TrimPrefix(changed, agreed+noteSeparator)
	}
	return overruling(take, changed)
}

// succession is that of the take which the lesson replaces. With none, it changes nothing.
func (l Lesson) succession(p *project.Project, kind string) succession {
	if old := keptTake(p, kind, l.Replaces); old != nil && l.Draft != nil {
		return successionOf(old, l.Draft, fileOf(l.Draft))
	}
	return succession{}
}

func keptTake(p *project.Project, kind, name string) *scene.Take {
	if name == "" {
		return nil
	}
	kept, _ := p.Takes.Of(kind, nil) // they have just been read
	if i := slices.IndexFunc(kept, func(take *scene.Take) bool { return take.Name == name }); i >= 0 {
		return kept[i]
	}
	return nil
}

// Replace keeps a take in the place of one that the project listed, under its names.
func Replace(d *editing.Draft, p *project.Project, old, take *scene.Take) error {
	kind, err := project.KindTaught(old)
	if err != nil {
		return err
	}
	kept, err := p.Takes.Of(kind, nil)
	err = cmp.Or(err, d.ReplaceTake(old, take))
	s := successionOf(old, take, fileOf(old))
	for _, other := range kept {
		if changed := s.correction(other); changed != other && other.Name != old.Name {
			err = cmp.Or(err, d.ReplaceTake(other, changed))
		}
	}
	if comb := s.comb(p.Combs[kind]); comb != p.Combs[kind] {
		err = cmp.Or(err, d.PutComb(comb))
	}
	return err
}
