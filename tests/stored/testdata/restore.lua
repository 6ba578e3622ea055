-- Restores a scene and an agent, demands that they save the same again, and prints what the agent does next.
local behaviour, frozen = dofile(arg[1]), dofile(arg[2])
local scene, agent = behaviour.Scene.new(), behaviour.Agent.new("me", 0)
for name, thing in pairs({ scene = scene, agent = agent }) do
  local saved, again = behaviour.Saved.new(), behaviour.Saved.new()
  saved.numbers, saved.words = frozen[name].numbers, frozen[name].words
  assert(thing:restore(saved), name .. " is refused")
  thing:save(again)
  for list, values in pairs(frozen[name]) do
    assert(#again[list] == #values, name .. " has other " .. list)
    for i, value in ipairs(values) do
      assert(again[list][i] == value, name .. " differs in " .. list .. " at " .. i)
    end
  end
end

scene:begin(0.4)
scene:set_number("hour", 22)
local me = scene:add("me", "guard")
me:place(0, 0, 0.9)
me:set_word("post", "gate")
me:set_word("beat", "wall")
scene:add("rogue", "thief"):place(6, 1, 0.8)
assert(agent:step(scene), agent.problem)
print(agent.phase .. " " .. agent:action())
