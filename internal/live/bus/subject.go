package bus

import (
	"fmt"
	"net/url"
	"strings"
)

// Root begins every subject. It has the protocol's version, so programs that would not understand each other never meet.
const Root = "understudy.v1"

// Token makes any name one part of a subject, in which it means nothing to NATS.
func Token(name string) string {
	var token strings.Builder
	for _, b := range []byte(name) {
		if b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' || b >= '0' && b <= '9' || b == '-' || b == '_' {
			token.WriteByte(b)
		} else {
			fmt.Fprintf(&token, "%%%02X", b)
		}
	}
	if name == "" {
		return "%"
	}
	return token.String()
}

// Name undoes Token. It reports false for a text that Token never gives.
func Name(token string) (name string, valid bool) {
	name, _ = url.PathUnescape(token) // the comparison finds a fault
	return name, Token(name) == token
}

// A World is the subjects of one live world.
type World string

// WorldCalled returns those of the world with a name.
func WorldCalled(name string) World { return World(Root + ".world." + Token(name)) }

const anyWorld World = Root + ".world.*"

// Subject joins tokens, or wildcards, to the world's own.
func (w World) Subject(tokens ...string) string { return string(w) + "." + strings.Join(tokens, ".") }

// Verification begins the subjects of verification on many machines.
const Verification = Root + ".verify"

// IsInbox reports whether it is safe to reply to a subject. A request could otherwise have its answer published as if from whoever answers.
func IsInbox(subject string) bool {
	return (strings.HasPrefix(subject, Root+".inbox.") || strings.HasPrefix(subject, "_INBOX.")) && !strings.ContainsAny(subject, "*> ")
}
