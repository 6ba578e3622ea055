package bus

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/nats-io/nats.go"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// Dialling says how to reach a server.
type Dialling struct {
	URL         string // several are joined by commas; empty for the usual address
	Credentials string // a file: ours, or the .creds of NATS
	Authority   string // a file with the certificate that signs the server's, if the system does not know that
}

// A Link is a connection that comes back by itself. What is published while it is away is lost.
type Link struct{ *nats.Conn }

func connect(url string, options ...nats.Option) (*Link, error) {
	conn, err := nats.Connect(url, append(options, nats.Name("understudy"), nats.MaxReconnects(-1), nats.ReconnectWait(100*time.Millisecond),
		nats.ReconnectBufSize(-1), nats.PingInterval(5*time.Second), nats.Timeout(5*time.Second),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))...) // the usual one prints; whoever lacks an answer finds out why
	return &Link{conn}, err
}

func (c Credentials) options() []nats.Option {
	return []nats.Option{nats.UserInfo(c.User, c.Password), nats.CustomInboxPrefix(inboxOf(c.User))}
}

// Connect reaches the embedded server from within the program, as a user.
func (h *Hub) Connect(user string) (*Link, error) {
	return connect("", append(h.key.Issue(user).options(), nats.InProcessServer(h.server))...)
}

var secretPattern = regexp.MustCompile(`//[^/@,]*@`)

// Absent is Dial's error if nothing listens at the address.
type Absent struct{ error }

func (a Absent) Unwrap() error { return a.error }

// refusedOnWindows is WSAECONNREFUSED. The NATS client knows a refusal only by Unix's words for it.
const refusedOnWindows = syscall.Errno(10061)

// Dial connects to a server.
func Dial(d Dialling) (*Link, error) {
	options, err := credentialsIn(d.Credentials)
	if err != nil {
		return nil, err
	}
	if d.Authority != "" {
		options = append(options, nats.RootCAs(d.Authority))
	}
	url := cmp.Or(d.URL, "nats://"+UsualAddress)
	link, err := connect(url, options...)
	if err == nil {
		return link, nil
	}
	fault := &diag.Error{Cause: fmt.Sprintf("%s cannot be reached: %s", secretPattern.ReplaceAllString(url, "//"),
		strings.TrimPrefix(err.Error(), "nats: ")),
		Remedy: "Start the server there, or name another with --nats URL."}
	switch {
	case errors.Is(err, nats.ErrNoServers), errors.Is(err, refusedOnWindows):
		return nil, Absent{fault}
	case errors.Is(err, nats.ErrAuthorization):
		fault.Cause, fault.Remedy = "the server has refused these credentials",
			`Give --credentials a file that "trainer credentials" has made from the server's key.`
	case errors.As(err, new(*tls.CertificateVerificationError)):
		fault.Remedy = "Name the certificate that signs the server's with --ca FILE."
	}
	return nil, fault
}

func credentialsIn(path string) ([]nats.Option, error) {
	if path == "" {
		return nil, nil
	}
	data, err := disk.ReadFile(path, largestSecret)
	if err != nil {
		return nil, err
	}
	if bytes.Contains(data, []byte("BEGIN NATS USER JWT")) {
		return []nats.Option{nats.UserCredentials(path)}, nil
	}
	var c Credentials
	if text, err := disk.DecodeExactly(path, data); err != nil || json.Unmarshal([]byte(text), &c) != nil || c.User == "" {
		return nil, &diag.Error{File: path, Cause: "these are not credentials",
			Remedy: `Make them with "trainer credentials", or use the .creds file of your own NATS server.`}
	}
	return c.options(), nil
}
