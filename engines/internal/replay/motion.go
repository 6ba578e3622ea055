package replay

import "understudy/runtime"

const (
	mostHalvings = 1074.0             // after which any number is whole
	mostWhole    = 9007199254740992.0 // that every engine prints exactly
)

// The cells that --motion adds to a line. They are empty where the agent has no wish.
func motionCells(agent *runtime.Agent) string {
	if setting("UNDERSTUDY_MOTION") == "" {
		return ""
	}
	if !agent.Moves {
		return ",,,,"
	}
	cells := "," + rounded(agent.VelocityX) + "," + rounded(agent.VelocityY) + "," + rounded(agent.VelocityZ) + ","
	if agent.Faces {
		return cells + rounded(agent.Facing)
	}
	return cells
}

// Prints the motion with every bit, so that two engines which differ at all print different lines.
func tellMotion(agent *runtime.Agent) {
	if !agent.Moves {
		return
	}
	line := "  move," + quoted(agent.LeadingTooth())
	line = line + ",velocity " + exactly(agent.VelocityX) + " " + exactly(agent.VelocityY) + " " + exactly(agent.VelocityZ)
	if agent.Faces {
		line = line + ",facing " + exactly(agent.Facing)
	}
	printLine(line)
}

// A whole number and a power of two, as in 3p-1 for 1.5. Engines print long decimals differently.
func exactly(x float64) string {
	if x < 0 {
		return "-" + exactly(-x)
	}
	power := 0.0
	for floor(x) != x && power > -mostHalvings {
		x *= 2
		power--
	}
	for x > mostWhole && power < mostHalvings {
		x /= 2
		power++
	}
	if power < 0 {
		return wholeText(x) + "p-" + wholeText(-power)
	}
	return wholeText(x) + "p" + wholeText(power)
}
