package live

import (
	"time"

	"understudy/condnet/combs"
	"understudy/internal/project"
)

// A FollowedComb is read again while it is in use.
type FollowedComb struct {
	path   string
	comb   *combs.Comb
	fault  string
	looked time.Time
}

// FollowComb reads a file. With no path there is no comb.
func FollowComb(path string) (f *FollowedComb, err error) {
	f = (&FollowedComb{path: path, looked: time.Now()})
	if path != "" {
		f.comb, err = project.ReadCombFile(path)
	}
	return f, err
}

// Comb returns the last that loaded. It returns each new fault once.
func (f *FollowedComb) Comb() (*combs.Comb, error) {
	if f.path == "" || time.Since(f.looked) < heartbeat {
		return f.comb, nil
	}
	f.looked = time.Now()
	comb, err := project.ReadCombFile(f.path)
	switch {
	case err == nil:
		f.comb, f.fault = comb, ""
	case err.Error() != f.fault:
		f.fault = err.Error()
		return f.comb, err
	}
	return f.comb, nil
}
