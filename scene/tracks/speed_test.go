package tracks_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"testing"

	"understudy/scene/tracks"
)

// BenchmarkParse reads a 40 s take of 20 bodies, beside the time that encoding/csv takes only to split it.
func BenchmarkParse(b *testing.B) {
	data := []byte("t,id,kind,x,y,z,heading,length,width,height,state,action\n")
	for frame := range 1200 {
		for body := range 20 {
			data = fmt.Appendf(data, "%.4f,car%d,car,%.3f,%d,0.75,0,4.2,1.8,1.5,,go\n", float64(frame)/30, body, float64(frame)/3, 3*body)
		}
	}
	for name, read := range map[string]func() error{
		"tracks": func() error { _, err := tracks.Parse("take.csv", data); return err },
		"csv":    func() error { _, err := csv.NewReader(bytes.NewReader(data)).ReadAll(); return err },
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if err := read(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
