package tracks

import (
	"fmt"
	"math"
	"strings"
	"time"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// dateLayouts leaves out 01/02/2025, which is January to some and February to others.
var dateLayouts = func() (layouts []string) {
	for _, day := range []string{"2006-01-02T", "2006-01-02 ", "2006/1/2 ", "2.1.2006 ", "2 Jan 2006 ", "2-Jan-2006 ",
		"2 January 2006 ", "Jan 2, 2006 ", "January 2, 2006 "} {
		for _, zone := range []string{"", "Z07:00", "Z0700", "Z07", " UTC"} {
			layouts = append(layouts, day+"15:04:05"+zone)
		}
	}
	return layouts
}()

// time reads a number, a date with a time, a time of day, or GPS weeks and seconds.
func (n *numbers) time(f *field, cell string) (scene.Time, *diag.Error) {
	if strings.IndexByte(cell, ':') < 0 || f.column == "frame" {
		seconds, fault := n.measure(f, cell, -scene.MaxSeconds, scene.MaxSeconds)
		return scene.Seconds(seconds), fault
	}
	if seconds, ok := clockSeconds(cell, strings.Contains(squeeze(f.label), "gps")); ok {
		return scene.Seconds(seconds), nil
	}
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, cell); err == nil && math.Abs(float64(date.Unix())) < scene.MaxSeconds {
			return scene.Time(date.Round(time.Microsecond).UnixMicro()), nil
		}
	}
	return 0, &diag.Error{Cause: fmt.Sprintf("%s is %.40q, which is not a time that can be read in only one way", f, cell),
		Remedy: "Write seconds, or 14:05:09.25, or 2025-03-01 14:05:09.25."}
}

// clockSeconds reads h:mm:ss or m:ss. In a column of GPS times, two parts are a week and a second of it.
func clockSeconds(cell string, gps bool) (total float64, ok bool) {
	const week = 7 * 24 * 3600
	parts, base := strings.Split(strings.Replace(cell, ",", ".", 1), ":"), 60.0
	if gps && len(parts) == 2 {
		base = week
	}
	for i, part := range parts {
		number, ok := plainNumber(part)
		if !ok || math.Signbit(number) || i > 0 && number >= base || i < len(parts)-1 && number != math.Trunc(number) {
			return 0, false
		}
		total = total*base + number
	}
	return total, len(parts) <= 3 && total < scene.MaxSeconds
}
