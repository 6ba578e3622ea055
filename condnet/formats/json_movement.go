package formats

import "understudy/condnet/combs"

type jsonMovement struct {
	jsonLaw
	Body   *jsonWhom `json:"body,omitempty"`
	Other  *jsonWhom `json:"other,omitempty"`
	Faces  *jsonWhom `json:"faces,omitempty"`
	Avoids string    `json:"avoids,omitempty"`
}

// A jsonLaw is converted from a runtime.Law, so this does not compile if that gains a field.
type jsonLaw struct {
	Verb     string  `json:"verb"`
	Speed    float64 `json:"speed,omitempty"`
	Distance float64 `json:"distance,omitempty"`
	Headway  float64 `json:"headway,omitempty"`
	Ahead    float64 `json:"ahead,omitempty"`
	Left     float64 `json:"left,omitempty"`
	Up       float64 `json:"up,omitempty"`
	Closing  float64 `json:"closing,omitempty"`
	Lead     float64 `json:"lead,omitempty"`
	Berth    float64 `json:"berth,omitempty"`
	Paced    bool    `json:"paced,omitempty"`
	Flying   bool    `json:"flying,omitempty"`
}

type jsonWhom struct {
	Named *jsonReference `json:"named,omitempty"`
	Kind  string         `json:"kind,omitempty"`
	State string         `json:"state,omitempty"`
	Ahead bool           `json:"ahead,omitempty"`
}

func movementOf(m *combs.Movement) *jsonMovement {
	if m == nil {
		return nil
	}
	return &jsonMovement{jsonLaw(m.Law), whomOf(m.Body), whomOf(m.Other), whomOf(m.Faces), m.Avoids}
}

func whomOf(w combs.Whom) *jsonWhom {
	if !w.IsSet() {
		return nil
	}
	return &jsonWhom{referenceOf(w.Named), w.Kind, w.State, w.Ahead}
}
