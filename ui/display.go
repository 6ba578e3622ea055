package ui

import (
	"fmt"
	"net"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"understudy/internal/base/diag"
	"understudy/ui/internal/session"
)

// showWindow runs the studio until it is closed. It is nil without cgo.
var showWindow func(work *session.Session, dir string)

// CheckDisplay returns nil if a window can open, and otherwise an error that says why not.
func CheckDisplay() error {
	switch {
	case showWindow == nil:
		return noWindow("this program was built without cgo", "Build it with a C compiler and CGO_ENABLED=1")
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return nil
	}
	return checkX11(os.Getenv("DISPLAY"))
}

func noWindow(why, remedy string) error {
	return &diag.Error{Cause: "no window can open: " + why, Remedy: remedy + `, or run "trainer demo", which needs no window.`}
}

func checkX11(display string) error {
	if display == "" {
		return noWindow("there is no display (DISPLAY is not set)", "Start it from a desktop")
	}
	network, addresses := x11Addresses(display)
	for _, address := range addresses {
		if connection, err := net.DialTimeout(network, address, 3*time.Second); err == nil {
			return connection.Close()
		}
	}
	return noWindow(fmt.Sprintf("the display %q does not answer", display), "Correct DISPLAY")
}

// x11Addresses lists where the server of a display, written [host]:number[.screen], may listen.
func x11Addresses(display string) (network string, addresses []string) {
	if strings.HasPrefix(display, "/") {
		return "unix", []string{display}
	}
	colon := strings.LastIndex(display, ":")
	digits, _, _ := strings.Cut(display[colon+1:], ".")
	number, err := strconv.Atoi(digits)
	if colon < 0 || err != nil {
		return "", nil
	}
	if host := display[:colon]; host != "" && host != "unix" {
		const firstPort = 6000
		return "tcp", []string{net.JoinHostPort(strings.Trim(host, "[]"), strconv.Itoa(firstPort+number))}
	}
	socket := "/tmp/.X11-unix/X" + strconv.Itoa(number)
	return "unix", []string{"@" + socket, socket}
}
