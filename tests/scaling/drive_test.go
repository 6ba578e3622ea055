package scaling

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/engines/drive"
)

func BenchmarkDrive(b *testing.B) {
	comb, err := condnet.ParseFile("../../samples/driving-school/behaviours/car.comb")
	require.NoError(b, err)
	driving := func(frames, agents, bodies int) func() error {
		var lines []byte
		for frame := range frames {
			for agent := range agents {
				lines = fmt.Appendf(lines, `{"t":%g,"reset":%t,"agent":"me%d","bodies":[{"id":"me%[3]d","kind":"car","x":%d,"y":0}`,
					float64(frame)/10, frame == 0, agent, frame)
				for body := range bodies {
					lines = fmt.Appendf(lines, `,{"id":%d,"kind":"pedestrian","x":%d,"y":5}`, body, 3*body)
				}
				lines = append(lines, "]}\n"...)
			}
		}
		return func() error {
			var answers bytes.Buffer
			if err := drive.Serve(comb, bytes.NewReader(lines), &answers, io.Discard); err != nil ||
				!bytes.Contains(answers.Bytes(), []byte(`"error"`)) {
				return err
			}
			return errors.New("a frame was refused")
		}
	}
	tenfold(b, "frames", 300, func(n int) func() error { return driving(n, 1, 20) })
	tenfold(b, "bodies", 50, func(n int) func() error { return driving(100, 1, n) })
	tenfold(b, "agents", 50, func(n int) func() error { return driving(10, n, 20) })
}
