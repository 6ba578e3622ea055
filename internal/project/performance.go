package project

import (
	"path"
	"path/filepath"
	"slices"

	"understudy/playback"
	"understudy/scene"
	"understudy/scene/tracks"
)

// performancesFolder holds takes of a whole team. They teach a procedure, and no comb.
const performancesFolder = "performances"

// Performances lists those that were kept in a scene, and those whose scene the project no longer has.
func (p *Project) Performances(s *Scene) (takes []*scene.Take, err error) {
	files, err := p.list(performancesFolder, ".csv")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		data, err := p.read(file)
		if err != nil {
			return takes, err
		}
		take, err := p.parseTake(file, data)
		if err != nil {
			return takes, err
		}
		if home := take.Notes["scene"]; home == s.Name || !slices.Contains(p.sceneNames(), home) {
			takes = append(takes, take)
		}
	}
	return takes, nil
}

// PutPerformance adds one, which was stamped by the project in which it was played.
func (d *Draft) PutPerformance(take *scene.Take) error {
	data := tracks.Format(take)
	return d.PutFile(path.Join(performancesFolder, path.Base(takeFile(take, data))), data)
}

// RemovePerformance removes one that the project listed.
func (d *Draft) RemovePerformance(take *scene.Take) error {
	return d.RemoveFile(path.Join(performancesFolder, filepath.Base(take.Name)))
}

// OnlyMoves reports whether an action does no more than move or turn its body, and so is no step of a procedure.
func OnlyMoves(action *playback.Action) bool {
	return !action.External && len(action.Changes) == 0 && action.Effect.Verb.Info().Class != playback.Signals
}
