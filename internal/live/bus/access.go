package bus

// Each user's password is derived from one key, so a server keeps no list of users, and an agent can be admitted while it runs.

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/nats-io/nats-server/v2/server"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// The users that are not agents.
const (
	Host     = "host"     // serves worlds
	Viewer   = "viewer"   // only watches
	Designer = "designer" // watches, sends takes, and shares out verification
	Worker   = "worker"   // does that
)

// largestSecret is the most bytes in a file with a key or credentials.
const largestSecret = 1 << 20

const agentPrefix = "agent-"

// AgentUser watches, and acts for one agent.
func AgentUser(id string) string { return agentPrefix + Token(id) }

// A Key admits users.
type Key []byte

// LoadKey reads a key's file. With create, it first makes one that is not there, which only its owner can read.
func LoadKey(path string, create bool) (Key, error) {
	const shortest = 16
	text, err := disk.ReadFile(path, largestSecret)
	if create && errors.Is(err, fs.ErrNotExist) {
		text = []byte(rand.Text() + "\n")
		folder, name := disk.FolderOf(path)
		_, err = folder.WriteFile(name, text, disk.Writing{Private: true})
	}
	if err != nil {
		return nil, err
	}
	key, err := disk.DecodeExactly(path, text)
	key = strings.TrimSpace(key)
	if err == nil && (len(key) < shortest || strings.HasPrefix(key, "{")) {
		err = &diag.Error{File: path, Cause: "this is not a key",
			Remedy: `Name a file that is not there yet, and "trainer credentials" makes one.`}
	}
	return Key(key), err
}

// Credentials are what a client connects with.
type Credentials struct {
	User     string `json:"user"`
	Password string `json:"password"`
}

// Issue gives a user's credentials.
func (k Key) Issue(user string) Credentials {
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(user))
	return Credentials{user, hex.EncodeToString(mac.Sum(nil))}
}

// Check admits a client to the embedded server, with its user's permissions.
func (k Key) Check(client server.ClientAuthentication) bool {
	given := client.GetOpts()
	permissions := PermissionsOf(given.Username)
	if permissions == nil || !hmac.Equal([]byte(given.Password), []byte(k.Issue(given.Username).Password)) {
		return false
	}
	client.RegisterUser(&server.User{Username: given.Username, Permissions: permissions})
	return true
}

func inboxOf(user string) string { return Root + ".inbox." + Token(user) }

// PermissionsOf returns what a user may publish and hear, or nil for no such user. None has NATS's right to answer
// any request, with which it could ask itself for an answer on another's subject.
func PermissionsOf(user string) *server.Permissions {
	w := anyWorld
	says := []string{w.Subject("ask", "*"), w.Subject("monitor", "*")}
	hears := []string{w.Subject("update"), w.Subject("told", "*"), w.Subject("js", "*"), w.Subject("shown", "*", "*"), inboxOf(user) + ".>"}
	works := []string{Verification + ".worker", Verification + ".project.*", Verification + ".result.*", "$JS.API.INFO",
		"$JS.API.CONSUMER.INFO.understudy-verify.*",
		"$JS.API.CONSUMER.MSG.NEXT.understudy-verify.*", "$JS.ACK.understudy-verify.>", "$JS.ACK.*.*.understudy-verify.>"}
	verifies := append([]string{Verification + ".job.*.*", "$JS.API.STREAM.CREATE.understudy-verify", "$JS.API.STREAM.INFO.understudy-verify",
		"$JS.API.STREAM.PURGE.understudy-verify", "$JS.API.CONSUMER.CREATE.understudy-verify.>"}, works...)
	switch agent, isAgent := strings.CutPrefix(user, agentPrefix); {
	case user == Host:
		says, hears = []string{w.Subject(">"), Root + ".inbox.>", "_INBOX.>"}, []string{w.Subject(">"), inboxOf(user) + ".>"}
	case user == Viewer:
	case user == Designer:
		says, hears = append(append(says, w.Subject("take"), inboxOf(Worker)+".>", inboxOf(Designer)+".>"), verifies...),
			append(hears, Verification+".>")
	case user == Worker:
		says, hears = works, []string{inboxOf(user) + ".>"}
	case isAgent:
		if _, valid := Name(agent); !valid {
			return nil
		}
		says, hears = append(says, w.Subject("from", agent, "*"), w.Subject("told", agent), w.Subject("shown", agent, "*")),
			append(hears, w.Subject("monitor", agent))
	default:
		return nil
	}
	return &server.Permissions{Publish: &server.SubjectPermission{Allow: says}, Subscribe: &server.SubjectPermission{Allow: hears}}
}

// Configuration is a user's entry among the users of a NATS server of one's own.
func (c Credentials) Configuration() string {
	p, quoted := PermissionsOf(c.User), func(subjects []string) string { return `["` + strings.Join(subjects, `", "`) + `"]` }
	return fmt.Sprintf("{user: %q, password: %q, permissions: {\n  publish: %s\n  subscribe: %s\n}}\n",
		c.User, c.Password, quoted(p.Publish.Allow), quoted(p.Subscribe.Allow))
}
