package bus

// A parcel is files that are too large for a message. Whoever wants it asks for one piece after another,
// so it needs no JetStream, and is there again as soon as a server has restarted.

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"strconv"

	"github.com/nats-io/nats.go"

	"understudy/internal/base/diag"
)

const (
	pieceSize      = 256 << 10
	largestParcel  = 64 << 20
	largestContent = 256 << 20
)

// A Parcel is a ZIP archive.
type Parcel struct {
	Edition string // differs if the files do
	data    []byte
}

func parcelOf(data []byte) *Parcel {
	sum := sha256.Sum256(data)
	return &Parcel{hex.EncodeToString(sum[:8]), data}
}

// Pack makes a parcel of all the files.
func Pack(files fs.FS) (*Parcel, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if err := errors.Join(archive.AddFS(files), archive.Close()); err != nil {
		return nil, err
	}
	p := parcelOf(data.Bytes())
	_, err := p.Files()
	return p, err
}

var errTooLarge = &diag.Error{Cause: fmt.Sprintf("the project is too large to send: it may be %d MB, or %d MB packed",
	largestContent>>20, largestParcel>>20),
	Remedy: "Use smaller models and backgrounds."}

// Files opens the parcel.
func (p *Parcel) Files() (fs.FS, error) {
	archive, err := zip.NewReader(bytes.NewReader(p.data), int64(len(p.data)))
	if err != nil {
		return nil, fmt.Errorf("the project that was sent is damaged: %w", err)
	}
	size := uint64(0)
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, largestContent+1)
	}
	if size > largestContent || len(p.data) > largestParcel {
		return nil, errTooLarge
	}
	return archive, nil
}

// Answer replies to a request for the piece that begins at an offset. Past the end, that is empty.
func (p *Parcel) Answer(request *nats.Msg) {
	if offset, err := strconv.Atoi(string(request.Data)); err == nil && offset >= 0 && IsInbox(request.Reply) {
		rest := p.data[min(offset, len(p.data)):]
		// If it is lost, the other side asks again.
		_ = request.RespondMsg(&nats.Msg{Header: nats.Header{"Edition": {p.Edition}}, Data: rest[:min(pieceSize, len(rest))]})
	}
}

// Fetch gets the parcel that is offered on a subject. It starts again if that changes meanwhile.
func (l *Link) Fetch(ctx context.Context, subject string) (*Parcel, error) {
	var data []byte
	for edition := ""; len(data) <= largestParcel; {
		piece, err := l.Ask(ctx, subject, strconv.AppendInt(nil, int64(len(data)), 10))
		if err != nil {
			return nil, err
		}
		if now := piece.Header.Get("Edition"); now != edition && len(data) > 0 {
			data = data[:0]
		} else if data, edition = append(data, piece.Data...), now; len(piece.Data) < pieceSize {
			return parcelOf(data), nil
		}
	}
	return nil, errTooLarge
}
