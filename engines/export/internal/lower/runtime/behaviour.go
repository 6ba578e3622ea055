package runtime

// This file stands in for what package lower writes, so that the rest compiles.

// Tuning holds the thresholds.
type Tuning struct{}

const wordBytes capacity = 64

const (
	fingerprint    = 0.0
	usesPaths      = true
	conditionCount = 1
	toothCount     = 1
	modeCount      = 1
	stepCount      = 1
	timerCount     = 1
	phaseCount     = 1
	actionCount    = 1
	drawnCount     = 1 // parameters with a range
	kindCount      = 1
	stateCount     = 1
	doingCount     = 1
	variableCount  = 1
	givenCount     = 1
	cellCount      = 1 // of the agent
	trackerCount   = 1
	mostCells      = 1 // of a tracked body
	mostWindows    = 2 // of a cell
	mostNested     = 1 // quantifiers
	mostSources    = 1 // parts of one stimulus that yield subjects
	mostParts      = 1 // actions in one step
	mostActs       = 1
	mostQueued     = 1
	mostServed     = 1
	mostRounds     = 1
	newTick        = none
)

// These are zero or false for a comb that does not use what they stand for, which leaves that code out.
const (
	hasMind        = true
	hasSenses      = true
	hasBeliefs     = true
	hasFading      = true
	hasDetectables = true
	hasForEach     = true
	hasForAll      = true
	hasRanking     = true
	hasRandomTimes = true
	stepsConclude  = true
	mostKnown      = 1 // bodies that one agent senses or remembers
	mostSubjects   = 1
	beliefCount    = 1 // they are the first variables
	ruleCount      = 1
	thinkingRounds = 1
	circleBytes    = 1
	compositeCount = 1
	rosterCount    = 1
	savedOfSteps   = 1
	savedUnseen    = 1
)

func kindNumber(string) int     { return none }
func stateNumber(string) int    { return none }
func doingNumber(string) int    { return none }
func eventNumber(string) int    { return none }
func variableNumber(string) int { return none }
func givenNumber(string) int    { return none }
func givenName(int) string      { return "" }
func phaseName(int) string      { return "" }
func phaseCondition(int) int    { return none }
func actionName(int) string     { return "" }

func lastSeenKind(int) int     { return none }
func ruleName(int) string      { return "" }
func activityAt(int) int       { return none }
func insideCondition(int) int  { return none }
func outsideCondition(int) int { return none }

func (a *Agent) attune()               {}
func (a *Agent) apply(int)             {}
func (a *Agent) conclude(int, string)  {}
func (a *Agent) concludeAt(int)        {}
func (a *Agent) concludeFrom(int)      {}
func (a *Agent) detect(*tooth)         {}
func (a *Agent) hasWork(int) bool      { return false }
func (a *Agent) drawExtra(int) float64 { return 0 }

func (a *Agent) setUp(float64)        {}
func (a *Agent) transferDrawn(*tape)  {}
func (a *Agent) lack() string         { return "" }
func (a *Agent) remember()            {}
func (a *Agent) holds(int, bool) bool { return false }
func (a *Agent) fire()                {}
func (a *Agent) isActive(int) bool    { return false }
func (a *Agent) land(at int) int      { return at }
func (a *Agent) describe(int)         {}
func (a *Agent) aim(*mode, *Act)      {}
