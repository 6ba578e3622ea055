package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"understudy/internal/live"
	"understudy/internal/live/bus"
)

func diallingFlags(command *cobra.Command, usualServer string) *bus.Dialling {
	d, flags := new(bus.Dialling), command.Flags()
	flags.StringVar(&d.URL, "nats", "", "the `URL` of a NATS server, or several joined by commas (default "+usualServer+")")
	flags.StringVar(&d.Credentials, "credentials", "", "the `FILE` to log in with")
	flags.StringVar(&d.Authority, "ca", "", "the `FILE` of the certificate that signs the server's")
	return d
}

const localServer = "nats://" + bus.UsualAddress

// A hosting is the flags of a command that starts the embedded server, unless it is given another.
type hosting struct {
	*bus.Dialling
	bus.Listening
	keyFile string
}

func hostingFlags(command *cobra.Command, usualServer string) *hosting {
	h, flags := &hosting{Dialling: diallingFlags(command, usualServer)}, command.Flags()
	flags.StringVar(&h.Address, "listen", "", "the `ADDRESS` of the embedded server (default "+bus.UsualAddress+")")
	flags.StringVar(&h.keyFile, "key", "", "admit only clients with credentials made from this `FILE`, which is created if need be")
	flags.StringVar(&h.Certificate, "tls-cert", "", "use TLS, with the certificate in this `FILE`")
	flags.StringVar(&h.PrivateKey, "tls-key", "", "and its key in this `FILE`")
	return h
}

// open connects as a user. The hub is nil if the server is not the embedded one.
func (h *hosting) open(command *cobra.Command, user string) (link *bus.Link, hub *bus.Hub, err error) {
	if h.URL != "" {
		if h.Address+h.keyFile+h.Certificate+h.PrivateKey+h.WebSocket != "" {
			return nil, nil, usageError(command, "with --nats no server is started, so its address, key and TLS are not set here")
		}
		link, err = bus.Dial(*h.Dialling)
		return link, nil, err
	}
	if h.keyFile != "" {
		if h.Key, err = bus.LoadKey(h.keyFile, true); err != nil {
			return nil, nil, err
		}
	}
	if hub, err = bus.Listen(h.Listening); err != nil {
		return nil, nil, err
	}
	if link, err = hub.Connect(user); err != nil {
		hub.Close()
		return nil, nil, err
	}
	return link, hub, nil
}

func visit(ctx context.Context, dialling *bus.Dialling, world string) (*live.Client, *bus.Link, error) {
	link, err := bus.Dial(*dialling)
	if err != nil {
		return nil, nil, err
	}
	client, err := live.Watch(ctx, link, world)
	if err != nil {
		link.Close()
	}
	return client, link, err
}

func hangUp(link *bus.Link, hub *bus.Hub) {
	link.Close()
	if hub != nil {
		hub.Close()
	}
}

// untilInterrupted ends with Ctrl+C, so that a command can leave in good order.
func untilInterrupted(command *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
}

func worldFlag(command *cobra.Command) *string {
	return command.Flags().String("world", "main", "the `NAME` of the world, if the server has several")
}
