package falsify

import (
	"encoding/binary"
	"hash/crc64"
	"math"
	"slices"

	"understudy/scene"
)

var fingerprintTable = crc64.MakeTable(crc64.ECMA)

// fingerprint is the same for two runs in which the same happened, whatever their seeds and settings, on any machine.
func (r *run) fingerprint() (sum uint64) {
	var data digest
	for i := range r.take.Frames {
		frame := &r.take.Frames[i]
		data = data[:0]
		data.numbers(frame.Time.Seconds())
		data.variables(frame.Vars)
		for j := range frame.Bodies {
			body := &frame.Bodies[j]
			data.words(body.ID, body.State, body.Action)
			data.numbers(body.Position.X, body.Position.Y, body.Position.Z, body.Heading)
			data.variables(body.Vars)
			for _, event := range body.Events {
				data.words(event.Name, event.To, event.Value.String())
			}
		}
		sum = crc64.Update(sum, fingerprintTable, data)
	}
	// Neither a fault nor a collision with scenery shows in a take.
	data = data[:0]
	if r.fault != nil {
		data.words(r.fault.Words)
	}
	for _, a := range r.agents {
		if a.collision != nil {
			data.words(a.collision.Words)
		}
	}
	return crc64.Update(sum, fingerprintTable, data)
}

type digest []byte

func (d *digest) words(words ...string) {
	for _, word := range words {
		*d = append(append(*d, word...), 0)
	}
}

func (d *digest) numbers(numbers ...float64) {
	for _, number := range numbers {
		*d = binary.LittleEndian.AppendUint64(*d, math.Float64bits(number))
	}
}

func (d *digest) variables(vars map[string]scene.Value) {
	if len(vars) == 0 {
		return
	}
	names := make([]string, 0, 8)
	for name := range vars {
		names = append(names, name)
	}
	slices.Sort(names)
	for _, name := range names {
		d.words(name, vars[name].Word)
		d.numbers(vars[name].Number)
	}
}
