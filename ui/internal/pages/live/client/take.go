package client

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/live"
	"understudy/internal/project"
	"understudy/internal/project/journal"
	"understudy/internal/project/output"
	"understudy/scene"
	"understudy/scene/tracks"
)

// taping is a take in the making, or one that waits to be kept.
type taping struct {
	trainee string // empty unless it records
	tape    *live.Tape
	served  *project.Project // when the take began
	unkept  *scene.Take
	journal *journal.Journal
}

// JournalTo keeps the visit's takes safe from a crash. Leave closes the journal.
func (v *Visit) JournalTo(journal *journal.Journal) { v.change(func() { v.journal = journal }) }

func (v *Visit) journalTake(take *scene.Take) {
	if err := v.journal.Write(take, journal.Annex{}); err != nil {
		v.faults = append(v.faults, err)
	}
}

// Record begins a take, about the agent that the designer drives or else the followed one. It does nothing while another waits.
func (v *Visit) Record() {
	v.wish(func() {
		if v.controls().CanRecord {
			v.trainee, v.news = v.subject(), ""
		}
	})
}

// Stop ends the take, and returns the one that waits to be kept, if there is any.
func (v *Visit) Stop() (unkept *scene.Take) {
	v.change(func() {
		v.endTake()
		unkept = v.unkept
	})
	return unkept
}

// Settle forgets the take that waits, and tells what became of it.
func (v *Visit) Settle(news string) {
	v.change(func() {
		if v.unkept != nil {
			v.journal.Clear()
		}
		v.unkept, v.news = nil, news
	})
}

func (v *Visit) capture(client *live.Client) {
	if v.trainee == "" {
		return
	} else if v.tape == nil {
		v.tape, v.served = client.NewTape(v.trainee), client.Project
	}
	if !v.tape.Capture(client) {
		v.news = "The take has ended, as it is full, its agent has gone, or the world has begun again."
		v.endTake()
	} else if v.tape.Duration() > 0 && v.journal.Due(time.Now()) {
		v.journalTake(v.served.Takes.Stamped(v.tape.Take()))
	}
}

func (v *Visit) endTake() {
	if v.tape != nil && v.tape.Duration() > 0 {
		v.unkept = v.served.Takes.Stamped(v.tape.Take())
		v.journalTake(v.unkept)
	} else if v.trainee != "" {
		v.news = "No time passed in that take, so there is nothing to keep."
	}
	v.trainee, v.tape, v.served = "", nil, nil
}

// Misfit tells why a take does not belong in a project, in words that follow the project's name. They are empty if it does.
func Misfit(take *scene.Take, p *project.Project) string {
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			body := &frame.Bodies[i]
			kind := p.Kind(body.Kind)
			if kind == nil {
				return fmt.Sprintf("has no kind “%s”", body.Kind)
			}
			for _, action := range scene.Split(body.Action) {
				if _, err := kind.Action(action); err != nil {
					return fmt.Sprintf("has no action “%s” for %s", action, prose.Article(body.Kind)+body.Kind)
				}
			}
		}
	}
	return ""
}

// WriteTake makes a new file in a folder, and returns its path.
func WriteTake(take *scene.Take, folder string) (string, error) {
	if err := output.MakeFolder(folder); err != nil {
		return "", err
	}
	// The server chose these names, so nothing of a path is left in them.
	words := strings.FieldsFunc(take.Notes["scene"]+" "+take.Notes["trainee"],
		func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("%.50s-%d.csv", strings.Join(words, "-"), n))
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return path, output.File{Path: path, Sort: output.Take}.Write(tracks.Format(take))
		} else if err != nil {
			return "", diag.FileError(path, err)
		}
	}
}
