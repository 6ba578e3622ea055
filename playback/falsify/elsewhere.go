package falsify

// A run that is played elsewhere travels as an order, and comes back as an answer. That holds only what steers the search.
// Failures are played again here as they are shrunk, so every word of a report is this machine's own.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// An exactNumber is written as a string, since JSON has no NaN and no infinity.
type exactNumber float64

func (n exactNumber) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(n), 'g', -1, 64), nil
}

func (n *exactNumber) UnmarshalText(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	*n = exactNumber(value)
	return err
}

type order struct {
	Seed     int64         `json:"seed,string"`
	Settings []exactNumber `json:"settings"`
}

type answer struct {
	Fingerprint uint64         `json:"fingerprint,string"`
	Findings    []briefFinding `json:"findings"`
	Fired       [][2]string    `json:"fired"`
	Played      []string       `json:"played"`
}

type briefFinding struct {
	Failed bool        `json:"failed,omitempty"`
	Arose  bool        `json:"arose,omitempty"`
	Unmet  []int       `json:"unmet,omitempty"`
	Open   *Deadline   `json:"open,omitempty"`
	Margin exactNumber `json:"margin"`
}

// Player returns what answers the orders of [Options.Elsewhere], given the same trial and the same version of this package.
// It can play several at once.
func (t *Trial) Player() (func(ctx context.Context, order []byte) (answer []byte, err error), error) {
	s, err := t.newSearch(Options{})
	if err != nil {
		return nil, err
	}
	return s.answer, nil
}

func (s *search) answer(ctx context.Context, text []byte) ([]byte, error) {
	var wanted order
	if err := json.Unmarshal(text, &wanted); err != nil {
		return nil, fmt.Errorf("the order for a run is damaged: %w", err)
	}
	if len(wanted.Settings) != len(s.Dials) || slices.ContainsFunc(wanted.Settings, func(n exactNumber) bool { return n < 0 || n > 1 }) {
		return nil, errors.New("the order for a run does not fit what may vary in its scene")
	}
	o := outcome{variation: variation{seed: wanted.Seed, settings: converted[float64](wanted.Settings)}}
	if _, err := s.try(ctx, &o, false); err != nil {
		return nil, err
	}
	found := answer{Fingerprint: o.fingerprint, Fired: slices.Collect(maps.Keys(o.fired)), Played: slices.Collect(maps.Keys(o.played))}
	for _, f := range o.findings {
		found.Findings = append(found.Findings, briefFinding{f.Breach != nil, f.Judged, f.unmet, f.Open, exactNumber(f.margin)})
	}
	return json.Marshal(found)
}

// playElsewhere fills in the outcomes that get a fitting answer, and returns the others.
func (s *search) playElsewhere(ctx context.Context, outcomes []*outcome) (left []*outcome, err error) {
	orders := make([][]byte, len(outcomes))
	for i, o := range outcomes {
		if orders[i], err = json.Marshal(order{o.seed, converted[exactNumber](o.settings)}); err != nil {
			return nil, err
		}
	}
	answers, err := s.Elsewhere(ctx, orders)
	if err != nil {
		return nil, err
	}
	for i, o := range outcomes {
		if i >= len(answers) || !s.accept(o, answers[i]) {
			left = append(left, o)
		}
	}
	return left, nil
}

func (s *search) accept(o *outcome, text []byte) bool {
	var found answer
	if json.Unmarshal(text, &found) != nil || len(found.Findings) != len(s.Requirements) ||
		slices.ContainsFunc(found.Fired, func(fired [2]string) bool { return s.nets[fired[0]] == nil }) {
		return false
	}
	o.fingerprint = found.Fingerprint
	o.findings, o.fired, o.played = make([]Finding, len(found.Findings)), map[[2]string]bool{}, map[string]bool{}
	for i, f := range found.Findings {
		coverage := Coverage{Judged: f.Arose, Open: f.Open, unmet: f.Unmet}
		if s.demands[i] != nil {
			coverage.lacks = s.demands[i].Lacks()
		}
		if slices.ContainsFunc(f.Unmet, func(premise int) bool { return premise < 0 || premise >= len(coverage.lacks) }) {
			return false
		}
		o.findings[i] = Finding{Coverage: coverage, margin: float64(f.Margin)}
		if f.Failed {
			o.findings[i].Breach = new(Breach)
		}
	}
	for _, fired := range found.Fired {
		o.fired[fired] = true
	}
	for _, kind := range found.Played {
		o.played[kind] = true
	}
	return true
}

func converted[To, From ~float64](numbers []From) []To {
	result := make([]To, len(numbers))
	for i, n := range numbers {
		result[i] = To(n)
	}
	return result
}
