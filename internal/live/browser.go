package live

// A game that runs the js export fetches programs and sends takes. Both can outgrow a message, so they travel as numbered
// pieces of text. Both also take too long for the world's loop, which only hands them on. docs/export.md has the messages.

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/nats-io/nats.go"

	"understudy/condnet/combs"
	"understudy/engines/export"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/live/bus"
	"understudy/internal/project"
)

// A script is the text of a comb's program, in pieces.
type script struct {
	edition string
	pieces  []string
}

// scripts has a function for each kind that has been asked for. It makes the script once, and any goroutine may call it.
type scripts map[string]func() (*script, error)

type scriptRequest struct {
	Kind  string `json:"kind"`
	Have  string `json:"have,omitempty"` // an edition
	Piece int    `json:"piece,omitempty"`
}

type scriptPiece struct {
	Edition string `json:"edition"`
	Pieces  int    `json:"pieces"`
	Text    string `json:"text,omitempty"` // left out for whoever has the edition
}

// publishScript only says that there is a new one. Nothing is generated unless a game asks.
func (s *Server) publishScript(kind string) {
	delete(s.scripts, kind)
	_ = s.link.Publish(s.subjects.Subject("js", bus.Token(kind)), encoded(scriptRequest{Kind: kind})) // games also ask now and then
}

func (s *Server) answerScript(request *nats.Msg) {
	var asked scriptRequest
	if len(request.Data) > mostRequest {
		s.refuse(request, tooLarge, fmt.Sprintf("a request may have %d kB", mostRequest>>10))
		return
	} else if decode(request.Data, &asked) != nil {
		s.refuse(request, malformed, `a request for a program is JSON in UTF-8, as in {"kind": "car"}`)
		return
	}
	comb := s.served.Combs[asked.Kind]
	if _, err := kindIn(s.served, asked.Kind); err != nil {
		s.refuse(request, unknown, err.Error())
		return
	} else if comb == nil {
		s.refuse(request, unknown, fmt.Sprintf("the kind %q has no comb", asked.Kind))
		return
	}
	if s.scripts[asked.Kind] == nil {
		size := int(s.link.MaxPayload() / 8) // JSON can make six bytes of one
		s.scripts[asked.Kind] = sync.OnceValues(func() (*script, error) { return scriptOf(comb, size) })
	}
	made := s.scripts[asked.Kind]
	go func() { _ = request.Respond(encoded(asked.from(made()))) }()
}

func (r scriptRequest) from(made *script, err error) any {
	switch {
	case err != nil:
		return answer{Refused: err.Error(), Code: malformed}
	case r.Have == made.edition:
		return scriptPiece{Edition: made.edition, Pieces: len(made.pieces)}
	case r.Piece < 0 || r.Piece >= len(made.pieces):
		return answer{Refused: fmt.Sprintf("the program has the pieces 0 to %d", len(made.pieces)-1), Code: unknown}
	}
	return scriptPiece{made.edition, len(made.pieces), made.pieces[r.Piece]}
}

func scriptOf(comb *combs.Comb, pieceSize int) (*script, error) {
	text, err := export.ProgramText(comb)
	if err != nil {
		return nil, err
	}
	made := &script{edition: export.Edition(text)}
	for piece := range slices.Chunk([]byte(text), max(1, pieceSize)) { // it is ASCII
		made.pieces = append(made.pieces, string(piece))
	}
	return made, nil
}

func kindIn(p *project.Project, name string) (*project.Kind, error) {
	if kind := p.Kind(name); kind != nil {
		return kind, nil
	}
	var names []string
	for _, kind := range p.Kinds {
		names = append(names, kind.Name)
	}
	return nil, &diag.Error{Cause: fmt.Sprintf("the project has no kind %.80q", name),
		Remedy: prose.Suggest(name, names, "Use one of: "+strings.Join(names, ", ")+".")}
}
