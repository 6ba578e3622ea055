package live

import (
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

// The limits on takes that games send.
const (
	largestTake   = 32 << 20
	mostTakeRows  = 500_000
	mostUploads   = 4 // that are arriving, and as many that are being stored
	uploadKeptFor = 10 * time.Second
	mostTakes     = 200 // while a server runs
	mostTakeBytes = 512 << 20
)

type takePiece struct {
	ID    string `json:"id"` // the sender's choice, and the same in each piece
	Piece int    `json:"piece"`
	Last  bool   `json:"last,omitempty"`
	Text  string `json:"text"`
}

type upload struct {
	text   []byte
	pieces int
	heard  time.Time
}

// An intake is the takes that are on their way to the project. It belongs to the world's loop.
type intake struct {
	uploads      map[string]*upload
	stored       chan storedTake
	storing      int
	takes, bytes int // that are kept or being stored
}

type storedTake struct {
	answer
	request *nats.Msg
	size    int
	fresh   bool
}

func newIntake() intake {
	return intake{uploads: map[string]*upload{}, stored: make(chan storedTake, mostUploads)}
}

// keepTake answers the last piece of a take only once that is stored.
func (s *Server) keepTake(request *nats.Msg) {
	var piece takePiece
	if decode(request.Data, &piece) != nil || piece.ID == "" || len(piece.ID) > longestWord {
		s.refuse(request, malformed, `a piece of a take is JSON in UTF-8, as in {"id": "a1", "piece": 0, "last": true, "text": "..."}`)
		return
	}
	text, reply := s.intake.add(piece, time.Now())
	if reply.Refused != "" || !piece.Last {
		_ = request.Respond(encoded(reply))
		return
	}
	go func() {
		reply, fresh := storeTake(s.Project, text)
		s.intake.stored <- storedTake{reply, request, len(text), fresh}
	}()
}

func (s *Server) finishTake(take storedTake) {
	s.intake.finish(take)
	if take.Refused != "" {
		cause, _, _ := strings.Cut(take.Refused, "\n")
		s.tell("a take from a game is refused: %s", cause)
	} else if take.fresh {
		s.tell("a take from a game is kept as %s", take.Kept)
	}
	_ = take.request.Respond(encoded(take.answer))
}

// add returns the whole text with the last piece. A refusal ends the upload.
func (in *intake) add(piece takePiece, now time.Time) (text []byte, refusal answer) {
	maps.DeleteFunc(in.uploads, func(_ string, u *upload) bool { return now.Sub(u.heard) > uploadKeptFor })
	u := in.uploads[piece.ID]
	delete(in.uploads, piece.ID)
	if piece.Piece == 0 {
		u = new(upload)
	}
	switch {
	case u == nil || u.pieces != piece.Piece:
		return nil, answer{Code: unknown, Refused: "a piece of the take is missing, or came too late. Send the take again."}
	case len(u.text)+len(piece.Text) > largestTake:
		return nil, answer{Code: tooLarge,
			Refused: fmt.Sprintf("a take may have %d MB. Record a shorter one, or save it as a file.", largestTake>>20)}
	case in.takes >= mostTakes || in.bytes+len(u.text)+len(piece.Text) > mostTakeBytes:
		return nil, answer{Code: tooLarge,
			Refused: fmt.Sprintf("a server keeps %d takes or %d MB while it runs. Start it again.", mostTakes, mostTakeBytes>>20)}
	case piece.Last && in.storing >= mostUploads, !piece.Last && len(in.uploads) >= mostUploads:
		return nil, answer{Code: tooFast, Refused: "the server is busy with other takes. Send it again in a moment."}
	}
	u.text, u.pieces, u.heard = append(u.text, piece.Text...), u.pieces+1, now
	if !piece.Last {
		in.uploads[piece.ID] = u
		return nil, answer{}
	}
	in.storing, in.takes, in.bytes = in.storing+1, in.takes+1, in.bytes+len(u.text)
	return u.text, answer{}
}

func (in *intake) finish(take storedTake) {
	in.storing--
	if !take.fresh {
		in.takes, in.bytes = in.takes-1, in.bytes-take.size
	}
}
