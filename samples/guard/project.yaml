format: 1
name: Guard
setting: stealth
first_scene: noise

# A flat game, seen from above: nothing has a height.
kinds:
  guard:
    shape: person
    colour: "#2f5fd1"
    size: [0.6, 0.7, 0]
    touching: fault
    acceleration: 8
    braking: 12
    turn_rate: 540
    free_steering: true
    avoids_obstacles: true
    variables:
      health: {start: 100, min: 0, max: 100}
      # Each guard sets these parameters of the comb for himself.
      post: {holds: body}
      beat: {holds: route}
      nerve: {holds: number}
    actions:
      patrol: {key: W, latch: true, follow: 1.5}
      watch: {key: S, channel: motion, latch: true, turn: 40, rate: {health: 2}}
      chase: {key: C, latch: true, approach: 4, target: intruder}
      search: {key: R, latch: true, go_to: 3, target: intruder}
      alert: {key: A, emit: alert}
      flee: {key: F, latch: true, flee: 4.5, target: intruder}
      shrug: {key: X, channel: motion, state: puzzled}
      # The game carries these out. Here an effect stands in for each.
      go to: {key: G, external: true, go_to: 2.5, target: crate}
      join: {key: J, external: true, go_to: 4, target: guard}
      look around: {key: L, channel: motion, external: true, time: 2, turn: 180}

  intruder: {shape: person, colour: "#d6322e", size: [0.6, 0.7, 0], turn_rate: 540, touching: fault}
  crate: {colour: "#b9803f", size: [1.4, 1.4, 0]}
  # A post is an area, so its guard knows where it is without seeing it.
  area: {shape: zone, colour: "#2f5fd1", size: [1.8, 1.8, 0]}

  # Agents do not perceive scenery, but it hides what is behind it, and they find their way round it.
  wall: {colour: "#59606b", size: [10, 0.6, 0], scenery: true}
