//go:build unix

package main

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/internal/live/bus"
	"understudy/scene/tracks"
)

const lastState = `the end, in the state (\w+)`

// A liveWorld is "trainer serve", on a port of its own.
type liveWorld struct {
	*process
	url string
}

func serveWorld(t testing.TB, project string, flags ...string) *liveWorld {
	server := start(t, "trainer", append([]string{"serve", project}, flags...)...)
	return &liveWorld{server, server.await(`Serving .* at (\S+)`)}
}

func serveBarrel(t testing.TB, flags ...string) *liveWorld {
	return serveWorld(t, "../../samples/barrel", append(flags, "--listen", "127.0.0.1:0")...)
}

func (w *liveWorld) client(args ...string) *process {
	return start(w.t, "trainer", append(args, "--nats", w.url)...)
}

// end stops the world, and demands that each client's copy is then the server's.
func (w *liveWorld) end(clients ...*process) {
	w.t.Helper()
	w.signal(os.Interrupt)
	state := w.await(lastState)
	for _, p := range append(clients, w.process) {
		if copied := p.await(lastState); copied != state || p.finish() != 0 {
			w.t.Errorf("%v ends in the state %s, and the server in %s:\n%s", p.Args, copied, state, p.said())
		}
	}
}

func succeed(t testing.TB, args ...string) string {
	t.Helper()
	p := start(t, "trainer", args...)
	if p.finish() != 0 {
		t.Fatalf("%v fails:\n%s", args, p.said())
	}
	return p.said()
}

func refused(p *process, why string) {
	p.t.Helper()
	if status := p.finish(); status != 2 || !strings.Contains(p.said(), why) {
		p.t.Errorf("%v should say %q, and ends with %d:\n%s", p.Args, why, status, p.said())
	}
}

func TestOneAgentBreaksTheBarrelAndTheOtherNeverKnows(t *testing.T) {
	t.Parallel()
	world, take := serveBarrel(t, "--remote", "blue,red"), filepath.Join(t.TempDir(), "take.csv")
	viewer := world.client("watch", "-o", take)
	viewer.await("Watching house")
	blue, red := world.client("join", "--agent", "blue"), world.client("join", "--agent", "red")
	blue.await(`(?s)barrel is created.*senses barrel.*move to barrel: begun.*move to barrel: overridden.*break barrel: done.*peers: ` +
		`barrel is broken.*knowledge: barrel is broken`)
	red.await(`server → copy: barrel is broken`)
	red.await(`blue → copy: barrel is broken`)

	for agent, knows := range map[string]bool{"blue": true, "red": false} {
		monitor := world.client("watch", "--agent", agent, "--monitor")
		if known := monitor.await(`knows of: (.*)\n`); strings.Contains(known, "barrel") != knows ||
			!strings.Contains(monitor.said(), "copy: barrel is broken") {
			t.Errorf("the monitor of %s:\n%s", agent, monitor.said())
		}
	}
	world.end(blue, red, viewer)
	if strings.Contains(red.said(), "senses barrel") {
		t.Errorf("red senses through a wall:\n%s", red.said())
	}
	recorded, err := tracks.Load(take)
	if err != nil {
		t.Fatal(err)
	}
	if last := recorded.Frames[len(recorded.Frames)-1]; recorded.Frames[0].Body("barrel") != nil || last.Body("barrel").State != "broken" {
		t.Errorf("the take ends with %+v", last)
	}
}

func TestOfTwoWhoBreakTheBarrelAtOnceOneSucceeds(t *testing.T) {
	t.Parallel()
	// So few updates a second leave both decisions time to arrive before the next.
	world := serveBarrel(t, "--scene", "rivals", "--remote", "blue,red", "--rate", "1")
	winner, loser := world.client("join", "--agent", "blue"), world.client("join", "--agent", "red")
	const result = `server → copy: break barrel: (.*)\n`
	if loser.await(result) == "done" {
		winner, loser = loser, winner
	}
	if won, lost := winner.await(result), loser.await(result); won != "done" || !strings.HasPrefix(lost, "failed, as ") {
		t.Errorf("one is told %q, and the other %q", won, lost)
	}
	loser.await(`(?s)failed, as .*server → copy: barrel is broken.*agent → copy: shrug`)
	world.end(winner, loser)
}

