package tracks

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
)

// knownNotes are those that some part of the program writes or reads, beside the ones that begin with rateNote.
var knownNotes = []string{"trainee", "phase", "senses", "after renaming", "lesson", "scene", "seed", "driver", "origin", "clock",
	"overrules", "without", "question", "choices", "cast", "performance", "played by", "failure", "positions",
	scene.MovedNote, scene.RelabelledNote, scene.NumberNote, versionNote}

const rateNote = "rate of "

var drivers = []string{"designer", "scripted", behaviourControls, "answer", "inferred"}

// knownNote returns our spelling of a note's name, or "".
func knownNote(name string) string {
	if strings.HasPrefix(name, rateNote) {
		return name
	}
	squeezed := squeeze(name)
	if i := slices.IndexFunc(knownNotes, func(known string) bool { return squeeze(known) == squeezed }); i >= 0 {
		return knownNotes[i]
	}
	return ""
}

func (f *file) keepNote(name, value string) {
	if known := knownNote(name); known != "" && known != versionNote {
		name = known
		if old := f.notes[name]; old != "" && old != value {
			f.remark("the note %q is given twice, and %.40q counts. Remove one of them.", name, value)
		}
	}
	if driver := respell.Replace(strings.ToLower(value)); name == "driver" && slices.Contains(drivers, driver) {
		value = driver
	}
	f.notes[name] = value
}

// remarkOnLostNote is given a line that is not read as a note, and tells of it if it looks like one of ours.
func (f *file) remarkOnLostNote(line string) {
	const longestName = 20
	cut := strings.IndexAny(line[:min(len(line), longestName)], ":=")
	if cut < 0 || strings.Trim(line[cut:], ":=,; \t") == "" {
		return
	}
	name := knownNote(line[:cut])
	if name != "" && name != versionNote && f.notes[name] != strings.Trim(line[cut:], ":=,; \t") { // joined files repeat their notes
		f.remark(`a line about %q is not read as a note. Write "# %[1]s: VALUE" above the names of the columns.`, name)
	}
}

// remarkOnNotes names the notes that have no effect. In a file of our own, an import has told of the foreign ones.
func (f *file) remarkOnNotes() {
	const mostWords = 3 // a longer name is a sentence with a colon in it
	var unknown []string
	for _, name := range slices.Sorted(maps.Keys(f.notes)) {
		switch question := prose.Suggest(name, knownNotes, ""); {
		case knownNote(name) != "":
		case question != "":
			f.remark("the note %.40q has no effect. %s", name, question)
		case !f.own && len(strings.Fields(name)) <= mostWords:
			unknown = append(unknown, strconv.Quote(name))
		}
	}
	if unknown != nil {
		f.remark("took for comments the notes %.200s, which are none of ours.", prose.FirstFew(unknown, 8))
	}
	if seed := f.notes["seed"]; seed != "" {
		if _, err := strconv.ParseInt(seed, 10, 64); err != nil {
			f.remark("the seed %.40q is not used. Write a whole number.", seed)
		}
	}
	if driver := f.notes["driver"]; driver != "" && !slices.Contains(drivers, driver) {
		f.remark("the driver %.40q counts as the designer. %s", driver,
			prose.Suggest(driver, drivers, "Write "+prose.List(drivers, "or")+"."))
	}
}
