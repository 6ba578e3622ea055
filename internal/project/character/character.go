package character

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/filename"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
)

// A Character is a sort of agent that can be added ready to teach.
type Character struct {
	Label  string // of the command that adds it
	folder string
	name   string // of its kind and its body, unless that is taken
}

// The characters.
var (
	Enemy     = Character{"Add an enemy", "enemy", "enemy"}
	Companion = Character{"Add a companion", "companion", "companion"}
	Animal    = Character{"Add an animal", "animal", "dog"}
)

// All lists the characters in the order in which they are offered.
func All() []Character { return []Character{Enemy, Companion, Animal} }

// Awaited reports whether a scene has nobody to teach yet but its player, and nothing else that happens.
func Awaited(s *project.Scene) bool { return s.Player == s.Trainee && len(s.Directors) == 0 }

// Add declares a character's kind, and makes a body of it the trainee of a scene, whose name it returns. That is the given scene
// if this awaits one. Otherwise it is a new one, so that what was taught and verified in the others still holds.
func Add(d *editing.Draft, p *project.Project, s *project.Scene, c Character) (sceneName string, err error) {
	room, err := roomFor(p.Setting)
	if err != nil {
		return "", err
	}
	names := names{Name: unused(c.name, namesIn(p, s)), Player: room.scene.Player, PlayerKind: playerKind(p, room), SideOn: p.IsSideOn()}
	if p.Kind(Enemy.name) != nil {
		names.Foe = Enemy.name
	}
	sceneName = names.Name
	var obstacles []scene.Box
	if Awaited(s) {
		sceneName, names.Player, names.PlayerKind = s.Name, s.Player, s.Role(s.Player).Kind.Name
		obstacles = obstaclesOf(s)
	} else if err := room.build(d, p, sceneName, names.PlayerKind); err != nil {
		return "", err
	}
	k, err := kitOf(c, room.setting, names)
	if err != nil {
		return "", err
	}
	if err := declare(d, k.kinds); err != nil {
		return "", err
	}
	if err := d.PutFile(project.ScriptFile(names.Name), k.script); err != nil {
		return "", err
	}
	if comb := p.BlankComb(names.Name); p.Setting.Info().Senses { // senses are a part of the behaviour
		comb.Senses = scene.FirstSenses()
		if err := d.PutComb(comb); err != nil {
			return "", err
		}
	}
	return sceneName, d.EditScene(sceneName, func(written *schema.Scene) { k.stage(written, obstacles) })
}

// playerKind is the kind on foot that the designer plays in some scene, or else the room's.
func playerKind(p *project.Project, r *room) string {
	for _, s := range p.Scenes {
		if role := s.Role(s.Player); role != nil && !role.Kind.Wheeled && s.Procedure == nil {
			return role.Kind.Name
		}
	}
	if kind := p.Kind(r.player().Kind); kind != nil && (kind.Wheeled || kind.Scenery) {
		return unused("hero", namesIn(p, p.Scenes[0]))
	}
	return r.player().Kind
}

// namesIn lists what a character's one name must differ from, as its kind, body, script and scene all get it.
func namesIn(p *project.Project, s *project.Scene) []string {
	taken := slices.Concat(p.SceneNames(), p.Scripts())
	for _, kind := range p.Kinds {
		taken = append(taken, kind.Name)
	}
	for _, role := range s.Cast {
		taken = append(taken, role.ID)
	}
	for _, former := range p.Renames { // old takes are still read by it
		taken = append(taken, former.From)
	}
	return taken
}

func unused(stem string, taken []string) string {
	name := stem
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return filename.Same(other, name) }); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

// declare adds the kinds that the project lacks. One that it has keeps all of its own, and gains the variables and actions that it lacks.
func declare(d *editing.Draft, kinds []*schema.Kind) error {
	return d.EditSettings(func(settings *schema.Project) {
		for _, wanted := range kinds {
			kind := schema.Find(settings.Kinds, wanted.Name)
			if kind == nil {
				settings.Kinds = append(settings.Kinds, wanted)
				continue
			}
			for _, variable := range wanted.Variables {
				if schema.Find(kind.Variables, variable.Name) == nil {
					kind.Variables = append(kind.Variables, variable)
				}
			}
			for _, action := range wanted.Actions {
				if schema.Find(kind.Actions, action.Name) == nil {
					action.Key = freeKey(kind, action.Key)
					kind.Actions = append(kind.Actions, action)
				}
			}
		}
	})
}

// freeKey is the wanted key or else another that does not steer. It is empty if the kind uses them all.
func freeKey(kind *schema.Kind, wanted string) string {
	return cmp.Or(slices.DeleteFunc([]string{wanted, "F", "R", "G", "C", "X", "Z", "V", "T"}, func(key string) bool {
		return slices.ContainsFunc(kind.Actions, func(action *schema.Action) bool { return strings.EqualFold(action.Key, key) })
	})...)
}
