// Package gdextension builds the C runtime as a library for Godot 4, from engines/godot-native, and puts it in a game.
//
// A library's name has a digest of its source. So one that a running game has loaded is never written again,
// and the nodes never load that of another release.
package gdextension

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"text/template"
	"time"

	"understudy/engines"
	"understudy/engines/internal/transpile"
	"understudy/internal/base/disk"
)

const (
	// Folder has the sources among the engines' files, and the libraries beside the program and in the user's cache.
	Folder = "godot-native"

	prefix         = "understudy-"
	largestLibrary = 16 << 20
	longestBuild   = 3 * time.Minute
)

// A Platform is named as Go names it.
type Platform struct{ System, Processor string }

// Here is the platform of this program.
var Here = Platform{runtime.GOOS, runtime.GOARCH}

// FileName is that of its library, in Godot's words for it. It is empty if the nodes would not look for one.
func (p Platform) FileName() (string, error) {
	system := map[string]string{"linux": "linux-%s.so", "darwin": "macos-%s.dylib", "windows": "windows-%s.dll"}[p.System]
	processor := map[string]string{"amd64": "x86_64", "arm64": "arm64"}[p.Processor]
	edition, err := Edition()
	if err != nil || system == "" || processor == "" {
		return "", err
	}
	return prefix + edition + "-" + fmt.Sprintf(system, processor), nil
}

var sources = sync.OnceValues(func() (map[string][]byte, error) {
	printed, err := transpile.C()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, name := range []string{"understudy.h", "understudy-runtime.h"} {
		var filled bytes.Buffer
		parsed, err := template.ParseFS(engines.Files, "c/"+name+".tmpl")
		if err == nil {
			err = parsed.Execute(&filled, map[string]any{"Heading": "The runtime.", "Printed": printed})
		}
		if err != nil {
			return nil, err
		}
		files[name] = filled.Bytes()
	}
	own, err := fs.Glob(engines.Files, Folder+"/*.[ch]")
	for _, name := range own {
		files[path.Base(name)], _ = engines.Files.ReadFile(name) // it is embedded
	}
	return files, err
})

// Edition is a digest of the source.
func Edition() (string, error) {
	files, err := sources()
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		digest.Write(files[name])
	}
	return fmt.Sprintf("%.5x", digest.Sum(nil)), err
}

// Build compiles the library. The compiler is a command that makes code for the platform, with any arguments of its own.
func Build(ctx context.Context, p Platform, compiler []string) ([]byte, error) {
	files, err := sources()
	if err != nil {
		return nil, err
	}
	temporary, err := os.MkdirTemp("", prefix)
	if err != nil {
		return nil, err
	}
	defer func() { _ = disk.Folder(filepath.Dir(temporary)).RemoveAll(filepath.Base(temporary)) }() // the system clears what is left
	work := disk.Folder(temporary)
	if err := work.WriteFiles(files); err != nil {
		return nil, err
	}
	flags := map[string]string{"linux": "-fPIC -s -lm", "darwin": "-fPIC", "windows": "-s -static-libgcc"}[p.System]
	args := strings.Fields("-std=c11 -O1 -ffp-contract=off -fvisibility=hidden -shared -o library.out extension.c " + flags)
	command := exec.CommandContext(ctx, compiler[0], slices.Concat(compiler[1:], args)...)
	command.Dir = temporary
	if said, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", compiler[0], err, said)
	}
	return work.ReadFileUpTo("library.out", largestLibrary)
}

// Install puts in a folder of a game the libraries that lie beside this program, and this platform's if it can be compiled.
// It removes those of other releases. Without a library the nodes use GDScript, so only a failure to write is an error.
func Install(game disk.Folder, folder string) error {
	edition, err := Edition()
	if err != nil {
		return err
	}
	lacks := func(name string) bool {
		_, err := game.Lstat(path.Join(folder, name))
		return errors.Is(err, fs.ErrNotExist)
	}
	due := map[string][]byte{}
	beside := besideProgram()
	for _, name := range librariesIn(beside, ".") {
		if strings.HasPrefix(name, prefix+edition) && lacks(name) {
			if data, err := beside.ReadFileUpTo(name, largestLibrary); err == nil {
				due[path.Join(folder, name)] = data
			}
		}
	}
	if own, _ := Here.FileName(); own != "" && due[path.Join(folder, own)] == nil && lacks(own) { // the edition is known by now
		if data := cachedOrBuilt(own); data != nil {
			due[path.Join(folder, own)] = data
		}
	}
	removeOthers(game, folder, edition)
	return game.WriteFiles(due)
}

// besideProgram is in the program's own folder, or where a Mac's bundle or install.sh keeps its data.
func besideProgram() (beside disk.Folder) {
	program, _ := os.Executable() // with none, nothing is found
	for _, near := range []string{".", "../Resources", "../share/understudy"} {
		beside = disk.Folder(filepath.Join(filepath.Dir(disk.Resolve(program)), near, Folder))
		if len(librariesIn(beside, ".")) > 0 {
			break
		}
	}
	return beside
}

func librariesIn(holder disk.Folder, folder string) (names []string) {
	entries, _ := holder.ReadDir(folder) // there may be no such folder
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && slices.Contains([]string{".so", ".dylib", ".dll"}, path.Ext(name)) {
			names = append(names, name)
		}
	}
	return names
}

func removeOthers(holder disk.Folder, folder, edition string) {
	for _, name := range librariesIn(holder, folder) {
		if !strings.HasPrefix(name, prefix+edition) {
			_ = holder.Remove(path.Join(folder, name)) // Windows keeps one that is loaded, until a later export
		}
	}
}

// cachedOrBuilt is nil if the machine has no compiler that works.
func cachedOrBuilt(name string) []byte {
	compiler := ownCompiler()
	if compiler == nil {
		return nil
	}
	root, err := os.UserCacheDir()
	cache := disk.Folder(filepath.Join(root, "understudy", Folder))
	isCached := err == nil
	if isCached {
		if data, err := cache.ReadFileUpTo(name, largestLibrary); err == nil {
			return data
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestBuild)
	defer cancel()
	data, err := Build(ctx, Here, compiler)
	if err == nil && isCached {
		_ = cache.WriteFiles(map[string][]byte{name: data}) // it is built again next time
	}
	return data
}

// ownCompiler is nil if there is none, or CC names one that is not there.
func ownCompiler() []string {
	for _, each := range strings.Split(cmp.Or(os.Getenv("CC"), "cc\ngcc\nclang"), "\n") {
		command := strings.Fields(each)
		if len(command) == 0 {
			continue
		}
		found, err := exec.LookPath(command[0])
		// On a Mac with no developer tools, cc only opens a window that offers them.
		if err == nil && (runtime.GOOS != "darwin" || filepath.Dir(found) != "/usr/bin" || exec.Command("xcode-select", "-p").Run() == nil) {
			return command
		}
	}
	return nil
}
