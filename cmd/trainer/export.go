package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"understudy/engines/export"
	"understudy/internal/drawing/chart"
	"understudy/internal/project"
	"understudy/internal/project/exporting"
	"understudy/internal/report"
)

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export FILE --to TARGET -o DIR",
		Short: "Write a behaviour as code for a game engine, or a behaviour or a procedure as a net for another tool",
		Args:  arguments(1, 1),
	}
	command.Long = command.Short + ". The targets are:\n"
	for _, target := range export.Targets() {
		command.Long += fmt.Sprintf("\n  %-15s %s", target.Name, target.About)
	}
	command.Long += "\n\nFILE is a .comb, or a procedure's .yaml, which has the targets " + chart.TargetNames() + "." +
		"\nIt may also be a project's folder. All its behaviours are then exported, and Godot 4 also gets characters and a level."
	target := command.Flags().String("to", "", "the `TARGET`")
	folder := command.Flags().StringP("output", "o", "", "the folder `DIR` to write to")
	command.RunE = func(command *cobra.Command, args []string) error {
		if *target == "" || *folder == "" {
			return usageError(command, "--to and -o are both needed")
		}
		files, notes, err := writeExport(args[0], *target, *folder)
		if err != nil {
			return err
		}
		for _, note := range notes {
			fmt.Fprintln(command.ErrOrStderr(), report.Printable(note))
		}
		for _, file := range files {
			fmt.Fprintln(command.OutOrStdout(), filepath.Join(*folder, filepath.FromSlash(file.Name)))
		}
		return nil
	}
	return command
}

func writeExport(path, target, folder string) (files []export.File, notes []string, err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		p, err := project.Open(path)
		if err != nil {
			return nil, nil, err
		}
		return exporting.WriteAll(p, target, folder)
	}
	if files, err = exported(path, target, folder); err != nil {
		return nil, nil, err
	}
	notes, err = export.Source{File: path}.Write(folder, files)
	return files, notes, err
}

func exported(path, target, folder string) ([]export.File, error) {
	if isProcedure(path) {
		program, err := project.LoadStagedProcedure(path)
		if err != nil {
			return nil, err
		}
		files, err := chart.Files(program, target)
		if err != nil {
			return nil, err
		}
		return export.OfProcedure(path, files), nil
	}
	comb, err := project.ReadCombFile(path)
	if err != nil {
		return nil, err
	}
	return export.FilesFor(folder, comb, path, target)
}
