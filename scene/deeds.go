package scene

// Health is the variable that an attack lowers, and that a health bar shows.
const Health = "health"

// The states by which others perceive an attack.
const (
	WindingUp = "winding up" // it is about to strike
	Striking  = "striking"
	Hit       = "hit"      // it has just been struck
	Defeated  = "defeated" // a hit has left it with no health
)

// Health returns the body's, if it has any such number.
func (b *Body) Health() (health float64, has bool) {
	value, has := b.Vars[Health]
	return value.Number, has && value.Word == ""
}

// IsDefeated is false of a body that has a state of that name for some other reason.
func (b *Body) IsDefeated() bool {
	if !Has(b.State, Defeated) {
		return false
	}
	health, has := b.Health()
	return has && health <= 0
}
