package importer

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/takefile"
	"understudy/scene/tracks"
)

// A File is one recording.
type File struct {
	Name string
	Data []byte
}

// Options are the flags of "trainer import". Times are in seconds.
type Options struct {
	tracks.Dialect
	Agent        string
	Kinds, Sizes []string // each "VALUE" or "PATTERN=VALUE"
	Rate         float64  // frames a second; 0 keeps the recordings'
	Bridge       float64  // the longest dropout to fill
	Overlap      bool     // keep only the time that every file covers
	From, To     float64  // of the take as it would be without them; a To of 0 is its end
}

// UsualBridge is the longest dropout to fill, in seconds, unless a person says otherwise.
const UsualBridge = 2

// A job is one import.
type job struct {
	Options
	sources []*scene.Take
	tracks  []*track
	notes   map[string]string
	foreign bool // some file does not say that it is a take
}

// Import reads the files and merges them. Options.Tell hears everything that it assumes.
func Import(files []File, options Options) (*scene.Take, error) {
	j := &job{Options: options, notes: map[string]string{}}
	if err := j.validate(); err != nil {
		return nil, err
	}
	if err := j.read(files); err != nil {
		return nil, err
	}
	j.gather()
	trainee, err := j.trainee()
	if err != nil {
		return nil, err
	}
	if j.isFinished(trainee) {
		return j.copied()
	}
	if trainee != nil && !trainee.acts() {
		if rates := trainee.inferActions(); rates != nil {
			maps.Copy(j.notes, rates)
			j.tell("inferred the actions of %s from its motion", trainee.id)
		} else {
			j.tell("%s has no actions, and too few frames to infer them", trainee.id)
		}
	}
	j.addHeadings()
	if err := j.furnish(); err != nil {
		return nil, err
	}
	frames, err := j.merge(trainee)
	if err != nil {
		return nil, err
	}
	take := &scene.Take{Name: files[0].Name, Notes: j.notes, Frames: frames}
	if trainee != nil && !slices.ContainsFunc(frames, func(f scene.Frame) bool { return f.Body(trainee.id) != nil }) {
		return nil, &diag.Error{Cause: fmt.Sprintf("%s is not seen in the time that is kept", trainee.id),
			Remedy: "Widen --from and --to, or leave out --overlap."}
	}
	if fault := new(takefile.Meter).Add(frames...); fault != nil {
		return nil, j.tooLarge(fault)
	}
	return take, nil
}

// isFinished is true of a single take which no flag asks to change, and which needs no actions inferred.
// It has no noise to round and no dropout to fill: a body that is missing from it was not there.
func (j *job) isFinished(trainee *track) bool {
	reshaped := len(j.Kinds)+len(j.Sizes) > 0 || j.Rate > 0 || j.From > 0 || j.To > 0 || j.Bridge != UsualBridge
	return len(j.sources) == 1 && !j.foreign && !reshaped && (trainee == nil || trainee.acts())
}

func (j *job) copied() (*scene.Take, error) {
	take := j.sources[0]
	take.Notes = j.notes
	if fault := new(takefile.Meter).Add(take.Frames...); fault != nil {
		return nil, j.tooLarge(fault)
	}
	return take, nil
}

func (j *job) tell(format string, args ...any) {
	if j.Tell != nil {
		j.Tell(fmt.Sprintf(format, args...))
	}
}

func (j *job) validate() error {
	for i, value := range []float64{j.Rate, j.Bridge, j.From, j.To} {
		if most := []float64{1000, 3600, scene.MaxSeconds, scene.MaxSeconds}[i]; !(value >= 0 && value <= most) {
			return &diag.Error{Cause: fmt.Sprintf("--%s cannot be %g", []string{"rate", "bridge", "from", "to"}[i], value),
				Remedy: fmt.Sprintf("Use a number from 0 to %g.", most)}
		}
	}
	return nil
}

// read parses the files. What holds for them all is told once.
func (j *job) read(files []File) error {
	var said []string
	var held takefile.Meter
	saidOf, dialect, ids := map[string][]string{}, j.Dialect, idsFor(files)
	for i, file := range files {
		if k := slices.IndexFunc(files[:i], func(f File) bool { return bytes.Equal(f.Data, file.Data) }); k >= 0 {
			return &diag.Error{File: file.Name, Cause: "this is the same recording as " + files[k].Name, Remedy: "Give it only once."}
		}
		dialect.Body, dialect.Tell = ids[i], func(assumption string) {
			if saidOf[assumption] == nil {
				said = append(said, assumption)
			}
			saidOf[assumption] = append(saidOf[assumption], file.Name)
		}
		take, own, err := dialect.Read(file.Name, file.Data)
		if err != nil {
			return err
		}
		j.foreign = j.foreign || !own
		if len(files) > 1 {
			if fault := held.Add(take.Frames...); fault != nil {
				return withTheOthers(file.Name, fault)
			}
		}
		dialect.Origin = cmp.Or(dialect.Origin, take.Notes[originNote])
		j.sources = append(j.sources, take)
	}
	for _, assumption := range said {
		if names := saidOf[assumption]; len(names) < len(files) {
			assumption = strings.Join(names, ", ") + ": " + assumption
		}
		j.tell("%s", assumption)
	}
	for _, take := range slices.Backward(j.sources) {
		maps.Copy(j.notes, take.Notes)
		if dialect.Origin != "" && take.Notes[originNote] != j.sources[0].Notes[originNote] {
			j.tell("%s and %s may not share an origin (--origin LAT,LON places the one in metres)", j.sources[0].Name, take.Name)
		}
	}
	return nil
}

const originNote = "origin"

// trainee returns nil if it is unknown and nobody asked for one.
func (j *job) trainee() (*track, error) {
	cast := scene.Take{Notes: j.notes, Frames: make([]scene.Frame, 1)}
	for _, t := range j.tracks {
		body := scene.Body{ID: t.id}
		if t.acts() {
			body.Action = "acts"
		}
		cast.Frames[0].Bodies = append(cast.Frames[0].Bodies, body)
	}
	id, err := cast.Trainee(j.Agent)
	if err != nil && cmp.Or(j.Agent, j.notes["trainee"]) != "" {
		return nil, err
	} else if id == "" {
		j.tell("the trainee is unknown (--agent ID names it, and infers its actions if it has none)")
		return nil, nil
	}
	j.notes["trainee"] = id
	return j.tracks[slices.IndexFunc(j.tracks, func(t *track) bool { return t.id == id })], nil
}