func TestAWorldOutlivesItsClientsAndItsNATSServer(t *testing.T) {
	t.Parallel()
	host, port, _ := net.SplitHostPort(freeAddress(t))
	startNATS := func() *process {
		p := start(t, "nats-server", "-a", host, "-p", port)
		p.await("Server is ready")
		return p
	}
	broker := startNATS()
	world := serveWorld(t, "../../samples/guard", "--scene", "camp", "--rate", "50", "--nats", "nats://"+net.JoinHostPort(host, port))
	killed, steady, viewer := world.client("join", "--agent", "guard-1"), world.client("join", "--agent", "guard-2"), world.client("watch")
	killed.await("copy → server")
	steady.await("copy → server")
	viewer.await("Watching")

	viewer.signal(syscall.SIGSTOP)
	stalled := time.Now()
	killed.kill()
	again := world.client("join", "--agent", "guard-1")
	world.await(`(?s)guard-1 has fallen silent.*guard-1 has joined`)
	again.await("server → copy: .*(acknowledged|begun)")
	time.Sleep(7*time.Second - time.Since(stalled)) // more updates than a client holds
	viewer.signal(syscall.SIGCONT)
	viewer.await("a snapshot, as an update was missed")

	broker.kill()
	time.Sleep(300 * time.Millisecond)
	startNATS()
	steady.await("a snapshot, as an update was missed")
	again.await("a snapshot, as an update was missed")
	viewer.await("(?s)a snapshot.*a snapshot")
	world.end(again, steady, viewer)
}

func TestClientsBeginAgainWithAServerThatDoes(t *testing.T) {
	t.Parallel()
	flags := []string{"--remote", "blue", "--listen", freeAddress(t)}
	first := serveWorld(t, "../../samples/barrel", flags...)
	blue := first.client("join", "--agent", "blue")
	blue.await("break barrel: done")
	first.kill()
	second := serveWorld(t, "../../samples/barrel", flags...)
	blue.await(`(?s)barrel is removed.*blue has joined again.*break barrel: done`)
	second.end(blue)
}

func dial(t testing.TB, d bus.Dialling) *bus.Link {
	link, err := bus.Dial(d)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(link.Close)
	return link
}

func TestFaultyMessagesAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	world := serveBarrel(t, "--remote", "blue,red")
	red, link, subjects := world.client("join", "--agent", "red"), dial(t, bus.Dialling{URL: world.url}), bus.WorldCalled("main")
	world.await("red has joined")
	ask := func(agent, verb, text string) (reply struct{ Code, Seat string }) {
		message, err := link.Request(subjects.Subject("from", agent, verb), []byte(text), patience)
		if err != nil || json.Unmarshal(message.Data, &reply) != nil {
			t.Fatalf("%.60s: %v", text, err)
		}
		return reply
	}
	seat := ask("blue", "join", "").Seat
	deciding := func(acts string) string { return `{"seat":"` + seat + `","n":1,"acts":` + acts + `}` }
	for _, c := range []struct{ agent, verb, text, code string }{
		{"blue", "act", "{", "malformed"},
		{"blue", "act", "\x00\xff", "malformed"},
		{"blue", "act", deciding(`[{"run":1,"action":"w` + "\xe4" + `lk"}]`), "malformed"},
		{"blue", "dance", deciding(`[]`), "malformed"},
		{"blue", "act", deciding(`[{"run":0,"action":"walk"}]`), "malformed"},
		{"blue", "act", deciding(`[{"run":1,"action":"walk","with":{"speed":1e300}}]`), "malformed"},
		{"blue", "act", deciding(`[{"run":1,"action":"move to","place":[1e300,0,0]}]`), "malformed"},
		{"blue", "act", strings.Repeat(" ", 20_000), "too large"},
		{"red", "act", deciding(`[{"run":1,"action":"walk"}]`), "no seat"},
		{"red", "leave", deciding(`[]`), "no seat"},
		{"red", "join", "", "taken"},
		{"hall", "join", "", "unknown"},
	} {
		if got := ask(c.agent, c.verb, c.text).Code; got != c.code {
			t.Errorf("%s %s %.60q is answered %q, not %q", c.agent, c.verb, c.text, got, c.code)
		}
	}
	refusals, err := link.SubscribeSync(link.NewInbox())
	for i := 0; i < 1000 && err == nil; i++ {
		err = link.PublishRequest(subjects.Subject("from", "blue", "act"), refusals.Subject, []byte(deciding(`[]`)))
	}
	if err != nil {
		t.Fatal(err)
	} else if first, err := refusals.NextMsg(patience); err != nil || !strings.Contains(string(first.Data), "too fast") {
		t.Errorf("a flood is answered %v: %v", first, err)
	}
	for _, text := range []string{"{", "null", `{"seq":9999,"moves":[1]}`, `{"snapshot":true}`} {
		for _, subject := range []string{subjects.Subject("update"), subjects.Subject("told", "blue")} {
			if err := link.Publish(subject, []byte(text)); err != nil {
				t.Fatal(err)
			}
		}
	}
	// The Go client would refuse to send one past NATS's own limit.
	raw, err := net.Dial("tcp", strings.TrimPrefix(world.url, "nats://"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = raw.Close() }()
	_, _ = raw.Write([]byte("CONNECT {}\r\nPUB " + subjects.Subject("from", "blue", "act") + " 2000000\r\n"))
	if told, _ := io.ReadAll(raw); !strings.Contains(string(told), "Maximum Payload Violation") {
		t.Errorf("a message of 2 MB is answered %s", told)
	}
	red.await("barrel is created")
	world.end(red)
	if strings.Count(world.said(), "red has") != 1 {
		t.Errorf("red has lost its seat:\n%s", world.said())
	}
}

// certificate writes one for 127.0.0.1 that signs itself, and its key.
func certificate(t testing.TB, dir string) (file, keyFile string) {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	file, keyFile = filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem")
	if err := errors.Join(err, os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600),
		os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}), 0o600)); err != nil {
		t.Fatal(err)
	}
	return file, keyFile
}

func TestCredentialsAdmitAClientToItsOwnAgentAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	succeed(t, "credentials", "agent", "blue", "--key", in("key"), "-o", in("blue"))
	succeed(t, "credentials", "viewer", "--key", in("key"), "-o", in("viewer"))
	succeed(t, "credentials", "agent", "blue", "--key", in("another key"), "-o", in("wrong"))
	authority, private := certificate(t, dir)
	world := serveBarrel(t, "--remote", "blue", "--key", in("key"), "--tls-cert", authority, "--tls-key", private)
	as := func(user string, args ...string) *process {
		return world.client(append(args, "--credentials", in(user), "--ca", authority)...)
	}

	refused(world.client("watch", "--ca", authority), "refused these credentials")
	refused(as("wrong", "join", "--agent", "blue"), "refused these credentials")
	refused(world.client("watch", "--credentials", in("viewer")), "--ca FILE")
	refused(as("blue", "join", "--agent", "red"), `cannot act for "red"`)
	refused(as("viewer", "join", "--agent", "blue"), `cannot act for "blue"`)
	link, subjects := dial(t, bus.Dialling{URL: world.url, Credentials: in("blue"), Authority: authority}), bus.WorldCalled("main")
	requests, err := link.SubscribeSync(subjects.Subject("monitor", "blue"))
	if err != nil {
		t.Fatal(err)
	}
	for _, subject := range []string{subjects.Subject("from", "red", "act"), subjects.Subject("told", "red"), subjects.Subject("update")} {
		// Not even as the answer to a request.
		asked := link.PublishRequest(requests.Subject, subject, nil)
		_, heard := requests.NextMsg(patience)
		if err := errors.Join(asked, heard, link.Publish(subject, nil), link.Flush()); err != nil || !link.Forbidden(subject) {
			t.Errorf("blue may publish on %s: %v", subject, err)
		}
	}

	viewer, blue := as("viewer", "watch", "--monitor"), as("blue", "join", "--agent", "blue")
	viewer.await("break barrel: done")
	world.end(viewer, blue)
}

