package moves

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/recorder"
	"understudy/scene"
)

// A Stretch is a part of a take with one movement.
type Stretch struct {
	From, To   scene.Time
	Movement   *combs.Movement // nil if none explains it
	Relabelled bool            // by the designer
}

// performanceOf reads a take with the senses of a comb, or with nil those that it notes.
func performanceOf(take *scene.Take, trainee string, comb *combs.Comb) (p Performance, err error) {
	if comb == nil {
		comb = new(combs.Comb)
		comb.Senses, err = recorder.NotedSenses(take)
	}
	p.Take = take
	if err == nil {
		p.Trainee, err = take.Trainee(trainee)
	}
	if err == nil {
		p.Perceived, err = recorder.Perceived(take, p.Trainee, comb)
	}
	return p, err
}

// Stretches parts one take. It uses the movements of a comb, which may be nil, wherever they fit.
func Stretches(ctx context.Context, take *scene.Take, trainee string, comb *combs.Comb) (stretches []Stretch, err error) {
	performance, err := performanceOf(take, trainee, comb)
	if err != nil {
		return nil, err
	}
	p, err := Part(ctx, []Performance{performance}, comb, nil, false)
	if err != nil {
		return nil, err
	}
	end := take.Frames[len(take.Frames)-1].Time
	for at, s := range p.samples {
		from, to := s.time+usualLag, min(end, s.time+usualLag+period)
		switch {
		case at == 0:
			from = s.time
		case from >= end:
			continue
		case !s.first && p.owners[at] == p.owners[at-1] && s.isLabelledAs(&p.samples[at-1]) && s.idle == p.samples[at-1].idle:
			stretches[len(stretches)-1].To = to
			continue
		}
		stretches = append(stretches, Stretch{From: from, To: to, Relabelled: s.label != nil && !s.paces})
		if s.idle {
			stretches[len(stretches)-1].Movement = new(standing)
		} else if p.owners[at] > 0 {
			stretches[len(stretches)-1].Movement = &p.movements[p.owners[at]].Movement
		}
	}
	return stretches, nil
}

// isLabelledAs heeds only the designer's labels.
func (s *sample) isLabelledAs(other *sample) bool {
	return s.label == other.label || (s.label == nil || s.paces) && (other.label == nil || other.paces)
}

// Readings lists the movements that fit a stretch of a take best, the likeliest first.
func Readings(ctx context.Context, take *scene.Take, trainee string, from, to scene.Time) (readings []*combs.Movement, err error) {
	const most = 8
	performance, err := performanceOf(take, trainee, nil)
	if err != nil {
		return nil, err
	}
	f, err := newFootage([]Performance{performance})
	if err != nil {
		return nil, err
	}
	var samples []int
	for at := range f.samples {
		s := &f.samples[at]
		s.label, s.ignored = nil, false
		if s.time+usualLag >= from && s.time+usualLag < to {
			samples = append(samples, at)
		}
	}
	c := &chooser{newAssigner(f), ctx, f.forms(), map[[3]int][]combs.Movement{}}
	for _, m := range c.likeliest(f.coreOf(samples), most) {
		reading := f.polished(f.subject(m).withRiders(samples, len(samples)).Movement, samples)
		if f.keepsNoDistance(&reading) {
			continue
		}
		if !slices.ContainsFunc(readings, func(other *combs.Movement) bool { return other.Words() == reading.Words() }) {
			readings = append(readings, &reading)
		}
	}
	if !slices.ContainsFunc(readings, func(m *combs.Movement) bool { return isLike(m, &standing) }) {
		readings = append(readings, new(standing))
	}
	return readings, ctx.Err()
}

// Relabel says which movement a stretch of a take is, in place of any label that it had. With nil the learner decides again.
func Relabel(take *scene.Take, from, to scene.Time, m *combs.Movement) {
	old, _ := Labels(take) // one that cannot be read is replaced
	labels := []Stretch{{From: from, To: to, Movement: m}}
	for _, label := range old {
		labels = append(labels, Stretch{From: label.From, To: min(from, label.To), Movement: label.Movement},
			Stretch{From: max(to, label.From), To: label.To, Movement: label.Movement})
	}
	slices.SortFunc(labels, func(a, b Stretch) int { return cmp.Compare(a.From, b.From) })
	var entries []string
	for _, label := range labels {
		if label.Movement != nil && label.From < label.To {
			entries = append(entries, fmt.Sprintf("%v %v %q", label.From, label.To, label.Movement))
		}
	}
	notes := map[string]string{}
	maps.Copy(notes, take.Notes)
	notes[scene.RelabelledNote] = strings.Join(entries, " ")
	if entries == nil {
		delete(notes, scene.RelabelledNote)
	}
	take.Notes = notes
}

// Labels lists the stretches that the designer has labelled.
func Labels(take *scene.Take) (labels []Stretch, err error) {
	note := strings.TrimSpace(take.Notes[scene.RelabelledNote])
	for unread := strings.NewReader(note); unread.Len() > 0; {
		rest := strings.TrimSpace(note[len(note)-unread.Len():])
		label, isRead := readLabel(unread)
		if !isRead {
			return nil, &diag.Error{File: take.Name,
				Cause:  fmt.Sprintf("its note %q cannot be read from %.60q on", scene.RelabelledNote, rest),
				Remedy: `Give two times and a movement in quotes for each stretch, as in: 3.2 7.5 "go to the gate at 3 m/s". Or delete the note.`}
		}
		labels = append(labels, label)
	}
	return labels, nil
}

// readLabel refuses a movement by "it" or by a variable, as a take does not tell which body that is.
func readLabel(note io.Reader) (label Stretch, isRead bool) {
	var from, to float64
	var text string
	if _, err := fmt.Fscanf(note, "%g %g %q", &from, &to, &text); err != nil || !(from < to) || math.IsInf(to-from, 0) {
		return label, false
	}
	m, err := combs.ParseMovement(text)
	isUntold := func(w *combs.Whom) bool { return w.Kind == "" && w.Named.Source != combs.Literal }
	return Stretch{scene.Seconds(from), scene.Seconds(to), m, true}, err == nil && !slices.ContainsFunc(m.Whoms(), isUntold)
}

func labelAt(labels []Stretch, time scene.Time) *combs.Movement {
	for _, label := range labels {
		if time >= label.From && time < label.To {
			return label.Movement
		}
	}
	return nil
}
