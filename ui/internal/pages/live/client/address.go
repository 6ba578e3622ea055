package client

import (
	"crypto/x509"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/live/bus"
)

// An Address says which world to visit, and how.
type Address struct {
	Server      string `json:"server"`
	World       string `json:"world"`
	Credentials string `json:"credentials,omitempty"` // a file
	Certificate string `json:"certificate,omitempty"` // a file
}

// LastAddress reads what Remember wrote. With no file it is where "trainer serve" usually listens.
func LastAddress(file disk.Setting) Address {
	address := Address{Server: bus.UsualAddress, World: "main"}
	_ = json.Unmarshal(file.Read(), &address) // the form shows whatever could be read
	return address
}

// Remember does its best, as the world is shown all the same. It stores no password.
func (a Address) Remember(file disk.Setting) {
	a.Server = a.Where()
	if text, err := json.Marshal(a); err == nil {
		_ = file.Write(text)
	}
}

const largestCertificate = 1 << 20

var login = regexp.MustCompile(`[^/,]*@`)

// Where is the server, without any user and password.
func (a Address) Where() string { return login.ReplaceAllString(a.Server, "") }

func (a Address) dial() (*bus.Link, error) {
	switch {
	case a.Server == "":
		return nil, &diag.Error{Cause: "the address is empty",
			Remedy: `Type the one that "trainer serve" prints, such as ` + bus.UsualAddress + "."}
	case a.World == "":
		return nil, &diag.Error{Cause: "the world has no name", Remedy: `It is "main", unless the server was given another.`}
	case a.Certificate != "":
		if text, err := disk.ReadFile(a.Certificate, largestCertificate); err != nil {
			return nil, err
		} else if !x509.NewCertPool().AppendCertsFromPEM(text) {
			return nil, &diag.Error{File: a.Certificate, Cause: "this is not a certificate",
				Remedy: "Choose the PEM file of the one that signs the server's."}
		}
	}
	link, err := bus.Dial(bus.Dialling{URL: a.Server, Credentials: a.Credentials, Authority: a.Certificate})
	if fault := new(diag.Error); errors.As(err, &fault) && fault.File == "" {
		fault.Cause = strings.ReplaceAll(fault.Cause, a.Server, a.Where())
	}
	return link, err
}

// remedies speak of the form's fields, in place of those that name a flag.
var remedies = map[string]string{
	"--nats":        `Check the address, and that "trainer serve" is running there.`,
	"--world":       `Check the world's name, and that "trainer serve" is still running.`,
	"--credentials": "Under Credentials, choose the file that whoever runs the server has made for you.",
	"--ca":          "Under Certificate, choose the one that signs the server's.",
}

func reworded(err error) error {
	if fault := new(diag.Error); errors.As(err, &fault) {
		for flag, remedy := range remedies {
			if strings.Contains(fault.Remedy, flag) {
				return &diag.Error{File: fault.File, Cause: fault.Cause, Remedy: remedy}
			}
		}
	}
	return err
}
