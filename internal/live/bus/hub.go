package bus

import (
	"cmp"
	"crypto/tls"
	"fmt"
	"net"
	"net/netip"
	"os"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"understudy/internal/base/diag"
)

// UsualAddress is where the embedded server listens, and where clients look for it.
const UsualAddress = "127.0.0.1:4222"

// MostBytes is the size of the largest message.
const MostBytes = 1 << 20

// Listening says how the embedded server is reached.
type Listening struct {
	Address   string // host and port; port 0 takes any that is free
	WebSocket string // the same for browsers; empty for none
	Origins   []string
	Key       Key // nil admits anyone, and so only on loopback

	Certificate, PrivateKey string // files, for TLS
	JetStream               bool
}

// A Hub is the embedded server.
type Hub struct {
	server *server.Server
	key    Key
	store  string
	failed chan string
}

// Listen starts the server.
func Listen(l Listening) (*Hub, error) {
	const (
		mostClients = 2000
		mostPending = 8 * MostBytes // for a client that does not read, before it is cut off
	)
	options := &server.Options{NoSigs: true, MaxPayload: MostBytes, MaxConn: mostClients, MaxSubs: 256, MaxPending: mostPending,
		WriteDeadline: 5 * time.Second, NoFastProducerStall: true}
	var err error
	if options.Host, options.Port, err = l.split(cmp.Or(l.Address, UsualAddress)); err != nil {
		return nil, err
	}
	if l.Key != nil {
		options.CustomClientAuthentication = l.Key
	}
	if options.TLSConfig, err = l.tls(); err != nil {
		return nil, err
	}
	if l.WebSocket != "" {
		if options.Websocket, err = l.forBrowsers(options.TLSConfig); err != nil {
			return nil, err
		}
	}
	h := &Hub{key: l.Key, failed: make(chan string, 1)}
	options.JetStream = l.JetStream
	if l.JetStream {
		if h.store, err = os.MkdirTemp("", "understudy-"); err != nil {
			return nil, err
		}
		options.StoreDir = h.store
	}
	if h.server, err = server.NewServer(options); err != nil {
		return nil, &diag.Error{Cause: "the NATS server cannot start: " + err.Error()}
	}
	if err := h.start(); err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

func (h *Hub) start() error {
	h.server.SetLogger(fatalOnly(h.failed), false, false)
	h.server.Start()
	for range 200 {
		ready := h.server.ReadyForConnections(50 * time.Millisecond)
		select {
		case why := <-h.failed:
			return &diag.Error{Cause: "the NATS server cannot start: " + why,
				Remedy: "Choose another port with --listen, or join the server that is there with --nats."}
		default:
		}
		if ready {
			return nil
		}
	}
	return &diag.Error{Cause: "the NATS server did not start in ten seconds", Remedy: "Try again when the machine is less busy."}
}

func (l Listening) split(address string) (host string, port int, err error) {
	host, digits, err := net.SplitHostPort(address)
	if err == nil {
		port, err = strconv.Atoi(digits)
	}
	if err != nil || port < 0 || port > 65535 {
		return "", 0, &diag.Error{Cause: fmt.Sprintf("%q is not an address to listen on", address),
			Remedy: "Write it as in " + UsualAddress + "."}
	}
	if ip, _ := netip.ParseAddr(host); l.Key == nil && host != "localhost" && !ip.IsLoopback() {
		return "", 0, &diag.Error{Cause: fmt.Sprintf("other machines could reach %q, so it needs credentials", address),
			Remedy: `Add --key FILE, and give each client its own with "trainer credentials".`}
	}
	return host, cmp.Or(port, server.RANDOM_PORT), nil
}

func (l Listening) tls() (*tls.Config, error) {
	if l.Certificate+l.PrivateKey == "" {
		return nil, nil
	}
	pair, err := tls.LoadX509KeyPair(l.Certificate, l.PrivateKey)
	if err != nil {
		return nil, &diag.Error{Cause: "TLS cannot be set up: " + err.Error(), Remedy: "Give both --tls-cert and --tls-key, as PEM files."}
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}, nil
}

// forBrowsers needs a key even on loopback, or a list of origins, since any page that a browser shows can reach that.
func (l Listening) forBrowsers(config *tls.Config) (ws server.WebsocketOpts, err error) {
	if l.Key == nil && len(l.Origins) == 0 {
		return ws, &diag.Error{Cause: "any web page could connect to the WebSocket",
			Remedy: "Name your page's with --origin, as in --origin http://localhost:8080, or add --key FILE."}
	}
	ws.TLSConfig, ws.NoTLS, ws.AllowedOrigins = config, config == nil, l.Origins
	ws.Host, ws.Port, err = l.split(l.WebSocket)
	return ws, err
}

// URL is where clients connect.
func (h *Hub) URL() string { return h.server.ClientURL() }

// WebSocketURL is where browsers do.
func (h *Hub) WebSocketURL() string { return h.server.WebsocketURL() }

// Close stops the server, and removes what it stored.
func (h *Hub) Close() {
	h.server.Shutdown()
	h.server.WaitForShutdown()
	if h.store != "" {
		_ = os.RemoveAll(h.store) // it is a temporary folder
	}
}

// fatalOnly keeps the first reason why the server has given up.
type fatalOnly chan string

func (f fatalOnly) Fatalf(format string, values ...any) {
	select {
	case f <- fmt.Sprintf(format, values...):
	default:
	}
}

func (fatalOnly) Noticef(string, ...any) {}
func (fatalOnly) Warnf(string, ...any)   {}
func (fatalOnly) Errorf(string, ...any)  {}
func (fatalOnly) Debugf(string, ...any)  {}
func (fatalOnly) Tracef(string, ...any)  {}
