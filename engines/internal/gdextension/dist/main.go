// Dist builds the library for Godot 4 into a folder, for a release:
//
//	go run ./engines/internal/gdextension/dist FOLDER SYSTEM PROCESSOR COMPILER [ARGUMENTS]
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"understudy/engines/internal/gdextension"
	"understudy/internal/base/disk"
)

func main() {
	if err := build(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func build(args []string) error {
	if len(args) < 4 {
		return errors.New("give a folder, a system, a processor and a compiler")
	}
	platform := gdextension.Platform{System: args[1], Processor: args[2]}
	name, err := platform.FileName()
	if err != nil || name == "" { // the nodes use GDScript there
		return err
	}
	data, err := gdextension.Build(context.Background(), platform, args[3:])
	if err != nil {
		return err
	}
	return disk.Folder(args[0]).WriteFiles(map[string][]byte{name: data})
}
