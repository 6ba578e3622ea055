package schema

// Requirements is requirements.yaml.
type Requirements struct {
	Format Literal        `yaml:"format"`
	List   []*Requirement `yaml:"requirements" most:"1000 requirements"`
}

// A Requirement demands one thing, or only says where a built-in one applies.
type Requirement struct {
	Name         string   `yaml:"name" need:"stops for pedestrians"`
	Kind         string   `yaml:"kind" names:"kind"`
	Scenes       []string `yaml:"scenes"`
	Except       []string `yaml:"except"`
	NeverTouches string   `yaml:"never_touches" names:"kind"`
	Reaches      string   `yaml:"reaches" names:"kind"`
	When         string   `yaml:"when" names:"formula"`
	Then         string   `yaml:"then" names:"formula"`
	Within       string   `yaml:"within"`
	Always       string   `yaml:"always" names:"formula"`
	Never        string   `yaml:"never" names:"formula"`
	XSTL         string   `yaml:"xstl" names:"formula"`
}
