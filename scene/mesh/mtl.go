package mesh

import (
	"strconv"
	"strings"

	"understudy/internal/base/disk"
)

// readLibraries takes the line for one name with spaces in it, unless every word ends as a library's does.
func (o *objReader) readLibraries(s *statement) {
	names := s.words
	for _, word := range s.words {
		if !strings.HasSuffix(strings.ToLower(word), ".mtl") {
			name, _, _ := strings.Cut(s.rest, " #")
			names = []string{strings.Trim(name, `" `)}
		}
	}
	for _, name := range names {
		if o.libraries[name] {
			continue
		}
		if len(o.libraries) == mostReferred {
			o.warn("The model names more than %d material files, so the colours of the rest are left out.", mostReferred)
			return
		}
		o.libraries[name] = true
		data, err := o.refer(name)
		if err != nil {
			o.warn("The material file %.80q %v, so its colours are left out.", name, err)
		} else if text, err := disk.DecodeLoosely(name, data); err != nil {
			o.warn("The material file %.80q is not text, so its colours are left out.", name)
		} else {
			o.readMaterials(name, text)
		}
	}
}

func (o *objReader) readMaterials(file, text string) {
	m := &material{}
	for s := range statements(text) {
		if s.tooLong || len(o.materials) == mostMaterials {
			o.warn("In %.80q, line %d is too long or follows %d materials, so the rest of its colours are left out.", file, s.line, mostMaterials)
			return
		}
		switch s.keyword {
		case "newmtl":
			m = &material{tint: white}
			o.materials[strings.Clone(s.rest)] = m // and not the whole file with it
		case "kd":
			switch n, problem := s.numbers(1); {
			case problem != "":
				o.warn("In %.80q, line %d, %s, so that colour is left out.", file, s.line, problem)
			case len(n) < 3:
				m.tint, m.coloured = tint{n[0], n[0], n[0], 1}, true
			default:
				m.tint, m.coloured = tint{n[0], n[1], n[2], 1}, true
			}
		case "map_kd":
			name := pictureName(s.words)
			m.texture = o.texture(name, func() ([]byte, error) { return o.refer(name) })
		}
	}
}

// pictureName skips options such as "-s 1 1 1" and "-clamp on".
func pictureName(words []string) string {
	for inOption := false; len(words) > 1; words = words[1:] {
		_, notNumber := strconv.ParseFloat(words[0], 64)
		isValue := notNumber == nil || words[0] == "on" || words[0] == "off"
		inOption = strings.HasPrefix(words[0], "-") || inOption && isValue
		if !inOption {
			break
		}
	}
	return strings.Trim(strings.Join(words, " "), `"`)
}
