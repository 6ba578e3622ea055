package schema

// A Scene is a file of the scenes folder.
type Scene struct {
	Format     Literal      `yaml:"format"`
	About      string       `yaml:"about"`
	Duration   Number       `yaml:"duration" check:"positive"`
	Trainee    string       `yaml:"trainee" need:"me"`
	Player     string       `yaml:"player"`
	StartsWith string       `yaml:"starts_with" names:"action"`
	Variables  []*Variable  `yaml:"variables" check:"name" names:"world" most:"500 variables"`
	Roads      []*Road      `yaml:"roads" most:"10000 roads"`
	Routes     []*Route     `yaml:"routes" check:"name" most:"10000 routes"`
	Cast       []*Body      `yaml:"cast" most:"10000 bodies" need:"[{id: me, kind: car, at: [0, 0]}]"`
	Background *Background  `yaml:"background"`
	Vary       []*Variation `yaml:"vary"`
	Tiles      *Tiles       `yaml:"tiles"`
	Script     string       `yaml:"script"`
	Procedure  string       `yaml:"procedure"`
}

// A Road is only drawn.
type Road struct {
	Points []Point `yaml:"points" need:"[[0, 0], [100, 0]]"`
	Width  Number  `yaml:"width" check:"positive"`
}

// A Route is a line that bodies share.
type Route struct {
	Named
	Points   []Point  `yaml:"points"`
	Round    Number   `yaml:"round" check:"positive"`
	Opposite string   `yaml:"opposite"`
	Apart    Number   `yaml:"apart"`
	Road     *bool    `yaml:"road"`
	Loop     bool     `yaml:"loop"`
	Shares   []*Share `yaml:"then"`
	Then     []string `yaml:"then,loose"` // with equal shares
}

// A Share is a route that may follow another, and its weight.
type Share struct {
	Named
	Weight Number `yaml:",value" check:"notnegative"`
}

// A Body is one of the cast.
type Body struct {
	Line      int      `yaml:",line"`
	ID        string   `yaml:"id" check:"name"`
	Kind      string   `yaml:"kind" names:"kind" need:"car"`
	At        Point    `yaml:"at"`
	Along     Number   `yaml:"along" check:"notnegative"`
	Controls  string   `yaml:"controls"`
	Heading   Number   `yaml:"heading"`
	Size      Size     `yaml:"size"`
	Colour    string   `yaml:"colour"`
	State     []string `yaml:"state,loose" names:"state"`
	Speed     Number   `yaml:"speed" check:"notnegative"`
	Variables []*Value `yaml:"variables" names:"variable"`
	Route     []Point  `yaml:"route"`
	Routes    []string `yaml:"route,loose"` // the shared route that it starts on, and the branches that it must take
	Pattern   []*Move  `yaml:"pattern"`
	Loop      bool     `yaml:"loop"`
	Still     bool     `yaml:"still"`

	Ghost []*Footstep `yaml:"ghost"`
}

// A Footstep is one moment of the run that a body repeats. A place or a heading that is absent stays as it was.
type Footstep struct {
	Time    Number `yaml:"time" check:"notnegative" need:"1.5"`
	Offset  Point  `yaml:"offset"` // from where the body starts
	Heading Number `yaml:"heading"`
	Do      string `yaml:"do" names:"action"`
	Target  string `yaml:"target"`
	Appears bool   `yaml:"appears"`
}

// A Value is what one body starts with in place of its kind's.
type Value struct {
	Named
	Start Literal `yaml:",value"`
}

// A Move is one part of a pattern.
type Move struct {
	Until *Cue     `yaml:"until"`
	Wait  Number   `yaml:"wait" check:"notnegative"`
	State []string `yaml:"state,loose" names:"state"`
	Emit  string   `yaml:"emit" check:"name" names:"event"`
	Do    string   `yaml:"do" names:"action"`
	For   Number   `yaml:"for" check:"positive"`
	To    Point    `yaml:"to"`
	Speed Number   `yaml:"speed"`
	Changes
}

// A Cue is what a move waits for.
type Cue struct {
	Time   Number `yaml:"time" check:"notnegative"`
	Body   string `yaml:"body"`
	Within Number `yaml:"within" check:"positive"`
	Beyond Number `yaml:"beyond" check:"positive"`
	Event  string `yaml:"event" check:"name" names:"event"`
	When   string `yaml:"when" names:"formula"`
}

// A Background is a picture on the ground.
type Background struct {
	Image string `yaml:"image" need:"backgrounds/map.png"`
	At    Point  `yaml:"at"`
	Width Number `yaml:"width" check:"positive"`
}

// A Variation is what verification may vary in a body or, with none, in the scene.
type Variation struct {
	Body      string           `yaml:"body"`
	Forward   Range            `yaml:"forward"`
	Left      Range            `yaml:"left"`
	Pace      Range            `yaml:"pace"`
	Cue       Range            `yaml:"cue"`
	Wait      Range            `yaml:"wait"`
	Variables []*VariableRange `yaml:"variables" names:"variable"`
	Present   Number           `yaml:"present" check:"notnegative"`
}

// A VariableRange is the starting values that a variable may be given.
type VariableRange struct {
	Named
	Range Range `yaml:",value"`
}

// Tiles repeat a scene in a grid.
type Tiles struct {
	Columns Number `yaml:"columns" check:"positive"`
	Rows    Number `yaml:"rows" check:"positive"`
	Size    Point  `yaml:"size" need:"[200, 200]"`
}
