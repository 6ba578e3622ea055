package project

// A take has two names, and keeps both: its file's, by which combs and other takes overrule it,
// and its lesson with a number, by which people know it.

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"understudy/internal/project/store"
	"understudy/scene"
	"understudy/scene/tracks"
)

// TakeFile names a take after its lesson and its content, so that two branches never give two takes one name.
func TakeFile(take *scene.Take, data []byte) string {
	words := strings.FieldsFunc(strings.ToLower(cmp.Or(take.Notes["lesson"], take.Notes["scene"])), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	digest := sha256.Sum256(data)
	return path.Join(store.TakesFolder, fmt.Sprintf("%.40s-%x.csv", cmp.Or(strings.Join(words, "-"), "take"), digest[:5]))
}

// FileFor names the file in which a new take is kept, and reports whether that holds this very take already.
func (l *TakeLibrary) FileFor(take *scene.Take) (file string, kept bool) {
	data := tracks.Format(l.Stamped(take).Numbered(0))
	for seed := slices.Clip(data); ; seed = append(seed, '\n') { // a take that has been edited since may have the name
		file = TakeFile(take, seed)
		old, err := l.project.Folder.ReadIfThere(file)
		if err != nil || old == nil { // writing it tells of a fault
			return file, false
		}
		if read, err := tracks.Parse(file, old); err == nil && bytes.Equal(tracks.Format(read.Numbered(0)), data) {
			return file, true
		}
	}
}

// A Series is the takes that are numbered together. Scripted ones have their own, as they are never listed with the designer's.
type Series struct {
	kind, lesson string
	scripted     bool
}

// SeriesOf tells the series of a take that has a "lesson" note.
func SeriesOf(take *scene.Take) Series {
	kind, _ := KindTaught(take) // one with no trainee is refused where it is listed or added
	return Series{kind, take.Notes["lesson"], Scripted(take)}
}

// numbered gives the takes with no number the least that are free, in the order of their files. It puts each series in order.
func numbered(takes []*scene.Take) []*scene.Take {
	places := map[Series][]int{}
	for i, take := range takes {
		places[SeriesOf(take)] = append(places[SeriesOf(take)], i)
	}
	ordered := make([]*scene.Take, len(takes))
	for series := range maps.Values(places) {
		taken, free := map[int]bool{}, 1
		for _, i := range series {
			taken[takes[i].Number()] = true
		}
		var own []*scene.Take
		for _, i := range series {
			for taken[free] {
				free++
			}
			number := cmp.Or(takes[i].Number(), free)
			own, taken[number] = append(own, takes[i].Numbered(number)), true
		}
		slices.SortStableFunc(own, func(a, b *scene.Take) int { return a.Number() - b.Number() })
		for n, i := range series {
			ordered[i] = own[n]
		}
	}
	return ordered
}

// InSeries lists the takes of a series by their numbers. It passes over those that cannot be read.
func (l *TakeLibrary) InSeries(series Series) (takes []*scene.Take) {
	for _, take := range l.readable() {
		if take = WithLesson(*take, take.Name); SeriesOf(take) == series {
			takes = append(takes, take)
		}
	}
	return numbered(takes)
}

// LastNumber is the greatest in a series, or 0.
func (l *TakeLibrary) LastNumber(series Series) (last int) {
	for _, take := range l.InSeries(series) {
		last = take.Number()
	}
	return last
}

// NumberLine is the note that a take's file needs in order to keep a number.
func NumberLine(number int) string { return "# " + scene.NumberNote + ": " + strconv.Itoa(number) }
