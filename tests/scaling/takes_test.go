package scaling

import (
	"fmt"
	"testing"

	"understudy/scene/importer"
	"understudy/scene/tracks"
)

// takeOf has cars that drive side by side, at ten frames a second.
func takeOf(frames, bodies, variables int) []byte {
	data := []byte("t,id,kind,x,y,heading,path")
	for i := range variables {
		data = fmt.Appendf(data, ",var.v%d", i)
	}
	for frame := range frames {
		for body := range bodies {
			data = fmt.Appendf(data, "\n%.1f,car%d,car,%d.5,%d,0,%d 0|%[3]d 9", float64(frame)/10, body, frame, 3*body, frame+9)
			for range variables {
				data = append(data, ",7"...)
			}
		}
	}
	return data
}

func BenchmarkTracks(b *testing.B) {
	readAndWrite := func(data []byte) func() error {
		return func() error {
			take, err := tracks.Parse("take.csv", data)
			if err == nil {
				tracks.Format(take)
			}
			return err
		}
	}
	tenfold(b, "frames", 600, func(n int) func() error { return readAndWrite(takeOf(n, 20, 2)) })
	tenfold(b, "bodies", 20, func(n int) func() error { return readAndWrite(takeOf(600, n, 2)) })
	tenfold(b, "variables", 20, func(n int) func() error { return readAndWrite(takeOf(600, 5, n)) })
}

// trafficOf is SUMO's record of a road on which a car sets out each second, and leaves after twenty.
func trafficOf(seconds int) []byte {
	data := []byte("<fcd-export>\n")
	for step := range 10 * seconds {
		data = fmt.Appendf(data, "<timestep time=\"%.2f\">\n", float64(step)/10)
		for car := step/10 - 19; car <= step/10; car++ {
			data = fmt.Appendf(data, `<vehicle id="f.%d" x="%d.00" y="-1.60" angle="90.00" type="car" speed="10.00" lane="a_0"/>`+"\n",
				car+19, step-10*car)
		}
		data = append(data, "</timestep>\n"...)
	}
	return append(data, "</fcd-export>\n"...)
}

// logsOf has a file for each walker, on a clock of its own, and without headings.
func logsOf(walkers, rate int) (files []importer.File) {
	for walker := range walkers {
		data := []byte("time,x,y\n")
		for i := range 60 * rate {
			t := float64(i)/float64(rate) + float64(walker)/1000
			data = fmt.Appendf(data, "%.4f,%.4f,%d\n", t, 1.4*t, walker)
		}
		files = append(files, importer.File{Name: fmt.Sprintf("%d.csv", walker), Data: data})
	}
	return files
}

func BenchmarkImport(b *testing.B) {
	importing := func(agent string, files ...importer.File) func() error {
		return func() error {
			_, err := importer.Import(files, importer.Options{Agent: agent, Bridge: 2})
			return err
		}
	}
	tenfold(b, "SUMO", 60, func(n int) func() error { return importing("f.20", importer.File{Name: "fcd.xml", Data: trafficOf(n)}) })
	tenfold(b, "files", 10, func(n int) func() error { return importing("0", logsOf(n, 10)...) })
	tenfold(b, "rate", 50, func(n int) func() error { return importing("0", logsOf(2, n)...) })
}