func TestAwkwardNamesOfAWorldAndAnAgentWorkAsSubjects(t *testing.T) {
	t.Parallel()
	const name, id = `a.b * > "c" \`, "Zoë 2"
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	succeed(t, "new", in("barrel"), "--sample", "barrel")
	house, err := os.ReadFile(in("barrel/scenes/house.yaml"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(in("barrel/scenes/house.yaml"), []byte(strings.ReplaceAll(string(house), ": blue", ": "+id)), 0o600))
	succeed(t, "credentials", "agent", id, "--key", in("key"), "-o", in("own"))
	world := serveWorld(t, in("barrel"), "--listen", "127.0.0.1:0", "--world", name, "--key", in("key"))
	agent := world.client("join", "--agent", id, "--world", name, "--credentials", in("own"))
	agent.await("break barrel: done")
	world.end(agent)
}

func TestTheCredentialsServeANATSServerOfOnesOwn(t *testing.T) {
	t.Parallel()
	dir, address, users := t.TempDir(), freeAddress(t), ""
	in := func(name string) string { return filepath.Join(dir, name) }
	for _, user := range [][]string{{"host"}, {"agent", "blue"}} {
		users += succeed(t, append(append([]string{"credentials"}, user...), "--key", in("key"), "-o", in(user[0]), "--nats-config")...)
	}
	if err := os.WriteFile(in("nats.conf"), []byte("listen: "+address+"\nauthorization {users: [\n"+users+"]}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	start(t, "nats-server", "-c", in("nats.conf")).await("Server is ready")
	world := serveWorld(t, "../../samples/barrel", "--remote", "blue", "--nats", "nats://"+address, "--credentials", in("host"))
	refused(world.client("join", "--agent", "red", "--credentials", in("agent")), `cannot act for "red"`)
	blue := world.client("join", "--agent", "blue", "--credentials", in("agent"))
	blue.await("break barrel: done")
	world.end(blue)
}

func TestSavingACombChangesTheAgentsThatRunIt(t *testing.T) {
	t.Parallel()
	project := filepath.Join(t.TempDir(), "house")
	succeed(t, "new", project, "--sample", "barrel")
	save := func(text string) {
		if err := os.WriteFile(filepath.Join(project, "behaviours", "resident.comb"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	world := serveWorld(t, project, "--listen", "127.0.0.1:0")
	red := world.client("join", "--agent", "red")
	red.await("Joined")
	save("comb 1\nagent resident\ntooth\n")
	world.await("keep their combs.*resident.comb")
	save("comb 1\nagent resident\notherwise shrug\n")
	red.await(`(?s)a new comb.*shrug: acknowledged`)
	red.await(`blue is puzzled`) // whom the server runs
	world.end(red)
}

func TestAnActGoesOnWhileAnotherBeginsAndEnds(t *testing.T) {
	t.Parallel()
	world := serveWorld(t, "../../samples/drone", "--remote", "me", "--listen", "127.0.0.1:0")
	drone := world.client("join", "--agent", "me")
	drone.await(`(?s)fly: acknowledged.*climb: acknowledged`)
	world.end(drone)
	if strings.Count(drone.said(), "fly: acknowledged") != 1 {
		t.Errorf("it begins to fly again:\n%s", drone.said())
	}
}
