package runtime

// These open the text of every program.
const (
	ProgramFormat  = "understudy program"
	ProgramVersion = 1
)

// A Program is a compiled behaviour: tables that refer to each other's rows by number, where -1 stands for none.
// Any number of agents can share one. It must not change once it is prepared.
type Program struct {
	Problem string // why it cannot be run; empty if it can

	Format     word        `json:"format"`
	Version    int         `json:"version"`
	Kind       word        `json:"kind"` // of the bodies that it is for
	Thresholds []Threshold `json:"thresholds"`
	Rate       float64     `json:"rate"`   // decisions a second; 0 for one in every step
	Senses     int         `json:"senses"` // the first of five thresholds: sight, field, hearing, touch and memory

	Terms    []Term `json:"terms"`
	Cells    []Cell `json:"cells"`    // in the order in which they are updated
	Trackers []word `json:"trackers"` // the kind whose bodies each remembers

	Conditions int     `json:"conditions"` // how many the net has
	Marked     []int   `json:"marked"`     // those that are true at the start
	NewTick    int     `json:"new_tick"`   // the one that each step makes true
	Events     []Event `json:"events"`     // in the order in which they fire
	Phases     []Phase `json:"phases"`
	Timers     []Timer `json:"timers"`

	Sensors    []Sensor   `json:"sensors"` // that belong to no tooth
	Teeth      []Tooth    `json:"teeth"`   // the most urgent first
	Modes      []Mode     `json:"modes"`
	Steps      []Step     `json:"steps"`
	Activities []Activity `json:"activities"`

	Beliefs     []Belief     `json:"beliefs"`
	Rules       []Rule       `json:"rules"`
	Conclusions []Conclusion `json:"conclusions"`

	Shape     float64    `json:"shape"` // a hash of all its tables, which is the same only if a whole marking fits
	Saving    Saving     `json:"saving"`
	Spellings []Spelling `json:"spellings"`

	reader        jsonReader
	interest      interest
	prepared      bool
	defaults      tuning
	fixed         []*Term // that are made of numbers and thresholds, in the order in which they are calculated
	parameters    []int
	kinds         words // that its quantifiers range over
	slotCount     int
	answerCount   int
	ownCells      int
	trackerCells  []int
	trackerShapes []float64
	listens       words // the names of the events that matter to it
	hasClaims     bool
	hasGoals      bool // some step ends on a condition
	hasMovements  bool
	hasCalls      bool // some tooth answers each event
	mostCells     int  // of any tracker
	mostParts     int  // actions in one step
	usesPaths     bool
	hasMind       bool
	hasFading     bool
	hasRandom     bool // some step has a random time
}

// A Threshold is a number that a game can tune.
type Threshold struct {
	Name      word    `json:"name"`
	For       word    `json:"for"`  // the kind of subject, or empty for all
	Unit      word    `json:"unit"` // "body" or "route" for a parameter that is no number
	Value     float64 `json:"value"`
	UpTo      float64 `json:"up_to"`     // if not 0, each agent draws its own value
	Parameter bool    `json:"parameter"` // the agent's variable of that name overrides it
	Field     word    `json:"field"`     // what a typed face calls it, in snake_case
}

