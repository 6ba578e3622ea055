package schema

// A Procedure is a file of the procedures folder.
type Procedure struct {
	Format Literal  `yaml:"format"`
	About  string   `yaml:"about"`
	Reach  Number   `yaml:"reach" check:"positive"`
	Roles  []Holder `yaml:"roles" most:"500 roles"`
	Actors []Holder `yaml:"actors" need:"{me: []}"`
	Net
}

// A Holder is a role or an actor, with its assignments.
type Holder struct {
	Named
	Has []string `yaml:",value,loose" check:"label"`
}

// A Net is one level of a procedure.
type Net struct {
	Start   []string `yaml:"start,loose" check:"label" need:"ready"`
	End     []string `yaml:"end,loose" check:"label" need:"done"`
	Steps   []Step   `yaml:"steps" check:"label" most:"2000 steps"`
	Subnets []Subnet `yaml:"subnets"`
}

// A Subnet is the net within a place.
type Subnet struct {
	Named
	Net
}

// A Step is a transition of the net.
type Step struct {
	Named
	Line    int          `yaml:",line"`
	From    []string     `yaml:"from,loose" check:"label" need:"ready"`
	To      []string     `yaml:"to,loose" check:"label"`
	Action  string       `yaml:"action" check:"label" names:"action"`
	Target  string       `yaml:"target" check:"label" names:"target"`
	By      []string     `yaml:"by,loose" check:"label"`
	When    string       `yaml:"when" names:"formula"`
	As      string       `yaml:"as" check:"label"`
	Margin  Number       `yaml:"margin" check:"notnegative"`
	Skip    bool         `yaml:"skip"`
	Next    string       `yaml:"next"`
	Effects []StepEffect `yaml:"effects,loose"`
}

// A StepEffect is one thing that a step does to the scene.
type StepEffect struct {
	Create   string   `yaml:"create" check:"name"`
	Remove   string   `yaml:"remove" check:"label"`
	Grant    []string `yaml:"grant,loose" check:"label"`
	Withdraw []string `yaml:"withdraw,loose" check:"label"`
	Body     string   `yaml:"body" check:"label"`
	Kind     string   `yaml:"kind" names:"kind"`
	At       Point    `yaml:"at"`
	Heading  Number   `yaml:"heading"`
	State    []string `yaml:"state,loose" names:"state"`
	Do       string   `yaml:"do"`
	Place    Point    `yaml:"to"`
	To       string   `yaml:"to" check:"label"`
	From     string   `yaml:"from" check:"label"`
	Having   string   `yaml:"having" check:"label"`
	Speed    Number   `yaml:"speed" check:"positive"`
}
