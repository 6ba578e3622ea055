format: 1
about: A fitter repairs a pump until it passes its test, and an inspector signs.
roles:
  fitter: [tools]
  inspector: [tests, papers]
actors: {ann: fitter, bob: inspector}
start: reported
end: closed
steps:
  look at the pump: {from: reported, to: seen, action: look, target: pump}
  give up at once: {from: seen, to: scrapped, action: scrap, target: pump, by: papers, effects: {remove: pump}}
  isolate: {from: seen, to: [repairing, papers due], action: isolate, target: valve, by: tools}
  fill in the form: {from: papers due, to: papers done, action: write, by: papers, next: anyone}
  no form: {from: papers due, to: papers done, skip: true}
  ready: {from: [repairing, papers done], to: to test}
  top up: {from: to test, to: to test, action: pour, target: pump, by: [tools, tests]}
  test: {from: to test, to: tested, action: test, target: pump, by: tests, next: anyone}
  it leaks: {from: tested, to: leaking, when: '#puddle is touching #pump', margin: 0.1}
  drain it: {from: leaking, to: seen, action: drain, target: pump, effects: {body: ann, do: mop}}
  test again: {from: tested, to: to test, action: reset}
  give up: {from: tested, to: scrapped, action: scrap, target: pump, by: papers, effects: {remove: pump}}
  pass: {from: tested, to: closed, action: sign, by: papers, effects: {withdraw: tools, from: anyone, having: tools}}
  order another:
    {from: scrapped, to: closed, action: order, effects: {create: spare, kind: pump, at: [1, 2, 0], heading: 90, state: new}}
subnets:
  repairing:
    start: shut
    end: sealing
    steps:
      open the case: {from: shut, to: open, action: open, next: doer}
      take out a bolt: {from: open, to: bolt out, action: unscrew}
      put it down: {from: bolt out, to: open, action: drop}
      change the seal: {from: open, to: sealing, action: swap, target: seal, next: anyone}
    subnets:
      sealing:
        start: wet
        end: dry
        steps:
          it dries: {from: wet, to: dry, when: '#pump is still'}
