package disk

import (
	"os"
	"path/filepath"

	"understudy/internal/base/diag"
)

// A Setting is the path of a small file in which the program remembers something for its user, such as the theme.
// The empty Setting remembers nothing.
type Setting string

// UserSetting lies in the user's configuration folder, if the system has one.
func UserSetting(name string) Setting {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Setting(filepath.Join(folder, "understudy", name))
}

// Beside names another file in the same folder.
func (s Setting) Beside(name string) Setting {
	if s == "" {
		return ""
	}
	return Setting(filepath.Join(filepath.Dir(string(s)), name))
}

// Within takes s for a folder, and names a file in it by a path with slashes.
func (s Setting) Within(name string) Setting {
	if s == "" {
		return ""
	}
	return Setting(filepath.Join(string(s), filepath.FromSlash(name)))
}

// Read gives nothing if nothing was written, or it cannot be read.
func (s Setting) Read() []byte {
	const largest = 1 << 20
	data, _ := ReadFile(string(s), largest)
	return data
}

// Write replaces the file, and makes its folder.
func (s Setting) Write(data []byte) error {
	if s == "" {
		return &diag.Error{Cause: "there is no folder for your settings", Remedy: "Set HOME, or AppData on Windows."}
	}
	file := Resolve(string(s)) // people keep their settings behind links
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return diag.FileError(filepath.Dir(file), err)
	}
	_, err := Folder(filepath.Dir(file)).WriteFile(filepath.Base(file), data, Writing{})
	return err
}
