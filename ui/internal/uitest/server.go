package uitest

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/internal/live"
	"understudy/internal/live/bus"
	"understudy/internal/project"
)

// A Server has a live world called "main", on a free port of the loopback.
type Server struct {
	URL string
	End func() // of the world
	Cut func() // stops NATS, with no farewell

	hub     *bus.Hub
	host    *bus.Link
	serving live.Serving
	t       testing.TB
}

// Serve serves a project's first scene until the test ends. The key may be nil. Time waits for the remote agents.
func Serve(t testing.TB, p *project.Project, key bus.Key, remote ...string) *Server {
	t.Helper()
	hub, err := bus.Listen(bus.Listening{Address: "127.0.0.1:0", Key: key})
	require.NoError(t, err)
	s := &Server{URL: hub.URL(), Cut: sync.OnceFunc(hub.Close), hub: hub, t: t}
	t.Cleanup(s.Cut)
	s.serving = live.Serving{Project: p, Scene: p.Scenes[0], World: "main", Remote: remote}
	s.begin()
	return s
}

func (s *Server) begin() {
	s.host = s.connect(bus.Host)
	world, err := live.NewServer(s.host, s.serving)
	require.NoError(s.t, err)
	s.End = s.run(world.Run)
}

// Restart has the world die with no farewell, and begin again.
func (s *Server) Restart() {
	s.host.Close()
	s.begin()
}

// Join runs an agent as "trainer join" would, until the function that it returns is called.
func (s *Server) Join(id string) (leave func()) {
	client, err := live.Watch(s.t.Context(), s.connect(bus.AgentUser(id)), "main")
	require.NoError(s.t, err)
	_, err = client.Join(s.t.Context(), id)
	require.NoError(s.t, err)
	return s.run(func(ctx context.Context) error { return client.Run(ctx, nil) })
}

func (s *Server) connect(user string) *bus.Link {
	link, err := s.hub.Connect(user)
	require.NoError(s.t, err)
	s.t.Cleanup(link.Close)
	return link
}

func (s *Server) run(work func(context.Context) error) (stop func()) {
	ctx, stop := context.WithCancel(s.t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := work(ctx); err != nil {
			s.t.Error(err)
		}
	})
	s.t.Cleanup(running.Wait)
	return stop
}
