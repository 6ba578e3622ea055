format: 1

# Beside these, a car must never collide, get stuck or flicker.
requirements:
  - name: stops for a pedestrian in its way
    when: a pedestrian is on my path within 1 m and within 5 m
    then: I am doing "stop"

  - name: slows for a pedestrian ahead
    when: a pedestrian is on my path within 1 m and within 16 m
    then: I am not doing "go"

  - name: stops at a red light
    when: a light is "red" and facing me and within 6 m
    then: I am still
    within: soon

  - name: does not brake in the bend
    scenes: [bend]
    never: I am doing "stop"

  - name: gets under way again
    when: no body is within 30 m
    then: I am doing "go"
    within: soon
