package farm

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/internal/verify"
)

const (
	mostProjects = 8
	keptFor      = time.Minute // after its last job
)

// A shelf is the projects that a worker has fetched, by verification. They are in memory only.
type shelf struct {
	link  *bus.Link
	tell  func(line string)
	mutex sync.Mutex
	loans map[string]*loan
}

// A loan is one project.
type loan struct {
	used  time.Time                   // under the shelf's mutex
	fetch func() (*bus.Parcel, error) // these two do their work once
	open  func() (*project.Project, error)

	mutex   sync.Mutex
	players map[string]func(context.Context, []byte) ([]byte, error) // by scene
}

// borrow fails only if the project does not arrive. One that does not open is a fault of each job.
func (s *shelf) borrow(ctx context.Context, id string) (*loan, error) {
	s.mutex.Lock()
	l := s.loans[id]
	if l == nil {
		l = s.newLoan(ctx, id)
		s.loans[id] = l
	}
	l.used = time.Now()
	s.mutex.Unlock()
	if _, err := l.fetch(); err != nil {
		s.drop(id)
		return nil, err
	}
	return l, nil
}

func (s *shelf) newLoan(ctx context.Context, id string) *loan {
	l := &loan{players: map[string]func(context.Context, []byte) ([]byte, error){}}
	l.fetch = sync.OnceValues(func() (*bus.Parcel, error) { return s.link.Fetch(ctx, projectSubject(id)) })
	l.open = sync.OnceValues(func() (*project.Project, error) {
		parcel, _ := l.fetch() // borrow has seen it arrive
		files, err := parcel.Files()
		if err != nil {
			return nil, err
		}
		p, err := project.OpenFS(files, "project")
		if err == nil {
			s.tell(fmt.Sprintf("Playing runs of %s.", p.Name))
		}
		return p, err
	})
	return l
}

func (s *shelf) drop(id string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.loans, id)
}

func (s *shelf) tidy() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	newestFirst := slices.SortedFunc(maps.Keys(s.loans), func(a, b string) int { return s.loans[b].used.Compare(s.loans[a].used) })
	for i, id := range newestFirst {
		if i >= mostProjects || time.Since(s.loans[id].used) > keptFor {
			delete(s.loans, id)
		}
	}
}

// play outlives a panic, as the worker serves other verifications too.
func (l *loan) play(ctx context.Context, j job) (answer []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			answer, err = nil, fmt.Errorf("internal error: %v", fault)
		}
	}()
	player, err := l.player(j.Scene)
	if err != nil {
		return nil, err
	}
	return player(ctx, j.Order)
}

func (l *loan) player(scene string) (player func(context.Context, []byte) ([]byte, error), err error) {
	p, err := l.open()
	if err != nil {
		return nil, err
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	player = l.players[scene]
	if player == nil {
		if player, err = verify.Player(p, scene); err == nil {
			l.players[scene] = player
		}
	}
	return player, err
}
