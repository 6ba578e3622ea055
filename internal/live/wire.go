package live

import (
	"time"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/scene"
)

// The limits of the protocol.
const (
	UsualRate    = 20 // updates a second
	mostRequest  = 16 << 10
	mostActs     = 16
	mostTargets  = 256
	longestWord  = 256
	actsASecond  = 100 // from one agent
	asksASecond  = 1000
	heartbeat    = 500 * time.Millisecond
	seatKeptFor  = 3 * time.Second
	largestValue = 1e7
	topSpeed     = 1000 // m/s, or degrees a second
)

// An update is what has changed since the one before. A snapshot is an update from nothing.
type update struct {
	Epoch    string `json:"epoch"` // differs each time that the world is served
	Seq      int64  `json:"seq"`
	Time     int64  `json:"t"` // microseconds
	Hash     string `json:"hash"`
	Snapshot bool   `json:"snapshot,omitempty"`

	Header *header `json:"world,omitempty"` // if it has changed

	New      []*body   `json:"new,omitempty"`
	Gone     []int     `json:"gone,omitempty"`
	Moves    numbers   `json:"moves,omitempty"` // five numbers for each: its own, and what is added to its pose
	Changes  []change  `json:"changes,omitempty"`
	Events   []event   `json:"events,omitempty"`
	Arrivals []arrival `json:"arrivals,omitempty"`
}

// A header is all that is not about one body.
type header struct {
	Scene   string           `json:"scene"`
	Edition string           `json:"edition"` // of the project
	Seed    int64            `json:"seed"`
	Vars    map[string]value `json:"vars,omitempty"`
	Taken   []string         `json:"taken,omitempty"`   // the agents that clients have
	Awaited []string         `json:"awaited,omitempty"` // time stands still until these have joined
	Over    bool             `json:"over,omitempty"`
}

type body struct {
	Number int        `json:"n"`
	ID     string     `json:"id"`
	Kind   string     `json:"kind"`
	Pose   [4]int64   `json:"pose"` // millimetres, and hundredths of a degree
	Size   [3]int64   `json:"size"`
	Path   [][3]int64 `json:"path,omitempty"`
	traits

	// These are worked out when they are needed, and again after a change.
	digest uint64 // of all but its pose and path
	vars   map[string]scene.Value
	path   []r3.Vector
}

// traits are what changes now and then.
type traits struct {
	State  string           `json:"state,omitempty"`
	Action string           `json:"action,omitempty"`
	Target string           `json:"target,omitempty"`
	Vars   map[string]value `json:"vars,omitempty"`
}

type change struct {
	Number int         `json:"n"`
	Traits *traits     `json:"traits,omitempty"`
	Passed int         `json:"passed,omitempty"` // points at the start of its path
	Ahead  *[][3]int64 `json:"ahead,omitempty"`  // and those that are added at its end
}

type event struct {
	Number int    `json:"n"`
	Name   string `json:"name"`
	To     string `json:"to,omitempty"`
	Value  *value `json:"value,omitempty"`
}

// An arrival says that a body has not travelled to where it is.
type arrival struct {
	Number int    `json:"n"`
	As     string `json:"as"` // scene.Teleported or scene.Spawned
}

// A decision is all that an agent does now. It is sent when that changes, and again as a heartbeat, so one that is lost does no harm.
type decision struct {
	Seat   string  `json:"seat"`
	Number int64   `json:"n"`
	Acts   []act   `json:"acts"`
	Motion *motion `json:"motion,omitempty"`

	meant *condnet.Motion // on the server, once that has been checked
}

type act struct {
	Run     int              `json:"run"`
	Action  string           `json:"action"`
	Target  string           `json:"target,omitempty"`
	Targets []string         `json:"targets,omitempty"`
	Place   *[3]float64      `json:"place,omitempty"`
	With    map[string]value `json:"with,omitempty"`
}

// An answer is the server's, to any request but one for a snapshot or the project.
type answer struct {
	Refused string `json:"refused,omitempty"` // why
	Code    string `json:"code,omitempty"`

	Seat    string   `json:"seat,omitempty"`
	Number  int64    `json:"n,omitempty"` // of the last decision that has been carried out
	Results []result `json:"results,omitempty"`
	Notice  *notice  `json:"notice,omitempty"`
	Kept    string   `json:"kept,omitempty"` // the file of a take
}

// The codes of refusals.
const (
	malformed = "malformed"
	tooLarge  = "too large"
	tooFast   = "too fast"
	unknown   = "unknown"
	taken     = "taken"
	noSeat    = "no seat"
)

type result struct {
	Run    int    `json:"run"`
	Status string `json:"status"`
	Reason string `json:"reason,omitempty"`
}

// The statuses of an act.
const (
	acknowledged = "acknowledged" // it is not external, and has taken effect
	begun        = "begun"
	done         = "done"
	failed       = "failed"
	overridden   = "overridden"
)

// A notice tells how some bodies will be in an update that may not have come yet. The server puts a copy right by one,
// and an agent passes it on to tell its peers what it has changed.
type notice struct {
	Epoch  string            `json:"epoch"`
	Seq    int64             `json:"seq"`
	States map[string]string `json:"states"` // by id
}

// A value is a JSON number or string.
type value scene.Value
