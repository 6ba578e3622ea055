package bus

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

const askingTime = 2 * time.Second

// ErrForbidden says that the credentials do not allow a request.
var ErrForbidden = errors.New("these credentials do not allow it")

// Forbidden reports whether the last subject that the server has refused to these credentials is this one.
func (l *Link) Forbidden(subject string) bool {
	err := l.LastError()
	return errors.Is(err, nats.ErrPermissionViolation) && strings.Contains(err.Error(), strconv.Quote(subject))
}

// Ask makes a request, and waits two seconds at most for the answer.
func (l *Link) Ask(ctx context.Context, subject string, data []byte) (*nats.Msg, error) {
	ctx, cancel := context.WithTimeout(ctx, askingTime)
	defer cancel()
	answer, err := l.RequestWithContext(ctx, subject, data)
	if err != nil && l.Forbidden(subject) {
		return nil, ErrForbidden
	}
	return answer, err
}

// AskAt is Ask for one who may not answer to an inbox.
func (l *Link) AskAt(ctx context.Context, subject, reply string, data []byte) (*nats.Msg, error) {
	ctx, cancel := context.WithTimeout(ctx, askingTime)
	defer cancel()
	answers, err := l.SubscribeSync(reply)
	if err != nil {
		return nil, err
	}
	defer func() { _ = answers.Unsubscribe() }() // it ends with the connection in any case
	if err := l.PublishRequest(subject, reply, data); err != nil {
		return nil, err
	}
	return answers.NextMsgWithContext(ctx)
}
