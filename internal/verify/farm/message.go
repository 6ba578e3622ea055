package farm

import (
	"encoding/json"
	"time"

	"understudy/internal/live/bus"
)

const (
	beat         = 500 * time.Millisecond // between signs of life
	ackWait      = 3 * time.Second        // of silence, after which a job goes to another worker
	mostAttempts = 2                      // the next worker hands the job back, as it may be what stopped the others
	largestJob   = 64 << 10
)

const workerSubject = bus.Verification + ".worker"

// jobSubject has the program's version, so a worker never gets a job that it might play differently.
func jobSubject(version, verification string) string {
	return bus.Verification + ".job." + bus.Token(version) + "." + verification
}

func projectSubject(verification string) string { return bus.Verification + ".project." + verification }
func resultSubject(verification string) string  { return bus.Verification + ".result." + verification }

type job struct {
	Number int             `json:"number"`
	Scene  string          `json:"scene"`
	Order  json.RawMessage `json:"order"`
}

type result struct {
	Number     int             `json:"number"`
	Worker     string          `json:"worker"`
	Attempt    uint64          `json:"attempt"`
	Answer     json.RawMessage `json:"answer,omitempty"`
	HandedBack string          `json:"handed_back,omitempty"` // why, if there is no answer
}

// A presence is a worker's sign of life.
type presence struct {
	Worker  string `json:"worker"`
	Version string `json:"version"`
}
