-- Restores a porter who was frozen in his second life, half through lifting a trunk, with one ring counted and one waiting.
local behaviour, frozen = dofile(arg[1]), dofile(arg[2])
local scene, agent, rival = behaviour.Scene.new(), behaviour.Agent.new("me", 0), behaviour.Agent.new("you", 0)
for name, thing in pairs({ scene = scene, agent = agent }) do
  local saved = behaviour.Saved.new()
  saved.numbers, saved.words = frozen[name].numbers, frozen[name].words
  assert(thing:restore(saved), name .. " is refused")
end

print(string.format("%.0f", agent:seed()))
for tick = 20, 28 do
  scene:begin(tick / 10)
  scene:add("me", "porter")
  scene:add("you", "porter")
  scene:add("case", "trunk"):place(4, 0, 0)
  if tick == 21 then agent:freeze(false) end
  assert(rival:step(scene) and agent:step(scene), agent.problem)
  print(rival:action() .. "/" .. agent:action())
end