// A Term is a formula or a value. Its arguments are earlier terms. By its operation it is:
//
//	true, not, and, or       of its arguments
//	some                     a body of the kind Text, put in Slot, satisfies the first; a second is its vicinity
//	tracked                  the same among the bodies of the tracker Row
//	present, exists          the body is there; only the first makes it a subject
//	state, doing, emitting   Text, of the body
//	<, <=, =, !=, >=, >      of two numbers
//	same, different          of two words, bodies or variables
//	recall                   the cell Row
//	beyond                   the second body lies at least the third's metres from the first, along the axis Slot in the sense Number
//	reaches, covers          a walk from the first body meets the second, or its centre; a point and the steps follow
//	step                     along the axis Slot in the sense Number, from the first's metres to the second's
//	vicinity                 the measure Text from the body is at most the second
//	number, threshold, word  Number, the threshold Row, Text
//	me, id, bound            the agent, the body Text, the body in Slot
//	variable, world          Text, of the body or of the world
//	measure                  Text, of one body or two
//	abs, +, -, *, /, point   of numbers
type Term struct {
	code   int
	first  *Term
	second *Term
	parts  []*Term
	index  int     // by its operation: a kind, a measure, a cell's slot, or its place among the fixed numbers
	answer int     // of a quantifier that depends on nothing but the frame, or none
	sides  []*Term // of a quantifier's sieve: where its body must lie, in the agent's axes
	lane   *Term   // and how near to the agent's path, or nil

	Op     word    `json:"op"`
	Text   word    `json:"text"`
	Number float64 `json:"number"`
	Slot   int     `json:"slot"`
	Row    int     `json:"row"`
	Args   []int   `json:"args"`

	listens   bool // it speaks of an event
	isRemote  bool // it may depend on more than the agent and the bound bodies, as they are now
	operation int  // what the code was, before it was found to be fixed
	depth     int
	size      float64
	lowest    int // the first slot that it reads; none if it recalls
}

// A Cell remembers "hold since[least, most] start", whose four parts are terms.
type Cell struct {
	Tracker int     `json:"tracker"` // each of whose bodies has one, and is in slot 0; none for a cell of the agent
	Hold    int     `json:"hold"`
	Start   int     `json:"start"`
	Least   int     `json:"least"`
	Most    int     `json:"most"`
	Early   bool    `json:"early"` // the hold counts from the frame of the start up to the one before this
	Shape   float64 `json:"shape"` // a hash of what it remembers, by which a saved state names it
	slot    int
}

// An Event of the net is firable when all that it needs is true.
type Event struct {
	Needs   []int    `json:"needs"`
	Clears  []int    `json:"clears"`
	Sets    []int    `json:"sets"`
	Effects []Effect `json:"effects"`
}

// An Effect changes the data beside the marking.
type Effect struct {
	Do  word `json:"do"`
	Row int  `json:"row"`
}

// What an effect does, and to a row of which table.
const (
	StartTimer   = "start timer"
	RestartMode  = "restart mode"
	CompleteMode = "complete mode"
	BindTooth    = "bind tooth"
)

// A Phase is a condition with a name.
type Phase struct {
	Name      word `json:"name"`
	Condition int  `json:"condition"`
}

// A Timer sets its condition once so many microseconds have passed since it was started.
type Timer struct {
	Duration  float64 `json:"duration"`
	Condition int     `json:"condition"`
}

// A Sensor sets one condition while a term holds, and another while it does not.
type Sensor struct {
	Term      int   `json:"term"`
	Present   int   `json:"present"`
	Absent    int   `json:"absent"`
	SameBody  bool  `json:"same_body"` // only the tooth's own body counts
	Concludes []int `json:"concludes"` // of a tooth's detectable
}

