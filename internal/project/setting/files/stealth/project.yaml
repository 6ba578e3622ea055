format: 1
setting: stealth

# The kinds of body that scenes can use. Units are metres, seconds and degrees.
kinds:
  player:
    shape: person
    colour: "#2f7de1"
    size: [0.5, 0.6, 1.75]
    speed: 5
    acceleration: 20
    braking: 25
    turn_rate: 720
    variables:
      health: {start: 100, min: 0, max: 100}
    actions:
      attack: {key: Space, attack: {reach: 2, arc: 140, wind_up: 0.2, damage: 15}}
      whistle: {key: R, emit: noise}

  # Agents do not notice scenery, but it hides what is behind it, and they find their way round it.
  wall: {colour: "#39424f", size: [4, 0.5, 2.2], scenery: true}
  crate: {colour: "#b9803f", size: [1.6, 1.6, 1.8], scenery: true}
