package directing

import (
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/playback/procedure"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// A Director plays a scene by its script and its procedure, with or without the designer in a part.
type Director struct {
	doc          *document.Document
	status       *status.Status
	stage        *stage.Stage
	inspector    *stage.Inspector
	performances *Performances

	plays  int64            // the seed of the last varied one
	left   stage.Production // what was on the stage when the designer left the page, if they had a hand in it
	leftAt scene.Time

	report     *procedure.Report
	reportedIn *stage.Run
	reported   int // the number of the last remark, as the report was made
}

// NewDirector directs the stage that the performances are from.
func NewDirector(p *Performances, inspector *stage.Inspector) *Director {
	return &Director{doc: p.doc, status: p.status, stage: p.stage, inspector: inspector, performances: p}
}

// Direct begins or ends directing. A run that the designer had a hand in is put away meanwhile.
func (dir *Director) Direct(on bool) error {
	if on == dir.stage.Directing() {
		return nil
	}
	dir.stage.SetDirecting(on)
	h := dir.performances.onStage()
	switch r := dir.stage.Run(); {
	case on:
		return dir.resumeDirecting()
	case r.Free || r.Performed || h != nil || r.HasDeeds():
		if !r.Performed {
			dir.left, dir.leftAt = r.Production, r.Frame().Time
		}
		err := dir.stage.Reset("")
		if h != nil && !h.settled {
			dir.status.Tell("Your performance is not kept yet. It waits on the Direct page.")
		}
		return err
	case r.Turned:
		return dir.stage.Replay(r.Production, r.Frame().Time) // for the lanes of whoever is watched now
	}
	return nil
}

// resumeDirecting goes on where the designer left the page, if the scene is still the selected one.
func (dir *Director) resumeDirecting() error {
	left := dir.left
	dir.left = stage.Production{}
	if left.Set != nil && left.Set.Name == dir.stage.Scene().Name {
		if !left.Found {
			left.Set = dir.stage.Scene()
		}
		dir.status.Tell("")
		return dir.stage.Replay(left, dir.leftAt)
	}
	if err := dir.stage.Clear(); err != nil || dir.stage.Run().TeamTape != nil || procedure.In(dir.stage.Run().World) == nil {
		return err
	}
	return dir.stage.Replay(dir.stage.Run().Production, dir.stage.Run().Frame().Time) // to record it from its start
}

// Perform starts the scene with its script and its procedure. The designer keeps the part that they have.
func (dir *Director) Perform() error {
	return dir.stage.Play(dir.production(0, dir.stage.Run().Free, dir.stage.Run().Player()))
}

// PerformVaried has agents play all parts. They hesitate and choose at random, so each performance has an order of its own.
func (dir *Director) PerformVaried() error {
	dir.plays = max(dir.plays, int64(len(dir.performances.Takes()))) + 1
	return dir.stage.Play(dir.production(dir.plays, false, ""))
}

// PlayFreely sets the scene's procedure aside, or with false brings it back. The designer then plays each actor in turn, in any order.
func (dir *Director) PlayFreely(free bool) error {
	player := dir.stage.Run().Player()
	if free {
		team, err := stage.FreePlay(dir.stage.Scene())
		if err != nil {
			return err
		}
		if ids := stage.ActorsOf(team.Procedure()); !slices.Contains(ids, player) {
			player = ids[0]
		}
	}
	return dir.stage.Show(dir.production(0, free, player))
}

func (dir *Director) production(seed int64, free bool, player string) stage.Production {
	p := dir.stage.FromStart(stage.Ready, seed)
	p.Free = free
	if dir.stage.Scene().Role(player) == nil {
		return p
	}
	return p.PlayedBy(player)
}

// WriteScript replaces the text of the scene's script.
func (dir *Director) WriteScript(text string) error {
	name := dir.stage.Scene().ScriptName()
	return dir.doc.Edit("Edit the script "+name, func(d *editing.Draft) error { return d.PutFile(project.ScriptFile(name), []byte(text)) })
}

// ScriptText is the scene's script. It has no file if the scene has none.
func (dir *Director) ScriptText() document.Text {
	name := dir.stage.Scene().ScriptName()
	if name == "" {
		return document.Text{}
	}
	text, _ := dir.doc.Project().Text(project.ScriptFile(name)) // the project has opened with it
	return document.Text{File: project.ScriptFile(name), Text: text}
}