// A Tooth is how one perceives, and binds a body.
type Tooth struct {
	ID      word     `json:"id"`
	Name    word     `json:"name"`
	Engaged int      `json:"engaged"`
	When    Sensor   `json:"when"`
	Lingers int      `json:"lingers"` // the term of its stimulus within the margin
	Hold    Sensor   `json:"hold"`
	Detects []Sensor `json:"detects"`

	In      []int   `json:"in"`      // the conditions of the phases in which it engages; none for all
	Within  int     `json:"within"`  // the activity
	Stalled int     `json:"stalled"` // the condition of its impasse
	Turn    int     `json:"turn"`    // the condition that it shares with its equals
	Own     []int   `json:"own"`     // its conditions, but for those on a channel
	Timers  []int   `json:"timers"`
	Shape   float64 `json:"shape"` // a hash of its id, its subnet and its modes, by which a saved state names it

	Rests     bool   `json:"rests"`     // it has a cooldown
	Unclaimed bool   `json:"unclaimed"` // it binds no body that another agent has bound so
	Rebinds   bool   `json:"rebinds"`   // another body takes the place of one that no longer qualifies
	First     bool   `json:"first"`     // it binds the body that has qualified longest
	OnceEach  bool   `json:"once_each"`
	Forgets   bool   `json:"forgets"` // a body that it has served, once that no longer qualifies
	All       bool   `json:"all"`     // it binds all that qualify
	Ranking   word   `json:"ranking"` // the variable of which it prefers the least
	Most      bool   `json:"most"`    // or the most
	Notes     []word `json:"notes"`   // the variables of the bound body that its modes use

	listens  words   // the events of its stimulus
	isPlain  bool    // it has nothing to keep up to date while it is idle
	isSimple bool    // its stimulus is one quantifier, and it keeps one body for as long as that qualifies
	needs    []*Term // quantifiers without which its stimulus cannot hold
}

// A Mode is one thing that a tooth does. It is active while all its conditions are true.
type Mode struct {
	Tooth      int     `json:"tooth"` // none for "otherwise"
	Conditions []int   `json:"conditions"`
	First      int     `json:"first"`    // step
	Finishes   int     `json:"finishes"` // the condition that says so
	Resumes    bool    `json:"resumes"`
	Shape      float64 `json:"shape"` // a hash of its tooth and its steps, by which a saved state names it

	isSequence bool // its first step leads to another
}

// A Step is a place in a mode. A way that leads to none ends the mode.
type Step struct {
	Fork    bool      `json:"fork"` // it takes no time, and only picks a way
	Ways    []Way     `json:"ways"` // a step with none lasts for ever
	Failure int       `json:"failure"`
	Actions []Action  `json:"actions"`
	At      Reference `json:"at"`
	With    []Given   `json:"with"` // in alphabetical order

	Moves []Movement `json:"moves"` // one, or none

	Lasts    float64 `json:"lasts"`     // microseconds
	LastsFor int     `json:"lasts_for"` // the threshold that gives its seconds instead
	Random   float64 `json:"random"`    // the most microseconds that are drawn on top

	Until    int     `json:"until"`     // the term on which it ends
	UntilIts bool    `json:"until_its"` // only the tooth's own body counts for that
	Arrives  bool    `json:"arrives"`   // if it has such a term, it also ends when the agent has come to its target
	Within   float64 `json:"within"`    // or within so many metres of that

	Activity   int   `json:"activity"`   // the composite one that it performs
	Conclusion int   `json:"conclusion"` // that it draws
	Remaining  []int `json:"remaining"`  // the conclusions that are drawn if its tooth is completed here

	waits      bool // for an external action or a composite activity
	isConstant bool // it lasts for ever, and its acts never change but for their tooth's body
}

// A Movement gives a wanted velocity and facing, by a law and the bodies that it speaks of.
type Movement struct {
	Law    Law  `json:"law"`
	Body   Whom `json:"body"`
	Other  Whom `json:"other"`
	Faces  Whom `json:"faces"`
	Avoids word `json:"avoids"` // a kind
}

// A Law is a verb and its numbers, in metres and seconds.
type Law struct {
	Verb     word    `json:"verb"`
	Speed    float64 `json:"speed"`    // its own, or its top speed
	Distance float64 `json:"distance"` // a gap
	Headway  float64 `json:"headway"`  // seconds of the body's speed that are added to that
	Ahead    float64 `json:"ahead"`    // a place in the body's axes, from centre to centre
	Left     float64 `json:"left"`
	Up       float64 `json:"up"`
	Closing  float64 `json:"closing"` // the seconds in which an error would be closed; 0 for the usual
	Lead     float64 `json:"lead"`    // the seconds by which it aims ahead of a body
	Berth    float64 `json:"berth"`   // the gap within which it avoids one
	Paced    bool    `json:"paced"`   // the body's velocity is added
	Flying   bool    `json:"flying"`  // it heeds height
}

