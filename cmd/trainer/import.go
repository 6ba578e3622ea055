package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"understudy/internal/base/diag"
	"understudy/internal/project/output"
	"understudy/scene/importer"
	"understudy/scene/tracks"
)

func importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import FILE... -o TAKE.csv",
		Short: "Convert and merge recordings into one take",
		Example: "  trainer import walkers.txt --fps 25 --kind pedestrian --agent 12 -o take.csv\n" +
			"  trainer import gps/*.csv --overlap --kind car --size 4.8x1.9x1.5 --agent car2 -o take.csv",
		Args: arguments(1, -1),
	}
	command.Flags().StringP("output", "o", "", "the take `FILE` to write")
	options := importFlags(command)
	columns := command.Flags().StringSlice("column", nil,
		"`OURS=THEIRS`: read a column, by its name or number, as one of ours; OURS= skips it")
	command.RunE = func(command *cobra.Command, paths []string) error {
		file := outputFile(command, "output", output.Take, paths...)
		if file.Path == "" {
			return usageError(command, "-o must name the take to write")
		}
		options.Columns = map[string]string{}
		for _, column := range *columns {
			ours, theirs, paired := strings.Cut(column, "=")
			if !paired {
				return &diag.Error{Cause: fmt.Sprintf("--column cannot be %q", column),
					Remedy: "Write our name and then the file's, as in --column x=PosX."}
			}
			options.Columns[strings.TrimSpace(ours)] = strings.TrimSpace(theirs)
		}
		options.Tell = func(assumption string) { fmt.Fprintln(command.ErrOrStderr(), assumption) }
		if err := file.Check(); err != nil {
			return err
		}
		files, err := importer.Read(paths)
		if err != nil {
			return err
		}
		take, err := importer.Import(files, *options)
		if err != nil {
			return err
		}
		if err := file.Write(tracks.Format(take)); err != nil {
			return err
		}
		fmt.Fprintf(command.ErrOrStderr(), "wrote %s: %s\n", file.Path, importer.Summary(take))
		return nil
	}
	return command
}

func importFlags(command *cobra.Command) *importer.Options {
	o, flags := new(importer.Options), command.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Agent, "agent", "", "the `ID` of the trainee, whose actions are inferred if it has none")
	flags.StringArrayVar(&o.Kinds, "kind", nil, "the `KIND` of bodies that have none, or PATTERN=KIND for the ids or kinds that match")
	flags.StringArrayVar(&o.Sizes, "size", nil, "the `LxWxH` in metres of bodies that have no size, or PATTERN=LxWxH")
	flags.Float64Var(&o.FPS, "fps", 0, "the frames in a second, for a file that counts frames")
	flags.StringVar(&o.TimeUnit, "time-unit", "", "the `UNIT` of times: s, ms, us, ns, min or days")
	flags.StringVar(&o.LengthUnit, "length-unit", "", "the `UNIT` of lengths: m, cm, mm, km, ft, in, yd, or a number of metres")
	flags.StringVar(&o.AngleUnit, "angle-unit", "", "the `UNIT` of angles: degrees or radians")
	flags.StringVar(&o.Axes, "axes", "", "the file's `AXES`: z-up, y-up (Godot), y-up-left (Unity) or z-up-left (Unreal, and pictures)")
	flags.StringVar(&o.Headings, "headings", "",
		"`WHERE` heading 0 points: east, north, west or south; clockwise, east-cw, compass, west-cw or south-cw")
	flags.StringVar(&o.Decimal, "decimal", "", "the decimal `MARK`: point or comma")
	flags.StringVar(&o.Encoding, "encoding", "", "the `NAME` of the files' encoding, such as windows-1251 or shift_jis (default UTF-8)")
	flags.StringVar(&o.Origin, "origin", "", "the `LAT,LON` at which x and y are 0 (default the first position)")
	flags.Float64Var(&o.Rate, "rate", 0, "the take's frames a second (default the recording's)")
	flags.Float64Var(&o.Bridge, "bridge", importer.UsualBridge, "the longest dropout to fill, in `SECONDS`")
	flags.BoolVar(&o.Overlap, "overlap", false, "keep only the time that every file covers")
	flags.Float64Var(&o.From, "from", 0, "leave out what comes before this time, in `SECONDS`")
	flags.Float64Var(&o.To, "to", 0, "leave out what comes after this time, in `SECONDS`")
	return o
}
