package client

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/drawing/render"
	"understudy/internal/live"
	"understudy/internal/project/explain"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
)

// labelled is how near to the followed agent, in metres, another must be to have its action shown.
const labelled = 60

// A Snapshot is all that the live page shows.
type Snapshot struct {
	Status   session.Hint
	Stage    stage.Picture
	Agents   []stage.Entry
	Controls stage.Controls
	Monitor  Monitor

	CanTake, CanRun, CanLetGo bool

	Take  string // words about the one that is being made, or that waits
	Waits bool
}

// Snapshot describes the present moment. The world must have come.
func (v *Visit) Snapshot() Snapshot {
	v.lock.Lock()
	defer v.lock.Unlock()
	s := Snapshot{Status: v.status(), Stage: v.stage(), Agents: v.agents(), Controls: v.controls(), Monitor: v.monitorShown(),
		Waits: v.unkept != nil}
	ours := v.followed == v.wanted
	free := v.followed != "" && !v.finished() && !v.now.away && !v.now.patterned(v.followed) &&
		(ours || !slices.Contains(v.now.taken, v.followed))
	s.CanTake, s.CanRun, s.CanLetGo = free && (!ours || v.keys == nil), free && !ours, ours && v.wanted != ""
	if v.tape != nil {
		s.Take = fmt.Sprintf("Recording “%s”: %.0f s", v.trainee, v.tape.Duration().Seconds())
	} else if s.Waits {
		s.Take = fmt.Sprintf("A take of “%s”, %.1f s long, is not kept yet.", v.unkept.Notes["trainee"], v.unkept.Duration().Seconds())
	}
	return s
}

func (m *moment) patterned(id string) bool {
	role := m.scene.Role(id)
	return role != nil && len(role.Pattern) > 0
}

func (v *Visit) status() (status session.Hint) {
	const mostNamed = 5
	switch now := &v.now; {
	case v.ended != nil:
		status.Text, status.Warning = "The connection has ended: "+strings.Join(strings.Fields(v.ended.Error()), " "), true
	case now.over:
		status.Text = "The world is over. This is its last moment."
	case now.away:
		status.Text, status.Warning = "The server is away. This is the last that it sent, and the world goes on when it is back.", true
	case v.displaced:
		status.Text, status.Warning = fmt.Sprintf("The server no longer lets this window act for “%s”. Asking for it again…", v.own), true
	case v.wanted != v.own && v.wanted != "":
		status.Text = fmt.Sprintf("Asking the server for “%s”…", v.wanted)
	case len(now.awaited) > mostNamed:
		status.Text = fmt.Sprintf("Waiting for %d agents to join. Time stands still until then.", len(now.awaited))
	case len(now.awaited) > 0:
		status.Text = fmt.Sprintf("Waiting for %s to join. Time stands still until then.", strings.Join(now.awaited, ", "))
	case v.keys != nil:
		status.Text = fmt.Sprintf("You have the controls of “%s”. Enter hands them back.", v.own)
	case v.own != "":
		status.Text = fmt.Sprintf("This window runs “%s” by its behaviour.", v.own)
	default:
		status.Text = fmt.Sprintf("Watching “%s” at %s.", v.Address.World, v.Address.Where())
	}
	status.Text = strings.TrimSpace(status.Text + " " + v.news)
	return status
}

func (v *Visit) agents() (agents []stage.Entry) {
	runners := map[string]string{}
	for _, role := range v.now.scene.Cast {
		if len(role.Pattern) > 0 {
			runners[role.ID] = "a pattern"
		}
	}
	for _, id := range v.now.awaited {
		runners[id] = "awaited"
	}
	for _, id := range v.now.taken {
		runners[id] = "a client"
	}
	runners[v.own] = "this window"
	if v.keys != nil && v.own == v.wanted {
		runners[v.own] = "you"
	}
	for i := range v.now.frame.Bodies {
		if body := &v.now.frame.Bodies[i]; stage.IsAgent(v.now.project, body) {
			agents = append(agents, stage.Entry{Name: body.ID, Detail: cmp.Or(runners[body.ID], "the server"), Selected: body.ID == v.followed})
		}
	}
	return agents
}

func (v *Visit) stage() stage.Picture {
	now := &v.now
	shown := stage.Picture{Scene: now.scene.Name, About: now.scene.About, Picture: now.project.Snapshot(now.scene, &now.frame), Focus: v.focus,
		Time: now.frame.Time, Activity: stage.Playing, Moving: !v.finished() && !now.away && len(now.awaited) == 0}
	if v.trainee != "" {
		shown.Activity = stage.Recording
	} else if v.keys != nil {
		shown.Activity = stage.Driving
	}
	overlay := &shown.Picture.Overlay
	overlay.Agent, overlay.Labels = v.followed, map[string]string{}
	for i := range now.frame.Bodies {
		if body := &now.frame.Bodies[i]; body.Action != "" && body.Position.Distance(v.focus.Position) < labelled {
			overlay.Labels[body.ID] = body.Action
			overlay.Causes = append(overlay.Causes, render.Cause{Agent: body.ID, Body: body.Target})
		}
	}
	if comb := now.project.Combs[v.focus.Kind]; comb != nil && comb.Senses.Limited() {
		explain.Mind(now.project, shown.Picture, comb.Senses, nil)
		if v.monitor.current && len(v.monitor.Knowledge) > 0 {
			overlay.Mind.Unsensed = now.unsensed(v.monitor.Knowledge)
		}
	}
	return shown
}

func (m *moment) unsensed(knowledge []live.Known) map[string]bool {
	unsensed := map[string]bool{}
	for i := range m.frame.Bodies {
		kind := m.project.Kind(m.frame.Bodies[i].Kind)
		unsensed[m.frame.Bodies[i].ID] = kind != nil && !kind.Scenery && kind.Name != scene.AreaKind
	}
	for _, known := range knowledge {
		unsensed[known.ID] = known.LastSeen
	}
	return unsensed
}
