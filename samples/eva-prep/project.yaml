format: 1
name: EVA preparation
setting: team

kinds:
  astronaut:
    shape: person
    colour: "#f2f2f2"
    size: [0.5, 0.6, 1.75]
    touching: fault
    turn_rate: 360
    variables:
      spot: {holds: body}   # the area in which this one suits up
      seat: {holds: body}   # and that in the airlock
    actions:
      move to: {key: G, external: true, go_to: 1.3, target: area}
      get: {key: T, external: true, time: 1, get: chair}
      put: {key: P, external: true, time: 1, put: area}
      check the gear: {key: "1", channel: motion}
      put on the bottom: {key: "2", channel: motion}
      put on the top: {key: "3", channel: motion}
      log samples: {key: L, channel: motion}
      wait: {key: Space, channel: motion}
      watch: {key: W, channel: motion, face: astronaut}
      sit: {key: S, channel: motion, state: seated}
      assist: {key: A, channel: motion, face: astronaut}
      # With no addressee, all within hearing are told.
      call: {key: C, emit: needs help}
      announce: {key: N, emit: suited}
      signal: {key: Q, emit: follow me}
      invite: {key: I, emit: your turn, addressee: it, target: astronaut}
      dismiss: {key: D, emit: all done, addressee: it, target: astronaut}

  area: {shape: zone, colour: "#5b8def"}
  chair: {colour: "#e4772e", size: [0.5, 0.5, 0.5], solid: false}
  table: {colour: "#b9803f", size: [1.6, 1, 0.75]}
  bench: {colour: "#7f8c99", size: [3, 0.7, 0.9]}
  locker: {colour: "#3f8f7a", size: [6, 0.5, 2]}
  wall: {colour: "#c9ced6", size: [4, 0.2, 2.2], scenery: true}
