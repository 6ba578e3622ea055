// Package filename knows which names one folder can hold on Linux, macOS and Windows alike.
//
// [Check] judges one name, [CheckBeside] also its neighbours, and [CheckPath] the parts of a path that are yet to be made.
package filename

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"understudy/internal/base/diag"
)

// longest leaves room, in a file system's 255 bytes, for the endings of a backup and of a temporary file.
const longest = 200

var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// IsDevice reports whether Windows keeps a name for a device, which it does whatever the extension.
func IsDevice(name string) bool { return device.MatchString(name) }

// Key is the same for two names that Windows or macOS takes for one.
func Key(name string) string {
	return norm.NFC.String(cases.Fold().String(strings.ToUpper(norm.NFD.String(name))))
}

// Same reports whether Windows or macOS takes two names for one.
func Same(a, b string) bool { return Key(a) == Key(b) }

// Check refuses a name that a file or a folder cannot have on every system.
func Check(name string) error {
	refuse := func(why, remedy string) error {
		return &diag.Error{Cause: fmt.Sprintf("%.60q cannot be a name: %s", name, why), Remedy: remedy}
	}
	forbidden := strings.IndexFunc(name, func(r rune) bool { return strings.ContainsRune(`<>:"/\|?*`, r) || unicode.IsControl(r) })
	switch {
	case !utf8.ValidString(name):
		return refuse("macOS and Windows hold only names in Unicode", "Type the name again.")
	case forbidden >= 0:
		character, _ := utf8.DecodeRuneInString(name[forbidden:])
		return refuse(fmt.Sprintf("Windows allows no %q in a file's name", character), "Leave that character out.")
	case IsDevice(name):
		return refuse("Windows keeps it for a device", "Choose another name, or add a word to this one.")
	case strings.HasSuffix(name, ".") || strings.HasSuffix(name, " "):
		return refuse("Windows drops a dot or a space from the end of a file's name", "Leave that character out.")
	case len(norm.NFD.String(name)) > longest:
		return refuse("it is too long for a file", "Choose a shorter name.")
	}
	return nil
}

// CheckBeside is Check for a name that joins others in a folder. The very same name among them is no obstacle.
func CheckBeside(name string, others []string) error {
	key := Key(name)
	for _, other := range others {
		if other == name || Key(other) != key {
			continue
		}
		difference := "its capitals"
		if norm.NFC.String(other) == norm.NFC.String(name) {
			difference = "how its accents are stored"
		}
		return &diag.Error{
			Cause:  fmt.Sprintf("%.60q differs from %.60q only in %s, and Windows or macOS would take the two for one", name, other, difference),
			Remedy: "Choose another name, or rename the other first.",
		}
	}
	return Check(name)
}

// CheckPath is CheckBeside for each part of a path that is not on the disk yet.
func CheckPath(path string) error {
	for path = filepath.Clean(path); filepath.Dir(path) != path; path = filepath.Dir(path) {
		name := filepath.Base(path)
		if info, err := os.Stat(path); name == ".." || err == nil && info.Mode()&os.ModeDevice == 0 {
			return nil
		}
		entries, _ := os.ReadDir(filepath.Dir(path)) // it may be new too
		var others []string
		for _, entry := range entries {
			others = append(others, entry.Name())
		}
		if err := CheckBeside(name, others); err != nil {
			return err
		}
	}
	return nil
}