// A Whom is the body that a reference names, or else the nearest of a kind.
type Whom struct {
	Named Reference `json:"named"`
	Kind  word      `json:"kind"`
	State word      `json:"state"`
	Ahead bool      `json:"ahead"` // in the agent's lane

	remembered word // the kind of one that was last seen
}

// A Way is taken if a random number is below its own, and no earlier way was taken.
type Way struct {
	To    int     `json:"to"`
	Below float64 `json:"below"`
}

// An Action is one that a step performs.
type Action struct {
	Name     word `json:"name"`
	Channel  word `json:"channel"`
	External bool `json:"external"`
}

// A Reference is a value that may differ from one agent or moment to another.
type Reference struct {
	From   word    `json:"from"`
	Text   word    `json:"text"`
	Number float64 `json:"number"`
	Row    int     `json:"row"`
}

// Where the value of a reference comes from. A step that says nothing is aimed at its tooth's body.
const (
	FromLiteral   = "literal"   // Text or Number
	FromThreshold = "threshold" // Row
	FromMine      = "mine"      // the agent's variable Text
	FromIts       = "its"       // the variable Text of the tooth's body
	FromIt        = "it"        // the id of that body
	FromThere     = "there"     // the place where it was when it was bound
)

// A Given is a value that an action is performed with.
type Given struct {
	Name  word      `json:"name"`
	Value Reference `json:"value"`
}

// An Activity is a composite one, which teeth are within.
type Activity struct {
	Name       word  `json:"name"`
	Inside     int   `json:"inside"`
	Outside    int   `json:"outside"`
	Suspended  int   `json:"suspended"`  // the condition that each tooth which performs it is at an impasse
	Proceeding int   `json:"proceeding"` // and its complement
	Engaged    []int `json:"engaged"`    // the conditions of those teeth
}

// A Belief is a variable that an agent keeps in mind for each body that it knows.
type Belief struct {
	Name  word      `json:"name"`
	Start Reference `json:"start"`
	Fades float64   `json:"fades"` // microseconds after it was last given a value; 0 for never
}

// A Rule draws conclusions for each body that satisfies a term.
type Rule struct {
	Name      word  `json:"name"`
	When      int   `json:"when"`
	Member    int   `json:"member"`   // the term that says that the agent is of its group
	Activity  int   `json:"activity"` // outside which it does not apply
	Concludes []int `json:"concludes"`
	Beliefs   []int `json:"beliefs"`   // it is due when one of these changes
	OfBodies  bool  `json:"of_bodies"` // and when a body comes, goes out of sight or is forgotten
	OfFacts   bool  `json:"of_facts"`  // and in every step

	listens words // the events of its term
	counts  bool  // it draws its conclusions once for each of those
}

// A Conclusion gives a belief a value.
type Conclusion struct {
	Belief  int       `json:"belief"`
	AboutIt bool      `json:"about_it"` // and not about the agent
	Value   Reference `json:"value"`
	Adds    float64   `json:"adds"` // if not 0, the value times this is added to the belief
}

// A Spelling is another way in which a game may write one of the program's names: with its accents apart from their letters.
type Spelling struct {
	Written word `json:"written"`
	Meant   word `json:"meant"`
}

// Saving is how release 0.1 laid out an agent's saved state: it has a place for each of these names.
type Saving struct {
	Fingerprint float64 `json:"fingerprint"` // tells a state that belongs to another program
	Lacks       []int   `json:"lacks"`       // the conditions that it has no place for
	Kinds       []word  `json:"kinds"`
	States      []word  `json:"states"`
	Variables   []word  `json:"variables"` // the beliefs come first
	Values      []word  `json:"values"`

	Apart []float64  `json:"apart"` // the fingerprints that it has if the comb had accents apart from their letters
	Words []Spelling `json:"words"` // the words and ids of the comb that it then holds in another form
}
