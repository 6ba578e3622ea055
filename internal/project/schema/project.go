package schema

import (
	"understudy/internal/project/yamlfile"
	"understudy/xstl"
)

// A Project is project.yaml.
type Project struct {
	Format     Literal     `yaml:"format"`
	Name       string      `yaml:"name"`
	FirstScene string      `yaml:"first_scene"`
	Setting    string      `yaml:"setting"`
	Renamed    []*Rename   `yaml:"renamed" comment:"Former names, the newest first. Old takes are read by them."`
	Variables  []*Variable `yaml:"variables" check:"name" names:"world" most:"500 variables"`
	Kinds      []*Kind     `yaml:"kinds" check:"name" names:"kind" most:"500 kinds" need:"{car: {shape: car}}"`
}

// A Rename is a former name, under the key of its sort.
type Rename struct {
	Kind     string `yaml:"kind"`
	State    string `yaml:"state"`
	Action   string `yaml:"action"`
	Event    string `yaml:"event"`
	Variable string `yaml:"variable"`
	Of       string `yaml:"of" check:"name"` // the one kind whose action or variable it was, by its name at that time
	OfWorld  bool   `yaml:"of_world"`
	To       string `yaml:"to" check:"name" need:"vehicle"`
}

// From is the field for a former name of one of the sorts that can be renamed.
func (r *Rename) From(sort xstl.Sort) *string { return yamlfile.FieldAt(r, string(sort)).(*string) }

// A Variable declares one of a kind or of the world.
type Variable struct {
	Named
	Start Literal `yaml:"start,short"`
	Min   Number  `yaml:"min"`
	Max   Number  `yaml:"max"`
	Holds string  `yaml:"holds"`
}

// A Kind is a type of body.
type Kind struct {
	Named
	Shape           string      `yaml:"shape"`
	Colour          string      `yaml:"colour"`
	Size            Size        `yaml:"size"`
	Solid           *bool       `yaml:"solid"`
	Touching        string      `yaml:"touching"`
	Scenery         bool        `yaml:"scenery"`
	Marks           string      `yaml:"marks"`
	Speed           Number      `yaml:"speed" check:"positive"`
	Wheeled         bool        `yaml:"wheeled"`
	Acceleration    Number      `yaml:"acceleration" check:"notnegative"`
	Braking         Number      `yaml:"braking" check:"notnegative"`
	TurnRate        Number      `yaml:"turn_rate" check:"notnegative"`
	FreeSteering    bool        `yaml:"free_steering"`
	AvoidsObstacles bool        `yaml:"avoids_obstacles"`
	Variables       []*Variable `yaml:"variables" check:"name" names:"variable" most:"500 variables"`
	Actions         []*Action   `yaml:"actions" check:"name" names:"action" most:"500 actions"`
	Model           string      `yaml:"model"`
	ModelUp         string      `yaml:"model_up"`
	ModelTurn       Number      `yaml:"model_turn"`
	Exports         []*Export   `yaml:"exports"`
}

// An Export is a place to which a kind's behaviour is written at each save.
type Export struct {
	To     string `yaml:"to" need:"godot"`
	Folder string `yaml:"folder" need:"../my-game/understudy"`
}

// An Action is something that a kind can do.
type Action struct {
	Named
	Key      string `yaml:"key"`
	Channel  string `yaml:"channel" check:"name"`
	Latch    bool   `yaml:"latch"`
	Target   string `yaml:"target" names:"kind"`
	Within   Number `yaml:"within" check:"positive"`
	External bool   `yaml:"external"`
	Time     Number `yaml:"time" check:"positive"`
	Fails    bool   `yaml:"fails"`
	Effects
	Changes
}

// Effects has a field for each effect, of which an action may have one.
type Effects struct {
	Speed    Number   `yaml:"speed"`
	Turn     Number   `yaml:"turn"`
	Climb    Number   `yaml:"climb"`
	Jump     Number   `yaml:"jump" check:"positive"`
	Follow   Number   `yaml:"follow" check:"notnegative"`
	Face     string   `yaml:"face" names:"kind"`
	Approach Number   `yaml:"approach" check:"notnegative"`
	Flee     Number   `yaml:"flee" check:"notnegative"`
	GoTo     Number   `yaml:"go_to" check:"positive"`
	Get      string   `yaml:"get" names:"kind"`
	Put      string   `yaml:"put" names:"kind"`
	Throw    Number   `yaml:"throw" check:"positive"`
	Attack   *Attack  `yaml:"attack"`
	Alter    *Alter   `yaml:"alter"`
	State    []string `yaml:"state,loose" names:"state"`
	Emit     string   `yaml:"emit" check:"name" names:"event"`
}

// Of is the address of an effect's field, by its key in the table of effects.
func (e *Effects) Of(key string) any { return yamlfile.FieldAt(e, key) }

// An Attack is a swing that lowers the health of those that it hits.
type Attack struct {
	Reach    Number `yaml:"reach" check:"positive"`
	Arc      Number `yaml:"arc" check:"positive"`
	WindUp   Number `yaml:"wind_up" check:"notnegative"`
	Recovery Number `yaml:"recovery" check:"notnegative"`
	Damage   Number `yaml:"damage" check:"notnegative"`
}

// Alter is a change to the state of another body.
type Alter struct {
	From string `yaml:"from" check:"name" names:"state"`
	To   string `yaml:"to" check:"name" names:"state" need:"broken"`
}

// Changes are what an action or a move does to variables, and what it sends with its event.
type Changes struct {
	Set       []*Change `yaml:"set" names:"altered"`
	Add       []*Change `yaml:"add" names:"altered"`
	Rate      []*Change `yaml:"rate" names:"altered"`
	Addressee string    `yaml:"addressee" names:"operand"`
	Value     Literal   `yaml:"value" names:"operand"`
}

// A Change is a variable, perhaps with its owner, and a value or another variable.
type Change struct {
	Named
	Value Literal `yaml:",value" names:"operand"`
}
